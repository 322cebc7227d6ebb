const STATUS = {
  'no-token': 401,
  'other-origin': 403,
  'no-such-file': 404,
  'no-such-call': 405,
  'file-exists': 409,
  'box-closed': 410,
  'no-length': 411,
  'file-too-large': 413,
  'unknown-host': 421,
  'too-many-requests': 429,
  'too-many-boxes': 429,
  'too-many-uploads': 503,
  'store-failed': 503,
  'box-full': 507,
  'store-full': 507,
} as const;

/** A call that the relay will not carry out. The answer's body is the `reason`. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly reason: keyof typeof STATUS,
    readonly secondsToWait?: number,
  ) {
    super(reason);
    this.status = STATUS[reason];
  }
}
