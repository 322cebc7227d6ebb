import type { ComponentChildren } from 'preact';
import type { Command } from '../../app/command';
import type { IconName } from '../../contract/icon';
import { Icon, Noted, Send } from './parts';

interface WayProps {
  icon?: IconName;
  /** Stands where the icon would. */
  children?: ComponentChildren;
  label: string;
  note?: string;
  command: Command;
}

/** A row of a sheet that leads somewhere. */
export function Way({ icon, children, label, note, command }: WayProps) {
  return (
    <Send class="row link way" command={command}>
      {icon ? <Icon name={icon} /> : children}
      <Noted label={label} note={note} />
      <Icon name="chevron-right" />
    </Send>
  );
}
