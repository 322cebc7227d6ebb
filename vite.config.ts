import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { compileHintPlugin } from './scripts/first-code.ts';
import { noticesPlugin } from './scripts/notices-plugin.ts';
import { offlinePlugins } from './scripts/offline-plugins.ts';
import { BUILD_TARGET } from './scripts/oldest-browsers.ts';
import { pagePlugin } from './scripts/page-plugin.ts';
import { themePlugin } from './scripts/theme-plugin.ts';
import { trimPlugin } from './scripts/trim-plugin.ts';

/** The library's types name nothing outside its one file, so that file alone gives its declarations. */
const declarations: Plugin = {
  name: 'declarations',
  async generateBundle() {
    const { default: ts } = await import('typescript');
    const { outputText } = ts.transpileDeclaration(readFileSync('src/index.ts', 'utf8'), {});
    this.emitFile({ type: 'asset', fileName: 'index.d.ts', source: outputText });
  },
};

/** Vitest reads an import through a getter at every use, which slows a search up to tenfold. So there it reads each once. */
const importsReadOnce: Plugin = {
  name: 'imports-read-once',
  apply: (_, { mode }) => mode === 'test',
  enforce: 'post',
  transform: {
    filter: { id: 'src/**/*.ts' },
    handler: (code) => ({
      code: code.replace(
        /^import (\{[^}]*\}) from ("[^"]*");/gm,
        (_, names: string, source) => `const ${names.replaceAll(' as ', ': ')} = await import(${source});`,
      ),
      map: null,
    }),
  },
};

const APART = 'tests/{circles,platform,relay,scene,storage,sync,words}/*.test.ts';

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: isSsrBuild ? false : 'assets/public',
  plugins: isSsrBuild
    ? [noticesPlugin(false), declarations]
    : [
        themePlugin,
        pagePlugin,
        compileHintPlugin,
        trimPlugin(),
        noticesPlugin(true),
        offlinePlugins(),
        importsReadOnce,
      ],
  // The package has no dependencies to install, so the command carries its own.
  ssr: isSsrBuild ? { noExternal: true } : {},
  // The command line is built with `--ssr`, beside the game that it serves.
  build: isSsrBuild
    ? {
        outDir: 'lib',
        target: 'node20',
        license: { fileName: 'licences.txt' },
        rolldownOptions: {
          input: {
            index: 'src/index.ts',
            freecell: 'src/cli/main.ts',
            'range-worker': 'src/cli/range-worker.ts',
          },
          // V8 folds `const` tables into the solver's loops, and not `var` ones.
          output: { chunkFileNames: '[name].js', topLevelVar: false },
        },
      }
    : {
        target: BUILD_TARGET,
        // Inlined assets would need `data:` in the Content-Security-Policy.
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 800,
        // GSAP's licence forbids removing its banner.
        rolldownOptions: { output: { comments: { legal: true, annotation: false, jsdoc: false } } },
        license: { fileName: 'licences.txt' },
      },
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Loading the source anew for each file is slow, so only those that replace globals or the language do.
    projects: [
      { extends: true, test: { name: 'apart', include: [APART] } },
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: [APART], isolate: false },
      },
    ],
  },
}));
