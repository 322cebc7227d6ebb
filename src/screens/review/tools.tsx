import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playOnFrom } from '../../activities/review/actions';
import { lessonIn, type Review } from '../../activities/review/review';
import type { IconName } from '../../contract/icon';
import { positionAt } from '../../engine/history';
import { isWon } from '../../engine/position';
import { say } from '../../words/say';
import { ActionButton, useAction } from '../kit/actions';
import { useClub } from '../kit/context';
import { Button, Icon } from '../kit/parts';
import './tools.css';

/** The sheet that is raised over a small panel. */
export type Raised = 'summary' | 'moves' | null;

interface RaisingProps {
  raised: Raised;
  onRaise: (raised: Raised) => void;
}

interface ToolProps {
  id: string;
  style?: string;
  /** Stands on the button in place of a long label. */
  brief?: string;
  before?: IconName;
  after?: IconName;
}

/** The button for one of the review's actions, while it has that. Its label shows only where the style sheet finds space. */
export function Tool({ id, style = '', brief, before, after }: ToolProps) {
  const action = useAction(id);
  if (!action) return null;
  return (
    <ActionButton
      action={action}
      class={`tool ${style}`}
      aria-label={brief ?? action.label}
      title={action.label}
    >
      {[before, action.icon, after].map((icon) => icon && <Icon key={icon} name={icon} />)}
      <span>{brief ?? action.label}</span>
    </ActionButton>
  );
}

export const CloseButton = () => <Tool id="close" style="back" />;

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

export function DeskTools({ review }: { review: Review }) {
  return (
    <div class="game-tools">
      <Tool id="bookmarks" />
      <Tool id="share" />
      {!review.teaching && <PlayOn review={review} />}
    </div>
  );
}

const PreviousKeyMove = () => <Tool id="previous-key-move" style="key previous" after="star" />;
const NextKeyMove = () => <Tool id="next-key-move" style="key next" before="star" />;

/** What a small panel's bar has no room for. */
export function MoreTools({ review }: { review: Review }) {
  return (
    <div class="more-tools">
      <PreviousKeyMove />
      <NextKeyMove />
      {lessonIn(review) && <Tool id="turning-point" style="worded" />}
      <PlayOn review={review} />
    </div>
  );
}

/** Try again has these in place of the steps. */
const TrialTools = ({ style }: { style: string }) => (
  <>
    <Tool id="restart" style={style} />
    <Tool id="hint" style={style} />
    <Tool id="undo" style={style} />
  </>
);

/** A review's keys work from its first moment. */
function useFirstFocus(selector: string) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.querySelector<HTMLElement>(selector)?.focus(), [selector]);
  return element;
}

export function Transport({ children }: { children: ComponentChildren }) {
  return (
    <div class="transport" ref={useFirstFocus('.play')}>
      <PreviousKeyMove />
      <NextKeyMove />
      <Tool id="turning-point" />
      <Tool id="first-step" style="first" />
      <Tool id="step-back" />
      <Tool id="play" style="play" />
      <Tool id="step-forward" />
      <Tool id="last-step" style="last" />
      <TrialTools style="worded" />
      {children}
    </div>
  );
}

export function TinyTransport({ raised, onRaise }: RaisingProps) {
  return (
    <div class="transport" ref={useFirstFocus('.play')}>
      <Tool id="step-back" />
      <Tool id="play" style="play" />
      <Tool id="step-forward" />
      <TrialTools style="" />
      <Button
        class="tool expand"
        aria-label={say('review-expand')}
        aria-expanded={!!raised}
        onClick={() => onRaise(raised ? null : 'moves')}
      >
        <Icon name="chevron-up" />
      </Button>
      <CloseButton />
    </div>
  );
}

/** At the foot of a phone's panel. It never scrolls. */
export function Bar({ raised, onRaise }: RaisingProps) {
  const isTrial = !!useAction('restart');
  const raiser = (sheet: 'summary' | 'moves', icon: IconName, label: string) => (
    <Button
      class="tool"
      aria-label={label}
      aria-expanded={raised === sheet}
      onClick={() => onRaise(raised === sheet ? null : sheet)}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </Button>
  );
  return (
    <div class="review-bar" ref={useFirstFocus('.forward')}>
      {raiser('summary', 'scroll-text', say('bar-summary'))}
      <Tool id="bookmarks" brief={say('bar-bookmarks')} />
      <Tool id="share" brief={say('bar-share')} />
      {!isTrial && raiser('moves', 'list', say('bar-moves'))}
      <Tool id="step-back" style="boxed" brief={say('bar-back')} />
      <Tool id="step-forward" style="boxed forward" brief={say('bar-forward')} />
      <TrialTools style="boxed" />
    </div>
  );
}
