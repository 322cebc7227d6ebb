// The link that carries a game to another device.

import { BadInput } from '../formats/bad-input';
import { seal, unseal } from '../formats/sealed';
import { audited } from '../record/audit';
import type { Game } from '../record/game';
import { readRecord } from '../record/migrations';
import { attemptOf, recordOf } from '../record/record';
import { countTurns, type GameRecord } from '../record/record-schema';
import type { SealedRequest } from '../tables/request';
import { tableLink } from './share';

/** A link's moves are all replayed before the table shows, and a short link can unpack to very many. */
const MOST_MOVES = 50_000;

const hasTooManyMoves = ({ turns, branches }: GameRecord): boolean =>
  [turns, ...branches.map((branch) => branch.turns)].join(' ').split(/[ +]/, MOST_MOVES + 1).length >
  MOST_MOVES;

/**
 * `isBrief` leaves out the undone lines, which come back when the two books are merged.
 * Nothing, where the other device would refuse the link for its size.
 */
export function continueLink(game: Game, isBrief = false): string | undefined {
  const record = recordOf(game);
  const length = countTurns(record.turns);
  const brief = {
    branches: [],
    clock: record.clock.slice(0, length),
    makers: record.makers.slice(0, length),
    bookmarks: record.bookmarks.filter(({ turn }) => turn <= length),
  };
  const sent = { ...record, ...(isBrief && brief) };
  const sealed = hasTooManyMoves(sent) ? undefined : seal(sent);
  return sealed && `${tableLink(game)}&continue=${sealed}`;
}

export function openContinued({ sealed }: SealedRequest): GameRecord {
  const record = readRecord(unseal(sealed));
  if (!record) throw new BadInput({ kind: 'cut-off-game' });
  if (hasTooManyMoves(record)) throw new BadInput({ kind: 'too-many-moves', most: MOST_MOVES });
  return recordOf(audited(attemptOf(record)));
}
