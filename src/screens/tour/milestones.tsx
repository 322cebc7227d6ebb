import { MILESTONES, nextMilestone } from '../../book/milestones';
import { numberText } from '../../words/figures';
import { say } from '../../words/say';
import { Icon } from '../kit/parts';
import { ShareBar } from '../kit/share-bar';
import './milestones.css';

/** Those that have been passed, and the way to the next. */
export function Milestones({ won }: { won: number }) {
  const passed = MILESTONES.filter((each) => each <= won);
  const next = nextMilestone(won);
  const last = passed.at(-1) ?? 0;
  return (
    <section class="milestones" aria-label={say('milestones')}>
      {passed.length > 0 && (
        <ul>
          {passed.map((count) => (
            <li key={count}>
              <Icon name="flag" /> {numberText(count)}
            </li>
          ))}
        </ul>
      )}
      {next && <p class="note small">{say('milestone-next', { next, more: next - won })}</p>}
      {next && <ShareBar count={won - last} of={next - last} />}
    </section>
  );
}
