import { type Courts, loadSupplies } from '../art/supplies';
import type { Dispatch } from '../play/command';
import type { GameEvent } from '../play/event';
import type { View } from '../present/view';
import { Deck } from './deck';
import { Flights } from './flights';
import { Furniture } from './furniture';
import { Hand } from './hand';
import { Marks } from './marks';
import { Panner } from './panner';
import { Pointer } from './pointer';
import { Stage } from './stage';
import { Thread } from './thread';
import { Toolbar } from './toolbar';
import { type CardTextures, Wardrobe } from './wardrobe';

export interface SceneOptions {
  readonly canvas: HTMLCanvasElement;
  /** The element that hears the pointer. It holds both the canvas and the twin. */
  readonly room: HTMLElement;
  readonly dispatch: Dispatch;
  readonly onMotion: (isMoving: boolean) => void;
}

/** The picture of the table. It follows each view that it is shown. */
export class Scene {
  private readonly flights = new Flights();
  private readonly panner = new Panner();
  private readonly deck = new Deck(this.panner.layer);
  private readonly thread = new Thread(this.panner.layer);
  private readonly marks: Marks;
  private readonly furniture: Furniture;
  private readonly toolbar: Toolbar;
  private readonly wardrobe: Wardrobe;
  private input?: { readonly hand: Hand; readonly pointer: Pointer };
  private shown?: { readonly view: View; readonly textures: CardTextures; readonly dressing: string };

  private constructor(
    private readonly stage: Stage,
    courts: Courts,
    private readonly options: SceneOptions,
  ) {
    const redraw = () => stage.requestFrame();
    stage.root.addChild(this.panner.layer);
    this.wardrobe = new Wardrobe(courts);
    this.marks = new Marks(this.panner.layer, redraw);
    this.furniture = new Furniture(stage.root, this.panner.layer);
    this.toolbar = new Toolbar(stage.root, options.room, redraw);
    stage.advance = (seconds) => this.advance(seconds);
  }

  static async create(options: SceneOptions): Promise<Scene> {
    const [stage, courts] = await Promise.all([Stage.create(options.canvas), loadSupplies()]);
    return new Scene(stage, courts, options);
  }

  show(view: View, events: readonly GameEvent[]): void {
    const before = this.shown;
    const textures = this.wardrobe.texturesFor(view);
    const dressing = JSON.stringify([view.controls, view.marks, view.hint, view.pan, view.state.held]);
    this.shown = { view, textures, dressing };
    const isSame =
      before?.view.layout === view.layout && before.textures === textures && before.dressing === dressing;
    // A tick of the clock changes nothing here, and must not cost a frame.
    if (isSame && events.length === 0) return;

    this.input ??= this.listen(view);
    this.furniture.show(view);
    this.marks.show(view, events, textures);
    this.thread.show(view, events);
    this.toolbar.show(view);
    this.panner.follow(view);
    this.flights.follow(view, events);
    this.reportMotion();
    this.stage.requestFrame();
    if (before?.view.frame === view.frame) return;
    this.stage.resize(view.frame.viewport);
    this.input.pointer.cancel();
  }

  private advance(seconds: number): boolean {
    if (!this.input || !this.shown) return false;
    const isRestless = this.input.hand.step(seconds);
    this.deck.draw(this.flights.flyers, this.shown.textures, this.input.hand.peeked);
    return this.reportMotion() || isRestless;
  }

  private reportMotion(): boolean {
    const isMoving = this.flights.isMoving || this.panner.isMoving;
    this.options.onMotion(isMoving);
    return isMoving;
  }

  private listen(first: View): { hand: Hand; pointer: Pointer } {
    const view = () => this.shown?.view ?? first;
    const hand = new Hand(view, this.flights, this.panner, () => this.stage.requestFrame());
    return { hand, pointer: new Pointer(this.options.room, hand, this.options.dispatch) };
  }
}
