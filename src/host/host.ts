import { accept, accepted, refuse } from '../base/outcome';
import type { Seed } from '../game/match/chance';
import { decide, type Sender, type Situation } from './decide';
import type { Definition, GameTypes, Policy, Remote, Ruling, Tools } from './definition';
import { progressAfter, type Change, type HostEvent, type Progress } from './events';
import { dutyIn, IDLE, ownChange, type Activity, type Clock } from './stand-in';

/** Milliseconds before a move of the host's own is tried again, so that no game is left stuck. */
const RETRY_AFTER = 3000;
/** The reason for every abort. Making one each time, with its stack, costs more than a move's rules. */
const MOVED_ON: unknown = AbortSignal.abort().reason;

/** All that a host needs from the world. */
export interface Surroundings<G extends GameTypes> {
  readonly clock: Clock;
  /** Jobs that are dropped when `signal` is aborted. */
  workers(signal: AbortSignal): Remote<G['jobs']>;
  seed(): number;
  /** The seed of a rematch, if `seed` is too easily guessed. */
  deal?(): Seed;
  /** Keeps an event. Nobody hears of it before this has answered, and a refusal means that it did not happen. */
  store?(event: HostEvent<G>, after: Progress<G>): Promise<Ruling<void>> | Ruling<void>;
}

export function toolsOf<G extends GameTypes>(world: Surroundings<G>, signal: AbortSignal): Tools<G> {
  return { jobs: world.workers(signal), signal, seed: world.seed, deal: world.deal ?? world.seed };
}

/** Runs one match: the order of moves, undo, consent, the clock and the computers. It rests while nobody listens. */
export class Host<G extends GameTypes = GameTypes> {
  activity: Activity<G> = IDLE;
  /** When the clock was stopped, or null while it runs. */
  pausedAt: number | null = null;
  private pauses = 0;
  private isStoring = false;
  private readonly listeners = new Set<() => void>();
  /** Aborted when the revision rises while intents are being ruled on, which ends that work. */
  private current = new AbortController();
  private rulings = 0;
  private ownWork: AbortController | null = null;

  constructor(
    readonly definition: Definition<G>,
    public progress: Progress<G>,
    private readonly world: Surroundings<G>,
    readonly policy: Policy<G> = definition.policy ?? {},
  ) {}

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    this.startOrRest();
    return () => {
      this.listeners.delete(listener);
      this.startOrRest();
    };
  }

  async send(sender: Sender, intent: unknown, revision: number): Promise<Ruling<void>> {
    if (revision !== this.progress.revision) return refuse('stale');
    const { signal } = this.current;
    const isTakenOver = this.progress.isDelegated || this.activity.standIn !== null;
    this.rulings++;
    const change = await decide(this.situation(signal), sender, intent, isTakenOver).catch(() =>
      refuse('failed'),
    );
    this.rulings--;
    if (signal.aborted) return refuse('stale');
    return change.ok ? this.commit(change.value, signal) : change;
  }

  /** Makes a change that the host's owner has ruled on. */
  change(change: Change<G>): Promise<Ruling<void>> {
    return this.commit(change, this.current.signal);
  }

  /** Takes in the next event, which another host of the same match has stored. */
  receive(event: HostEvent<G>): void {
    this.advance(accepted(progressAfter(this.definition, this.progress, event)));
  }

  /** Stops the clock and the computers until the function that it returns is called. */
  pause(): () => void {
    if (this.pauses++ === 0) {
      this.pausedAt = this.world.clock.now();
      this.notify();
    }
    let isOver = false;
    return () => {
      if (isOver) return;
      isOver = true;
      if (--this.pauses > 0) return;
      const { deadline } = this.progress;
      if (deadline !== null)
        this.progress = { ...this.progress, deadline: deadline + this.world.clock.now() - this.pausedAt! };
      this.pausedAt = null;
      this.notify();
    };
  }

  private situation(signal: AbortSignal): Situation<G> {
    const { definition, policy, progress, world } = this;
    return { definition, policy, progress, tools: toolsOf(world, signal) };
  }

  private async commit(change: Change<G>, signal: AbortSignal): Promise<Ruling<void>> {
    if (signal.aborted || this.isStoring) return refuse('stale');
    const event = { ...change, at: this.world.clock.now() };
    const after = progressAfter(this.definition, this.progress, event);
    if (!after.ok) return after;
    this.isStoring = true;
    try {
      const stored = await this.world.store?.(event, after.value);
      if (stored && !stored.ok) return stored;
    } finally {
      this.isStoring = false;
    }
    if (this.pausedAt !== null && after.value.moment !== this.progress.moment) this.pausedAt = event.at;
    // While it was being stored, it may have come back by `receive`.
    if (this.progress.revision < after.value.revision) this.advance(after.value);
    return accept(undefined);
  }

  private advance(progress: Progress<G>): void {
    this.progress = progress;
    if (this.rulings > 0) {
      this.current.abort(MOVED_ON);
      this.current = new AbortController();
    }
    this.stopOwnWork();
    this.notify();
  }

  private notify(): void {
    for (const listener of [...this.listeners]) listener();
    this.startOrRest();
  }

  private stopOwnWork(): void {
    this.ownWork?.abort(MOVED_ON);
    this.ownWork = null;
    this.activity = IDLE;
  }

  private startOrRest(): void {
    if (this.listeners.size === 0 || this.pauses > 0) this.stopOwnWork();
    else if (!this.ownWork && dutyIn(this.definition, this.progress))
      void this.work((this.ownWork = new AbortController()).signal);
  }

  private async work(signal: AbortSignal): Promise<void> {
    const report = (news: Partial<Activity<G>>): void => {
      if (signal.aborted) return;
      this.activity = { ...this.activity, ...news };
      this.notify();
    };
    while (!signal.aborted) {
      try {
        const change = await ownChange(this.situation(signal), this.world.clock, report);
        if (!change || (await this.commit(change, signal)).ok) return;
      } catch {
        // Reported below, like a refusal.
      }
      report({ announced: null, hasFailed: true });
      await this.world.clock.wait(RETRY_AFTER, signal).catch(() => undefined);
    }
  }
}
