import { openScreen } from '../../activities/activity';
import { eveningStandings } from '../../book/standings';
import { say } from '../../words/say';
import { circleName, useCircles } from '../circles/hooks';
import { Send } from '../kit/parts';

/** Where the player's first attempt at an evening stands, in each circle that has it. */
export function CircleCards({ date }: { date: string }) {
  return useCircles()?.map((circle) => {
    const rows = eveningStandings(circle.members, date).filter(({ result }) => result);
    const rank = rows.find(({ member }) => member.isYou)?.rank;
    return (
      rank && (
        <Send
          key={circle.id}
          class="keepsake rival"
          command={openScreen({ name: 'circle', id: circle.id, date })}
        >
          <span>
            <bdi class="eyebrow">{circleName(circle)}</bdi>
            <b>{say('circle-place', { rank, played: rows.length })}</b>
            <small>{say('circle-see-standings')}</small>
          </span>
        </Send>
      )
    );
  });
}
