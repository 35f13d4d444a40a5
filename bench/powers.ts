/**
 * The figures of Powers in docs/internals/figures.md, in full. GAMES is the number for each row.
 * Usage: npx tsx bench/powers.ts packs|rules|players|attacks|duel [GAMES]
 */
import { simulatePowers, type PowersOptions, type PowersPlayer } from '../src/ai/powers/simulate';
import { powersSimulation } from '../src/cli/simulation/powers';
import { runSimulation } from '../src/cli/simulation/run';
import { sum } from '../src/base/arithmetic';
import { NEWEST_EDITION } from '../src/game/powers/editions';
import { DIFFICULTIES, PACKS } from '../src/game/powers/nations';
import {
  ATTACKER_LOSSES,
  DEFAULT_RULES,
  TURN_LIMIT,
  type Deeds,
  type PowersState,
} from '../src/game/powers/state';
import { pacifist, randomPlayer, shareOfWin, withGuest } from './powers-rivals';

const games = Number(process.argv[3] ?? 1000);
/** The cards were not tuned on these games. */
const FIRST_SEED = 100_000;
const USUAL: PowersOptions = {
  edition: NEWEST_EDITION.number,
  nations: [...NEWEST_EDITION.nations.values()],
  players: 5,
  difficulty: 2,
  rules: DEFAULT_RULES,
};

const percent = (share: number): string => (100 * share).toFixed(1);
const row = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);
function heading(...cells: string[]): void {
  row(...cells);
  row(...cells.map((_, column) => (column === 0 ? '---' : '--:')));
}

function play(changes: Partial<PowersOptions>, playerOf?: (game: number) => PowersPlayer): PowersState[] {
  return Array.from({ length: games }, (_, game) =>
    simulatePowers({ ...USUAL, ...changes }, FIRST_SEED + game, playerOf?.(game)),
  );
}

const mean = (finals: PowersState[], of: (final: PowersState, game: number) => number): number =>
  sum(finals.map(of)) / games;
const turns = (finals: PowersState[]): string => mean(finals, ({ turn }) => turn).toFixed(1);
const atLimit = (finals: PowersState[]): string =>
  percent(mean(finals, ({ turn }) => Number(turn === TURN_LIMIT)));
const deeds = (finals: PowersState[], deed: keyof Deeds): string =>
  mean(finals, ({ players }) => sum(players.map((player) => player.deeds[deed]))).toFixed(1);
const seats = (finals: PowersState[]): string =>
  finals[0]!.players.map((_, seat) => percent(mean(finals, (final) => shareOfWin(final, seat)))).join(', ');

const shareWonInPeace = (final: PowersState): number =>
  sum(final.players.map((player, seat) => (player.deeds.conquests === 0 ? shareOfWin(final, seat) : 0)));

function guestWins(guest: PowersPlayer, changes: Partial<PowersOptions>): number {
  const { players } = { ...USUAL, ...changes };
  const finals = play(changes, (game) => withGuest(guest, game % players));
  return mean(finals, (final, game) => shareOfWin(final, game % players));
}

const TABLES: Record<string, () => void> = {
  packs() {
    for (const pack of PACKS) {
      for (const difficulty of DIFFICULTIES) {
        const simulation = powersSimulation({ ...DEFAULT_RULES, pack, difficulty, players: 5 });
        if (difficulty === 1)
          heading(`\`${pack}\``, ...simulation.nations!, 'Seats 1 to 5', 'Median turns', 'At limit');
        const summary = runSimulation(simulation, games, FIRST_SEED, () => {});
        const shares = (tallies: readonly { wins: number }[]): string[] =>
          tallies.map(({ wins }) => percent(wins / games));
        row(
          `Difficulty ${difficulty}`,
          ...shares(Object.values(summary.nations!)),
          shares(summary.seats).join(', '),
          summary.medianTurns,
          percent(summary.turnLimitShare!),
        );
      }
      console.log();
    }
  },
  rules() {
    heading(
      'Attacker loses',
      'Building lost',
      'Regions taken',
      'Attacks failed',
      'Mean turns',
      'Seats 1 to 5',
    );
    for (const attackerLoses of ATTACKER_LOSSES)
      for (const defenderLosesBuilding of [true, false]) {
        const finals = play({ rules: { attackerLoses, defenderLosesBuilding } });
        row(
          attackerLoses,
          defenderLosesBuilding ? 'yes' : 'no',
          deeds(finals, 'conquests'),
          deeds(finals, 'defences'),
          turns(finals),
          seats(finals),
        );
      }
  },
  players() {
    heading('Players', 'Difficulty', 'Mean turns', 'At limit', 'Seats');
    for (const players of [2, 3, 4])
      for (const difficulty of DIFFICULTIES) {
        const finals = play({ players, difficulty });
        row(players, difficulty, turns(finals), atLimit(finals), seats(finals));
      }
  },
  attacks() {
    heading('Difficulty', 'Wins of one player in five who never attacks', 'Wins with no conquest');
    for (const difficulty of DIFFICULTIES)
      row(
        difficulty,
        percent(guestWins(pacifist, { difficulty })),
        percent(mean(play({ difficulty }), shareWonInPeace)),
      );
  },
  duel() {
    heading('Difficulty', 'Wins against a random player');
    for (const difficulty of DIFFICULTIES)
      row(difficulty, percent(1 - guestWins(randomPlayer, { players: 2, difficulty })));
  },
};

const table = TABLES[process.argv[2] ?? ''];
if (!table) throw new Error(`The tables are ${Object.keys(TABLES).join(', ')}.`);
table();
