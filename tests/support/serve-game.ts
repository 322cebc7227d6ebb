import { once } from 'node:events';
import { createServer } from 'node:http';
import { reportMissing } from '../../scripts/engines.mjs';
import { reportMissingSeaweed } from '../../scripts/seaweed.mjs';
import { site } from '../../src/cli/site';

const SUB_PATH = '/games/freecell';

/** Serves a built folder under a sub-path, which the game must not mind. */
export async function serveFolder(folder, { headers = {}, compresses = false } = {}) {
  const answer = site(folder);
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(`${SUB_PATH}/`) ? request.url.slice(SUB_PATH.length) : '/outside';
    // Compressing each file anew would be a tenth of the work of a page load.
    if (!compresses) delete request.headers['accept-encoding'];
    response.setHeaders(new Headers(headers));
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}

export default async function serveGame() {
  const { url, close } = await serveFolder('dist');
  process.env.GAME_URL = url;
  return () => {
    close();
    reportMissing();
    reportMissingSeaweed();
  };
}
