import './page/styles/room.css';
import './page/styles/splash.css';

import { Stage } from './scene/stage';

/** On a slow network the renderer starts up while the rest of the game is still on its way. */
async function boot(room: HTMLElement): Promise<void> {
  const game = import('./start');
  const stage = Stage.create(room);
  await (await game).start(room, stage);
}

// The page's own guard explains a start that fails, and may know already that this one would.
if (!document.querySelector('.splash[data-cause="old"], .splash[data-cause="unfetched"]'))
  boot(document.getElementById('room') ?? document.body).catch(reportError);
