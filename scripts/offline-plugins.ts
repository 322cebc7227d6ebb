// The service worker and the manifest, which let the game be installed and played without a network.

import { readFileSync } from 'node:fs';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { THEME } from '../src/art/theme.ts';
import { message } from './translation.mjs';

const LANGUAGE_FILE = /\/assets\/(?:words-|.*-cyrillic-)/;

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
          urlPattern: LANGUAGE_FILE,
          handler: 'CacheFirst',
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

/** Writes the worker's part that renews cached languages, and adds its hashed name to `importScripts`. */
const languageCache = (importScripts: string[]): Plugin => ({
  name: 'language-cache',
  generateBundle(_, bundle) {
    const files = Object.keys(bundle).filter((name) => LANGUAGE_FILE.test(`/${name}`));
    const script = readFileSync('scripts/language-cache.js', 'utf8');
    const source = `self.languageFiles = ${JSON.stringify(files.sort())};\n${script}`;
    importScripts.push(this.getFileName(this.emitFile({ type: 'asset', name: 'language-cache.js', source })));
  },
});

export function offlinePlugins(): PluginOption {
  const importScripts: string[] = [];
  return [languageCache(importScripts), serviceWorker(importScripts)];
}
