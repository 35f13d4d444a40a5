import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Round } from '../../../classroom/class';
import { colourTally } from '../../../classroom/comparison';
import { PENCILS } from '../../kit/pencils';
import { Swatch } from '../../kit/Swatch';

/** Red against Blue in one round, and in all the rounds up to it. */
export function ColourTally({ rounds }: { rounds: readonly Round[] }): ReactNode {
  const { t } = useTranslation(['class', 'common']);
  const { red, blue, draws } = colourTally(rounds.slice(-1));
  return (
    <section className="class-tally" aria-label={t('games.tally')}>
      <p className="hand">
        {[red, blue].map((wins, seat) => {
          const pencil = PENCILS[seat]!;
          return (
            <span key={seat} style={{ color: pencil.colour }}>
              <Swatch pencil={pencil} /> {t(seat === 0 ? 'result.red' : 'result.blue')}: <b>{wins}</b>{' '}
            </span>
          );
        })}
        <span>
          {t('result.draw')}: <b>{draws}</b>
        </span>
      </p>
      <p className="aside">
        {t('games.redFirst')} {rounds.length > 1 && t('games.soFar', colourTally(rounds))}
      </p>
    </section>
  );
}
