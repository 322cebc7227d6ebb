import { type Card, DECK, JACK, rankOf } from '../engine/card';
import { makeCard } from '../formats/card';
import { declareFonts } from './font-files';
import { plain, sans, serif } from './fonts';

export type Courts = ReadonlyMap<Card, HTMLImageElement>;

const COURT_FILES = import.meta.glob<string>('../../assets/generated/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

const GRACE_MS = 300;
/** Painting is dear, so files that trickle in are used together. */
const GATHER_MS = 1500;
const STALLED_MS = 4000;

/** The fonts and court figures. Nothing waits for them, since the index in any font is enough to play. */
export class Supplies {
  readonly courts = new Map<Card, HTMLImageElement>();
  /** Counts the deliveries. What was painted before the latest should be painted again. */
  edition = 0;
  /** Each file has come, or failed. */
  isSettled = false;
  onDelivery = (): void => undefined;
  private fetching?: Promise<void>;
  private gathering?: number;

  /** Resolves when all are settled, or after `patience`. */
  fetch(patience = STALLED_MS): Promise<unknown> {
    this.fetching ??= this.fetchAll();
    return Promise.race([this.fetching, new Promise((resolve) => setTimeout(resolve, patience))]);
  }

  /** From the offline cache they come at once, and the table is painted only once. From the network they would hold it up. */
  async fetchIfCached(): Promise<void> {
    if (navigator.serviceWorker?.controller) await this.fetch(GRACE_MS);
  }

  /** Another language may need other letters, and all that has words on it is painted again. */
  speak(sample: string): void {
    this.edition++;
    document.fonts.load(serif(16), sample).then(
      () => this.isSettled && this.deliver(),
      () => undefined,
    );
  }

  private async fetchAll(): Promise<void> {
    declareFonts();
    const figures = DECK.filter((card) => rankOf(card) >= JACK).map((card) => this.fetchCourt(card));
    const arrivals = [
      document.fonts.load(serif(16)),
      document.fonts.load(sans(16), 'a0'),
      document.fonts.load(plain(16)),
      ...figures,
    ];
    const gather = () => {
      this.gathering ??= window.setTimeout(() => this.deliver(), GATHER_MS);
    };
    await Promise.allSettled(arrivals.map((arrival) => arrival.then(gather)));
    this.isSettled = true;
    this.deliver();
  }

  private async fetchCourt(card: Card): Promise<void> {
    const image = new Image();
    image.src = COURT_FILES[`../../assets/generated/courts/${makeCard(card)}.svg`];
    await image.decode();
    this.courts.set(card, image);
  }

  private deliver(): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    this.edition++;
    this.onDelivery();
  }
}
