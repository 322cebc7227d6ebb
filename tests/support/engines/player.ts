import { expect } from '@playwright/test';

/** Runs in the page. Errors are collected from the first look at it, and a start that failed shows no table. */
function look({ selector, text }) {
  if (!window.faults) {
    window.faults = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
      addEventListener(type, (event) =>
        window.faults.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`),
      );
  }
  const faults = window.faults.splice(0);
  const found = [...document.querySelectorAll(selector)].findLast(({ textContent }) =>
    textContent.includes(text),
  );
  const isRising = document.querySelector('.sheet')?.getAnimations().length > 0;
  if (!found || isRising) return { faults };
  found.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = found.getBoundingClientRect();
  return { faults, centre: { x: x + width / 2, y: y + height / 2 } };
}

/** A player in an engine that Playwright cannot drive here. */
export class Player {
  faults = [];

  constructor(browser) {
    this.browser = browser;
  }

  /** Waits for an element, and gives its centre. */
  async sees(selector, text = '') {
    let seen;
    const isThere = async () => {
      seen = await this.browser.evaluate(look, { selector, text });
      this.faults.push(...seen.faults);
      return !!seen.centre;
    };
    await expect
      .poll(isThere, { message: `${selector} ${text}`, intervals: [50], timeout: 60_000 })
      .toBe(true);
    return seen.centre;
  }

  rest = () => this.sees('[data-table]:not([data-moving])');

  async clicks(selector, text) {
    await this.browser.stroke([await this.sees(selector, text)]);
  }

  async drags(card, pile) {
    const from = await this.sees(`[data-card="${card}"]`);
    const to = await this.sees(`[data-pile="${pile}"]`);
    await this.browser.stroke([from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]);
  }

  async follows(...names) {
    for (const name of names) await this.clicks('button', name);
  }
}
