import type { Picture } from '../../art/picture';
import { paintCrest } from '../../art/signs';
import { GRADES } from '../../club/grades';
import { newTable } from '../../club/request';
import { type NumberedKind, type Table, viaOf } from '../../club/table';
import { CLASSIC, HARD } from '../../engine/rules';
import { breadthOf } from '../../page/dom';
import { askFor, type Command, openSheet } from '../../play/command';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../context';
import { useResults } from '../hooks';
import { Painted, PaintedBack, PaintedCard } from '../painted';
import { Button, Icon, Send } from '../parts';
import { PutAside, ThisGame } from './this-game';
import { Wall } from './wall';
import '../club-buttons.css';
import './lobby.css';

const GRADE_CARDS = { easy: 'AH', medium: 'JC', tough: 'QD', expert: 'KS' };
/** The book is brought up after so many games without a backup. */
const MANY_GAMES = 30;

const choiceOf = (table: Table): string | undefined =>
  viaOf(table) ?? (table.kind === 'easy' || table.kind === 'hard' ? table.kind : undefined);

function Classic() {
  const results = useResults();
  const last =
    choiceOf(useClub().state.game.table) ?? results.map(({ table }) => choiceOf(table)).findLast(Boolean);
  const byLot = (kind: NumberedKind) => askFor(newTable({ by: 'lot', kind }));
  return (
    <section class="classic">
      <div class="title">
        <h3>{say('kind-classic')}</h3>
        <p>{say('lobby-pick')}</p>
        <Send class="any" command={byLot('classic')}>
          <span class="unseen">{say('kind-classic')} </span>
          {say('lobby-any')}
        </Send>
      </div>
      <div
        class="grades"
        style={{
          '--letters': Math.max(
            ...[...GRADES.map((grade) => say(`grade-${grade}`)), say('kind-hard')].map(breadthOf),
          ),
        }}
      >
        {GRADES.map((grade) => (
          <Send
            key={grade}
            aria-current={grade === last || undefined}
            command={grade === 'easy' ? byLot(grade) : askFor(newTable({ by: 'grade', grade }))}
          >
            <PaintedCard name={GRADE_CARDS[grade]} />
            <b>{say(`grade-${grade}`)}</b>
          </Send>
        ))}
        <Send class="hard" aria-current={last === 'hard' || undefined} command={byLot('hard')}>
          <span class="back" aria-hidden="true">
            <PaintedBack back="onyx" />
            <i>{HARD.cells}</i>
          </span>
          <b>{say('kind-hard')}</b> <small>{say('menu-hard-note')}</small>
        </Send>
      </div>
    </section>
  );
}

function BackupReminder() {
  const { backups, state } = useClub();
  const games = useResults().filter(({ result }) => result.at > backups.remindsAfter).length;
  if (state.isPrivate || games < MANY_GAMES) return null;
  return (
    <section class="reminder">
      <p>{say('backup-reminder', { games })}</p>
      <Send class="on-felt" command={openSheet({ name: 'book', part: 'keep' })}>
        {say('backup-now')}
      </Send>
      <Button class="on-felt" onClick={() => backups.putOff()}>
        {say('backup-later')}
      </Button>
    </section>
  );
}

function Link({ icon, label, command }: { icon: string; label: PlainMessage; command: Command }) {
  return (
    <Send command={command}>
      <Icon name={icon} />
      {say(label)}
    </Send>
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
      <Button onClick={toggle}>
        <Icon name={isFull ? 'minimize' : 'maximize'} />
        {say(isFull ? 'menu-leave-full-screen' : 'menu-full-screen')}
      </Button>
    )
  );
}

function Links() {
  const { state, reloadPrivately } = useClub();
  const privacy = state.isPrivate ? 'menu-leave-private' : 'menu-go-private';
  return (
    <nav class="links" aria-label={say('menu-club')}>
      <div>
        <Link icon="hash" label="number-label" command={openSheet({ name: 'number' })} />
        <Link
          icon="shuffle"
          label="kind-shuffle"
          command={askFor(newTable({ by: 'lot', kind: 'shuffle' }))}
        />
        <Link icon="book-open" label="menu-book" command={openSheet({ name: 'book', part: 'record' })} />
        <Link icon="graduation-cap" label="lobby-learn" command={openSheet({ name: 'learn' })} />
        <Link icon="settings" label="settings" command={openSheet({ name: 'settings' })} />
      </div>
      <div class="lesser">
        <Link
          icon="circle-question-mark"
          label="rules"
          command={openSheet({ name: state.game.history.start.rules === CLASSIC ? 'learn' : 'rules' })}
        />
        <Link icon="clipboard-paste" label="paste" command={openSheet({ name: 'paste' })} />
        <Link icon="keyboard" label="keys" command={openSheet({ name: 'keys' })} />
        <FullScreen />
        <Button title={say(`${privacy}-note`)} onClick={() => reloadPrivately(!state.isPrivate)}>
          <Icon name="eye-off" />
          {say(privacy)}
        </Button>
      </div>
    </nav>
  );
}

const CREST: Picture = {
  width: 40,
  height: 40,
  bleed: 0,
  paint: (brush) => paintCrest(brush, 20, 20, 19, brush.theme.inlay),
};

export function Lobby() {
  const { isPrivate } = useClub().state;
  return (
    <div class="whole lobby">
      <header>
        <h2 id="sheet-title" aria-label={say(isPrivate ? 'menu-private' : 'menu')}>
          <Painted shows={CREST} picture={CREST} />
          {say('club-name')}{' '}
          <small class="eyebrow">{say(isPrivate ? 'plate-private' : 'game-short-name')}</small>
        </h2>
        <Send aria-label={say('close')} command={openSheet(null)}>
          <Icon name="x" />
          <span>{say('close')}</span>
        </Send>
      </header>
      <div class="body" tabIndex={-1}>
        <div class="baize">
          <ThisGame />
          <PutAside />
          <Classic />
          <BackupReminder />
        </div>
        <Wall />
        <Links />
      </div>
    </div>
  );
}
