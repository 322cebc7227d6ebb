import { backPicture } from '../../art/back';
import { BACK_IDS, BACKS } from '../../club/backs';
import type { Finished } from '../../club/statistics';
import { button, html, icon } from '../dom';
import { canvasOf, SHEET_CARD } from '../picture';
import { heading } from './book-record';
import type { Content, SheetContext } from './content';

export function backsPart({ view, dispatch }: SheetContext, results: readonly Finished[]): Content['body'] {
  const progress = BACK_IDS.map((back) => ({ back, ...BACKS[back], done: BACKS[back].count(results) }));
  const cards = progress.map(({ back, name, feat, needs, done }) => {
    const [isEarned, isInUse] = [done >= needs, view.state.settings.back === back];
    const badge = isEarned ? isInUse && icon('check') : icon('lock');
    return button(
      { id: `back-${back}`, 'aria-pressed': String(isInUse), 'aria-disabled': !isEarned && 'true' },
      () => isEarned && dispatch({ type: 'set', settings: { back } }),
      canvasOf(backPicture(SHEET_CARD, back)),
      badge,
      html('b', {}, `${name} `),
      html('small', {}, isEarned || needs === 1 ? feat : `${feat} (${done}\u00a0of\u00a0${needs})`),
    );
  });
  const earned = progress.filter(({ done, needs }) => done >= needs).length;
  return [
    heading('Card backs', `${earned} of ${cards.length} earned`),
    html('div', { class: 'backs' }, ...cards),
  ];
}
