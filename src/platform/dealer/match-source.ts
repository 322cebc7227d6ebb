// Where a challenge or an answer leads: to its game while that is to be played, and afterwards to its result.

import { askFor } from '../../activities/activity';
import { type Bus, until } from '../../app/bus';
import type { Command } from '../../app/command';
import { gamesInHand, type State } from '../../app/state';
import { type Book, EMPTY_BOOK } from '../../book/book';
import { challengedBy, challengeTo, playerKeys, withAnswer } from '../../book/matches';
import { ownGameIn } from '../../book/rivalries';
import { positionKey } from '../../engine/position';
import { isKnownByName, parseChallenge } from '../../links/challenge-links';
import { begunEvening, type Rival, type Venue } from '../../record/attempt';
import type { Challenge, Contender } from '../../record/challenge';
import type { Match } from '../../record/friend-items';
import { type Game, startOf } from '../../record/game';
import { sharesKey } from '../../record/key-groups';
import { itemsOfKind } from '../../record/other-items';
import { gameIn } from '../../record/record';
import { rivalOf } from '../../record/rival';
import { sharedResultOf } from '../../record/shared-game';
import { eveningOf } from '../../record/table';
import { recordById } from '../../storage/item-store';
import type { JournaledStore } from '../../storage/journaled-store';
import { type MatchRequest, type SealedRequest, sameTable } from '../../tables/request';

/** What opening a match goes by. */
interface Opening {
  readonly state: State;
  readonly book: Book;
  readonly now: number;
  readonly findGame: (id: string) => Promise<Game | undefined>;
}

const NO_GAME: Command = { type: 'report', report: { kind: 'no-game' } };

const keep = (match: Match): Command => ({ type: 'other-items', otherItems: [match] });
const showResult = ({ id }: Match): Command => ({ type: 'show-instead', screen: { name: 'match', id } });

const race = (venue: Venue, rival: Rival, id?: string): Command =>
  askFor({ use: 'link', table: sameTable(venue), moves: [], rival, id });

async function goOnWith(match: Match, { state, book, findGame }: Opening): Promise<Command[]> {
  const { theirs } = match;
  const game = await findGame(ownGameIn(match, book)?.id ?? match.game);
  if (game?.result) return [keep({ ...match, own: sharedResultOf(game.result) }), showResult(match)];
  if (!theirs) return [game ? { type: 'resume', game } : NO_GAME];
  const rival = rivalOf(startOf(theirs.venue), match.rival.name, theirs.game);
  const begun =
    (game && !game.isSuperseded && game) || begunEvening(gamesInHand(state), eveningOf(theirs.venue.table));
  if (!begun) return [keep(match), race(theirs.venue, rival, match.game)];
  const racing = { ...begun, rival: begun.rival ?? rival };
  return [keep(match), { type: 'merge', games: [racing] }, { type: 'resume', game: racing }];
}

/** The player's own win that an answer was played against, if this book has it. */
async function challengerOf(win: Contender, { state, book, findGame }: Opening): Promise<Game | undefined> {
  if (!isKnownByName(win))
    return sharesKey(win.keys, playerKeys(state.otherItems)) ? findGame(win.id) : undefined;
  const { time, moves } = win.game;
  const same = [...book.games.values()].find(({ result }) => result.time === time && result.moves === moves);
  return same && findGame(same.id);
}

async function takeAnswer(answer: Challenge, win: Contender, opening: Opening): Promise<Command[]> {
  const { state, now } = opening;
  const { venue, from } = answer;
  if (sharesKey(from.keys, playerKeys(state.otherItems)) && !sharesKey(from.keys, win.keys)) {
    const answered = challengedBy(state.otherItems, { venue, from: win }, now);
    if (state.otherItems.has(answered.id)) return goOnWith(answered, opening);
  }
  const game = await challengerOf(win, opening);
  const isAtThatTable = game && positionKey(game.history.start) === positionKey(startOf(venue));
  if (!isAtThatTable || !game.result) {
    const sides = [win, from].map(({ name, game: shared }) => ({ name, game: shared }));
    return [{ type: 'show-instead', screen: { name: 'others-match', venue, sides } }];
  }
  const sent = challengeTo(state.otherItems, from, { game: game.id, own: sharedResultOf(game.result) }, now);
  const match = withAnswer(sent, answer, now);
  return [keep(match), showResult(match)];
}

async function commandsFor(request: SealedRequest | MatchRequest, opening: Opening): Promise<Command[]> {
  const { otherItems } = opening.state;
  if (request.use === 'match') {
    const match = itemsOfKind(otherItems, 'match').find(({ id }) => id === request.id);
    return match ? goOnWith(match, opening) : [NO_GAME];
  }
  const challenge = parseChallenge(request);
  const { venue, from, answers } = challenge;
  if (answers) return takeAnswer(challenge, answers, opening);
  const racing = gamesInHand(opening.state).find(
    ({ rival, result }) => !result && rival?.turns === from.game.turns && rival.time === from.game.time,
  );
  // The player's own link is a race with no score.
  if (sharesKey(from.keys, playerKeys(otherItems)))
    return [
      racing ? { type: 'resume', game: racing } : race(venue, rivalOf(startOf(venue), from.name, from.game)),
    ];
  const match = challengedBy(otherItems, challenge, opening.now);
  // Version 2 began such a game without a match.
  const isAdopted = racing && isKnownByName(from) && !otherItems.has(match.id);
  return goOnWith(isAdopted ? { ...match, game: racing.id } : match, opening);
}

/** Throws BadInput if a link is cut off or false. */
export async function openMatch(
  bus: Bus,
  request: SealedRequest | MatchRequest,
  store: JournaledStore,
): Promise<void> {
  await until(bus, ({ book, hasReadOtherItems }) => !!book && hasReadOtherItems);
  const state = bus.state();
  const findGame = async (id: string) => {
    const record = await recordById(store, id);
    return (record && gameIn(record)) ?? gamesInHand(state).find((each) => each.id === id);
  };
  const commands = await commandsFor(request, {
    state,
    book: state.book ?? EMPTY_BOOK,
    now: Date.now(),
    findGame,
  });
  if (bus.state().request === request) for (const command of commands) bus.dispatch(command);
}
