import puppeteer from 'puppeteer-core';

/** Firefox, through WebDriver BiDi. `preferences` are those of about:config. */
export async function startFirefox(executablePath, preferences = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 720, height: 520 },
    extraPrefsFirefox: preferences,
  });
  const [page] = await browser.pages();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    async stroke([start, ...path]) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of path) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    upload: async (selector, file) => (await page.$(selector)).uploadFile(file),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
