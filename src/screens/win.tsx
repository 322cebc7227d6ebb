import { useMemo } from 'preact/hooks';
import { backPicture } from '../art/back';
import type { Result } from '../club/attempt';
import { type BackId, backsEarnedBy } from '../club/backs';
import type { Summary } from '../club/book';
import type { Game } from '../club/game';
import { deciderOf } from '../club/result';
import { inLedger, isOwnWin, statisticsOf } from '../club/statistics';
import { ledgerOf } from '../club/table';
import { factOf } from '../coach/knowledge';
import { movesMade } from '../engine/history';
import { newGameAfter, openSheet } from '../play/command';
import { clockText } from '../words/figures';
import { tableName } from '../words/names';
import { say } from '../words/say';
import { today, useClub, useResults } from './context';
import { Paper } from './dialog';
import { Painted, SHEET_CARD } from './painted';
import { Figure, Noted, Send } from './parts';

function Prize({ back }: { back: BackId }) {
  const isInUse = useClub().state.settings.back === back;
  return (
    <div class="prize">
      <Painted picture={backPicture(SHEET_CARD, back)} />
      <Noted label={say('win-prize', { name: say(`back-${back}`) })} note={say(`back-${back}-feat`)} />
      <Send class="minor" command={{ type: 'set', settings: { back } }}>
        {say(isInUse ? 'win-back-in-use' : 'win-use-back')}
      </Send>
    </div>
  );
}

function againstPar(moves: number, par: number): string {
  if (moves < par) return say('win-under-par', { moves: par - moves });
  return moves === par ? say('win-on-par') : say('win-over-par', { par });
}

function honours({ id, table, isPractice }: Game, win: Result, results: readonly Summary[]): string[] {
  if (isPractice || table.kind === 'board') return [say('win-practice')];
  const ledger = inLedger(results, ledgerOf(table));
  const { streak } = statisticsOf(ledger, today());
  const others = ledger.filter((game) => isOwnWin(game) && game.id !== id);
  const beats = (figure: 'time' | 'moves') =>
    win.solverMoves === 0 && others.length > 0 && others.every(({ result }) => win[figure] < result[figure]);
  return [
    win.isClean && say('win-clean'),
    streak.current > 1 && say('win-streak', { streak: streak.current }),
    beats('time') && say('win-best-time'),
    beats('moves') && say('win-fewest-moves'),
    win.solverMoves > 0 && say('win-solver-helped', { moves: win.solverMoves }),
  ].filter((honour) => typeof honour === 'string');
}

/** A win shows the figures of its result, which are the book's, whatever was played after Finish was offered. */
export function WinSheet() {
  const { game, knowledge } = useClub().state;
  const results = useResults();
  const win = game.result?.outcome === 'won' ? game.result : undefined;
  const { time, moves } = win ?? { time: game.elapsed, moves: movesMade(game.history).length };
  const notes = useMemo(
    () => (win ? honours(game, win, results) : [say('win-not-counted')]),
    [game, win, results],
  );
  const prizes = useMemo(() => backsEarnedBy(results, game.id), [results, game.id]);
  const par = factOf(knowledge, game.history.start).par ?? undefined;
  const actions = (
    <>
      <Send class="action" command={{ type: 'review', game, isPlaying: false }}>
        {say('review')}
      </Send>
      <Send class="action" command={openSheet({ name: 'share' })}>
        {say('share')}
      </Send>
      <Send class="action main" autofocus command={newGameAfter(game)}>
        {say('win-next')}
      </Send>
    </>
  );
  return (
    <Paper
      title={say(win ? 'win' : deciderOf(game) === 'solver' ? 'win-by-solver' : 'win-all-home')}
      actions={actions}
    >
      <p class="note">{[tableName(game.table), ...notes].join(' · ')}</p>
      <div class="figures">
        <Figure value={clockText(time)} label={say('win-time')} />
        <Figure value={moves} label={say('plate-moves', { moves })} />
        <Figure value={par} label={say('win-par')} />
      </div>
      {win?.solverMoves === 0 && !!par && <p class="verdict">{againstPar(moves, par)}</p>}
      {prizes.map((back) => (
        <Prize key={back} back={back} />
      ))}
    </Paper>
  );
}
