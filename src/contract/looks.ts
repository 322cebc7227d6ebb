export const ROOMS = ['green', 'night', 'linen', 'claret', 'harbour', 'observatory', 'plum'] as const;
export type Room = (typeof ROOMS)[number];

/** The others are earned. */
export const FREE_ROOMS: readonly Room[] = ['green', 'night', 'linen'];

export const FACES = ['house', 'jumbo', 'minimal'] as const;
export type Face = (typeof FACES)[number];

/** What the cards do once they are all home. */
export const CASCADES = ['ribbon', 'wheel', 'bounce', 'fountain'] as const;
export type Cascade = (typeof CASCADES)[number];
