import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** The game has no frames, so axe can do without the second page that it opens to join their results. */
export async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
