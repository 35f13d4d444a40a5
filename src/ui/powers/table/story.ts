import i18next from 'i18next';
import type { Table } from '../../../game/match/table';
import type { ActionFace } from '../../../game/powers/cards';
import { totalOf } from '../../../game/powers/conflict';
import type { Edition } from '../../../game/powers/editions';
import type { StoryEvent } from '../../../host/powers/story';
import { listed } from '../../shell/i18n';
import { playerName } from '../../shell/players';
import { faceName, regionName, shortText } from '../cards/words';

const say = i18next.getFixedT(null, 'powers', 'story');

type Told<Type> = StoryEvent & { type: Type };
export type Report = Told<'conflict'>;

export function outcomeOf(table: Table, report: Report): string {
  return say(report.outcome, {
    name: playerName(table, report.outcome === 'held' ? report.defender : report.seat),
    region: regionName(report.region),
    attack: totalOf(report.attack),
    defence: totalOf(report.defence),
  });
}

function lossOf(table: Table, seat: number, faces: readonly string[], coins: number): string {
  const cards = [...new Set(faces)].map((face) => {
    const count = faces.filter((each) => each === face).length;
    return count > 1 ? `${faceName(face)} ×${count}` : faceName(face);
  });
  if (coins > 0) cards.push(say('coins', { count: coins }));
  return say('lost', { name: playerName(table, seat), cards: listed(cards) });
}

/** What a conflict cost each party that lost anything. Only a failed attack costs the attacker, and only units. */
export function lossesOf(table: Table, { faces }: Edition, report: Report): { seat: number; text: string }[] {
  const isUnit = (face: string): boolean => faces.some(({ id, kind }) => id === face && kind === 'unit');
  const ownerOf = (face: string): number =>
    report.outcome === 'held' && isUnit(face) ? report.seat : report.defender;
  return [report.seat, report.defender].flatMap((seat) => {
    const lost = report.lost.filter((face) => ownerOf(face) === seat);
    const coins = report.toll?.seat === seat ? report.toll.coins : 0;
    return lost.length > 0 || coins > 0 ? [{ seat, text: lossOf(table, seat, lost, coins) }] : [];
  });
}

/** The card has gone by the time that others read of it, so its toll or else its gist is told too. */
function cardPlayed(table: Table, { faces }: Edition, event: Told<'action'>): string {
  const { seat, face, helps, target, region, toll } = event;
  const aim = target === undefined ? region && regionName(region) : playerName(table, target);
  const key = helps && helps !== 'self' ? helps : aim ? 'aimed' : 'action';
  const gist = shortText(faces.find(({ id }) => id === face) as ActionFace);
  const effect = toll ? lossOf(table, toll.seat, toll.faces, toll.coins) : `(${gist})`;
  return `${say(key, { name: playerName(table, seat), card: faceName(face), aim })} ${effect}`;
}

function passesOf(table: Table, passes: readonly Told<'pass'>[]): string {
  return say(passes.length === 1 ? 'passes' : 'pass', {
    names: listed(passes.map(({ seat }) => playerName(table, seat))),
    what: say(`without.${passes[0]!.stage}`),
  });
}

function textOf(table: Table, edition: Edition, events: readonly StoryEvent[]): string {
  const event = events[0]!;
  if (event.type === 'turn') return i18next.t('powers:turn', { turn: event.turn });
  const name = playerName(table, event.seat);
  const region = 'region' in event && event.region ? regionName(event.region) : '';
  switch (event.type) {
    case 'regions':
      return say('regions', { name, regions: listed(event.regions.map(regionName)) });
    case 'income':
    case 'draw':
      return say(event.type, { name, count: event.amount });
    case 'placed':
    case 'bought':
      return say(event.type, { name, region, card: event.face ? faceName(event.face) : say('hidden') });
    case 'attack':
      return say('attack', { name, region, other: playerName(table, event.defender) });
    case 'action':
      return cardPlayed(table, edition, event);
    case 'conflict':
      return [outcomeOf(table, event), ...lossesOf(table, edition, event).map(({ text }) => text)].join(' ');
    case 'pass':
      return passesOf(table, events as Told<'pass'>[]);
    case 'out':
      return say('out', { name });
  }
}

export interface Line {
  readonly events: readonly StoryEvent[];
  readonly text: string;
}

/** A line for each event, except that players who pass one after another share one. Only the last `most` are put into words. */
export function linesOf(
  table: Table,
  edition: Edition,
  story: readonly StoryEvent[],
  most = Infinity,
): Line[] {
  const runs: StoryEvent[][] = [];
  story.forEach((event, index) => {
    const before = story[index - 1];
    if (event.type === 'pass' && before?.type === 'pass' && before.stage === event.stage)
      runs.at(-1)!.push(event);
    else runs.push([event]);
  });
  return runs.slice(-most).map((events) => ({ events, text: textOf(table, edition, events) }));
}

export const tell = (...story: Parameters<typeof linesOf>): string =>
  linesOf(...story)
    .map(({ text }) => text)
    .join(' ');

/** A pass and a new turn are news only if nothing else is. */
export const isDeed = ({ type }: StoryEvent): boolean => type !== 'pass' && type !== 'turn';

/** The attack that a report settles, and the cards that were played into it. */
export function leadUpTo(story: readonly StoryEvent[], report: number): StoryEvent[] {
  const before = story.slice(0, report);
  return before.slice(before.findLastIndex(({ type }) => type === 'attack')).filter(isDeed);
}
