import { CLASSIC } from '../../engine/rules';
import { askFor, type Command, openSheet } from '../../play/command';
import { newTable } from '../../tables/request';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../kit/context';
import { Button, Icon, Send } from '../kit/parts';
import './links.css';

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

export function Links() {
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
