import { askFor } from '../../src/activities/activity';
import { until } from '../../src/app/bus';
import { gamesInHand } from '../../src/app/state';
import { challengeTo, playerItem, playerKeys } from '../../src/book/matches';
import { rivalriesOf } from '../../src/book/rivalries';
import { positionAt } from '../../src/engine/history';
import { makeChallenge } from '../../src/links/challenge-links';
import { parseLink } from '../../src/links/link';
import { Dealer } from '../../src/platform/dealer/dealer';
import { shareGame } from '../../src/record/shared-game';
import { NEW_GAME } from './headless';
import { wayToWin } from './wins';

let ids = 0;

/** A tab of a FakeBrowser or a LinkedBrowser, with the real dealer, and what the screens do for a match. */
export function asFriend(tab, name) {
  new Dealer(tab, { ask: () => {} }, tab.autosave.store);
  const keep = (item) => tab.dispatch({ type: 'other-items', otherItems: [item] });
  const friend = {
    ...tab,
    name,
    async ask(request) {
      tab.dispatch({ type: 'close-all' });
      tab.dispatch(askFor(request));
      await until(tab, (state) => !state.request);
    },
    open: (link) => friend.ask(parseLink(link)),
    /** The clock shows `seconds` at the win. */
    win(seconds = 60) {
      const [first, ...rest] = wayToWin(positionAt(tab.game().history));
      tab.play([first]);
      tab.wait(seconds * 1000);
      for (const word of rest) if (!tab.game().result) tab.play([word]);
      return tab.game();
    },
    begin: () => tab.play(wayToWin(positionAt(tab.game().history)).slice(0, 1)),
    giveUp() {
      friend.begin();
      tab.wait(1000);
      tab.dispatch({ ...askFor(NEW_GAME), confirmed: true });
      return tab.state().justEnded[0];
    },
    async rivalries() {
      await tab.saved();
      await tab.autosave.otherItems.read();
      const inHand = gamesInHand(tab.state()).flatMap(({ id, result }) => (result ? [] : id));
      return rivalriesOf(tab.state().otherItems, await tab.autosave.store.book(), inHand);
    },
    scores: async () => (await friend.rivalries()).map((each) => `${each.name} ${each.wins}-${each.losses}`),
    /** Whose turn it is, in each match that is not decided. */
    turns: async () =>
      (await friend.rivalries())
        .flatMap(({ meetings }) => meetings.map(({ turn }) => turn))
        .filter((turn) => turn !== 'nobody'),
    /** The link for a game: an answer, if it is one. */
    async linkFor(game) {
      const meetings = (await friend.rivalries()).flatMap((each) => each.meetings);
      const match = meetings.find((each) => each.game === game.id && !each.match.isOwn)?.match;
      if (playerKeys(tab.state().otherItems).length === 0) keep(playerItem(`key${++ids}`, ids));
      const from = { id: game.id, keys: playerKeys(tab.state().otherItems), name: friend.name };
      const answers = match && { ...match.rival, id: match.challenge, game: match.theirs.game };
      return makeChallenge({ venue: game, from: { ...from, game: shareGame(game) }, answers });
    },
    async challenge(rival, deal, route) {
      const game = `rematch${++ids}`;
      await tab.autosave.otherItems.read();
      keep(challengeTo(tab.state().otherItems, rival, { game, route }, tab.device.now()));
      await friend.ask({ ...parseLink(`#deal=${deal}`), id: game });
    },
  };
  return friend;
}
