/** A message that the server turns down. Programs rely on the code; the words are for people and may change. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string = WORDS[code] ?? `The game does not allow that: ${code.replaceAll('-', ' ')}.`,
  ) {
    super(message);
  }
}

const WORDS: Record<string, string> = {
  malformed: 'That is not an intent of this game.',
  stale: 'The room has moved on since that revision.',
  'not-your-turn': 'That seat is not awaited.',
  'not-your-seat': 'This connection does not hold that seat.',
  'not-creator': 'Only whoever made the room may do that.',
  'not-joined': 'Join a room first.',
  'no-such-room': 'No room has that code. It may have expired.',
  'is-lesson': 'That code is for a live lesson. Send `attend`.',
  'not-teacher': 'Only the teacher may do that.',
  'no-such-table': 'The class has no such table now.',
  'no-such-seat': 'The game has no such seat.',
  'seat-taken': 'Somebody has that seat.',
  'seat-in-use': 'That player is connected, and the game has secrets.',
  'one-hand': 'This game has secrets, so a player cannot take a second seat once it has begun.',
  'bad-key': 'That key is for no seat of this room.',
  closed: 'The room is closed to newcomers.',
  'last-person': 'At least one seat must be left for a person.',
  'not-over': 'That game is not over.',
  'rate-limited': 'Too many, too quickly. Wait a little.',
  'too-large': 'That message is larger than a server takes.',
  unreadable: 'That room is damaged, or is from a later release.',
  'room-full': 'This room has had all the changes that a room may have. Open another.',
  full: "Rooms are off: the server's disk is full.",
  unavailable: 'Rooms are off: the server cannot use its database.',
  failed: 'The server could not work that out. Try again.',
};
