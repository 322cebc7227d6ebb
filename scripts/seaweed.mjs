// Finds SeaweedFS, the S3 server that the relay is tested against, or installs conda-forge's.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { findOnPath } from './chromium.mjs';

const FOLDER = resolve('node_modules/.cache/seaweedfs');

export const findSeaweed = () => findOnPath('weed') ?? findOnPath('weed', resolve(FOLDER, 'bin'));

export function reportMissingSeaweed() {
  if (!findSeaweed())
    console.error(
      'NOT RUN: the tests against an S3 server. They need `weed` on PATH, or micromamba to install it.',
    );
}

/** In CI a missing server is a failure. */
export function installSeaweed() {
  if (!findSeaweed() && findOnPath('micromamba'))
    spawnSync(
      'micromamba',
      ['create', '-y', '-q', '-p', FOLDER, '--override-channels', '-c', 'conda-forge', 'seaweedfs'],
      {
        stdio: ['ignore', 2, 2],
        timeout: 300_000,
      },
    );
  reportMissingSeaweed();
  if (process.env.CI && !findSeaweed()) process.exit(1);
}
