import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { podiumOf, SCORE_COLUMNS, standingsCsv, standingsOf } from '../../../classroom/standings';
import { Button } from '../../kit/Button';
import { download } from '../../shell/download';
import { href } from '../../shell/route';
import { Podium } from './Podium';
import { Projector } from './Projector';
import type { ViewProps } from './use-class';

/** Two tables of this many rows put a usual class on the wall at once. */
const ROWS = 16;
const COLUMNS = ['place', 'name', ...SCORE_COLUMNS] as const;
const SHOWN = ['place', 'name', 'played', 'won', 'points'] as const;

/** It may be on the wall too, so a pupil with no points has no place. */
function WholeTable({ group }: Pick<ViewProps, 'group'>): ReactNode {
  const { t } = useTranslation('class');
  const rows = standingsOf(group);
  const half = Math.ceil(rows.length / 2);
  const parts = rows.length > ROWS ? [rows.slice(0, half), rows.slice(half)] : [rows];
  return (
    <div className={parts.length > 1 ? 'class-standings split' : 'class-standings'}>
      {parts.map((part, index) => (
        <table key={index}>
          <thead>
            <tr>
              {SHOWN.map((key) => (
                <th key={key} scope="col">
                  {t(`standings.${key}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {part.map((row) => (
              <tr key={row.pupil} className={row.place === 1 && row.points > 0 ? 'won' : ''}>
                {SHOWN.map((key) => (
                  <td key={key}>{key === 'place' && row.points === 0 ? '' : row[key]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

export function StandingsView({ id, group }: ViewProps): ReactNode {
  const { t, i18n } = useTranslation('class');
  const [isWhole, setWhole] = useState(false);
  const round = group.rounds.length;
  const save = (): void => {
    // Where the decimal sign is a comma, spreadsheets expect semicolons.
    const separator = (0.5).toLocaleString(i18n.language).includes(',') ? ';' : ',';
    const headers = COLUMNS.map((key) => t(`standings.${key}`));
    download(`${group.title}.csv`, new Blob([standingsCsv(group, headers, separator)], { type: 'text/csv' }));
  };
  const actions = (
    <>
      <span className="aside">{t('standings.scoring')}</span>
      <Button onClick={() => setWhole(!isWhole)}>
        {t(isWhole ? 'standings.podium' : 'standings.whole')}
      </Button>
      <Button onClick={save}>{t('standings.export')}</Button>
      {round > 0 && (
        <a className="button outline" href={href('class', id, 'round', String(round))}>
          {t('round.title', { round })}
        </a>
      )}
    </>
  );
  return (
    <Projector id={id} title={t('standings.title')} actions={actions}>
      {isWhole ? <WholeTable group={group} /> : <Podium steps={podiumOf(group)} />}
    </Projector>
  );
}
