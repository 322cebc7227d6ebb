export const PAPER = '#fdfaf2';
export const PAPER_FOOT = '#f3ecda';
const INK = '#17181c';
const RED = '#b71c24';
export const TWO_COLOURS = [INK, RED, RED, INK];
/** Two suits stay dark and two warm, and all four differ in greyscale. */
export const FOUR_COLOURS = ['#0f4478', '#d96c06', RED, INK];
export const FRAME = '#b8964c';
export const INLAY = '#d9b96e';
export const BRASS = '#e0c47e';
export const ENGRAVING = '#2b1d07';
export const TEXT = '#eadfc2';
/** Only for the hint and a legal destination. */
export const GOLD = '#f0c35c';

export const serif = (size: number): string => `700 ${size}px Bitter, Georgia, serif`;
export const sans = (size: number): string => `500 ${size}px "Atkinson Hyperlegible Next", sans-serif`;
