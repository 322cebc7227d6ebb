import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { answered, bestGuess, cardsInDoubt, doubtsOf, setUpFrom } from '../../src/activities/set-up/checking';
import { deal } from '../../src/engine/deal';
import { rulesOf } from '../../src/engine/rules';
import { makeBoard } from '../../src/formats/board';
import { replay } from '../../src/formats/notation';
import { parseNetwork } from '../../src/vision/network';
import { readPicture } from '../../src/vision/read';
import { names, sketch, WIN_6729 } from '../support/boards';
import { DARK_PHONE, DESKTOP, pixelsOf, SMALL_WINDOW, SQUEEZED, screenshotOf } from '../support/screenshots';

const network = (name) => parseNetwork(new Uint8Array(readFileSync(`assets/reader/${name}.bin`)).buffer);
const NETWORKS = { finder: network('finder'), namer: network('namer') };
const after = (moves) => replay(deal(6729), WIN_6729.slice(0, moves)).after;

function read(canvas) {
  const reading = readPicture(NETWORKS, pixelsOf(canvas));
  return reading && setUpFrom(reading, { area: reading.area, jpeg: '' });
}

test.each([
  ['a deal on a desktop', deal(2_000_000), DESKTOP],
  ['a dark phone with four colours, and its foundations at the left', after(22), DARK_PHONE],
  ['a small window, with an empty column', after(45), SMALL_WINDOW],
  ['ten columns', deal(2_000_001, rulesOf({ game: 'seahaven' })), { ...DESKTOP, scale: 0.72 }],
])('%s is read exactly, with no doubt', (_, position, program) => {
  const setUp = read(screenshotOf(position, program));
  expect(makeBoard(setUp.cards)).toBe(makeBoard(position));
  expect(cardsInDoubt(setUp)).toEqual([]);
});

test('where no suit shows, it asks, and true answers give the right board', () => {
  const position = after(50);
  let setUp = read(screenshotOf(position, SQUEEZED));
  expect(cardsInDoubt(setUp).length).toBeGreaterThan(3);
  while (setUp.stage.name === 'checking') {
    const [{ spot }] = doubtsOf(setUp);
    const depth = setUp.stage.spots.filter(({ pile }) => pile === spot.pile).indexOf(spot);
    setUp = answered(setUp, position.piles[spot.pile][depth]);
  }
  expect(makeBoard(setUp.cards)).toBe(makeBoard(position));
});

test('a crop with no cells asks about the cards that must lie in them', () => {
  const position = replay(deal(1), ['1a', '2b']).after;
  const setUp = read(screenshotOf(position, { ...DESKTOP, isCropped: true }));
  expect(names(cardsInDoubt(setUp))).toBe('6S 9C');
  expect(makeBoard(bestGuess(setUp.cards))).toBe(makeBoard(position));
});

test('other games of patience, bare felt and a single pixel are no table', () => {
  const spider = sketch(Array(8).fill('KS 9S 5S 2S 7S').join('|'));
  const fewCards = sketch('7H 2C|JD 9S 4D|7C 3H|8S 5C 2D|8D QH|6C 3S|KC 5H');
  for (const canvas of [
    screenshotOf(spider),
    screenshotOf(fewCards),
    screenshotOf(sketch('')),
    createCanvas(1, 1),
  ])
    expect(read(canvas)).toBeUndefined();
});
