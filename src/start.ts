import { viewOf } from './layout/view';
import { Page } from './page/page';
import { watchViewport } from './page/viewport';
import { runAutoplay } from './platform/autoplay';
import { now, runClock } from './platform/clock';
import { anyGame, runDealer } from './platform/dealer/dealer';
import { followLanguage } from './platform/language';
import { reloadForCode, reopenSheet } from './platform/late-code';
import { followLinks, opensPrivately } from './platform/links';
import { SolverClient } from './platform/solver/client';
import { fetchVerdicts } from './platform/solver/verdicts';
import { runSound } from './platform/sound/sound';
import { type Bus, createBus, type Subscriber, until } from './play/bus';
import type { Dispatch } from './play/command';
import { initialState } from './play/state';
import { Scene } from './scene/scene';
import type { Stage } from './scene/stage';
import type { ScreenServices } from './screens/kit/context';
import { Autosave } from './storage/autosave';
import { browserDevice, memoryDevice } from './storage/device';
import { warnOfEviction } from './storage/eviction-warning';
import { readKeptFile } from './storage/kept-file';
import { restore } from './storage/restore';
import { keepSettings, loadSettings } from './storage/stored-settings';
import { WebStorage } from './storage/web-storage';

async function startServices(): Promise<{ bus: Bus; autosave: Autosave; tab: WebStorage }> {
  const isPrivate = opensPrivately();
  const device = isPrivate ? memoryDevice() : browserDevice();
  const { isFirstVisit, ...restored } = await restore(device, anyGame);
  // Private play reads the settings too, and only never writes them.
  const settings = loadSettings(new WebStorage(() => localStorage));
  const state = {
    ...initialState(restored.game, settings),
    ...restored,
    isFirstVisit: isFirstVisit && !isPrivate,
    isPrivate,
  };
  const bus = createBus(state, now, (error) => reportError(error));
  const autosave = new Autosave(bus, device, anyGame);
  const solver = new SolverClient();
  keepSettings(bus, device.shared);
  runDealer(bus, solver, autosave.store);
  runSound(bus);
  runAutoplay(bus);
  followLinks(bus);
  fetchVerdicts(bus, solver);
  warnOfEviction(bus, device);
  await followLanguage(bus, device.tab);
  return { bus, autosave, tab: device.tab };
}

/** Connects the parts, and lays the table. */
export async function start(root: HTMLElement, stage: Promise<Stage>): Promise<void> {
  const dispatch: Dispatch = (command) => bus.dispatch(command);
  const onMotion = (isMoving: boolean) => page.setMoving(isMoving);
  const [{ bus, autosave, tab }, scene] = await Promise.all([
    startServices(),
    Scene.create(stage, { root, dispatch, onMotion }),
  ]);
  // A linked table may still be with the solver, and no other should show in its place.
  await until(bus, ({ request }) => !request);
  let screenServices: ScreenServices | undefined;
  const loadScreenServices = async () => {
    const { startScreenServices } = await import('./platform/screen-services');
    screenServices ??= startScreenServices(bus, autosave);
    return screenServices;
  };
  const loadScreens = async () => {
    const [screens, services] = await Promise.all([import('./screens/screens'), loadScreenServices()]);
    return screens.mountScreens(root, dispatch, services);
  };
  const page = new Page(root, bus, {
    load: loadScreens,
    recover: (isRetry) => reloadForCode(bus, tab, isRetry),
  });
  let viewport = watchViewport(root, (measured) => {
    viewport = measured;
    for (const follow of followers) follow(bus.state(), []);
  });
  let view = viewOf(bus.state(), viewport);
  // Each is a subscriber of its own, so that an error in the picture leaves the twin at work.
  const followers: Subscriber[] = [
    (state) => {
      view = viewOf(state, viewport, view);
    },
    (_, events) => scene.show(view, events),
    (_, events) => page.show(view, events),
  ];
  for (const follow of followers) {
    follow(bus.state(), []);
    bus.subscribe(follow);
  }
  // Only now, so that loading is not counted as play.
  runClock(bus);
  void autosave.tidy();
  reopenSheet(bus, tab);
  // What comes next would only slow the pictures down.
  await scene.dress();
  if (bus.state().isPrivate) return;
  // A kept file that has stopped must be told of at the table, before any screen is opened.
  readKeptFile()
    .then((handle) => handle && loadScreenServices())
    .catch(() => undefined);
  // A browser that denies storage denies its service workers too.
  import('./platform/updates')
    .then(({ keepUpToDate }) => keepUpToDate(bus, () => autosave.store.flush()))
    .catch(() => undefined);
}
