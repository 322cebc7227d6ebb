import type { Hand } from '../../contract/hand';
import type { TableView } from '../../contract/table-view';
import type { Position } from '../../engine/position';
import { targetsOf } from './held-moves';
import { foundCards } from './search';

/** The cards and the hand, as the start of any activity's table. */
export const cardsAndHand = (
  position: Position,
  hand: Hand,
): Pick<TableView, 'position' | 'hand' | 'targets' | 'found'> => ({
  position,
  hand,
  targets: hand.held ? targetsOf(position, hand.held) : [],
  found: hand.search ? foundCards(position, hand.search) : [],
});

/** The status line has a refusal or a search to tell of, so nothing may cover it. */
export const hasSomethingToSay = ({ refused, search }: Hand): boolean => !!refused || !!search;
