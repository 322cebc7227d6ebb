import { useMemo } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import { parOf } from '../../activities/game/play';
import { GAMES_TO_SHOW } from '../../book/game-rating';
import { bestRung } from '../../book/ladder';
import type { Encounter } from '../../book/rivalries';
import { perform } from '../../contract/input';
import { countMovesMade } from '../../engine/history';
import type { Game } from '../../record/game';
import { deciderOf } from '../../record/result';
import { viaOf } from '../../record/table';
import { playAgain } from '../../tables/request';
import { changeText, clockText } from '../../words/figures';
import { tableName } from '../../words/names';
import { say, sentences } from '../../words/say';
import { gradeAndParOfGame } from '../../words/table-facts';
import { StalledFileNotice } from '../book/backups';
import { isCarried, useFellows } from '../circles/hooks';
import { useEncounters } from '../friends/hooks';
import { sendLabel } from '../friends/results';
import { skipAhead } from '../kit/animations';
import { useClub } from '../kit/context';
import { today, useResults } from '../kit/hooks';
import { PaintedCard } from '../kit/painted';
import { Figure, Icon, Noted, Send } from '../kit/parts';
import { Seal } from '../kit/seal';
import { useRatedGames } from '../progress/hooks';
import { againstPar, honoursOf } from './honours';
import { Keepsakes } from './keepsakes';
import { LadderPicture, LadderWays, rungWon } from './ladder';
import '../kit/club-buttons.css';
import './victory.css';
import './keepsakes.css';
import './ceremony.css';

const FAN = '6C 7D 8S 9H TC JD QS KC KD KH KS QH JS TH 9S 8H 7S'.split(' ');
const SEALS = [
  ['won', 'red', 'crown'],
  ['clean', 'green', 'feather'],
  ['par', 'blue', 'flag'],
] as const;
const MOST_BEADS = 10;
const THREAD = 'M-300 420C-470 420-480 270-450 150S-590 20-575 100-420 130-330 62-200 20-140 34';
const SPARKS = [
  [-500, 74, 1],
  [-520, 130, 0.9],
  [-590, 112, 0.6],
  [-396, 150, 0.8],
  [-470, 182, 0.5],
  [-324, 38, 0.7],
  [-530, 340, 0.8],
  [-610, 346, 0.5],
  [-180, 4, 0.8],
];

function Flourishes() {
  return (
    <svg class="flourishes" viewBox="-720 -20 1440 480" aria-hidden="true">
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path class="drawn" d={THREAD} pathLength={1} />
          {SPARKS.map(([x, y, scale]) => (
            <path
              key={x}
              class="spark"
              d="M0-12Q0 0 12 0Q0 0 0 12Q0 0-12 0Q0 0 0-12Z"
              transform={`translate(${x + side * 9} ${y + side * 11}) scale(${scale})`}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

function Fan() {
  const middle = (FAN.length - 1) / 2;
  return (
    <div class="hand-of-cards">
      {FAN.map((name, index) => (
        <span
          key={name}
          style={{ '--turn': `${(index - middle) * 7.6}deg`, zIndex: middle - Math.abs(index - middle) }}
        >
          <PaintedCard name={name} />
        </span>
      ))}
    </div>
  );
}

function Streak({ count, isEvenings }: { count: number; isEvenings: boolean }) {
  return (
    count > 1 && (
      <p class="streak">
        <span class="beads" aria-hidden="true">
          {Array.from({ length: Math.min(count, MOST_BEADS) }, (_, bead) => (
            <i key={bead} />
          ))}
        </span>
        {say('win-streak', { streak: count, isEvenings })}
      </p>
    )
  );
}

/** Where a rival is `due` a link, sending it takes the brass. */
function Actions({ game, due }: { game: Game; due?: Encounter }) {
  return (
    <div class="ways-on">
      <Send class={due ? 'on-felt' : 'brass'} autofocus={!due} command={perform('new-game')}>
        {say('win-next')}
        <Icon name="arrow-right" />
      </Send>
      <Send class="on-felt" command={perform('review')}>
        <Icon name="chart-line" />
        {say('review')}
      </Send>
      <Send class="on-felt" command={game.result ? perform('restart') : askFor(playAgain(game))}>
        <Icon name="rotate-ccw" />
        {say('win-again')}
      </Send>
      <Send
        class={due ? 'brass' : 'on-felt'}
        autofocus={!!due}
        command={openScreen({ name: 'challenge', game, match: due?.meeting.match.id })}
      >
        <Icon name="send" />
        {due ? sendLabel(due.meeting.match) : say('challenge')}
      </Send>
    </div>
  );
}

/** What the plaque leaves unsaid. It has the table's name, which for most tables tells their kind. */
function headingOf(game: Game): string {
  const { table } = game;
  const way = game.rung ? say('ladder') : viaOf(table) === 'tour' && say('book-tour');
  return [way, table.kind !== 'easy' && gradeAndParOfGame(game)].filter(Boolean).join(' · ');
}

/** A win shows the figures of its result, which are the book's, whatever was played after Finish was offered. */
export function Victory() {
  const { state } = useClub();
  const {
    play: { game },
    otherItems,
  } = state;
  const results = useResults();
  const par = parOf(state.play);
  const fellows = useFellows();
  const encounters = useEncounters().filter(({ meeting }) => meeting.game === game.id);
  const win = game.result?.outcome === 'won' ? game.result : undefined;
  const { time, moves } = win ?? { time: game.elapsed, moves: countMovesMade(game.history) };
  const { streak, notes } = useMemo(
    () => honoursOf(game, results, otherItems, today()),
    [game, results, otherItems, state.language],
  );
  const isOwn = win?.solverMoves === 0;
  // Hints follow the very line that sets par.
  const isOnPar = isOwn && !win.help.includes('hint') && !!par && moves <= par;
  const earned = { won: !!win, clean: !!win?.isClean, par: isOnPar };
  const rung = rungWon(game, results);
  const seals = rung ? [] : SEALS.filter(([feat]) => earned[feat]);
  const rated = useRatedGames();
  const rating = rated.slice(GAMES_TO_SHOW - 1).findLast((each) => each.game.id === game.id);
  const title = win ? 'win-well-played' : deciderOf(game) === 'solver' ? 'win-by-solver' : 'win-all-home';
  const due = encounters.find(({ meeting }) => !isCarried(fellows, meeting.match));
  return (
    <div class="whole victory" onPointerDown={skipAhead}>
      <header>
        <Send aria-label={say('control-menu')} command={openScreen({ name: 'lobby' })}>
          <Icon name="menu" />
          <span>{say('control-menu')}</span>
        </Send>
        <p class="eyebrow">{headingOf(game)}</p>
        <Send aria-label={say('menu-book')} command={openScreen({ name: 'book', part: 'record' })}>
          <Icon name="book-open" />
          <Noted label={say('menu-book')} note={say('menu-book-note')} />
        </Send>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="body" tabIndex={0}>
        <div class="trophy">
          <div class="scenery">
            <Flourishes />
            <Fan />
          </div>
          <div class="plaque">
            <p class="eyebrow">{tableName(game.table)}</p>
            <h2 id="sheet-title">
              {win && <span class="unseen">{say('win')} </span>}
              {rung ? say('ladder-reached', { rung }) : say(title)}
            </h2>
            <div class="figures">
              <Figure value={clockText(time)} label={say('win-time')} />
              <Figure value={moves} label={say('plate-moves', { moves })} />
              <Figure value={par} label={say('win-par')}>
                <Send aria-label={say('grades')} command={openScreen({ name: 'grades' })} />
              </Figure>
            </div>
          </div>
          <ul class="seals">
            {seals.map(([feat, wax, icon], place) => (
              <li key={wax} style={{ '--place': place }}>
                <Seal wax={wax} icon={icon} hasRibbon />
                {say(`seal-${feat}`)}
              </li>
            ))}
          </ul>
        </div>
        <div class="honours">
          {rung ? (
            <LadderPicture reached={rung} best={bestRung(results)} />
          ) : (
            <Streak count={streak} isEvenings={game.table.kind === 'evening'} />
          )}
          <p>
            {sentences(
              ...notes,
              isOwn && !!par && againstPar(moves, par),
              rating &&
                say('win-rating', { rating: String(rating.rating), change: changeText(rating.change) }),
            )}
          </p>
          <StalledFileNotice />
        </div>
        <Keepsakes game={game} par={par} encounters={encounters} />
      </div>
      {rung ? <LadderWays game={game} reached={rung} /> : <Actions game={game} due={due} />}
    </div>
  );
}
