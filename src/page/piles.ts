import type { TableEvent } from '../contract/event';
import { hasMoves } from '../contract/event';
import type { SendInput } from '../contract/input';
import { type Card, DECK } from '../engine/card';
import { isColumn, isHome, PILE_IDS, type Pile } from '../engine/pile';
import { makeCard } from '../formats/card';
import { type Cursor, cursorOn, depthOf, stepCursor } from '../input/cursor';
import type { PileBox } from '../layout/layout';
import { panToShow } from '../layout/pan';
import type { View } from '../layout/view';
import { say } from '../words/say';
import { html, place, setAttribute, setChildren } from './dom';
import { isHandless } from './handless-presses';
import { cardLabel, pileLabel, slotLabel } from './pile-labels';

/** The accessible twin of the piles: transparent buttons where the cards come to rest. */
export class Piles {
  readonly element = html('div', {
    class: 'piles',
    role: 'application',
  });
  private readonly piles = PILE_IDS.map((id) => html('div', { 'data-pile': id, role: 'group' }));
  private readonly slots = PILE_IDS.map(() =>
    html('button', { type: 'button', class: 'slot', tabindex: -1 }),
  );
  private readonly cards = DECK.map((card) =>
    html('button', { type: 'button', 'data-card': makeCard(card), tabindex: -1 }),
  );
  private cursor: Cursor = cursorOn(0);
  private tabStop?: HTMLElement;
  private view?: View;

  constructor(private readonly send: SendInput) {
    for (const [pile, slot] of this.slots.entries()) this.listen(slot, () => ({ pile }));
    for (const [card, element] of this.cards.entries()) {
      this.listen(element, () => ({ pile: this.view?.layout.goals[card].pile ?? 0, card }));
    }
    // The focus belongs to the keyboard. A mouse leaves it where it is, and hides its ring until the next key.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.addEventListener('pointerdown', () => this.element.classList.add('ringless'));
    window.addEventListener('keydown', () => this.element.classList.remove('ringless'));
  }

  show(view: View, events: readonly TableEvent[]): void {
    const before = this.view;
    this.view = view;
    const isTyped = view.table.hand.held?.by === 'notation';
    const namesPiles = isTyped || view.isAtKeys || view.table.namesPiles;
    if (namesPiles) this.element.classList.add('named');
    this.element.style.translate = `${-view.pan}px`;
    const move =
      before?.coaching.hint?.notation === view.coaching.hint?.notation ? undefined : view.coaching.hint?.move;
    if (move) this.reveal(move.to, move.from);
    const { gap } = view.table;
    if (gap && gap !== before?.table.gap) this.reveal(gap.pile);
    // The table follows a card that is sent out of sight, and shows those that are looked for.
    for (const event of events) {
      if (hasMoves(event)) this.reveal(view.layout.goals[event.moves[0].card].pile);
      if (event.type === 'found' && view.table.found.length === 1)
        this.reveal(view.layout.goals[view.table.found[0]].pile);
    }
    this.mark('data-found', view.table.found, before?.table.found);
    this.mark('data-frozen', view.coaching.frozen, before?.coaching.frozen);
    const isSame =
      before?.layout === view.layout &&
      before.language === view.language &&
      before.coaching.frozen.length === view.coaching.frozen.length &&
      before.table.hand.held === view.table.hand.held;
    if (isSame && !!before.table.isFaceDown === !!view.table.isFaceDown) return;
    setAttribute(this.element, 'aria-label', say('twin-cards'));
    const hadFocus = this.element.contains(document.activeElement);
    if (before?.table.position !== view.table.position) {
      const isThere = view.layout.piles.some(({ pile }) => pile === this.cursor.pile);
      this.cursor = cursorOn(isThere ? this.cursor.pile : 0);
    }
    if (isTyped) this.cursor = cursorOn(view.layout.goals[view.held[0]].pile);
    for (const pile of view.layout.piles) this.showPile(view, pile);
    setChildren(
      this.element,
      view.layout.piles.map(({ pile }) => this.piles[pile]),
    );
    this.moveTabStop();
    if (hadFocus) this.focus();
  }

  /** The pile and the card that have the focus. */
  get focused(): { pile: Pile; card?: Card } | undefined {
    const card = this.cards.indexOf(document.activeElement as HTMLButtonElement);
    if (!this.element.contains(document.activeElement)) return undefined;
    return { pile: this.cursor.pile, card: card < 0 ? undefined : card };
  }

  /** A closing sheet gives the focus back to the card that had it, which on a new table may lie buried. */
  surface(): void {
    if (!this.focused) return;
    this.cursor = cursorOn(this.cursor.pile);
    this.moveTabStop();
    this.focus();
  }

  focus(): void {
    this.tabStop?.focus({ preventScroll: true });
  }

  /** Follows an arrow key, and says whether it was one. From outside, the first arrow only enters the table. */
  step(key: string): boolean {
    const next =
      this.view &&
      stepCursor(
        this.view.table.position,
        this.cursor,
        key,
        this.view.held.length > 0,
        this.view.settings.leftHanded,
      );
    if (!next) return false;
    if (this.element.contains(document.activeElement)) this.cursor = next;
    this.moveTabStop();
    this.focus();
    return true;
  }

  private mark(attribute: string, cards: readonly Card[], before?: readonly Card[]): void {
    if (cards.join() === before?.join()) return;
    for (const [card, element] of this.cards.entries())
      setAttribute(element, attribute, cards.includes(card));
  }

  private listen(element: HTMLElement, target: () => { pile: Pile; card?: Card }): void {
    element.addEventListener('focus', () => {
      const { pile, card } = target();
      this.cursor = { pile, depth: card === undefined ? 0 : (this.view?.layout.goals[card].depth ?? 0) };
      this.moveTabStop();
      if (element.matches(':focus-visible')) this.reveal(pile);
    });
    // The scene reads the presses of a finger or a mouse.
    element.addEventListener('click', (event) => {
      if (isHandless(event)) this.send({ type: 'select', ...target() });
    });
  }

  /** Slides a table that is wider than the screen until these piles show. */
  private reveal(...piles: Pile[]): void {
    if (!this.view) return;
    const { frame, layout, pan } = this.view;
    const boxes = piles.flatMap((pile) =>
      layout.piles.filter((each) => each.pile === pile).map(({ box }) => box),
    );
    const to = panToShow(frame, pan, boxes);
    if (to !== pan) this.send({ type: 'pan', to });
  }

  private moveTabStop(): void {
    if (!this.view) return;
    const { pile } = this.cursor;
    const cards = this.view.table.position.piles[pile];
    const depth = isColumn(pile) ? depthOf(this.view.table.position, this.cursor) : cards.length - 1;
    if (this.tabStop) this.tabStop.tabIndex = -1;
    this.tabStop = cards.length > 0 ? this.cards[cards[depth]] : this.slots[pile];
    this.tabStop.tabIndex = 0;
  }

  private showPile(view: View, { pile, cards, box }: PileBox): void {
    place(this.piles[pile], box);
    setAttribute(this.piles[pile], 'aria-label', pileLabel(view, pile));
    setAttribute(this.slots[pile], 'aria-label', slotLabel(view, pile));
    for (const card of cards) {
      const { visible } = view.layout.goals[card];
      place(this.cards[card], { ...visible, x: 0, y: visible.y - box.y });
      setAttribute(this.cards[card], 'aria-label', cardLabel(view, card));
      setAttribute(this.cards[card], 'aria-pressed', String(view.held.includes(card)));
    }
    const shown = (isHome(pile) ? cards.slice(-1) : cards).map((card) => this.cards[card]);
    setChildren(this.piles[pile], shown.length > 0 ? shown : [this.slots[pile]]);
  }
}
