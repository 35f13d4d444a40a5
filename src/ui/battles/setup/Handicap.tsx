import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BattlesSetup } from '../../../game/battles/state';
import { playerName } from '../../shell/players';

/** Says what each player has, if they were given different numbers. */
export function Handicap({ setup: { table, rules } }: { setup: BattlesSetup }): ReactNode {
  const { t } = useTranslation('battles');
  const armies = [rules.armies].flat();
  if (new Set(armies).size === 1) return null;
  const each = armies.map((number, seat) => `${playerName(table, seat)} ${number}`);
  return <p className="aside">{t('setup.uneven', { armies: each.join(', ') })}</p>;
}
