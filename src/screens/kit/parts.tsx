import type { ComponentChildren, ComponentProps } from 'preact';
import type { Command } from '../../app/command';
import { iconPaths } from '../../art/signs';
import type { IconName } from '../../contract/icon';
import type { Rect } from '../../layout/geometry';
import { numberText } from '../../words/figures';
import { useClub } from './context';

export function Button(props: ComponentProps<'button'>) {
  return <button type="button" {...props} />;
}

/** A button that sends one command. */
export function Send({
  command,
  ...props
}: Omit<ComponentProps<'button'>, 'command'> & { command: Command }) {
  const { dispatch } = useClub();
  return <Button {...props} onClick={() => dispatch(command)} />;
}

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {iconPaths(name).map((path) => (
        <path key={path} d={path} />
      ))}
    </svg>
  );
}

export function Noted({ label, note }: { label: string; note?: string }) {
  return (
    <span>
      {label}
      {note && ' '}
      {note && <small>{note}</small>}
    </span>
  );
}

export function Actions({ children }: { children: ComponentChildren }) {
  return <div class="actions">{children}</div>;
}

/** Many buttons with one tab stop. The arrows lead to the others. */
export function Group({ label, ...rest }: { class: string; label: string; children: ComponentChildren }) {
  // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in every browser.
  return <div {...rest} role="group" aria-label={label} />;
}

/** Stands for a figure that there is none of. */
const NO_FIGURE = '–';

export const figureText = (value: string | number = NO_FIGURE): string =>
  typeof value === 'number' ? numberText(value) : value;

interface FigureProps {
  value?: string | number;
  label: string;
  /** A button, which then covers the figure. */
  children?: ComponentChildren;
}

export function Figure({ value, label, children }: FigureProps) {
  return (
    <p>
      <b style={{ '--letters': figureText(value).length }}>{figureText(value)}</b> {label}
      {children}
    </p>
  );
}

export function Heading({ title, note }: { title: string; note: string }) {
  return (
    <div class="heading">
      <h3>{title}</h3>
      <span class="note">{note}</span>
    </div>
  );
}

interface TabsProps<Name> {
  class?: string;
  names: readonly Name[];
  chosen?: Name;
  labelOf: (name: Name) => string;
  onChoose: (name: Name) => void;
}

export function Tabs<Name extends string>({ names, chosen, labelOf, onChoose, ...rest }: TabsProps<Name>) {
  return (
    <div class="tabs" {...rest}>
      {names.map((name) => (
        <Button key={name} aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {labelOf(name)}
        </Button>
      ))}
    </div>
  );
}

/** The style that puts an element in a box. */
export const placed = ({ x, y, width, height }: Rect) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});
