import { useMemo, useState } from 'preact/hooks';
import { lessonIn, type Review } from '../../activities/review/review';
import { shownChance } from '../../activities/review/verdicts';
import type { Step } from '../../record/move-tree';
import { numberText, percentText } from '../../words/figures';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Icon, Tabs } from '../kit/parts';
import {
  type Curve,
  curveOf,
  GRAPH_VIEWS,
  type GraphView,
  plotsSideLine,
  stepOnCurve,
  stretchesOf,
} from './curve';
import { Sign, useBookmarks } from './marks';
import './graph.css';

/** More would only cover each other. */
const MOST_SIGNS = 40;
/** In hundredths of the width: the turning point's label hides one at an end that is nearer than this. */
const LABEL_ROOM = 27;

function StepLabels({ curve: { moves, turningPoint } }: { curve: Curve }) {
  const middle = turningPoint && (50 * (turningPoint.from + turningPoint.to)) / Math.max(moves, 1);
  const isClear = (end: number) => middle === undefined || Math.abs(middle - end) > LABEL_ROOM;
  return (
    <div class="steps" aria-hidden="true">
      <span>{isClear(0) && say('graph-deal')}</span>
      {turningPoint && (
        <b style={{ left: `${middle}%`, translate: `${-(middle ?? 0)}%` }}>
          {say('graph-stretch', {
            first: turningPoint.from + 1,
            last: turningPoint.to,
            isOne: turningPoint.to === turningPoint.from + 1,
          })}
        </b>
      )}
      <span>{isClear(100) && numberText(moves)}</span>
    </div>
  );
}

function plotOf(curve: Curve, marked: readonly number[]) {
  const { heights, scale, lost, keyMoves, turningPoint } = curve;
  const last = Math.max(curve.moves, 1);
  const xOf = (step: number) => (100 * step) / last;
  const stretches = stretchesOf(heights, xOf);
  const lines = stretches.map(
    (points) => `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(1)}`).join('L')}`,
  );
  const at = (step: number, height: number) => ({ left: `${xOf(step)}%`, bottom: `${100 * height}%` });
  const lostFrom = lost === undefined ? undefined : xOf(Math.min(lost, last - 0.5));
  return (
    <>
      <div class="axis" aria-hidden="true">
        {[1, 0.5, 0].map((share) => (
          <span key={share}>{scale(share)}</span>
        ))}
      </div>
      <div class="curve" aria-hidden="true">
        {turningPoint && (
          <div
            class="slide"
            style={{ left: `${xOf(turningPoint.from)}%`, right: `${100 - xOf(turningPoint.to)}%` }}
          />
        )}
        {lostFrom !== undefined && (
          <div class="lost" style={{ left: `${lostFrom}%` }}>
            {lostFrom < 72 && say('graph-proved-lost')}
          </div>
        )}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path
            class="area"
            d={lines.map((line, index) => `${line}V100H${stretches[index][0].x}Z`).join('')}
          />
          <path class="line" d={lines.join('')} />
        </svg>
        {keyMoves.slice(-MOST_SIGNS).map(({ kind, step }) => (
          <i key={step} style={kind === 'fatal' ? at(step + 1, 0) : at(step, heights[step] ?? 0)}>
            <Sign kind={kind} />
          </i>
        ))}
        {marked.map((step) => (
          <i key={`marked ${step}`} style={at(step, 0.92)}>
            <Sign kind="bookmark" />
          </i>
        ))}
      </div>
      <StepLabels curve={curve} />
    </>
  );
}

/** The chances on the table, or at the turning point how they fell. */
function ChanceFigure({ review }: { review: Review }) {
  const lesson = lessonIn(review);
  const chance = shownChance(review);
  if (lesson && review.teaching?.stage === 'point' && lesson.to > lesson.from)
    return (
      <p class="chance">
        {percentText(lesson.chances[lesson.from] ?? 0)} <Icon name="arrow-right" />{' '}
        <em>{percentText(lesson.chances[lesson.to] ?? 0)}</em>
      </p>
    );
  return <p class="chance">{chance !== undefined && percentText(chance)}</p>;
}

const markedSteps = (main: readonly Step[], marked: ReadonlyMap<Step | null, string>): number[] =>
  [null, ...main].flatMap((step, index) => (marked.has(step) ? [index] : [])).slice(-MOST_SIGNS);

/** The game as a curve. The slider lies over it, and its thumb is the cursor. Without `hasViews`, it shows the chances. */
export function Graph({ review, hasViews }: { review: Review; hasViews: boolean }) {
  const { dispatch } = useClub();
  const { analysis, tree, lesson } = review;
  const [chosen, setView] = useState<GraphView>('chances');
  const view = hasViews ? chosen : 'chances';
  const marked = useBookmarks(review);
  const isSideLine = plotsSideLine(review);
  // A step changes nothing that is plotted, and must cost no more in a long game.
  const curve = useMemo(() => curveOf(review, view), [analysis, tree, lesson, isSideLine, view]);
  const plot = useMemo(
    () => plotOf(curve, curve.branch ? [] : markedSteps(tree.main, marked)),
    [curve, tree, marked],
  );
  const step = stepOnCurve(review);
  return (
    <section class="graph" aria-label={say('graph')}>
      {hasViews && (
        <Tabs
          class="views"
          names={GRAPH_VIEWS}
          chosen={view}
          labelOf={(name) => say(`graph-${name}`)}
          onChoose={setView}
        />
      )}
      <header>
        {!hasViews && <h2>{say('graph-chances')}</h2>}
        <small>{say(`graph-${view}-note`)}</small>
        {view === 'chances' && <ChanceFigure review={review} />}
      </header>
      <div class="plot">
        {plot}
        <input
          type="range"
          aria-label={say('review-slider')}
          aria-valuetext={say('review-place', { step, steps: curve.moves })}
          min={0}
          max={curve.moves}
          value={step}
          onInput={({ currentTarget }) =>
            dispatch({ type: 'scrub', to: currentTarget.valueAsNumber, branch: curve.branch })
          }
        />
      </div>
    </section>
  );
}
