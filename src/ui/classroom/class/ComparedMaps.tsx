import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { compareGames, type Judged } from '../../../classroom/comparison';
import { mapOf } from '../../../game/battles/setup';
import { looksOf } from '../../battles/board/looks';
import { MapPicture } from '../../battles/board/MapPicture';

/** A country is marked when its figure is at least this share of the highest. */
const GLOWS = [
  [0.85, 'highlighter'],
  [0.5, 'neighbour'],
] as const;

/** Games of one lesson, laid over each other on its map. Where the pupils drew their own, only the totals compare. */
export function ComparedMaps({ games }: { games: readonly Judged[] }): ReactNode {
  const { t, i18n } = useTranslation('class');
  const { setup } = games[0]!.match;
  const map = mapOf({ setup, log: [] });
  const { occupiedFirst, crushedFirst, spreads } = compareGames(games, map.countries.length);
  const { format } = new Intl.NumberFormat(i18n.language, { maximumFractionDigits: 1 });
  const figure = (title: string, caption: string, values: readonly number[]): ReactNode => {
    const most = Math.max(...values);
    const looks = looksOf(map, [], setup.table).map((look, country) => {
      const value = values[country]!;
      const glow = GLOWS.find(([share]) => value > 0 && value >= share * most)?.[1];
      return { ...look, armies: value > 0 ? format(value) : '', glow };
    });
    const figures = looks.filter(({ armies }) => armies).map(({ letter, armies }) => `${letter}: ${armies}`);
    return (
      <div key={title}>
        <h2>{title}</h2>
        <p>{caption}</p>
        {looks.length > 0 && (
          <MapPicture
            looks={looks}
            lanes={map.seaLanes}
            width={420}
            label={`${title}. ${figures.join('; ')}`}
          />
        )}
      </div>
    );
  };
  const firsts = t('games.firsts', { all: games.length });
  const hasMap = map.countries.length > 0;
  return (
    <>
      {!hasMap && <p>{t('games.ownMaps')}</p>}
      <div className="class-maps">
        {hasMap && figure(t('games.occupied'), firsts, occupiedFirst)}
        {hasMap && figure(t('games.crushed'), firsts, crushedFirst)}
        {spreads &&
          (['winners', 'losers'] as const).map((side) => {
            const { armies, countries, largest } = spreads[side];
            const caption = t('games.spread', { countries: format(countries), largest: format(largest) });
            return figure(t(`games.${side}`), caption, armies);
          })}
      </div>
    </>
  );
}
