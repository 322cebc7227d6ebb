// Opens what a sealed link brings, and the matches that challenges have left in the book.

import type { Bus } from '../../app/bus';
import { BadInput } from '../../formats/bad-input';
import { openContinued } from '../../links/continue-links';
import { gameIn } from '../../record/record';
import { recordById } from '../../storage/item-store';
import type { JournaledStore } from '../../storage/journaled-store';
import type { MatchRequest, SealedRequest } from '../../tables/request';
import { openMatch } from './match-source';

/** The copy from the link, merged with any that this device has. */
async function takeOver(bus: Bus, request: SealedRequest, store: JournaledStore): Promise<void> {
  const record = openContinued(request);
  store.write(record);
  await store.flush();
  const game = gameIn((await recordById(store, record.id)) ?? record);
  if (!game || bus.state().request !== request) return;
  bus.dispatch({ type: 'merge', games: [game] });
  bus.dispatch({ type: 'taken-back', id: game.id });
  bus.dispatch(
    game.result
      ? { type: 'report', report: { kind: 'ended-before', outcome: game.result.outcome } }
      : { type: 'resume', game },
  );
}

/** Of a link that will not open, the table is offered. */
export async function openSealed(
  bus: Bus,
  request: SealedRequest | MatchRequest,
  store: JournaledStore,
): Promise<void> {
  try {
    if (request.use === 'continue') await takeOver(bus, request, store);
    else await openMatch(bus, request, store);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const table = request.use === 'match' ? undefined : request.table;
    bus.dispatch({ type: 'report', report: { kind: 'fault', fault: error.fault, table } });
  }
}
