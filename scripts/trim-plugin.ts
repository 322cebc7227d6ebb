import type { Plugin } from 'vite';

/** An import in a library that tree shaking must keep, though the game never takes the path that uses it. */
interface Cut {
  readonly importer: string;
  readonly source: string;
  readonly names: readonly string[];
}

const CUTS: readonly Cut[] = [
  // The stage asks for WebGL or Canvas, and skips Pixi's optional extensions.
  { importer: 'autoDetectRenderer.mjs', source: './gpu/WebGPURenderer.mjs', names: ['WebGPURenderer'] },
  { importer: 'browserExt.mjs', source: './browserAll.mjs', names: [] },
  { importer: 'webworkerExt.mjs', source: './webworkerAll.mjs', names: [] },
  // This pipe only asks whether a mask is a Graphics, and the scene has no masks.
  {
    importer: 'CanvasStencilMaskPipe.mjs',
    source: '../../../scene/graphics/shared/Graphics.mjs',
    names: ['Graphics'],
  },
];

const PREFIX = '\0trimmed:';

const standIn = (name: string): string =>
  `export function ${name}() { throw new Error('trim-plugin.ts leaves ${name} out of the build.'); }`;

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
      return PREFIX + cut.names.join();
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      return ['export {};', ...(id.slice(PREFIX.length).match(/\w+/g) ?? []).map(standIn)].join('\n');
    },
    generateBundle() {
      const stale = CUTS.find((cut) => !made.has(cut));
      if (stale) this.error(`${stale.importer} no longer imports ${stale.source}. Update the list of cuts.`);
    },
  };
}
