import type { Plugin } from 'vite';
import { CUTS, type Cut } from './library-cuts.ts';

const PREFIX = '\0trimmed:';

const isFile = (path: string | undefined, name: string): boolean =>
  path === name || !!path?.endsWith(`/${name}.mjs`);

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
      const cut = CUTS.find((each) => isFile(source, each.source) && isFile(importer, each.importer));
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
