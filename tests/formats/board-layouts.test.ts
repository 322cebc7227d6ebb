import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { BadInput, orBadInput } from '../../src/formats/bad-input';
import { parseBoard } from '../../src/formats/board';
import { parsePaste } from '../../src/formats/paste';
import { readSolution } from '../../src/formats/solution';
import { parsePasted } from '../../src/links/pasted';
import { explainFault } from '../../src/words/faults';
import { WIN_6729 } from '../support/boards';
import { layouts, MARKED, markedLayouts, spellings, UNMARKED, wrappings, written } from '../support/layouts';
import { positions, SEEDED } from '../support/random-play';

const MANY = { ...SEEDED, numRuns: 1000 };
const READERS = [parseBoard, (text) => parsePaste(text).start];
const deals = fc.integer({ min: 1, max: 32000 }).map((number) => deal(number));

test.each([
  ['any position in a marked layout', positions, markedLayouts],
  ['any deal in any layout', deals, layouts],
])('%s is read back, in any spelling', (_, boards, ways) => {
  const comesBack = (position, layout, spelling, wrap) => {
    const text = wrap(written(position, layout, spelling));
    for (const read of READERS)
      expect(
        orBadInput(() => read(text)),
        text,
      ).toEqual(position);
  };
  fc.assert(fc.property(boards, ways, spellings, wrappings, comesBack), MANY);
});

test.each(Object.entries(UNMARKED))(
  'a position written as %s is nearly always read, and never as another',
  (_, layout) => {
    let refused = 0;
    for (const [position, spelling] of fc.sample(fc.tuple(positions, spellings), {
      ...SEEDED,
      numRuns: 300,
    })) {
      const text = written(position, layout, spelling);
      const read = orBadInput(() => parseBoard(text));
      if (read instanceof BadInput) refused++;
      else expect(read, text).toEqual(position);
    }
    expect(refused).toBeLessThan(10);
  },
);

const edits = (signs) =>
  fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...signs)), { minLength: 1, maxLength: 3 });
const edited = (text, changes) =>
  changes.reduce(
    (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
    text,
  );

test('a typing slip in a deal is refused, or changes nothing', () => {
  const isSafe = (position, layout, spelling, changes) => {
    const text = edited(written(position, layout, spelling), changes.slice(0, 1));
    for (const read of READERS) {
      const result = orBadInput(() => read(text));
      if (!(result instanceof BadInput)) expect(result, text).toEqual(position);
    }
  };
  fc.assert(fc.property(deals, layouts, spellings, edits('5SHx0-,.'), isSafe), MANY);
});

test('no text crashes a reader, and each refusal has its words', () => {
  const samples = [
    ...Object.values({ ...MARKED, ...UNMARKED }).map((layout) => written(deal(6729), layout)),
    `#6729\n${WIN_6729.join(' ')}`,
    'See https://example.org/#deal=6729&moves=2h+8h.',
  ];
  const texts = fc.oneof(
    fc.tuple(fc.constantFrom(...samples), edits('\n\t :-#[(%&=v1h♠\uFFFD')).map((parts) => edited(...parts)),
    fc.string({ unit: 'binary' }),
    fc.string({
      unit: fc.constantFrom(...'\n\t,: -#1', 'AS', '2h', '52', 'H-0', 'Row', 'Cells', 'Free:'),
      size: 'large',
    }),
  );
  const survives = (text) => {
    for (const read of [parseBoard, parsePasted, (moves) => readSolution(deal(6729), moves)]) {
      const result = orBadInput(() => read(text));
      if (result.fault) expect(explainFault(result.fault)).not.toMatch(/undefined|NaN/);
    }
  };
  fc.assert(fc.property(texts, survives), { ...SEEDED, numRuns: 2000 });
});
