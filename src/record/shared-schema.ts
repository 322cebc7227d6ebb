import * as v from 'valibot';
import { HELP_LEVELS } from './attempt';
import { Amount, Count } from './record-schema';

/** All that a match or a circle is decided by, and the moves. A game that was `lost` was given up. */
export const SharedResultSchema = v.object({
  outcome: v.picklist(['won', 'lost']),
  time: Amount,
  moves: Count,
  help: v.picklist(HELP_LEVELS),
});

export const SharedGameSchema = v.object({
  ...SharedResultSchema.entries,
  turns: v.string(),
  /** At each turn, in tenths of a second. */
  clock: v.array(Count),
});

export type SharedResult = v.InferOutput<typeof SharedResultSchema>;
export type SharedGame = v.InferOutput<typeof SharedGameSchema>;
