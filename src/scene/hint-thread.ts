import { gsap } from 'gsap';
import { Container, Sprite, type SpriteOptions } from 'pixi.js';
import { RIBBON, THREAD_PICTURES } from '../art/ribbon';
import type { TableEvent } from '../contract/event';
import { clamp, contains, distance, type Point } from '../layout/geometry';
import { type Curve, lengthOfCurve, pointOn } from '../layout/thread-curve';
import type { View } from '../layout/view';
import { Atlas } from './atlas';
import { DEPTH } from './depth';

type PartName = keyof typeof THREAD_PICTURES;
const PART_NAMES = Object.keys(THREAD_PICTURES) as PartName[];
const GROWTH_SECONDS = 0.5;
/** Along the thread, to one side of it, and how large. */
const SPARKS = [
  [0.36, -18, 0.8],
  [0.5, 18, 1],
  [0.66, -14, 0.7],
  [0.79, 17, 0.8],
  [0.92, -14, 0.55],
];
const GOLDEN_ANGLE = 2.399963;

/** A sprite that appears as the tip passes it. */
interface Part {
  readonly t: number;
  readonly sprite: Sprite;
}

/** A point at `offset` pixels to one side of the curve. */
function beside(curve: Curve, t: number, offset: number): Point {
  const [before, at, after] = [t - 0.002, t, t + 0.002].map((each) => pointOn(curve, each));
  const scale = offset / (distance(before, after) || 1);
  return { x: at.x + (before.y - after.y) * scale, y: at.y + (after.x - before.x) * scale };
}

/** The golden threads of a hint. Each grows along its curve, sparkles, and rests. */
export class HintThread {
  private readonly root = new Container({ zIndex: DEPTH.thread });
  private atlas?: Atlas;
  private shown?: View;
  private timeline?: gsap.core.Timeline;

  constructor(layer: Container) {
    layer.addChild(this.root);
  }

  show(view: View, events: readonly TableEvent[]): void {
    const before = this.shown;
    this.shown = view;
    const { hint, threads } = view.coaching;
    const isNew =
      before?.coaching.hint?.notation !== hint?.notation || events.some(({ type }) => type === 'hinted');
    if (!isNew && before?.coaching.threads === threads) return;
    this.timeline?.kill();
    for (const child of this.root.removeChildren()) child.destroy();
    if (threads.length === 0) return;
    const { ratio, reducesMotion } = view.frame.viewport;
    if (this.atlas?.ratio !== ratio) {
      this.atlas?.destroy();
      this.atlas = new Atlas(Object.values(THREAD_PICTURES), ratio, view.room);
    }
    this.timeline = gsap.timeline();
    for (const [index, { curve, width }] of threads.entries())
      this.timeline.add(this.spin(view, this.atlas, curve, width), index * GROWTH_SECONDS * 0.6);
    if (!isNew || reducesMotion) this.timeline.progress(1).kill();
  }

  private spin({ frame, layout }: View, atlas: Atlas, curve: Curve, share: number): gsap.core.Timeline {
    const parts: Part[] = [];
    const length = lengthOfCurve(curve);
    const size = clamp(frame.card.width / 110, 0.7, 1.4) * share;
    const pixel = 1 / atlas.ratio;
    const add = (name: PartName, t: number, options: Point & Partial<SpriteOptions>, scale = size) => {
      const texture = atlas.textures[PART_NAMES.indexOf(name)];
      const sprite = this.root.addChild(
        new Sprite({ texture, scale: scale * pixel, visible: false, ...options }),
      );
      parts.push({ t, sprite });
      return sprite;
    };
    const lay = (name: PartName, t: number, from: Point, to: Point, width: number, alpha = 1) => {
      const scale = { x: ((distance(from, to) + 1.2) / RIBBON.length) * pixel, y: width * pixel };
      const rotation = Math.atan2(to.y - from.y, to.x - from.x);
      add(name, t, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, rotation, scale, alpha });
    };
    const steps = Math.ceil(length / 8);
    const stretches = Array.from({ length: steps }, (_, step) => [step / steps, (step + 1) / steps]);
    const swell = (t: number) => Math.sin(Math.PI * t ** 0.8);
    const winding = (t: number) =>
      beside(curve, t, Math.sin(t * Math.PI * Math.ceil(length / 170)) * 9 * size * Math.sin(Math.PI * t));

    for (const [t, next] of stretches) {
      const spacing = distance(pointOn(curve, t), pointOn(curve, next)) / 8;
      add('glow', t, { ...pointOn(curve, t), alpha: Math.min(1, (0.45 + 0.55 * swell(t)) * spacing) });
    }
    for (const [t, next] of stretches) lay('strand', next, winding(t), winding(next), 1, 0.55);
    for (const [t, next] of stretches) {
      const isOverPaper = layout.piles.some(
        ({ box, cards }) => cards.length > 0 && contains(box, pointOn(curve, t)),
      );
      const width = (2.6 * share + 3.8 * swell(t) * size) / RIBBON.width;
      lay(isOverPaper ? 'overPaper' : 'overFelt', next, pointOn(curve, t), pointOn(curve, next), width);
    }
    for (let mote = 0, motes = Math.min(26, length / 30); mote < motes; mote++) {
      const t = 0.3 + (0.68 * mote) / motes;
      add('dust', t, beside(curve, t, Math.sin(mote * GOLDEN_ANGLE) * 23 * size), 0.45 + (mote % 3) * 0.22);
    }
    add('bead', 0, curve[0]);
    const sparks = SPARKS.map(([t, offset, scale]) =>
      add('spark', t, beside(curve, t, offset * size), scale * size),
    );
    return this.grow(curve, parts, add('star', 0, curve[0]), sparks);
  }

  private grow(
    curve: Curve,
    parts: readonly Part[],
    star: Sprite,
    sparks: readonly Sprite[],
  ): gsap.core.Timeline {
    const tip = { t: 0 };
    const reveal = () => {
      for (const { t, sprite } of parts) sprite.visible = t <= tip.t;
      star.position.copyFrom(pointOn(curve, tip.t));
    };
    const timeline = gsap
      .timeline()
      .to(tip, { t: 1, duration: GROWTH_SECONDS, ease: 'power1.inOut', onUpdate: reveal });
    for (const [index, { scale }] of [...sparks, star].entries()) {
      const flare = {
        x: scale.x * 1.8,
        y: scale.y * 1.8,
        duration: 0.18,
        repeat: 1,
        yoyo: true,
        ease: 'sine.inOut',
      };
      timeline.to(scale, flare, GROWTH_SECONDS * 0.55 + index * 0.07);
    }
    return timeline;
  }
}
