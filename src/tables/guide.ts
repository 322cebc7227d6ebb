import { deal } from '../engine/deal';
import { historyOf, positionAt } from '../engine/history';
import { type Move, moveOf } from '../engine/move';
import { CELLS, COLUMNS, isCell } from '../engine/pile';
import { isEmpty, type Position } from '../engine/position';
import { replay } from '../formats/notation';
import type { Game } from '../record/game';

export const GUIDED_DEAL = 6729;

/** Each step's name in the catalogue, and its move. */
const GUIDE_STEPS = [
  ['goal', '2h'],
  ['build-up', '8h'],
  ['build-down', '52'],
  ['cell', '3a'],
  ['pair', '54'],
  ['run', '43'],
  ['queen', '51'],
  ['jack', '51'],
  ['full-cells', '5b'],
  ['clear', '54'],
  ['space', '15v3'],
] as const;

/** Off the guide's way, hints lead until one turn after the last step's. The last words ask for no move. */
export type GuideStep =
  | {
      readonly name: (typeof GUIDE_STEPS)[number][0];
      readonly step: number;
      readonly steps: number;
      readonly move: Move;
    }
  | { readonly name: 'farewell' | 'own-way' | 'own-farewell'; readonly move?: undefined };

const script = historyOf(
  deal(GUIDED_DEAL),
  replay(
    deal(GUIDED_DEAL),
    GUIDE_STEPS.map(([, move]) => move),
  ).turns,
);

/** Any cell will do, so positions are matched by their columns and what is left out of them. */
const likeness = ({ piles }: Position): string =>
  [...COLUMNS.map((column) => piles[column]), CELLS.flatMap((cell) => piles[cell]).sort()].join('|');

/** The step for a position, unless the player has strayed from the guide's way. */
function guideStepAt(position: Position): GuideStep | undefined {
  if (position.rules !== script.start.rules) return undefined;
  const step = [...GUIDE_STEPS.keys(), GUIDE_STEPS.length].find(
    (each) => likeness(positionAt(script, each)) === likeness(position),
  );
  if (step === undefined) return undefined;
  if (step === GUIDE_STEPS.length) return { name: 'farewell' };
  const [{ card, to }] = script.turns[step].moves;
  const place = isCell(to) ? (CELLS.find((cell) => isEmpty(position, cell)) ?? to) : to;
  return {
    name: GUIDE_STEPS[step][0],
    step: step + 1,
    steps: GUIDE_STEPS.length,
    move: moveOf(position, card, place),
  };
}

export const guideStepOf = ({ isGuided, history }: Game): GuideStep | undefined =>
  isGuided
    ? (guideStepAt(positionAt(history)) ?? {
        name: history.cursor <= GUIDE_STEPS.length ? 'own-way' : 'own-farewell',
      })
    : undefined;

/** The guide leads this game, or led it through every step and has bowed out. */
export const isGuidedGame = ({ isGuided, isPractice, history }: Game): boolean =>
  isGuided ||
  (isPractice &&
    history.cursor >= GUIDE_STEPS.length &&
    guideStepAt(positionAt(history, GUIDE_STEPS.length))?.name === 'farewell');

/** The last move was the one that left the guide's way. */
export const hasJustStrayed = ({ history }: Game): boolean =>
  history.cursor > 0 && !!guideStepAt(positionAt(history, history.cursor - 1));
