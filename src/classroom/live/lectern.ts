import { accepted } from '../../base/outcome';
import { battles } from '../../game/battles/rules';
import { playMove } from '../../game/match/match';
import { BATTLES } from '../../host/battles/definition';
import { matchIn, battlesView, type BattlesView } from '../../host/battles/view';
import type { Listeners } from '../../host/room/protocol';
import { unpackViews, type Known } from '../../host/room/snapshots';
import type { Clock } from '../../host/stand-in';
import { Following, type Followed } from './following';
import { NO_ORDERS, type Order } from './orders';
import { seatedAfter, tablesFor, type Plan, type Seated } from './plan';
import { MAX_WATCHED, type ClassMessage, type ClassNotices, type ClassRequest } from './protocol';

/** A result is looked for until so many rounds, and at least so many games, have come after it. */
const ROUNDS_AWAITED = 4;
const LEAST_AWAITED = 60;

/** What the teacher's device keeps of a live class. */
export interface TeacherTicket {
  readonly code: string;
  readonly hostKey: string;
  /** The games of the last few rounds, and those of them that need no more looking after. */
  readonly games: readonly string[];
  readonly settled: readonly string[];
  /** Those that must never count, nor go on. */
  readonly dropped?: readonly string[];
  /** The first of the rounds that were taken back, until the server has been told. */
  readonly takenBack?: number;
}

export interface WatchedGame {
  readonly view: BattlesView;
  /** Seats that no tablet has taken, and those whose tablet is connected. */
  readonly free: readonly number[];
  readonly connected: readonly number[];
  readonly changedAt: number;
}

export interface LecternState extends Followed {
  readonly code: string | null;
  readonly games: Readonly<Record<string, WatchedGame>>;
}

export interface LecternSurroundings {
  readonly clock: Clock;
  readonly request: ClassRequest;
  newId(): string;
  ticket(): TeacherTicket | null;
  keep(ticket: TeacherTicket): void;
  /** Enters a finished game's result. It is tried again if this rejects. */
  land(view: BattlesView): Promise<void>;
}

/** The teacher's end of a live class: it opens the class, keeps the server to her plan, and watches every table. */
export class Lectern extends Following<LecternState> {
  private plan: Plan | null = null;
  private isTeaching = false;
  private readonly known = new Map<string, Known>();
  private readonly landing = new Set<string>();
  private seated: Seated = NO_ORDERS;

  constructor(private readonly world: LecternSurroundings) {
    super({ code: world.ticket()?.code ?? null, orders: null, problem: null, games: {} }, world.clock);
  }

  readonly notices: Listeners<ClassNotices> = {
    orders: (notice) => this.heed(notice),
    table: ({ game, snapshot, changedAt }) => {
      const known = unpackViews(BATTLES, snapshot, this.known.get(game) ?? null);
      if (!known) return void (this.isTeaching = false);
      this.known.set(game, known);
      const { free, connected } = snapshot;
      const view = known.views[0] as BattlesView;
      this.set({ games: { ...this.state.games, [game]: { view, free, connected, changedAt } } });
      void this.land(game);
    },
  };

  lose(): void {
    this.isTeaching = false;
    this.set({ problem: 'lost' });
  }

  follow(plan: Plan | null): Promise<void> {
    this.plan = plan;
    return this.nudge();
  }

  /** To be called for every connection, and every few seconds. A line may have died silently, and a notice may have been lost. */
  async check(): Promise<void> {
    const { code, orders } = this.state;
    const answer = this.isTeaching ? await this.world.request('attend', { code: code! }) : null;
    if (answer && 'orders' in answer) this.heed(answer, orders);
    if (answer && ('error' in answer ? answer.error.code !== 'rate-limited' : !answer.isTeacher))
      this.isTeaching = false;
    for (const game of Object.keys(this.state.games)) void this.land(game);
    await this.nudge();
  }

  /** Gives the code of its refusal, if any. An order is never sent later than it was given. */
  async order(order: Exclude<Order, { type: 'round' }>): Promise<string | null> {
    const answer = await this.world.request('order', order);
    if ('error' in answer) return answer.error.code;
    this.heed(answer);
    return null;
  }

  /** Gives a table a new game, and takes no result from its old one. */
  restart(game: string): Promise<void> {
    this.drop([game]);
    return this.nudge();
  }

  /** Enters a game as the server last saw it, for a tablet that has gone. If that comes back with more, the teacher is asked. */
  countAsSeen(game: string): Promise<void> {
    const match = matchIn(this.state.games[game]!.view);
    return this.world.land(battlesView(accepted(playMove(battles, match, { type: 'count-now' }))));
  }

  /** Stops a round, and takes no result from it, since the next to have its number may seat others. */
  takeBack(round: number): Promise<void> {
    const ticket = this.world.ticket();
    if (ticket) this.world.keep({ ...ticket, takenBack: Math.min(round, ticket.takenBack ?? round) });
    return this.follow(this.plan && this.plan.round < round ? this.plan : null);
  }

  private drop(games: readonly string[]): void {
    const { dropped = [], settled, ...ticket } = this.world.ticket()!;
    this.world.keep({ ...ticket, settled: [...settled, ...games], dropped: [...dropped, ...games] });
  }

  private settle(game: string): void {
    const ticket = this.world.ticket()!;
    this.world.keep({ ...ticket, settled: [...ticket.settled, game] });
  }

  private async land(game: string): Promise<void> {
    const { view } = this.state.games[game]!;
    const { games, settled, takenBack = Infinity } = this.world.ticket()!;
    const isAwaited = games.includes(game) && !settled.includes(game) && view.setup.lesson!.round < takenBack;
    if (view.state.phase !== 'count' || this.landing.has(game) || !isAwaited) return;
    this.landing.add(game);
    await this.world.land(view).then(
      () => this.settle(game),
      () => this.landing.delete(game),
    );
  }

  protected async step(): Promise<void> {
    const problem =
      (this.isTeaching ? null : await this.teach()) ?? (await this.withdraw()) ?? (await this.seat());
    this.set({ problem });
  }

  private async open(): Promise<string | null> {
    const opened = await this.world.request('open-class', {});
    if ('error' in opened) return opened.error.code;
    this.world.keep({ ...opened, games: [], settled: [] });
    this.seated = NO_ORDERS;
    this.set({ orders: null, games: {} });
    return this.teach(true);
  }

  private async teach(isFresh = false): Promise<string | null> {
    const ticket = this.world.ticket();
    if (!ticket) return this.open();
    const { code, hostKey, games, settled } = ticket;
    const { orders } = this.state;
    const awaited = games.filter((game) => !settled.includes(game));
    const answer = await this.world.request('teach', { code, hostKey, games: awaited });
    if ('error' in answer) {
      // The class has expired, or the server has another database now.
      const isGone = ['no-such-room', 'bad-key'].includes(answer.error.code);
      return isGone && !isFresh ? this.open() : answer.error.code;
    }
    this.isTeaching = true;
    this.heed(answer, orders);
    this.set({ code });
    return null;
  }

  private noteGames(): void {
    const ticket = this.world.ticket()!;
    const listed = this.state.orders!.tables.map(({ game }) => game);
    if (listed.every((game) => ticket.games.includes(game))) return;
    const most = Math.min(MAX_WATCHED, Math.max(LEAST_AWAITED, ROUNDS_AWAITED * listed.length));
    const games = [...ticket.games.filter((game) => !listed.includes(game)), ...listed].slice(-most);
    const recent = (some: readonly string[] = []): string[] => some.filter((game) => games.includes(game));
    this.world.keep({ ...ticket, games, settled: recent(ticket.settled), dropped: recent(ticket.dropped) });
  }

  private async withdraw(): Promise<string | null> {
    const { takenBack } = this.world.ticket()!;
    if (takenBack === undefined) return null;
    const { games, orders } = this.state;
    this.drop(Object.keys(games).filter((game) => games[game]!.view.setup.lesson!.round >= takenBack));
    const refusal = orders!.round >= takenBack ? await this.order({ type: 'withdraw' }) : null;
    const ticket = this.world.ticket()!;
    if (!refusal && ticket.takenBack === takenBack) this.world.keep({ ...ticket, takenBack: undefined });
    return refusal;
  }

  private async seat(): Promise<string | null> {
    const { plan } = this;
    const orders = this.state.orders!;
    // Another tab has ordered games that this one does not see yet.
    if (!orders.tables.every(({ game }) => this.known.has(game))) this.isTeaching = false;
    this.noteGames();
    this.seated = seatedAfter(this.seated, orders);
    if (!plan) return null;
    const { round, lesson } = plan;
    const tables = tablesFor(plan, this.seated, this.world.ticket()!.dropped ?? [], this.world.newId);
    if (round === orders.round && JSON.stringify(tables) === JSON.stringify(orders.tables)) return null;
    const order = { type: 'round', round, lesson, tables, setup: await plan.setup() };
    const answer = await this.world.request('order', order as ClassMessage<'order'>);
    if ('error' in answer)
      return answer.error.code === 'room-full' ? ((await this.open()) ?? this.seat()) : answer.error.code;
    this.heed(answer);
    this.noteGames();
    return null;
  }
}
