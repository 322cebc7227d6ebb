import { themeOf } from '../art/picture';
import type { Supplies } from '../art/supplies';
import { isEnabled } from '../contract/action';
import type { TableEvent } from '../contract/event';
import type { SendInput } from '../contract/input';
import type { View } from '../layout/view';
import { ENGLISH } from '../words/languages';
import { say } from '../words/say';
import type { CardTextures, Textures } from './card-textures';
import { Deck } from './deck';
import { Flights } from './flights';
import { FurnitureSprites } from './furniture-sprites';
import { GesturePreview } from './gesture-preview';
import { HintThread } from './hint-thread';
import { OutlineSprites } from './outline-sprites';
import { Panner } from './panner';
import { Pointer } from './pointer';
import type { RaceBars } from './race-bars';
import type { Stage } from './stage';
import { Toolbar } from './toolbar';
import { Trails } from './trails';
import { takeOverTweens, withTweensAdvanced } from './tween-clock';
import { slideByWheel } from './wheel';

export interface SceneOptions {
  /** The element that hears the pointer. It holds both the canvas and the twin. */
  readonly root: HTMLElement;
  readonly send: SendInput;
  readonly onMotion: (isMoving: boolean) => void;
}

/** The picture of the table. It follows each view that it is shown. */
export class Scene {
  private readonly flights = new Flights();
  private readonly panner = new Panner();
  private readonly deck = new Deck(this.panner.layer);
  private readonly thread = new HintThread(this.panner.layer);
  private readonly trails: Trails;
  private readonly outlines: OutlineSprites;
  private readonly furniture: FurnitureSprites;
  private readonly toolbar: Toolbar;
  private raceBars?: Promise<RaceBars | undefined>;
  private input?: { readonly preview: GesturePreview; readonly pointer: Pointer };
  private shown?: { readonly view: View; readonly textures: Textures; readonly dressing: string };

  /** The buttons are dear to paint, so on a cold visit the first frame has the cards without them. */
  private hasButtons: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly supplies: Supplies,
    private readonly cardTextures: CardTextures,
    private readonly options: SceneOptions,
  ) {
    const redraw = () => stage.requestFrame();
    stage.root.addChild(this.panner.layer);
    this.trails = new Trails(stage, this.panner.layer);
    this.outlines = new OutlineSprites(this.panner.layer, redraw);
    this.furniture = new FurnitureSprites(stage.root, this.panner.layer);
    this.toolbar = new Toolbar(stage.root, options.root, redraw);
    this.hasButtons = supplies.isSettled;
    takeOverTweens();
    stage.advance = (seconds) => withTweensAdvanced(() => this.advance(seconds));
    supplies.onDelivery = () => this.shown && this.show(this.shown.view, []);
  }

  /** Adds the buttons, fonts and pictures once the cards are drawn. Resolves when all have come, or seem to have stalled. */
  async dress(): Promise<void> {
    await this.stage.afterNextFrame();
    this.hasButtons = true;
    if (this.shown) this.toolbar.show(this.shown.view, this.supplies.edition);
    this.stage.requestFrame();
    await this.supplies.fetch();
  }

  show(view: View, events: readonly TableEvent[]): void {
    const before = this.shown;
    if (view.language !== (before?.view.language ?? ENGLISH)) this.supplies.speak(say('language-name'));
    const textures = this.cardTextures.texturesFor(view);
    const dressing = JSON.stringify([
      view.controls.map(({ action, look, box }) => [action.label, action.icon, isEnabled(action), look, box]),
      view.welcomes.length,
      view.outlines,
      view.tints,
      view.coaching.threads,
      view.pan,
      view.table.hand.held,
    ]);
    this.shown = { view, textures, dressing };
    if (view.lanes.length > 0 || this.raceBars) void this.showRace();
    const isSame =
      before?.view.layout === view.layout && before.textures === textures && before.dressing === dressing;
    // A tick of the clock changes nothing here, and must not cost a frame.
    if (isSame && events.length === 0) return;

    this.input ??= this.listen(view);
    this.options.root.toggleAttribute('data-undressed', !this.supplies.isSettled);
    this.furniture.show(view, this.supplies.edition);
    this.deck.tint(view.tints, themeOf(view.room));
    this.outlines.show(view, events, textures);
    this.thread.show(view, events);
    if (this.hasButtons) this.toolbar.show(view, this.supplies.edition);
    this.panner.follow(view);
    this.flights.follow(view, events);
    this.reportMotion();
    this.stage.requestFrame();
    if (before?.view.frame === view.frame) return;
    this.stage.resize(view.frame.viewport);
    this.input.pointer.cancel();
  }

  /** Few tables have a race, so its code comes when one does. Without it, the page's figures still tell all. */
  private async showRace(): Promise<void> {
    this.raceBars ??= import('./race-bars').then(
      (module) => new module.RaceBars(this.stage.root),
      () => undefined,
    );
    const bars = await this.raceBars;
    if (this.shown && bars?.show(this.shown.view)) this.stage.requestFrame();
  }

  private advance(seconds: number): boolean {
    if (!this.input || !this.shown) return false;
    const isRestless = this.input.preview.step(seconds);
    this.deck.draw(
      this.flights.flyers,
      this.shown.textures,
      this.shown.view.frame,
      this.flights.isMoving,
      this.input.preview.peeked,
    );
    this.trails.draw(this.flights.flyers, this.shown.textures.column, this.shown.view);
    return this.reportMotion() || isRestless;
  }

  private reportMotion(): boolean {
    const isMoving = this.flights.isMoving || this.panner.isMoving;
    this.options.onMotion(isMoving);
    return isMoving;
  }

  private listen(first: View): { preview: GesturePreview; pointer: Pointer } {
    const view = () => this.shown?.view ?? first;
    const preview = new GesturePreview(view, this.flights, this.panner, () => this.stage.requestFrame());
    slideByWheel(this.options.root, preview, this.options.send);
    return { preview, pointer: new Pointer(this.options.root, preview, this.options.send) };
  }
}
