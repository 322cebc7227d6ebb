// Paints one batch of samples: `paint-samples.ts strips|tables BATCH FOLDER`.
// It writes their pixels as bytes to one file, and their labels as JSON to another.

import { writeFileSync } from 'node:fs';
import { seed } from './chance.ts';
import { stripSample } from './strip-sample.ts';
import { tableSample } from './table-sample.ts';

const BATCH_SIZE = 4000;

const [kind, batch, folder] = process.argv.slice(2);
const paint = kind === 'strips' ? stripSample : tableSample;
seed(Number(batch));
const pixels = [];
const labels = [];
for (let count = 0; count < BATCH_SIZE; count++) {
  const sample = await paint();
  pixels.push(new Uint8ClampedArray(sample.planes.values.map((value) => (value + 1) * 127.5)));
  labels.push(sample.labels);
  // Canvases are freed only between turns of the event loop.
  await new Promise(setImmediate);
}
writeFileSync(
  `${folder}/${kind}-${batch}.bytes`,
  Buffer.concat(pixels.map(({ buffer }) => Buffer.from(buffer))),
);
writeFileSync(`${folder}/${kind}-${batch}.json`, JSON.stringify(labels));
