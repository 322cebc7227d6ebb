import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Counts every byte between a browser and the server, headers included. */
export async function meterFor({ url }) {
  const meter = { bytes: 0 };
  const server = createServer((near) => {
    const far = connect(url.port, url.hostname);
    near.pipe(far).pipe(near);
    for (const socket of [near, far])
      socket
        .on('data', ({ length }) => {
          meter.bytes += length;
        })
        .on('error', () => undefined);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(meter, { url: `http://127.0.0.1:${server.address().port}/` });
}
