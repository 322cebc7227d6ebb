// A few moves that keep better chances than those played, with something to show for them, and a table that is proved winnable.

import { isSameChoice } from '../engine/choices';
import type { PlayedTurn } from '../engine/history';
import type { Move } from '../engine/move';
import { isHome } from '../engine/pile';
import { asking, firstQuestion, found, type Working } from './asking';
import { balanceOf, gainOf } from './balance';
import { chanceQuestion, estimateOf } from './chance';
import { type Fact, factOf, type Knowledge, lineOf, verdictOf } from './knowledge';
import { endOf, type Line } from './line';
import { type Candidate, candidatesIn, LONGEST_PLAN, trimmed } from './plan-candidates';

export interface BetterPlan {
  /** Each is one choice, and then the safe cards that it lets go home. */
  readonly turns: readonly PlayedTurn[];
  readonly chance: number;
}

/** So many of the simulated players' openings are weighed, beside those of the solver's line. */
const MOST_WEIGHED = 14;
const MOST_OF_SOLVER = 4;
/** In chances: what a plan is worth for ending on a payoff, and for each card or cell that it gains over the game. */
const FOR_PAYOFF = 0.3;
const PER_GAIN = 0.06;
const MOST_GAIN = 3;
/** And what it loses for each choice, and for taking a card back from home, which few players would think of. */
const PER_CHOICE = 0.02;
const FOR_TAKE_BACK = 0.2;

/** How well a plan would teach, apart from its chances. */
function clarityOf({ turns, gain, hasPayoff }: Candidate, playedGain: number): number {
  const lead = Math.min(gain - playedGain, gain + 1, MOST_GAIN);
  const takesBack = turns.some(({ moves }) => isHome(moves[0].from));
  return (
    (hasPayoff ? FOR_PAYOFF : 0) +
    lead * PER_GAIN -
    turns.length * PER_CHOICE -
    (takesBack ? FOR_TAKE_BACK : 0)
  );
}

/** Each plan as it was played, and as trimmed, which can lose the win. */
type Shortlist = readonly { readonly whole: Candidate; readonly short: Candidate }[];

/** The same are wanted after each answer. They are kept by the position's openings, and by the moves played. */
const shortlists = new WeakMap<object, Map<string, Shortlist>>();

/** They begin otherwise than the game did, wherever a win does. */
function shortlistOf(fact: Fact, played: Line): Shortlist {
  const [start] = played.positions;
  const playedGain = gainOf(balanceOf(start, endOf(played)));
  const differs = ({ turns }: Candidate) =>
    played.moves.length === 0 || !isSameChoice(start, turns[0].moves[0], played.moves[0]);
  const promiseOf = (each: Candidate) => clarityOf(each, playedGain) + PER_GAIN * Math.log(each.support);
  const best = (lines: readonly (readonly Move[])[], most: number) =>
    candidatesIn(start, lines)
      .sort((a, b) => Number(differs(b)) - Number(differs(a)) || promiseOf(b) - promiseOf(a))
      .slice(0, most);
  const all = [...best(fact.openings ?? [], MOST_WEIGHED), ...best([lineOf(fact) ?? []], MOST_OF_SOLVER)];
  return (all.some(differs) ? all.filter(differs) : all).map((whole) => {
    const short = trimmed(start, whole);
    return { whole, short: differs(short) ? short : whole };
  });
}

/** From the first position of `played`, which is proved winnable. */
export function betterPlanThan(knowledge: Knowledge, played: Line): Working<BetterPlan | undefined> {
  const [position] = played.positions;
  const fact = factOf(knowledge, position);
  if (!fact.openings) return asking({ position, mode: 'openings', choices: LONGEST_PLAN });
  if (!fact.isFinal) return asking({ position, mode: 'short' });
  const known = shortlists.get(fact.openings) ?? new Map<string, Shortlist>();
  const key = JSON.stringify(played.moves);
  const shortlist = known.get(key) ?? shortlistOf(fact, played);
  shortlists.set(fact.openings, known.set(key, shortlist));
  const unjudged = shortlist.find(({ whole, short }) => short !== whole && !verdictOf(knowledge, short.end));
  if (unjudged) return asking({ position: unjudged.short.end, mode: 'fast' });
  const candidates = shortlist.map(({ whole, short }) =>
    verdictOf(knowledge, short.end) === 'winnable' ? short : whole,
  );
  const unweighed = firstQuestion(candidates, ({ end }) => chanceQuestion(knowledge, end));
  if (unweighed) return asking(unweighed);

  const playedGain = gainOf(balanceOf(position, endOf(played)));
  const chanceOf = ({ end }: Candidate) => estimateOf(knowledge, end) ?? 0;
  const worthOf = (each: Candidate) => chanceOf(each) + clarityOf(each, playedGain);
  for (const candidate of candidates.toSorted((a, b) => worthOf(b) - worthOf(a))) {
    const verdict = verdictOf(knowledge, candidate.end);
    if (!verdict) return asking({ position: candidate.end, mode: 'fast' });
    if (verdict === 'winnable') return found({ turns: candidate.turns, chance: chanceOf(candidate) });
  }
  return found(undefined);
}
