import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  ENDINGS,
  FIRST_ATTACKS,
  TEAM_ARMIES,
  TIE_BREAKS,
  type HouseRules,
} from '../../../game/battles/house-rules';
import { Choice, Tick } from '../../kit/fields';

interface Props {
  rules: HouseRules;
  hasTeams: boolean;
  /** Nobody will be allowed to draw. */
  isMapFixed?: boolean;
  onChange(rules: HouseRules): void;
}

export function HouseRulesEditor({ rules, hasTeams, isMapFixed, onChange }: Props): ReactNode {
  const { t } = useTranslation('battles');
  const choice = <Key extends 'ending' | 'firstAttack' | 'tieBreak' | 'teamArmies'>(
    key: Key,
    options: readonly HouseRules[Key][],
  ): ReactNode => (
    <Choice
      label={t(`house.${key}` as 'house.ending')}
      value={rules[key]}
      options={options}
      nameOf={(option) => t(`house.options.${option}` as 'house.options.none')}
      onChange={(value) => onChange({ ...rules, [key]: value })}
    />
  );
  const tick = (key: 'alliesCombine' | 'seaLanes' | 'dividing'): ReactNode => (
    <Tick
      label={t(`house.${key}`)}
      checked={Boolean(rules[key])}
      onChange={(value) => onChange({ ...rules, [key]: value })}
    />
  );
  return (
    <>
      {choice('ending', ENDINGS)}
      {choice('firstAttack', FIRST_ATTACKS)}
      {choice('tieBreak', TIE_BREAKS)}
      {hasTeams && choice('teamArmies', TEAM_ARMIES)}
      {hasTeams && tick('alliesCombine')}
      {!isMapFixed && tick('dividing')}
      {tick('seaLanes')}
    </>
  );
}
