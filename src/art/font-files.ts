import atkinson from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-500-normal.woff2';
import bitterCyrillic from '@fontsource/bitter/files/bitter-cyrillic-700-normal.woff2';
import bitterMedium from '@fontsource/bitter/files/bitter-latin-500-normal.woff2';
import bitter from '@fontsource/bitter/files/bitter-latin-700-normal.woff2';

const FACES = [
  { family: 'Bitter', weight: '700', file: bitter },
  { family: 'Bitter', weight: '700', file: bitterCyrillic, unicodeRange: 'U+400-45F' },
  { family: 'Atkinson Hyperlegible Next', weight: '500', file: atkinson },
  // Atkinson's zero has a slash and no other form, so figures are set in Bitter.
  { family: 'Atkinson Hyperlegible Next', weight: '500', file: bitterMedium, unicodeRange: 'U+30-39' },
  // The same file, for the minimal face, which does use its figures.
  { family: 'Atkinson Figures', weight: '500', file: atkinson },
];

let areDeclared = false;

/** From now on, painting or showing a word fetches its font. In a style sheet they would compete with the game's code. */
export function declareFonts(): void {
  if (areDeclared) return;
  areDeclared = true;
  for (const { family, file, ...descriptors } of FACES)
    document.fonts.add(new FontFace(family, `url("${file}")`, { display: 'swap', ...descriptors }));
}
