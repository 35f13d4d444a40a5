import { setImmediate } from 'node:timers/promises';
import { CLASS_MESSAGES, type ClassMessageName } from '../classroom/live/protocol';
import { MESSAGES, type MessageName } from '../host/room/protocol';
import type { Caller } from './caller';
import { ClassVisit } from './class-visit';
import { MAX_MESSAGE_BYTES, type Limits } from './limits';
import { causeOf } from './log';
import { parsed } from './opening';
import { Refused } from './refusal';
import { RoomVisit } from './room-visit';
import type { Rooms } from './rooms';

type Name = MessageName | ClassMessageName;

const SCHEMAS = { ...MESSAGES, ...CLASS_MESSAGES };

/** Bytes that a connection may send and be sent before they are counted against its address. */
const BYTES_ON_TRUST = 100_000;
/** These can be costly, and a move that is sent right behind a join must find the room. So what follows them waits. */
const BLOCKING: readonly Name[] = ['create', 'join', 'save', 'teach', 'order', 'attend'];

/** One connection's messages: their limits, their shape, and an answer to each. It knows nothing of sockets. */
export class Visit {
  /** What has passed either way, and is yet to be counted. */
  bytes = 0;
  private readonly inRoom: RoomVisit;
  private readonly inClass: ClassVisit;
  private blocking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly rooms: Rooms,
    private readonly limits: Limits,
    private readonly caller: Caller,
  ) {
    this.inRoom = new RoomVisit(rooms, limits, caller);
    this.inClass = new ClassVisit(rooms, limits, caller);
  }

  /** Every message gets an answer, whatever it is. */
  async answer(name: unknown, body: unknown): Promise<object> {
    const mayBeLarge = this.bytes > MAX_MESSAGE_BYTES;
    try {
      await this.limits.spend('messages of a connection', this.caller.id);
      if (mayBeLarge && JSON.stringify(body ?? null).length > MAX_MESSAGE_BYTES)
        throw new Refused('too-large');
      if (typeof name !== 'string' || !Object.hasOwn(SCHEMAS, name))
        throw new Refused('malformed', `The events are ${Object.keys(SCHEMAS).join(', ')}.`);
      const event = name as Name;
      const paid = this.blocking.then(() => this.payForBytes());
      const answered = paid.then(() => this.carryOut(event, parsed(SCHEMAS[event] as never, body, event)));
      this.blocking = (BLOCKING.includes(event) ? answered : paid).catch(() => undefined);
      return await answered;
    } catch (error) {
      if (!(error instanceof Refused))
        this.rooms.world.log('warn', 'message-failed', { name, ...causeOf(error) });
      const { code, message } = error instanceof Refused ? error : new Refused('failed');
      return { error: { code, message } };
    }
  }

  private carryOut(event: Name, body: never): Promise<object> {
    return event in MESSAGES
      ? this.inRoom[event as MessageName](body)
      : this.inClass[event as ClassMessageName](body);
  }

  /** A debt that is refused stays, so the connection waits until its address has bytes again. */
  private async payForBytes(): Promise<void> {
    const { bytes } = this;
    if (bytes <= BYTES_ON_TRUST) return;
    this.bytes = 0;
    await this.limits.spend('bytes of an address', this.caller.address, bytes).catch((error: unknown) => {
      this.bytes += BYTES_ON_TRUST + 1;
      throw error;
    });
    // Other rooms get a turn between one connection's large answers.
    await setImmediate();
  }

  end(): void {
    this.inRoom.end();
    this.inClass.end();
  }
}
