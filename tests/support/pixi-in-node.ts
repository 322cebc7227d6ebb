// Pixi reads the user agent as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' };
