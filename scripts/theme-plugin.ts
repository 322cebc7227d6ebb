import type { Plugin } from 'vite';
import { THEME } from '../src/art/theme.ts';

const IMPORT = '@import "virtual:theme.css";';

export const THEME_VARIABLES = Object.entries(THEME).map(([role, colour]) => ({
  name: `--${role.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
  colour,
}));

/** Writes the theme into the style sheet and the page, so that the felt shows before any script runs. */
export const themePlugin: Plugin = {
  name: 'theme',
  // Vite's own CSS plugin would look for the import on disk.
  enforce: 'pre',
  transform: {
    filter: { id: /\.css$/, code: IMPORT },
    handler(css) {
      const variables = THEME_VARIABLES.map(({ name, colour }) => `${name}: ${colour};`).join(' ');
      // In older browsers a backdrop inherits nothing.
      return css.replace(IMPORT, `:root, ::backdrop { ${variables} }`);
    },
  },
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { name: 'theme-color', content: THEME.rail }, injectTo: 'head' },
  ],
};
