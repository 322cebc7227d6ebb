import { type Courts, loadSupplies } from '../art/supplies';
import type { Dispatch } from '../play/command';
import type { GameEvent } from '../play/event';
import type { Point } from '../present/geometry';
import type { View } from '../present/view';
import { Carry } from './carry';
import { Deck } from './deck';
import { Flights } from './flights';
import { Furniture } from './furniture';
import { Marks } from './marks';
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
  private readonly furniture: Furniture;
  private readonly deck: Deck;
  private readonly marks: Marks;
  private readonly thread: Thread;
  private readonly toolbar: Toolbar;
  private readonly wardrobe: Wardrobe;
  private pointer?: Pointer;
  private carry?: Carry;
  private shown?: { readonly view: View; readonly textures: CardTextures; readonly dressing: string };

  private constructor(
    private readonly stage: Stage,
    courts: Courts,
    private readonly options: SceneOptions,
  ) {
    this.wardrobe = new Wardrobe(courts);
    this.furniture = new Furniture(stage.root);
    this.deck = new Deck(stage.root);
    this.marks = new Marks(stage.root);
    this.thread = new Thread(stage.root);
    this.toolbar = new Toolbar(stage.root);
    stage.advance = (seconds) => this.advance(seconds);
  }

  static async create(options: SceneOptions): Promise<Scene> {
    const [stage, courts] = await Promise.all([Stage.create(options.canvas), loadSupplies()]);
    return new Scene(stage, courts, options);
  }

  show(view: View, events: readonly GameEvent[]): void {
    const before = this.shown;
    const textures = this.wardrobe.texturesFor(view);
    const dressing = JSON.stringify([view.controls, view.marks, view.hint]);
    this.shown = { view, textures, dressing };
    const isSame =
      before?.view.layout === view.layout && before.textures === textures && before.dressing === dressing;
    // A tick of the clock changes nothing here, and must not cost a frame.
    if (isSame && before.view.state.held === view.state.held && events.length === 0) return;

    this.pointer ??= this.listen(view);
    this.furniture.show(view);
    this.marks.show(view.marks, textures);
    this.thread.show(view, events);
    this.toolbar.show(view.controls, textures.ratio);
    this.flights.follow(view, events);
    this.options.onMotion(this.flights.isMoving);
    this.stage.requestFrame();
    if (before?.view.frame === view.frame) return;
    this.stage.resize(view.frame.viewport);
    this.pointer.cancel();
  }

  private advance(seconds: number): boolean {
    if (!this.carry?.isHeld) this.carry = undefined;
    const isRestless = this.carry?.step(seconds) ?? false;
    if (this.shown) this.deck.draw(this.flights.flyers, this.shown.textures);
    this.options.onMotion(this.flights.isMoving);
    return isRestless;
  }

  private listen(first: View): Pointer {
    const view = () => this.shown?.view ?? first;
    const redrawIf = (hasChanged: boolean) => hasChanged && this.stage.requestFrame();
    return new Pointer(
      this.options.room,
      {
        view,
        carry: (head) => this.carryTo(view(), head),
        hover: (at, isDown) => redrawIf(this.toolbar.point(at, isDown)),
        peek: (card) => {
          redrawIf(this.deck.peeked !== card);
          this.deck.peeked = card;
        },
        skipFlourish: () => {
          this.flights.skip();
          this.stage.requestFrame();
        },
      },
      this.options.dispatch,
    );
  }

  private carryTo({ held, frame }: View, head: Point): void {
    if (!this.carry?.isHeld) {
      this.carry = new Carry(this.flights.pickUp(held), head, frame.card.strip, frame.viewport.reducesMotion);
    }
    this.carry.moveTo(head);
    this.stage.requestFrame();
  }
}
