import type { Review } from '../../play/mode';
import './tools.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { positionAt } from '../../engine/history';
import { isWon } from '../../engine/position';
import type { Panel } from '../../layout/frame';
import { type Command, openSheet } from '../../play/command';
import { playOnFrom } from '../../play/review';
import { keyMoveFrom } from '../../play/review-steps';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../kit/context';
import { Button, Icon } from '../kit/parts';

interface ToolProps {
  label: PlainMessage;
  icons: readonly string[];
  command: Command;
  class?: string;
  /** It keeps its place and the focus, and does nothing. */
  isIdle?: boolean;
}

/** A button whose label shows only where the style sheet finds room. */
function Tool({ label, icons, command, isIdle, class: name = '' }: ToolProps) {
  const { dispatch } = useClub();
  return (
    <Button
      class={`tool ${name}`}
      aria-label={say(label)}
      title={say(label)}
      aria-disabled={isIdle}
      onClick={() => isIdle || dispatch(command)}
    >
      {icons.map((icon) => (
        <Icon key={icon} name={icon} />
      ))}
      <span>{say(label)}</span>
    </Button>
  );
}

export function CloseButton() {
  return <Tool class="back" label="review-close" icons={['arrow-left']} command={{ type: 'close-review' }} />;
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
  return (
    <div class="game-tools">
      <Tool label="bookmarks" icons={['bookmark']} command={openSheet({ name: 'bookmarks' })} />
      <Tool label="share" icons={['share-2']} command={openSheet({ name: 'share' })} />
      {hasPlayOn && <PlayOn review={review} />}
    </div>
  );
}

export function Transport({
  review,
  form,
  children,
}: {
  review: Review;
  form: Panel['form'];
  children: ComponentChildren;
}) {
  const { steps, isPlaying } = review;
  const isFirst = steps.cursor === 0;
  const isLast = steps.cursor === steps.turns.length;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.querySelector<HTMLElement>('.play')?.focus(), []);
  const key = (way: 'next' | 'previous', icons: string[]) => (
    <Tool
      class={`key ${way}`}
      label={`review-${way}-key`}
      icons={icons}
      command={{ type: 'key-move', way }}
      isIdle={!keyMoveFrom(review, way)}
    />
  );
  const previous = key('previous', ['chevron-left', 'star']);
  const next = key('next', ['star', 'chevron-right']);
  const isDesk = form === 'desk';
  return (
    <div class="transport" ref={element}>
      {previous}
      {isDesk && next}
      {isDesk && (
        <Tool
          class="first"
          label="review-first"
          icons={['chevron-first']}
          command={{ type: 'scrub', to: 0 }}
          isIdle={isFirst}
        />
      )}
      <Tool label="review-back" icons={['chevron-left']} command={{ type: 'undo' }} isIdle={isFirst} />
      <Tool
        class="play"
        label={isPlaying ? 'review-pause' : 'review-play'}
        icons={[isPlaying ? 'pause' : 'play']}
        command={{ type: 'pause' }}
      />
      <Tool label="review-forward" icons={['chevron-right']} command={{ type: 'redo' }} isIdle={isLast} />
      {isDesk ? (
        <Tool
          class="last"
          label="review-last"
          icons={['chevron-last']}
          command={{ type: 'scrub', to: review.tree.main.length }}
          isIdle={isLast}
        />
      ) : (
        next
      )}
      {children}
    </div>
  );
}
