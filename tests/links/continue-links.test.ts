import { expect, test } from 'vitest';
import { orBadInput } from '../../src/formats/bad-input';
import { seal } from '../../src/formats/sealed';
import { continueLink, openContinued } from '../../src/links/continue-links';
import { parseLink } from '../../src/links/link';
import { gameIn, mergeRecords, recordOf } from '../../src/record/record';
import { countAllTurns } from '../../src/record/record-schema';
import '../../src/words/late-english';
import { eveningLines } from '../../src/screens/victory/honours';
import { WIN_6729 } from '../support/boards';
import { headless } from '../support/headless';

function played(words) {
  const table = headless();
  for (const word of words) {
    table.play([word]);
    table.wait(2000);
  }
  return table;
}

const won = played(WIN_6729).game();
const faultOf = (open, fragment) => orBadInput(() => open(parseLink(fragment))).fault?.kind;

test('a game goes to another device with its clock, and merges with its twin', () => {
  const table = played(WIN_6729.slice(0, 9));
  table.do('undo');
  table.play(['1b']);
  const record = recordOf(table.game());
  expect(openContinued(parseLink(continueLink(table.game())))).toEqual(record);
  const brief = openContinued(parseLink(continueLink(table.game(), true)));
  expect([brief.branches, brief.elapsed, mergeRecords(brief, record)]).toEqual([[], 18_000, record]);
  expect(faultOf(openContinued, continueLink(table.game()).slice(0, -9))).toBe('cut-off-game');
});

/** A game of one move, with an undone line that carries a card between two cells for so many turns. */
function withBranchOf(turns) {
  const record = recordOf(played(['1a']).game());
  const branch = { from: 1, turns: 'ab ba '.repeat(turns / 2).trim() };
  return { ...record, branches: [branch] };
}

test('a short link that unpacks to 150,000 turns is refused by name, and one of 40,000 opens', () => {
  const linkOf = (turns) => `#deal=6729&continue=${seal(withBranchOf(turns))}`;
  expect(linkOf(150_000).length).toBeLessThan(2000);
  expect(faultOf(openContinued, linkOf(150_000))).toBe('too-many-moves');
  expect(countAllTurns(openContinued(parseLink(linkOf(40_000))))).toBe(40_001);
});

test('no link is made that the other device would refuse', () => {
  const game = gameIn(withBranchOf(60_000));
  expect(continueLink(game)).toBeUndefined();
  expect(openContinued(parseLink(continueLink(game, true))).turns).toBe('1a');
  expect(seal({ text: 'a'.repeat(1_000_000) })).toBeUndefined();
});

test('the evening’s lines name no card and no move', () => {
  expect(eveningLines(won, '2026-12-25', won.result, [], 80)).toMatch(
    /^Golden Thread, evening of 25 December\nWon in \d:\d\d with 94 moves \(par 80\), clean\n[🟩🟨⬜]{8}$/u,
  );
});

test('and they own up to earlier attempts at that evening', () => {
  const { at } = won.result;
  const attempt = (id, date, later) => ({ id, table: { kind: 'evening', date }, result: { at: at + later } });
  const results = [
    attempt('earlier', '2026-12-25', -1),
    attempt('another day', '2026-12-24', -1),
    attempt(won.id, '2026-12-25', 0),
    attempt('later', '2026-12-25', 1),
  ];
  expect(eveningLines(won, '2026-12-25', won.result, results)).toContain('\nAttempt 2 at this table\n');
});
