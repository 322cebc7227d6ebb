import { BACK, openScreen } from '../../activities/activity';
import type { Picture } from '../../art/picture';
import { paintCrest } from '../../art/signs';
import { isLinked } from '../../contract/sync';
import { say } from '../../words/say';
import { StalledFileNotice } from '../book/backups';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { Painted } from '../kit/painted';
import { Button, Icon, Send } from '../kit/parts';
import { ChooseRow } from './choose';
import { OnTable } from './on-table';
import { Wall } from './wall';
import '../kit/club-buttons.css';
import './lobby.css';
import { Links } from './links';

/** The book is brought up after so many games without a backup. */
const MANY_GAMES = 30;

function BackupReminder() {
  const { state, dispatch } = useClub();
  const { madeAt, putOffAt } = state.backupDates;
  const games = useResults().filter(({ result }) => result.at > Math.max(madeAt, putOffAt)).length;
  if (state.isPrivate || state.keptFile || isLinked(state.sync) || games < MANY_GAMES) return null;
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

/** The way to the other games in progress. Without any, an ornament keeps its place. */
function PutAside() {
  const games = useClub().state.aside.length;
  if (games === 0) return <div class="diamond-rule" />;
  return (
    <Send class="on-felt put-aside" command={openScreen({ name: 'put-aside' })}>
      {say('menu-aside-count', { games })}
      <Icon name="chevron-right" />
    </Send>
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
          <OnTable />
          <StalledFileNotice />
          <PutAside />
          <ChooseRow />
          <BackupReminder />
        </div>
        <Wall />
        <Links />
      </div>
    </div>
  );
}
