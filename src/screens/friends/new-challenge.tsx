import { askFor, openScreen } from '../../activities/activity';
import { isOwnWin } from '../../book/statistics';
import { clockText } from '../../words/figures';
import { tableName } from '../../words/names';
import { say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { useFellows } from '../circles/hooks';
import { Paper } from '../kit/dialog';
import { useOwnGame, useResults } from '../kit/hooks';
import { Button, Icon, Noted } from '../kit/parts';
import { Way } from '../kit/way';
import { FriendSeal } from './friend-seal';
import { useChallenger } from './hooks';

const CHALLENGE_TABLE = { by: 'grade', grade: 'medium' } as const;

/** The ways to come by a win to send. */
export function NewChallengeSheet() {
  const lastWin = useResults().findLast(isOwnWin);
  const withGame = useOwnGame();
  const fellows = useFellows();
  const challenge = useChallenger();
  return (
    <Paper title={say('challenge')}>
      <p>{say('challenge-how')}</p>
      <p class="note small">{say('match-rule')}</p>
      {fellows.length > 0 && <h3>{say('challenge-in-circle')}</h3>}
      {fellows.map((member) => (
        <Button
          key={member.signingKeys[0]}
          class="row friend"
          onClick={() => challenge(member, CHALLENGE_TABLE)}
        >
          <FriendSeal friend={member} />
          <bdi class="who">{friendName(member)}</bdi>
          <Icon name="chevron-right" />
        </Button>
      ))}
      {fellows.length > 0 && <h3>{say('challenge-by-link')}</h3>}
      <Way
        icon="play"
        label={say('challenge-new-table')}
        note={say('challenge-new-table-note')}
        command={askFor({ use: 'link', table: CHALLENGE_TABLE, moves: [] })}
      />
      {lastWin && (
        <Button
          class="row link way"
          onClick={() => withGame(lastWin.id, (game) => openScreen({ name: 'challenge', game }))}
        >
          <Icon name="link" />
          <Noted
            label={say('challenge-last-win')}
            note={`${tableName(lastWin.table)} · ${clockText(lastWin.result.time)}`}
          />
          <Icon name="chevron-right" />
        </Button>
      )}
    </Paper>
  );
}
