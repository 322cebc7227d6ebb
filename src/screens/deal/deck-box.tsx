import { type GameName, HARD, rulesOf } from '../../engine/rules';
import { Icon } from '../kit/parts';
import { SuitSign } from '../kit/suit-sign';
import './deck-box.css';

/** The games under other rules. `freecell` stands for any number of cells but classic FreeCell's and Hard's. */
export const BOXES = ['hard', 'freecell', 'bakers', 'eight-off', 'seahaven', 'forecell'] as const;
export type Box = GameName | 'hard';

const FEWER_CELLS = 2;
const HEARTS = 2;

function signOf(box: Box) {
  if (box === 'bakers') return <SuitSign suit={HEARTS} />;
  if (box === 'seahaven') return <Icon name="chess-rook" />;
  if (box === 'hard') return HARD.cells;
  return box === 'freecell' ? FEWER_CELLS : rulesOf({ game: box }).cells;
}

/** A box of cards, in its game's colour. */
export function DeckBox({ box }: { box: Box }) {
  return (
    <i class="deck-box" data-box={box} aria-hidden="true">
      {signOf(box)}
    </i>
  );
}
