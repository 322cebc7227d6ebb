import { isAtStake } from '../club/attempt';
import type { Game } from '../club/game';
import { newTable } from '../club/request';
import type { NumberedKind } from '../club/table';
import { movesMade } from '../engine/history';
import { isWon } from '../engine/position';
import { CLASSIC } from '../engine/rules';
import { askFor, type Command, openSheet } from '../play/command';
import { reviewOf, sittingOf } from '../play/mode';
import { positionOf } from '../play/state';
import { clockText, dateText } from '../words/figures';
import { tableName, variantName } from '../words/names';
import { say } from '../words/say';
import { today, useClub } from './context';
import { Paper } from './dialog';
import { Family } from './family';
import { Button, Icon, Noted, Send } from './parts';
import { SettingRows } from './settings';

function Row({
  icon,
  label,
  note,
  command,
}: {
  icon: string;
  label: string;
  note?: string;
  command: Command;
}) {
  return (
    <Send class="row link" command={command}>
      <Icon name={icon} />
      <Noted label={label} note={note} />
    </Send>
  );
}

function AsideRow({ game }: { game: Game }) {
  const table = tableName(game.table);
  const progress = {
    moves: movesMade(game.history).length,
    time: clockText(game.elapsed),
    isPractice: game.isPractice,
  };
  return (
    <div class="row pair">
      <Send class="link" command={{ type: 'resume', game }}>
        <Icon name="play" />
        <Noted label={say('menu-resume', { table })} note={say('menu-progress', progress)} />
      </Send>
      <Send
        class="minor"
        aria-label={say('menu-give-up-table', { table })}
        command={openSheet({ name: 'give-up', game })}
      >
        {say('menu-give-up')}
      </Send>
    </div>
  );
}

function Tables() {
  const tile = (label: string, note: string, command: Command) => (
    <Send class="tile" command={command}>
      <Noted label={label} note={note} />
    </Send>
  );
  const byLot = (kind: NumberedKind | 'shuffle') =>
    tile(say(`kind-${kind}`), say(`menu-${kind}-note`), askFor(newTable({ by: 'lot', kind })));
  return (
    <div class="tiles">
      {byLot('classic')}
      {byLot('easy')}
      {byLot('hard')}
      {tile(
        say('menu-evening'),
        say('menu-evening-note', { date: dateText(today()) }),
        askFor(newTable({ by: 'evening' })),
      )}
      {byLot('shuffle')}
      {tile(say('menu-number'), say('menu-number-note'), openSheet({ name: 'number' }))}
    </div>
  );
}

/** An iPhone has no full screen for a page. */
function FullScreen() {
  const { dispatch } = useClub();
  const isFull = !!document.fullscreenElement;
  const toggle = () => {
    dispatch(openSheet(null));
    // The browser may refuse, and then the table simply stays as it is.
    (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => undefined,
    );
  };
  return (
    document.fullscreenEnabled && (
      <Button class="row link" onClick={toggle}>
        <Icon name={isFull ? 'minimize' : 'maximize'} />
        <Noted label={say(isFull ? 'menu-leave-full-screen' : 'menu-full-screen')} />
      </Button>
    )
  );
}

function ThisGame() {
  const { state } = useClub();
  const { game } = state;
  const sitting = sittingOf(state);
  const share = <Row icon="share-2" label={say('share')} command={openSheet({ name: 'share' })} />;
  if (sitting)
    return (
      <>
        <Row
          icon="arrow-left"
          label={say('puzzle-leave')}
          note={tableName(game.table)}
          command={{ type: 'close-puzzle' }}
        />
        {sitting.puzzle.source.kind === 'numbered' && share}
      </>
    );
  return (
    <>
      <h3>{say('menu-this-game')}</h3>
      {!reviewOf(state) && !isWon(positionOf(state)) && (
        <Row
          icon="eye"
          label={say('control-show')}
          note={say(isAtStake(game) ? 'menu-show-warning' : 'menu-show-note')}
          command={{ type: 'show-me' }}
        />
      )}
      {game.turns.length > 0 && (
        <Row icon="chart-line" label={say('review')} command={{ type: 'review', game, isPlaying: false }} />
      )}
      {game.turns.length > 0 && (
        <Row
          icon="bookmark"
          label={say('bookmarks')}
          note={say('bookmarks-note')}
          command={openSheet({ name: 'bookmarks' })}
        />
      )}
      {share}
    </>
  );
}

export function MenuSheet() {
  const { state, reloadPrivately } = useClub();
  const { game, aside, isPrivate } = state;
  const privacy = isPrivate ? 'menu-leave-private' : 'menu-go-private';
  return (
    <Paper title={say(isPrivate ? 'menu-private' : 'menu')}>
      <div class="spread">
        <div>
          {aside.length > 0 && <h3>{say('menu-aside')}</h3>}
          {aside.map((each) => (
            <AsideRow key={each.id} game={each} />
          ))}
          <h3>{say('menu-deal')}</h3>
          <Tables />
          <Row
            icon="puzzle"
            label={say('puzzles')}
            note={say('puzzles-note')}
            command={openSheet({ name: 'puzzles' })}
          />
          <ThisGame />
          <Family />
          <h3>{say('menu-club')}</h3>
          <Row
            icon="book-open"
            label={say('menu-book')}
            note={say('menu-book-note')}
            command={openSheet({ name: 'book', part: 'record' })}
          />
          {game.history.start.rules !== CLASSIC && (
            <Row
              icon="circle-question-mark"
              label={say('rules')}
              note={variantName(game.rules)}
              command={openSheet({ name: 'rules' })}
            />
          )}
          <Row
            icon="graduation-cap"
            label={say('learn')}
            note={say('learn-note')}
            command={openSheet({ name: 'learn' })}
          />
          <Row icon="clipboard-paste" label={say('paste')} command={openSheet({ name: 'paste' })} />
          <Row icon="keyboard" label={say('keys')} command={openSheet({ name: 'keys' })} />
          <FullScreen />
          <Button class="row link" onClick={() => reloadPrivately(!isPrivate)}>
            <Icon name="eye-off" />
            <Noted label={say(privacy)} note={say(`${privacy}-note`)} />
          </Button>
        </div>
        <SettingRows />
      </div>
      <p class="licences">
        <a href="licences.txt" target="_blank" rel="noopener">
          {say('menu-code-licences')}
        </a>
        <a href="art-licences.txt" target="_blank" rel="noopener">
          {say('menu-art-licences')}
        </a>
      </p>
    </Paper>
  );
}
