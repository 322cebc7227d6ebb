import { facePicture } from '../../art/face';
import { slotPicture } from '../../art/furniture';
import { GUIDED_ORDER } from '../../club/guide';
import { PILE_IDS } from '../../engine/pile';
import { parseCard } from '../../formats/card';
import { html } from '../dom';
import { canvasOf, SHEET_CARD } from '../picture';
import { actions, type Content, type SheetContext, sending } from './content';

const CARD = { ...SHEET_CARD, rank: 22, strip: 32 };

/** A heading, cards or empty piles side by side (`fan`) or as a column (`pile`), and the words. */
const RULES: readonly (readonly [string, 'fan' | 'pile', string, ...string[]])[] = [
  ['The goal', 'fan', 'AH 2H', 'Send all 52 cards home to the four foundations, each suit from ace to king.'],
  [
    'Moves',
    'pile',
    '10C 9D',
    'The last card of a column can go onto the next higher card of the other colour. Tap a card to send it to its best place, or drag it.',
  ],
  ['Free cells', 'fan', '7S a', 'Each cell holds any one card, until you have a place for it.'],
  ['Empty columns', 'fan', '1 5D', 'An empty column takes any card, or several that are in order.'],
  [
    'Runs',
    'pile',
    '8H 7S 6H',
    'Cards that descend in alternating colours are a run, and move together if there is room to pass them one by one.',
    'The longest run is the free cells plus one, doubled for each empty column that it is not going to.',
    'Two free cells: 2 + 1 = 3 cards, enough for this 8-7-6. No free cell and one empty column: 1 × 2 = 2 cards. One cell and two empty columns: 2 × 2 × 2 = 8 cards.',
  ],
  [
    'Finish',
    'pile',
    '9S 6D 3C',
    'Once no card lies on a lower one, the game is won. Finish sends the rest home.',
  ],
];

const ADVICE = [
  'Look before you move. Find the aces and twos, and plan how to reach them.',
  'Keep cells free. Before you fill one, know how its card will get out.',
  'Work toward an empty column, and fill it with a high card that you can build on.',
  'Do not rush one suit home. Its low cards may still be needed to build on.',
  'Every table that is dealt can be won, and Undo is free.',
  'Stuck? Hint shows a move that wins. The Outlook lamp says whether you can still win, and Rewind goes back to where you could.',
];

function pictureOf(name: string, isFourColour: boolean): HTMLElement {
  const card = parseCard(name);
  return canvasOf(
    card === undefined
      ? slotPicture(PILE_IDS.indexOf(name), CARD)
      : facePicture(card, CARD, new Map(), isFourColour),
  );
}

export function rulesSheet(context: SheetContext): Content {
  const rules = RULES.flatMap(([title, layout, cards, ...texts]) => {
    const pictures = cards.split(' ').map((name) => pictureOf(name, context.view.state.settings.fourColours));
    const words = html('div', {}, ...texts.map((text) => html('p', {}, text)));
    return [
      html('h3', {}, title),
      html('div', { class: 'rule' }, html('div', { class: layout }, ...pictures), words),
    ];
  });
  return {
    title: 'Rules and strategy',
    body: [
      ...rules,
      html('h3', {}, 'Advice for a beginner'),
      html('ul', {}, ...ADVICE.map((advice) => html('li', {}, advice))),
      actions(
        sending(
          context,
          { class: 'action main' },
          { type: 'order', order: GUIDED_ORDER },
          'Play the guided game',
        ),
      ),
    ],
  };
}
