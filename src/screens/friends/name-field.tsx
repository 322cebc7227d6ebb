import { LONGEST_NAME } from '../../record/record-schema';

interface NameFieldProps {
  label: string;
  value: string;
  onInput: (typed: string) => void;
  /** It names a circle, and not the player. */
  isOfCircle?: boolean;
}

export function NameField({ label, value, onInput, isOfCircle }: NameFieldProps) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        name={isOfCircle ? 'circle-name' : 'player-name'}
        maxLength={LONGEST_NAME}
        autocomplete={isOfCircle ? 'off' : 'nickname'}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
