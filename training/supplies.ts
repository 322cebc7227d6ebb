// The fonts and the art that samples are painted with. All of it comes from packages.

import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Canvas, createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';

const path = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const json = (name: string) => JSON.parse(readFileSync(path(name), 'utf8'));

/** For each family, a name for each of its weights. */
function families(script: string): string[][] {
  const wanted = new RegExp(`-${script}-[3-9]00-normal\\.woff2$`);
  return readdirSync(path('node_modules/@fontsource'))
    .map((family) => {
      const folder = path(`node_modules/@fontsource/${family}/files`);
      const files = readdirSync(folder).filter((file) => wanted.test(file));
      for (const file of files) GlobalFonts.registerFromPath(`${folder}/${file}`, file);
      return files;
    })
    .filter((files) => files.length > 0);
}

export const LATIN_FONTS = families('latin');
export const CYRILLIC_FONTS = families('cyrillic');

async function painted(svg: string, width: number, height: number): Promise<Canvas> {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(svg)), 0, 0, width, height);
  return canvas;
}

const ICON_SETS = [
  'mdi',
  'bi',
  'tabler',
  'ph',
  'noto',
  'fluent-emoji-flat',
  'fluent-emoji-high-contrast',
  'game-icons',
];
const icons = Object.fromEntries(
  ICON_SETS.map((set) => [set, json(`node_modules/@iconify-json/${set}/icons.json`)]),
);

const SUIT_WORDS = ['club', 'diamond', 'heart', 'spade'];
const outlines = (set: string, name: (suit: string) => string): string[] =>
  SUIT_WORDS.map((suit) => icons[set].icons[name(suit)].body.match(/ d="([^"]+)"/)[1]);

/** Sets of path data for clubs, diamonds, hearts and spades. */
export const SUIT_OUTLINES: string[][] = [
  json('../assets/generated/shapes.json').suits,
  outlines('mdi', (suit) => `cards-${suit}`),
  outlines('bi', (suit) => `suit-${suit}-fill`),
  outlines('ph', (suit) => `${suit}-fill`),
  outlines('tabler', (suit) => `${suit}${/club|diamond/.test(suit) ? 's' : ''}-filled`),
  outlines('fluent-emoji-flat', (suit) => `${suit}-suit`),
  outlines('fluent-emoji-high-contrast', (suit) => `${suit}-suit`),
  outlines('game-icons', (suit) => `${suit}s`),
];

/** Every so many of the icons whose names fit. A picture of a suit or a figure would contradict a card's label. */
function pictures(set: string, names: RegExp, every: number): Promise<Canvas[]> {
  const { width } = icons[set];
  const chosen = Object.keys(icons[set].icons)
    .filter((name) => names.test(name) && !/club|diamond|heart|spade|card|keycap|button/.test(name))
    .filter((_, index) => index % every === 0);
  const root = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="128" height="128" viewBox="0 0 ${width} ${width}">`;
  return Promise.all(chosen.map((name) => painted(`${root}${icons[set].icons[name].body}</svg>`, 128, 128)));
}

const PEOPLE = /princ|crown|king|queen|mage|guard|elf|vampire|beard|fairy|helm|knight/;
export const PORTRAITS = [
  ...(await pictures('noto', PEOPLE, 2)),
  ...(await pictures('game-icons', PEOPLE, 2)),
];
export const ODDMENTS = [
  ...(await pictures('noto', /^(?!.*(skin|flag))/, 5)),
  ...(await pictures('game-icons', /./, 30)),
];
export const COURT_FIGURES = await Promise.all(
  readdirSync(path('../assets/generated/courts')).map((file) =>
    painted(readFileSync(path(`../assets/generated/courts/${file}`), 'utf8'), 132, 208),
  ),
);
