import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { noticesPlugin } from './scripts/notices-plugin.ts';
import { pagePlugin } from './scripts/page-plugin.ts';
import { themePlugin } from './scripts/theme-plugin.ts';
import { message } from './scripts/translation.mjs';
import { trimPlugin } from './scripts/trim-plugin.ts';
import { THEME } from './src/art/theme.ts';

/** The library's types name nothing outside its one file, so that file alone gives its declarations. */
const declarations: Plugin = {
  name: 'declarations',
  async generateBundle() {
    const { default: ts } = await import('typescript');
    const { outputText } = ts.transpileDeclaration(readFileSync('src/index.ts', 'utf8'), {});
    this.emitFile({ type: 'asset', fileName: 'index.d.ts', source: outputText });
  },
};

/** Vitest reads an import through a getter at every use, which slows the solver tenfold. So there it reads each once. */
const importsReadOnce: Plugin = {
  name: 'imports-read-once',
  apply: (_, { mode }) => mode === 'test',
  enforce: 'post',
  transform: {
    filter: { id: /src\/(solver|engine)\/.*\.ts$/ },
    handler: (code) => ({
      code: code.replace(/^import (\{.*\}) from (".*");/gm, 'const $1 = await import($2);'),
      map: null,
    }),
  },
};

const offline = VitePWA({
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: message('game-name'),
    short_name: message('game-short-name'),
    display: 'standalone',
    theme_color: THEME.rail,
    background_color: THEME.feltDim,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['index.html', '*licences.txt', 'assets/*'],
    // A language is cached only by those who use it.
    globIgnores: ['assets/words-*', 'assets/*-cyrillic-*'],
    runtimeCaching: [
      {
        urlPattern: /\/assets\/(?:words-|.*-cyrillic-)/,
        handler: 'CacheFirst',
        options: { cacheName: 'language', expiration: { maxEntries: 6 } },
      },
    ],
    // The game is one page, and any other address is a file of its own.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: isSsrBuild ? false : 'assets/public',
  plugins: isSsrBuild
    ? [noticesPlugin(false), declarations]
    : [themePlugin, pagePlugin, trimPlugin(), noticesPlugin(true), offline, importsReadOnce],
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
        // Inlined assets would need `data:` in the Content-Security-Policy.
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 800,
        // GSAP's licence forbids removing its banner.
        rolldownOptions: { output: { comments: { legal: true, annotation: false, jsdoc: false } } },
        license: { fileName: 'licences.txt' },
      },
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
}));
