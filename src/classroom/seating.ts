import { MAX_TABLES } from '../game/battles/lesson';
import { EMPTY_TABLE, isInUse, type Pairing, type Round, type SchoolClass } from './class';
import { meetingsOf, redFirst, type Entrant, type Meetings } from './meetings';

export function tableFor(a: Entrant, b: Entrant): Pairing {
  const [red, blue] = redFirst(a, b);
  return { sides: [red.present, blue.present], result: null };
}

const isOpen = (pairing: Pairing): boolean => isInUse(pairing) && !pairing.result;

/** A team without an opponent shares a pencil at a table still playing, so that nobody sits out. */
export function withGuest(
  round: Round,
  guest: Entrant,
  { teamsOn }: Meetings,
  appeal: (opponent: Entrant) => number = () => 0,
): Round {
  const seats = round.flatMap((pairing, table) =>
    (isOpen(pairing) ? [0, 1] : []).map((seat) => {
      const opponents = teamsOn(pairing.sides[1 - seat]!);
      const repeats = opponents.filter((opponent) => guest.faced.has(opponent)).length;
      const crowd = teamsOn(pairing.sides.flat()).length;
      const lead = Math.abs(guest.lead + (seat === 0 ? 1 : -1));
      return { table, seat, repeats, crowd, appeal: appeal(opponents[0]!), lead };
    }),
  );
  const [best] = seats.sort(
    (a, b) => a.crowd - b.crowd || a.repeats - b.repeats || b.appeal - a.appeal || a.lead - b.lead,
  );
  return round.map((pairing, table) => {
    if (table !== best?.table) return pairing;
    const [red, blue] = pairing.sides.map((side, seat) =>
      seat === best.seat ? [...side, ...guest.present] : side,
    );
    return { ...pairing, sides: [red!, blue!] };
  });
}

/** Fits the latest round to who is here now. Finished tables, and those that nobody has left, keep their game. */
export function reseated(group: SchoolClass): SchoolClass {
  const latest = group.rounds.at(-1);
  if (!latest) return group;
  const earlier = group.rounds.slice(0, -1);
  const meetings = meetingsOf(group, earlier);
  const { entrants, teamsOn } = meetings;
  const round = latest.map((pairing): Pairing => {
    if (!isOpen(pairing)) return pairing;
    const [red, blue] = pairing.sides.map((side) => teamsOn(side).find((team) => team.present.length > 0));
    return red && blue && !red.drawn.has(blue)
      ? { sides: [red.present, blue.present], result: null }
      : EMPTY_TABLE;
  });
  const seated = new Set(teamsOn(round.flatMap(({ sides }) => sides.flat())));
  const loose = new Set(entrants.filter((team) => team.present.length > 0 && !seated.has(team)));
  const guests: Entrant[] = [];
  for (const team of loose) {
    loose.delete(team);
    const opponent = [...loose].find((other) => !team.drawn.has(other));
    const free = round.findIndex((pairing) => !isInUse(pairing));
    const table = free < 0 ? round.length : free;
    if (opponent && table < MAX_TABLES) {
      loose.delete(opponent);
      round[table] = tableFor(team, opponent);
    } else guests.push(team);
  }
  const seatGuest = (tables: Round, guest: Entrant): Round => {
    const table = latest.findIndex(({ sides }) => teamsOn(sides.flat()).includes(guest));
    const before = teamsOn(latest[table]?.sides.find((side) => !teamsOn(side).includes(guest)) ?? []);
    // A guest keeps the same opponent if possible.
    return withGuest(tables, guest, meetings, (opponent) => Number(before.includes(opponent)));
  };
  return { ...group, rounds: [...earlier, guests.reduce(seatGuest, round)] };
}
