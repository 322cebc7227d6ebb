import { Fragment } from 'preact';
import { type PlainMessage, say } from '../../words/say';
import { Paper } from '../kit/dialog';
import './keys.css';

const KEYS: readonly (readonly [keys: string, does: PlainMessage])[] = [
  ['← →', 'key-pile'],
  ['↑ ↓', 'key-card'],
  ['Enter Space', 'key-pick'],
  ['Shift+Enter', 'key-best'],
  ['Esc', 'key-put-back'],
  ['1–8 A–D', 'key-notation'],
  ['9 0 E F G K', 'key-more-piles'],
  ['V', 'key-count'],
  ['H', 'key-home'],
  ['Shift+C D H S', 'key-foundation'],
  ['Z Ctrl+Z', 'control-undo'],
  ['Y Ctrl+Shift+Z', 'control-redo'],
  ['F', 'control-finish'],
  ['S', 'key-safe'],
  ['L', 'key-find'],
  ['W', 'key-rewind'],
  ['O', 'key-lamp'],
  ['X', 'bookmarks'],
  ['PgUp PgDn', 'key-key-moves'],
  ['Home End', 'key-ends'],
  ['M', 'control-menu'],
  ['N F2', 'control-new'],
  ['F3', 'number'],
  ['F4', 'menu-book'],
  ['R', 'control-restart'],
  ['P', 'plate-pause'],
  ['?', 'key-help'],
];

export function KeysSheet() {
  return (
    <Paper title={say('keys')}>
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
          <Fragment key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>
                  {key
                    .split('+')
                    .map((part) => say('keycap', { key: part }))
                    .join('+')}
                </kbd>
              ))}
            </dt>
            <dd>{say(does)}</dd>
          </Fragment>
        ))}
      </dl>
    </Paper>
  );
}
