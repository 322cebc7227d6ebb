import type { Description } from '../contract/description';
import type { Room } from '../contract/looks';
import type { TableView } from '../contract/table-view';
import type { Card } from '../engine/card';
import { isHome } from '../engine/pile';
import { cardsFrom, topOf } from '../engine/position';
import type { Coaching } from './coaching';
import { coachingOf } from './coaching';
import type { Control } from './controls';
import { controlsOf, welcomesOf } from './controls';
import { fit } from './fit';
import { footOf, roomForFoot } from './foot';
import type { Frame, Viewport } from './frame';
import type { Rect } from './geometry';
import type { Layout, PileBox } from './layout';
import { layout } from './layout';
import type { Outline } from './outlines';
import { outlineCard, outlinePiles } from './outlines';
import { panWithin } from './pan';
import { type LaneBox, lanesOf } from './race';
import type { Tint } from './tints';
import { tintsOf } from './tints';
/** A description, laid out in a window. The scene draws it, and the page mirrors it. */
export interface View extends Description {
  /** The window that the frame was fitted to. */
  readonly viewport: Viewport;
  readonly room: Room;
  readonly frame: Frame;
  readonly layout: Layout;
  /** The layout that the position has by itself, and the felt that `layout` leaves bare for what stands on it. */
  readonly freeLayout: Layout;
  readonly bare: number;
  /** How far the table is slid. The layout is on the table, and all else on the screen. */
  readonly pan: number;
  readonly controls: readonly Control[];
  /** A first visit's offers. They have a line of small print, so the page shows them and not the scene. */
  readonly welcomes: readonly Control[];
  /** The run in the player's hand. */
  readonly held: readonly Card[];
  readonly tints: readonly (Tint | undefined)[];
  readonly outlines: readonly Outline[];
  readonly coaching: Coaching;
  /** Where the coach's card stands, while there is one. */
  readonly coachBox?: Rect;
  readonly statusBox: Rect;
  readonly lanes: readonly LaneBox[];
}

/** All that a frame depends on, beside the window. */
function frameKeyOf({ table, settings }: Description): string {
  const { game, cells } = table.position.rules;
  const { largeCards, leftHanded, liesLow, face } = settings;
  return JSON.stringify([game, cells, table.insets, largeCards, leftHanded, liesLow, face]);
}

/** The frame and layout of `previous` are kept while they hold, so that identity tells what changed. */
export function viewOf(description: Description, viewport: Viewport, previous?: View): View {
  const { table, settings, actions } = description;
  const { position, hand, gap } = table;
  const isFitted = previous?.viewport === viewport && frameKeyOf(previous) === frameKeyOf(description);
  const frame = isFitted ? previous.frame : fit(viewport, settings, position.rules, table.insets);
  const isLaid = isFitted && previous.table.position === position && previous.table.gap === gap;
  const freeLayout = isLaid ? previous.freeLayout : layout(position, frame, 0, gap);
  const pan = panWithin(frame, description.askedPan);
  // Cards must hold still between a press and its release.
  const bare =
    isLaid && hand.held ? previous.bare : roomForFoot(description, frame, onScreen(freeLayout, pan));
  const kept = isLaid && previous.bare === bare ? previous.layout : undefined;
  const laid = kept ?? (bare > 0 ? layout(position, frame, bare, gap) : freeLayout);

  const foot = footOf(description, frame, onScreen(laid, pan));
  const { coachBox } = foot;
  const coaching = coachingOf(table, laid, frame, coachBox && { ...coachBox, x: coachBox.x + pan });
  const room = settings.followsSystem && viewport.isDark ? 'night' : settings.room;
  const held = hand.held ? cardsFrom(position, hand.held.card) : [];
  const tints = tintsOf(table, settings, coaching.tints);
  return {
    ...description,
    viewport,
    room,
    frame,
    layout: laid,
    freeLayout,
    bare,
    pan,
    controls: controlsOf(actions, frame, foot),
    welcomes: welcomesOf(actions, foot),
    held,
    tints,
    outlines: [
      ...outlinesOfSearch(table, laid),
      ...(room === 'night' ? outlinesOfTints(table, laid, tints) : []),
      ...(hand.held?.by === 'drag' ? [] : held.map((card) => outlineCard(laid, card, 'selected'))),
      ...outlinePiles(laid, table.targets),
      ...(hand.held ? [] : coaching.outlines),
    ],
    coaching,
    coachBox,
    statusBox: foot.statusBox,
    lanes: lanesOf(table.race, frame),
  };
}

const onScreen = ({ piles }: Layout, pan: number): PileBox[] =>
  piles.map((pile) => ({ ...pile, box: { ...pile.box, x: pile.box.x - pan } }));

/** Of a foundation, only the top card can be seen. */
function outlinesOfSearch({ found, position }: TableView, laid: Layout): Outline[] {
  const isSeen = (card: Card) =>
    !isHome(laid.goals[card].pile) || topOf(position, laid.goals[card].pile) === card;
  return found.filter(isSeen).map((card) => outlineCard(laid, card, 'found'));
}

const OUTLINE_OF_TINT: Partial<Record<Tint, Outline['kind']>> = {
  lit: 'found',
  named: 'fatal',
  goal: 'target',
};

/** A tint only darkens, which hardly shows on the night room's cards. */
function outlinesOfTints({ found }: TableView, laid: Layout, tints: View['tints']): Outline[] {
  return tints.flatMap((tint, card) => {
    const kind = tint && !found.includes(card) && OUTLINE_OF_TINT[tint];
    return kind ? [outlineCard(laid, card, kind)] : [];
  });
}
