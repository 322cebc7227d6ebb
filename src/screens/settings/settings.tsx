import { useMemo } from 'preact/hooks';
import { themeOf } from '../../art/picture';
import { EARNED_ROOMS, ROOM_FEATS } from '../../book/earned-rooms';
import { CASCADES, FACES, ROOMS, type Room } from '../../contract/looks';
import { SPEED_NAMES } from '../../contract/settings';
import { LANGUAGES } from '../../words/languages';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useResults } from '../kit/hooks';
import { PaintedBack, PaintedCard } from '../kit/painted';
import { Button, Icon } from '../kit/parts';
import { CardBacks } from './backs';
import { Toggle, useSettings } from './toggle';
import { VisitRows } from './visit';
import './settings.css';

const PREVIEW = ['KC QH JS', '9S 8D', 'TH', 'AS'];

interface ChoiceProps<Value> {
  label: PlainMessage;
  values: readonly Value[];
  value: Value;
  nameOf: (value: Value) => string;
  onChoose: (value: Value) => void;
}

function Choice<Value extends string>({ label, values, value, nameOf, onChoose }: ChoiceProps<Value>) {
  return (
    <label class="row choice">
      {say(label)}
      <select value={value} onChange={({ currentTarget }) => onChoose(values[currentTarget.selectedIndex])}>
        {values.map((each) => (
          <option key={each} value={each}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A corner of the table, as the settings make it. */
function Preview() {
  const [{ back, leftHanded, largeCards, face }] = useSettings();
  return (
    <div
      class="preview"
      data-mirrored={leftHanded || undefined}
      data-large={largeCards || undefined}
      data-face={face}
    >
      {PREVIEW.map((column) => (
        <div key={column}>
          {column.split(' ').map((name) => (
            <PaintedCard key={name} name={name} />
          ))}
        </div>
      ))}
      <div>
        <PaintedBack back={back} />
      </div>
    </div>
  );
}

/** The sign and each language's own name find it for a player who cannot read the rest. */
function LanguageChoice() {
  const { linkLanguage, language, hasLanguageFailed } = useClub().state;
  const [settings, set] = useSettings();
  return (
    <label class="row choice language">
      <Icon name="languages" />
      <span>{say('setting-language')}</span>
      <select
        // A list reports only a change, so a language that did not come must not stay chosen.
        value={linkLanguage || hasLanguageFailed ? language : settings.language}
        onChange={({ currentTarget }) => set({ language: currentTarget.value })}
      >
        <option value="">{say('language-auto')}</option>
        {Object.entries(LANGUAGES).map(([code, { name, tag }]) => (
          <option key={code} value={code} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Rooms() {
  const [settings, set] = useSettings();
  const results = useResults();
  const { otherItems } = useClub().state;
  const locked = useMemo(
    () =>
      EARNED_ROOMS.map((room) => ({
        room,
        needs: ROOM_FEATS[room].needs,
        done: ROOM_FEATS[room].count(results, otherItems),
      })).filter(({ done, needs }) => done < needs),
    [results, otherItems],
  );
  const isLocked = (room: Room) => locked.some((each) => each.room === room);
  return (
    <>
      <div class="rooms">
        {ROOMS.map((room) => (
          <Button
            key={room}
            aria-pressed={room === settings.room}
            aria-disabled={isLocked(room) || undefined}
            onClick={() => isLocked(room) || set({ room })}
          >
            <i style={{ background: `radial-gradient(${themeOf(room).feltLit}, ${themeOf(room).feltDim})` }}>
              {isLocked(room) && <Icon name="lock" />}
            </i>
            {say(`room-${room}`)}
          </Button>
        ))}
      </div>
      {locked.map(({ room, done, needs }) => (
        <p key={room} class="note small">
          {say('room-locked', { name: say(`room-${room}`), feat: say(`room-${room}-feat`), done, needs })}
        </p>
      ))}
    </>
  );
}

export function SettingsSheet() {
  const [settings, set] = useSettings();
  return (
    <Paper title={say('settings')}>
      <div class="spread">
        <div>
          <LanguageChoice />
          <Preview />
          <h3>{say('settings-room')}</h3>
          <Rooms />
          <Toggle name="followsSystem" note="setting-followsSystem-note" />
          <h3>{say('settings-cards')}</h3>
          <Choice
            label="setting-face"
            values={FACES}
            value={settings.face}
            nameOf={(face) => say(`face-${face}`)}
            onChoose={(face) => set({ face })}
          />
          <Toggle name="fourColours" />
          <Toggle name="largeCards" note="setting-largeCards-note" />
          <Toggle name="liesLow" note="setting-liesLow-note" />
          <Toggle name="leftHanded" />
          <Toggle name="lightsNextCards" note="setting-lightsNextCards-note" />
          <Toggle name="shadesBuried" note="setting-shadesBuried-note" />
          <CardBacks />
        </div>
        <div>
          <h3>{say('settings-play')}</h3>
          <Toggle name="windowsHabits" note="setting-windowsHabits-note" />
          <Toggle name="tapSelects" note="setting-tapSelects-note" />
          <Toggle name="sendsSafeHome" note="setting-sendsSafeHome-note" />
          <Toggle name="letterKeys" note="setting-letterKeys-note" />
          <Toggle name="allowsUnchecked" note="setting-allowsUnchecked-note" />
          <Toggle name="hidesNarration" note="setting-hidesNarration-note" />
          <Toggle name="hidesClock" />
          <Toggle name="hidesRace" note="setting-hidesRace-note" />
          <h3>{say('settings-motion')}</h3>
          <Choice
            label="setting-speed"
            values={SPEED_NAMES}
            value={settings.speed}
            nameOf={(speed) => say(`speed-${speed}`)}
            onChoose={(speed) => set({ speed })}
          />
          <Choice
            label="setting-cascade"
            values={['any', ...CASCADES] as const}
            value={settings.cascade}
            nameOf={(cascade) => say(`cascade-${cascade}`)}
            onChoose={(cascade) => set({ cascade })}
          />
          <Toggle name="sound" />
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
          <Toggle name="vibrates" note="setting-vibrates-note" />
          <VisitRows />
        </div>
      </div>
      <p class="licences">
        <a href="licences.txt" target="_blank" rel="noopener">
          {say('menu-code-licences')}
        </a>
        <a href="art-licences.txt" target="_blank" rel="noopener">
          {say('menu-art-licences')}
        </a>
      </p>
    </Paper>
  );
}
