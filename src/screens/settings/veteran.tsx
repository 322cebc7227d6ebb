import { CLOSE_SCREENS, openScreen } from '../../activities/activity';
import { say } from '../../words/say';
import { Paper } from '../kit/dialog';
import { Send } from '../kit/parts';
import { Way } from '../kit/way';
import { Toggle } from './toggle';

/** What a player who comes from another FreeCell misses first. */
export function VeteranSheet() {
  const play = (
    <Send class="action brass" command={CLOSE_SCREENS}>
      {say('paste-play')}
    </Send>
  );
  return (
    <Paper title={say('veteran')} actions={play}>
      <Toggle name="sendsSafeHome" note="setting-sendsSafeHome-note" />
      <Toggle name="windowsHabits" note="setting-windowsHabits-note" />
      <Way
        icon="book-open"
        label={say('carry')}
        note={say('carry-note')}
        command={openScreen({ name: 'history' })}
      />
    </Paper>
  );
}
