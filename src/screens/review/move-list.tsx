import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Review } from '../../activities/review/review';
import { mainStepOf } from '../../activities/review/review';
import { keyMoveAt } from '../../activities/review/steps';
import { isAnalysed } from '../../activities/review/summary';
import { branchVerdict } from '../../activities/review/verdicts';
import type { Dispatch } from '../../app/command';
import type { KeyMove } from '../../coach/analysis';
import { perform } from '../../contract/input';
import { positionAt } from '../../engine/history';
import type { Position } from '../../engine/position';
import { clamp } from '../../layout/geometry';
import type { Branch, Step } from '../../record/move-tree';
import { clockText, listText, numberText } from '../../words/figures';
import { moveValues } from '../../words/names';
import { sayCase, sentences } from '../../words/say';
import { useClub } from '../kit/context';
import { MovePicture } from '../kit/move-picture';
import { Button, Icon, Send } from '../kit/parts';
import { Sign, useBookmarks } from './marks';
import './move-list.css';
import { say } from '../../words/say';

/** Only a window of a long game is drawn, and it shifts by whole blocks, so a step costs the same anywhere. */
const BLOCK = 40;
const WINDOW = 120;
const MOST_OF_BRANCH = 18;
/** How far from the step on the table a side line's own detours are listed. */
const NEAR = 3;

interface MoveProps {
  dispatch: Dispatch;
  /** The position before it, and its number from 1. */
  before: Position;
  number: number;
  step: Step;
  branch?: Branch;
  isCurrent: boolean;
  isTabStop: boolean;
  keyMove?: KeyMove;
  bookmark?: string;
}

function MoveButton({
  dispatch,
  before,
  number,
  step,
  branch,
  isCurrent,
  isTabStop,
  keyMove,
  bookmark,
}: MoveProps) {
  const mark = keyMove && sayCase('mark', keyMove);
  const kind = keyMove?.kind;
  return useMemo(() => {
    const [move] = step.moves;
    const seconds = step.seconds && Math.round(step.seconds);
    const label = sentences(
      say('moves-row', { step: number, ...moveValues(before, move) }),
      !!seconds && say('moves-took', { seconds }),
      listText(
        [mark, bookmark].filter((words) => words !== undefined),
        'plain',
      ),
    );
    return (
      <Button
        class="step"
        data-kind={kind}
        aria-label={label}
        aria-current={isCurrent && 'step'}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => dispatch({ type: 'scrub', to: number, branch })}
      >
        <span class="number">{numberText(number)}</span>
        <MovePicture position={before} move={move} />
        <span class="words marked">{bookmark}</span>
        {bookmark && <Sign kind="bookmark" />}
        {mark && <span class="words">{mark}</span>}
        {kind && <Sign kind={kind} />}
        <small>
          {seconds !== undefined &&
            (seconds < 60 ? say('moves-seconds', { seconds }) : clockText(seconds * 1000))}
        </small>
      </Button>
    );
  }, [dispatch, before, number, step, branch, isCurrent, isTabStop, mark, kind, bookmark]);
}

/** The branches that the one on the table leaves, and itself. */
function ancestryOf({ branch }: Review): Branch[] {
  const ancestry: Branch[] = [];
  for (let each = branch; each; each = each.parent) ancestry.push(each);
  return ancestry;
}

/** A side line. Its own detours are listed only while the table is on it. */
function BranchRow({
  review,
  branch,
  marked,
}: {
  review: Review;
  branch: Branch;
  marked: ReturnType<typeof useBookmarks>;
}) {
  const { dispatch } = useClub();
  const { from, steps } = branch;
  const ancestry = ancestryOf(review);
  const depth = ancestry.indexOf(branch);
  const reached = depth < 0 ? from : (ancestry[depth - 1]?.from ?? review.steps.cursor);
  const current = depth === 0 ? reached - from - 1 : -1;
  const first = clamp(reached - from - 1 - MOST_OF_BRANCH / 2, 0, Math.max(steps.length - MOST_OF_BRANCH, 0));
  const others = steps.length - first - MOST_OF_BRANCH;
  const verdict = branchVerdict(review, branch);
  const isNear = (detour: Branch) => detour.parent === branch && Math.abs(detour.from - reached) <= NEAR;
  const detours = depth < 0 ? [] : [...review.tree.branches, ...review.triedLines].filter(isNear);
  return (
    <>
      <li class="branch" data-verdict={verdict} data-shown={depth === 0 || undefined}>
        <p>
          <Icon name="undo-2" />
          {say(review.triedLines.includes(branch) ? 'moves-tried' : 'moves-undone')}{' '}
          <span>{verdict && say(`light-${verdict}`)}</span>
        </p>
        {steps.slice(first, first + MOST_OF_BRANCH).map((step, index) => (
          <MoveButton
            key={first + index}
            dispatch={dispatch}
            before={steps[first + index - 1]?.after ?? branch.start}
            number={from + first + index + 1}
            step={step}
            branch={branch}
            isCurrent={first + index === current}
            isTabStop={index === 0}
            bookmark={marked.get(step)}
          />
        ))}
        {others > 0 && <small>{say('to-others', { others })}</small>}
      </li>
      {detours.map((detour, index) => (
        <BranchRow key={index} review={review} branch={detour} marked={marked} />
      ))}
    </>
  );
}

/** The record's tree: the game's moves, and under each the lines that left it there. */
export function MoveList({ review }: { review: Review }) {
  const { dispatch } = useClub();
  const { tree, mainLine, triedLines, branch, steps, analysis } = review;
  const here = mainStepOf(review);
  const marked = useBookmarks(review);
  const keyMoves = useMemo(() => new Map(analysis.keyMoves.map((key) => [key.step, key])), [analysis]);
  const first = clamp((Math.floor(here / BLOCK) - 1) * BLOCK, 0, Math.max(tree.main.length - WINDOW, 0));
  const end = Math.min(first + WINDOW, tree.main.length);
  const branches = [...tree.branches, ...triedLines].filter(
    ({ parent, fork }) => !parent && fork >= first && fork <= end,
  );
  const branchesAt = (step: number) =>
    branches
      .map(
        (each, index) =>
          each.fork === step && (
            <BranchRow key={`branch ${index}`} review={review} branch={each} marked={marked} />
          ),
      )
      .filter(Boolean);
  const list = useRef<HTMLOListElement>(null);
  // The summary takes some of the list's room when it comes.
  useLayoutEffect(() => keepInSight(list.current), [steps, isAnalysed(review)]);
  const stepAlong = (event: KeyboardEvent) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    dispatch(perform(event.key === 'ArrowUp' ? 'step-back' : 'step-forward'));
  };
  return (
    <section class="tree" aria-label={say('moves')}>
      <header>
        <h2>{say('moves')}</h2>
      </header>
      <ol ref={list} onKeyDown={stepAlong}>
        {first > 0 && (
          <li key="earlier">
            <Send class="step" command={{ type: 'scrub', to: first }}>
              {say('moves-earlier')}
            </Send>
          </li>
        )}
        {first === 0 && branchesAt(0)}
        {tree.main.slice(first, end).flatMap((step, index) => {
          const number = first + index + 1;
          return [
            <li key={number}>
              <MoveButton
                dispatch={dispatch}
                before={mainLine.positions[number - 1]}
                number={number}
                step={step}
                isCurrent={!branch && number === here}
                isTabStop={number === Math.max(here, 1)}
                keyMove={keyMoves.get(number - 1)}
                bookmark={marked.get(step)}
              />
            </li>,
            ...branchesAt(number),
          ];
        })}
        {end < tree.main.length && (
          <li key="later">
            <Send class="step" command={{ type: 'scrub', to: end + 1 }}>
              {say('moves-later')}
            </Send>
          </li>
        )}
      </ol>
    </section>
  );
}

/** Scrolls the list alone, and not the panel around it. */
function keepInSight(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>('[aria-current="step"]');
  if (!list) return;
  const top = current?.offsetTop ?? 0;
  const row = current?.offsetHeight ?? 0;
  list.scrollTop = clamp(list.scrollTop, top + 2.5 * row - list.clientHeight, top - row);
  if (list.contains(document.activeElement)) current?.focus({ preventScroll: true });
}

/** Where there is no room for the list: the move just made, and the next. */
export function MoveStrip({ review, children }: { review: Review; children: ComponentChildren }) {
  const { dispatch } = useClub();
  const { steps, branch } = review;
  const marked = useBookmarks(review);
  const first = clamp(steps.cursor - 1, 0, Math.max(steps.turns.length - 2, 0));
  return (
    <section class="strip" aria-label={say('moves')} data-branch={!!branch || undefined}>
      {steps.turns.slice(first, first + 2).map((step, index) => (
        <MoveButton
          key={index}
          dispatch={dispatch}
          before={positionAt(steps, first + index)}
          number={first + index + 1}
          step={step}
          branch={branch ?? undefined}
          isCurrent={first + index + 1 === steps.cursor}
          isTabStop
          keyMove={branch ? undefined : keyMoveAt(review, first + index)}
          bookmark={marked.get(step)}
        />
      ))}
      {children}
    </section>
  );
}
