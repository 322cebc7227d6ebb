import { tableName } from '../club/table';
import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import { makeMove } from '../engine/notation';
import type { Pile } from '../engine/pile';
import { cardsFrom, isWon, type Position } from '../engine/position';
import type { Verdict } from '../engine/verdict';
import { heldMoves } from '../play/hand';
import { hintedMove } from '../play/hint';
import { factOf } from '../play/knowledge';
import { positionOf, type State } from '../play/state';
import { type Control, controlsOf } from './controls';
import { fit } from './fit';
import type { Frame, Viewport } from './frame';
import type { Rect } from './geometry';
import { type Layout, layout } from './layout';
import { type Mark, markCard, markPiles } from './marks';
import { panWithin } from './pan';
import { clockText, moveCount, type Status, statusOf } from './status';
import { statusBox } from './tray';

/** One description of the screen, which the scene draws and the page mirrors. */
export interface View {
  readonly state: State;
  readonly position: Position;
  readonly frame: Frame;
  readonly layout: Layout;
  /** How far the table is slid. The layout is on the table, and all else on the screen. */
  readonly pan: number;
  readonly controls: readonly Control[];
  /** The run in the player's hand, and the piles that would take it. */
  readonly held: readonly Card[];
  readonly targets: readonly Pile[];
  readonly marks: readonly Mark[];
  /** The move that the golden thread shows, and that move in notation. */
  readonly hint?: { readonly move: Move; readonly notation: string };
  readonly outlook?: Verdict['kind'];
  readonly plate: { readonly table: string; readonly time: string; readonly moves: number };
  readonly status: Status;
  readonly statusBox: Rect;
  readonly isWon: boolean;
}

/** The frame and layout of `previous` are kept while they hold, so that identity tells what changed. */
export function viewOf(state: State, viewport: Viewport, previous?: View): View {
  const position = positionOf(state);
  const { largeCards, leftHanded } = previous?.state.settings ?? {};
  const isBuilt = largeCards === state.settings.largeCards && leftHanded === state.settings.leftHanded;
  const frame =
    isBuilt && previous?.frame.viewport === viewport ? previous.frame : fit(viewport, state.settings);
  const pan = panWithin(frame, state.pan);
  const isLaid = previous?.frame === frame && previous.position === position;
  const laid = isLaid ? previous.layout : layout(position, frame);
  const held = state.held ? cardsFrom(position, state.held.card) : [];
  const selected = state.held?.by === 'drag' ? [] : held;
  const targets = heldMoves(state).map(({ to }) => to);
  const hint = state.paused ? undefined : hintedMove(state);
  const hintMarks =
    hint && !state.held ? [markCard(laid, hint.card, 'target'), ...markPiles(laid, [hint.to])] : [];
  const onScreen = laid.piles.map((pile) => ({ ...pile, box: { ...pile.box, x: pile.box.x - pan } }));
  return {
    state,
    position,
    frame,
    layout: laid,
    controls: controlsOf(state, frame, onScreen),
    pan,
    held,
    targets,
    marks: [
      ...selected.map((card) => markCard(laid, card, 'selected')),
      ...markPiles(laid, targets),
      ...hintMarks,
    ],
    hint: hint && { move: hint, notation: makeMove(position, hint) },
    outlook: factOf(state.knowledge, position)?.verdict.kind,
    plate: {
      table: tableName(state.game.table),
      time: clockText(state.game.elapsed),
      moves: moveCount(state),
    },
    status: statusOf(state),
    statusBox: statusBox(frame, onScreen),
    isWon: isWon(position),
  };
}
