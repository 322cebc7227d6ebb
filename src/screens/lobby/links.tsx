import { openScreen } from '../../activities/activity';
import { type Meeting, meetingAt, type Rivalry } from '../../book/rivalries';
import type { IconName } from '../../contract/icon';
import type { Screen } from '../../contract/screen';
import { DAY_MS } from '../../formats/date';
import { say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { useRivalries, useUnsent } from '../friends/hooks';
import { sendLabel } from '../friends/results';
import { Icon, Noted, Send } from '../kit/parts';
import './links.css';

function Link({ icon, label, note, to }: { icon: IconName; label: string; note?: string; to: Screen }) {
  return (
    <Send command={openScreen(to)}>
      <Icon name={icon} />
      <Noted label={label} note={note} />
    </Send>
  );
}

/** A challenge that has waited this long is still under Friends, but the lobby no longer brings it up. */
const NEWS_MS = 14 * DAY_MS;

/** Whose turn it is, with the rival who comes first. */
function turnNote(rivalry: Rivalry | undefined, now: number, unsent?: Meeting): string | undefined {
  const meeting = rivalry && (meetingAt(rivalry, 'own') ?? rivalry.meetings[0]);
  if (!rivalry || !meeting || now - meeting.at > NEWS_MS) return undefined;
  const name = friendName(rivalry);
  if (meeting.turn === 'own') return say('lobby-your-turn');
  if (unsent) return sendLabel(unsent.match);
  if (meeting.turn === 'theirs') return say('rival-waiting', { name });
  const { route, isOwn } = meeting.match;
  return route && isOwn && now - meeting.at < DAY_MS ? say('match-answered', { name }) : undefined;
}

export function Links() {
  const unsentTo = useUnsent();
  const turn = useRivalries()
    ?.map((rivalry) => turnNote(rivalry, Date.now(), unsentTo(rivalry)))
    .find(Boolean);
  return (
    <nav class="links" aria-label={say('menu-club')}>
      <Link
        icon="book-open"
        label={say('menu-book')}
        note={say('menu-book-note')}
        to={{ name: 'book', part: 'record' }}
      />
      <Link icon="users" label={say('friends')} note={turn} to={{ name: 'friends', isList: !!turn }} />
      <Link icon="graduation-cap" label={say('lobby-learn')} to={{ name: 'learn' }} />
      <Link icon="settings" label={say('settings')} to={{ name: 'settings' }} />
    </nav>
  );
}
