// Takes the pictures in docs/ from the built game.
import { chromium } from '@playwright/test';
import { serveFolder } from '../tests/support/serve-game';
import { Table } from '../tests/support/table';
import { launchOptions } from './chromium.mjs';

const server = await serveFolder('dist');
process.env.GAME_URL = server.url;
const browser = await chromium.launch(launchOptions());
const table = new Table(await browser.newPage({ viewport: { width: 1440, height: 900 } }));
await table.open('#deal=6729');
await table.page.screenshot({ path: 'docs/table.jpg', quality: 88 });
await browser.close();
server.close();
