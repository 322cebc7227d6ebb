import { askFor, CLOSE_SCREENS, openScreen } from '../../activities/activity';
import { historiesOf } from '../../book/histories';
import { newTable } from '../../tables/request';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Send } from '../kit/parts';
import { Way } from '../kit/way';
import { Toggle } from './toggle';

/** What a player who comes from another FreeCell misses first. */
export function VeteranSheet() {
  const { state } = useClub();
  const { table, turns } = state.play.game;
  // A streak that was brought goes on at classic tables, and the first visit's easy one would not add to it.
  const needsClassic =
    table.kind === 'easy' && turns.length === 0 && historiesOf(state.otherItems).length > 0;
  const play = (
    <Send class="action brass" command={needsClassic ? askFor(newTable({ by: 'default' })) : CLOSE_SCREENS}>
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
      <Way
        icon="smartphone"
        label={say('devices-link')}
        note={say('devices-headline')}
        command={openScreen({ name: 'book', part: 'devices' })}
      />
    </Paper>
  );
}
