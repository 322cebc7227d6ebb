import { BadInput, orBadInput } from '../formats/bad-input';
import { parseDealNumber } from '../formats/deal-number';
import { LESSON_NAMES, type LessonName, PUZZLES, THEMES, type Theme } from './puzzle';

function parseUpTo(text: string, kind: 'no-such-puzzle' | 'no-such-lesson', highest: number): number {
  const number = orBadInput(() => parseDealNumber(text.replace(/^\s*puzzle/i, '')));
  if (number instanceof BadInput || number > highest)
    throw new BadInput({ kind, text: text.trim(), highest });
  return number;
}

export const parsePuzzleNumber = (text: string): number => parseUpTo(text, 'no-such-puzzle', PUZZLES);

export const parseLesson = (text: string): LessonName =>
  LESSON_NAMES[parseUpTo(text, 'no-such-lesson', LESSON_NAMES.length) - 1];

export function parseTheme(text: string): Theme {
  const theme = THEMES.find((name) => name === text.trim().toLowerCase());
  if (!theme) throw new BadInput({ kind: 'no-such-theme', text, themes: THEMES });
  return theme;
}
