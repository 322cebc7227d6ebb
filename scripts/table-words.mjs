// Finds the messages that the table may say before any screen or late activity has been fetched.
import { readdirSync, readFileSync } from 'node:fs';

/** An id, the start of one in a template, or the group that is given to `sayCase`. */
const MENTION = /'([\w-]+)'|`([\w-]+)\$\{|sayCase\(\s*'([\w-]+)'/g;

function mentionsOutsideScreens() {
  const code = readdirSync('src', { recursive: true })
    .filter(
      (path) => path.endsWith('.ts') && !/^(screens|cli|activities.(puzzle|review|set-up))\b/.test(path),
    )
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .join('\n');
  return [...code.matchAll(MENTION)].map(([, id, start, group]) => ({
    id,
    start: start ?? (group && `${group}-`),
  }));
}

/** `referredBy` gives all the messages that one refers to. It errs toward the table, where a spare message does no harm. */
export function idsOfTable(ids, referredBy) {
  const mentions = mentionsOutsideScreens();
  const mentioned = ids.filter((id) =>
    mentions.some((mention) => id === mention.id || (mention.start && id.startsWith(mention.start))),
  );
  return new Set(mentioned.flatMap((id) => [id, ...referredBy(id)]));
}
