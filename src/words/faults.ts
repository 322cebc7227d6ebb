import type { Card } from '../engine/card';
import type { Refusal } from '../engine/refusal';
import type { Fault } from '../formats/bad-input';
import { makeCard } from '../formats/card';
import { listText } from './figures';
import { say, sayCase, sentences } from './say';

/** So many missing cards are named, and the rest counted. */
const LISTED = 8;

export const explainRefusal = (refusal: Refusal): string => sayCase('refusal', refusal);

/** The rule that a refused move broke, where the refusal does not give it. */
export function ruleBehind(refusal: Refusal): string | false {
  const { kind } = refusal;
  if (kind === 'no-fit') return !refusal.buildsBySuit && say('refusal-rule-no-fit');
  return (kind === 'buried' || kind === 'not-next' || kind === 'too-long') && say(`refusal-rule-${kind}`);
}

const missingValues = (missing: readonly Card[]) => ({
  count: missing.length,
  card: missing[0],
  codes: listText(missing.slice(0, LISTED).map(makeCard), 'plain'),
  more: Math.max(missing.length - LISTED, 0),
});

/** What is wrong with some input, for the game and the command alike. */
export function explainFault(fault: Fault): string {
  switch (fault.kind) {
    case 'doubled':
      return sentences(
        say('fault-doubled', { ...fault, code: makeCard(fault.card) }),
        fault.missing.length > 0 && say('missing-cards', missingValues(fault.missing)),
      );
    case 'missing':
      return say('fault-missing', {
        ...fault,
        isOneLine: fault.first === fault.last,
        ...missingValues(fault.missing),
      });
    case 'illegal-move':
      return sentences(say('fault-illegal-move', fault), explainRefusal(fault.refusal));
    case 'no-such-game':
      return say('fault-no-such-game', { ...fault, games: listText(fault.games, 'plain') });
    case 'no-such-mode':
      return say('fault-no-such-mode', { ...fault, modes: listText(fault.modes, 'plain') });
    case 'no-such-screen':
      return say('fault-no-such-screen', { ...fault, screens: listText(fault.screens, 'plain') });
    case 'no-such-theme':
      return say('fault-no-such-theme', { ...fault, themes: listText(fault.themes, 'plain') });
    default:
      return sayCase('fault', fault);
  }
}
