import './page/styles/table.css';
import './page/styles/splash.css';

import { Stage } from './scene/stage';

/** On a slow network the renderer starts up while the rest of the game is still on its way. */
async function boot(root: HTMLElement): Promise<void> {
  // Imported on its own, the headless game gets a file of its own, which `scripts/first-code.ts` needs.
  const game = Promise.all([import('./start'), import('./app/bus')]);
  const stage = Stage.create(root);
  const [{ start }] = await game;
  await start(root, stage);
}

// The page's own guard explains a start that fails, and may know already that this one would.
if (!document.querySelector('.splash[data-cause="old"], .splash[data-cause="unfetched"]'))
  boot(document.getElementById('root') ?? document.body).catch(reportError);
