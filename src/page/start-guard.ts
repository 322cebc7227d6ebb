// Sees the game through its start, and says why if it fails. The build puts this in the page itself, in syntax
// that old browsers know, so it can import nothing.

function isTooOld(): boolean {
  try {
    // Safari learnt to look behind in 16.4, last of all that the game needs.
    // biome-ignore lint/complexity/useRegexLiterals: a literal would keep this script from being parsed.
    new RegExp('(?<=a)');
    const has = (owner: object, name: string) => typeof Reflect.get(owner, name) === 'function';
    return !(
      has(Array.prototype, 'toSorted') &&
      has(Array.prototype, 'findLast') &&
      has(CanvasRenderingContext2D.prototype, 'roundRect') &&
      has(HTMLDialogElement.prototype, 'showModal') &&
      CSS.supports('color', 'color-mix(in srgb, currentcolor, transparent)')
    );
  } catch {
    return true;
  }
}

function storedSettings(): { room?: string; followsSystem?: boolean; language?: string } {
  try {
    return JSON.parse(localStorage.getItem('freecell.settings') ?? '') ?? {};
  } catch {
    return {};
  }
}

// The player's room, from the first paint: a bright flash would be unkind at night.
const settings = storedSettings();
const isNight = settings.followsSystem && matchMedia('(prefers-color-scheme: dark)').matches;
document.documentElement.dataset.room = isNight ? 'night' : settings.room || 'green';

/** The same explanation in the player's language, if the game has it and the network gives it. */
function translate(alert: Element, retry: Element): void {
  const code = (/lang=(\w\w)/.exec(location.hash)?.[1] || settings.language || navigator.language).slice(
    0,
    2,
  );
  if (code === 'en' || !/^[a-z]{2}$/.test(code)) return;
  fetch(`splash/${code}.json`)
    .then((response) => response.json())
    .then((words: Record<string, string>) => {
      alert.textContent = words[cause ?? 'failed'];
      retry.textContent = words.retry;
      document.documentElement.lang = code;
    })
    .catch(() => undefined);
}

const SLOW_MS = 12_000;

let cause: 'old' | 'unfetched' | 'failed' | 'slow' | undefined;

/** The first failure stands, since later errors follow from it. */
function explain(reason: typeof cause): void {
  cause = cause === 'slow' ? (reason ?? cause) : (cause ?? reason);
  const splash = document.querySelector<HTMLElement>('.splash');
  const alert = splash?.querySelector('[role="alert"]');
  const retry = splash?.querySelector('button');
  if (!cause || !splash || !alert || !retry) return;
  splash.dataset.cause = cause;
  alert.textContent = alert.getAttribute(`data-${cause}`);
  retry.hidden = cause === 'old';
  translate(alert, retry);
  retry.onclick = () => location.reload();
}

document.addEventListener('readystatechange', () => explain(isTooOld() ? 'old' : undefined), { once: true });
setTimeout(() => explain('slow'), SLOW_MS);
window.addEventListener('vite:preloadError', () => explain('unfetched'));
window.addEventListener(
  'error',
  (event: Event) => {
    if (event instanceof ErrorEvent) explain(event.error instanceof SyntaxError ? 'old' : 'failed');
    else if (event.target instanceof Element && event.target.matches('script, [rel="stylesheet"]'))
      explain('unfetched');
  },
  true,
);
// Each part of the code starts up while the next is on its way. `scripts/first-code.ts` says which file calls which.
document.addEventListener(
  'load',
  ({ target }) => {
    if (!(target instanceof HTMLLinkElement) || !target.dataset.next) return;
    const [files, ...later] = target.dataset.next.split(',');
    const links = files
      .split(' ')
      .map((href) =>
        Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href }),
      );
    links[0].dataset.next = later.join();
    document.head.append(...links);
  },
  true,
);
// The first use of each loads its data, which would hold up the first move. Safari has no idle callback.
window.requestIdleCallback?.(() => [
  new Intl.NumberFormat('en'),
  new Intl.PluralRules('en'),
  new Intl.ListFormat('en'),
]);
