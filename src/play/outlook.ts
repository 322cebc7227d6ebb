import { factOf, type Knowledge } from '../coach/knowledge';
import { type History, positionAt } from '../engine/history';
import type { Question, Verdict } from '../engine/verdict';
import { type Outcome, outcome, type State, shownGame } from './state';
import { goToTurn } from './turns';

/** The verdict on each position from the deal to the cursor, where there is one. */
const verdictsAlong = (knowledge: Knowledge, history: History): (Verdict['kind'] | undefined)[] =>
  Array.from(
    { length: history.cursor + 1 },
    (_, cursor) => factOf(knowledge, positionAt(history, cursor))?.verdict.kind,
  );

/** The verdict on the position shown. Whatever follows a lost position is lost too. */
export function outlookOf(state: State): Verdict['kind'] | undefined {
  const { history } = shownGame(state);
  const own = factOf(state.knowledge, positionAt(history))?.verdict.kind;
  if (own === 'winnable' || own === 'lost') return own;
  return verdictsAlong(state.knowledge, history).includes('lost') ? 'lost' : own;
}

/** The last position proved winnable, the first proved lost, and those between that nobody has asked about. */
function stretchOf({ knowledge, game }: State): { won: number; lost: number; unasked: number[] } {
  const verdicts = verdictsAlong(knowledge, game.history);
  const won = verdicts.lastIndexOf('winnable');
  const lost = verdicts.includes('lost') ? verdicts.indexOf('lost') : verdicts.length;
  return {
    won,
    lost,
    unasked: [...verdicts.keys()].filter((cursor) => cursor > won && cursor < lost && !verdicts[cursor]),
  };
}

/** Rewind bisects for the fatal move. */
export function rewindQuestion(state: State): Question | undefined {
  const { unasked } = stretchOf(state);
  return unasked.length > 0
    ? { position: positionAt(state.game.history, unasked[unasked.length >> 1]), mode: 'fast' }
    : undefined;
}

export const askToRewind = (state: State): Outcome =>
  state.game.history.cursor > 0 ? rewindIfReady({ ...state, isRewinding: true, held: null }) : outcome(state);

export function rewindIfReady(state: State): Outcome {
  if (!state.isRewinding || rewindQuestion(state)) return outcome(state);
  const { won, lost } = stretchOf(state);
  const { turns, cursor } = state.game.history;
  if (won === cursor) return outcome({ ...state, isRewinding: false });
  const isSure = lost === won + 1;
  const move = isSure && won >= 0 ? turns[won].moves[0] : undefined;
  return goToTurn(state, Math.max(won, 0), { type: 'rewound', move, isSure, isWinnable: won >= 0 });
}
