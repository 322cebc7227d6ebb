import { freshSigner, makeSignedFile } from '../../src/circles/signed-file';
import { Box } from '../../src/sync/box';
import { freshName } from '../../src/sync/sealing';
import { eveningVenue } from '../../src/tables/dealing';
import { sharedWin } from './wins';

export const memberPost = (name, more = {}) => ({
  kind: 'member',
  term: name,
  at: 1,
  name,
  title: { text: '', at: 0 },
  since: '2026-01-01',
  hasLeft: false,
  playerKeys: [],
  ...more,
});

export const resultPost = (date, seed, help) => ({
  kind: 'result',
  date,
  startedAt: Date.parse(date),
  game: sharedWin(eveningVenue(date), seed, help),
});

/** Someone who has a circle's code, and writes what they like. */
export function writerTo(relay, code) {
  const box = new Box(relay, 'circle', code);
  const signer = freshSigner(0);
  const put = (text) => box.put(freshName(), text);
  return { box, signer, put, post: (...posts) => put(makeSignedFile(box.id, [signer], posts)) };
}
