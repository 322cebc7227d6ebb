import { additionOf, fingerprintsOf } from '../record/addition';
import { isOpen } from '../record/attempt';
import { differsOnlyIn, type Game } from '../record/game';
import { recordOf } from '../record/record';
import type { JournaledStore } from './journaled-store';

/** A game of up to so many turns is quick enough to write whole, as nearly all are. */
const MOST_TURNS_WHOLE = 200;
/** After so many acts the record is written whole again, so that reading it stays quick. */
const MOST_ACTS_ADDED = 100;

const ADDED_FIELDS: readonly (keyof Game)[] = ['turns', 'place', 'elapsed', 'savedAt', 'history'];

/** `later` is the same game played on, with nothing changed that an addition cannot tell. */
const goesOnFrom = (earlier: Game, later: Game): boolean =>
  later.turns[earlier.turns.length - 1] === earlier.turns.at(-1) &&
  differsOnlyIn(ADDED_FIELDS, earlier, later);

/** Writes each copy of a game as a whole record, or as an addition to the last where the game is long. */
export class GameWriter {
  private last?: { readonly game: Game; readonly prints: readonly string[]; readonly wholeAt: number };

  constructor(private readonly store: Pick<JournaledStore, 'write' | 'add'>) {}

  write(game: Game): void {
    const { last } = this;
    if (last && goesOnFrom(last.game, game) && game.place.acts - last.wholeAt < MOST_ACTS_ADDED) {
      const prints = game.turns === last.game.turns ? last.prints : fingerprintsOf(game.turns, last.prints);
      this.last = { ...last, game, prints };
      this.store.add(additionOf(game, last.game.turns.length, prints));
      return;
    }
    const isLong = isOpen(game) && game.turns.length > MOST_TURNS_WHOLE;
    this.last = isLong ? { game, prints: fingerprintsOf(game.turns), wholeAt: game.place.acts } : undefined;
    this.store.write(recordOf(game));
  }
}
