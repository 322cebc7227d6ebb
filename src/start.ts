import { viewOf } from './layout/view';
import { Page } from './page/page';
import { watchViewport } from './page/viewport';
import { type Bus, createBus, type Subscriber, until } from './play/bus';
import type { Dispatch } from './play/command';
import { initialState } from './play/state';
import { Scene } from './scene/scene';
import type { Stage } from './scene/stage';
import type { ScreenServices } from './screens/context';
import { runAutoplay } from './services/autoplay';
import { now, runClock } from './services/clock';
import { anyGame, runDealer } from './services/dealer';
import { followLanguage } from './services/language';
import { reloadForCode, reopenSheet } from './services/late-code';
import { followLinks, opensPrivately } from './services/links';
import { SolverClient } from './services/solver-client';
import { runSound } from './services/sound';
import { fetchVerdicts } from './services/verdicts';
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
export async function start(room: HTMLElement, stage: Promise<Stage>): Promise<void> {
  const dispatch: Dispatch = (command) => bus.dispatch(command);
  const onMotion = (isMoving: boolean) => page.setMoving(isMoving);
  const [{ bus, autosave, tab }, scene] = await Promise.all([
    startServices(),
    Scene.create(stage, { room, dispatch, onMotion }),
  ]);
  // A linked table may still be with the solver, and no other should show in its place.
  await until(bus, ({ request }) => !request);
  let screenServices: ScreenServices | undefined;
  const loadScreenServices = async () => {
    const { startScreenServices } = await import('./services/screen-services');
    screenServices ??= startScreenServices(bus, autosave);
    return screenServices;
  };
  const loadScreens = async () => {
    const [screens, services] = await Promise.all([import('./screens/screens'), loadScreenServices()]);
    return screens.mountScreens(room, dispatch, services);
  };
  const page = new Page(room, bus, {
    load: loadScreens,
    recover: (isRetry) => reloadForCode(bus, tab, isRetry),
  });
  let viewport = watchViewport(room, (measured) => {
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
  import('./services/updates')
    .then(({ keepUpToDate }) => keepUpToDate(bus, () => autosave.store.flush()))
    .catch(() => undefined);
}
