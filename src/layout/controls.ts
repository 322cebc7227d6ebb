import type { ActionButton, ActionView } from '../contract/action';
import { offerAmong, welcomesAmong } from '../contract/action';
import type { ButtonBox, Frame } from './frame';
import type { Tray } from './tray';

/** An action that has a button at the table, and the box for it. */
export interface Control {
  readonly action: ActionView;
  readonly look: ActionButton['look'];
  readonly box: ButtonBox;
}

/** The drawn buttons on the screen now, in reading order. A panel has taken their place where there is one. */
export function controlsOf(actions: readonly ActionView[], frame: Frame, tray: Tray): Control[] {
  if (frame.panel) return [];
  const offer = offerAmong(actions);
  const boxOf = (action: ActionView, { place }: ActionButton): ButtonBox | undefined => {
    if (place === 'offer') return action === offer ? tray.offer : undefined;
    if (place === 'lamp') return { ...frame.lamp, form: frame.plate.form === 'icon' ? 'icon' : 'stack' };
    return place === 'welcome' ? undefined : frame.tools[place];
  };
  const offerLast = [...actions.filter((action) => action !== offer), ...(offer ? [offer] : [])];
  return offerLast.flatMap((action) => {
    const box = action.button && boxOf(action, action.button);
    return action.button && box ? [{ action, look: action.button.look, box }] : [];
  });
}

export const welcomesOf = (actions: readonly ActionView[], tray: Tray): Control[] =>
  welcomesAmong(actions).map((action, index) => ({ action, look: 'boxed', box: tray.welcomes[index] }));
