import 'pixi.js/unsafe-eval';
// A renderer draws only what was registered before it was made.
import 'pixi.js/text';
import {
  autoDetectRenderer,
  Container,
  type Renderer,
  type RenderOptions,
  Sprite,
  Texture,
  Ticker,
} from 'pixi.js';
import type { Viewport } from '../layout/frame';

const LONGEST_STEP = 0.05;
/** A browser that means to restore a lost context does so well within this time. */
const RESTORE_MS = 2500;

/** Brings the sprites up to date, and says whether it needs another frame. */
type Advance = (seconds: number) => boolean;

function newRenderer(preference: ('webgl' | 'canvas')[]): Promise<Renderer> {
  const canvas = document.createElement('canvas');
  canvas.setAttribute('aria-hidden', 'true');
  return autoDetectRenderer({
    canvas,
    preference,
    backgroundAlpha: 0,
    antialias: false,
    autoDensity: true,
    skipExtensionImports: true,
  });
}

/** The renderer, and a frame loop that runs only while something changes. */
export class Stage {
  readonly root = new Container({ sortableChildren: true });
  advance: Advance = () => false;
  private request = 0;
  private lastFrame = 0;

  private viewport?: Viewport;
  private waiting?: number;

  private constructor(private renderer: Renderer) {
    renderer.canvas.addEventListener('webglcontextlost', () => {
      // Chromium paints a canvas white while it has no context.
      renderer.canvas.style.opacity = '0';
      this.awaitRestore();
    });
    renderer.canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(this.waiting);
      renderer.canvas.style.opacity = '';
      this.requestFrame();
    });
  }

  static async create(host: HTMLElement): Promise<Stage> {
    // Left alone, these tickers would ask for frames for ever.
    for (const ticker of [Ticker.system, Ticker.shared]) {
      ticker.autoStart = false;
      ticker.stop();
    }
    const renderer = await newRenderer(['webgl', 'canvas']);
    host.prepend(renderer.canvas);
    const stage = new Stage(renderer);
    // The first drawing compiles the shaders, which is best done while the game's code is still on its way.
    const speck = stage.root.addChild(new Sprite({ texture: Texture.EMPTY, scale: 0 }));
    stage.draw();
    speck.destroy();
    return stage;
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.renderer.resize(viewport.width, viewport.height, viewport.ratio);
  }

  /** Call this with every change to the scene, a new tween included. */
  requestFrame(): void {
    this.request ||= requestAnimationFrame((time) => this.frame(time));
  }

  /** Adds a picture to what the texture holds. A lost context takes it all away. */
  drawOnto(target: Texture, container: Container): void {
    this.draw({ container, target, clear: false });
  }

  /** Resolves once the frame that has been asked for is on the screen, which is after its callbacks. */
  afterNextFrame(): Promise<unknown> {
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }

  /** A hidden page waits on, since its context may return when it is shown. */
  private awaitRestore(): void {
    clearTimeout(this.waiting);
    this.waiting = window.setTimeout(() => {
      if (document.hidden) this.awaitRestore();
      else this.replaceRenderer().catch(() => this.awaitRestore());
    }, RESTORE_MS);
  }

  /** A GPU that has dropped out is not asked again. */
  private async replaceRenderer(): Promise<void> {
    const lost = this.renderer;
    const renderer = await newRenderer(['canvas']);
    lost.canvas.replaceWith(renderer.canvas);
    this.renderer = renderer;
    if (this.viewport) this.resize(this.viewport);
    // The list of what to draw was made for the other renderer.
    if (this.root.renderGroup) this.root.renderGroup.structureDidChange = true;
    this.requestFrame();
  }

  private frame(time: number): void {
    this.request = 0;
    const isRestless = this.advance(Math.min((time - this.lastFrame) / 1000, LONGEST_STEP));
    this.lastFrame = time;
    this.draw();
    if (isRestless) this.requestFrame();
  }

  private draw(options: RenderOptions = { container: this.root }): void {
    const { renderer } = this;
    // A shader compiled without a context has no uniforms, and Pixi then throws or remembers that for good.
    if ('gl' in renderer && renderer.gl.isContextLost()) return;
    renderer.render(options);
  }
}
