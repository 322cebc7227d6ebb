import { CLOSE_SCREENS, openScreen } from '../../activities/activity';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Button, Icon, Noted, Send } from '../kit/parts';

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
      <Button class="row link" onClick={toggle}>
        <Icon name={isFull ? 'minimize' : 'maximize'} />
        {say(isFull ? 'menu-leave-full-screen' : 'menu-full-screen')}
      </Button>
    )
  );
}

/** What is about this visit, and is not kept as a setting. */
export function VisitRows() {
  const { state, reloadPrivately } = useClub();
  const privacy = state.isPrivate ? 'menu-leave-private' : 'menu-go-private';
  return (
    <>
      <h3>{say('settings-visit')}</h3>
      <Send class="row link" command={openScreen({ name: 'keys' })}>
        <Icon name="keyboard" />
        {say('keys')}
      </Send>
      <FullScreen />
      <Button class="row link" onClick={() => reloadPrivately(!state.isPrivate)}>
        <Icon name="eye-off" />
        <Noted label={say(privacy)} note={say(`${privacy}-note`)} />
      </Button>
    </>
  );
}
