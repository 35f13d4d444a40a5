import type { BattlesAction, BattlesSetup } from '../../src/game/battles/state';

const total = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** A second reading of the rules, with queues for turns. It shares no code with the game that it checks. */
export class ReferenceGame {
  phase = 'draw';
  held: ({ seat: number; armies: number; crushedBy: number | null } | null)[];
  reserves: number[];
  links = new Set<string>();
  private agreed: number;
  private gone = new Set<number>();
  private firstOut?: number;
  private teams: number[][];
  /** The sides in the order they move, each with its members in the order they move. */
  private queue: number[][];
  private drawQueue: number[][] = [];

  constructor(private setup: BattlesSetup) {
    const { table, rules, map, countries } = setup;
    const seats = [...table.seats.keys()];
    this.teams = table.series.wins.map((_, side) => seats.filter((seat) => this.side(seat) === side));
    this.held = map.countries.map(() => null);
    this.agreed = Math.max(countries, this.held.length);
    for (const [a, b] of [...map.borders, ...(rules.seaLanes ? map.seaLanes : [])]) this.link(a, b);
    this.reserves = seats.map((seat) =>
      typeof rules.armies === 'number' ? rules.armies : rules.armies[seat],
    );
    const largest = Math.max(...this.teams.map((team) => team.length));
    for (const team of rules.teamArmies === 'equal-sides' ? this.teams : []) {
      const own = total(team.map((seat) => this.reserves[seat]));
      const due = Math.round((own * largest) / team.length);
      for (let dealt = 0; own + dealt < due; dealt++) this.reserves[team[dealt % team.length]]++;
    }
    this.queue = this.lineUp(table.firstSide);
    this.settle();
  }

  get mover() {
    return this.queue[0][0];
  }

  targets(seat: number) {
    return [...this.held.keys()].filter((target) => {
      const defender = this.held[target];
      if (defender?.crushedBy !== null || this.side(defender.seat) === this.side(seat)) return false;
      const friends = this.setup.rules.alliesCombine ? this.teams[this.side(seat)] : [seat];
      const near = this.held.filter((_, country) => this.links.has(`${country}-${target}`));
      return this.armiesIn(near, friends) > defender.armies;
    });
  }

  winner() {
    const { tieBreak } = this.setup.rules;
    const scores = this.teams.map((team, side) => ({
      side,
      rank: [
        team.every((seat) => this.gone.has(seat)) ? 0 : 1,
        this.held.filter((held) => held?.crushedBy === null && team.includes(held.seat)).length,
        tieBreak === 'none' ? 0 : this.armiesIn(this.held, team),
        tieBreak === 'armies-then-first-attacker' && side === this.opener() ? 1 : 0,
      ],
    }));
    const compare = (a, b) => b.rank.map((value, at) => value - a.rank[at]).find(Boolean) ?? 0;
    const [first, second] = scores.sort(compare);
    return compare(first, second) === 0 ? null : first.side;
  }

  follow(action: BattlesAction) {
    const seat = this.mover;
    if (action.type === 'draw') {
      for (const other of action.neighbours) this.link(other, this.held.length);
      this.held.push(null);
    } else if (action.type === 'occupy') {
      this.held[action.country] = { seat, armies: action.armies, crushedBy: null };
      this.reserves[seat] -= action.armies;
      if (this.queue[0].every((member) => this.reserves[member] === 0)) this.firstOut ??= this.side(seat);
    } else if (action.type === 'draw-more') {
      this.agreed += this.reserves.length;
      if (this.phase === 'occupy') [this.phase, this.queue] = ['draw', this.drawQueue];
    } else if (action.type === 'resign') {
      this.gone.add(action.seat);
      this.reserves[action.seat] = 0;
    } else if (action.type === 'attack') this.held[action.target]!.crushedBy = seat;
    else if (action.type === 'lane') this.link(...action.between);
    else if (action.type === 'stop-drawing') this.agreed = this.held.length;
    else this.phase = 'count';
    if (['draw', 'occupy', 'attack'].includes(action.type)) {
      this.queue = [...this.queue.slice(1), [...this.queue[0].slice(1), seat]];
    }
    this.settle();
  }

  private side(seat: number) {
    return this.setup.table.seats[seat].side;
  }

  private link(a: number, b: number) {
    this.links.add(`${a}-${b}`).add(`${b}-${a}`);
  }

  private armiesIn(countries: ReferenceGame['held'], seats: number[]) {
    return total(
      countries.map((held) => (held?.crushedBy === null && seats.includes(held.seat) ? held.armies : 0)),
    );
  }

  private opener() {
    const { rules, table } = this.setup;
    return rules.firstAttack === 'first-out' ? (this.firstOut ?? table.firstSide) : table.firstSide;
  }

  private lineUp(first: number) {
    return startingAt(this.teams, first);
  }

  private canMove = (seat: number) => {
    if (this.gone.has(seat)) return false;
    if (this.phase === 'draw') return this.held.length < this.agreed;
    if (this.phase === 'occupy') return this.reserves[seat] > 0 && this.held.includes(null);
    return this.targets(seat).length > 0;
  };

  private settle() {
    const playing = this.queue.filter((team) => team.some((seat) => !this.gone.has(seat)));
    if (playing.length < 2) this.phase = 'count';
    if (this.phase === 'count') return;
    const onlyFirst = this.phase === 'fight' && this.setup.rules.ending === 'first-stuck';
    const next = playing.slice(0, onlyFirst ? 1 : undefined).find((team) => team.some(this.canMove));
    if (next) {
      this.queue = startingAt(this.queue, this.queue.indexOf(next));
      this.queue[0] = startingAt(next, next.findIndex(this.canMove));
      return;
    }
    if (this.phase === 'draw') {
      [this.phase, this.drawQueue, this.queue] = [
        'occupy',
        this.queue,
        this.lineUp(this.setup.table.firstSide),
      ];
    } else if (this.phase === 'occupy') {
      [this.phase, this.queue] = ['fight', this.lineUp(this.opener())];
      this.reserves.fill(0);
    } else this.phase = 'count';
    this.settle();
  }
}

function startingAt<Item>(items: Item[], first: number) {
  return [...items.slice(first), ...items.slice(0, first)];
}
