import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

test('no two folders style one bare class, since all the style sheets end up on one page', () => {
  const folders = new Map();
  for (const file of readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.css'))) {
    for (const [, name] of readFileSync(join('src', file), 'utf8').matchAll(/^(\.[a-z-]+)(?: \{|,)/gm))
      folders.set(name, new Set(folders.get(name)).add(dirname(file)));
  }
  expect(folders.size).toBeGreaterThan(100);
  expect([...folders].filter(([, found]) => found.size > 1)).toEqual([]);
});
