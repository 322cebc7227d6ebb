// The few words in a list of tables whose meaning is certain. Any other word is the player's to explain.
import { TABLE_WORDS } from './deal-number';

const WON = 'won|wins?|solved|perfect|gewonnen|sieg|gagnée?|ganad[ao]|ganh[ao]|победа|勝ち?|胜';
const LOST = 'lost|loss|not won|verloren|niederlage|perdue?|perdid[ao]|поражение|負け?|负';

const wholly = (words: string): RegExp => new RegExp(`^(?:${words})$`, 'iu');

export const IS_WON = wholly(WON);
export const IS_LOST = wholly(LOST);
export const IS_YES = wholly('yes|true|ja|oui|sí|sim|да');
export const IS_NO = wholly('no|false|0|nein|falsch|non|faux|não|falso|нет|ложь');
/** Such as "Deal no." or "Games won:", or nothing at all. */
export const IS_PLAIN_LABEL = wholly(
  `(?:(?:${TABLE_WORDS})s?|${WON}|freecell|numbers?|n[or]|ms|[-*•#.:," ])*`,
);

export const HAS_WON = new RegExp(WON, 'iu');
export const HAS_DENIAL = new RegExp(`${LOST}|\\b(?:not|never|un|skip|fail|to ?do)`, 'iu');
export const HAS_TABLE_WORD = new RegExp(TABLE_WORDS, 'iu');
