import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type Limits, MEGABYTE } from './limits';
import { Refusal } from './refusal';

/** Uploads are held in memory until they are whole. These bound that, in all and for each caller. */
const UPLOADING = { all: 64 * MEGABYTE, each: 8 * MEGABYTE };
/** What an upload costs beside its bytes. */
const UPLOAD_OVERHEAD = 32_000;

async function spend(limiter: RateLimiterMemory, caller: string, reason: Refusal['reason']): Promise<void> {
  await limiter.consume(caller).catch(({ msBeforeNext }: { msBeforeNext: number }) => {
    throw new Refusal(reason, Math.ceil(msBeforeNext / 1000));
  });
}

/** What each address may ask of this process. */
export class Callers {
  private readonly isProxy: ReturnType<typeof proxyaddr.compile>;
  private readonly requests: RateLimiterMemory;
  private readonly newBoxes: RateLimiterMemory;
  private readonly uploading = new Map<string, number>();
  private allUploading = 0;

  /** Throws a TypeError if one of `proxies` is neither an address nor a range. */
  constructor(limits: Limits, proxies: readonly string[]) {
    this.isProxy = proxyaddr.compile([...proxies]);
    this.requests = new RateLimiterMemory({ points: limits.requestsPerMinute, duration: 60 });
    this.newBoxes = new RateLimiterMemory({ points: limits.boxesPerDay, duration: 86_400 });
  }

  /** An IPv6 household has a whole network of 64 bits, so that counts as one address. */
  callerOf(request: IncomingMessage): string {
    const text = proxyaddr(request, this.isProxy);
    if (!ipaddr.isValid(text)) return '';
    const address = ipaddr.process(text);
    return address.toByteArray().slice(0, 8).join();
  }

  admitRequest(caller: string): Promise<void> {
    return spend(this.requests, caller, 'too-many-requests');
  }

  admitNewBox(caller: string): Promise<void> {
    return spend(this.newBoxes, caller, 'too-many-boxes');
  }

  /** A caller's only upload is never too much for its own share. */
  async whileUploading(caller: string, size: number, work: () => Promise<void>): Promise<void> {
    const cost = size + UPLOAD_OVERHEAD;
    const own = this.uploading.get(caller) ?? 0;
    if (this.allUploading + cost > UPLOADING.all || (own > 0 && own + cost > UPLOADING.each))
      throw new Refusal('too-many-uploads', 1);
    this.count(caller, cost);
    await work().finally(() => this.count(caller, -cost));
  }

  private count(caller: string, cost: number): void {
    const own = (this.uploading.get(caller) ?? 0) + cost;
    this.allUploading += cost;
    if (own > 0) this.uploading.set(caller, own);
    else this.uploading.delete(caller);
  }
}
