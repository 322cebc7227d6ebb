import { hkdfSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput, orBadInput } from '../../src/formats/bad-input';
import { groupsOf, makeCode, parseCode } from '../../src/formats/link-code';
import { pastedCode } from '../../src/links/pasted';
import { freshName, keysOf, openFile, sealFile } from '../../src/sync/sealing';
import { SEEDED } from '../support/random-play';

const codes = fc.uint8Array({ minLength: 24, maxLength: 24 }).map((random) => makeCode('devices', random));
const CODE = makeCode(
  'devices',
  Uint8Array.from({ length: 24 }, (_, index) => index),
);
const faultOf = (text) => orBadInput(() => parseCode('devices', text)).fault;

test('a code is read however it is typed', () => {
  const groups = groupsOf(CODE);
  for (const text of [
    groups.join(' ').toLowerCase(),
    ` ${groups.join('-')}.\n`,
    groups.join(' – '),
    CODE.replace('0', 'O').replace('1', 'l'),
    CODE.replace('A', 'а').replace('K', 'К').replace('2', '２'),
  ])
    expect(parseCode('devices', text)).toBe(CODE);
  expect([pastedCode(`See https://a.example/#link=${CODE}.`).text, pastedCode('#6729\n2h 8h')]).toEqual([
    CODE,
    undefined,
  ]);
});

test('any one wrong character, and any two that are swapped, are told as a mistake', () => {
  const check = (code, one, other, character) => {
    const swapped = Object.assign([...code], { [one]: code[other], [other]: code[one] });
    const wrong = Object.assign([...code], { [one]: character });
    for (const text of [swapped.join(''), wrong.join('')])
      expect(orBadInput(() => parseCode('devices', text)) instanceof BadInput).toBe(text !== code);
  };
  const characters = fc.constantFrom(...'0123456789ABCDEFGHJKMNPQRSTVWXYZ');
  fc.assert(fc.property(codes, fc.nat(24), fc.nat(24), characters, check), { ...SEEDED, numRuns: 3000 });
  expect([faultOf(CODE.slice(1)), faultOf(`U${CODE.slice(1)}`)]).toEqual([
    { kind: 'code-length', count: 24, length: 25 },
    { kind: 'code-character', text: 'U' },
  ]);
});

test('the keys are those that the manual describes, by another implementation', () => {
  const derive = (use) =>
    Buffer.from(hkdfSync('sha256', CODE, 'golden-thread-freecell', `devices/${use}`, 32));
  const { token, key } = keysOf('devices', CODE);
  expect([token, Buffer.from(key)]).toEqual([derive('token').toString('hex'), derive('key')]);
});

test('a file opens only whole, with its key and under its name', () => {
  const keys = keysOf('devices', CODE);
  const name = freshName();
  const sealed = sealFile(keys, name, '2h 8h ♠');
  expect(openFile(keys, name, sealed)).toBe('2h 8h ♠');
  expect(sealFile(keys, name, '2h 8h ♠')).not.toEqual(sealed);
  const altered = [...sealed.keys()].map((at) => sealed.with(at, sealed[at] ^ 1));
  for (const bytes of [...altered, sealed.subarray(0, -1), new Uint8Array()])
    expect(openFile(keys, name, bytes)).toBeUndefined();
  expect(openFile(keys, freshName(), sealed)).toBeUndefined();
  expect(openFile(keysOf('devices', 'another'), name, sealed)).toBeUndefined();
});

test('a small file that would unpack past the limit does not open', () => {
  const keys = keysOf('devices', CODE);
  expect(openFile(keys, 'name', sealFile(keys, 'name', ' '.repeat(32_000_001)))).toBeUndefined();
});
