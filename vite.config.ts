import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

const ART_PACKAGES = [
  '@letele/playing-cards',
  '@fontsource/bitter',
  '@fontsource/atkinson-hyperlegible-next',
  'lucide-static',
];

/** Vite lists the licences of bundled code alone. The fonts' and icons' licences must travel with them too. */
const artLicences: Plugin = {
  name: 'art-licences',
  generateBundle() {
    const texts = ART_PACKAGES.map(
      (name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
    );
    this.emitFile({ type: 'asset', fileName: 'art-licences.txt', source: texts.join('\n\n') });
  },
};

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: isSsrBuild ? [] : [artLicences],
  // The command line is built with `--ssr`, beside the game that it serves.
  build: isSsrBuild
    ? {
        outDir: 'lib',
        target: 'node20',
        rolldownOptions: {
          input: { freecell: 'src/cli/main.ts', 'range-worker': 'src/cli/range-worker.ts' },
          // V8 folds `const` tables into the solver's loops, and not `var` ones.
          output: { chunkFileNames: '[name].js', topLevelVar: false },
        },
      }
    : {
        // Inlined assets would need `data:` in the Content-Security-Policy.
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 800,
        license: { fileName: 'licences.txt' },
      },
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
}));
