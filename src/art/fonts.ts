export const SERIF = { fontWeight: '700' as const, fontFamily: ['Bitter', 'Georgia', 'serif'] };
export const SANS = {
  fontWeight: '500' as const,
  fontFamily: ['Atkinson Hyperlegible Next', 'system-ui', 'sans-serif'],
};

const sized =
  ({ fontWeight, fontFamily }: typeof SERIF | typeof SANS) =>
  (size: number): string =>
    `${fontWeight} ${size}px ${fontFamily.join(', ')}`;

export const serif = sized(SERIF);
export const sans = sized(SANS);
/** The same, with its own figures. */
export const plain = (size: number): string => `500 ${size}px "Atkinson Figures", sans-serif`;
