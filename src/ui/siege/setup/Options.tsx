import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SIEGE_LEVELS } from '../../../ai/siege/choose';
import { MAX_SEATS } from '../../../game/match/table';
import type { SiegeRules } from '../../../game/siege/state';
import { Alert } from '../../kit/Alert';
import { Choice, Group, Tick } from '../../kit/fields';
import { sideName } from '../../shell/players';
import { SeatsEditor } from '../../shell/SeatsEditor';
import { TeamNameFields } from '../../shell/TeamNameFields';
import { hasBothSides, seated, sideAt, SIDES, tableFor, type Plan } from './plan';

export function Options({ plan, onChange }: { plan: Plan; onChange(plan: Plan): void }): ReactNode {
  const { t } = useTranslation(['siege-build', 'common']);
  const { seats, first, rules, castles } = plan;
  const change = (fields: Partial<Plan>): void => onChange({ ...plan, ...fields });
  const rule = (fields: Partial<SiegeRules>): void => change({ rules: { ...rules, ...fields } });
  const teamName = (side: number): string => t('common:seats.teamNumber', { number: side + 1 });
  const table = tableFor(plan);
  const hasTeams = seats.length > SIDES.length;
  return (
    <div className="columns">
      <div className="stack">
        <SeatsEditor
          seats={seats}
          table={table}
          most={MAX_SEATS}
          hasTeams={false}
          levels={SIEGE_LEVELS}
          newPlayer={(seat) => seat}
          onChange={(next) => change({ seats: seated(next) })}
        >
          {(seat, changeSeat) =>
            hasTeams && (
              <select
                aria-label={t('common:seats.team')}
                value={seat.side}
                onChange={({ target }) => changeSeat({ side: Number(target.value) })}
              >
                {SIDES.map((side) => (
                  <option key={side} value={side}>
                    {teamName(side)}
                  </option>
                ))}
              </select>
            )
          }
        </SeatsEditor>
        <TeamNameFields
          table={table}
          names={plan.teamNames}
          onChange={(teamNames) => change({ teamNames })}
        />
        {!hasBothSides(plan) && <Alert>{t('common:seats.oneTeam')}</Alert>}
        <Choice<number>
          label={t('setup.first')}
          value={first}
          options={SIDES}
          nameOf={(side) => (hasBothSides(plan) ? sideName(table, sideAt(plan, side)!) : teamName(side))}
          onChange={(side) => change({ first: side })}
        />
      </div>
      <div className="stack">
        <Choice<Plan['castles']>
          label={t('setup.castles')}
          value={castles}
          options={['own', 'ready']}
          nameOf={(option) => t(`setup.${option}`)}
          onChange={(option) => change({ castles: option })}
        />
        <Group label={t('setup.expansions')}>
          <div className="sb-expansions">
            <Tick
              label={t('setup.vikings')}
              checked={rules.vikings}
              onChange={(vikings) => rule({ vikings })}
            />
            <Tick
              label={t('setup.volcano')}
              checked={rules.volcano}
              onChange={(volcano) => rule({ volcano })}
            />
            {rules.volcano && (
              <Tick
                label={t('setup.mercy')}
                checked={!rules.crossingLoses}
                onChange={(isMild) => rule({ crossingLoses: !isMild })}
              />
            )}
          </div>
        </Group>
      </div>
    </div>
  );
}
