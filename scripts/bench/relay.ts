// The relay's CPU time for a sync, and its memory under load. It reads both from /proc.

import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Agent } from 'node:http';
import { boxAt, freshName, makeFolder, removeFolder, startServer } from '../../tests/support/serving';
import { median } from './figures';

const BOXES = 1000;
const CALLERS = 16;
/** Each lap is one sync of every box, so the boxes end with as many files as a large book has. */
const LAPS = 60;
const WARM_UP_LAPS = 10;
const MS_TO_A_TICK = 10;

function cpuMsOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_TO_A_TICK;
}

const megabytesOf = (pid) =>
  Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1]) / 1000;

async function lap(server, boxes, work) {
  const before = cpuMsOf(server.pid);
  const left = [...boxes];
  const call = async () => {
    for (let box = left.pop(); box; box = left.pop()) await work(box);
  };
  await Promise.all(Array.from({ length: CALLERS }, call));
  return (cpuMsOf(server.pid) - before) / boxes.length;
}

export async function measure(report) {
  const folder = makeFolder();
  const server = await startServer([
    '--data',
    folder,
    '--max-requests',
    '100000000',
    '--max-new-boxes',
    '100000',
  ]);
  const agent = new Agent({ keepAlive: true });
  const boxes = Array.from({ length: BOXES }, () => boxAt(server, { agent }));
  const file = randomBytes(4000);
  const sync = async (box) => {
    await box.list();
    const { status, text } = await box.put(freshName(), file);
    if (status !== 201) throw new Error(`The relay refused a put: ${text}`);
  };
  try {
    const laps = [];
    for (let count = 0; count < LAPS; count++)
      laps.push({
        sync: await lap(server, boxes, sync),
        list: await lap(server, boxes, (box) => box.list()),
        megabytes: megabytesOf(server.pid),
      });
    const warm = laps.slice(WARM_UP_LAPS);
    const of = (name, some = warm) => median(some.map((each) => each[name]));
    report('CPU for a list and a durable 4 kB put (2 ms)', `${of('sync').toFixed(2)} ms`, of('sync') < 2);
    report('CPU for a list alone', `${of('list').toFixed(2)} ms`);
    const early = of('megabytes', warm.slice(0, 10));
    const late = of('megabytes', warm.slice(-10));
    report(
      'memory, early and late (within a tenth)',
      `${early.toFixed(0)} MB, ${late.toFixed(0)} MB`,
      late < early * 1.1,
    );
  } finally {
    agent.destroy();
    await server.stop();
    removeFolder(folder);
  }
}
