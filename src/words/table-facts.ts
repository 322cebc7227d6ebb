import type { Summary } from '../book/book';
import { ALL_KINDS, statisticsOf } from '../book/statistics';
import { factOf } from '../coach/knowledge';
import { isCovered, sittingOf } from '../play/mode';
import { showsPar } from '../play/question';
import { positionOf, type State } from '../play/state';
import type { Rival } from '../record/attempt';
import { cardsHome, homesBy } from '../record/rival';
import type { Table } from '../record/table';
import { gradeOf } from '../tables/grades';
import { clockText } from './figures';
import { say, sentences } from './say';

export const rivalName = ({ name }: Rival): string => name || say('rival-unnamed');

/** A table's grade and par, as far as they are known. */
export function gradeAndPar(table: Table, par?: number | null): string {
  const grade = gradeOf(table);
  return [grade && say(`grade-${grade}`), par && say('par', { par })].filter(Boolean).join(' · ');
}

export const parOf = ({ knowledge, game }: State): number | undefined =>
  factOf(knowledge, game.history.start).par ?? undefined;

/** What hangs from the plate: the race against a friend, or before the first move the grade and par. */
export function tagOf(state: State, isNarrow: boolean): string {
  const { rival, elapsed, table, result, startedAt } = state.game;
  if (sittingOf(state)?.asked.by === 'day') return say('puzzles-day');
  if (isCovered(state) || result) return '';
  if (!rival) return showsPar(state) ? gradeAndPar(table, parOf(state)) : '';
  if (startedAt === null) return say('rival-to-beat', { time: clockText(rival.time) });
  const homes = { own: cardsHome(positionOf(state)), theirs: homesBy(rival, elapsed) };
  return isNarrow ? `${homes.own} : ${homes.theirs}` : say('rival-ghost', homes);
}

export const describeRival = (rival: Rival): string =>
  say('rival-challenges', {
    name: rivalName(rival),
    time: clockText(rival.time),
    moves: rival.moves,
    isClean: rival.isClean,
  });

/** A table's own history, from all the attempts at it. */
export function describeHistory(attempts: readonly Summary[]): string {
  const { played, won, fastest, shortest } = statisticsOf(attempts, ALL_KINDS, '');
  return sentences(
    say('history-count', { played, won }),
    fastest &&
      shortest &&
      say('history-best', { time: clockText(fastest.result.time), moves: shortest.result.moves }),
  );
}
