/** The order of drawing. A resting card's depth is its place in its pile, from 0. */
export const DEPTH = {
  felt: -30,
  shadow: -10,
  thread: 90,
  /** Each take-off counts upward from here, so the latest card to leave flies highest. */
  air: 100,
  rail: 1e9,
  control: 1e9 + 1,
} as const;
