import type { Summary } from '../../book/book';
import { carriedTables } from '../../book/histories';
import { hasFallenBelow } from '../../book/ladder';
import { MILESTONES } from '../../book/milestones';
import { eveningRun, inCategory, isOwnWin, statisticsOf } from '../../book/statistics';
import { tourOf } from '../../book/tour';
import type { Result } from '../../record/attempt';
import type { Game } from '../../record/game';
import { homesBy } from '../../record/ghost';
import type { OtherItems } from '../../record/other-items';
import { rivalOf } from '../../record/rival';
import { shareGame } from '../../record/shared-game';
import { categoryOf, eveningOf } from '../../record/table';
import { isGuidedGame } from '../../tables/guide';
import { clockText, dateText } from '../../words/figures';
import { say } from '../../words/say';

export function againstPar(moves: number, par: number): string {
  if (moves < par) return say('win-under-par', { moves: par - moves });
  return moves === par ? say('win-on-par') : say('win-over-par', { par });
}

function describeMilestone(id: string, results: readonly Summary[], otherItems: OtherItems): string | false {
  const wonIn = (some: readonly Summary[]) => tourOf(some, carriedTables(otherItems)).won;
  const won = wonIn(results);
  const isReached = MILESTONES.includes(won) && wonIn(results.filter((game) => game.id !== id)) < won;
  return isReached && say('milestone-reached', { won });
}

/** The streak that a finished game is part of, and what else there is to say of it. */
export function honoursOf(
  game: Game,
  results: readonly Summary[],
  otherItems: OtherItems,
  today: string,
): { streak: number; notes: (string | false)[] } {
  const { id, table, isPractice, result: win } = game;
  if (win?.outcome !== 'won') return { streak: 0, notes: [say('win-not-counted')] };
  if (isPractice || table.kind === 'board')
    return { streak: 0, notes: [say(isGuidedGame(game) ? 'win-guided' : 'win-practice')] };
  const alike = inCategory(results, categoryOf(table));
  const others = alike.filter((other) => isOwnWin(other) && other.id !== id);
  const beats = (figure: 'time' | 'moves') =>
    win.solverMoves === 0 && others.length > 0 && others.every(({ result }) => win[figure] < result[figure]);
  return {
    streak:
      table.kind === 'evening'
        ? eveningRun(alike, table.date)
        : statisticsOf(alike, categoryOf(table), today, otherItems).streak.current,
    notes: [
      beats('time') && say('win-best-time'),
      beats('moves') && say('win-fewest-moves'),
      win.solverMoves > 0 && say('win-solver-helped', { moves: win.solverMoves }),
      win.solverMoves === 0 && win.help.includes('hint') && say('win-hinted'),
      !!game.rung && !win.isClean && say('ladder-helped'),
      !!game.rung && win.isClean && hasFallenBelow(results, game.rung) && say('ladder-ended-elsewhere'),
      describeMilestone(id, results, otherItems),
    ],
  };
}

const STRETCHES = 8;

/** A few lines for a chat. The squares show only how the cards went home over time, and no card or move. */
export function eveningLines(
  game: Game,
  date: string,
  win: Result,
  results: readonly Summary[],
  par?: number,
): string {
  const earlier = results.filter(
    ({ id, table, result }) => id !== game.id && eveningOf(table) === date && result.at <= win.at,
  );
  const shared = shareGame(game);
  const pace = shared && shared.help !== 'solver' && rivalOf(game.history.start, '', shared);
  const squares = Array.from({ length: STRETCHES }, (_, stretch) => {
    const [before, after] = [stretch, stretch + 1].map((edge) =>
      pace ? homesBy(pace, (win.time * edge) / STRETCHES) : 0,
    );
    return after - before >= 5 ? '🟩' : after > before ? '🟨' : '⬜';
  });
  const figures = { time: clockText(win.time), moves: win.moves, par: par ?? 0, isClean: win.isClean };
  return [
    say('evening-lines-title', { date: dateText(date, 'long') }),
    say('evening-lines-figures', figures),
    earlier.length > 0 && say('evening-lines-attempt', { number: earlier.length + 1 }),
    (shared?.help === 'hint' || shared?.help === 'solver') && say(`help-${shared.help}`),
    pace && squares.join(''),
  ]
    .filter(Boolean)
    .join('\n');
}
