import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FEWEST_COUNTRIES, flawOf, recordOn, resultOf, rungOf } from '../../../game/battles/ladder';
import type { BattlesView } from '../../../host/battles/view';
import { useSavedGame } from '../../shell/saved-game';
import { useLadder } from './climbs';
import './ladder.css';

/** What a finished game against the computer did to the person's record, or why it did nothing. */
export function LadderLine({ view: { setup, state, history } }: { view: BattlesView }): ReactNode {
  const { t } = useTranslation(['ladder', 'common']);
  const uid = useSavedGame()?.uid;
  const { climbs } = useLadder();
  const rung = rungOf(setup);
  if (!rung || !uid) return null;
  const climb = climbs.find((each) => each.uid === uid);
  const words = (): string => {
    if (!climb)
      return t(`not.${flawOf(state, history.at(-1)?.action) ?? 'elsewhere'}`, { fewest: FEWEST_COUNTRIES });
    if (climb.result !== resultOf(state, rung)) return t('not.again');
    const record = t('record', recordOn(rung, climbs));
    return t(`line.${rung.place}`, { level: t(`common:levels.${rung.level}`), record });
  };
  return <p className="aside ladder-line">{words()}</p>;
}
