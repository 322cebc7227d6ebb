import type { Move } from '../../engine/move';
import { isCell, isColumn } from '../../engine/pile';
import { type Position, topOf } from '../../engine/position';
import { say } from '../../words/say';
import { Icon } from './parts';
import './move-picture.css';
import { lengthOf } from '../../engine/move';
import { Glyph } from './glyph';

/** A move at a glance. Whatever holds it says the same in words. */
export function MovePicture({ position, move }: { position: Position; move: Move }) {
  const { card, to } = move;
  const parent = isColumn(to) ? topOf(position, to) : undefined;
  const others = lengthOf(position, move) - 1;
  return (
    <span class="move" aria-hidden="true">
      <Glyph card={card} />
      {others > 0 && <small>{say('to-others', { others })}</small>}
      <Icon name="arrow-right" />
      {parent === undefined ? (
        say(isColumn(to) ? 'to-space' : isCell(to) ? 'to-cell' : 'to-home')
      ) : (
        <Glyph card={parent} />
      )}
    </span>
  );
}
