const BUCKETS = 16_384;
/** Empty columns make a score negative. */
const LOWEST_SCORE = -1024;

/** The edges yet to be tried: a stack for each score, so the lowest comes first, and the newest of those. */
export class Frontier {
  private readonly heads = new Int32Array(BUCKETS);
  /** Pairs of an edge and the index of the pair beneath it. Index 0 is the end of a stack. */
  private entries = new Int32Array(0);
  private used = 0;
  private spare = 0;
  private lowest = BUCKETS;
  private highest = 0;

  clear(capacity: number): void {
    if (this.entries.length < 2 * capacity + 2) this.entries = new Int32Array(2 * capacity + 2);
    this.heads.fill(0, this.lowest, this.highest + 1);
    this.lowest = BUCKETS;
    this.used = this.spare = this.highest = 0;
  }

  hasRoomFor(count: number): boolean {
    return this.used + 2 * count + 2 <= this.entries.length;
  }

  push(edge: number, score: number): void {
    const bucket = Math.max(0, Math.min(score - LOWEST_SCORE, BUCKETS - 1));
    let entry = this.spare;
    if (entry === 0) entry = this.used += 2;
    else this.spare = this.entries[entry + 1];
    this.entries[entry] = edge;
    this.entries[entry + 1] = this.heads[bucket];
    this.heads[bucket] = entry;
    if (bucket < this.lowest) this.lowest = bucket;
    if (bucket > this.highest) this.highest = bucket;
  }

  /** The best edge, or 0 when none is left. */
  pop(): number {
    const { heads, entries } = this;
    let bucket = this.lowest;
    while (bucket <= this.highest && heads[bucket] === 0) bucket++;
    this.lowest = bucket;
    if (bucket > this.highest) return 0;
    const entry = heads[bucket];
    heads[bucket] = entries[entry + 1];
    entries[entry + 1] = this.spare;
    this.spare = entry;
    return entries[entry];
  }
}
