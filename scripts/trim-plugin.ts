import type { Plugin } from 'vite';

/** An import in a library that tree shaking must keep, though the game never takes the path that uses it. */
interface Cut {
  readonly importer: string;
  readonly source: string;
  /** The module that stands in for it. */
  readonly code: string;
}

const throwing = (name: string): string =>
  `export function ${name}() { throw new Error('trim-plugin.ts leaves ${name} out of the build.'); }`;

const DEFAULT_STYLES =
  'export const GraphicsContext = { defaultFillStyle: { alpha: 1 }, defaultStrokeStyle: {} };';

const CUTS: readonly Cut[] = [
  // The stage asks for WebGL or Canvas, and skips Pixi's optional extensions.
  {
    importer: 'autoDetectRenderer.mjs',
    source: './gpu/WebGPURenderer.mjs',
    code: throwing('WebGPURenderer'),
  },
  { importer: 'browserExt.mjs', source: './browserAll.mjs', code: 'export {};' },
  { importer: 'webworkerExt.mjs', source: './webworkerAll.mjs', code: 'export {};' },
  // Every texture is painted, so nothing is loaded or read from a sprite sheet.
  { importer: 'lib/index.mjs', source: './spritesheet/init.mjs', code: 'export {};' },
  {
    importer: 'rendering/init.mjs',
    source: './renderers/shared/texture/sources/VideoSource.mjs',
    code: "export const VideoSource = { extension: 'texture-source', test: () => false };",
  },
  // These only get their ways round `eval`, and the scene has no particle container.
  ...[
    ['../rendering/renderers/gpu/GpuUboSystem.mjs', 'GpuUboSystem'],
    ['../scene/particle-container/shared/ParticleBuffer.mjs', 'ParticleBuffer'],
    ['./particle/generateParticleUpdatePolyfill.mjs', 'generateParticleUpdatePolyfill'],
  ].map(([source, name]) => ({ importer: 'unsafe-eval/init.mjs', source, code: throwing(name) })),
  // The scene has no masks.
  {
    importer: 'AlphaMaskPipe.mjs',
    source: '../../../filters/mask/MaskFilter.mjs',
    code: throwing('MaskFilter'),
  },
  // This pipe only asks whether a mask is a Graphics, and the scene has no masks.
  {
    importer: 'CanvasStencilMaskPipe.mjs',
    source: '../../../scene/graphics/shared/Graphics.mjs',
    code: throwing('Graphics'),
  },
  // Text would bring all of vector drawing for two default styles. A plain colour needs only the alpha.
  { importer: 'TextStyle.mjs', source: '../graphics/shared/GraphicsContext.mjs', code: DEFAULT_STYLES },
  // A label is one line in one style.
  {
    importer: 'CanvasTextMetrics.mjs',
    source: './utils/measureTaggedText.mjs',
    code: throwing('measureTaggedText'),
  },
  { importer: 'CanvasTextMetrics.mjs', source: './utils/wordWrap.mjs', code: throwing('wordWrap') },
  ...[
    ['TextStyle.mjs', '../graphics/shared/fill'],
    ['getCanvasFillStyle.mjs', '../../../graphics/shared/fill'],
    ['convertFillInputToFillStyle.mjs', '../fill'],
  ].map(([importer, folder]) => ({
    importer,
    source: `${folder}/FillGradient.mjs`,
    code: throwing('FillGradient'),
  })),
];

const PREFIX = '\0trimmed:';

/** Leaves unused library code out of the game. Our own import of Graphics would still get the real thing. */
export function trimPlugin(): Plugin {
  const made = new Set<Cut>();
  return {
    name: 'trim',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      resolve: {
        alias: [
          // Nothing tweens an element's style, and no sound has a place in space.
          { find: /^gsap$/, replacement: 'gsap/gsap-core' },
          { find: /^howler$/, replacement: 'howler/src/howler.core.js' },
        ],
      },
    }),
    resolveId(source, importer) {
      const cut = CUTS.find((each) => each.source === source && importer?.endsWith(`/${each.importer}`));
      if (!cut) return null;
      made.add(cut);
      return PREFIX + CUTS.indexOf(cut);
    },
    load(id) {
      return id.startsWith(PREFIX) ? CUTS[Number(id.slice(PREFIX.length))].code : null;
    },
    generateBundle() {
      const stale = CUTS.find((cut) => !made.has(cut));
      if (stale) this.error(`${stale.importer} no longer imports ${stale.source}. Update the list of cuts.`);
    },
  };
}
