import { faceOf, type UnitFace } from '../../game/powers/cards';
import { editionOf, type Edition } from '../../game/powers/editions';
import { defenceOf, measure, moneyIn } from '../../game/powers/holdings';
import { GOAL_KINDS, type Goal, type GoalKind } from '../../game/powers/nations';
import type { PowersView, SeenPlayer } from '../../game/powers/view';
import { averagesOf, type Averages } from './averages';
import { expectedAttack, expectedDefence, type SeenRegion } from './odds';

/** Worth is measured in about one unit of money. This is the worth of one more of each, whatever the goals. */
// prettier-ignore
const USE: Record<GoalKind, number> = {
  regions: 2, money: 0.4, income: 1.5, units: 0.2, attack: 0.7, buildings: 0.2, fortress: 0,
  conquests: 0, defences: 0, actions: 0,
};
/** And this is added for each step towards a goal that is not yet met. */
// prettier-ignore
const STEP: Record<GoalKind, number> = {
  regions: 12, money: 0.9, income: 4, units: 6, attack: 2.4, buildings: 7, fortress: 2,
  conquests: 14, defences: 14, actions: 5,
};
const NEED_AN_ARMY: readonly GoalKind[] = ['regions', 'income', 'conquests'];
/** What a point of attack adds for a player whose goals lie in others' regions. */
const ARMING = 1.4;

/** Every outlook has every key, since objects of one shape are read much faster. */
const NO_GOALS: Outlook['missing'] = Object.fromEntries(GOAL_KINDS.map((kind) => [kind, undefined]));

/** How the mover stands with their goals. */
export interface Outlook {
  readonly view: PowersView;
  readonly me: SeenPlayer;
  readonly averages: Averages;
  /** Below zero where a goal is more than met. */
  readonly missing: Partial<Record<GoalKind, number>>;
  readonly needsArmy: boolean;
}

export function outlookOf(view: PowersView): Outlook {
  const me = view.players[view.seat]!;
  const missing = { ...NO_GOALS };
  let needsArmy = false;
  for (const { kind, least } of me.goals!) {
    missing[kind] = least - measure(me, kind);
    needsArmy ||= missing[kind] > 0 && NEED_AN_ARMY.includes(kind);
  }
  return { view, me, averages: averagesOf(view), missing, needsArmy };
}

/** What it is worth to the mover that a measure changes by so much, up or down. */
export function worth({ missing, needsArmy }: Outlook, kind: GoalKind, change: number): number {
  const use = (USE[kind] + (needsArmy && kind === 'attack' ? ARMING : 0)) * change;
  const gap = missing[kind];
  return gap === undefined ? use : use + STEP[kind] * (Math.max(0, gap) - Math.max(0, gap - change));
}

export function worthOfLosing(outlook: Outlook, region: SeenRegion): number {
  const attack = region.units.reduce((points: number, card) => points + faceOf<UnitFace>(card!).attack, 0);
  let change =
    worth(outlook, 'regions', -1) +
    worth(outlook, 'income', -region.printed.income) +
    worth(outlook, 'money', -moneyIn(region)) +
    worth(outlook, 'units', -region.units.length) +
    worth(outlook, 'attack', -attack) +
    worth(outlook, 'buildings', -region.buildings.length);
  if (outlook.missing.fortress !== undefined) {
    const next = Math.max(0, ...outlook.me.regions.map((other) => (other === region ? 0 : defenceOf(other))));
    change += worth(outlook, 'fortress', Math.min(0, next - defenceOf(region)));
  }
  return change;
}

function apparent(averages: Averages, player: SeenPlayer, kind: GoalKind): number {
  if (kind === 'attack') return expectedAttack(averages, player);
  if (kind === 'fortress')
    return Math.max(0, ...player.regions.map((region) => expectedDefence(averages, region)));
  return measure(player, kind);
}

/** The view does not name the difficulty, but one's own goal card shows it. */
function levelOf({ nations }: Edition, { nation, goals }: SeenPlayer): number {
  const isMine = (card: readonly Goal[]): boolean =>
    card.every(({ kind, least }, index) => kind === goals![index]?.kind && least === goals![index].least);
  return Math.max(
    0,
    nations.get(nation)!.goals.findIndex((cards) => cards.some(isMine)),
  );
}

/**
 * From 0 to 1, how close a rival looks to winning. Their goal card is secret, but anybody can read
 * the cards that their nation might have drawn.
 */
export function menaceOf({ view, me, averages }: Outlook, rival: SeenPlayer): number {
  const edition = editionOf(view);
  let closest = 0;
  for (const card of edition.nations.get(rival.nation)!.goals[levelOf(edition, me)]!) {
    let progress = 0;
    for (const { kind, least } of card)
      progress += Math.min(1, apparent(averages, rival, kind) / least) / card.length;
    closest = Math.max(closest, progress);
  }
  // The high power makes a rival who is only half-way count for almost nothing.
  return closest ** 5;
}
