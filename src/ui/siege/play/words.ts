import type { TFunction } from 'i18next';
import type { Table } from '../../../game/match/table';
import type { Piece } from '../../../game/siege/pieces';
import type { Card, Choice } from '../../../game/siege/state';
import { listed } from '../../shell/i18n';
import { sideName } from '../../shell/players';
import type { Landing } from './flight';
import type { News } from './storyboard';

export type Words = TFunction<'siege'>;

/** Events in plain sentences. Those that are alike are counted, not repeated. */
export function told(
  t: Words,
  table: Table,
  pieces: readonly Piece[],
  events: readonly News[],
  stolen: Card | null = null,
): string {
  const sentence = (event: News, count: number): string => {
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
        return event.outcome === 'hit' ? '' : t(`news.fireball.${event.outcome}`, { name });
      case 'viking':
        if (event.steps === 0) return t('news.arrives', { name });
        return t(count > 1 ? 'news.vikings' : 'news.viking', { name, count: event.steps });
      case 'lost': {
        const { kind } = pieces[event.piece]!;
        if (kind === 'viking') return t('news.vikingFalls', { count });
        return t('news.lost', { name, what: t(`lost.${kind}`, { count }), why: t(`causes.${event.cause}`) });
      }
      case 'drew':
      case 'looted':
        return t(`news.${event.type}`, { name, count });
      case 'stole':
        return stolen ? t('news.stoleCard', { card: t(`cards.${stolen}.name`) }) : t('news.stole', { name });
      case 'guessed':
        return t(event.isRight ? 'news.guessedRight' : 'news.guessedWrong', { name });
      default:
        return t(`news.${event.type}`, { name });
    }
  };
  const alike = new Map<string, News[]>();
  const rank = (event: News): number =>
    event.type === 'drew' || event.type === 'looted'
      ? 2
      : Number(event.type === 'lost' && pieces[event.piece]!.kind !== 'figure');
  for (const event of [...events].sort((a, b) => rank(a) - rank(b))) {
    const key = sentence(event, 1);
    alike.set(key, [...(alike.get(key) ?? []), event]);
  }
  return [...alike.values()]
    .map((group) => sentence(group[0]!, group.length))
    .filter(Boolean)
    .join(' ');
}

/** Where a ball came down and what it hit, so that a shot can be corrected without seeing it. */
export function landing(t: Words, { misses, isByViking, hit }: Landing): string {
  if (!misses) return t(`miss.hit.${hit!}`);
  const by = listed(misses.map(({ way, by }) => t(`miss.${way}`, { by })));
  const where = misses.length === 0 ? t('miss.none') : isByViking ? t('miss.byViking', { where: by }) : by;
  return hit ? t('miss.bounce', { where, hit: t(`miss.hit.${hit}`) }) : where;
}

/** The card that somebody else is making up their mind about. */
export function awaited(t: Words, table: Table, side: number, { card }: Choice): string {
  return told(
    t,
    table,
    [],
    [{ type: 'card', side, card: card === 'guess' ? 'lucky' : card, hasEffect: true }],
  );
}
