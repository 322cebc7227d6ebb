import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { themePlugin } from './scripts/theme-plugin.ts';
import { trimPlugin } from './scripts/trim-plugin.ts';
import { THEME } from './src/art/theme.ts';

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

/** Only in the build, since the development server injects its styles inline. */
const strictPolicy: Plugin = {
  name: 'strict-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
};

const offline = VitePWA({
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Golden Thread FreeCell',
    short_name: 'FreeCell',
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
    globPatterns: ['index.html', 'assets/*'],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: isSsrBuild ? false : 'assets/public',
  plugins: isSsrBuild ? [] : [themePlugin, trimPlugin(), artLicences, strictPolicy, offline],
  // The package has no dependencies to install, so the command carries its own.
  ssr: isSsrBuild ? { noExternal: true } : {},
  // The command line is built with `--ssr`, beside the game that it serves.
  build: isSsrBuild
    ? {
        outDir: 'lib',
        target: 'node20',
        license: { fileName: 'licences.txt' },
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
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
}));
