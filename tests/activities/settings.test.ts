import { expect, test } from 'vitest';
import { cuesOf } from '../../src/app/cues';
import { inkOf } from '../../src/art/face';
import { THEME } from '../../src/art/theme';
import { DEFAULT_SETTINGS, parseSettings } from '../../src/contract/settings';
import stored from '../fixtures/settings-1.json';
import { card, pile } from '../support/boards';
import { gameAt, headless, LINK } from '../support/headless';

test('version 1 of the settings opens whole, and nonsense falls back to the default', () => {
  expect({ version: 1, ...parseSettings(stored) }).toEqual({ ...DEFAULT_SETTINGS, ...stored });
  expect(parseSettings({ volume: 7, speed: 'toString', sound: 'no', other: true })).toEqual(DEFAULT_SETTINGS);
});

test('safe cards join the turn that freed them, and one undo takes all back for good', () => {
  const table = headless(6729, { sendsSafeHome: true });
  table.play(['1a']);
  expect(table.pile('hs')).toBe('AS 2S');
  table.do('undo');
  expect([table.pile('hs'), table.pile('a')]).toEqual(['', '']);
});

test('a card that was taken back is left alone', () => {
  const table = headless(6729, { sendsSafeHome: true });
  table.play(['1a']);
  table.dispatch({ type: 'drop', card: card('2S'), to: pile('b') });
  table.play(['1c']);
  expect(table.pile('b')).toBe('2S');
});

test('of the four colours two are warm and two dark, and all differ in greyscale', () => {
  const channels = [0, 1, 2, 3]
    .map((ace) => inkOf(ace, THEME, { face: 'house', fourColours: true }))
    .map((hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)));
  expect(channels.map(([red, , blue]) => red > blue + 100)).toEqual([false, true, true, false]);
  const greys = channels
    .map(([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue)
    .sort((a, b) => a - b);
  for (const index of [1, 2, 3]) expect(greys[index] - greys[index - 1]).toBeGreaterThan(15);
});

test('the note rises with the foundation', () => {
  const table = headless();
  const pitches = [];
  table.subscribe((state, [event]) =>
    pitches.push(cuesOf(event, state).find(({ name }) => name === 'chime')?.pitch),
  );
  table.play(['2h', '8h', '52']);
  expect(pitches).toEqual([-10, -8, undefined]);
});

test('by default the eye is spared the account of moves, and still gets what the cards do not show', () => {
  const table = headless();
  const isSeen = () =>
    table.description().status.tone !== 'narration' || !table.state().settings.hidesNarration;
  const seen = [isSeen()];
  table.play(['2h']);
  seen.push(isSeen());
  table.do('restart');
  seen.push(isSeen());
  table.deal(LINK, gameAt(1, 'linked'));
  expect([...seen, isSeen()]).toEqual([false, false, true, true]);
  expect(table.status()).toContain('is put aside');
});
