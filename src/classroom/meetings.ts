import { isInUse, type Pupils, type Round, type SchoolClass } from './class';

/** What one team has done so far. */
export interface Entrant {
  readonly index: number;
  /** Its pupils who are here to be seated. */
  present: Pupils;
  /** The teams it has been drawn against, and never will be again. */
  readonly drawn: Set<Entrant>;
  /** Those, and the teams it has faced as a guest or with one. */
  readonly faced: Set<Entrant>;
  /** Games as Red, less games as Blue. */
  lead: number;
  /** The latest games in a row as Red, or as Blue if negative. */
  run: number;
  guestTurns: number;
}

export interface Meetings {
  readonly entrants: readonly Entrant[];
  /** The team that was drawn, then its guests. */
  teamsOn(side: Pupils): Entrant[];
}

const stepOf = (seat: number): number => (seat === 0 ? 1 : -1);
const runAfter = ({ run }: Entrant, seat: number): number =>
  (run * stepOf(seat) > 0 ? run : 0) + stepOf(seat);

export function meetingsOf({ teams, absent }: SchoolClass, rounds: readonly Round[]): Meetings {
  const away = new Set(absent);
  const entrants = teams.map((team, index): Entrant => {
    const present = team.filter((pupil) => !away.has(pupil));
    return { index, present, drawn: new Set(), faced: new Set(), lead: 0, run: 0, guestTurns: 0 };
  });
  const teamOf = new Map(teams.flatMap((team, index) => team.map((pupil) => [pupil, entrants[index]!])));
  const teamsOn = (side: Pupils): Entrant[] => [...new Set(side.map((pupil) => teamOf.get(pupil)!))];
  for (const pairing of rounds.flat().filter(isInUse)) {
    const sides = pairing.sides.map(teamsOn);
    sides.forEach((side, seat) => {
      const opponents = sides[1 - seat]!;
      side[0]!.drawn.add(opponents[0]!);
      for (const team of side) {
        for (const opponent of opponents) team.faced.add(opponent);
        team.lead += stepOf(seat);
        team.run = runAfter(team, seat);
        if (team !== side[0]) team.guestTurns++;
      }
    });
  }
  return { entrants, teamsOn };
}

/** How many games in a row a team should have in one colour, and how many more than in the other, at most. */
const MAX_RUN = 2;
const MAX_LEAD = 2;

/** What a colour can cost a team. Each outweighs all the lesser ones at a table. */
export const COLOUR_COST = { longRun: 1000, longLead: 100, lead: 3, repeat: 1 };

export function colourCost(team: Entrant, seat: number): number {
  const run = Math.abs(runAfter(team, seat));
  const lead = Math.abs(team.lead + stepOf(seat));
  return (
    COLOUR_COST.longRun * Math.max(0, run - MAX_RUN) +
    COLOUR_COST.longLead * Math.max(0, lead - MAX_LEAD) +
    COLOUR_COST.lead * Number(lead > 1) +
    COLOUR_COST.repeat * Number(run > 1)
  );
}

const costAs = (red: Entrant, blue: Entrant): number => colourCost(red, 0) + colourCost(blue, 1);

/** With the colours given out as well as they can be. */
export function tableCost(a: Entrant, b: Entrant): number {
  return Math.min(costAs(a, b), costAs(b, a));
}

export function redFirst(a: Entrant, b: Entrant): [Entrant, Entrant] {
  return (costAs(a, b) - costAs(b, a) || a.lead - b.lead) <= 0 ? [a, b] : [b, a];
}
