import type { RequestListener, ServerResponse } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';
import { tell } from '../words/command-line';

const PLAIN_TEXT = 'text/plain; charset=utf-8';

function setHeaders(response: ServerResponse, path: string): void {
  // The build puts a hash of its content in the name of each asset.
  response.setHeader(
    'Cache-Control',
    path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  );
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Vary', 'Accept-Encoding');
  if (path.endsWith('.txt')) response.setHeader('Content-Type', PLAIN_TEXT);
}

/** Serves the files of a folder, and no other. */
export function site(folder: string): RequestListener {
  const compress = compression({ mimes: /text|javascript|json|xml|wav/ });
  const send = sirv(folder, {
    // Without this, sirv lists the files once, and crashes on one that a rebuild has removed.
    dev: true,
    setHeaders,
    onNoMatch: (_, response) =>
      response.writeHead(404, { 'Content-Type': PLAIN_TEXT }).end(`${tell('serve-not-found')}\n`),
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    // The game fetches whole files, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // sirv leaves a file open when its download is cut off. These listeners go first, since compression holds later ones back.
    const closed = new Promise((resolve) => response.on('close', resolve));
    response.on('pipe', (file) => void closed.then(() => file.destroy()));
    compress(request, response, () => send(request, response));
  };
}
