import type { Pair } from './map';

/** Each country's neighbours, in ascending order. */
export type Graph = readonly (readonly number[])[];

/** The graph with more pairs of neighbours. A pair that is already there changes nothing. */
export function joined(graph: Graph, pairs: readonly Pair[]): Graph {
  const result = [...graph];
  for (const [a, b] of pairs) {
    if (a === b || result[a]!.includes(b)) continue;
    result[a] = [...result[a]!, b].sort((x, y) => x - y);
    result[b] = [...result[b]!, a].sort((x, y) => x - y);
  }
  return result;
}

export function graphOf(countries: number, pairs: readonly Pair[]): Graph {
  return joined(Array<number[]>(countries).fill([]), pairs);
}

/** The graph in which a country has these neighbours and no others. */
export function rejoined(graph: Graph, country: number, neighbours: readonly number[]): Graph {
  const alone = graph.map((others, index) =>
    index === country ? [] : others.filter((other) => other !== country),
  );
  return joined(
    alone,
    neighbours.map((other) => [country, other]),
  );
}

/** The graph without a country. Those after it move up a place. */
export function removed(graph: Graph, gone: number): Graph {
  return rejoined(graph, gone, [])
    .toSpliced(gone, 1)
    .map((others) => others.map((other) => other - Number(other > gone)));
}

/** How many parts it has that cannot be reached from each other. */
export function partsIn(graph: Graph): number {
  const unseen = new Set(graph.keys());
  let parts = 0;
  for (const first of unseen) {
    parts++;
    const reached = [first];
    for (const country of reached) if (unseen.delete(country)) reached.push(...graph[country]!);
  }
  return parts;
}
