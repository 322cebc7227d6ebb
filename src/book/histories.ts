// The histories that a player has carried over from earlier programs, and what they come to together.
import { type DealRange, joinRanges, makeRanges } from '../formats/deal-ranges';
import {
  type Carried,
  carriedId,
  type Figures,
  itemsOfKind,
  type OtherItem,
  type OtherItems,
  originOf,
  removalOf,
  removedIds,
} from '../record/other-items';
import { FORMAT_VERSION } from '../record/record-schema';

/** One history as the player sees it. `twins` are the ids of its other copies, which were typed in anew. */
export interface CarriedHistory extends Carried {
  readonly twins: readonly string[];
}

export const isBlank = ({ won, lost, tables }: Figures): boolean => won + lost + tables.length === 0;

/** Two histories with the same totals are taken for one, whatever else differs. */
const identityOf = ({ won, lost, tables }: Figures): string =>
  won + lost > 0 ? `${won}:${lost}` : makeRanges(tables);

const withTwin = (first: CarriedHistory, twin: Carried): CarriedHistory => ({
  ...first,
  streak: Math.max(first.streak, twin.streak),
  bestStreak: Math.max(first.bestStreak, twin.bestStreak),
  tables: joinRanges([...first.tables, ...twin.tables]),
  twins: [...first.twins, twin.id],
});

/** The latest correction of each origin. */
function correctionsIn(otherItems: OtherItems): Map<string, Carried> {
  const corrected = itemsOfKind(otherItems, 'carried').filter(({ correctedAt }) => correctedAt > 0);
  corrected.sort((a, b) => a.correctedAt - b.correctedAt);
  return new Map(corrected.map((carried) => [originOf(carried.id), carried]));
}

/** A removal or a correction also holds for a twin that comes later from another device. It keeps its tables. */
function standingCopies(otherItems: OtherItems): Carried[] {
  const removed = removedIds(otherItems);
  const corrections = correctionsIn(otherItems);
  return itemsOfKind(otherItems, 'carried')
    .filter(({ id }) => !removed.has(originOf(id)))
    .map((own) => ({ ...(corrections.get(originOf(own.id)) ?? own), id: own.id, tables: own.tables }));
}

/** Each history once, oldest first. */
export function historiesOf(otherItems: OtherItems): CarriedHistory[] {
  const histories = new Map<string, CarriedHistory>();
  for (const carried of standingCopies(otherItems)) {
    // Version 2 removed a history by leaving it blank.
    if (isBlank(carried)) continue;
    const first = histories.get(identityOf(carried));
    histories.set(identityOf(carried), first ? withTwin(first, carried) : { ...carried, twins: [] });
  }
  return [...histories.values()];
}

export function totalOf(histories: readonly Figures[]): Pick<Figures, 'won' | 'lost'> {
  return {
    won: histories.reduce((sum, { won }) => sum + won, 0),
    lost: histories.reduce((sum, { lost }) => sum + lost, 0),
  };
}

export const carriedTables = (otherItems: OtherItems): DealRange[] =>
  joinRanges(historiesOf(otherItems).flatMap(({ tables }) => tables));

export function newHistory(otherItems: OtherItems, figures: Figures, date: number): Carried {
  // These figures may have been brought before, and then removed or corrected.
  const spent = new Set([...removedIds(otherItems), ...correctionsIn(otherItems).keys()]);
  let id = carriedId(figures);
  while (otherItems.has(id) || spent.has(id) || spent.has(originOf(id))) id += '+';
  return { kind: 'carried', version: FORMAT_VERSION, id, at: date, correctedAt: 0, ...figures };
}

/** A correction outdates the last even if the clock has been set back. Only a changed streak goes on from now. */
export function correctHistory(
  { twins, ...old }: CarriedHistory,
  figures: Figures,
  date: number,
): OtherItem[] {
  const at = figures.streak === old.streak ? old.at : date;
  const corrected = { ...old, ...figures, at, correctedAt: Math.max(date, old.correctedAt + 1) };
  return [corrected, ...twins.map((id) => removalOf(id, date))];
}

export const removeHistory = ({ id, twins }: CarriedHistory, date: number): OtherItem[] =>
  [...new Set([id, ...twins].map(originOf))].map((origin) => removalOf(origin, date));
