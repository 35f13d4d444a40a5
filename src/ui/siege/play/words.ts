import type { TFunction } from 'i18next';
import type { Table } from '../../../game/match/table';
import type { Vector } from '../../../game/siege/field';
import type { Piece } from '../../../game/siege/pieces';
import type { SiegeEvent } from '../../../game/siege/state';
import type { SiegeView } from '../../../game/siege/view';
import { listed } from '../../shell/i18n';
import { sideName } from '../../shell/players';
import { missOf } from './flight';

export type Words = TFunction<'siege'>;

/** Events in plain sentences. Those that are alike are counted, not repeated. */
export function told(
  t: Words,
  table: Table,
  pieces: readonly Piece[],
  events: readonly SiegeEvent[],
): string {
  const sentence = (event: SiegeEvent, count: number): string => {
    const name = sideName(
      table,
      'side' in event ? event.side : 'piece' in event ? pieces[event.piece]!.owner : 0,
    );
    switch (event.type) {
      case 'round':
        return '';
      case 'card':
        return t(event.hasEffect ? 'news.card' : 'news.idleCard', {
          name,
          card: t(`cards.${event.card}.name`),
        });
      case 'fireball':
        return t(`news.fireball.${event.outcome}`, { name });
      case 'viking':
        return event.steps > 0 ? t('news.viking', { name, count: event.steps }) : t('news.arrives', { name });
      case 'lost': {
        const { kind } = pieces[event.piece]!;
        if (kind === 'viking') return t('news.vikingFalls', { count });
        return t('news.lost', { name, what: t(`lost.${kind}`, { count }), why: t(`causes.${event.cause}`) });
      }
      case 'drew':
        return t('news.drew', { name, count });
      case 'guessed':
        return t(event.isRight ? 'news.guessedRight' : 'news.guessedWrong', { name });
      default:
        return t(`news.${event.type}`, { name });
    }
  };
  const alike = new Map<string, SiegeEvent[]>();
  const rank = (event: SiegeEvent): number =>
    event.type === 'drew' ? 2 : Number(event.type === 'lost' && pieces[event.piece]!.kind !== 'figure');
  for (const event of [...events].sort((a, b) => rank(a) - rank(b))) {
    const key = sentence(event, 1);
    alike.set(key, [...(alike.get(key) ?? []), event]);
  }
  return [...alike.values()].map((group) => sentence(group[0]!, group.length)).join(' ');
}

/** Where a ball came down, so that a shot can be corrected without seeing it. */
export function landing(t: Words, trace: readonly Vector[], { turn, orders }: SiegeView): string {
  const end = trace.at(-1);
  const misses = end ? missOf(end, turn.side, orders.weapon) : [];
  return misses.length > 0 ? listed(misses.map(({ way, by }) => t(`miss.${way}`, { by }))) : t('miss.none');
}
