/** Real touch events with stated timestamps, so that a gesture's speed does not depend on the machine's. */
export class Finger {
  static async on(page) {
    return Object.assign(new Finger(), { session: await page.context().newCDPSession(page) });
  }

  send(type, touchPoints, milliseconds) {
    this.time += milliseconds / 1000;
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.time });
  }

  down(at) {
    this.time = Math.max(Date.now() / 1000, (this.time ?? 0) + 0.6);
    this.at = at;
    return this.send('touchStart', [at], 0);
  }

  move(to, milliseconds) {
    this.at = to;
    return this.send('touchMove', [to], milliseconds);
  }

  /** Goes `length` pixels toward a point, at `speed` pixels a millisecond. */
  async stroke(toward, length, speed) {
    const { x, y } = this.at;
    const share = length / Math.hypot(toward.x - x, toward.y - y) / 4;
    for (const step of [1, 2, 3, 4]) {
      await this.move(
        { x: x + (toward.x - x) * share * step, y: y + (toward.y - y) * share * step },
        length / speed / 4,
      );
    }
  }

  up = (milliseconds = 8) => this.send('touchEnd', [], milliseconds);
  cancel = () => this.send('touchCancel', [], 8);

  /** A tap that begins so soon after the last one ended. */
  async again(at, milliseconds) {
    this.at = at;
    await this.send('touchStart', [at], milliseconds);
    await this.up(40);
  }

  async tap(at) {
    await this.down(at);
    await this.up(40);
  }
}
