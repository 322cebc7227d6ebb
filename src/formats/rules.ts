import {
  cellChoices,
  findRules,
  GAMES,
  type GameName,
  hasOwnCells,
  type Rules,
  type RulesChoice,
} from '../engine/rules';
import { BadInput } from './bad-input';

/** Our names, Freecell Solver's, and the games' own. */
const NAMES: Readonly<Record<GameName, RegExp>> = {
  freecell: /free[ _-]?cell/,
  bakers: /baker['’]?s(?:[ _-]game)?/,
  'eight-off': /(?:eight|8)[ _-]?off/,
  seahaven: /sea[ _-]?haven(?:[ _-]towers)?/,
  forecell: /fore[ _-]?cell/,
};

/** Matches the name of any game. */
export const GAME_NAME = GAMES.map((game) => NAMES[game].source).join('|');

const WHOLE_NAMES = GAMES.map((game) => new RegExp(`^(?:${NAMES[game].source})$`, 'i'));

export const gameNamed = (text: string): GameName | undefined =>
  GAMES.find((_, index) => WHOLE_NAMES[index].test(text.trim()));

export function parseGame(text: string): GameName {
  const game = gameNamed(text);
  if (game) return game;
  throw new BadInput({ kind: 'no-such-game', text, games: GAMES });
}

export function parseCells(text: string): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new BadInput({ kind: 'not-a-cell-count', text });
}

export function chosenRules(choice: RulesChoice): Rules {
  const rules = findRules(choice);
  const { game = 'freecell', cells = 0 } = choice;
  if (rules) return rules;
  const allowed = cellChoices(game);
  throw new BadInput({ kind: 'cell-count', game, cells, fewest: allowed[0], most: Math.max(...allowed) });
}

/** The lines that head a board, which classic FreeCell goes without. */
export const makeRules = (rules: Rules): string[] => [
  ...(rules.game === 'freecell' ? [] : [`Game: ${rules.game}`]),
  ...(hasOwnCells(rules) ? [] : [`Cells: ${rules.cells}`]),
];

const GAME_LINE = /^[\s"]*(?:game|variant)[\s"]*[:=,;\t][\s"]*([^",;]{1,20})[\s",;]*$/i;
const NAME_LINE = /^[\s"]*([^",;:]{1,20})[\s",;]*$/;
const CELLS_LINE = /^[\s"]*(?:free[ -]?cells|fc|cells|reserves?)\b\W{0,9}(\d+)[\s".,;)]{0,20}$/i;
/** FreeCell Pro's `NumFcs=2`, or a count beside a table's number, as in `Deal 5 (2 cells)`. */
const CELLS_IN_TITLE =
  /(?:\bNumFcs ?= ?|(?:#|\b(?:deal|game|table) )\d+\W{1,4}(?:with )?(?=\d[ -](?:free ?)?cells?\b))(\d+)/i;

/** What lines such as `Game: seahaven` and `Cells: 2` say, or a game's name alone. Any other `Game:` line is a title. */
export function statedRules(lines: readonly string[]): RulesChoice {
  const stated = (pattern: RegExp) => lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  return {
    game: [...stated(GAME_LINE), ...stated(NAME_LINE)].map(gameNamed).find(Boolean),
    cells: [...stated(CELLS_LINE), ...stated(CELLS_IN_TITLE)].map(Number).at(0),
  };
}

export const statesCells = (line: string): boolean => CELLS_LINE.test(line);
