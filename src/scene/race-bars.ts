import { ProgressBar } from '@pixi/ui';
import { type Container, Sprite, Texture } from 'pixi.js';
import { stridePicture, trackPicture } from '../art/lanes';
import type { Room } from '../contract/looks';
import type { View } from '../layout/view';
import { Atlas, GUTTER } from './atlas';
import { DEPTH } from './depth';

/** The library cuts a fill with a mask, which Pixi's canvas renderer cannot draw. This one cuts the texture. */
class LaneBar extends ProgressBar {
  /** Set while the library's constructor runs, so it must have no initialiser. */
  declare private whole: Texture;

  override setFill(fill: Sprite): void {
    this.whole = fill.texture;
    fill.texture = new Texture({ source: this.whole.source, frame: this.whole.frame.clone(), dynamic: true });
    this.fill = this.innerView.addChild(fill);
  }

  override get progress(): number {
    return super.progress;
  }

  override set progress(percent: number) {
    super.progress = percent;
    const { texture } = this.fill as Sprite;
    texture.frame.width = Math.max(Math.round((this.whole.frame.width * this.progress) / 100), 1);
    texture.update();
  }
}

interface Built {
  readonly frame: View['frame'];
  readonly room: Room;
  readonly atlas: Atlas;
  readonly bars: readonly LaneBar[];
}

/** The bars of a race. The page has their names and figures. */
export class RaceBars {
  private built?: Built;

  constructor(private readonly layer: Container) {}

  /** Says whether anything must be drawn anew. */
  show(view: View): boolean {
    const isBuilt = this.built?.frame === view.frame && this.built.room === view.room;
    const { bars } = (isBuilt && this.built) || this.build(view);
    const before = bars.map(({ progress }) => progress);
    for (const [index, bar] of bars.entries()) bar.progress = view.lanes[index].share * 100;
    return !isBuilt || bars.some(({ progress }, index) => progress !== before[index]);
  }

  private build({ frame, room, lanes }: View): Built {
    for (const bar of this.built?.bars ?? []) bar.destroy({ children: true });
    this.built?.atlas.destroy();
    const { ratio } = frame.viewport;
    const pictures = lanes.flatMap(({ bar }, lane) => [trackPicture(bar), stridePicture(bar, lane)]);
    const atlas = new Atlas(pictures, ratio, room);
    const sprite = (index: number) =>
      new Sprite({ texture: atlas.textures[index], anchor: { x: 0, y: 0 }, scale: 1 / ratio });
    const bars = lanes.map(({ bar: box }, lane) => {
      const bar = new LaneBar({ bg: sprite(2 * lane), fill: sprite(2 * lane + 1) });
      bar.position.set(box.x - GUTTER / ratio, box.y - GUTTER / ratio);
      bar.zIndex = DEPTH.control;
      return this.layer.addChild(bar);
    });
    this.built = { frame, room, atlas, bars };
    return this.built;
  }
}
