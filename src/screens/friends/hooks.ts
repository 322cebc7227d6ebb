import { useMemo } from 'preact/hooks';
import { askFor } from '../../activities/activity';
import { gamesInHand } from '../../app/state';
import { challengeTo, playerItem, playerKeys } from '../../book/matches';
import {
  type Encounter,
  encountersOf,
  isUnsent,
  type Meeting,
  type Rivalry,
  rivalriesOf,
} from '../../book/rivalries';
import type { Friend } from '../../record/friend-items';
import { sharesKey } from '../../record/key-groups';
import type { TableChoice } from '../../tables/request';
import { isCarried, routeTo, useFellows } from '../circles/hooks';
import { useClub } from '../kit/context';
import { useCommandWhen } from '../kit/hooks';

/** Nothing, until the book has been read. */
export function useRivalries(): Rivalry[] | undefined {
  const { state } = useClub();
  const { book, otherItems, hasReadOtherItems } = state;
  const inHand = gamesInHand(state).flatMap(({ id, result }) => (result ? [] : id));
  const members = state.circles.view?.list.flatMap((circle) => circle.members) ?? [];
  // A member's new name is known before any match brings it.
  const renamed = (rivalry: Rivalry) => ({
    ...rivalry,
    name: members.find(({ isYou, keys }) => !isYou && sharesKey(keys, rivalry.keys))?.name ?? rivalry.name,
  });
  return useMemo(
    () => (book && hasReadOtherItems ? rivalriesOf(otherItems, book, inHand).map(renamed) : undefined),
    [book, otherItems, hasReadOtherItems, inHand.join(), state.circles.view],
  );
}

/** Every match that counts, with its rivalry. */
export function useEncounters(): Encounter[] {
  const rivalries = useRivalries();
  return useMemo(() => encountersOf(rivalries ?? []), [rivalries]);
}

/** Gives the function that finds a rival's latest match, if they are still owed its link. */
export function useUnsent(): (rivalry: Rivalry) => Meeting | undefined {
  const fellows = useFellows();
  return ({ meetings: [latest] }) =>
    isUnsent(latest) && !isCarried(fellows, latest.match) ? latest : undefined;
}

/** The keys by which friends know the player. The first is made here, and until then there are none. */
export function usePlayerKeys(): string[] {
  const { state, freshId } = useClub();
  const keys = useMemo(() => playerKeys(state.otherItems), [state.otherItems]);
  const isDue = state.hasReadOtherItems && keys.length === 0;
  useCommandWhen(isDue, () => ({ type: 'other-items', otherItems: [playerItem(freshId(), Date.now())] }));
  return keys;
}

/** Gives the function that deals a table whose win will be a challenge to a friend. */
export function useChallenger() {
  const { state, dispatch, freshId } = useClub();
  const fellows = useFellows();
  const encounters = useEncounters();
  return (friend: Friend, table: TableChoice) => {
    const begun = encounters.find(
      ({ rivalry, meeting }) =>
        meeting.turn === 'own' && meeting.match.isOwn && sharesKey(rivalry.keys, friend.keys),
    );
    if (begun) return dispatch(askFor({ use: 'match', id: begun.meeting.match.id }));
    const game = freshId();
    const route = routeTo(fellows, friend);
    const match = challengeTo(state.otherItems, friend, { game, route }, Date.now());
    dispatch({ type: 'other-items', otherItems: [match] });
    dispatch(askFor({ use: 'link', table, moves: [], id: game }));
  };
}
