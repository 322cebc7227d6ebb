// The service worker and the manifest, which let the game be installed and played without a network.

import { readFileSync } from 'node:fs';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { THEME } from '../src/art/theme.ts';
import { message } from './translation.mjs';

/** A language, and the code that syncs, are cached only by those who use them. */
const OPTIONAL_FILE = /\/assets\/(?:words-|sync-|.*-cyrillic-)/;

const serviceWorker = (importScripts: string[]) =>
  VitePWA({
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest: {
      name: message('game-name'),
      short_name: message('game-short-name'),
      display: 'standalone',
      theme_color: THEME.rail,
      background_color: THEME.feltDim,
      share_target: {
        action: 'shared-screenshot',
        method: 'POST',
        enctype: 'multipart/form-data',
        params: { files: [{ name: 'screenshot', accept: ['image/*'] }] },
      },
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['index.html', '*licences.txt', 'assets/*'],
      globIgnores: ['assets/words-*', 'assets/sync-*', 'assets/*-cyrillic-*'],
      runtimeCaching: [
        {
          urlPattern: OPTIONAL_FILE,
          handler: 'CacheFirst',
          // Under another name, an update would not find the language that a player has cached.
          options: { cacheName: 'language' },
        },
      ],
      // The game is one page, and any other address is a file of its own.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      importScripts,
    },
  });

/** Writes the worker's own parts, and adds their hashed name to `importScripts`. */
const workerParts = (importScripts: string[]): Plugin => ({
  name: 'worker-parts',
  generateBundle(_, bundle) {
    const files = Object.keys(bundle).filter((name) => OPTIONAL_FILE.test(`/${name}`));
    const scripts = ['optional-cache', 'share-target'].map((name) =>
      readFileSync(`scripts/${name}.js`, 'utf8'),
    );
    const source = [`self.optionalFiles = ${JSON.stringify(files.sort())};`, ...scripts].join('\n');
    importScripts.push(this.getFileName(this.emitFile({ type: 'asset', name: 'worker-parts.js', source })));
  },
});

export function offlinePlugins(): PluginOption {
  const importScripts: string[] = [];
  return [workerParts(importScripts), serviceWorker(importScripts)];
}
