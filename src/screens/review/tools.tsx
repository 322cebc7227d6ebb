import type { IconName } from '../../contract/icon';
import './tools.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { playOnFrom } from '../../activities/review/actions';
import type { Review } from '../../activities/review/review';
import { actionsOf } from '../../app/actions';
import { isEnabled } from '../../contract/action';
import { perform } from '../../contract/input';
import { positionAt } from '../../engine/history';
import { isWon } from '../../engine/position';
import type { Panel } from '../../layout/frame';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Button, Icon } from '../kit/parts';

/** Gives the button for one of the review's actions. Its label shows only where the style sheet finds space. */
function useTools() {
  const { state, dispatch } = useClub();
  const actions = useMemo(() => actionsOf(state), [state]);
  return (id: string, style = '', signs: { before?: IconName; after?: IconName } = {}) => {
    const action = actions.find((each) => each.id === id);
    const icons = [signs.before, action?.icon, signs.after].filter((icon) => icon !== undefined);
    return (
      action && (
        <Button
          class={`tool ${style}`}
          aria-label={action.label}
          title={action.label}
          // A `disabled` button would drop the focus.
          aria-disabled={!isEnabled(action)}
          onClick={() => dispatch(perform(id))}
        >
          {icons.map((icon) => (
            <Icon key={icon} name={icon} />
          ))}
          <span>{action.label}</span>
        </Button>
      )
    );
  };
}

export function CloseButton() {
  return useTools()('close', 'back');
}

/** A won position has nothing left to play. */
export function PlayOn({ review }: { review: Review }) {
  const { dispatch } = useClub();
  return (
    <Button
      class="tool brass"
      disabled={isWon(positionAt(review.steps))}
      onClick={() => dispatch(playOnFrom(review))}
    >
      {say('review-play-on')}
    </Button>
  );
}

export function GameTools({ review, hasPlayOn }: { review: Review; hasPlayOn: boolean }) {
  const tool = useTools();
  return (
    <div class="game-tools">
      {tool('bookmarks')}
      {tool('share')}
      {hasPlayOn && <PlayOn review={review} />}
    </div>
  );
}

export function Transport({ form, children }: { form: Panel['form']; children: ComponentChildren }) {
  const tool = useTools();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.querySelector<HTMLElement>('.play')?.focus(), []);
  const nextKeyMove = tool('next-key-move', 'key next', { before: 'star' });
  const isDesk = form === 'desk';
  return (
    <div class="transport" ref={element}>
      {tool('previous-key-move', 'key previous', { after: 'star' })}
      {isDesk && nextKeyMove}
      {isDesk && tool('first-step', 'first')}
      {tool('step-back')}
      {tool('play', 'play')}
      {tool('step-forward')}
      {isDesk ? tool('last-step', 'last') : nextKeyMove}
      {children}
    </div>
  );
}
