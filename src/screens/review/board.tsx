import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { spoken } from '../../activities/coaching/loss';
import { awaitsLesson, lessonIn, type Review } from '../../activities/review/review';
import { adviceInReview, remarkInReview } from '../../activities/review/status';
import { describeGame, isAnalysed } from '../../activities/review/summary';
import { lostCaseInReview } from '../../activities/review/verdicts';
import { describeReport } from '../../app/report';
import type { Panel } from '../../layout/frame';
import type { Rect } from '../../layout/geometry';
import { say } from '../../words/say';
import { AdviceSlip, FrozenLegend } from '../coach/coach-card';
import { useClub } from '../kit/context';
import { Graph } from './graph';
import { LessonWays, PlanPart, TurningPoint } from './lesson';
import { MoveList, MoveStrip } from './move-list';
import { Options } from './options';
import { Bar, CloseButton, DeskTools, MoreTools, type Raised, TinyTransport, Tool, Transport } from './tools';
import { TrialPart, TrialWays } from './trial';
import './board.css';
import './forms.css';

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

function GameSummary({ review }: { review: Review }) {
  const { analysis, lesson, solverFailure } = review;
  // A step changes nothing that is said here.
  const text = useMemo(() => describeGame(review), [analysis, lesson, solverFailure]);
  return (
    <section class="summary" aria-label={say('summary')} aria-busy={!isAnalysed(review)}>
      <h2>{say('summary')}</h2>
      <p>{text}</p>
    </section>
  );
}

/** A pull on the sheet's grip raises or lowers it. The bar's Moves does the same. */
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

const showsLesson = (review: Review): boolean =>
  awaitsLesson(review) || (!!review.teaching && review.lesson.kind === 'result');

function LessonParts({ review }: { review: Review }) {
  const { teaching } = review;
  const lesson = lessonIn(review);
  if (lesson && teaching?.stage === 'trial') return <TrialPart review={review} lesson={lesson} />;
  if (lesson && teaching?.stage === 'plan')
    return <PlanPart review={review} lesson={lesson} done={teaching.done} />;
  return (
    <>
      <Graph review={review} hasViews={false} />
      <TurningPoint review={review} />
    </>
  );
}

function Ways({ review }: { review: Review }) {
  const lesson = lessonIn(review);
  const isTrial = lesson && review.teaching?.stage === 'trial';
  return isTrial ? <TrialWays review={review} lesson={lesson} /> : <LessonWays review={review} />;
}

function DeskParts({ review }: { review: Review }) {
  if (showsLesson(review))
    return (
      <>
        <LessonParts review={review} />
        <Ways review={review} />
        <MoveList review={review} />
        <GameSummary review={review} />
      </>
    );
  return (
    <>
      <Graph review={review} hasViews />
      <MoveList review={review} />
      <Options review={review} />
      <div class="beneath-moves">
        <StepAdvice review={review} />
        <GameSummary review={review} />
      </div>
    </>
  );
}

/** A small panel shows one thing at a time. */
function SmallParts({ review, raised }: { review: Review; raised: Raised }) {
  if (raised === 'summary')
    return (
      <>
        <GameSummary review={review} />
        <MoreTools review={review} />
      </>
    );
  if (!raised && showsLesson(review)) return <LessonParts review={review} />;
  return (
    <>
      <Graph review={review} hasViews={!!raised} />
      {raised ? (
        <MoveList review={review} />
      ) : (
        <MoveStrip review={review}>
          <Tool id="play" style="play" />
        </MoveStrip>
      )}
      <AdviceRoom review={review} />
      <Options review={review} />
      <MoreTools review={review} />
    </>
  );
}

/** A desktop window at a great zoom has room only for the graph, until the panel is raised over the table. */
function TinyParts({ review }: { review: Review }) {
  const isLesson = showsLesson(review);
  return (
    <>
      {isLesson ? <LessonParts review={review} /> : <SmallParts review={review} raised="moves" />}
      <GameSummary review={review} />
      <DeskTools review={review} />
    </>
  );
}

/** Everything around the table in a review. */
export function AnalysisBoard({ review, panel, field }: { review: Review; panel: Panel; field: Rect }) {
  const { form } = panel;
  const stage = review.teaching?.stage;
  // A part of the lesson that is asked for must not lie under a raised sheet.
  const [lifted, setLifted] = useState<{ raised: Raised; stage: typeof stage }>({
    // The smallest panel shows a lesson only while it is raised.
    raised: form === 'tiny' && stage === 'point' ? 'moves' : null,
    stage,
  });
  const isNewPart = !!stage && stage !== lifted.stage && form !== 'tiny';
  if (isNewPart) setLifted({ raised: null, stage });
  const raised = isNewPart ? null : lifted.raised;
  const raise = (next: Raised) => setLifted({ raised: next, stage });
  const isDesk = form === 'desk';
  const isTiny = form === 'tiny';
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
      data-whole={isDesk || raised === 'moves' || undefined}
      style={box}
    >
      {!isTiny && <CloseButton />}
      <div class="panel">
        {form === 'sheet' && <Grip onPull={(isUp) => raise(isUp ? 'moves' : null)} />}
        {/* A plan has no button, and the keyboard must be able to scroll it. */}
        <div class="parts" tabIndex={stage && !isDesk ? 0 : undefined}>
          {isDesk && <DeskParts review={review} />}
          {isDesk && <DeskTools review={review} />}
          {isTiny && <TinyParts review={review} />}
          {!isDesk && !isTiny && <SmallParts review={review} raised={raised} />}
        </div>
        {!isDesk && (isTiny || !raised) && showsLesson(review) && <Ways review={review} />}
        {isDesk && (
          <Transport>
            <FrozenLegend />
          </Transport>
        )}
        {isTiny && <TinyTransport raised={raised} onRaise={raise} />}
        {!isDesk && !isTiny && <Bar raised={raised} onRaise={raise} />}
      </div>
    </section>
  );
}
