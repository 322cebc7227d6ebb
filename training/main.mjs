// Makes assets/reader from nothing. See README.md.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('.', import.meta.url)));

const JOBS = [
  { network: 'namer', samples: 'strips', firstBatch: 1, batches: 20, steps: 22_000 },
  { network: 'finder', samples: 'tables', firstBatch: 101, batches: 5, steps: 9000 },
];

async function run(command, ...args) {
  // Each job keeps to one core, so that two run side by side.
  const [status] = await once(
    spawn(command, args, { stdio: 'inherit', env: { ...process.env, OMP_NUM_THREADS: '1' } }),
    'exit',
  );
  if (status !== 0) throw new Error(`${command} ended with ${status}.`);
}

async function train({ network, samples, firstBatch, batches, steps }) {
  for (let batch = firstBatch; batch < firstBatch + batches; batch++)
    await run(process.execPath, '--import', 'tsx', 'paint-samples.ts', samples, String(batch), 'samples');
  await run(
    'micromamba',
    'run',
    '-p',
    './python',
    'python',
    'train.py',
    network,
    'samples',
    String(steps),
    `../assets/reader/${network}.bin`,
  );
}

execFileSync('npm', ['ci'], { stdio: 'inherit', shell: process.platform === 'win32' });
if (!existsSync('python'))
  await run(
    'micromamba',
    'create',
    '-y',
    '-p',
    './python',
    '-c',
    'conda-forge',
    'python=3.12',
    'pytorch-cpu=2.13',
    'numpy',
  );
mkdirSync('samples', { recursive: true });
await Promise.all(JOBS.map(train));
