import i18next from 'i18next';
import type { Table } from '../../../game/match/table';
import { totalOf } from '../../../game/powers/conflict';
import type { PowersEvent } from '../../../game/powers/state';
import { listed } from '../../shell/i18n';
import { playerName } from '../../shell/players';
import { faceName, regionName } from '../cards/words';

const say = i18next.getFixedT(null, 'powers', 'story');

export function lineOf(table: Table, event: PowersEvent): string {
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
    case 'action': {
      const card = faceName(event.face);
      if (event.helps && event.helps !== 'self') return say(event.helps, { name, card });
      const aim = event.target === undefined ? region : playerName(table, event.target);
      return aim ? say('aimed', { name, card, aim }) : say('action', { name, card });
    }
    case 'conflict':
      return say(event.outcome, {
        name: event.outcome === 'held' ? playerName(table, event.defender) : name,
        region,
        attack: totalOf(event.attack),
        defence: totalOf(event.defence),
      });
    case 'out':
      return say('out', { name });
  }
}
