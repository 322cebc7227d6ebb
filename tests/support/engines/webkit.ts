import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findOnPath } from '../../../scripts/chromium.mjs';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. `home` takes what it stores and downloads. */
export async function startWebKit(driverPath, home) {
  const screen = spawn(
    findOnPath('Xvfb'),
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '800x640x24'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [[display], port] = await Promise.all([once(screen.stdout, 'data'), freePort()]);
  const env = { ...process.env, HOME: home, DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11' };
  const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, screen].map((child) => child.kill());

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function openSession() {
    await expect(() => send('/status')).toPass({ timeout: 20_000 });
    // With no GPU, WebGL is too slow to play a game on.
    const options = { args: ['--automation', '--enable-webgl=false'] };
    const { sessionId } = await send('/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    await send(`/session/${sessionId}/window/rect`, { width: 720, height: 560 });
    return `/session/${sessionId}`;
  }

  const session = await openSession().catch((error) => {
    stop();
    throw error;
  });
  const perform = (type, actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    visit: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (script, argument = null) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args: [argument] }),
    stroke: ([start, ...path]) =>
      perform('pointer', [
        moveTo(start),
        { type: 'pointerDown', button: 0 },
        ...path.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      perform(
        'key',
        [...text].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    async upload(selector, file) {
      const [id] = Object.values(
        await send(`${session}/element`, { using: 'css selector', value: selector }),
      );
      await send(`${session}/element/${id}/value`, { text: file });
    },
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    quit: () => send(session, undefined, 'DELETE').finally(stop),
  };
}
