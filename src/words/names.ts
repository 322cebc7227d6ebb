import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import { isColumn, isHome, type Pile } from '../engine/pile';
import { type Position, topOf } from '../engine/position';
import { hasOwnCells } from '../engine/rules';
import type { NamedRules, Table } from '../record/table';
import { isNumbered } from '../record/table';
import { cardValues, pileValues } from './catalogue';
import { dateText } from './figures';
import { say } from './say';

/** Short enough for the plate. */
export const variantName = (rules: NamedRules): string =>
  say('variant', { ...rules, hasOwnCells: hasOwnCells(rules) });

export function tableName(table: Table): string {
  if (table.kind === 'evening') return say('table-evening', { date: dateText(table.date) });
  if (table.kind === 'variant')
    return say('table-variant', { name: variantName(table), deal: String(table.deal) });
  return isNumbered(table)
    ? say(`table-${table.kind}`, { deal: String(table.deal) })
    : say(`table-${table.kind}`);
}

/** Without its number of cells, where the game has a name of its own. */
export const briefTableName = (table: Table): string =>
  table.kind === 'variant' && table.game !== 'freecell'
    ? say('table-variant', { name: say('short-game', table), deal: String(table.deal) })
    : tableName(table);

export const cardName = (card: Card): string => say('card', cardValues(card));

export const pileName = (pile: Pile): string => say('pile', pileValues(pile));

/** What the message `move` needs, given the position before the move. */
export function moveValues(position: Position, { card, from, to }: Move) {
  const parent = isColumn(to) ? topOf(position, to) : undefined;
  const isRun = isColumn(to) && isColumn(from) && topOf(position, from) !== card;
  return { card, isRun, ...placeValues(to, parent) };
}

export const placeValues = (to: Pile, parent: Card | undefined) =>
  parent === undefined
    ? ({ place: isHome(to) ? 'home' : 'pile', to } as const)
    : ({ place: 'parent', to, parent } as const);
