// A circle's members as the screens show them, and the ghosts that its evenings give.

import { compareResults } from '../book/judging';
import { type Member, MOST_MEMBERS } from '../book/standings';
import type { Ghost } from '../record/attempt';
import { startOf } from '../record/game';
import { sharesKey } from '../record/key-groups';
import { plainName, rivalOf } from '../record/rival';
import type { Membership } from '../record/secret-items';
import type { SharedGame } from '../record/shared-schema';
import { eveningVenue } from '../tables/dealing';
import type { DatedPost } from './posts';
import { datedPostsOf, type Person, personsOf, type Verified } from './verified';

export interface Poster {
  readonly member: Member;
  readonly posts: readonly DatedPost[];
}

const runningIn = (verified: Verified): Person[] =>
  personsOf(verified).filter(({ running }) => running.length > 0);

const nameOf = ({ running }: Person): string => plainName(running.at(-1)?.name ?? '');

const claimsOf = ({ running }: Person): string[] => [
  ...new Set(running.flatMap(({ playerKeys }) => playerKeys)),
];

/** The members who came first, and the player. `ownKeys` are the player's signing keys. */
export function postersOf(verified: Verified, ownKeys: readonly string[]): Poster[] {
  const persons = runningIn(verified);
  const claims = persons.flatMap((person) => claimsOf(person).map((key) => ({ key, name: nameOf(person) })));
  // Nothing proves whose a link's key is, so one that is claimed under two names is believed of neither.
  // Under one name, it is someone who has lost their devices and come back with an export.
  const isBelieved = (key: string, name: string) =>
    claims.every((claim) => claim.key !== key || claim.name === name);
  return persons.flatMap((person, place) => {
    const isYou = sharesKey(person.keys, ownKeys);
    if (place >= MOST_MEMBERS && !isYou) return [];
    const posts = datedPostsOf(verified, person);
    const results = posts.flatMap((post) => {
      if (post.kind !== 'result') return [];
      const { outcome, time, moves, help } = post.game;
      return [[post.date, { outcome, time, moves, help }]];
    });
    const signingKeys = person.keys.toSorted();
    const name = nameOf(person);
    const member = {
      name,
      keys: [...claimsOf(person).filter((key) => isBelieved(key, name)), ...signingKeys],
      signingKeys,
      isYou,
      results: Object.fromEntries(results),
    };
    return { member, posts };
  });
}

export const NO_TITLE: Membership['title'] = { text: '', at: 0 };

/** The last name that a member has given the circle. */
export function titleOf(verified: Verified): Membership['title'] {
  const titles = runningIn(verified).flatMap(({ running }) => running.map(({ title }) => title));
  const { text, at } = titles.sort((a, b) => b.at - a.at || (a.text < b.text ? -1 : 1))[0] ?? NO_TITLE;
  return { text: plainName(text), at };
}

export function gameOn({ posts }: Poster, date: string): SharedGame | undefined {
  for (const post of posts) if (post.kind === 'result' && post.date === date) return post.game;
  return undefined;
}

/** Only the turns that change the count of cards home, so that the player's record gets none of a member's moves. */
function ghostOf(date: string, name: string, win: SharedGame): Ghost {
  const { clock, homes } = rivalOf(startOf(eveningVenue(date)), name, win);
  const isChange = (_: number, turn: number) => homes[turn] !== (homes[turn - 1] ?? 0);
  return { name, time: win.time, clock: clock.filter(isChange), homes: homes.filter(isChange) };
}

/** Of all who have won that evening: the best, and one from the middle, who may be within reach. */
export function ghostsOn(posters: readonly Poster[], date: string): Ghost[] {
  const wins = new Map<string, { name: string; win: SharedGame }>();
  for (const poster of posters) {
    const { name, isYou, signingKeys } = poster.member;
    const win = gameOn(poster, date);
    if (!isYou && win?.outcome === 'won') wins.set(signingKeys[0], { name, win });
  }
  const ranked = [...wins.values()].sort((a, b) => compareResults(a.win, b.win));
  const middle = Math.floor(ranked.length / 2);
  return ranked
    .filter((_, place) => place === 0 || place === middle)
    .map(({ name, win }) => ghostOf(date, name, win));
}
