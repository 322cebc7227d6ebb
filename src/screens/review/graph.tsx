import { useMemo, useState } from 'preact/hooks';
import type { Review } from '../../activities/review/review';
import { mainStepOf } from '../../activities/review/review';
import type { Analysis } from '../../coach/analysis';
import type { Point } from '../../layout/geometry';
import type { Step } from '../../record/move-tree';
import { numberText, percentText } from '../../words/figures';
import { useClub } from '../kit/context';
import { Tabs } from '../kit/parts';
import { Sign, useBookmarks } from './marks';
import './graph.css';
import { say } from '../../words/say';

const VIEWS = ['safety', 'length'] as const;
type GraphView = (typeof VIEWS)[number];
/** More would only cover each other. */
const MOST_SIGNS = 40;

/** Each step's height from 0 to 1, where it is known, and the label of the top. */
function heightsOf(
  { safety, toWin }: Analysis,
  view: GraphView,
): { heights: (number | undefined)[]; scale: (share: number) => string } {
  if (view === 'safety')
    return {
      heights: safety.map((each) => each && (each.moves > 0 ? each.wins / each.moves : 1)),
      scale: percentText,
    };
  const highest = 2 * Math.ceil(toWin.reduce((most: number, moves = 0) => Math.max(most, moves), 1) / 2);
  return {
    heights: toWin.map((moves) => moves && moves / highest),
    scale: (share) => numberText(share * highest),
  };
}

/** The unbroken stretches of what is known, as points on a grid of 100. */
function stretchesOf(heights: readonly (number | undefined)[], xOf: (step: number) => number): Point[][] {
  const stretches: Point[][] = [];
  for (const [step, height] of heights.entries()) {
    if (height === undefined) continue;
    if (heights[step - 1] === undefined) stretches.push([]);
    stretches.at(-1)?.push({ x: xOf(step), y: 100 - 100 * height });
  }
  return stretches;
}

function plotOf(
  { analysis, tree }: Pick<Review, 'analysis' | 'tree'>,
  view: GraphView,
  marked: ReadonlyMap<Step | null, string>,
) {
  const last = Math.max(tree.main.length, 1);
  const xOf = (step: number) => (100 * step) / last;
  const { lost, keyMoves } = analysis;
  const { heights, scale } = heightsOf(analysis, view);
  const isLost = lost <= tree.main.length;
  const stretches = stretchesOf(isLost && view === 'safety' ? [...heights, 0] : heights, xOf);
  const lines = stretches.map(
    (points) => `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(1)}`).join('L')}`,
  );
  const at = (step: number, height: number) => ({ left: `${xOf(step)}%`, bottom: `${100 * height}%` });
  const lostFrom = xOf(Math.min(lost, last - 0.5));
  return (
    <>
      <div class="axis" aria-hidden="true">
        {[1, 0.5, 0].map((share) => (
          <span key={share}>{scale(share)}</span>
        ))}
      </div>
      <div class="curve" aria-hidden="true">
        {isLost && (
          <div class="lost" style={{ left: `${lostFrom}%` }}>
            {lostFrom < 85 && say('graph-lost')}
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
        {[null, ...tree.main].map(
          (step, index) =>
            marked.has(step) && (
              <i key={`marked ${index}`} style={at(index, 0.92)}>
                <Sign kind="bookmark" />
              </i>
            ),
        )}
      </div>
      <div class="steps" aria-hidden="true">
        <span>{say('graph-deal')}</span>
        <span>{numberText(tree.main.length)}</span>
      </div>
    </>
  );
}

/** The game as a curve. The slider lies over it, and its thumb is the cursor. */
export function Graph({ review }: { review: Review }) {
  const { dispatch } = useClub();
  const { analysis, tree } = review;
  const [view, setView] = useState<GraphView>('safety');
  const marked = useBookmarks(review);
  const plot = useMemo(() => plotOf({ analysis, tree }, view, marked), [analysis, tree, view, marked]);
  const step = mainStepOf(review);
  const steps = tree.main.length;
  return (
    <section class="graph" aria-label={say('graph')}>
      <header>
        <Tabs
          class="views"
          names={VIEWS}
          chosen={view}
          labelOf={(name) => say(`graph-${name}`)}
          onChoose={setView}
        />
        <small>{say(`graph-${view}-note`)}</small>
      </header>
      <div class="plot">
        {plot}
        <input
          type="range"
          aria-label={say('review-slider')}
          aria-valuetext={say('review-place', { step, steps })}
          min={0}
          max={steps}
          value={step}
          onInput={({ currentTarget }) => dispatch({ type: 'scrub', to: currentTarget.valueAsNumber })}
        />
      </div>
    </section>
  );
}
