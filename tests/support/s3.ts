// A real S3 server, which checks signatures, on free ports of this machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { vi } from 'vitest';
import { findSeaweed } from '../../scripts/seaweed.mjs';
import { makeFolder, removeFolder } from './serving';

const KEYS = { accessKeyId: 'tests', secretAccessKey: 'only-for-the-tests' };
const PORT_FLAGS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export async function startS3() {
  const folder = makeFolder();
  const config = join(folder, 's3.json');
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  writeFileSync(config, JSON.stringify({ identities: [{ name: 'tests', credentials, actions: ['Admin'] }] }));
  const ports = await freePorts(PORT_FLAGS.length);
  const flags = [
    ...PORT_FLAGS.map((flag, index) => `-${flag}=${ports[index]}`),
    ...[`-dir=${folder}`, '-ip=127.0.0.1', '-s3', `-s3.config=${config}`, '-s3.port.iceberg=0'],
    ...['-master.telemetry=false', '-master.volumeSizeLimitMB=64', '-master.electionTimeout=1s'],
    ...['-volume.max=20', '-volume.minFreeSpace=10MiB'],
  ];
  const child = spawn(findSeaweed(), ['server', ...flags], { stdio: 'ignore', cwd: folder });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
    removeFolder(folder);
  };
  const endpoint = `http://127.0.0.1:${ports[PORT_FLAGS.indexOf('s3.port')]}`;
  const client = new AwsClient({ ...KEYS, service: 's3', region: 'us-east-1', retries: 0 });
  const takesFiles = async () => {
    await client.fetch(`${endpoint}/cards`, { method: 'PUT' });
    const { ok, status } = await client.fetch(`${endpoint}/cards/ready`, {
      method: 'PUT',
      body: 'x'.repeat(9000),
    });
    if (!ok) throw new Error(`The S3 server answers ${status}.`);
  };
  await vi.waitFor(takesFiles, { timeout: 90_000, interval: 200 }).catch(async (error) => {
    await stop();
    throw error;
  });
  const env = {
    AWS_ENDPOINT_URL_S3: endpoint,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: KEYS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
    AWS_SESSION_TOKEN: '',
  };
  return { env, stop };
}
