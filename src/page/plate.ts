import type { View } from '../layout/view';
import { type Dispatch, openSheet } from '../play/command';
import { isCovered, isPaused, reviewOf, sittingOf } from '../play/mode';
import { moveCountOf, shownGame } from '../play/state';
import { clockText } from '../words/figures';
import { briefTableName, tableName } from '../words/names';
import { puzzleName } from '../words/puzzle';
import { say } from '../words/say';
import { tagOf } from '../words/table-facts';
import { breadthOf, button, html, icon, place, setAttribute, setText } from './dom';

/** The width of a letter at 11 px. */
const SMALLEST_LETTER = 6.3;

/** The brass plate. It is DOM text, so a tick of the clock draws no frame. */
export class Plate {
  readonly element: HTMLElement;
  private readonly table: HTMLButtonElement;
  private readonly privacyWord = html('span');
  private readonly privacy = html('span', {}, icon('eye-off'), this.privacyWord);
  private readonly action = html('span', { class: 'unseen' });
  private readonly note = html('span');
  private readonly tag = html('span', { class: 'tag', 'data-plate': 'tag' }, this.privacy, this.note);
  private readonly time = html('span', { 'data-plate': 'time' });
  private readonly count = html('span');
  private readonly unit = html('small');
  private readonly clock: HTMLButtonElement;
  private readonly moves = html('span', { 'data-plate': 'moves' }, this.count, ' ', this.unit);
  private readonly remark = html('small', { class: 'plate-remark' });
  private isPuzzle = false;

  constructor(dispatch: Dispatch) {
    const choose = () => dispatch(openSheet({ name: this.isPuzzle ? 'puzzles' : 'number' }));
    this.table = button({ 'data-plate': 'table', 'data-control': 'table' }, choose);
    const pause = () => dispatch({ type: 'pause' });
    this.clock = button({ 'data-control': 'pause' }, pause, this.action, this.time, icon('pause'));
    this.element = html('div', { class: 'plate' }, this.table, this.clock, this.remark, this.moves, this.tag);
  }

  show({ frame, state }: View): void {
    this.showLabels();
    const { table, elapsed, result } = shownGame(state);
    const puzzle = sittingOf(state)?.puzzle;
    const fullName = puzzle ? puzzleName(puzzle) : tableName(table);
    const moves = reviewOf(state)?.steps.cursor ?? moveCountOf(state);
    const rating = puzzle?.source.kind === 'numbered' && String(puzzle.source.rating);
    const note = rating ? say('plate-estimate', { rating }) : reviewOf(state) ? say('review') : '';
    this.isPuzzle = !!puzzle;
    setAttribute(this.clock, 'hidden', isCovered(state));
    setAttribute(this.moves, 'hidden', !!puzzle);
    setAttribute(this.remark, 'hidden', !note);
    setText(this.remark, note);
    // The cells can be counted on the table, so a name that would be too small to read leaves them out.
    const space = frame.plate.form === 'stack' ? frame.plate.width - 14 : frame.plate.width * 0.86 - 98;
    const name = !puzzle && breadthOf(fullName) * SMALLEST_LETTER > space ? briefTableName(table) : fullName;
    place(this.element, frame.plate);
    setAttribute(this.element, 'data-form', frame.plate.form);
    setAttribute(this.element, 'data-cramped', frame.plate.width < 150 + breadthOf(name) * 7);
    this.element.style.setProperty('--width', `${frame.plate.width}px`);
    this.element.style.setProperty(
      '--letters',
      String(breadthOf(name) + Math.max(breadthOf(say('plate-moves', { moves })) - 5, 0)),
    );
    setAttribute(this.clock, 'aria-pressed', String(isPaused(state)));
    setText(this.table, name);
    setAttribute(this.table, 'aria-label', say('plate-choose', { table: fullName }));
    setAttribute(this.privacy, 'hidden', !state.isPrivate);
    setText(this.note, tagOf(state, frame.plate.form === 'stack'));
    this.tag.style.setProperty(
      '--letters',
      String(breadthOf(this.note.textContent ?? '') + (state.isPrivate ? 11 : 0)),
    );
    setAttribute(this.tag, 'hidden', !state.isPrivate && !this.note.textContent);
    setAttribute(this.time, 'hidden', state.settings.hidesClock);
    setText(this.time, clockText(result?.time ?? elapsed));
    setText(this.count, String(moves));
    setText(this.unit, say('plate-moves', { moves }));
  }

  private showLabels(): void {
    setAttribute(this.table, 'title', say('control-with-key', { label: say('number'), key: 'F3' }));
    setAttribute(this.clock, 'title', say('control-with-key', { label: say('plate-pause'), key: 'P' }));
    setText(this.action, `${say('plate-pause')} `);
    setText(this.privacyWord, say('plate-private'));
  }
}
