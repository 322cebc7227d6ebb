import { suitPath } from '../../art/signs';
import { type Card, suitOf } from '../../engine/card';
import { glyphAttributes, SUIT_BOX } from '../../page/glyphs';
import { partsOf } from '../../words/say';

export function Glyph({ card }: { card: Card }) {
  return (
    <span {...glyphAttributes(card)}>
      <svg viewBox={SUIT_BOX} aria-hidden="true">
        <path d={suitPath(suitOf(card))} />
      </svg>
    </span>
  );
}

/** The coach's words, with each card drawn as a glyph and named for a screen reader. */
export function Glyphed({ text }: { text: string }) {
  // A browser's translation moves the parts about, so new words get a new element.
  return (
    <span key={text}>
      {partsOf(text).map(({ text: words, card }, index) =>
        card === undefined ? (
          words
        ) : (
          <span key={index} class="named-card">
            <Glyph card={card} />
            <span class="unseen">{words}</span>
          </span>
        ),
      )}
    </span>
  );
}
