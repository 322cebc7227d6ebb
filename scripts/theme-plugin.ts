import type { Plugin } from 'vite';
import { ROOM_COLOURS } from '../src/art/rooms.ts';
import { THEME, type Theme } from '../src/art/theme.ts';

const IMPORT = '@import "virtual:theme.css";';

export const variablesOf = (colours: Partial<Theme>) =>
  Object.entries(colours).map(([role, colour]) => ({
    name: `--${role.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
    colour,
  }));

/** In older browsers a backdrop inherits nothing. */
const ruleFor = (root: string, colours: Partial<Theme>): string =>
  `${root}, ${root} ::backdrop { ${variablesOf(colours)
    .map(({ name, colour }) => `${name}: ${colour};`)
    .join(' ')} }`;

/** Writes the theme into the style sheet and the page, so that the felt shows before any script runs. */
export const themePlugin: Plugin = {
  name: 'theme',
  // Vite's own CSS plugin would look for the import on disk.
  enforce: 'pre',
  transform: {
    filter: { id: /\.css$/, code: IMPORT },
    handler(css) {
      const rooms = Object.entries(ROOM_COLOURS).map(([room, colours]) =>
        ruleFor(`:root[data-room="${room}"]`, colours),
      );
      return css.replace(IMPORT, [ruleFor(':root', THEME), ...rooms].join('\n'));
    },
  },
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { name: 'theme-color', content: THEME.rail }, injectTo: 'head' },
  ],
};
