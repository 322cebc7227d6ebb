import { html } from './page/dom';
import { Page } from './page/page';
import { watchViewport } from './page/viewport';
import { createBus } from './play/bus';
import type { GameEvent } from './play/event';
import { initialState } from './play/state';
import { type View, viewOf } from './present/view';
import { Scene } from './scene/scene';
import { runAdviser } from './services/adviser';
import { now, runClock } from './services/clock';
import { anyGame, runDealer } from './services/dealer';
import { followLinks } from './services/links';
import { Locker } from './services/locker';
import { keepForOffline } from './services/offline';
import { keepSettings, loadSettings } from './services/preferences';
import { runSound } from './services/sound';

async function start(room: HTMLElement): Promise<void> {
  const locker = new Locker(
    () => localStorage,
    () => bus.dispatch({ type: 'report', text: 'This browser would not store your settings.' }),
  );
  const bus = createBus(initialState(anyGame(), loadSettings(locker)), now);
  keepSettings(bus, locker);
  runSound(bus);
  runClock(bus);
  runDealer(bus);
  runAdviser(bus);
  followLinks(bus.dispatch);

  const canvas = room.appendChild(html('canvas', { 'aria-hidden': 'true' }));
  const onMotion = (isMoving: boolean) => page.setMoving(isMoving);
  const scene = await Scene.create({ canvas, room, dispatch: bus.dispatch, onMotion });
  const page = new Page(room, bus);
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
  keepForOffline();
}

const room = document.getElementById('room') ?? document.body;
start(room).catch((error: unknown) => {
  room.append(html('p', { class: 'apology', role: 'alert' }, `The table could not be laid. ${error}`));
  throw error;
});
