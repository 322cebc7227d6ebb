import { openScreen } from '../../activities/activity';
import type { IconName } from '../../contract/icon';
import type { Screen } from '../../contract/screen';
import { say } from '../../words/say';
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

export function Links() {
  return (
    <nav class="links" aria-label={say('menu-club')}>
      <Link
        icon="book-open"
        label={say('menu-book')}
        note={say('menu-book-note')}
        to={{ name: 'book', part: 'record' }}
      />
      <Link icon="graduation-cap" label={say('lobby-learn')} to={{ name: 'learn' }} />
      <Link icon="settings" label={say('settings')} to={{ name: 'settings' }} />
    </nav>
  );
}
