// The link that carries a challenge, or the answer to one. docs/interfaces.md describes it.

import * as v from 'valibot';
import type { Position } from '../engine/position';
import { CLASSIC, dealtHeights } from '../engine/rules';
import { BadInput } from '../formats/bad-input';
import { seal, unseal } from '../formats/sealed';
import { HELP_LEVELS, helpOf, type Venue } from '../record/attempt';
import type { Challenge, Contender } from '../record/challenge';
import { startOf } from '../record/game';
import { Amount, Count } from '../record/record-schema';
import { plainName } from '../record/rival';
import { checkClaim } from '../record/shared-game';
import { venueFor } from '../tables/dealing';
import type { SealedRequest, TableChoice } from '../tables/request';
import { tableLink } from './share';

const MOST_KEYS = 16;
const LONGEST_KEY = 100;
const LONGEST_ID = 1000;

/** A link of version 2 has no `id`, `keys` or `help`. */
const ContenderSchema = v.object({
  id: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_ID))),
  keys: v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(LONGEST_KEY))), v.maxLength(MOST_KEYS)), []),
  name: v.string(),
  turns: v.string(),
  clock: v.array(Count),
  time: Amount,
  isClean: v.boolean(),
  help: v.optional(v.picklist(HELP_LEVELS)),
  isGivenUp: v.optional(v.boolean()),
});

const SealedSchema = v.object({
  ...ContenderSchema.entries,
  isShuffle: v.optional(v.boolean()),
  answers: v.optional(ContenderSchema),
});

type SealedContender = v.InferOutput<typeof ContenderSchema>;

const sealedContender = ({ id, keys, name, game }: Contender): SealedContender => ({
  id,
  keys: keys.slice(0, MOST_KEYS),
  name,
  turns: game.turns,
  clock: game.clock,
  time: game.time,
  isClean: game.help === 'none',
  help: game.help,
  ...(game.outcome === 'lost' && { isGivenUp: true }),
});

/** Nothing, where it is too long for a link. */
export function makeChallenge({ venue, from, answers }: Challenge): string | undefined {
  const sealed = seal({
    ...sealedContender(from),
    ...(venue.table.kind === 'shuffle' && { isShuffle: true }),
    ...(answers && { answers: sealedContender(answers) }),
  });
  return sealed && `${tableLink(venue)}&challenge=${sealed}`;
}

/** Starts the key of a rival whose link had none, and who is known by name alone. */
const BY_NAME = 'name/';

export const isKnownByName = ({ keys }: Contender): boolean => keys[0].startsWith(BY_NAME);

function contenderOf(start: Position, sealed: SealedContender): Contender {
  const game = checkClaim(start, {
    ...sealed,
    outcome: sealed.isGivenUp ? 'lost' : 'won',
    help: helpOf(sealed),
  });
  if (!game) throw new BadInput({ kind: 'false-challenge' });
  const name = plainName(sealed.name);
  return {
    id: sealed.id ?? `${game.time}-${game.turns.slice(0, 30).replaceAll(' ', '')}`,
    keys: sealed.keys.length > 0 ? sealed.keys : [BY_NAME + name],
    name,
    game,
  };
}

const isFreshDeal = ({ piles, rules }: Position): boolean =>
  rules === CLASSIC && dealtHeights(rules).every((height, column) => piles[column].length === height);

/** A board from a link is practice, unless it is a friend's shuffled deck. */
function venueIn(choice: TableChoice | undefined, isShuffle?: boolean): Venue | undefined {
  const counts = choice?.by === 'board' && isShuffle && isFreshDeal(choice.start);
  return choice && venueFor(counts ? { ...choice, kind: 'shuffle' } : choice);
}

/** Replays the games in it. Throws BadInput if it is cut off, or if there is no win to beat. */
export function parseChallenge({ sealed, table }: SealedRequest): Challenge {
  const { success, output } = v.safeParse(SealedSchema, unseal(sealed));
  const venue = success && venueIn(table, output.isShuffle);
  if (!venue) throw new BadInput({ kind: 'cut-off-challenge' });
  const start = startOf(venue);
  const from = contenderOf(start, output);
  const answers = output.answers && contenderOf(start, output.answers);
  if ((answers ?? from).game.outcome !== 'won') throw new BadInput({ kind: 'false-challenge' });
  return { venue, from, ...(answers && { answers }) };
}
