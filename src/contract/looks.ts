export const ROOMS = ['green', 'night', 'linen', 'claret'] as const;
export type Room = (typeof ROOMS)[number];

export const FACES = ['house', 'jumbo', 'minimal'] as const;
export type Face = (typeof FACES)[number];

/** What the cards do once they are all home. */
export const CASCADES = ['ribbon', 'wheel', 'bounce', 'fountain'] as const;
export type Cascade = (typeof CASCADES)[number];
