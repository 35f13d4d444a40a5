import { accepted } from '../../base/outcome';
import { battles } from '../../game/battles/rules';
import { battlesSnapshot } from '../../game/battles/schema';
import type { BattlesAction, BattlesMatch, BattlesSetup, BattlesState } from '../../game/battles/state';
import { playMove, rewound, startMatch } from '../../game/match/match';
import type { Wire } from '../definition';
import { battlesView, type BattlesView } from './view';

/** The position in a few numbers, for bots, and the part of the game that the other end lacks, for a page to replay. */
interface Packed {
  /** Only for somebody who has nothing of this game. Otherwise `seats` is there when the table has changed. */
  readonly setup?: BattlesSetup;
  readonly seats?: BattlesSetup['table']['seats'];
  /** The log, from the move numbered `from` on. */
  readonly from: number;
  readonly log: readonly BattlesAction[];
}

const matches = new WeakMap<BattlesView, BattlesMatch>();

const borders = new WeakMap<BattlesState['neighbours'], number[][]>();

function bordersOf(graph: BattlesState['neighbours']): number[][] {
  if (!borders.has(graph))
    borders.set(
      graph,
      graph.flatMap((others, country) =>
        others.filter((other) => country < other).map((other) => [country, other]),
      ),
    );
  return borders.get(graph)!;
}

export const battlesWire: Wire<BattlesView, Packed> = {
  pack({ setup, state, history }, last) {
    // Under other rules the game must be replayed from its start.
    const sent = last?.setup.rules === setup.rules ? last : null;
    const known = sent?.history ?? [];
    let from = 0;
    while (from < history.length && history[from]!.action === known[from]?.action) from++;
    return Object.assign(battlesSnapshot(state), {
      borders: bordersOf(state.neighbours),
      setup: sent ? undefined : setup,
      seats: sent && sent.setup !== setup ? setup.table.seats : undefined,
      from,
      log: history.slice(from).map(({ action }) => action),
    });
  },
  unpack({ setup, seats, from, log }, sent) {
    let match = setup ? startMatch(battles, setup) : rewound(matches.get(sent!)!, from);
    if (seats) match = { ...match, setup: { ...match.setup, table: { ...match.setup.table, seats } } };
    for (const action of log) match = accepted(playMove(battles, match, action));
    const view = battlesView(match);
    matches.set(view, match);
    return view;
  },
};
