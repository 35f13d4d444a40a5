import type { BattlesView } from '../../../host/battles/view';
import { listed } from '../../shell/i18n';
import { playerName } from '../../shell/players';
import { bordersOf, countryName, say } from '../words';

export function lastMoveInWords({ setup, state, map, history }: BattlesView): string {
  if (history.length === 0) return '';
  const { seat, action } = history.at(-1)!;
  const name = playerName(setup.table, seat);
  switch (action.type) {
    case 'draw': {
      const country = state.holdings.length - 1;
      return country === 0 ? say('news.first') : bordersOf(map, country, action.neighbours);
    }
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
