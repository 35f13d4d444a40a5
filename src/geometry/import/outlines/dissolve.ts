import { addTo } from '../../../base/lists';
import { keyOfPair, type Circuit, type Mesh } from './mesh';

/** Of rings that are the same, the first. */
function distinct(circuits: readonly Circuit[]): readonly Circuit[] {
  const known = new Map<number, Circuit>();
  return circuits.filter((circuit) => {
    const hash = circuit.reduce((sum, point) => (Math.imul(sum, 31) + point) | 0, 0);
    const twin = known.get(hash);
    known.set(hash, circuit);
    return twin?.length !== circuit.length || twin.some((point, index) => point !== circuit[index]);
  });
}

/** Joins runs end to start. As many leave each point as arrive, so every walk comes home. */
function linked(runs: Map<number, Circuit[]>): Circuit[] {
  const circuits: Circuit[] = [];
  for (const [start, leaving] of runs) {
    while (leaving.length > 0) {
      const circuit = [start];
      do {
        const run = runs.get(circuit.at(-1)!)!.pop()!;
        for (let index = 1; index < run.length; index++) circuit.push(run[index]!);
      } while (circuit.at(-1) !== start);
      circuits.push(circuit);
    }
  }
  return circuits;
}

/** One country's rings, less the edges that they run along both ways. `uses` is scratch space, left as zeros. */
function outerRings(circuits: readonly Circuit[], uses: Uint32Array): Circuit[] {
  const eachEdge = (visit: (from: number, to: number) => void): void => {
    for (const circuit of circuits)
      for (let at = 1; at < circuit.length; at++) visit(circuit[at - 1]!, circuit[at]!);
  };
  const mayRepeat = (from: number, to: number): boolean => uses[from]! > 1 || uses[to]! > 1;
  const balance = new Map<number, number>();
  eachEdge((_, to) => uses[to]!++);
  eachEdge((from, to) => {
    const key = keyOfPair(from, to);
    if (mayRepeat(from, to)) balance.set(key, (balance.get(key) ?? 0) + Math.sign(to - from));
  });
  const takes = (from: number, to: number): boolean => {
    if (!mayRepeat(from, to)) return true;
    const [key, way] = [keyOfPair(from, to), Math.sign(to - from)];
    const left = balance.get(key)!;
    if (left * way > 0) balance.set(key, left - way);
    return left * way > 0;
  };

  const whole: Circuit[] = [];
  const runs = new Map<number, Circuit[]>();
  for (const circuit of circuits) {
    let start = 0;
    for (let end = 1; end <= circuit.length; end++) {
      if (end < circuit.length && takes(circuit[end - 1]!, circuit[end]!)) continue;
      if (end - start === circuit.length) whole.push(circuit);
      else if (end - start > 1) addTo(runs, circuit[start]!, circuit.slice(start, end));
      start = end;
    }
  }
  eachEdge((_, to) => (uses[to] = 0));
  return [...whole, ...linked(runs)].filter((circuit) => circuit.length > 3);
}

/** Makes one of each country's pieces that have edges in common. A country with no area stays as it is. */
export function dissolved({ points, shapes }: Mesh): Mesh {
  const uses = new Uint32Array(points.length);
  return {
    points,
    shapes: shapes.map((circuits) => {
      const rings = outerRings(distinct(circuits), uses);
      return rings.length > 0 ? rings : circuits.slice(0, 1);
    }),
  };
}
