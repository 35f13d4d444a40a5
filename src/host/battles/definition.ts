import { accept, refuse } from '../../base/outcome';
import { mayAmend, underFairStart } from '../../game/battles/fair-start';
import { isTablesGame } from '../../game/battles/lesson';
import { battles } from '../../game/battles/rules';
import { battlesActionSchema, battlesSetupSchema, battlesSnapshot } from '../../game/battles/schema';
import { classicSetup, onMap, rematchSetup, usualCountries } from '../../game/battles/setup';
import {
  isMapOpen,
  moverOf,
  type BattlesAction,
  type BattlesMatch,
  type BattlesSetup,
  type BattlesState,
} from '../../game/battles/state';
import { stateOf } from '../../game/match/match';
import { isRealMap, letterIn } from '../../geometry/map';
import type { Definition, Policy, Ruling, Tools } from '../definition';
import { battlesIntentSchema, type BattlesIntent } from './intents';
import type { battlesJobs } from './jobs';
import { battlesView, currentMap, type BattlesView } from './view';
import { battlesWire } from './wire';

export interface Battles {
  setup: BattlesSetup;
  state: BattlesState;
  action: BattlesAction;
  intent: BattlesIntent;
  view: BattlesView;
  jobs: typeof battlesJobs;
}

/** Milliseconds. An instant move would be missed, and an attack is shown with its arrows before it lands. */
const LEAST_WAIT = 350;
const SHOW_ATTACK = 650;
/** Milliseconds in which a whole map is drawn on request, and the longest pause between two of its countries. */
const DRAWING_TIME = 1500;
const LONGEST_PAUSE = 70;

/** Corrections that take something off the map. */
const ERASURES = ['rub-out', 'merge'];
/** Changes to the map that make no country. */
const CORRECTIONS = [...ERASURES, 'name', 'lane'];

/** What a script or a puzzle forbids: everything but the moves of the game itself. */
// prettier-ignore
export const ALL_BUT_MOVES = [
  'undo', 'redo', 'rematch', 'delegate', 'stop-drawing', 'draw-more', 'count-now', 'resign', ...CORRECTIONS,
];

async function resolve(
  match: BattlesMatch,
  seat: number,
  intent: BattlesIntent,
  { jobs, seed }: Tools<Battles>,
): Promise<Ruling<BattlesAction>> {
  const state = stateOf(match);
  if (intent.type === 'resign')
    return (intent.seat ?? seat) === seat ? accept({ type: 'resign', seat }) : refuse('not-your-seat');
  if (intent.type === 'merge') {
    const [a, b] = intent.between;
    if (!isMapOpen(state)) return refuse('wrong-phase');
    if (!state.neighbours[a]?.includes(b)) return refuse('not-neighbours');
    return accept({ type: 'merge', ...(await jobs.mergerOf(currentMap(match), a, b)) });
  }
  if (intent.type !== 'draw' && intent.type !== 'draw-for-me') return accept(intent as BattlesAction);
  if (state.phase !== 'draw') return refuse('wrong-phase');
  const map = currentMap(match);
  if (intent.type !== 'draw') return accept(await jobs.drawCountry(state, map, seed()));
  const { dividing, seaLanes } = state.rules;
  const read = await jobs.readDrawing(map, intent.stroke, { zoom: intent.zoom, dividing, seaLanes });
  return read.ok ? accept({ type: 'draw', ...read.value }) : read;
}

/** A table's "no hints" and "no undo", a lesson's lock, and that nobody adds to a map of real places. */
const policy: Policy<Battles> = {
  forbids(match) {
    const { table, lesson, map } = match.setup;
    const isHandedIn = isTablesGame(match.setup);
    return [
      // The review opens at the count, so without hints there is no way back from it into the game.
      ...((isHandedIn || !table.hints) && stateOf(match).phase === 'count' ? ['undo'] : []),
      // A result goes to the teacher and the wall, and holds nothing that a pupil typed.
      ...(isHandedIn ? ['rematch', 'name'] : []),
      ...(table.undo === 'off' ? ERASURES : []),
      // The class's games are compared on the teacher's map.
      ...(lesson && map.countries.length > 0 ? ['draw-more', ...CORRECTIONS] : []),
      ...(isRealMap(map) ? ['draw-more'] : []),
    ];
  },
  vet: ({ setup }, action) =>
    setup.lesson?.sums && (action.type === 'occupy' || action.type === 'attack') && !action.sums
      ? refuse('sums-first')
      : null,
};

export const BATTLES: Definition<Battles> = {
  kind: 'battles',
  rules: battles,
  schemas: { setup: battlesSetupSchema, action: battlesActionSchema, intent: battlesIntentSchema },
  summarise: battlesSnapshot,
  actors: (state) => (state.phase === 'count' ? [] : [moverOf(state)]),
  isOver: ({ phase }) => phase === 'count',
  anyTime: ['resign', 'count-now'],
  byConsent: ['count-now'],
  likeUndo: ERASURES,
  subjectsOf(match, intent) {
    const countries =
      intent.type === 'merge' ? intent.between : intent.type === 'rub-out' && [intent.country];
    return countries ? countries.map((country) => letterIn(currentMap(match), country)) : undefined;
  },
  withinTurn: CORRECTIONS,
  resolve,
  project: battlesView,
  bot: ({ state }, level, { jobs, seed }) =>
    state.phase === 'draw' ? { type: 'draw-for-me' } : jobs.chooseMove(state, level, seed()),
  pace({ agreed }, { type }, why) {
    if (why === 'request') return { wait: Math.min(LONGEST_PAUSE, DRAWING_TIME / agreed) };
    return type === 'attack' ? { wait: SHOW_ATTACK, isAnnounced: true } : { wait: LEAST_WAIT };
  },
  mayDelegate: ({ phase }) => phase === 'draw',
  authorOf: (state, action) =>
    action.type === 'count-now' ? null : action.type === 'resign' ? action.seat : moverOf(state),
  rematch: (match, { isFresh }) => rematchSetup(match, isFresh ? 'new-map' : 'same-map'),
  async classic({ players, countries = usualCountries(players), map, fairStart = false }, { jobs, seed }) {
    const classic = classicSetup([...Array(players).keys()]);
    const setup = { ...classic, countries, rules: underFairStart(classic.rules, fairStart) };
    return map ? onMap(setup, await jobs.randomMap(countries, seed())) : setup;
  },
  withFairStart(match, isOn) {
    const { setup } = match;
    return mayAmend(setup, stateOf(match)) ? { ...setup, rules: underFairStart(setup.rules, isOn) } : null;
  },
  mayBring: () => true,
  isOpen: true,
  wire: battlesWire,
  policy,
};
