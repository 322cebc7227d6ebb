import type { Summary } from '../../book/book';
import { ALL_KINDS, statisticsOf } from '../../book/statistics';
import { clockText } from '../../words/figures';
import { say, sentences } from '../../words/say';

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
