import { BACK, openScreen } from '../../activities/activity';
import type { Picture } from '../../art/picture';
import { paintCrest } from '../../art/signs';
import { say } from '../../words/say';
import { StalledFileNotice } from '../book/backups';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { Painted } from '../kit/painted';
import { Button, Icon, Send } from '../kit/parts';
import { PutAside, ThisGame } from './this-game';
import { Wall } from './wall';
import '../kit/club-buttons.css';
import './lobby.css';
import { Classic } from './classic';
import { Links } from './links';

/** The book is brought up after so many games without a backup. */
const MANY_GAMES = 30;

function BackupReminder() {
  const { state, dispatch } = useClub();
  const { madeAt, putOffAt } = state.backupDates;
  const games = useResults().filter(({ result }) => result.at > Math.max(madeAt, putOffAt)).length;
  if (state.isPrivate || state.keptFile || games < MANY_GAMES) return null;
  return (
    <section class="reminder">
      <p>{say('backup-reminder', { games })}</p>
      <Send class="on-felt" command={openScreen({ name: 'book', part: 'keep' })}>
        {say('backup-now')}
      </Send>
      <Button
        class="on-felt"
        onClick={() => dispatch({ type: 'backup-dates', dates: { putOffAt: Date.now() } })}
      >
        {say('not-now')}
      </Button>
    </section>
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
        <Send aria-label={say('close')} command={BACK}>
          <Icon name="x" />
          <span>{say('close')}</span>
        </Send>
      </header>
      <div class="body" tabIndex={-1}>
        <div class="baize">
          <ThisGame />
          <StalledFileNotice />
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
