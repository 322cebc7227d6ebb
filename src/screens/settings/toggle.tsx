import { type Settings, withImplied } from '../../contract/settings';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../kit/context';
import { Noted } from '../kit/parts';

type Switch = Exclude<
  { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings],
  'showsOutlook'
>;

export function useSettings(): [Settings, (changed: Partial<Settings>) => void] {
  const { state, dispatch } = useClub();
  return [state.settings, (changed) => dispatch({ type: 'set', settings: withImplied(changed) })];
}

export function Toggle({ name, note }: { name: Switch; note?: PlainMessage }) {
  const [settings, set] = useSettings();
  return (
    <label class="row">
      <Noted label={say(`setting-${name}`)} note={note && say(note)} />
      <input
        type="checkbox"
        aria-label={say(`setting-${name}`)}
        checked={settings[name]}
        onChange={({ currentTarget }) => set({ [name]: currentTarget.checked })}
      />
    </label>
  );
}
