import { themeOf } from '../art/picture';
import type { TableEvent } from '../contract/event';
import type { SendInput } from '../contract/input';
import type { Room } from '../contract/looks';
import { isWon } from '../engine/position';
import type { View } from '../layout/view';
import { ENGLISH } from '../words/languages';
import { locale, say } from '../words/say';
import { Annotations } from './annotations';
import { Buttons } from './buttons';
import { html, setAttribute, setText } from './dom';
import { hearHandlessPresses } from './handless-presses';
import { listenToKeys } from './keyboard';
import { Lamp } from './lamp';
import { LaneLabels } from './lane-labels';
import { LazyScreens, type ScreenSource } from './lazy-screens';
import { tameNativeGestures } from './native-gestures';
import { Piles } from './piles';
import { Plate } from './plate';
import { guardEnter, guardPresses } from './press-guard';
import { StatusLine } from './status-line';
import { Welcomes } from './welcomes';
import './styles/plate.css';
import './styles/lamp.css';
import './styles/annotations.css';
import './styles/tiny.css';

/** The margin that the library's bookshelves need. */
const SHELF = 76;

const hasMargins = ({ frame: { slots, panel, rails } }: View): boolean =>
  !panel && rails.length === 1 && slots.every(({ x }) => x > SHELF);

function showRoom(room: Room): void {
  document.documentElement.dataset.room = room;
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', themeOf(room).rail);
}

/** All that is DOM: the twin over the canvas, the plate and the status line, updated in place, and the screens. */
export class Page {
  private readonly twin = html('div', { 'data-table': true });
  private readonly status = new StatusLine();
  private readonly annotations = new Annotations();
  private readonly lanes = new LaneLabels();
  private readonly waiting = html('p', { class: 'waiting', hidden: true });
  private readonly heading = html('h1', { class: 'unseen' });
  private readonly piles: Piles;
  private readonly buttons: Buttons;
  private readonly welcomes: Welcomes;
  private readonly plate: Plate;
  private readonly lamp: Lamp;
  private readonly screens: LazyScreens;
  private view?: View;
  private isMoving = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly send: SendInput,
    source: ScreenSource,
  ) {
    this.piles = new Piles(send);
    this.buttons = new Buttons(send);
    this.welcomes = new Welcomes(send);
    this.plate = new Plate(send);
    this.lamp = new Lamp(send);
    this.screens = new LazyScreens(source, send, () => this.showScreens());
    this.twin.append(
      this.piles.element,
      this.buttons.element,
      this.welcomes.element,
      this.plate.element,
      this.lamp.element,
      this.lanes.element,
    );
  }

  /** Does the dearest part of the first `show` ahead of time. */
  prepare(view: View): void {
    this.piles.show(view, []);
    this.plate.show(view);
  }

  /** Takes the splash's place, and begins to listen. */
  mount(): void {
    const { root, send } = this;
    root.append(this.status.element, this.annotations.element, this.twin, this.waiting);
    document.querySelector('.splash')?.replaceWith(this.heading);

    hearHandlessPresses();
    guardPresses();
    guardEnter();
    tameNativeGestures(root);
    listenToKeys({
      view: () => this.view,
      isUnderScreen: () => this.screens.screen !== null,
      piles: this.piles,
      send,
    });
  }

  show(view: View, events: readonly TableEvent[]): void {
    const focused = document.activeElement;
    const hasMoved = view.table.position !== this.view?.table.position;
    if (view.language !== this.view?.language) this.showLanguage(view.language);
    if (view.room !== this.view?.room) showRoom(view.room);
    this.showAttributes(view);
    this.view = view;
    setAttribute(this.root, 'data-margins', hasMargins(view));
    this.piles.show(view, events);
    this.buttons.show(view.controls, view.isAtKeys && view.settings.letterKeys);
    this.welcomes.show(view.welcomes);
    this.plate.show(view);
    this.lamp.show(view);
    this.lanes.show(view.lanes);
    this.status.show(view, events.length > 0);
    this.annotations.show(view);
    this.showScreens();
    if (hasMoved) this.piles.surface();
    // A control that has turned inert keeps the focus until the next frame.
    const hasLostFocus = document.activeElement === document.body || !!focused?.closest('[inert]');
    if (focused !== document.body && hasLostFocus) this.piles.focus();
  }

  setMoving(isMoving: boolean): void {
    if (isMoving === this.isMoving) return;
    this.isMoving = isMoving;
    this.showScreens();
  }

  private showAttributes({ table, coaching, sync }: View): void {
    const dropped = Object.keys(this.view?.table.attributes ?? {}).map((name) => [name, undefined]);
    const attributes: Record<string, string | number | boolean | undefined> = {
      ...Object.fromEntries(dropped),
      ...table.attributes,
      won: isWon(table.position),
      hint: coaching.hint?.notation,
      plan: coaching.plan,
      goal: coaching.goal,
      outlook: table.outlook,
      sync,
    };
    for (const [name, value] of Object.entries(attributes)) setAttribute(this.twin, `data-${name}`, value);
  }

  private showLanguage(language: string): void {
    document.documentElement.lang = language === ENGLISH ? language : locale();
    document.title = say('game-name');
    document.querySelector('meta[name="description"]')?.setAttribute('content', say('game-description'));
    setText(this.heading, say('game-name'));
    setText(this.waiting, say('screens-coming'));
  }

  private showScreens(): void {
    if (this.view) this.screens.show(this.view, this.isMoving);
    setAttribute(this.status.element, 'data-unseen', this.screens.speaksForStatus);
    const isWaiting = this.screens.isBehind || !!this.view?.isWaiting;
    setAttribute(this.waiting, 'hidden', !isWaiting);
    setAttribute(this.twin, 'data-moving', this.isMoving || isWaiting);
  }
}
