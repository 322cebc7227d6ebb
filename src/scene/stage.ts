import 'pixi.js/unsafe-eval';
import { gsap } from 'gsap';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import type { Viewport } from '../layout/frame';

const LONGEST_STEP = 0.05;

/** Brings the sprites up to date, and says whether it knows that it needs another frame. */
type Advance = (seconds: number) => boolean;

/** The renderer, and a frame loop that runs only while something changes. */
export class Stage {
  readonly root = new Container({ sortableChildren: true });
  advance: Advance = () => false;
  private request = 0;
  private lastFrame = 0;

  private constructor(private readonly renderer: Renderer) {
    renderer.canvas.addEventListener('webglcontextrestored', () => this.requestFrame());
  }

  static async create(canvas: HTMLCanvasElement): Promise<Stage> {
    // Left alone, these tickers would ask for frames for ever.
    for (const ticker of [Ticker.system, Ticker.shared]) {
      ticker.autoStart = false;
      ticker.stop();
    }
    gsap.config({ autoSleep: 0 });
    // On a slow device a flight should drop frames, not take longer.
    gsap.ticker.lagSmoothing(0);
    gsap.ticker.sleep();
    const renderer = await autoDetectRenderer({
      canvas,
      preference: ['webgl', 'canvas'],
      backgroundAlpha: 0,
      antialias: false,
      autoDensity: true,
      skipExtensionImports: true,
    });
    return new Stage(renderer);
  }

  resize({ width, height, ratio }: Viewport): void {
    this.renderer.resize(width, height, ratio);
  }

  /** Call this with every change to the scene, a new tween included. */
  requestFrame(): void {
    this.request ||= requestAnimationFrame((time) => this.frame(time));
  }

  private frame(time: number): void {
    this.request = 0;
    // A new tween wakes GSAP's own loop. Ours drives it instead, so that one loop decides when to rest.
    gsap.ticker.tick();
    const isRestless = this.advance(Math.min((time - this.lastFrame) / 1000, LONGEST_STEP));
    gsap.ticker.sleep();
    this.lastFrame = time;
    this.renderer.render(this.root);
    if (isRestless || gsap.globalTimeline.getChildren(false).length > 0) this.requestFrame();
  }
}
