import { type Bus, createBus, type Subscriber, until } from './app/bus';
import { descriptionOf } from './app/describe';
import { initialState } from './app/state';
import type { SendInput } from './contract/input';
import { viewOf } from './layout/view';
import { Page } from './page/page';
import { watchViewport } from './page/viewport';
import { runAutoplay } from './platform/autoplay';
import { followCircles } from './platform/circles/follow-circles';
import { now, runClock } from './platform/clock';
import { anyGame, Dealer } from './platform/dealer/dealer';
import { followLink } from './platform/devices/linking';
import { cameBy, hasBeenHere, mirrorHistory } from './platform/history';
import { followLanguage } from './platform/language';
import { reloadForCode } from './platform/late-code';
import { opensPrivately, takeInLink } from './platform/links';
import { SolverClient } from './platform/solver/client';
import { fetchVerdicts } from './platform/solver/verdicts';
import { runSound } from './platform/sound/sound';
import { Scene } from './scene/scene';
import type { Stage } from './scene/stage';
import type { ScreenServices } from './screens/kit/context';
import { Autosave } from './storage/autosave';
import { keepBackupDates } from './storage/backup-dates';
import { browserDevice, type Device, memoryDevice } from './storage/device';
import { warnOfEviction } from './storage/eviction-warning';
import { readKeptFile } from './storage/kept-file';
import { restore } from './storage/restore';
import { keepSettings, loadSettings } from './storage/stored-settings';
import { WebStorage } from './storage/web-storage';

async function startServices(): Promise<{ bus: Bus; autosave: Autosave; device: Device }> {
  const isPrivate = opensPrivately();
  const device = isPrivate ? memoryDevice() : browserDevice();
  const { isFirstVisit, stack, ahead, ...restored } = await restore(device, anyGame);
  // Private play reads the settings too, and only never writes them.
  const settings = loadSettings(new WebStorage(() => localStorage));
  const state = {
    ...initialState(restored.play.game, settings),
    ...restored,
    ...(hasBeenHere() && { stack, ahead }),
    isFirstVisit: isFirstVisit && !isPrivate,
    isPrivate,
    // A reload is no pause in the play, so a linked device's game must not take the table then.
    playedAt: cameBy('reload') && restored.play.game.turns.length > 0 ? restored.play.game.savedAt : 0,
  };
  const bus = createBus(state, now, (error) => reportError(error));
  const autosave = new Autosave(bus, device, anyGame);
  const solver = new SolverClient();
  keepSettings(bus, device.shared);
  keepBackupDates(bus, device);
  new Dealer(bus, solver, autosave.store);
  runSound(bus);
  runAutoplay(bus);
  mirrorHistory(bus, () => void takeInLink(bus));
  fetchVerdicts(bus, solver);
  warnOfEviction(bus, device);
  await followLanguage(bus, device.tab);
  return { bus, autosave, device };
}

/** Connects the parts, and lays the table. */
export async function start(root: HTMLElement, stage: Promise<Stage>): Promise<void> {
  const send: SendInput = (input) => bus.dispatch(input);
  const onMotion = (isMoving: boolean) => page.setMoving(isMoving);
  const [{ bus, autosave, device }, scene] = await Promise.all([
    startServices(),
    Scene.create(stage, { root, send, onMotion }),
  ]);
  // A linked table may still be with the solver, and no other should show in its place.
  await until(bus, ({ request }) => !request);
  const linking = followLink(bus, autosave, device);
  const circling = followCircles(bus, autosave, device);
  let screenServices: Promise<ScreenServices> | undefined;
  const loadScreenServices = async () => {
    const { startScreenServices } = await import('./platform/screen-services');
    screenServices ??= startScreenServices(bus, autosave, linking, circling);
    return screenServices;
  };
  const loadScreens = async () => {
    const [screens, services] = await Promise.all([import('./screens/screens'), loadScreenServices()]);
    return screens.mountScreens(root, bus, services);
  };
  const page = new Page(root, send, {
    load: loadScreens,
    recover: (isRetry) => reloadForCode(bus, isRetry),
  });
  let viewport = watchViewport(root, (measured) => {
    viewport = measured;
    for (const follow of followers) follow(bus.state(), []);
  });
  let view = viewOf(descriptionOf(bus.state(), bus.lastEvent()), viewport);
  // Each is a subscriber of its own, so that an error in the picture leaves the twin at work.
  const followers: Subscriber[] = [
    (state) => {
      view = viewOf(descriptionOf(state, bus.lastEvent()), viewport, view);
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
