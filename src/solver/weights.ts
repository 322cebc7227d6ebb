import fitted from './weights.json' with { type: 'json' };

/** What each feature of a position costs. Lower scores are searched first. `npm run tune` fits them. */
export type Weights = Readonly<typeof fitted.first>;

export const WEIGHTS: Readonly<Record<keyof typeof fitted, Weights>> = fitted;

/** Those of the search under way. */
export const weights = { ...fitted.first };
