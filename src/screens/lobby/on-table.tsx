import { CLOSE_SCREENS, openScreen } from '../../activities/activity';
import { tableOf } from '../../app/on-table';
import { perform } from '../../contract/input';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Miniature } from '../kit/painted';
import { Icon, Send } from '../kit/parts';
import './on-table.css';

const GO_ON = {
  fresh: 'paste-play',
  playing: 'lobby-continue',
  open: 'lobby-continue',
  over: 'number-deal',
} as const;

/** What lies on the table, and the way back to it. */
export function OnTable() {
  const { state, dispatch } = useClub();
  const { position, isFaceDown, plate, caption } = tableOf(state);
  const { standing, grade, text } = caption;
  // A finished table has nothing to show, and a paused one must show nothing of how it stands.
  const showsDeal = standing === 'over' || isFaceDown;
  const goOn = standing === 'over' ? perform('new-game') : CLOSE_SCREENS;
  return (
    <section class="on-table" aria-label={plate.name}>
      <div class="small-table" aria-hidden="true" onClick={() => dispatch(goOn)}>
        <Miniature position={showsDeal ? state.play.game.history.start : position} />
      </div>
      <div class="standing">
        <p class="eyebrow">{say('lobby-standing', { standing })}</p>
        <h3>{plate.name}</h3>
        {grade && (
          <Send title={say('grades')} command={openScreen({ name: 'grades' })}>
            {grade}
            <Icon name="info" />
          </Send>
        )}
        {text && <p>{text}</p>}
      </div>
      <div class="go-on">
        <Send class="brass" autofocus command={goOn}>
          <Icon name="play" />
          {say(GO_ON[standing])}
        </Send>
        <Send class="on-felt" command={openScreen({ name: 'this-game' })}>
          {say('menu-this-game')}
          <Icon name="chevron-right" />
        </Send>
      </div>
    </section>
  );
}
