import { Fragment } from 'preact';
import { actionsOf } from '../../app/actions';
import type { PlainMessage } from '../../words/say';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import './keys.css';

/** The keys that work the cards, whatever is on the table. */
const CARD_KEYS: readonly (readonly [keys: string, does: PlainMessage])[] = [
  ['← →', 'key-pile'],
  ['↑ ↓', 'key-card'],
  ['Enter Space', 'key-pick'],
  ['Shift+Enter', 'key-best'],
  ['1–8 A–D', 'key-notation'],
  ['9 0 E F G K', 'key-more-piles'],
  ['V', 'key-count'],
  ['H', 'key-home'],
  ['Shift+C D H S', 'key-foundation'],
];

/** As they are printed on a keyboard. */
const KEYCAPS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};
const MOST_KEYS = 2;

function Keys({ keys, does }: { keys: readonly string[]; does: string }) {
  const capsOf = (key: string) => key.split('+').map((part) => say('keycap', { key: KEYCAPS[part] ?? part }));
  return (
    <Fragment>
      <dt>
        {keys.map((key) => (
          <kbd key={key}>{capsOf(key).join('+')}</kbd>
        ))}
      </dt>
      <dd>{does}</dd>
    </Fragment>
  );
}

/** The keys of the cards, and then those of the activity on the table. */
export function KeysSheet() {
  const actions = actionsOf(useClub().state);
  return (
    <Paper title={say('keys')}>
      <dl class="keys">
        {CARD_KEYS.map(([keys, does]) => (
          <Keys key={does} keys={keys.split(' ')} does={say(does)} />
        ))}
        {actions.map(
          ({ id, keys, help, label }) =>
            keys && help !== false && <Keys key={id} keys={keys.slice(0, MOST_KEYS)} does={help ?? label} />,
        )}
      </dl>
    </Paper>
  );
}
