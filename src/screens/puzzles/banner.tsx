import { useMemo } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import { describeTask, puzzleName } from '../../activities/puzzle/advice';
import { standingOf } from '../../activities/puzzle/standing';
import type { PuzzleVisit } from '../../activities/puzzle/visit';
import { movesLeft } from '../../activities/puzzle/visit';
import { perform } from '../../contract/input';
import type { Rect } from '../../layout/geometry';
import { breadthOf } from '../../layout/text';
import { POSITIONS_IN_LESSON } from '../../puzzles/puzzle';
import { ratedTries, ratingAfter } from '../../puzzles/rating';
import { changeText } from '../../words/figures';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Glyphed } from '../kit/glyph';
import { Icon, placed, Send } from '../kit/parts';
import './banner.css';

/** The goal, with a pip for each move. */
export function GoalCard({ visit, box }: { visit: PuzzleVisit; box: Rect }) {
  const standing = standingOf(visit);
  const left = movesLeft(visit);
  const { puzzle, history } = visit;
  return (
    <section
      class="goal slip"
      aria-label={puzzleName(puzzle)}
      data-standing={standing}
      data-low={box.height < 60 || undefined}
      style={{ ...placed(box), '--letters': breadthOf(describeTask(puzzle)) }}
    >
      <div>
        <h2>
          <Glyphed text={describeTask(puzzle)} />
        </h2>
        <p>
          <span class="pips">
            {Array.from({ length: puzzle.limit }, (_, index) => (
              <i key={index} data-spent={index < history.cursor || undefined} />
            ))}
          </span>
          {standing === 'open' ? say('puzzle-left', { left }) : say(`puzzle-is-${standing}`)}
        </p>
      </div>
      <Send
        class="close"
        aria-label={say('puzzle-leave')}
        title={say('puzzle-leave')}
        command={perform('close')}
      >
        <Icon name="x" />
      </Send>
    </section>
  );
}

/** Stands where the lamp would: the player's rating, or the place in a lesson. */
export function PuzzleScore({ visit, box }: { visit: PuzzleVisit; box: Rect }) {
  const { otherItems, hasReadOtherItems } = useClub().state;
  const rated = useMemo(() => ratedTries(otherItems), [otherItems]);
  const { source } = visit.puzzle;
  const change = rated.find(({ attempt }) => attempt.id === visit.id)?.change;
  // Clear selection has this place meanwhile.
  if (visit.hand.held && visit.hand.held.by !== 'drag') return null;
  if (source.kind === 'lesson')
    return (
      <Send class="score" style={placed(box)} command={openScreen({ name: 'learn' })}>
        <b>{say('puzzle-step', { step: source.step, steps: POSITIONS_IN_LESSON })}</b>{' '}
        <small>{say('learn-all')}</small>
      </Send>
    );
  if (visit.isWarmUp)
    return (
      <Send class="score" style={placed(box)} command={openScreen({ name: 'puzzles' })}>
        <small>{say('puzzle-warm-up')}</small>
      </Send>
    );
  return (
    hasReadOtherItems && (
      <Send class="score" style={placed(box)} command={openScreen({ name: 'puzzles' })}>
        <b>
          {ratingAfter(rated)} {!!change && <span data-gain={change > 0}>{changeText(change)}</span>}
        </b>{' '}
        <small>{say('puzzle-your-rating')}</small>
      </Send>
    )
  );
}
