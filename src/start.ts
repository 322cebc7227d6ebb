import { type Bus, createBus, type Subscriber, until } from './app/bus';
import { descriptionOf } from './app/describe';
import { initialState } from './app/state';
import { declareFonts } from './art/font-files';
import { Supplies } from './art/supplies';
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
import { CardTextures } from './scene/card-textures';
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

interface Services {
  readonly bus: Bus;
  readonly autosave: Autosave;
  readonly device: Device;
  readonly solver: SolverClient;
}

async function startServices(): Promise<Services> {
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
  warnOfEviction(bus, device);
  await followLanguage(bus, device.tab);
  return { bus, autosave, device, solver };
}

/** The screens' code and services come late, and only once. */
function lateScreens(root: HTMLElement, { bus, autosave, device }: Services) {
  const linking = followLink(bus, autosave, device);
  const circling = followCircles(bus, autosave, device);
  let services: Promise<ScreenServices> | undefined;
  const loadServices = async () => {
    const { startScreenServices } = await import('./platform/screen-services');
    services ??= startScreenServices(bus, autosave, device, linking, circling);
    return services;
  };
  const load = async () => {
    const [screens, started] = await Promise.all([import('./screens/screens'), loadServices()]);
    return screens.mountScreens(root, bus, started);
  };
  return { loadServices, load, recover: (isRetry: boolean) => reloadForCode(bus, isRetry) };
}

/** Connects the parts, and lays the table. */
export async function start(root: HTMLElement, comingStage: Promise<Stage>): Promise<void> {
  // On a slow network the table is dealt, laid out and painted while the scene's code is on its way.
  const comingScene = import('./scene/scene');
  const supplies = new Supplies();
  const [services] = await Promise.all([startServices(), supplies.fetchIfCached()]);
  const { bus, autosave, solver } = services;
  // A linked table may still be with the solver, and no other should show in its place.
  await until(bus, ({ request }) => !request);

  const send: SendInput = (input) => bus.dispatch(input);
  const screens = lateScreens(root, services);
  const page = new Page(root, send, screens);
  const cardTextures = new CardTextures(supplies);
  const followers: Subscriber[] = [];
  let viewport = watchViewport(root, (measured) => {
    viewport = measured;
    for (const follow of followers) follow(bus.state(), []);
  });
  let view = viewOf(descriptionOf(bus.state(), bus.lastEvent()), viewport);
  page.prepare(view);
  cardTextures.texturesFor(view);

  const [{ Scene }, stage] = await Promise.all([comingScene, comingStage]);
  // The line is free now.
  declareFonts();
  fetchVerdicts(bus, solver);
  const onMotion = (isMoving: boolean) => page.setMoving(isMoving);
  const scene = new Scene(stage, supplies, cardTextures, { root, send, onMotion });
  page.mount();
  // Each is a subscriber of its own, so that an error in the picture leaves the twin at work.
  followers.push(
    (state) => {
      view = viewOf(descriptionOf(state, bus.lastEvent()), viewport, view);
    },
    (_, events) => scene.show(view, events),
    (_, events) => page.show(view, events),
  );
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
    .then((handle) => handle && screens.loadServices())
    .catch(() => undefined);
  // A browser that denies storage denies its service workers too.
  import('./platform/updates')
    .then(({ keepUpToDate }) => keepUpToDate(bus, () => autosave.store.flush()))
    .catch(() => undefined);
}
