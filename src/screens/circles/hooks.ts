import { BACK, openScreen } from '../../activities/activity';
import { membershipsOf } from '../../book/memberships';
import type { Member } from '../../book/standings';
import type { Circle, Entered } from '../../contract/circles';
import type { Friend, Match } from '../../record/friend-items';
import { sharesKey } from '../../record/key-groups';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { useAttempt } from '../kit/relay-hooks';

export const circleName = ({ title }: Circle): string => title.text || say('circle-unnamed');

/** Nothing, while they are being read. One that has just been left is gone at once. */
export function useCircles(): readonly Circle[] | undefined {
  const { circles, otherItems, hasReadOtherItems } = useClub().state;
  const joined = membershipsOf(otherItems).map(({ circle }) => circle);
  const isComing = joined.length > 0 && !circles.view && circles.mark !== 'failed';
  if (!hasReadOtherItems || isComing) return undefined;
  return circles.view?.list.filter(({ id }) => joined.includes(id)) ?? [];
}

/** The others whom a circle can carry a challenge to, each once. */
export function useFellows(): Member[] {
  const open = useCircles()?.filter(({ standing }) => standing !== 'closed') ?? [];
  const others = open.flatMap(({ members }) => members.filter(({ isYou }) => !isYou));
  return others.filter((member) => others.find(({ keys }) => sharesKey(keys, member.signingKeys)) === member);
}

/** A friend who has come back with an export is two members, and the key that was heard from last is the living one. */
export function routeTo(fellows: readonly Member[], { keys }: Friend): string | undefined {
  const signingKey = keys.findLast((key) => fellows.some(({ signingKeys }) => signingKeys.includes(key)));
  return signingKey ?? fellows.findLast((member) => sharesKey(member.keys, keys))?.signingKeys[0];
}

/** A match needs a link again once its rival has left the circle. */
export const isCarried = (fellows: readonly Member[], { route }: Match): boolean =>
  fellows.some(({ signingKeys }) => route && signingKeys.includes(route));

/** Gives the function that enters a circle, and then shows it in place of the screens that led there. */
export function useEntering(onRemark: (remark: string) => void) {
  const { dispatch } = useClub();
  const { attempt, isBusy } = useAttempt(onRemark);
  function enter(action: () => Promise<Entered>, screensToClose: number, then?: 'invite') {
    let id = '';
    const run = async () => {
      const entered = await action();
      if (!entered.refusal) id = entered.id;
      return entered.refusal;
    };
    void attempt(run, () => {
      for (let closed = 0; closed < screensToClose; closed++) dispatch(BACK);
      dispatch(openScreen({ name: 'circle', id }));
      if (then) dispatch(openScreen({ name: then, id }));
    });
  }
  return { enter, isBusy };
}
