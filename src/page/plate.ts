import type { SendInput } from '../contract/input';
import { perform } from '../contract/input';
import { breadthOf } from '../layout/text';
import type { View } from '../layout/view';
import { say } from '../words/say';
import { button, html, icon, place, setAttribute, setText } from './dom';

/** The width of a letter at 11 px. */
const SMALLEST_LETTER = 6.3;

/** The style sheet keeps about this many letters free for the clock and the moves. */
const ROOM_OF_FIGURES = 10;

/** The brass plate. It is DOM text, so a tick of the clock draws no frame. */
export class Plate {
  readonly element: HTMLElement;
  private readonly table: HTMLButtonElement;
  private readonly privacyWord = html('span');
  private readonly privacy = html('span', {}, icon('eye-off'), this.privacyWord);
  private readonly clockWord = html('span', { class: 'unseen' });
  private readonly tagText = html('span');
  private readonly tagButton: HTMLButtonElement;
  private readonly tag = html('span', { class: 'tag', 'data-plate': 'tag' }, this.privacy, this.tagText);
  private readonly time = html('span', { 'data-plate': 'time' });
  private readonly count = html('span');
  private readonly unit = html('small');
  private readonly clock: HTMLButtonElement;
  private readonly moves = html('span', { 'data-plate': 'moves' }, this.count, ' ', this.unit);
  private readonly remark = html('small', { class: 'plate-remark' });
  private action = '';
  private tagAction = '';

  constructor(send: SendInput) {
    const choose = () => send(perform(this.action));
    this.table = button({ 'data-plate': 'table', 'data-control': 'table' }, choose);
    const pause = () => send(perform('pause'));
    this.clock = button({ 'data-control': 'pause' }, pause, this.clockWord, this.time, icon('pause'));
    this.tagButton = button({ 'data-control': 'tag' }, () => send(perform(this.tagAction)));
    this.tag.append(this.tagButton);
    this.element = html('div', { class: 'plate' }, this.table, this.clock, this.remark, this.moves, this.tag);
  }

  show(view: View): void {
    const { plate, isFaceDown } = view.table;
    this.action = plate.action ?? '';
    setAttribute(this.table, 'disabled', !plate.action);
    this.showLabels();
    this.showName(view);
    this.showTag(view);
    setAttribute(this.clock, 'hidden', plate.time === undefined);
    setAttribute(this.clock, 'aria-pressed', String(!!isFaceDown));
    setAttribute(this.time, 'hidden', view.settings.hidesClock);
    setText(this.time, plate.time ?? '');
    setAttribute(this.remark, 'hidden', !plate.remark);
    setText(this.remark, plate.remark ?? '');
    setAttribute(this.moves, 'hidden', plate.hidesMoves);
    setText(this.count, String(plate.moves));
    setText(this.unit, say('plate-moves', { moves: plate.moves }));
  }

  /** The style sheet sizes the letters by how many there are. */
  private showName({ frame: { plate: box }, table: { plate } }: View): void {
    const space = box.form === 'stack' ? box.width - 14 : box.width * 0.86 - 98;
    const isTooLong = breadthOf(plate.name) * SMALLEST_LETTER > space;
    const name = (isTooLong && plate.briefName) || plate.name;
    const isNameAlone = plate.hidesMoves && !plate.remark && plate.time === undefined;
    const beside = isNameAlone
      ? -ROOM_OF_FIGURES
      : Math.max(breadthOf(say('plate-moves', { moves: plate.moves })) - 5, 0);
    const letters = Math.max(1, breadthOf(name) + beside);
    place(this.element, box);
    setAttribute(this.element, 'data-form', box.form);
    setAttribute(this.element, 'data-cramped', box.width < 150 + breadthOf(name) * 7);
    this.element.style.setProperty('--width', `${box.width}px`);
    this.element.style.setProperty('--letters', String(letters));
    setText(this.table, name);
    setAttribute(this.table, 'aria-label', !!plate.action && say('plate-choose', { table: plate.name }));
  }

  private showTag({ frame, table: { plate }, isPrivate }: View): void {
    // On a tiny table it hangs over a card, so one that the lobby tells too is left out.
    const text = frame.plate.form === 'icon' && plate.tagAction ? '' : (plate.tag ?? '');
    setAttribute(this.privacy, 'hidden', !isPrivate);
    setText(this.tagText, text);
    this.tagAction = plate.tagAction ?? '';
    const isTagPressable = !!text && !!plate.tagAction;
    setAttribute(this.tagButton, 'hidden', !isTagPressable);
    setAttribute(this.element, 'data-pressable-tag', isTagPressable);
    setAttribute(this.tagButton, 'aria-label', say('grades'));
    this.tag.style.setProperty('--letters', String(breadthOf(text) + (isPrivate ? 11 : 0)));
    setAttribute(this.tag, 'hidden', !isPrivate && !text);
  }

  private showLabels(): void {
    setAttribute(
      this.table,
      'title',
      !!this.action && say('control-with-key', { label: say('number'), key: 'F3' }),
    );
    setAttribute(this.clock, 'title', say('control-with-key', { label: say('plate-pause'), key: 'P' }));
    setText(this.clockWord, `${say('plate-pause')} `);
    setText(this.privacyWord, say('plate-private'));
  }
}
