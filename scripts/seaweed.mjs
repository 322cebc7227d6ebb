// Finds SeaweedFS, the S3 server that the relay is tested against, or installs conda-forge's.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findOnPath } from './chromium.mjs';

const FOLDER = resolve('node_modules/.cache/seaweedfs');
const INSTALLED = `${FOLDER}/bin/weed`;

export const findSeaweed = () => findOnPath('weed') ?? (existsSync(INSTALLED) ? INSTALLED : undefined);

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
