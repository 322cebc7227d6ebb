import { type Move, play } from '../engine/move';
import { isWon, type Position, positionKey } from '../engine/position';
import type { Answer, Option, Question, Survey, Verdict } from '../engine/verdict';
import type { Plan } from './plan';

export interface Fact {
  readonly verdict?: Verdict;
  /** The short mode has had its say, so this is fit for a hint. */
  readonly isFinal?: boolean;
  /** The length of the short mode's own line from here, or null if it found none. Other lines never change it. */
  readonly par?: number | null;
  /** How the verdict's line begins, or null if no goal needs its first move. */
  readonly plan?: Plan | null;
  readonly survey?: Survey | null;
  readonly options?: readonly Option[];
  /** How often the simulated players win from here, and how the games that they win begin. */
  readonly chance?: number;
  readonly openings?: readonly (readonly Move[])[];
}

/** Facts about exact positions. The screen looks up only the one it shows, so no answer is ever stale. */
export type Knowledge = ReadonlyMap<string, Fact>;

const WON: Fact = { verdict: { kind: 'winnable', line: [] }, isFinal: true, par: 0, options: [] };
const NOTHING: Fact = {};

const keys = new WeakMap<Position, string>();

export function keyOf(position: Position): string {
  const key = keys.get(position) ?? positionKey(position);
  keys.set(position, key);
  return key;
}

export const factOf = (knowledge: Knowledge, position: Position): Fact =>
  isWon(position) ? WON : (knowledge.get(keyOf(position)) ?? NOTHING);

export const verdictOf = (knowledge: Knowledge, position: Position): Verdict['kind'] | undefined =>
  factOf(knowledge, position).verdict?.kind;

export const lineOf = ({ verdict }: Fact): readonly Move[] | undefined =>
  verdict?.kind === 'winnable' ? verdict.line : undefined;

export const withFact = (knowledge: Knowledge, position: Position, change: Fact): Knowledge =>
  new Map(knowledge).set(keyOf(position), { ...factOf(knowledge, position), ...change });

/** Enough for the lines of some fifty positions. A fact that is wanted again is asked again. */
const MOST_FACTS = 4000;

/** Each new fact copies the others, so a long game would make every answer dearer. */
export const withoutOldFacts = (knowledge: Knowledge): Knowledge =>
  knowledge.size > MOST_FACTS ? new Map([...knowledge].slice(-MOST_FACTS / 2)) : knowledge;

/** Files an answer under its own position alone. */
export function withAnswer(knowledge: Knowledge, { position, mode }: Question, answer: Answer): Knowledge {
  const known = factOf(knowledge, position);
  if (answer.kind === 'way') return knowledge;
  if (answer.kind === 'chance') return withFact(knowledge, position, { chance: answer.chance });
  if (answer.kind === 'openings') return withFact(knowledge, position, { openings: answer.openings });
  if (answer.kind === 'survey') return withFact(knowledge, position, { survey: answer.survey });
  if (answer.kind === 'options') {
    const newer = (old: Option) =>
      answer.options.find(({ move }) => move.card === old.move.card && move.to === old.move.to) ?? old;
    return withFact(knowledge, position, { options: known.options?.map(newer) ?? answer.options });
  }
  const isBetter =
    !known.verdict || known.verdict.kind === 'unknown' || lengthOf(answer) < lengthOf(known.verdict);
  return withFact(knowledge, position, {
    ...(isBetter && { verdict: answer, plan: undefined }),
    ...(mode === 'short' && { par: answer.kind === 'winnable' ? answer.line.length : null }),
    isFinal: mode === 'short' || answer.kind === 'lost' || !!known.isFinal,
  });
}

/** The same, but a winning line goes under every position on its way, as hints need. */
export function withAnswerAndLine(knowledge: Knowledge, question: Question, answer: Answer): Knowledge {
  const noted = withAnswer(knowledge, question, answer);
  return answer.kind === 'winnable'
    ? withLine(noted, question.position, answer.line, question.mode === 'short')
    : noted;
}

/**
 * A line is replaced only by a shorter one, so each hint leaves a shorter way to the win, and hints can never
 * go round in a circle. A line that comes with `plans` for its first moves also replaces one that is as long.
 */
export function withLine(
  knowledge: Knowledge,
  start: Position,
  line: readonly Move[],
  isFinal: boolean,
  plans?: readonly Plan[],
): Knowledge {
  const facts = new Map(knowledge);
  line.reduce((position, move, done) => {
    const known = factOf(facts, position);
    const verdict: Verdict = { kind: 'winnable', line: line.slice(done) };
    const isTaken = line.length - done < lengthOf(known.verdict) + (plans ? 1 : 0);
    facts.set(keyOf(position), {
      ...known,
      ...(isTaken && { verdict, plan: plans?.[done] }),
      isFinal: isFinal || !!known.isFinal,
    });
    return play(position, move);
  }, start);
  return facts;
}

const lengthOf = (verdict?: Verdict): number =>
  verdict?.kind === 'winnable' ? verdict.line.length : Number.POSITIVE_INFINITY;
