import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { parseBoard } from '../../src/formats/board';

/** A player at the built game, who uses only the public page attributes. */
export class Table {
  constructor(page) {
    this.page = page;
    this.root = page.locator('[data-table]');
    this.status = page.getByRole('status');
    this.dialog = page.getByRole('dialog');
  }

  async open(fragment = '#deal=6729') {
    await this.page.goto(process.env.GAME_URL + fragment);
    await this.rest();
  }

  async reload() {
    await this.page.reload();
    await this.root.waitFor();
  }

  /** Goes to a page of the game's origin that is not the game. */
  async standBy() {
    await this.page.goto(`${process.env.GAME_URL}icon-192.png`);
  }

  async rest() {
    await this.page.locator('[data-table]:not([data-moving])').waitFor();
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  action = (id) => this.page.locator(`[data-action="${id}"]`);
  card = (name) => this.page.locator(`[data-card="${name}"]`);
  pile = (id) => this.page.locator(`[data-pile="${id}"]`);
  plate = (part) => this.page.locator(`[data-plate="${part}"]`);

  async cards(id) {
    const names = await this.pile(id)
      .locator('[data-card]')
      .evaluateAll((all) => all.map((each) => each.dataset.card));
    return names.join(' ');
  }

  /** The position of a game of FreeCell in which no move is made yet. */
  async deal() {
    const columns = await Promise.all([...'12345678'].map((id) => this.cards(id)));
    return parseBoard(columns.map((cards) => `: ${cards}`).join('\n'));
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(locator) {
    const { x, y } = await this.centre(locator);
    await this.page.mouse.click(x, y);
  }

  async hold(name, to) {
    const from = await this.centre(this.card(name));
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
  }

  async drag(name, id) {
    await this.hold(name, await this.centre(this.pile(id)));
    await this.page.mouse.up();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Plays moves in notation by the twin's own clicks, as far as Finish. */
  async play(words) {
    await this.page.evaluate((moves) => {
      const buttonsOf = (id) => [...document.querySelectorAll(`[data-pile="${id}"] button`)];
      const movesMade = () => document.querySelector('[data-plate="moves"]').textContent;
      for (const [from, to, , count] of moves) {
        if (document.querySelector('[data-control="finish"]')) return;
        const before = movesMade();
        const target = () => buttonsOf(to === 'h' ? 'hc' : to).at(-1);
        const fits = (card) => {
          card.click();
          if (to === 'h' || target().ariaLabel.includes('legal move')) return true;
          card.click();
          return false;
        };
        const source = buttonsOf(from)
          .reverse()
          .slice(count ? Number.parseInt(count, 16) - 1 : 0);
        if (!source.some(fits)) throw new Error(`No card of pile ${from} fits on ${to}.`);
        target().click();
        if (movesMade() === before) throw new Error(`The game refused the move ${from}${to}.`);
      }
    }, words);
  }

  /** Opens the menu, and follows a path of buttons through the sheets. */
  async menu(...path) {
    await this.button('Menu').click();
    for (const name of path) await this.dialog.getByRole('button', { name }).first().click();
  }

  /** Follows a path of buttons by key, which no guard against double clicks holds up. */
  async press(...path) {
    for (const name of path) await this.dialog.getByRole('button', { name }).first().press('Enter');
  }

  /** Closes every screen. */
  async toTable() {
    await this.dialog.waitFor();
    do await this.keys('Escape');
    while (await this.dialog.isVisible());
  }

  /** Null is the table. */
  async expectScreen(name) {
    const screen = this.page.locator('[data-screen]');
    if (name) await expect(screen).toHaveAttribute('data-screen', name);
    else await expect(screen).toHaveCount(0);
  }

  /** The browser takes a moment to follow a screen that the game has closed. */
  async historySettled() {
    await this.page.waitForFunction(
      () => history.state.level === (JSON.parse(sessionStorage.getItem('freecell.stack'))?.depth ?? 0),
    );
  }

  async toggle(setting) {
    await this.open('#screen=settings');
    await this.dialog.getByLabel(setting).click();
    await this.toTable();
  }

  /** Of the link that the open sheet offers. */
  async fragment() {
    return new URL(await this.dialog.getByRole('textbox', { name: 'The link' }).inputValue()).hash;
  }

  /** From the book's "Devices". */
  async import(file, answer) {
    await this.dialog.locator('input[name="book"]').setInputFiles(file);
    await expect(this.dialog.getByRole('alert')).toContainText(answer);
  }

  async export() {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button('Export').click()]);
    const book = JSON.parse(readFileSync(await download.path(), 'utf8'));
    return { ...book, games: book.games.sort((a, b) => a.id.localeCompare(b.id)) };
  }

  async expectRecord(played, won) {
    await this.keys('F4');
    await expect(this.dialog).toContainText(`${played} Played${won} Won`);
    await this.toTable();
  }

  async expectMoves(count) {
    await expect(this.plate('moves')).toHaveText(new RegExp(`^${count} move`));
  }

  /** The cards and slots as drawn, without the plate, the buttons and the status line. */
  async picture() {
    await this.page.locator('#root:not([data-undressed])').waitFor();
    await this.rest();
    const first = await this.pile('a').boundingBox();
    const last = await this.pile('1').boundingBox();
    const { width, height } = this.page.viewportSize();
    const clip = { x: 0, y: first.y, width, height: Math.min(last.y + last.height, height - 140) - first.y };
    return this.page.screenshot({ clip });
  }
}

/** Every test also proves that the page threw nothing, and asked for nothing but its own files. */
export const test = base.extend({
  table: async ({ page, context }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    context.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    context.on('request', (request) => {
      const isOwn = /^(blob:|data:|http:\/\/127\.0\.0\.1:\d+\/games\/freecell\/)/.test(request.url());
      if (!isOwn) faults.push(request.url());
    });
    await use(new Table(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
