// Asks the activity on the table about itself.

import type { Context } from '../activities/activity';
import type { AnyActivity } from '../activities/all';
import { activityOf } from '../activities/all';
import type { TableView } from '../contract/table-view';
import type { Question } from '../engine/verdict';
import { tableAfter } from '../tables/request';
import { overlayOf } from './stack';
import type { State } from './state';

export const ownStateOf = (state: State): AnyActivity => overlayOf(state) ?? state.play;

export const contextOf = (state: State): Context => ({
  settings: state.settings,
  book: state.book,
  otherItems: state.otherItems,
  hasReadOtherItems: state.hasReadOtherItems,
  isPrivate: state.isPrivate,
  isAtKeys: state.isAtKeys,
  isFirstVisit: state.isFirstVisit,
  nextTable: tableAfter(state.play.game),
});

/** Several subscribers want it after each command. */
const tables = new WeakMap<State, TableView>();

export function tableOf(state: State): TableView {
  const own = ownStateOf(state);
  const table = tables.get(state) ?? activityOf(own.kind).table(own, contextOf(state));
  tables.set(state, table);
  return table;
}

export function questionOf(state: State): Question | undefined {
  const own = ownStateOf(state);
  return activityOf(own.kind).question(own);
}
