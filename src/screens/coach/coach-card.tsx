import { useMemo } from 'preact/hooks';
import { planLines, planTitle } from '../../activities/coaching/hint';
import { tableOf } from '../../app/on-table';
import type { Plan } from '../../coach/plan';
import type { IconName } from '../../contract/icon';
import { perform } from '../../contract/input';
import type { Advice, AdviceCard, CoachCard } from '../../contract/table-view';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Rect } from '../../layout/geometry';
import { numberText } from '../../words/figures';
import { moveValues } from '../../words/names';
import { useClub } from '../kit/context';
import { Glyphed } from '../kit/glyph';
import { MovePicture } from '../kit/move-picture';
import { Icon, placed, Send } from '../kit/parts';
import './coach-card.css';
import { say } from '../../words/say';

/** The coach's words, on a card of the club's paper. */
export function AdviceSlip({
  headline,
  detail,
  isLoss,
  icon = isLoss ? 'lock' : 'lightbulb',
}: Advice & { isLoss: boolean; icon?: IconName }) {
  return (
    <div class="advice slip" data-loss={isLoss || undefined}>
      <span class="coin">
        <Icon name={icon} />
      </span>
      <p>
        <b>
          <Glyphed text={headline} />
        </b>{' '}
        <Glyphed text={detail} />
      </p>
    </div>
  );
}

export function FrozenLegend() {
  const { loss, losingMove } = tableOf(useClub().state).marks;
  return !losingMove && !!loss?.frozen.length && <p class="legend">{say('loss-frozen')}</p>;
}

function PlanCard({ start, plan }: { start: Position; plan: Plan }) {
  const lines = useMemo(() => planLines(start, plan), [start, plan]);
  return (
    <section key={lines.length} class="plan" aria-label={planTitle(plan)}>
      <h2>
        <Glyphed text={planTitle(plan)} /> <small>{say('plan-length', { moves: lines.length })}</small>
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
            <span class="role">
              <Glyphed text={role} />
            </span>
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
      <span class="brief-reprieve">{say('review-winnable')}</span>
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

function AdviceSection({ card, position }: { card: AdviceCard; position: Position }) {
  const { headline, detail, isLoss, icon, savingMoves } = card;
  return (
    <section aria-label={card.label}>
      <div class="chips">
        {savingMoves && <p class="reprieve">{say('review-winnable')}</p>}
        <FrozenLegend />
        {card.offersLesson && (
          <Send class="to-lesson" command={perform('review')}>
            {say('point')}
          </Send>
        )}
      </div>
      <AdviceSlip headline={headline} detail={detail} isLoss={isLoss} icon={icon} />
      {!!savingMoves?.length && <SavingMoves position={position} moves={savingMoves} />}
    </section>
  );
}

/** The coach's card, at the foot of the table. */
export function Coach({ card, box }: { card: CoachCard; box: Rect }) {
  const { position } = tableOf(useClub().state);
  return (
    <div class="coach" style={{ ...placed(box), '--space': `${box.height}px` }}>
      {card.kind === 'plan' ? (
        <PlanCard start={position} plan={card.plan} />
      ) : (
        <AdviceSection card={card} position={position} />
      )}
    </div>
  );
}
