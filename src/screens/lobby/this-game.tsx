import { actionsOf } from '../../app/actions';
import { isEnabled } from '../../contract/action';
import { perform } from '../../contract/input';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Way } from '../kit/way';

/** What can be done with whatever is on the table. */
export function ThisGameSheet() {
  const actions = actionsOf(useClub().state).filter((action) => action.isInLobby && isEnabled(action));
  return (
    <Paper title={say('menu-this-game')}>
      {actions.map(({ id, icon, label, help }) => (
        <Way key={id} icon={icon} label={label} note={help || undefined} command={perform(id)} />
      ))}
    </Paper>
  );
}
