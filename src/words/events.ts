import type { Card } from '../engine/card';
import { movesMade } from '../engine/history';
import type { Move } from '../engine/move';
import { isColumn, isHome } from '../engine/pile';
import { cardsFrom, type Position, pileOf } from '../engine/position';
import type { GameEvent, Report } from '../play/event';
import { foundCards } from '../play/finding';
import { heldMoves } from '../play/holding';
import { heldOf, searchOf, sittingOf } from '../play/mode';
import { positionOf, type State } from '../play/state';
import { rulesAt } from '../record/table';
import { describeHint, describeRewind } from './advice';
import { explainFault, explainRefusal } from './faults';
import { listText } from './figures';
import { pileName, placeValues, tableName } from './names';
import { say, sentences } from './say';
import { describeRival } from './table-facts';

/** What has just happened. Before anything has, the table that the visit began with. */
export function describeEvent(event: GameEvent | null, state: State): string {
  const position = positionOf(state);
  const table = tableName(state.game.table);
  switch (event?.type) {
    case undefined:
    case 'dealt':
      return sittingOf(state)
        ? ''
        : sentences(
            describeDeal(state),
            event?.putAside && say('status-put-aside', { table: tableName(event.putAside) }),
          );
    case 'resumed':
    case 'uncovered':
      return say('status-resumed', { table });
    case 'posed':
      return '';
    case 'restarted':
      return say(sittingOf(state) ? 'status-puzzle-restarted' : 'status-restarted');
    case 'retried':
      return say('status-retried', { table });
    case 'erased':
      return say('status-erased', state);
    case 'ended-elsewhere':
      return state.game.result ? say('status-ended-elsewhere', state.game.result) : '';
    case 'put-back':
    case 'bookmarked':
    case 'unmarked':
    case 'jumped':
    case 'caught-up':
      return say(`status-${event.type}`);
    case 'paused':
    case 'unpaused':
    case 'stopped-watching':
    case 'left-guide':
      return say('status-play-on');
    case 'scrubbed':
    case 'stepped':
      return '';
    case 'found':
      return describeFound(state);
    case 'hinted':
      return describeHint(state);
    case 'rewound':
      return describeRewind(state, event.rewind);
    case 'moved':
    case 'finished':
      return say('status-moved', turnValues(position, event.moves));
    case 'redone':
      return say('status-redone', turnValues(position, event.moves));
    case 'undone':
      return say('status-undone', { ...event.moves[0], moves: event.moves.length });
    case 'lifted':
      return describeHeld(state);
    case 'refused':
      return explainRefusal(event.refusal);
    case 'reported':
      return describeReport(event.report);
  }
}

export function describeReport(report: Report): string {
  if (report.kind === 'fault') return explainFault(report.fault);
  if (report.kind === 'ended-before') return say('report-ended-before', report);
  if (report.kind === 'unfetched') return say('report-screens-failed');
  if (report.kind !== 'lost-deal') return say(`report-${report.kind}`);
  const { lost, next } = report;
  if (lost.kind === 'variant')
    return say('report-lost-variant', { table: tableName(lost), next: String(next) });
  return say('report-lost-deal', { cells: rulesAt(lost).cells, deal: String(lost.deal), next: String(next) });
}

function describeDeal({ game: { table, history, isPractice, rival }, isPrivate }: State): string {
  return sentences(
    say('status-dealt', { table: tableName(table), moves: movesMade(history).length, isPrivate }),
    history.start.rules.game !== 'freecell' && say('family-reminder', history.start.rules),
    rival && describeRival(rival),
    isPractice && say('status-practice'),
    history.turns.length > history.cursor && say('status-redo-plays'),
  );
}

const runValues = (position: Position, card: Card) => ({
  card,
  others: cardsFrom(position, card).length - 1,
});

function turnValues(after: Position, [{ card, to }, ...followers]: readonly Move[]) {
  const pile = after.piles[to];
  const parent = isColumn(to) ? pile[pile.indexOf(card) - 1] : undefined;
  return { ...runValues(after, card), ...placeValues(to, parent), followers: followers.length };
}

function describeHeld(state: State): string {
  const held = heldOf(state);
  const position = positionOf(state);
  if (!held) return '';
  const names = heldMoves(state).map(({ to }) =>
    isColumn(to) ? pileName(to) : say(isHome(to) ? 'place-foundation' : 'place-cell'),
  );
  const values = {
    ...runValues(position, held.card),
    from: pileOf(position, held.card),
    places: listText(new Set(names), 'or'),
  };
  // Typed notation holds a pile, and only the destination says how many of its cards go.
  if (held.by === 'notation') return say(names.length > 0 ? 'status-typed' : 'status-typed-stuck', values);
  return say(names.length > 0 ? 'status-held' : 'status-held-stuck', values);
}

function describeFound(state: State): string {
  const search = searchOf(state);
  const position = positionOf(state);
  if (search?.kind === 'rank' && search.rank === null) return say('find-which-rank');
  const found = search ? foundCards(position, search) : [];
  return sentences(
    ...found.map((card) =>
      say('find-card', { card, pile: pileOf(position, card), isHome: isHome(pileOf(position, card)) }),
    ),
  );
}
