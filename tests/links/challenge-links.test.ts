import { expect, test } from 'vitest';
import { orBadInput } from '../../src/formats/bad-input';
import { seal } from '../../src/formats/sealed';
import { makeChallenge, parseChallenge } from '../../src/links/challenge-links';
import { parseLink } from '../../src/links/link';
import { parsePasted } from '../../src/links/pasted';
import { venueOf } from '../../src/record/attempt';
import { homesBy } from '../../src/record/ghost';
import { rivalOf } from '../../src/record/rival';
import { shareGame } from '../../src/record/shared-game';
import { WIN_6729 } from '../support/boards';
import { headless } from '../support/headless';

const table = headless();
for (const word of WIN_6729) {
  table.play([word]);
  table.wait(2000);
}
const won = table.game();
const game = shareGame(won);
const from = { id: 'game', keys: ['key'], name: '<b>Ann</b>\u202e & co', game };
const link = makeChallenge({ venue: won, from });
const opened = (fragment) => orBadInput(() => parseChallenge(parseLink(fragment)));
const sealedWith = (more) => `#deal=6729&challenge=${seal({ ...game, name: '', isClean: true, ...more })}`;

test('a challenge holds its table and the win to beat, and shows no move in its link', () => {
  const challenge = parseChallenge(parsePasted(`Beat this: https://example.org/${link}!`, false));
  expect(challenge).toEqual({ venue: venueOf(won), from: { ...from, name: '<b>Ann</b> & co' } });
  expect(game).toMatchObject({ time: won.result.time, moves: won.result.moves, help: 'none' });
  const rival = rivalOf(won.history.start, '', game);
  expect([0, 1, 2001, game.time].map((elapsed) => homesBy(rival, elapsed))).toEqual([0, 1, 2, 52]);
  expect(link).not.toMatch(/2h.8h/);
});

test('a challenge that is cut off anywhere is refused, and keeps its table', () => {
  for (let length = link.indexOf('challenge=') + 10; length < link.length; length++) {
    const cut = link.slice(0, length);
    expect([opened(cut).fault.kind, parseLink(cut).table.deal]).toEqual(['cut-off-challenge', 6729]);
  }
});

test('both games are checked by replay, and only an answer may be given up', () => {
  const short = { turns: '2h 8h', clock: [0, 1] };
  const win = { ...game, name: '', isClean: true };
  const wrong = [
    link.replace('6729', '6730'),
    sealedWith(short),
    sealedWith({ clock: game.clock.with(-1, 1e14) }),
    sealedWith({ ...short, isGivenUp: true }),
    sealedWith({ answers: { ...win, ...short } }),
    sealedWith({ turns: '2h 2h 2h', clock: [0, 1, 2], isGivenUp: true, answers: win }),
    sealedWith({
      turns: `1a ${'ab ba '.repeat(5000)}`,
      clock: Array(10_001).fill(0),
      isGivenUp: true,
      answers: win,
    }),
  ];
  expect(wrong.map((each) => opened(each).fault?.kind)).toEqual(wrong.map(() => 'false-challenge'));
  expect(opened(sealedWith({ ...short, isGivenUp: true, answers: win })).from.game).toMatchObject({
    outcome: 'lost',
    moves: 2,
  });
  expect(opened(sealedWith({ time: 1, moves: 1 })).from.game).toMatchObject({
    moves: game.moves,
    time: game.clock.at(-1) * 100,
  });
});

test('a name is cut between its letters', () => {
  expect(opened(sealedWith({ name: `a${'🙂'.repeat(20)}` })).from.name).toBe(`a${'🙂'.repeat(11)}`);
});
