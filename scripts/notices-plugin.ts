import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const read = (path: string): string => readFileSync(`node_modules/${path}`, 'utf8').trim();
const section = (name: string, path = `${name}/LICENSE`): string => `## ${name}\n\n${read(path)}\n`;

const ART = [
  '@letele/playing-cards',
  '@fontsource/bitter',
  '@fontsource/atkinson-hyperlegible-next',
  'lucide-static',
];

const byLukeEdwards = () => read('totalist/license');

/** Packages that name a licence and do not ship its text. */
const UNSHIPPED: Readonly<Record<string, () => string | undefined>> = {
  gsap: () => read('gsap/gsap-core.js').match(/\/\*![\s\S]*?\*\//)?.[0],
  // The Apache licence is one text for every work under it.
  '@fluent/bundle': () => `Copyright Mozilla Foundation and others.\n\n${read('typescript/LICENSE.txt')}`,
  sirv: byLukeEdwards,
  '@polka/compression': byLukeEdwards,
  '@polka/url': byLukeEdwards,
};

/** Completes Vite's `licences.txt`, which knows only of bundled code. A package with no text fails the build. */
export const noticesPlugin = (isGame: boolean): Plugin => ({
  name: 'notices',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const file = bundle['licences.txt'];
      if (file?.type !== 'asset') return this.error('Vite wrote no licences.txt.');
      file.source = String(file.source).replace(
        /^## (\S+) - .*$(?=\s*(?:^## \S+ - |(?![\s\S])))/gm,
        (heading, name: string) => {
          const text = UNSHIPPED[name]?.() ?? this.error(`${name} ships no licence text.`);
          return `${heading}\n\n${text}`;
        },
      );
      if (!isGame) return;
      // Vite lists nothing that only a worker bundles.
      for (const name of ['@noble/ciphers', '@noble/curves', '@noble/hashes', 'munkres'])
        file.source += `\n${section(name)}`;
      file.source += `\n${section('image-dimensions', 'image-dimensions/license')}`;
      file.source += `\n${section('workbox, in the service worker', 'workbox-core/LICENSE')}`;
      this.emitFile({
        type: 'asset',
        fileName: 'art-licences.txt',
        source: ART.map((name) => section(name)).join('\n'),
      });
    },
  },
});
