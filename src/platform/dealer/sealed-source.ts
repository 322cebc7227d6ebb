import { askFor } from '../../activities/activity';
import type { Bus } from '../../app/bus';
import { BadInput } from '../../formats/bad-input';
import { openChallenge, openContinued } from '../../links/sealed-links';
import { gameIn } from '../../record/record';
import type { JournaledStore } from '../../storage/journaled-store';
import type { SealedRequest } from '../../tables/request';

/** The copy from the link, merged with any that this device has. */
async function takeOver(bus: Bus, request: SealedRequest, store: JournaledStore): Promise<void> {
  const record = openContinued(request);
  store.write(record);
  await store.flush();
  const game = gameIn((await store.inPlay([record.id])).find(({ id }) => id === record.id) ?? record);
  if (!game || bus.state().request !== request) return;
  bus.dispatch({ type: 'merge', games: [game] });
  bus.dispatch({ type: 'taken-back', id: game.id });
  bus.dispatch(
    game.result
      ? { type: 'report', report: { kind: 'ended-before', outcome: game.result.outcome } }
      : { type: 'resume', game },
  );
}

/** Opens a challenge, or a game from another device. Of one that will not open, the table is offered. */
export async function openSealed(bus: Bus, request: SealedRequest, store: JournaledStore): Promise<void> {
  try {
    if (request.use === 'challenge') bus.dispatch(askFor(openChallenge(request)));
    else await takeOver(bus, request, store);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    bus.dispatch({ type: 'report', report: { kind: 'fault', fault: error.fault, table: request.table } });
  }
}
