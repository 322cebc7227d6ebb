import { say } from '../../words/say';
import { Paper } from '../kit/dialog';
import { useRivalries } from './hooks';
import { Rivals } from './rivals';
import './friends.css';

export function FriendsSheet() {
  const rivalries = useRivalries();
  return (
    <Paper title={say('friends')}>
      {rivalries ? <Rivals rivalries={rivalries} /> : <p class="note">{say('book-opening')}</p>}
    </Paper>
  );
}
