import { type Settings, SPEED_NAMES, withImplied } from '../play/settings';
import { type PlainMessage, say } from '../words/say';
import { useClub } from './context';
import { Noted } from './parts';

type Switch = Exclude<
  { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings],
  'showsOutlook'
>;

/** The settings, as a stretch of the menu. */
export function SettingRows() {
  const {
    state: { settings },
    dispatch,
  } = useClub();
  const set = (changed: Partial<Settings>) => dispatch({ type: 'set', settings: withImplied(changed) });
  const toggle = (name: Switch, note?: PlainMessage) => (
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
  return (
    <div>
      <h3>{say('settings-play')}</h3>
      {toggle('windowsHabits', 'setting-windowsHabits-note')}
      {toggle('tapSelects', 'setting-tapSelects-note')}
      {toggle('sendsSafeHome', 'setting-sendsSafeHome-note')}
      {toggle('letterKeys', 'setting-letterKeys-note')}
      {toggle('allowsUnchecked', 'setting-allowsUnchecked-note')}
      <h3>{say('settings-look')}</h3>
      {toggle('largeCards', 'setting-largeCards-note')}
      {toggle('leftHanded')}
      {toggle('fourColours')}
      {toggle('lightsNextCards', 'setting-lightsNextCards-note')}
      {toggle('shadesBuried', 'setting-shadesBuried-note')}
      {toggle('hidesNarration', 'setting-hidesNarration-note')}
      {toggle('hidesClock')}
      <label class="row">
        {say('setting-speed')}
        <select
          value={settings.speed}
          onChange={({ currentTarget }) => set({ speed: SPEED_NAMES[currentTarget.selectedIndex] })}
        >
          {SPEED_NAMES.map((name) => (
            <option key={name} value={name}>
              {say(`speed-${name}`)}
            </option>
          ))}
        </select>
      </label>
      {toggle('sound')}
      <label class="row">
        {say('setting-volume')}
        <input
          type="range"
          min={0}
          max={100}
          step={5}
          value={Math.round(settings.volume * 100)}
          onInput={({ currentTarget }) => set({ volume: currentTarget.valueAsNumber / 100 })}
        />
      </label>
    </div>
  );
}
