// The one list of what the player can do now. Buttons, keys, the list of keys and the lobby all come from it.

import type { Action } from '../activities/activity';
import { askFor, openScreen } from '../activities/activity';
import { activityOf, canReview } from '../activities/all';
import { isAtFirstDeal } from '../activities/game/play';
import { historiesOf } from '../book/histories';
import { isEnabled } from '../contract/action';
import type { Match } from '../record/friend-items';
import type { Game } from '../record/game';
import { itemsOfKind } from '../record/other-items';
import { eveningOf } from '../record/table';
import { GUIDE_REQUEST } from '../tables/request';
import { say } from '../words/say';
import type { Command } from './command';
import { commandToMend, stalledFileAtTable } from './kept-file';
import { contextOf, ownStateOf, tableOf } from './on-table';
import type { Report } from './report';
import type { State } from './state';
import { isAtOwnGame, offersUpdate } from './state';
import { syncNews } from './sync-news';

export type AppAction = Action<Command>;

/** The order decides which action has the offer: a report's first, and the app's own last. */
export function actionsOf(state: State): AppAction[] {
  const own = ownStateOf(state);
  const forReport = state.report && actionForReport(state.report);
  return [
    ...(forReport ? [forReport] : []),
    ...activityOf(own.kind).actions(own, contextOf(state)),
    ...quietOffers(state),
  ];
}

/** The enabled action with this id. */
export const actionNamed = (state: State, id: string): AppAction | undefined =>
  actionsOf(state).find((action) => action.id === id && isEnabled(action));

/** The way on from a report, if it has one. */
export function actionForReport(report: Report): AppAction | undefined {
  const button = { place: 'offer', look: 'brass' } as const;
  const retry = { id: 'retry', label: say('control-retry'), icon: 'rotate-ccw', button } as const;
  const instead = (deal?: number) => ({
    id: 'instead',
    label: deal ? say('control-instead', { deal: String(deal) }) : say('control-table-only'),
    icon: 'play' as const,
    button,
  });
  switch (report.kind) {
    case 'lost-deal':
      return { ...instead(report.next), command: askFor(report.instead) };
    case 'fault': {
      const { table } = report;
      const deal = table?.by === 'number' ? table.deal : undefined;
      return table && { ...instead(deal), command: askFor({ use: 'link', table, moves: [] }) };
    }
    case 'screens-failed':
      return { ...retry, command: { type: 'reopen', stack: report.stack } };
    case 'unfetched':
      return { ...retry, command: askFor(report.request) };
    default:
      return undefined;
  }
}

/** Offers that wait for a moment when the player's own table has nothing else to show. */
function quietOffers(state: State): AppAction[] {
  if (!isAtOwnGame(state) || tableOf(state).card) return [];
  const button = { place: 'offer', look: 'boxed' } as const;
  if (syncNews(state)) {
    const command = openScreen({ name: 'book', part: 'devices' });
    return [{ id: 'devices', label: say('book-devices'), icon: 'smartphone', button, command }];
  }
  const givenUp = challengeJustGivenUp(state);
  if (givenUp) {
    const command = askFor({ use: 'match', id: givenUp.id });
    return [{ id: 'answer', label: say('control-answer'), icon: 'send', button, command }];
  }
  const lost = gameJustLost(state);
  if (lost && canReview())
    return [
      {
        id: 'lesson',
        label: say('control-lesson'),
        icon: 'chart-line',
        button,
        command: { type: 'review', game: lost },
      },
    ];
  const stalled = stalledFileAtTable(state);
  if (stalled)
    return [
      {
        id: 'backup',
        label: say('control-backup'),
        icon: 'download',
        button,
        command: commandToMend(stalled),
      },
    ];
  if (offersUpdate(state)) {
    const command = { type: 'update', stage: 'switching' } as const;
    return [{ id: 'update', label: say('control-update'), icon: 'download', button, command }];
  }
  const { game } = state.play;
  // The offers stand in the lanes, where a player who selects by click puts cards down.
  const hasAnswered = state.settings.tapSelects || historiesOf(state.otherItems).length > 0;
  return isAtFirstDeal(game, state.isFirstVisit) && !hasAnswered ? welcomes(game) : [];
}

/** It is offered for review until the first move at the next table. */
const gameJustLost = ({ play, justEnded }: State): Game | undefined =>
  play.game.turns.length === 0 ? justEnded.find(({ result }) => result?.outcome === 'lost') : undefined;

/** The rival still waits for the answer, and no victory scene has offered to send it. */
function challengeJustGivenUp({ play, justEnded, otherItems }: State): Match | undefined {
  const left = justEnded.find(({ rival, result }) => rival && result?.outcome === 'lost');
  if (!left || play.game.turns.length > 0) return undefined;
  const evening = eveningOf(left.table);
  return itemsOfKind(otherItems, 'match').find(
    ({ game, route, isOwn, theirs }) =>
      !route &&
      !isOwn &&
      (game === left.id || (evening && theirs && eveningOf(theirs.venue.table) === evening)),
  );
}

/** A way in for a player who is new to the game, and one for a player who is only new here. */
function welcomes({ rules }: Game): AppAction[] {
  const button = { place: 'welcome', look: 'boxed' } as const;
  const guide: AppAction = {
    id: 'guide',
    label: say('welcome-guide'),
    help: say('welcome-guide-note'),
    icon: 'graduation-cap',
    button,
    command: askFor(GUIDE_REQUEST),
  };
  const ownRules: AppAction = {
    id: 'rules',
    label: say('control-rules'),
    help: say('game', rules),
    icon: 'circle-question-mark',
    button,
    command: openScreen({ name: 'rules' }),
  };
  const veteran: AppAction = {
    id: 'veteran',
    label: say('veteran'),
    help: say('welcome-veteran-note'),
    icon: 'armchair',
    button,
    command: openScreen({ name: 'veteran' }),
  };
  // The guide teaches FreeCell, which would mislead at any other table.
  return [rules.game === 'freecell' ? guide : ownRules, veteran];
}
