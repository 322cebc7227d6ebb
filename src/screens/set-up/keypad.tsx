import { useState } from 'preact/hooks';
import { type Card, cardOf, KING, rankOf } from '../../engine/card';
import { makeCard } from '../../formats/card';
import { isHandless } from '../../page/handless-presses';
import { cardName } from '../../words/names';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Glyph } from '../kit/glyph';
import { Button } from '../kit/parts';
import './keypad.css';

/** Spades, hearts, clubs and diamonds, so that the colours alternate. */
const KEYS = [3, 2, 0, 1].flatMap((suit) =>
  Array.from({ length: KING }, (_, below) => cardOf(below + 1, suit)),
);

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -KING,
  ArrowDown: KING,
};

function keyAt({ clientX, clientY }: PointerEvent): Card | undefined {
  const key = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-key]');
  return KEYS.find((card) => makeCard(card) === key?.dataset.key);
}

interface KeypadProps {
  spent: readonly Card[];
  typedRank: number | null;
  /** A card that must be placed. */
  missing?: Card;
}

/** The deck, with one tab stop. Its keys are narrow, so a press shows its card above the finger, and may slide to another. */
export function Keypad({ spent, typedRank, missing }: KeypadProps) {
  const { dispatch } = useClub();
  const [tabStop, setTabStop] = useState(KEYS[0]);
  const [pressed, setPressed] = useState<Card>();
  const name = (card?: Card) => card !== undefined && dispatch({ type: 'name-card', card });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in every browser.
    <div
      class="keypad"
      role="group"
      aria-label={say('set-up-deck')}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setPressed(keyAt(event));
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && setPressed(keyAt(event))
      }
      onPointerUp={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && name(keyAt(event))}
      onLostPointerCapture={() => setPressed(undefined)}
      // The focus belongs to the keyboard, whose Enter would press the last key again.
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        const next = event.currentTarget.children[KEYS.indexOf(tabStop) + step];
        if (next instanceof HTMLElement) next.focus();
      }}
    >
      {KEYS.map((card) => (
        <Button
          key={card}
          data-key={makeCard(card)}
          data-spent={spent.includes(card) || undefined}
          data-lit={rankOf(card) === typedRank || card === missing || undefined}
          data-pressed={card === pressed || undefined}
          aria-label={spent.includes(card) ? say('set-up-spent-key', { card }) : cardName(card)}
          tabIndex={card === tabStop ? 0 : -1}
          onFocus={() => setTabStop(card)}
          onClick={(event) => isHandless(event) && name(card)}
        >
          <Glyph card={card} />
          {card === pressed && (
            <span class="key-preview">
              <Glyph card={card} />
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}
