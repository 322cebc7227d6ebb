import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Analysis, analyse } from '../coach/analysis';
import type { Command } from '../play/command';
import type { Review } from '../play/mode';
import { playOnFrom } from '../play/review';
import { costValues } from '../words/review';
import { say } from '../words/say';
import { useClub } from './context';
import { Button, Icon, Send } from './parts';

function Tool({ label, icon, command }: { label: string; icon: string; command: Command }) {
  return (
    <Send aria-label={label} title={label} command={command}>
      <Icon name={icon} />
    </Send>
  );
}

/** The moves to win at each step, with a dot on the costliest moves, and shade from where the game was lost. */
function Plot({ toWin, costly, isComplete }: Analysis) {
  const highest = Math.max(...toWin.filter((moves): moves is number => Number.isFinite(moves)), 1);
  const xOf = (step: number) => (100 * step) / Math.max(toWin.length - 1, 1);
  const yOf = (moves = 0) => 92 - (84 * moves) / highest;
  const points = toWin.map((moves, step) =>
    Number.isFinite(moves) ? `${Number.isFinite(toWin[step - 1]) ? 'L' : 'M'}${xOf(step)} ${yOf(moves)}` : '',
  );
  const firstLost = toWin.indexOf(Number.POSITIVE_INFINITY);
  const lostFrom = firstLost < 0 ? 100 : Math.max(xOf(firstLost - 1), 0);
  return (
    <>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="lost" x={lostFrom} y={0} width={100 - lostFrom} height={100} />
        <path class="line" d={points.join('')} />
      </svg>
      <small>
        {say(
          !isComplete ? 'review-chart-working' : costly.length > 0 ? 'review-chart' : 'review-chart-flawless',
        )}
      </small>
      <div class="dots" aria-hidden="true">
        {costly.map(({ step }) => (
          <i key={step} style={{ left: `${xOf(step)}%`, top: `${yOf(toWin[step])}%` }} />
        ))}
      </div>
    </>
  );
}

/** The review's chart and controls, from `top` to the foot of the window. */
export function ReviewPanel({ review, top }: { review: Review; top: number }) {
  const { state, dispatch } = useClub();
  const { steps, isPlaying, showsBetter } = review;
  const analysis = analyse(state.knowledge, steps);
  const transport = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => transport.current?.querySelectorAll('button')[1].focus(), []);
  return (
    <section class="review" aria-label={say('review')} style={{ top: `${top}px` }}>
      <div class="plot">
        <Plot {...analysis} />
        <input
          type="range"
          aria-label={say('review-slider')}
          min={0}
          max={steps.turns.length}
          value={steps.cursor}
          onInput={({ currentTarget }) => dispatch({ type: 'scrub', to: currentTarget.valueAsNumber })}
        />
      </div>
      <div class="slips">
        {analysis.costly.map(({ step, cost }) => (
          <Send
            key={step}
            aria-pressed={showsBetter && step === steps.cursor}
            command={{ type: 'scrub', to: step, showsBetter: true }}
          >
            {`${say('review-move', { step: step + 1 })} `}
            <small>{say('review-cost', costValues(cost))}</small>
          </Send>
        ))}
      </div>
      <div class="transport" ref={transport}>
        <Tool label={say('review-back')} icon="step-back" command={{ type: 'undo' }} />
        <Tool
          label={say(isPlaying ? 'review-pause' : 'review-play')}
          icon={isPlaying ? 'pause' : 'play'}
          command={{ type: 'pause' }}
        />
        <Tool label={say('review-forward')} icon="step-forward" command={{ type: 'redo' }} />
        <Button onClick={() => dispatch(playOnFrom(review))}>{say('review-play-on')}</Button>
        <Tool label={say('review-close')} icon="x" command={{ type: 'close-review' }} />
      </div>
    </section>
  );
}
