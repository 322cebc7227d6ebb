// Measures the game against its targets. Usage: npm run bench [-- PART ...]
import { cpus } from 'node:os';

const PARTS = {
  solver: () => import('./solver'),
  shorter: async () => ({ measure: (await import('./solver')).measureShorter }),
  family: async () => ({ measure: (await import('./family')).measureTimes }),
  shares: async () => ({ measure: (await import('./family')).measureShares }),
  verdicts: () => import('./verdicts'),
  analysis: () => import('./analysis'),
  chances: () => import('./chances'),
  screenshots: () => import('./screenshots'),
  throws: () => import('./throws'),
  frames: () => import('./frames'),
  loading: () => import('./loading'),
  weight: () => import('./weight'),
  book: () => import('./book'),
  'long-game': () => import('./long-game'),
  sync: () => import('./sync'),
  circle: () => import('./circle'),
  relay: () => import('./relay'),
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked) {
  console.log(`\n${name}`);
  const report = (what, measured, isMet) => {
    console.log(`  ${isMet === undefined ? '      ' : isMet ? 'met   ' : 'MISSED'} ${what}: ${measured}`);
    if (isMet === false) process.exitCode = 1;
  };
  await (await PARTS[name]()).measure(report);
}
