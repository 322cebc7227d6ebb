import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { message } from '../../scripts/translation.mjs';
import { followLanguage } from '../../src/platform/language';
import { WebStorage } from '../../src/storage/web-storage';
import { say, speak } from '../../src/words/say';
import { FakeStorage } from '../support/browser-in-memory';
import { headless } from '../support/headless';

afterEach(() => speak('en'));

/** A tab of a browser with these languages. `network.gate` may hold a fetch up, or fail it. */
async function tabIn(languages, { session = new FakeStorage(), gate = () => {} } = {}) {
  const network = { gate, fetched: [] };
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', { languages });
  vi.stubGlobal('fetch', async (url) => {
    const [, language] = /words-(\w+)\.json/.exec(url);
    network.fetched.push(language);
    await network.gate(language);
    return new Response(readFileSync(`.${url}`));
  });
  const table = headless();
  await followLanguage(table, new WebStorage(() => session));
  const speaks = (language) =>
    vi.waitFor(() =>
      expect([table.state().language, say('settings')]).toEqual([language, message('settings', language)]),
    );
  const choose = (language) => table.dispatch({ type: 'set', settings: { language } });
  return { ...table, network, session, speaks, choose };
}

const offline = () => Promise.reject(new TypeError('Failed to fetch'));

test.each([
  [['nl', 'pt-BR', 'en'], 'pt', ['pt']],
  [['en-GB', 'de'], 'en', []],
  [['nl'], 'en', []],
])('a browser with %j speaks %s, and fetches no other', async (languages, spoken, fetched) => {
  const tab = await tabIn(languages);
  await tab.speaks(spoken);
  expect(tab.network.fetched).toEqual(fetched);
});

test('the setting stands over the browser, and a link over both, also after a reload', async () => {
  const tab = await tabIn(['fr']);
  tab.choose('de');
  await tab.speaks('de');
  tab.dispatch({ type: 'link-language', language: 'ja' });
  await tab.speaks('ja');
  await (await tabIn(['fr'], { session: tab.session })).speaks('ja');
});

test('words that will not come leave English, say so, and come when the network does', async () => {
  const tab = await tabIn(['ru'], { gate: offline });
  await tab.speaks('en');
  expect(tab.status()).toContain('That language could not be fetched');
  tab.network.gate = () => {};
  window.dispatchEvent(new Event('online'));
  await tab.speaks('ru');
  expect(tab.state().report).toBeNull();
});

test('slow words do not replace a language that was chosen after them', async () => {
  const tab = await tabIn(['en']);
  const slow = [];
  tab.network.gate = (language) => language === 'de' && new Promise((resolve) => slow.push(resolve));
  tab.choose('de');
  tab.choose('es');
  await tab.speaks('es');
  const read = vi.spyOn(Response.prototype, 'json');
  slow[0]();
  await vi.waitFor(() => expect(read).toHaveResolved());
  await tab.speaks('es');
});
