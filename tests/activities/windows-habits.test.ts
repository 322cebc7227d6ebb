import { expect, test } from 'vitest';
import { offerAmong } from '../../src/contract/action';
import { laneAt } from '../../src/input/drop';
import { viewOf } from '../../src/layout/view';
import { pile, sketch } from '../support/boards';
import { headless, viewport } from '../support/headless';

const TABLE = '2C 9H 8S 7H 6S|8C||KC|KD|KH|KS|QC';

test.each(['2C', '9H', '7H', '6S'])(
  'a click on %s and then on a pile moves what a typed move would',
  (name) => {
    for (const id of ['2', '3', 'b', '8']) {
      const typed = headless(sketch(TABLE));
      typed.type(`1${id}`);
      const clicked = headless(sketch(TABLE), { windowsHabits: true, tapSelects: true });
      clicked.tap(name);
      clicked.dispatch({ type: 'tap', pile: pile(id) });
      expect(clicked.position()).toEqual(typed.position());
      expect(clicked.moves()).toBe(Number(id !== '8'));
    }
  },
);

test('a run that two clicks have sent to an empty column can be its last card instead, with no Undo', () => {
  const table = headless(sketch(TABLE.replace('8C', '3C 8C')), { windowsHabits: true, tapSelects: true });
  const offer = () => offerAmong(table.description().actions)?.id;
  table.tap('7H');
  table.dispatch({ type: 'tap', pile: pile('3') });
  expect([table.pile('3'), offer()]).toEqual(['9H 8S 7H 6S', 'one-card']);
  table.do('one-card');
  expect([table.pile('3'), offer(), table.moves(), table.game().help]).toEqual(['6S', undefined, 1, []]);
});

test('the lanes reach to the table’s edge, and leave no gap between them', () => {
  const view = viewOf(headless().description(), viewport(1440, 900));
  const [first, second] = view.frame.slots;
  const middle = (first.x + view.frame.card.width + second.x) / 2;
  const pileAt = (x, y = 890) => laneAt(view, { x, y })?.pile;
  expect([pileAt(middle - 1), pileAt(middle + 1), pileAt(5), pileAt(middle, first.y - 5)]).toEqual([
    0,
    1,
    undefined,
    undefined,
  ]);
});
