import { useEffect, useMemo, useState } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import { historyAt } from '../../book/statistics';
import { positionAt } from '../../engine/history';
import { isDecided } from '../../engine/position';
import { makeMoves } from '../../formats/notation';
import { isOnLadder } from '../../record/attempt';
import type { Game } from '../../record/game';
import { winOf } from '../../record/rival';
import { playAgain } from '../../tables/request';
import { say, sentences } from '../../words/say';
import { friendName, gradeAndParOfGame } from '../../words/table-facts';
import { useEncounters } from '../friends/hooks';
import { besideOwn } from '../friends/results';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { Actions, Send } from '../kit/parts';
import { describeHistory } from './table-history';

/** The book holds no turns, so a game's are fetched when its row is opened. */
export function Detail({ id }: { id: string }) {
  const { gameById } = useClub();
  const [found, setFound] = useState<{ game?: Game }>();
  useEffect(() => void gameById(id).then((game) => setFound({ game })), [gameById, id]);
  return (
    found && (
      <tr>
        <td colSpan={5} class="detail">
          {found.game ? <Moves game={found.game} /> : say('log-unloadable')}
        </td>
      </tr>
    )
  );
}

function Moves({ game }: { game: Game }) {
  const { history, rival } = game;
  const matches = useEncounters().filter(({ meeting }) => meeting.game === game.id && game.result);
  const compare = useMemo(() => rival && besideOwn(game, { name: rival.name, game: winOf(rival) }), [game]);
  const attempts = historyAt(useResults(), game.table);
  return (
    <>
      {attempts.length > 0 && <p>{sentences(describeHistory(attempts), gradeAndParOfGame(game))}</p>}
      <p class="moves">
        {makeMoves(
          history.start,
          history.turns.flatMap(({ moves }) => moves),
        ).join(' ')}
      </p>
      <Actions>
        {!isDecided(positionAt(history)) && (
          <Send class="action" command={{ type: 'resume', game }}>
            {say(game.result ? 'log-resume-practice' : 'log-resume')}
          </Send>
        )}
        {!isOnLadder(game) && (
          <Send class="action" command={{ type: 'review', game }}>
            {say('review')}
          </Send>
        )}
        {matches.map(({ rivalry, meeting }) => (
          <Send
            key={meeting.match.id}
            class="action"
            command={openScreen({ name: 'match', id: meeting.match.id })}
          >
            {say('match-against', { name: friendName(rivalry) })}
          </Send>
        ))}
        {compare && (
          <Send class="action" command={compare}>
            {say('compare')}
          </Send>
        )}
        {game.result?.outcome === 'won' && (
          <Send class="action" command={openScreen({ name: 'challenge', game })}>
            {say('challenge')}
          </Send>
        )}
        <Send class="action" command={askFor(playAgain(game))}>
          {say('log-retry')}
        </Send>
      </Actions>
    </>
  );
}
