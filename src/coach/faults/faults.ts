import { cardsFreed, roomOf, sizeOf } from '../balance';
import { type Contrast, endOf } from '../line';

import type { MoveFault } from './fault';
import { pinning, placesLost, rushing } from './of-building';
import { chasing, digging, roomWasted, stranding } from './of-room';

/** The kinds that the plan may have too. */
const factsOf = (contrast: Contrast): MoveFault[] => [
  ...rushing(contrast.played),
  ...digging(contrast.played, contrast.next),
  ...stranding(contrast.played, contrast.next),
  ...chasing(contrast),
];

const hasMoreRoom = ({ played, plan }: Contrast): boolean =>
  sizeOf(roomOf(endOf(plan))) > sizeOf(roomOf(endOf(played)));

/** Whether the plan does the same, so that it is no fault. */
function isShared(fault: MoveFault, ofPlan: MoveFault, contrast: Contrast): boolean {
  if (fault.kind === 'stranded')
    return ofPlan.kind === 'stranded' && ofPlan.cards.length >= fault.cards.length && !hasMoreRoom(contrast);
  if (fault.kind !== ofPlan.kind) return false;
  if (fault.kind === 'plugged' || fault.kind === 'chased') return true;
  return 'card' in fault && 'card' in ofPlan && fault.card === ofPlan.card;
}

const ORDER: readonly MoveFault['kind'][] = [
  'too-long',
  'covered-place',
  'removed-place',
  'parked',
  'pinned',
  'rushed',
  'buried',
  'stranded',
  'chased',
  'undug',
  'plugged',
  'place-near',
  'needless',
];

/** The most particular comes first. */
export function faultsIn(contrast: Contrast): MoveFault[] {
  const { played, plan } = contrast;
  const ofPlan = factsOf({ played: plan, next: [], plan: played });
  // An empty column is a way out of the cells.
  const hasSpace = roomOf(endOf(played)).spaces > 0;
  // A dig that stopped short is no fault beside a plan that spends as much, for nothing.
  const doesPlanPay = hasMoreRoom(contrast) || cardsFreed(played.positions[0], endOf(plan)).length > 0;
  const own = factsOf(contrast)
    .filter((fault) => fault.kind !== 'undug' || doesPlanPay)
    .filter((fault) => fault.kind !== 'stranded' || !hasSpace)
    .filter((fault) => !ofPlan.some((other) => isShared(fault, other, contrast)));
  const all = [...placesLost(contrast), ...pinning(contrast), ...own, ...roomWasted(contrast)];
  return all.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}
