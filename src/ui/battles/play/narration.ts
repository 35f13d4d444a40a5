import { sum } from '../../../base/arithmetic';
import { reservesOn } from '../../../game/battles/fair-start';
import { startingReserves } from '../../../game/battles/house-rules';
import { mapOf } from '../../../game/battles/setup';
import { indexAfter } from '../../../geometry/changes';
import type { BattlesView } from '../../../host/battles/view';
import { listed } from '../../shell/i18n';
import { playerName, sideName } from '../../shell/players';
import { bordersOf, countryName, say } from '../words';

export function lastMoveInWords({ setup, state, map, history }: BattlesView): string {
  if (history.length === 0) return '';
  const { seat, action } = history.at(-1)!;
  const name = playerName(setup.table, seat);
  switch (action.type) {
    case 'draw': {
      const country = state.holdings.length - 1;
      const values = { country: countryName(map, country) };
      if (country === 0) return say('news.first', values);
      const neighbours = state.neighbours[country]!;
      if (!action.cut && action.lanes?.length)
        return say('news.lane', { from: values.country, to: countryName(map, action.lanes[0]!) });
      if (!action.cut) return bordersOf(map, country, neighbours);
      const cut = say('news.cut', { ...values, from: countryName(map, action.cut.from) });
      return neighbours.length > 1 ? `${cut} ${bordersOf(map, country, neighbours)}` : cut;
    }
    case 'rub-out': {
      const before = mapOf({ setup, log: history.slice(0, -1).map((move) => move.action) });
      return say('news.rubbedOut', { name, country: countryName(before, action.country) });
    }
    case 'merge':
      return say('news.merged', { country: countryName(map, indexAfter(action)) });
    case 'name':
      return say('news.first', { country: countryName(map, action.country) });
    case 'lane':
      return say('news.lane', {
        from: countryName(map, action.between[0]),
        to: countryName(map, action.between[1]),
      });
    case 'occupy':
      return say('news.occupied', { name, country: countryName(map, action.country), count: action.armies });
    case 'attack':
      return say('news.crushed', { name, country: countryName(map, action.target) });
    case 'resign':
      return say('news.resigned', { name });
    case 'count-now':
      return say('news.counted');
    default:
      return '';
  }
}

/** Who was passed over on the way to this turn, or why there is no next turn. */
export function skipsInWords({ setup, state, history }: BattlesView): string {
  const { phase, skipped, rules } = state;
  const last = history.at(-1)?.action.type;
  if (phase === 'count') return last === 'attack' || last === 'occupy' ? say(`news.${rules.ending}`) : '';
  if (skipped.length === 0) return '';
  const names = listed(skipped.map((seat) => playerName(setup.table, seat)));
  return say(phase === 'fight' ? 'news.noAttack' : 'news.noArmies', { names });
}

/** Whether the computer gave up drawing for want of room, and nobody but computers has moved since. */
export function ranOutOfRoom({ setup, history }: BattlesView): boolean {
  const isComputer = (seat: number): boolean => Boolean(setup.table.seats[seat]!.computer);
  const last = history.findLast(({ seat, action }) => action.type === 'stop-drawing' || !isComputer(seat));
  return last?.action.type === 'stop-drawing' && isComputer(last.seat);
}

/** Why the second side has more armies, if it has. */
export function fairStartInWords({ setup, state }: BattlesView): string {
  const extra =
    sum(reservesOn(state, state.holdings.length)) - sum(startingReserves(state.sides, state.rules));
  return extra > 0 ? say('fair.news', { name: sideName(setup.table, 1 - state.firstSide), extra }) : '';
}
