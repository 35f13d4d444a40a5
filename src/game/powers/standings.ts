import { sum } from '../../base/arithmetic';
import type { Series } from '../match/table';

export interface Standing {
  readonly seat: number;
  /** From 1. Players with equal points share a place. */
  readonly place: number;
  readonly points: number;
}

/** The most points first. */
export function standingsOf(points: readonly number[]): Standing[] {
  return points
    .map((own, seat) => ({ seat, place: 1 + points.filter((other) => other > own).length, points: own }))
    .sort((a, b) => a.place - b.place);
}

/** The number of the match's present game, from 1. A shared win is counted among the draws. */
export const gameNumberOf = ({ wins, draws }: Series): number => sum(wins) + draws + 1;
