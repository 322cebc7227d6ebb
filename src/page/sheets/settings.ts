import { capitalise } from '../../engine/refusal';
import type { Settings } from '../../play/settings';
import { SPEEDS } from '../../play/settings';
import { html } from '../dom';
import { type Content, noted, type SheetContext } from './content';

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

/** The settings, as a stretch of the menu. */
export function settingRows({ view: { state }, dispatch }: SheetContext): Content['body'] {
  const set = (settings: Partial<Settings>) => dispatch({ type: 'set', settings });
  const toggle = (name: Switch, label: string, note?: string) => {
    const input = html('input', { type: 'checkbox', checked: state.settings[name], 'aria-label': label });
    input.addEventListener('change', () => set({ [name]: input.checked }));
    return html('label', { class: 'row' }, noted(label, note), input);
  };
  const speeds = Object.keys(SPEEDS).map((name) =>
    html('option', { value: name, selected: name === state.settings.speed }, capitalise(name)),
  );
  const speed = html('select', {}, ...speeds);
  speed.addEventListener('change', () => set({ speed: speed.value as Settings['speed'] }));
  const volume = html('input', {
    type: 'range',
    min: 0,
    max: 100,
    step: 5,
    value: state.settings.volume * 100,
  });
  volume.addEventListener('input', () => set({ volume: volume.valueAsNumber / 100 }));

  return [
    html('h3', {}, 'Play'),
    toggle('tapSelects', 'Tap selects', 'Tap a card, then tap where it goes'),
    toggle('sendsSafeHome', 'Send safe cards home', 'Once no other card can need them'),
    toggle('letterKeys', 'Single-letter keys', 'Type moves such as 52, and Z to undo'),
    toggle('allowsUnchecked', 'Allow unchecked shuffles', 'A few such decks cannot be won'),
    html('h3', {}, 'Look and sound'),
    toggle('largeCards', 'Large cards', 'Swipe the table sideways'),
    toggle('leftHanded', 'Left-handed'),
    toggle('fourColours', 'Four-colour deck'),
    toggle('hidesClock', 'Hide the clock'),
    html('label', { class: 'row' }, 'Animation speed', speed),
    toggle('sound', 'Sound'),
    html('label', { class: 'row' }, 'Volume', volume),
  ];
}
