import type { Budget } from '../../budget';

/** Nodes between two reports to the budget. */
const BATCH = 64;
/** The share of a budget that goes to the proof. The rest is kept for an estimate, in case the proof fails. */
const PROOF_SHARE = { usual: 0.8, doubtful: 0.3 } as const;

/** Counts the nodes of a proof. The budget is split only after the first batch, which small fights never finish. */
export class Meter {
  isOut = false;
  /** Set before the first node, when a proof is so unlikely to finish that the estimate deserves more. */
  isDoubtful = false;
  private budget: Budget | null = null;
  private share: Budget | null = null;
  private unreported = 0;

  /** With a null budget there is no limit. */
  start(budget: Budget | null): void {
    this.budget = budget;
    this.share = null;
    this.unreported = 0;
    this.isOut = this.isDoubtful = false;
  }

  /** Says whether the search must stop. */
  count(nodes: number): boolean {
    this.unreported += nodes;
    if (this.unreported >= BATCH) {
      this.share ??= this.budget?.part(this.isDoubtful ? PROOF_SHARE.doubtful : PROOF_SHARE.usual) ?? null;
      if (this.share?.spend(this.unreported)) this.isOut = true;
      this.unreported = 0;
    }
    return this.isOut;
  }

  /** Every fight costs a node, so that a loop over trivial ones still uses up its budget. */
  settle(): void {
    this.budget?.spend(this.unreported + 1);
    this.unreported = 0;
  }
}
