import { movesInCommon } from '../../base/json';
import type { BattlesAction } from '../../game/battles/state';
import type { Battles } from '../../host/battles/definition';
import { actionsOf, type BattlesView } from '../../host/battles/view';
import type { Connection } from '../../host/connection';

/** A game that this tablet hosts for both sides, and how it stands to the server's copy. */
export class SharedGame {
  readonly connection: Connection<Battles>;
  readonly close: () => void;
  /** The view that the server was last known to have. */
  private agreed: BattlesView | null = null;
  /** It has just come from the shelf, where the last move may not have been written. */
  private readonly opened: BattlesView;

  constructor(connection: Connection<Battles>, onChange: () => void) {
    this.connection = connection;
    this.opened = this.view;
    this.close = connection.subscribe(onChange);
  }

  get view(): BattlesView {
    return this.connection.snapshot().view;
  }

  /** What the server lacks, or else whether its copy is the same, or is the one to go by. */
  compare(theirs: BattlesView): { from: number; log: BattlesAction[] } | 'same' | 'behind' {
    const { view } = this;
    const log = actionsOf(view);
    const from = movesInCommon(log, actionsOf(theirs));
    if (from === log.length && from === theirs.history.length) {
      this.agreed = view;
      return 'same';
    }
    // A server that only lacks moves is told them in any case, since it may have gone back to a backup.
    const isIdle = view === this.agreed && from < theirs.history.length;
    return isIdle || (view === this.opened && from === log.length)
      ? 'behind'
      : { from, log: log.slice(from) };
  }
}
