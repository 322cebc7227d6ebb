import type { Card } from '../engine/card';
import type { Pile } from '../engine/pile';
import type { Area } from './picture';

/** A place in a column or a cell, as a screenshot shows it. */
export interface ReadSpot {
  readonly pile: Pile;
  readonly area: Area;
  /** All that may lie there, the likeliest first. Null is no card at all. */
  readonly choices: readonly (Card | null)[];
}

/** The part of a screenshot that has the cards, small enough to last through a reload. */
export interface Shot {
  readonly area: Area;
  /** In base64. */
  readonly jpeg: string;
}

/** What a screenshot shows. Cards that have no spot are at home, or else in a cell that is out of sight. */
export interface Reading {
  readonly columns: number;
  /** Those of each column are in order from its buried end. */
  readonly spots: readonly ReadSpot[];
  /** The part of the picture that has the cards. */
  readonly area: Area;
}
