const BUCKETS = 16_384;
/** Empty columns make a score negative. */
const LOWEST_SCORE = -1024;
const GROUPS = BUCKETS / 32;

/** The edges yet to be tried: a stack for each score, so the lowest comes first, and the newest of those. */
export class Frontier {
  /** A bit for each stack that holds something, from the highest bit down. The head of any other means nothing. */
  private readonly filled = new Int32Array(GROUPS);
  private readonly heads = new Int32Array(BUCKETS);
  /** Pairs of an edge and the index of the pair beneath it. Index 0 is the end of a stack. */
  private entries = new Int32Array(0);
  private used = 0;
  private spare = 0;
  /** No group of 32 stacks before this one holds anything. */
  private lowest = GROUPS;

  clear(capacity: number): void {
    if (this.entries.length < 2 * capacity + 2) this.entries = new Int32Array(2 * capacity + 2);
    this.filled.fill(0);
    this.lowest = GROUPS;
    this.used = this.spare = 0;
  }

  hasRoomFor(count: number): boolean {
    return this.used + 2 * count + 2 <= this.entries.length;
  }

  push(edge: number, score: number): void {
    const { filled, heads, entries } = this;
    const bucket = Math.max(0, Math.min(score - LOWEST_SCORE, BUCKETS - 1));
    const group = bucket >> 5;
    let entry = this.spare;
    if (entry === 0) entry = this.used += 2;
    else this.spare = entries[entry + 1];
    entries[entry] = edge;
    entries[entry + 1] = heads[bucket] & ((filled[group] << bucket) >> 31);
    heads[bucket] = entry;
    filled[group] |= 1 << ~bucket;
    const lower = group - this.lowest;
    this.lowest += lower & (lower >> 31);
  }

  /** The best edge, or 0 when none is left. */
  pop(): number {
    const { filled, heads, entries } = this;
    let group = this.lowest;
    while (group < GROUPS && filled[group] === 0) group++;
    this.lowest = group;
    if (group === GROUPS) return 0;
    const bucket = (group << 5) | Math.clz32(filled[group]);
    const entry = heads[bucket];
    heads[bucket] = entries[entry + 1];
    if (entries[entry + 1] === 0) filled[group] ^= 1 << ~bucket;
    entries[entry + 1] = this.spare;
    this.spare = entry;
    return entries[entry];
  }
}
