import type { ComponentChildren } from 'preact';

/** Buttons in a grid with one tab stop, which the arrow keys move about. */
export function ArrowGrid({
  label,
  children,
  ...rest
}: {
  class: string;
  label: string;
  children: ComponentChildren;
}) {
  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const across = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!by) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + by]?.focus();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in every browser.
    <div {...rest} role="group" aria-label={label} onKeyDown={step}>
      {children}
    </div>
  );
}
