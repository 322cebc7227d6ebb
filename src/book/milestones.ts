import { WINNABLE_DEALS } from '../tables/evening';

/** Of tables won in the Tour. */
export const MILESTONES = [10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 20_000, WINNABLE_DEALS];

export const nextMilestone = (won: number): number | undefined => MILESTONES.find((each) => each > won);
