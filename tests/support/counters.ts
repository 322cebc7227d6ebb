/** An init script that counts animation frames, draw calls and live textures in `window.counts`. */
export function installCounters() {
  const counts = { frames: 0, draws: 0, textures: 0 };
  window.counts = counts;
  const count = (owner, method, name, step = 1) => {
    const original = owner[method];
    owner[method] = function (...args) {
      counts[name] += step;
      return original.apply(this, args);
    };
  };
  count(window, 'requestAnimationFrame', 'frames');
  count(CanvasRenderingContext2D.prototype, 'drawImage', 'draws');
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    count(prototype, 'drawElements', 'draws');
    count(prototype, 'drawArrays', 'draws');
    count(prototype, 'createTexture', 'textures');
    count(prototype, 'deleteTexture', 'textures', -1);
  }
}

/** What the page counts while the game's clock goes on by two seconds. */
export async function countWhileIdle(table) {
  const tick = async () => {
    const shown = await table.plate('time').textContent();
    await table.plate('time').filter({ hasNotText: shown }).waitFor();
  };
  const read = () => table.page.evaluate(() => ({ ...window.counts }));
  await table.rest();
  await tick();
  const before = await read();
  // Playwright's own waits use frames of another JavaScript world, which are not counted.
  await tick();
  await tick();
  const after = await read();
  return { frames: after.frames - before.frames, draws: after.draws - before.draws, drawsEver: after.draws };
}
