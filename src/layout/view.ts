import type { Room } from '../book/looks';
import type { Card } from '../engine/card';
import { isHome, type Pile } from '../engine/pile';
import { cardsFrom, isWon, type Position, topOf } from '../engine/position';
import type { Verdict } from '../engine/verdict';
import { foundCards } from '../play/finding';
import { heldMoves } from '../play/holding';
import { heldOf, reviewOf, searchOf, sittingOf } from '../play/mode';
import { outlookOf } from '../play/rewind';
import { positionOf, type State } from '../play/state';
import { jumboSize } from './card-size';
import { coachBoxOf } from './coach-box';
import { type Coaching, coachingOf } from './coaching';
import { type Control, controlsOf } from './controls';
import { fit } from './fit';
import type { Frame, Viewport } from './frame';
import { puzzleFrame } from './frame-banner';
import { reviewFrame } from './frame-panel';
import type { Rect } from './geometry';
import { type Layout, layout } from './layout';
import { offerOf } from './offer';
import { type Outline, outlineCard, outlinePiles } from './outlines';
import { panWithin } from './pan';
import { type Tint, tintsOf } from './tints';
import { statusBox } from './tray';

/** One description of the screen, which the scene draws and the page mirrors. */
export interface View {
  readonly state: State;
  readonly position: Position;
  /** The window that the frame was fitted to. */
  readonly viewport: Viewport;
  readonly room: Room;
  readonly frame: Frame;
  readonly layout: Layout;
  /** How far the table is slid. The layout is on the table, and all else on the screen. */
  readonly pan: number;
  readonly controls: readonly Control[];
  /** The run in the player's hand, and the piles that would take it. */
  readonly held: readonly Card[];
  readonly targets: readonly Pile[];
  /** The cards that the player is looking for. */
  readonly found: readonly Card[];
  readonly tints: readonly (Tint | undefined)[];
  readonly outlines: readonly Outline[];
  readonly coaching: Coaching;
  /** Where the coach's card stands, while it has one in play. */
  readonly coachBox?: Rect;
  readonly outlook?: Verdict['kind'];
  readonly statusBox: Rect;
  /** The player's own game is won, which a review's last step is not. */
  readonly isWon: boolean;
}

function frameFor(state: State, viewport: Viewport): Frame {
  const { rules } = positionOf(state);
  const review = reviewOf(state);
  const { settings } = state;
  const frame = review
    ? reviewFrame(viewport, settings, rules, review.tallest)
    : (sittingOf(state) ? puzzleFrame : fit)(viewport, settings, rules);
  if (settings.face !== 'jumbo') return frame;
  const { card, topCard, field } = frame;
  return {
    ...frame,
    card: jumboSize(card, field.height, review?.tallest),
    topCard: topCard && jumboSize(topCard, field.height),
  };
}

/** A tint only darkens, which hardly shows on the night room's cards. */
const OUTLINE_OF_TINT: Partial<Record<Tint, Outline['kind']>> = {
  lit: 'found',
  named: 'fatal',
  goal: 'target',
};

/** The frame and layout of `previous` are kept while they hold, so that identity tells what changed. */
export function viewOf(state: State, viewport: Viewport, previous?: View): View {
  const position = positionOf(state);
  const review = reviewOf(state);
  const inHand = heldOf(state);
  const { largeCards, leftHanded, face } = previous?.state.settings ?? {};
  const isBuilt =
    previous?.position.rules === position.rules &&
    largeCards === state.settings.largeCards &&
    leftHanded === state.settings.leftHanded &&
    face === state.settings.face &&
    (previous && reviewOf(previous.state))?.tallest === review?.tallest &&
    !!previous?.frame.banner === !!sittingOf(state);
  const frame = isBuilt && previous?.viewport === viewport ? previous.frame : frameFor(state, viewport);
  const room = state.settings.followsSystem && viewport.isDark ? 'night' : state.settings.room;
  const pan = panWithin(frame, state.pan);
  const isLaid = previous?.frame === frame && previous.position === position;
  const laid = isLaid ? previous.layout : layout(position, frame);
  const held = inHand ? cardsFrom(position, inHand.card) : [];
  const selected = inHand?.by === 'drag' ? [] : held;
  const targets = heldMoves(state).map(({ to }) => to);
  const search = searchOf(state);
  const found = search ? foundCards(position, search) : [];
  const onScreen = laid.piles.map((pile) => ({ ...pile, box: { ...pile.box, x: pile.box.x - pan } }));
  const coachBox = coachBoxOf(state, frame, onScreen);
  const coaching = coachingOf(state, laid, frame, coachBox && { ...coachBox.card, x: coachBox.card.x + pan });
  const controls = controlsOf(state, frame, onScreen, coachBox);
  const tints = tintsOf(state, position, found, coaching.tints);
  return {
    state,
    position,
    viewport,
    room,
    frame,
    layout: laid,
    controls,
    pan,
    held,
    targets,
    found,
    tints,
    outlines: [
      // Of a foundation, only the top card can be seen.
      ...found
        .filter((card) => !isHome(laid.goals[card].pile) || topOf(position, laid.goals[card].pile) === card)
        .map((card) => outlineCard(laid, card, 'found')),
      ...tints.flatMap((tint, card) => {
        const kind = room === 'night' && tint && !found.includes(card) && OUTLINE_OF_TINT[tint];
        return kind ? [outlineCard(laid, card, kind)] : [];
      }),
      ...selected.map((card) => outlineCard(laid, card, 'selected')),
      ...outlinePiles(laid, targets),
      ...(inHand ? [] : coaching.outlines),
    ],
    coaching,
    coachBox: coachBox?.card,
    outlook: outlookOf(state),
    statusBox: statusBox(frame, onScreen, !!offerOf(state)),
    isWon: !review && isWon(position),
  };
}
