import type { IconName } from './icon';

/** The places for buttons around the table. */
export type ToolPlace = 'menu' | 'new' | 'restart' | 'hint' | 'undo' | 'redo';

export interface ActionButton {
  /**
   * The `offer` is the one button on the felt, and the first enabled action that asks for it has it. Without one, each
   * `welcome` stands there. A button at the `lamp` takes its place.
   */
  readonly place: ToolPlace | 'offer' | 'welcome' | 'lamp';
  readonly look: 'plain' | 'boxed' | 'lit' | 'brass';
}

/** Something that the player can do now, as the buttons, the keys, the list of keys and the lobby all see it. */
export interface ActionView {
  /** Its button has this as `data-action`. */
  readonly id: string;
  readonly label: string;
  readonly icon?: IconName;
  /** Such as `Z`, `Ctrl+Shift+Z` or `PageUp`. A button names the first. Of two actions, the first enabled one has the key. */
  readonly keys?: readonly string[];
  /** Enabled unless this is false. */
  readonly isEnabled?: boolean;
  /** It repeats while its button or key is held. */
  readonly repeats?: boolean;
  readonly button?: ActionButton;
  /** It has a row under the lobby's This game. */
  readonly isInLobby?: boolean;
  /** What the list of keys and a tooltip say, where the label is not enough. False keeps it off that list. */
  readonly help?: string | false;
}

export const isEnabled = (action: ActionView): boolean => action.isEnabled !== false;

export const welcomesAmong = (actions: readonly ActionView[]): ActionView[] =>
  offerAmong(actions) ? [] : actions.filter(({ button }) => button?.place === 'welcome');

export const offerAmong = <Action extends ActionView>(actions: readonly Action[]): Action | undefined =>
  actions.find((action) => action.button?.place === 'offer' && isEnabled(action));
