import { themeOf } from '../art/picture';
import type { Room } from '../book/looks';
import { isWon } from '../engine/position';
import type { View } from '../layout/view';
import type { Bus } from '../play/bus';
import type { GameEvent } from '../play/event';
import { sittingOf } from '../play/mode';
import { standingOf } from '../play/sitting';
import { isSlowRequest } from '../tables/request';
import { ENGLISH } from '../words/languages';
import { locale, say } from '../words/say';
import { Annotations } from './annotations';
import { Buttons } from './buttons';
import { html, setAttribute, setText } from './dom';
import { hearHandlessPresses } from './handless-presses';
import { listenToKeys } from './keyboard';
import { Lamp } from './lamp';
import { LazyScreens, type ScreenSource } from './lazy-screens';
import { tameNativeGestures } from './native-gestures';
import { Piles } from './piles';
import { Plate } from './plate';
import { guardPresses } from './press-guard';
import { StatusLine } from './status-line';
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
  private readonly waiting = html('p', { class: 'waiting', hidden: true });
  private readonly heading = html('h1', { class: 'unseen' });
  private readonly piles: Piles;
  private readonly buttons: Buttons;
  private readonly plate: Plate;
  private readonly lamp: Lamp;
  private readonly screens: LazyScreens;
  private view?: View;
  private isMoving = false;

  constructor(
    private readonly root: HTMLElement,
    bus: Bus,
    source: ScreenSource,
  ) {
    this.piles = new Piles(bus.dispatch);
    this.buttons = new Buttons(bus.dispatch);
    this.plate = new Plate(bus.dispatch);
    this.lamp = new Lamp(bus);
    this.screens = new LazyScreens(source, bus.dispatch, () => this.showScreens());
    this.twin.append(this.piles.element, this.buttons.element, this.plate.element, this.lamp.element);
    root.append(this.status.element, this.annotations.element, this.twin, this.waiting);
    document.querySelector('.splash')?.replaceWith(this.heading);

    hearHandlessPresses();
    guardPresses();
    tameNativeGestures(root);
    listenToKeys(bus, () => this.screens.sheet !== null, this.piles);
  }

  show(view: View, events: readonly GameEvent[]): void {
    const focused = document.activeElement;
    const hasMoved = view.position !== this.view?.position;
    if (view.state.language !== this.view?.state.language) this.showLanguage(view.state.language);
    if (view.room !== this.view?.room) showRoom(view.room);
    this.view = view;
    setAttribute(this.root, 'data-margins', hasMargins(view));
    this.piles.show(view, events);
    this.buttons.show(view.controls, view.state.isAtKeys && view.state.settings.letterKeys);
    this.plate.show(view);
    this.lamp.show(view);
    this.status.show(view, events.length > 0);
    setAttribute(this.twin, 'data-won', isWon(view.position));
    this.annotations.show(view);
    setAttribute(this.twin, 'data-hint', view.coaching.hint?.notation);
    setAttribute(this.twin, 'data-plan', view.coaching.plan);
    setAttribute(this.twin, 'data-goal', view.coaching.goal);
    const sitting = sittingOf(view.state);
    setAttribute(this.twin, 'data-puzzle', !!sitting && standingOf(sitting));
    setAttribute(this.twin, 'data-limit', sitting?.puzzle.limit);
    setAttribute(this.twin, 'data-outlook', view.outlook);
    this.showScreens();
    if (hasMoved) this.piles.surface();
    if (focused !== document.body && document.activeElement === document.body) this.piles.focus();
  }

  setMoving(isMoving: boolean): void {
    if (isMoving === this.isMoving) return;
    this.isMoving = isMoving;
    this.showScreens();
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
    const isWaiting = this.screens.isBehind || isSlowRequest(this.view?.state.request ?? null);
    setAttribute(this.waiting, 'hidden', !isWaiting);
    setAttribute(this.twin, 'data-moving', this.isMoving || isWaiting);
  }
}
