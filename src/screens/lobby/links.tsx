import { askFor, CLOSE_SCREENS, openScreen } from '../../activities/activity';
import type { Command } from '../../app/command';
import type { IconName } from '../../contract/icon';
import { CLASSIC } from '../../engine/rules';
import { newTable } from '../../tables/request';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../kit/context';
import { Button, Icon, Send } from '../kit/parts';
import './links.css';

function Link({ icon, label, command }: { icon: IconName; label: PlainMessage; command: Command }) {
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
    dispatch(CLOSE_SCREENS);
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
        <Link icon="hash" label="number-label" command={openScreen({ name: 'number' })} />
        <Link
          icon="shuffle"
          label="kind-shuffle"
          command={askFor(newTable({ by: 'lot', kind: 'shuffle' }))}
        />
        <Link icon="book-open" label="menu-book" command={openScreen({ name: 'book', part: 'record' })} />
        <Link icon="graduation-cap" label="lobby-learn" command={openScreen({ name: 'learn' })} />
        <Link icon="settings" label="settings" command={openScreen({ name: 'settings' })} />
      </div>
      <div class="lesser">
        <Link
          icon="circle-question-mark"
          label="rules"
          command={openScreen({ name: state.play.game.history.start.rules === CLASSIC ? 'learn' : 'rules' })}
        />
        <Link icon="clipboard-paste" label="paste" command={openScreen({ name: 'paste' })} />
        <Link icon="keyboard" label="keys" command={openScreen({ name: 'keys' })} />
        <FullScreen />
        <Button title={say(`${privacy}-note`)} onClick={() => reloadPrivately(!state.isPrivate)}>
          <Icon name="eye-off" />
          {say(privacy)}
        </Button>
      </div>
    </nav>
  );
}
