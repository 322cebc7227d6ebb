// The links that carry more than a table: a challenge, and a game on its way to another device.

import * as v from 'valibot';
import { deal } from '../engine/deal';
import type { Position } from '../engine/position';
import { CLASSIC, dealtHeights } from '../engine/rules';
import { BadInput } from '../formats/bad-input';
import { seal, unseal } from '../formats/sealed';
import type { Rival } from '../record/attempt';
import { audited } from '../record/audit';
import type { Game } from '../record/game';
import { readRecord } from '../record/migrations';
import { attemptOf, recordOf } from '../record/record';
import { countTurns, type GameRecord, RivalSchema } from '../record/record-schema';
import { checkedRival } from '../record/rival';
import { rulesAt } from '../record/table';
import type { SealedRequest, TableRequest } from '../tables/request';
import { tableLink } from './share';

const ClaimSchema = v.object({
  ...v.omit(RivalSchema, ['homes', 'moves']).entries,
  name: v.string(),
  isShuffle: v.optional(v.boolean()),
});

/** An evening's table goes by its number, so that a challenge is a game of its own. */
function plainTableLink(game: Game): string {
  const { table } = game;
  return tableLink(
    table.kind === 'evening' ? { ...game, table: { kind: 'classic', deal: table.deal } } : game,
  );
}

/** Nothing, where the win is too long for a link. */
export function challengeLink(game: Game, { homes, moves, ...claim }: Rival): string | undefined {
  const sealed = seal({ ...claim, ...(game.table.kind === 'shuffle' && { isShuffle: true }) });
  return sealed && `${plainTableLink(game)}&challenge=${sealed}`;
}

const isFreshDeal = ({ piles, rules }: Position): boolean =>
  rules === CLASSIC && dealtHeights(rules).every((height, column) => piles[column].length === height);

/** The counted game that answers a challenge. */
export function openChallenge({ sealed, table }: SealedRequest): TableRequest {
  const claim = v.safeParse(ClaimSchema, unseal(sealed));
  const start =
    table?.by === 'board' ? table.start : table?.by === 'number' && deal(table.deal, rulesAt(table));
  if (!claim.success || !table || !start) throw new BadInput({ kind: 'cut-off-challenge' });
  const rival = checkedRival(start, claim.output);
  if (!rival) throw new BadInput({ kind: 'false-challenge' });
  const counted =
    table.by === 'board' && claim.output.isShuffle && isFreshDeal(start)
      ? { ...table, kind: 'shuffle' as const }
      : table;
  return { use: 'link', table: counted, moves: [], rival };
}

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
