/** How many Latin letters would take as much room. Those of Japanese and Chinese are about twice as wide. */
export const breadthOf = (text: string): number =>
  text.length +
  0.8 * (text.match(/[\u3000-\u9fff]/g)?.length ?? 0) +
  0.12 * (text.match(/[а-я]/gi)?.length ?? 0);
