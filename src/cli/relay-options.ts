// The relay that `serve` runs, from its flags and the AWS_ variables.

import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { name as packageName } from '../../package.json';
import type { BoxStore } from '../relay/box-store';
import { FolderStore } from '../relay/folder-store';
import { DEFAULT_LIMITS, type Limits, MEGABYTE } from '../relay/limits';
import { Origins } from '../relay/origins';
import { Relay } from '../relay/relay';
import type { Bucket } from '../relay/s3-store';
import { tell } from '../words/command-line';
import { type LIMIT_FLAGS, type Options, RELAY_FLAGS, wholeNumber } from './arguments';
import { Misuse } from './misuse';

/** A file is held in memory while it arrives. */
const LARGEST_FILE_MB = 32;
const STORE_ADDRESS = /^s3:\/\/([a-z0-9][a-z0-9.-]+)(?:\/((?:[\w-]+\/)*[\w-]+))?\/?$/;
/** A store that is down fails every call, and one line a minute is enough to say so. */
const QUIET_MS = 60_000;

function limitsOf(options: Options): Limits {
  const given = (flag: (typeof LIMIT_FLAGS)[number], unit = 1, low = 1, high = 1e9) => {
    const text = options[flag];
    return text === undefined ? undefined : unit * wholeNumber(flag, text, low, high);
  };
  const storeSize = given('max-store-mb', MEGABYTE, 0) ?? DEFAULT_LIMITS.storeSize;
  return {
    fileSize: given('max-file-mb', MEGABYTE, 1, LARGEST_FILE_MB) ?? DEFAULT_LIMITS.fileSize,
    boxSize: given('max-box-mb', MEGABYTE) ?? DEFAULT_LIMITS.boxSize,
    boxFiles: given('max-box-files') ?? DEFAULT_LIMITS.boxFiles,
    storeSize: storeSize || Number.POSITIVE_INFINITY,
    requestsPerMinute: given('max-requests') ?? DEFAULT_LIMITS.requestsPerMinute,
    boxesPerDay: given('max-new-boxes') ?? DEFAULT_LIMITS.boxesPerDay,
  };
}

export function bucketAt(address: string, env: NodeJS.ProcessEnv): Bucket {
  const [, name, prefix] = STORE_ADDRESS.exec(address) ?? [];
  if (!name) throw new Misuse(tell('store-not-s3', { text: address }));
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!accessKeyId || !secretAccessKey) throw new Misuse(tell('store-no-keys'));
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
  const endpoint = env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || `https://s3.${region}.amazonaws.com`;
  return {
    url: `${endpoint.replace(/\/+$/, '')}/${name}/`,
    prefix: prefix ? `${prefix}/` : '',
    region,
    accessKeyId,
    secretAccessKey,
    sessionToken: env.AWS_SESSION_TOKEN || undefined,
  };
}

const reasonOf = ({ message, cause }: Error): string =>
  cause instanceof Error ? `${message}: ${cause.message}` : message;

async function storeAt(place: string, isBucket: boolean): Promise<BoxStore> {
  const store = isBucket
    ? new (await import('../relay/s3-store')).S3Store(bucketAt(place, process.env))
    : new FolderStore(place);
  await store.list('none').catch((error: Error) => {
    throw new Misuse(tell('store-failed', { place, reason: reasonOf(error) }));
  });
  return store;
}

/** People paste a whole address as often as they type a name. */
function hostNameIn(text: string): string {
  const address = text.includes('://') ? text : `http://${text}`;
  if (!URL.canParse(address)) throw new Misuse(tell('usage-not-a-host', { text }));
  return new URL(address).hostname;
}

function originsOf(options: Options): Origins {
  const machine = hostname().toLowerCase();
  const machineNames = ['localhost', machine, `${machine}.local`, options.host?.toLowerCase() ?? machine];
  return new Origins(listOf(options['allow-host']).map(hostNameIn), machineNames);
}

const listOf = (values: readonly string[] = []): string[] =>
  values.flatMap((value) => value.split(/[\s,]+/)).filter(Boolean);

function failureLog(place: string): (error: Error) => void {
  let toldAt = Number.NEGATIVE_INFINITY;
  return (error) => {
    if (performance.now() - toldAt < QUIET_MS) return;
    toldAt = performance.now();
    process.stderr.write(`freecell: ${tell('store-failed', { place, reason: reasonOf(error) })}\n`);
  };
}

export interface ServedRelay {
  readonly relay: Relay;
  readonly origins: Origins;
  /** The folder or the bucket. */
  readonly place: string;
}

export async function relayOf(options: Options): Promise<ServedRelay | undefined> {
  const flag = RELAY_FLAGS.find((each) => options[each] !== undefined);
  if (options['no-relay'] && flag) throw new Misuse(tell('usage-either', { one: 'no-relay', other: flag }));
  if (options['no-relay']) return undefined;
  if (options.data !== undefined && options.store !== undefined)
    throw new Misuse(tell('usage-either', { one: 'data', other: 'store' }));
  const limits = limitsOf(options);
  const origins = originsOf(options);
  const proxies = listOf(options['trust-proxy']);
  const place =
    options.store ?? resolve(options.data || join(envPaths(packageName, { suffix: '' }).data, 'relay'));
  const store = await storeAt(place, options.store !== undefined);
  try {
    return {
      relay: new Relay({ store, limits, origins, proxies, onStoreFailure: failureLog(place) }),
      origins,
      place,
    };
  } catch (error) {
    throw error instanceof TypeError
      ? new Misuse(tell('usage-not-a-proxy', { reason: error.message }))
      : error;
  }
}
