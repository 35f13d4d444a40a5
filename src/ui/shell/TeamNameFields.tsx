import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, sidesOf, teamNumberOf, type TeamNames } from '../../game/match/table';
import { inSide, isTeam, sideName, type Seated } from './players';
import './teams.css';

interface Props {
  table: Seated;
  names?: TeamNames;
  onChange(names: TeamNames): void;
}

/** A field for the name of each team, in the team's colour. */
export function TeamNameFields({ table, names = {}, onChange }: Props): ReactNode {
  const { t } = useTranslation(['teams', 'common']);
  const teams = [...sidesOf(table.seats).keys()]
    .filter((side) => isTeam(table, side))
    .map((side) => ({ side, number: teamNumberOf(table, side) }))
    .sort((a, b) => a.number - b.number);
  if (teams.length === 0) return null;
  return (
    <div className="team-names">
      {teams.map(({ side, number }) => (
        <label key={number} style={inSide(table, side)}>
          {t('name', { number })}
          <input
            className="seat-name"
            placeholder={sideName({ ...table, teamNames: [] }, side)}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            value={names[number] ?? ''}
            onChange={({ target }) => onChange({ ...names, [number]: target.value })}
          />
        </label>
      ))}
    </div>
  );
}
