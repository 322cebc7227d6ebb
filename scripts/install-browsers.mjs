// The argument `chromium` finds or installs Chromium, and `engines` does the same for Firefox and WebKit.
import { installChromium } from './chromium.mjs';
import { installEngines } from './engines.mjs';

if (process.argv.includes('chromium')) installChromium();
if (process.argv.includes('engines')) installEngines();
