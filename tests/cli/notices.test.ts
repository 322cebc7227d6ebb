import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');

test.each([
  [
    'dist/licences.txt',
    ['gsap', 'workbox,', 'workbox-window', 'pixi.js', '@fluent/bundle', '@noble/ciphers'],
  ],
  ['dist/art-licences.txt', ['@fontsource/bitter', 'lucide-static']],
  ['lib/licences.txt', ['sirv', '@polka/url', '@fluent/bundle']],
])('%s has a text for each work', (path, names) => {
  // A licence in Markdown may have a heading of its own.
  const sections = read(path)
    .split(/^## (?!\w+ License)/m)
    .slice(1);
  expect(sections.map((section) => section.split(/\s/)[0])).toEqual(expect.arrayContaining(names));
  for (const section of sections) expect(section.replace(/.*/, '')).toMatch(/Copyright|public domain/i);
});

test('the script that holds GSAP keeps its banner', () => {
  const scripts = readdirSync('dist/assets')
    .filter((name) => name.endsWith('.js'))
    .map((name) => read(`dist/assets/${name}`));
  expect(scripts.find((script) => script.includes('lagSmoothing'))).toMatch(
    /@license Copyright .* GreenSock/,
  );
});
