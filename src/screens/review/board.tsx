import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { spoken } from '../../activities/coaching/loss';
import type { Review } from '../../activities/review/review';
import { adviceInReview, remarkInReview } from '../../activities/review/status';
import { describeGame } from '../../activities/review/summary';
import { lostCaseInReview } from '../../activities/review/verdicts';
import { describeReport } from '../../app/report';
import type { Panel } from '../../layout/frame';
import type { Rect } from '../../layout/geometry';
import { AdviceSlip, FrozenLegend } from '../coach/coach-card';
import { useClub } from '../kit/context';
import { Button, Icon } from '../kit/parts';
import { Graph } from './graph';
import { MoveList, MoveStrip } from './move-list';
import { Options } from './options';
import { CloseButton, GameTools, PlayOn, Transport } from './tools';
import './board.css';
import './forms.css';
import { say } from '../../words/say';

function StepAdvice({ review }: { review: Review }) {
  const { report } = useClub().state;
  const advice = adviceInReview(review);
  const remark = report ? describeReport(report) : remarkInReview(review);
  const isLoss = lostCaseInReview(review) !== undefined;
  if (review.solverFailure === 'error')
    return <AdviceSlip headline={say('hint-unsure')} detail={say('solver-error')} isLoss={false} />;
  return remark ? (
    <AdviceSlip headline={remark} detail={spoken(advice)} isLoss={false} />
  ) : (
    <AdviceSlip {...advice} isLoss={isLoss} />
  );
}

/**
 * The advice is always shown whole. Within one step its room only grows, and the panel scrolls by as much, so the
 * moves beneath it hold still between two taps.
 */
function AdviceRoom({ review }: { review: Review }) {
  const room = useRef<HTMLDivElement>(null);
  const last = useRef({ steps: review.steps, height: 0 });
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const before = last.current.steps === review.steps ? last.current.height : 0;
    element.style.minHeight = `${before}px`;
    const height = element.offsetHeight;
    if (review.preview && before > 0) element.parentElement?.scrollBy(0, height - before);
    last.current = { steps: review.steps, height };
  });
  return (
    <div ref={room} class="advice-room">
      <StepAdvice review={review} />
    </div>
  );
}

function GameSummary({ review: { analysis, mainLine, solverFailure } }: { review: Review }) {
  const hasSolver = !solverFailure;
  const text = useMemo(() => describeGame(analysis, mainLine, hasSolver), [analysis, mainLine, hasSolver]);
  return (
    <section class="summary" aria-label={say('summary')} aria-busy={!!analysis.question}>
      <h2>{say('summary')}</h2>
      <p>{text}</p>
    </section>
  );
}

/** A pull on the sheet's grip raises or lowers it. The button in the strip of moves does the same. */
function Grip({ onPull }: { onPull: (isUp: boolean) => void }) {
  const from = useRef(0);
  return (
    <div
      class="grip"
      onPointerDown={({ currentTarget, pointerId, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        from.current = clientY;
      }}
      onPointerUp={({ clientY }) => onPull(clientY <= from.current)}
    />
  );
}

/** Everything around the table in a review. */
export function AnalysisBoard({ review, panel, field }: { review: Review; panel: Panel; field: Rect }) {
  const { form } = panel;
  const [isRaised, setRaised] = useState(false);
  const isWhole = form === 'desk' || isRaised;
  const expand = (
    <Button
      class="tool expand"
      aria-label={say('review-expand')}
      aria-expanded={isRaised}
      onClick={() => setRaised(!isRaised)}
    >
      <Icon name="chevron-up" />
    </Button>
  );
  const box = {
    '--x': `${panel.x}px`,
    '--y': `${panel.y}px`,
    '--table-x': `${field.x}px`,
    '--table-width': `${field.width}px`,
  };
  return (
    <section
      class="analysis"
      aria-label={say('review')}
      data-form={form}
      data-whole={isWhole || undefined}
      style={box}
    >
      {form !== 'tiny' && <CloseButton />}
      <div class="panel">
        {form === 'sheet' && <Grip onPull={setRaised} />}
        <div class="parts">
          <Graph review={review} />
          {isWhole ? (
            <MoveList review={review}>{form !== 'desk' && form !== 'tiny' && expand}</MoveList>
          ) : (
            <MoveStrip review={review}>{form !== 'tiny' && expand}</MoveStrip>
          )}
          {form !== 'desk' && <AdviceRoom review={review} />}
          <Options review={review} />
          <div class="beneath-moves">
            {form === 'desk' && <StepAdvice review={review} />}
            <GameSummary review={review} />
          </div>
          <GameTools review={review} hasPlayOn={form !== 'sheet'} />
        </div>
        <Transport form={form}>
          {form === 'desk' && <FrozenLegend />}
          {form === 'sheet' && <PlayOn review={review} />}
          {form === 'tiny' && (
            <>
              {expand}
              <CloseButton />
            </>
          )}
        </Transport>
      </div>
    </section>
  );
}
