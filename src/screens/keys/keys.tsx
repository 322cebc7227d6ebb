import { Fragment } from 'preact';
import { actionsOf } from '../../app/actions';
import { tableOf } from '../../app/on-table';
import { overlayOf } from '../../app/stack';
import type { PlainMessage } from '../../words/say';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import './keys.css';

type KeyList = readonly (readonly [keys: string, does: PlainMessage])[];

/** The keys that work the cards, whatever is on the table. */
const CARD_KEYS: KeyList = [
  ['← →', 'key-pile'],
  ['↑ ↓', 'key-card'],
  ['Enter Space', 'key-pick'],
  ['Shift+Enter', 'key-best'],
];

/** A setting switches these off, with every other key that is a lone letter. */
const TYPING_KEYS: KeyList = [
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
const LONE_LETTER = /^(Shift\+)?.$/;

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

/** The keys of the cards, and those of the activity on the table. Over the game, the activity's are the new ones. */
export function KeysSheet() {
  const { state } = useClub();
  const { position, ignoresNotation } = tableOf(state);
  const { columns, cells } = position.rules;
  const hasMorePiles = columns > 8 || cells > 4;
  const { letterKeys } = state.settings;
  const ofCards = [...CARD_KEYS, ...(letterKeys ? TYPING_KEYS : [])]
    .filter(([, does]) => does !== 'key-more-piles' || hasMorePiles)
    .map(([keys, does]) => <Keys key={does} keys={keys.split(' ')} does={say(does)} />);
  const ofActivity = actionsOf(state).map(({ id, keys = [], help, label }) => {
    const working = keys.filter((key) => letterKeys || !LONE_LETTER.test(key)).slice(0, MOST_KEYS);
    return working.length > 0 && help !== false && <Keys key={id} keys={working} does={help ?? label} />;
  });
  return (
    <Paper title={say('keys')}>
      {ignoresNotation && <p>{say('set-up-keys')}</p>}
      <dl class="keys">
        {overlayOf(state)
          ? [...ofActivity, ...(ignoresNotation ? [] : ofCards)]
          : [...ofCards, ...ofActivity]}
      </dl>
    </Paper>
  );
}
