// Finds or installs what the tests run: `chromium`, the other two browser `engines`, and an `s3` server.
import { installChromium } from './chromium.mjs';
import { installEngines } from './engines.mjs';
import { installSeaweed } from './seaweed.mjs';

if (process.argv.includes('chromium')) installChromium();
if (process.argv.includes('engines')) installEngines();
if (process.argv.includes('s3')) installSeaweed();
