// Estimates of the room that words take. The layout is pure, so it cannot measure them.

/** How many Latin letters would take as much room. Those of Japanese and Chinese are about twice as wide. */
export const breadthOf = (text: string): number =>
  text.length +
  0.8 * (text.match(/[\u3000-\u9fff]/g)?.length ?? 0) +
  0.12 * (text.match(/[а-я]/gi)?.length ?? 0);

/** A letter's width as a share of its size, with the waste at the ends of lines. */
const LETTER = 0.54;

/** Of a paragraph that wraps at `width`. */
export const heightOfText = (text: string, width: number, size: number): number =>
  Math.ceil((breadthOf(text) * size * LETTER) / width) * size * 1.25;
