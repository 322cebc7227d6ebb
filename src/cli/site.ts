import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wav': 'audio/wav',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

interface File {
  readonly type: string;
  readonly plain: Buffer;
  zipped?: Buffer;
}

/** Answers from a list of the game's files made at the start, so no request ever names a path on disk. */
export function site(folder: string): RequestListener {
  const files = new Map<string, File>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    files.set(`/${relative(folder, path).replaceAll(sep, '/')}`, { type, plain: readFileSync(path) });
  }

  return ({ method, url = '/', headers }, response) => {
    const [path] = url.split('?');
    const file = files.get(path === '/' ? '/index.html' : path);
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    if (!file) return void response.writeHead(404, { 'Content-Type': TYPES['.txt'] }).end('Not found\n');
    const isZipped = /\bgzip\b/.test(String(headers['accept-encoding']));
    if (isZipped) file.zipped ??= gzipSync(file.plain, { level: 9 });
    const body = (isZipped && file.zipped) || file.plain;
    response.writeHead(200, {
      'Content-Type': file.type,
      'Content-Length': body.length,
      // The build puts a hash of its content in the name of each asset.
      'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      'X-Content-Type-Options': 'nosniff',
      Vary: 'Accept-Encoding',
      ...(isZipped && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  };
}
