// Renders the app's icons in assets/public from assets/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.mjs';

const rounded = readFileSync('assets/icon.svg', 'utf8');
// A launcher cuts its own shape from these, so the felt fills the square and the card keeps to the middle.
const square = rounded
  .replace('viewBox="0 0 64 64"', 'viewBox="-8 -8 80 80"')
  .replace('width="64" height="64" rx="13"', 'x="-8" y="-8" width="80" height="80"');
const browser = await chromium.launch(launchOptions());
for (const [name, size, svg] of [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, square],
  ['apple-touch-icon', 180, square],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${svg.replace('<svg', '<svg display="block"')}`);
  await page.screenshot({ path: `assets/public/${name}.png`, omitBackground: true });
}
await browser.close();
