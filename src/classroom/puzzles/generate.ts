import { countryOf, type Move } from '../../ai/battles/solution';
import { nodeBudget } from '../../ai/budget';
import { below, seededRandom, shuffled } from '../../base/random';
import { targetsOf } from '../../game/battles/attacks';
import type { BattlesState } from '../../game/battles/state';
import { randomMap } from '../../geometry/generate/random-map';
import type { SheetMap } from '../../geometry/map';
import { bestOf, lineAfter, provedMoves } from './proof';
import { isPlayable, puzzleOf, type Layout, type Puzzle } from './puzzle';

interface Recipe {
  readonly countries: number;
  /** The most armies in a country. */
  readonly most: number;
  /** The fewest first attacks to choose from. */
  readonly targets: number;
  /** The fewest moves in the winning line. */
  readonly moves: number;
  /** Empty countries, in a puzzle about placing. */
  readonly free: number;
}

const RECIPES: readonly Recipe[] = [
  { countries: 4, most: 4, targets: 2, moves: 1, free: 0 },
  { countries: 5, most: 6, targets: 2, moves: 2, free: 2 },
  { countries: 6, most: 9, targets: 2, moves: 3, free: 2 },
  { countries: 6, most: 12, targets: 3, moves: 3, free: 3 },
  { countries: 7, most: 15, targets: 3, moves: 4, free: 3 },
  { countries: 8, most: 20, targets: 3, moves: 5, free: 3 },
  { countries: 10, most: 25, targets: 4, moves: 6, free: 3 },
  { countries: 12, most: 30, targets: 4, moves: 7, free: 3 },
  { countries: 14, most: 40, targets: 5, moves: 8, free: 3 },
];

export const MAX_DIFFICULTY = RECIPES.length;
/** From this difficulty on, crushing the biggest target or placing everything at once does not win. */
export const GREED_FAILS_FROM = 4;
/** The most amounts that may win in the one right country. */
export const WIDEST_RANGE = 3;

const LARGEST_RESERVE = 12;
const DRAFTS_ON_A_MAP = 400;
const MAX_DRAFTS = 40_000;
const NODES_FOR_A_DRAFT = 500_000;

/** Every third seed is about placing. */
const freeIn = ({ free }: Recipe, seed: number): number => (seed % 3 === 0 ? free : 0);

function recipeFor(difficulty: number): Recipe {
  const recipe = RECIPES[difficulty - 1];
  if (!recipe) throw new RangeError(`A difficulty is 1 to ${MAX_DIFFICULTY}, not ${difficulty}.`);
  return recipe;
}

function mapFor({ countries }: Recipe, seed: number, draft: number): SheetMap {
  return randomMap(countries, seed + 1_000_003 * Math.floor(draft / DRAFTS_ON_A_MAP));
}

/** A random position, in which Red holds no more countries than Blue. */
function layoutFor(recipe: Recipe, seed: number, draft: number): Layout {
  const random = seededRandom(Math.floor(seededRandom(seed)() * 0x7fffffff) + draft);
  const free = freeIn(recipe, seed);
  const holdings = Array.from({ length: recipe.countries }, (_, at) =>
    at < free ? null : ([(at - free + 1) % 2, 1 + below(random, recipe.most)] as const),
  );
  const most = Math.min(recipe.most, LARGEST_RESERVE);
  return {
    holdings: shuffled(random, holdings),
    reserves: free ? [most, most - below(random, most / 2)] : [0, 0],
    mover: 0,
  };
}

function isGreedy(state: BattlesState, move: Move): boolean {
  if (move.type === 'occupy') return move.armies === state.reserves[0];
  const size = (country: number): number => state.holdings[country]!.armies;
  return targetsOf(state).every((target) => size(target) <= size(move.target));
}

function isNarrow(winning: readonly Move[]): boolean {
  const amounts = winning.map((move) => (move.type === 'occupy' ? move.armies : 0));
  return (
    new Set(winning.map(countryOf)).size === 1 &&
    amounts.length <= WIDEST_RANGE &&
    amounts.at(-1)! - amounts[0]! === amounts.length - 1
  );
}

function isWorthSetting(puzzle: Puzzle, difficulty: number): boolean {
  const { state } = puzzle;
  const recipe = recipeFor(difficulty);
  if (!isPlayable(puzzle) || (state.phase === 'fight' && targetsOf(state).length < recipe.targets))
    return false;
  const budget = nodeBudget(NODES_FOR_A_DRAFT);
  const moves = provedMoves(state, budget) ?? [];
  const winning = moves.filter(({ winner }) => winner === 0).map(({ move }) => move);
  if (!isNarrow(winning)) return false;
  if (difficulty >= GREED_FAILS_FROM && winning.some((move) => isGreedy(state, move))) return false;
  return (lineAfter(state, bestOf(moves, 0).move, budget)?.length ?? 0) >= recipe.moves;
}

/** One of the positions that a seed stands for, without any search. */
export function draftedPuzzle(seed: number, difficulty: number, draft: number): Puzzle {
  const recipe = recipeFor(difficulty);
  return puzzleOf(mapFor(recipe, seed, draft), layoutFor(recipe, seed, draft));
}

/** Tries a seed's drafts, one a step, and ends with the first that the solver proves to have one way to win. */
export function* draftSearch(seed: number, difficulty: number): Generator<void, number> {
  const recipe = recipeFor(difficulty);
  if (!Number.isSafeInteger(seed) || seed < 0) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  for (let first = 0; first < MAX_DRAFTS; first += DRAFTS_ON_A_MAP) {
    const map = mapFor(recipe, seed, first);
    for (let draft = first; draft < first + DRAFTS_ON_A_MAP; draft++) {
      if (isWorthSetting(puzzleOf(map, layoutFor(recipe, seed, draft)), difficulty)) return draft;
      yield;
    }
  }
  throw new RangeError(`Seed ${seed} gives no puzzle of difficulty ${difficulty}.`);
}

export function findDraft(seed: number, difficulty: number): number {
  const search = draftSearch(seed, difficulty);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** The same on every machine, as its searches count nodes and not time. */
export function puzzleFromSeed(seed: number, difficulty: number): Puzzle {
  return draftedPuzzle(seed, difficulty, findDraft(seed, difficulty));
}
