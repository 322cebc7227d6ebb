import { expect } from '@playwright/test';
import axe from 'axe-core';

/** Axe is large, so it goes into a page only once, and gives details only of what fails. */
export async function findViolations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}

export async function expectNoViolations(page) {
  expect(await findViolations(page)).toEqual([]);
}
