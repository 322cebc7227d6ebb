import { useMemo } from 'preact/hooks';
import type { Plan } from '../../coach/plan';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Rect } from '../../layout/geometry';
import { explanationOf, rewoundMove, savingMoves } from '../../play/explaining';
import { shownPlan } from '../../play/hint';
import { type Sitting, sittingOf } from '../../play/mode';
import { isOwedReason, standingOf } from '../../play/sitting';
import { positionOf } from '../../play/state';
import { planLines, planTitle } from '../../words/advice';
import { numberText } from '../../words/figures';
import { type Advice, explainLoss, spoken } from '../../words/loss';
import { moveValues } from '../../words/names';
import { adviceInPuzzle } from '../../words/puzzle';
import { sentences } from '../../words/say';
import { useClub } from '../kit/context';
import { MovePicture } from '../kit/move-picture';
import { Icon, placed, Send } from '../kit/parts';
import './coach-card.css';
import { say } from '../../words/say';

/** The coach's words, on a card of the club's paper. */
export function AdviceCard({
  headline,
  detail,
  isLoss,
  icon = isLoss ? 'lock' : 'lightbulb',
}: Advice & { isLoss: boolean; icon?: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="advice slip" data-loss={isLoss || undefined} tabIndex={0}>
      <span class="coin">
        <Icon name={icon} />
      </span>
      <p>
        <b>{headline}</b> {detail}
      </p>
    </div>
  );
}

export function FrozenLegend() {
  const explanation = explanationOf(useClub().state);
  return (
    !!explanation?.loss.frozen.length && (
      <p class="legend">{say('loss-frozen', { isAfterMove: !!explanation.move })}</p>
    )
  );
}

function PlanCard({ start, plan }: { start: Position; plan: Plan }) {
  const lines = useMemo(() => planLines(start, plan), [start, plan]);
  return (
    <section key={lines.length} class="plan" aria-label={planTitle(plan)}>
      <h2>
        {planTitle(plan)} <small>{say('plan-length', { moves: lines.length })}</small>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol tabIndex={0}>
        {lines.map(({ position, move, role }, done) => (
          <li key={done}>
            <span class={done > 0 ? 'coin later' : 'coin'} aria-hidden="true">
              {numberText(done + 1)}
            </span>
            <span class="unseen">
              {say('plan-move', { number: done + 1, ...moveValues(position, move) })}
            </span>
            <MovePicture position={position} move={move} />
            <span class="role">{role}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function SavingMoves({ position, moves }: { position: Position; moves: readonly Move[] }) {
  return (
    <div class="saving">
      <span>{say('rewind-saving', { moves: moves.length })}</span>
      <div>
        {moves.map((move) => (
          <Send
            key={`${move.card} ${move.to}`}
            aria-label={say('preview-winnable', moveValues(position, move))}
            command={{ type: 'drop', card: move.card, to: move.to }}
          >
            <MovePicture position={position} move={move} />
          </Send>
        ))}
      </div>
    </div>
  );
}

function LossCard() {
  const { state } = useClub();
  const position = positionOf(state);
  const fatal = rewoundMove(state);
  const explanation = explanationOf(state);
  const why = explanation && explainLoss(position, explanation);
  const saving = fatal ? savingMoves(state) : [];
  return (
    <section aria-label={say('light-lost')}>
      <div class="chips">
        {fatal && <p class="reprieve">{say('review-winnable')}</p>}
        <FrozenLegend />
      </div>
      {fatal ? (
        <AdviceCard
          isLoss
          headline={say('rewind-fatal', moveValues(position, fatal))}
          detail={why ? spoken(why) : ''}
        />
      ) : (
        why && (
          <AdviceCard isLoss headline={sentences(say('review-lost'), why.headline)} detail={why.detail} />
        )
      )}
      {saving.length > 0 && <SavingMoves position={position} moves={saving} />}
    </section>
  );
}

function PuzzleCard({ sitting }: { sitting: Sitting }) {
  const { state } = useClub();
  const advice = adviceInPuzzle(state, sitting);
  const isLoss = isOwedReason(sitting);
  const icon = standingOf(sitting) === 'solved' ? 'check' : isLoss && !explanationOf(state) ? 'x' : undefined;
  return (
    <section aria-label={say('puzzle-advice')}>
      <FrozenLegend />
      {advice && <AdviceCard {...advice} isLoss={isLoss} icon={icon} />}
    </section>
  );
}

/** A hint's plan, a word on a puzzle, or why the game is lost, at the foot of the table. */
export function CoachCard({ box }: { box: Rect }) {
  const { state } = useClub();
  const plan = shownPlan(state);
  const sitting = sittingOf(state);
  return (
    <div class="coach" style={{ ...placed(box), '--space': `${box.height}px` }}>
      {plan ? (
        <PlanCard start={positionOf(state)} plan={plan} />
      ) : sitting ? (
        <PuzzleCard sitting={sitting} />
      ) : (
        <LossCard />
      )}
    </div>
  );
}
