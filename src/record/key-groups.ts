export interface KeyGroup<T> {
  /** In the order in which they first came. */
  readonly keys: string[];
  readonly members: T[];
}

/** Groups things that share a key, directly or through others. Each group is one person. */
export function groupByKeys<T>(all: readonly T[], keysOf: (each: T) => readonly string[]): KeyGroup<T>[] {
  const keysWith = new Map<string, string[]>();
  const order = [...new Set(all.flatMap(keysOf))];
  for (const own of all.map(keysOf)) {
    const joined = new Set(own.flatMap((key) => keysWith.get(key) ?? [key]));
    const keys = order.filter((key) => joined.has(key));
    for (const key of keys) keysWith.set(key, keys);
  }
  const groups = new Map<string[], KeyGroup<T>>();
  for (const each of all) {
    const keys = keysWith.get(keysOf(each)[0]) ?? [];
    const group = groups.get(keys) ?? { keys, members: [] };
    group.members.push(each);
    groups.set(keys, group);
  }
  return [...groups.values()];
}

export const sharesKey = (a: readonly string[], b: readonly string[]): boolean =>
  a.some((key) => b.includes(key));
