import type { WebStorage } from './web-storage';

const NEWS = 'news.';

/** Games were `played`, results `filed`, other items `noted`, the book `erased`, or the device `linked` or unlinked. */
const TOPICS = ['played', 'filed', 'noted', 'erased', 'linked'] as const;
type Topic = (typeof TOPICS)[number];

export const isNewsKey = (key: string | null): boolean => key?.includes(NEWS) ?? false;

/** Tells other tabs of a change through a counter in localStorage, which a tab can also read after it has slept. */
export class TabNews {
  private readonly heard: Map<Topic, string | null>;

  constructor(private readonly shared: WebStorage) {
    this.heard = new Map(TOPICS.map((topic) => [topic, this.latest(topic)]));
  }

  latest(topic: Topic): string | null {
    return this.shared.get(NEWS + topic);
  }

  tell(topic: Topic): void {
    const before = this.latest(topic);
    this.shared.set(NEWS + topic, String((Number(before) || 0) + 1));
    if (before === this.heard.get(topic)) this.heard.set(topic, this.latest(topic));
  }

  /** Whether another tab has told of it since this was last asked. Storage that was wiped has told nothing. */
  has(topic: Topic): boolean {
    const before = this.heard.get(topic);
    const now = this.latest(topic);
    this.heard.set(topic, now);
    return now !== null && now !== before;
  }
}
