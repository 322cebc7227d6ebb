export const serif = (size: number): string => `700 ${size}px Bitter, Georgia, serif`;
export const sans = (size: number): string =>
  `500 ${size}px "Atkinson Hyperlegible Next", system-ui, sans-serif`;
/** The same, with its own figures. */
export const plain = (size: number): string => `500 ${size}px "Atkinson Figures", sans-serif`;
