import type { Review } from '../../activities/review/review';
import './options.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeOption } from '../../activities/review/status';
import { shownOptions } from '../../activities/review/verdicts';
import { safetyOf } from '../../coach/options';
import { isSameChoice } from '../../engine/choices';
import { positionAt } from '../../engine/history';
import type { Move } from '../../engine/move';
import { isWon, type Position } from '../../engine/position';
import type { Option } from '../../engine/verdict';
import { makeMove } from '../../formats/notation';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { MovePicture } from '../kit/move-picture';
import { Button } from '../kit/parts';
import { Sign } from './marks';

function OptionButton({
  position,
  option,
  isPreviewed,
}: {
  position: Position;
  option: Option;
  isPreviewed: boolean;
}) {
  const { dispatch } = useClub();
  const { move, verdict, length } = option;
  // A finger cannot point without pressing, so its first tap only previews.
  const isLooking = useRef(false);
  const preview = (shown: Move | null) => dispatch({ type: 'preview', move: shown });
  const press = () => {
    dispatch(isLooking.current ? { type: 'preview', move } : { type: 'drop', card: move.card, to: move.to });
    isLooking.current = false;
  };
  return (
    <Button
      data-option={makeMove(position, move)}
      data-verdict={verdict}
      data-previewed={isPreviewed || undefined}
      aria-label={describeOption(position, option)}
      onPointerDown={({ pointerType }) => {
        isLooking.current = pointerType === 'touch' && !isPreviewed;
      }}
      onPointerMove={({ pointerType }) => pointerType !== 'touch' && !isPreviewed && preview(move)}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && isPreviewed && preview(null)}
      onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && preview(move)}
      onClick={press}
    >
      <MovePicture position={position} move={move} />
      <span class="outcome">
        {length ? say('option-wins-in', { moves: length }) : say(`option-${verdict ?? 'thinking'}`)}
        {verdict === 'lost' && <Sign kind="fatal" />}
      </span>
    </Button>
  );
}

function stepThroughList(event: KeyboardEvent & { currentTarget: Element }): void {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + by]?.focus();
}

/** Every move from the position on the table. The winning ones fill the first column. */
export function Options({ review }: { review: Review }) {
  const { steps, preview } = review;
  const position = positionAt(steps);
  const known = shownOptions(review);
  const options = known.map((option) =>
    option.verdict || !review.solverFailure ? option : { ...option, verdict: 'unknown' as const },
  );
  const safety = safetyOf(known);
  const list = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone with its position, and the keyboard should stay in the list.
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !list.current?.contains(document.activeElement))
      list.current?.focus({ preventScroll: true });
  });
  return (
    <section class="options" aria-label={say('options')}>
      <header>
        <h2>{say('options')}</h2>
        <small>{!!safety?.moves && say('options-count', safety)}</small>
      </header>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys belong to the buttons in it. */}
      <div
        ref={list}
        tabIndex={-1}
        onKeyDown={stepThroughList}
        style={{ '--rows': Math.ceil(options.length / 2) }}
      >
        {options.map((option) => (
          <OptionButton
            key={`${steps.cursor} ${option.move.card} ${option.move.to}`}
            position={position}
            option={option}
            isPreviewed={!!preview && isSameChoice(position, preview, option.move)}
          />
        ))}
        {options.length === 0 && <p>{say(isWon(position) ? 'status-all-home' : 'options-none')}</p>}
      </div>
    </section>
  );
}
