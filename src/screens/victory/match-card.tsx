import { openScreen } from '../../activities/activity';
import { judge } from '../../book/judging';
import type { Encounter } from '../../book/rivalries';
import type { Result, Rival } from '../../record/attempt';
import type { Game } from '../../record/game';
import { winOf } from '../../record/rival';
import { sharedResultOf } from '../../record/shared-game';
import { say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { isCarried, useFellows } from '../circles/hooks';
import {
  besideOwn,
  describeMargin,
  describeWinner,
  type ShownSide,
  sideName,
  timeOrGaveUp,
} from '../friends/results';
import { useClub } from '../kit/context';
import { Button, Send } from '../kit/parts';

function Judged({ sides, score, way }: { sides: readonly ShownSide[]; score: string; way: string }) {
  const judgement = judge(sides[0].game, sides[1].game);
  return (
    <>
      <span>
        <span class="eyebrow">{score}</span>
        <b>{describeWinner(judgement, sides)}</b> {describeMargin(judgement)} <small>{way}</small>
      </span>
      <span>
        {sides.map((side, place) => (
          <span key={place} class="score-line">
            <bdi>{sideName(side)}</bdi> <span>{timeOrGaveUp(side.game)}</span>{' '}
            <span>{say(`help-${side.game.help}`)}</span>
          </span>
        ))}
      </span>
    </>
  );
}

/** What this game has done to a rivalry. */
export function MatchCard({ encounter: { rivalry, meeting } }: { encounter: Encounter }) {
  const { wins, losses } = rivalry;
  const name = friendName(rivalry);
  const isSent = isCarried(useFellows(), meeting.match);
  const score = say('match-score', { wins, losses, name });
  const command = openScreen({ name: 'match', id: meeting.match.id });
  if (meeting.turn !== 'nobody')
    return (
      <Send class="keepsake rival" command={command}>
        <span>
          <span class="eyebrow">{score}</span>
          <b>{say(isSent ? 'rival-waiting' : 'challenge-named', { name })}</b>
          {say(isSent ? 'match-by-circle' : 'match-needs-link')}
        </span>
      </Send>
    );
  const sides = [{ game: meeting.own }, { name: rivalry.name, game: meeting.theirs.game }];
  return (
    <Send class="keepsake rival" data-score={`${wins}-${losses}`} command={command}>
      <Judged sides={sides} score={score} way={say('match-result')} />
    </Send>
  );
}

/** A race that is no match, as after Play again. */
export function RaceCard({ game, rival, win }: { game: Game; rival: Rival; win: Result }) {
  const { dispatch } = useClub();
  const other = { name: rival.name, game: winOf(rival) };
  const compare = () => dispatch(besideOwn(game, other) ?? { type: 'report', report: { kind: 'no-game' } });
  return (
    <Button class="keepsake rival" onClick={compare}>
      <Judged
        sides={[{ game: sharedResultOf(win) }, other]}
        score={say('match-no-score')}
        way={say('compare')}
      />
    </Button>
  );
}
