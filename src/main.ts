import { type View, viewOf } from './layout/view';
import { html } from './page/dom';
import { Page } from './page/page';
import { watchViewport } from './page/viewport';
import { type Bus, createBus } from './play/bus';
import type { GameEvent } from './play/event';
import { initialState } from './play/state';
import { Scene } from './scene/scene';
import { runAdviser } from './services/adviser';
import { runAutoplay } from './services/autoplay';
import { BookFiles } from './services/book-files';
import { now, runClock } from './services/clock';
import { anyGame, Dealer } from './services/dealer';
import { Keeper, savedGames } from './services/keeper';
import { followLinks, opensPrivately, reloadPrivately } from './services/links';
import { keepForOffline } from './services/offline';
import { keepSettings, loadSettings } from './services/preferences';
import { addressOf, share } from './services/sharing';
import { runSound } from './services/sound';
import { Vault } from './services/vault';

async function startServices(): Promise<{ bus: Bus; bookFiles: BookFiles }> {
  let bus: Bus | undefined;
  // Every command leads to a write, so a second report of a failed one would never end.
  const onFailure = () => bus?.state().storage === 'working' && bus.dispatch({ type: 'storage-failed' });
  const vault = opensPrivately() ? undefined : new Vault(onFailure);
  const [saved, ...aside] = await savedGames(vault);
  bus = createBus(
    {
      ...initialState(saved ?? anyGame(), loadSettings()),
      aside,
      isFirstVisit: !!vault && !saved,
      isPrivate: !vault,
    },
    now,
  );
  // The keeper hears first, so that a move is stored before anything else can go wrong.
  const keeper = new Keeper(bus, vault);
  if (vault) keepSettings(bus, vault.locker);
  new Dealer(bus);
  runSound(bus);
  runClock(bus);
  runAutoplay(bus);
  followLinks(bus);
  runAdviser(bus);
  return { bus, bookFiles: new BookFiles(bus, keeper, vault) };
}

async function start(room: HTMLElement): Promise<void> {
  const { bus, bookFiles } = await startServices();
  const canvas = room.appendChild(html('canvas', { 'aria-hidden': 'true' }));
  const onMotion = (isMoving: boolean) => page.setMoving(isMoving);
  const scene = await Scene.create({ canvas, room, dispatch: bus.dispatch, onMotion });
  // A linked table may still be with the solver, and no other should show in its place.
  if (bus.state().order)
    await new Promise<void>((resolve) => bus.subscribe(({ order }) => order ?? resolve()));

  const page = new Page(room, bus, { bookFiles, reloadPrivately, addressOf, share });
  let view: View | undefined;
  let viewport = watchViewport(room, (measured) => {
    viewport = measured;
    show([]);
  });
  function show(events: readonly GameEvent[]): void {
    view = viewOf(bus.state(), viewport, view);
    scene.show(view, events);
    page.show(view, events);
  }
  bus.subscribe((_, events) => show(events));
  show([{ type: 'dealt' }]);
  if (!bus.state().isPrivate) keepForOffline();
}

const room = document.getElementById('room') ?? document.body;
start(room).catch((error: unknown) => {
  room.append(html('p', { class: 'apology', role: 'alert' }, `The table could not be laid. ${error}`));
  throw error;
});
