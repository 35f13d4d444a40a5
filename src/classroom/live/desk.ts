import { movesInCommon } from '../../base/json';
import type { BattlesMatch } from '../../game/battles/state';
import { BATTLES, type Battles } from '../../host/battles/definition';
import { matchIn, actionsOf } from '../../host/battles/view';
import type { Connection } from '../../host/connection';
import { isPassing, RoomClient, type ClientSurroundings, type RoomState } from '../../host/room/client';
import type { Listeners, Notices } from '../../host/room/protocol';
import { Following, type Followed } from './following';
import { isListed, type LiveTable } from './orders';
import { nextPlace, placeAt, type Place } from './places';
import { tableRoom, type ClassNotices, type ClassRequest } from './protocol';
import { SharedGame } from './shared-game';
import { isDueForCount } from './table-rules';

/** What a pupil's device keeps of a live class. */
export interface PupilTicket {
  readonly key: string;
  readonly pass?: string;
  readonly place: Place | null;
}

export interface DeskSurroundings extends Pick<ClientSurroundings, 'clock'> {
  readonly request: ClassRequest & ClientSurroundings['request'];
  ticket(): PupilTicket;
  keep(ticket: PupilTicket): void;
  /** A game as this device last saved it. */
  load(game: string): Promise<BattlesMatch | null>;
  /** Saves a game on this device, hosts it here, and saves it as it goes on. */
  host(match: BattlesMatch): Promise<Connection<Battles>>;
}

export interface DeskState extends Followed {
  /** Null while a table is to be chosen. */
  readonly place: Place | null;
  /** To the tablet's own host if it is shared, and otherwise to the server's. */
  readonly connection: Connection<Battles> | null;
  readonly room: RoomState | null;
  /** The server has the game as it is here. */
  readonly isReported: boolean;
  /** Why a table has to be chosen again. */
  readonly unseated: 'taken' | 'moved' | null;
}

/** A pupil's end of a live class. A shared tablet plays whatever becomes of the network, and catches up when it can. */
export class Desk extends Following<DeskState> {
  private room: RoomClient | null = null;
  private shared: SharedGame | null = null;
  /** Where this device was until its table was given up, which may have been a slip. */
  private former: Place | null = null;
  private isAttending = false;
  private isInRoom = false;

  constructor(
    readonly code: string,
    private readonly world: DeskSurroundings,
  ) {
    const { place } = world.ticket();
    super(
      { orders: null, problem: null, place, connection: null, room: null, isReported: false, unseated: null },
      world.clock,
    );
  }

  readonly notices: Listeners<Notices & Pick<ClassNotices, 'orders'>> = {
    orders: (notice) => (this.heed(notice), void this.nudge()),
    snapshot: (snapshot) => this.room?.notices.snapshot(snapshot),
    status: (status) => this.room?.notices.status(status),
    ink: (ink) => this.room?.notices.ink(ink),
  };

  /** Takes up the game that this tablet was hosting, which needs no server. */
  start(): Promise<void> {
    return this.inTurn(async () => {
      const { place } = this.state;
      const saved = place?.seats.length === 2 ? await this.world.load(place.game) : null;
      if (saved) await this.hostHere(saved);
    });
  }

  /** To be called for every connection, every few seconds, and when the time runs out. */
  async check(): Promise<void> {
    const { orders, place } = this.state;
    const { pass } = this.world.ticket();
    const answer = await this.world.request('attend', { code: this.code, pass, game: place?.game });
    if ('error' in answer) return this.lose(answer.error.code);
    if (pass !== answer.pass) this.world.keep({ ...this.world.ticket(), pass: answer.pass });
    this.isAttending = true;
    this.heed(answer, orders);
    this.set({ problem: null });
    if (this.isInRoom) await this.room!.check();
    await this.nudge();
  }

  lose(problem = 'lost'): void {
    this.isAttending = this.isInRoom = false;
    this.set({ problem });
    this.room?.lose();
  }

  override close(): void {
    super.close();
    this.standUp();
  }

  /** Gives the code of its refusal, if any: `seat-taken` can be overruled by `mayTake`. */
  sit(table: LiveTable, seats: Place['seats'], mayTake = false): Promise<string | null> {
    return this.inTurn(() => this.moveTo(placeAt(this.state.orders!, table, seats), mayTake));
  }

  private async moveTo(place: Place, mayTake: boolean): Promise<string | null> {
    const { key } = this.world.ticket();
    const { game, seats } = place;
    const left = this.state.place;
    const answer = await this.world.request('sit', { game, key, seats: [...seats], mayTake });
    if ('error' in answer) return answer.error.code;
    if (left && left.game !== game && isListed(this.state.orders!, left.game))
      await this.world.request('sit', { game: left.game, key, seats: [] });
    this.settle(place);
    void this.nudge();
    return null;
  }

  private standUp(): void {
    this.room?.close();
    this.shared?.close();
    this.room = this.shared = null;
    this.isInRoom = false;
  }

  private settle(place: Place | null, unseated: DeskState['unseated'] = null): void {
    this.standUp();
    this.former = unseated === 'moved' ? this.state.place : null;
    this.world.keep({ ...this.world.ticket(), place });
    this.set({ place, unseated, connection: null, room: null, isReported: false });
  }

  private async hostHere(match: BattlesMatch): Promise<void> {
    const connection = await this.world.host(match);
    if (this.isClosed) return;
    this.shared?.close();
    this.shared = new SharedGame(connection, () => (this.set({ isReported: false }), void this.nudge()));
    this.set({ connection });
  }

  private enter({ game }: Place): RoomClient {
    const { clock, request } = this.world;
    const room: RoomClient = new RoomClient(tableRoom(this.code, game), {
      clock,
      request,
      definitionOf: async () => BATTLES,
      ticket: () => ({ keys: [this.world.ticket().key] }),
      keep: () => undefined,
    });
    room.subscribe(() => room === this.room && (this.set({ room: room.state }), void this.nudge()));
    return room;
  }

  protected async step(): Promise<void> {
    const { place } = this.state;
    if (!this.isAttending) return;
    if (!place) return this.goBack();
    const room = (this.room ??= this.enter(place));
    if (!this.isInRoom) {
      const joined = await room.join();
      if (!joined.ok) return isPassing(joined.code) ? this.lose(joined.code) : this.moveOn(place, 'taken');
      this.isInRoom = true;
    }
    const { seats } = room.state.room!;
    if (seats.length === 0) return this.moveOn(place, 'taken');
    if (String(seats) !== String(place.seats)) {
      const table = this.state.orders!.tables.find(({ game }) => game === place.game);
      const now = { ...place, seats: seats as Place['seats'] };
      this.settle(table ? placeAt(this.state.orders!, table, now.seats) : now);
      return void this.nudge();
    }
    const connection = room.state.connection as Connection<Battles>;
    if (seats.length === 2) await this.report(place, connection);
    else this.set({ connection, isReported: true });
    if (this.state.isReported && !isListed(this.state.orders!, place.game)) await this.moveOn(place, 'moved');
  }

  private async goBack(): Promise<void> {
    const { former } = this;
    if (!former || !isListed(this.state.orders!, former.game)) return;
    const refusal = await this.moveTo(former, false);
    if (refusal && !isPassing(refusal)) this.former = null;
  }

  private async moveOn(place: Place, why: DeskState['unseated']): Promise<void> {
    const orders = this.state.orders!;
    // Between a round that was taken back and the next, a tablet keeps its place.
    if (orders.tables.length === 0) return;
    const next = isListed(orders, place.game) ? null : nextPlace(orders, place);
    const refusal = next ? await this.moveTo(next, false) : why;
    // With `no-such-table`, newer orders are on their way.
    if (refusal && !isPassing(refusal) && refusal !== 'no-such-table')
      this.settle(null, isListed(orders, place.game) ? why : 'moved');
  }

  private async report({ game }: Place, server: Connection<Battles>): Promise<void> {
    if (!this.shared) {
      const [saved, theirs] = [await this.world.load(game), server.snapshot().view];
      const isAhead = saved && movesInCommon(actionsOf(theirs), saved.log) === theirs.history.length;
      await this.hostHere(isAhead ? saved : matchIn(theirs));
    }
    const { shared } = this;
    if (!shared) return;
    if (isDueForCount(this.state.orders!, shared.view, this.now()))
      await shared.connection.send(0, { type: 'count-now' }, shared.connection.snapshot().revision);
    const { view, revision } = server.snapshot();
    const news = shared.compare(view);
    this.set({ isReported: news === 'same' });
    if (news === 'same') return;
    if (news !== 'behind') {
      const answer = await this.world.request('report', {
        game,
        key: this.world.ticket().key,
        revision,
        ...news,
      });
      if ('error' in answer && (isPassing(answer.error.code) || answer.error.code === 'failed'))
        return this.lose(answer.error.code);
      // The room's snapshot comes before the answer, unless it is lost.
      const isOutOfStep =
        'error' in answer
          ? ['stale', 'not-your-seat'].includes(answer.error.code)
          : server.snapshot().revision < answer.revision;
      if (isOutOfStep) this.isInRoom = false;
      if (isOutOfStep || !('error' in answer)) return void this.nudge();
    }
    await this.hostHere(matchIn(view));
    void this.nudge();
  }
}
