import { t } from 'i18next';
import { alike } from '../../base/json';
import { classicSetup } from '../../game/battles/setup';
import type { BattlesSetup } from '../../game/battles/state';
import { sidesOf } from '../../game/match/table';
import { listed } from '../shell/i18n';
import { sideName } from '../shell/players';

/** Characters. Longer names would push the front page's buttons off a phone. */
const LONGEST_NAME = 16;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME
    ? `${letters
        .slice(0, LONGEST_NAME - 1)
        .join('')
        .trimEnd()}…`
    : name;
}

/** Who plays and on how many countries, then whatever would surprise somebody who expects the classic game. */
export function termsOf({ table, countries, rules }: BattlesSetup): string {
  const classic = classicSetup();
  const names = sidesOf(table.seats).map((seats, side) => {
    const name = shortened(sideName(table, side));
    return seats.every((seat) => table.seats[seat]!.computer) ? t('front.machine', { name }) : name;
  });
  const { fairStart, ...others } = rules;
  const armies = [...new Set([rules.armies].flat())];
  const isUneven = armies.length > 1;
  const isUsual =
    alike({ ...others, armies: isUneven ? classic.rules.armies : armies[0] }, classic.rules) &&
    table.undo === classic.table.undo &&
    table.hints === classic.table.hints;
  return [
    listed(names),
    t('front.countries', { count: countries }),
    fairStart && t('front.fair'),
    isUneven && t('front.handicap'),
    table.clock && t('front.clock', { seconds: table.clock }),
    !isUsual && t('front.house'),
  ]
    .filter(Boolean)
    .join(' · ');
}
