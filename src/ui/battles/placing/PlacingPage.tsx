import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ADVICE, ADVICE_ARMIES, placedOn, type Advice, type Way } from '../../../game/battles/advice';
import { plainSeats } from '../../../game/match/table';
import { randomMap } from '../../../geometry/generate/random-map';
import { letterIn, type SheetMap } from '../../../geometry/map';
import { Icon } from '../../kit/Button';
import { listed } from '../../shell/i18n';
import { Page } from '../../shell/Page';
import { playerName } from '../../shell/players';
import { cameFrom } from '../../shell/route';
import { looksOf } from '../board/looks';
import { MapPicture } from '../board/MapPicture';
import './placing.css';

const TABLE = { seats: plainSeats([0, 1]) };

function WayFigure({ map, advice, way }: { map: SheetMap; advice: Advice; way: Way }): ReactNode {
  const { t } = useTranslation('placing');
  const { holdings } = placedOn(map, [...advice.before, ...way.placements]);
  // Where the games part at once, the advice is about all of Red's placements.
  const marked = way.placements.filter(([country], at) =>
    advice.before.length > 0 ? at === 0 : holdings[country]!.seat === 0,
  );
  const looks = looksOf(map, holdings, TABLE);
  for (const [country] of marked) looks[country] = { ...looks[country]!, glow: 'highlighter' };
  const [country, number] = marked[0]!;
  const move =
    marked.length > 1
      ? `${marked.map(([, armies]) => armies).join(' + ')}:`
      : t('move', { number, country: letterIn(map, country) });
  const held = holdings.flatMap((holding, at) =>
    holding ? [`${letterIn(map, at)} ${playerName(TABLE, holding.seat)} ${holding.armies}`] : [],
  );
  const isGood = way.winner === 'red';
  return (
    <figure className={isGood ? 'way good' : 'way'}>
      <MapPicture looks={looks} width={200} hasCoast label={listed(held)} />
      <figcaption className="hand">
        <Icon icon={isGood ? 'check' : 'close'} /> {move} <span>{t(`winner.${way.winner}`)}</span>
      </figcaption>
    </figure>
  );
}

function Lesson({ advice, number }: { advice: Advice; number: number }): ReactNode {
  const { t } = useTranslation('placing');
  const map = useMemo(() => randomMap(...advice.map), [advice]);
  return (
    <section className="advice">
      <div className="stack">
        <h2>
          {number}. {t(`${advice.name}.title`)}
        </h2>
        <p>{t(`${advice.name}.text`)}</p>
      </div>
      {advice.ways.map((way) => (
        <WayFigure key={way.winner} map={map} advice={advice} way={way} />
      ))}
    </section>
  );
}

export default function PlacingPage(): ReactNode {
  const { t } = useTranslation('placing');
  return (
    <Page title={t('title')} back={cameFrom()}>
      <p>{t('intro', { number: ADVICE_ARMIES })}</p>
      {ADVICE.map((advice, at) => (
        <Lesson key={advice.name} advice={advice} number={at + 1} />
      ))}
    </Page>
  );
}
