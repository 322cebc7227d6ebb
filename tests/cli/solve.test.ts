import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { isWon } from '../../src/engine/position';
import { replay } from '../../src/formats/notation';
import { BIN, freecell, scratchFolder } from '../support/cli';

const answers = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a range comes in order, the same on any number of cores, with lines that win', () => {
  const [one, many] = ['1', '3'].map((jobs) => freecell(['solve', '11500-12300', '--json', '--jobs', jobs]));
  expect(many).toEqual({ ...one, status: 1, stderr: '' });
  expect(answers(one)).toHaveLength(801);
  for (const [index, answer] of answers(one).entries()) {
    expect([answer.deal, answer.verdict]).toEqual([11500 + index, index === 482 ? 'lost' : 'winnable']);
    expect(isWon(replay(deal(answer.deal), answer.moves).after)).toBe(index !== 482);
  }
});

test('verify takes the cells from a solution’s title, unless an option gives them', () => {
  const text = '#6729 Att.:1 NumFcs=2\n2h 8h 4a 4b 4c';
  expect(freecell(['verify', '6729', '-'], text).stdout).toContain('This table has no cell C');
  expect(freecell(['verify', '6729', '-', '--cells', '4'], text).stdout).not.toContain('illegal');
});

test('deal, solve and verify read one another', () => {
  const board = freecell(['deal', '8589934591']).stdout;
  const solved = freecell(['solve', '-', '--short'], board);
  expect(freecell(['verify', '8589934591', '-'], solved.stdout)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/wins in \d+/),
  });
  expect(freecell(['verify', '6729', '-'], '2h 1h')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('“1h”'),
  });
  expect(freecell(['verify', '6729', '-'], '2h')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('leave 51 cards'),
  });
  expect(answers(freecell(['solve', '617', '--cells', '3', '--json']))).toEqual([
    { deal: 617, verdict: 'lost', moves: [] },
  ]);
});

test('a board is read in any encoding that an editor saves', () => {
  const board = freecell(['deal', '1']).stdout.replaceAll(' ', '\u00a0');
  const wide = (text) => Buffer.from(text, 'utf16le');
  const [expected] = answers(freecell(['solve', '1', '--json']));
  for (const bytes of [
    wide(`\uFEFF${board}`),
    wide(`\uFEFF${board}`).swap16(),
    wide(board),
    Buffer.from(board, 'latin1'),
  ]) {
    expect(answers(freecell(['solve', '-', '--json'], bytes))).toEqual([
      { verdict: 'winnable', moves: expected.moves },
    ]);
  }
});

test.each([
  [['deal', '8589934592'], '8589934592'],
  [['deal'], 'needs a deal number'],
  [['solve', '9-3'], 'backwards'],
  [['solve', '1', '--cells', '9'], '--cells'],
  [['deal', '1', '--game', 'klondike'], 'no game “klondike”'],
  [['deal', '1', '--game', 'seahaven', '--cells', '3'], 'Seahaven Towers has 4 cells, not 3'],
  [['solve', 'missing.txt'], 'missing.txt: there is no such file'],
  [['verify', '-', '-'], 'both'],
])('%j is bad input', (args, cause) => {
  expect(freecell(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a file that is too large is refused', () => {
  const path = join(scratchFolder(), 'large.txt');
  writeFileSync(path, Buffer.alloc(2_000_000));
  expect(freecell(['solve', path])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('over 1 MB'),
  });
});

test.skipIf(process.platform === 'win32')('so is one that never ends', () => {
  expect(freecell(['solve', '/dev/zero']).stderr).toContain('over 1 MB');
});

test.each(['1', '2'])('a closed pipe ends a long range quietly, with %s job(s)', async (jobs) => {
  const child = spawn(process.execPath, [BIN, 'solve', '1-8589934591', '--jobs', jobs]);
  const complaints = child.stderr.toArray();
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await once(child, 'exit'), await complaints]).toEqual([[0, null], []]);
});

test('a word that is no move is bad input, and not a no', () => {
  expect(freecell(['verify', '6729', '-'], '2h 9z 8h')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Move 2, “9z”, cannot be read'),
  });
});

test('--version is the package’s', () => {
  expect(freecell(['--version']).stdout).toBe(
    `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
  );
});

test.runIf(process.platform === 'linux').each(['deal 1', 'solve 1-600 --jobs 2'])(
  'a full disk gets a message: %s',
  (args) => {
    const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
    const { status, stderr } = spawnSync(process.execPath, [BIN, ...args.split(' ')], {
      stdio,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, 'freecell: Cannot write the output: the disk is full.\n']);
  },
);

test('a board of another game names its rules, or leaves them to the flags', () => {
  const [named, bare] = [[], ['--bare']].map(
    (flags) => freecell(['deal', '88', '--game', 'bakers', '--cells', '6', ...flags]).stdout,
  );
  expect(named).toBe(`Game: bakers\nCells: 6\n${bare}`);
  const solved = freecell(['solve', '-'], named).stdout;
  expect(freecell(['solve', '-', '--game', 'bakers', '--cells', '6'], bare).stdout).toBe(solved);
  expect(freecell(['verify', '88', '-', '--game', 'bakers', '--cells', '6'], solved).status).toBe(0);
});

test.each([
  ['bakers', 1000, 234],
  ['eight-off', 1000, 2],
  ['seahaven', 200, 21],
])('of %s’s first %i deals, %i are lost, as another complete search finds', (game, last, lost) => {
  const verdicts = answers(freecell(['solve', `1-${last}`, '--game', game, '--json', '--jobs', '1'])).map(
    ({ verdict }) => verdict,
  );
  expect(verdicts.filter((kind) => kind !== 'winnable')).toEqual(Array(lost).fill('lost'));
});

test('--shorter finds a win that --short misses', () => {
  const [short, shorter] = ['--short', '--shorter'].map(
    (flag) => answers(freecell(['solve', '47', flag, '--json']))[0].moves,
  );
  expect(shorter.length).toBeLessThan(short.length);
});

test('a proof may hold more than four million positions', () => {
  expect(freecell(['solve', '883', '--cells', '0']).stdout).toContain(
    'is lost: no win lies among its 4,365,256',
  );
});
