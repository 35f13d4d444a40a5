import { accept } from '../../base/outcome';
import { graphOf } from '../../geometry/graph';
import { MAX_COUNTRIES, type Pair } from '../../geometry/map';
import { CLASSIC_RULES } from './house-rules';
import { handOver } from './phases';
import { seatPlayers, type PositionSeats } from './position-seats';
import type { BattlesState } from './state';
import type { LabelPair, Position, PositionOutcome } from './written-position';

export interface LegalPosition {
  /** Already handed over to whoever really moves next. */
  readonly state: BattlesState;
  readonly labels: readonly string[];
  /** Whether the side that was named to move has no move in the phase that was named. */
  readonly passes: boolean;
}

/** "é" may be one character or two. A label that is not there as written finds the one country that reads the same. */
function finderOf(labels: readonly string[]): (label: string) => number | undefined {
  const exact = new Map(labels.map((label, index) => [label, index]));
  const alike = new Map<string, number | undefined>();
  for (const [index, label] of labels.entries())
    alike.set(label.normalize(), alike.has(label.normalize()) ? undefined : index);
  return (label) => exact.get(label) ?? alike.get(label.normalize());
}

function parsePairs(labels: readonly string[], written: readonly LabelPair[]): PositionOutcome<Pair[]> {
  const find = finderOf(labels);
  const pairs: Pair[] = [];
  for (const [first, second] of written) {
    const [a, b] = [find(first), find(second)];
    if (a === undefined || b === undefined)
      return { ok: false, code: 'unknown-country', subject: a === undefined ? first : second };
    if (a === b) return { ok: false, code: 'self-border', subject: first };
    pairs.push([a, b]);
  }
  return accept(pairs);
}

/** A side with an empty reserve has run out. If both have, the one that needed fewer turns did so first. */
function firstOutOf(
  { firstOut, phase, countries }: Position,
  { sides, reserves }: PositionSeats,
): number | null {
  if (typeof firstOut === 'number' || phase === 'fight') return firstOut ?? null;
  const turnsOf = (side: number): number =>
    [...countries.values()].filter((held) => held?.side === side).length;
  const out = [0, 1].filter((side) => sides[side]!.every((seat) => reserves[seat] === 0));
  return out.sort((a, b) => turnsOf(a) - turnsOf(b))[0] ?? null;
}

export function parsePosition(position: Position): PositionOutcome<LegalPosition> {
  const { countries, phase, toMove } = position;
  const labels = [...countries.keys()];
  if (labels.length === 0) return { ok: false, code: 'no-countries' };
  if (labels.length > MAX_COUNTRIES) return { ok: false, code: 'too-many-countries', subject: labels.length };
  if (phase === 'occupy') {
    const crushed = labels.find((label) => countries.get(label)?.crushed);
    if (crushed !== undefined) return { ok: false, code: 'crushed-too-early', subject: crushed };
    if (!position.reserves) return { ok: false, code: 'missing-reserves' };
  }
  const rules = { ...CLASSIC_RULES, ...position.rules };
  const pairs = parsePairs(labels, [...position.borders, ...(position.seaLanes ?? [])]);
  if (!pairs.ok) return pairs;
  const seating = seatPlayers(position, rules);
  if (!seating.ok) return seating;

  const { sides, members, reserves, seatOf } = seating.value;
  const turn = { side: toMove, members };
  const written: BattlesState = {
    rules,
    sides,
    sideOfSeat: sides.flatMap((seats, side) => seats.map(() => side)),
    firstSide: 0,
    phase,
    agreed: labels.length,
    neighbours: graphOf(
      labels.length,
      rules.seaLanes ? pairs.value : pairs.value.slice(0, position.borders.length),
    ),
    holdings: [...countries.values()].map(
      (held) =>
        held && {
          seat: seatOf(held),
          armies: held.armies,
          crushedBy: held.crushed ? sides[1 - held.side]![0]! : null,
        },
    ),
    reserves,
    turn,
    drawTurn: turn,
    skipped: [],
    firstOut: firstOutOf(position, seating.value),
    resigned: [],
  };
  const state = handOver(written, turn);
  return accept({ state, labels, passes: state.phase !== phase || state.turn.side !== toMove });
}
