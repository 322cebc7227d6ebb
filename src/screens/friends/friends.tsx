import { useState } from 'preact/hooks';
import { say } from '../../words/say';
import { CircleSheet } from '../circles/circle';
import { useCircles } from '../circles/hooks';
import { Circles } from '../circles/list';
import { Paper } from '../kit/dialog';
import { useRivalries } from './hooks';
import { Rivals } from './rivals';
import './friends.css';

/** The rivals and the circles. Unless it `isList`, a member of a circle finds the one that was last seen. */
export function FriendsSheet({ isList }: { isList?: boolean }) {
  const rivalries = useRivalries();
  const circles = useCircles();
  const [remark, setRemark] = useState('');
  const last = !isList && circles?.toSorted((a, b) => b.seenAt - a.seenAt).at(0);
  if (last) return <CircleSheet key={last.id} circle={last} />;
  return (
    <Paper title={say('friends')} remark={remark}>
      {rivalries && circles ? (
        <div class="spread friends-list">
          <Rivals rivalries={rivalries} />
          <Circles circles={circles} onRemark={setRemark} />
        </div>
      ) : (
        <p class="note">{say('book-opening')}</p>
      )}
    </Paper>
  );
}
