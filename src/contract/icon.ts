import type shapes from '../../assets/generated/shapes.json';

/** The Lucide icons that the game has. `scripts/extract-art.mjs` lists them. */
export type IconName = keyof typeof shapes.icons;
