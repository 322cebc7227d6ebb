// Lints the training's Python and checks its format, with Ruff. With `--write` it formats it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const ruff = new Workspace(
  { 'line-length': 120, lint: { select: ['E', 'F', 'W', 'B', 'UP'] } },
  PositionEncoding.Utf16,
);

for (const name of readdirSync('training').filter((each) => each.endsWith('.py'))) {
  const path = `training/${name}`;
  if (process.argv.includes('--write')) writeFileSync(path, ruff.format(readFileSync(path, 'utf8')));
  const source = readFileSync(path, 'utf8');
  const faults = ruff
    .check(source)
    .map(({ message, start_location }) => `${path}:${start_location.row} ${message}`);
  if (ruff.format(source) !== source) faults.push(`${path} is not formatted. Run npm run format.`);
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
