import type { ActionButton, ActionView } from '../contract/action';
import { offerAmong } from '../contract/action';
import type { CoachBox } from './coach-box';
import type { ButtonBox, Frame } from './frame';
import type { PileBox } from './layout';
import { offerBox } from './tray';

/** An action that has a button at the table, and the box for it. */
export interface Control {
  readonly action: ActionView;
  readonly look: ActionButton['look'];
  readonly box: ButtonBox;
}

/** The buttons on the screen now, in reading order. A panel has taken their place where there is one. */
export function controlsOf(
  actions: readonly ActionView[],
  frame: Frame,
  piles: readonly PileBox[],
  coachBox?: CoachBox,
): Control[] {
  if (frame.panel) return [];
  const tools = actions.flatMap((action): Control[] => {
    const { button } = action;
    return button && button.place !== 'offer'
      ? [{ action, look: button.look, box: frame.tools[button.place] }]
      : [];
  });
  const offer = offerAmong(actions);
  if (!offer?.button) return tools;
  const box = coachBox?.offer ?? offerBox(frame, piles, !!offer.button.isWordy);
  return [...tools, { action: offer, look: offer.button.look, box }];
}
