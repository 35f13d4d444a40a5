import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isSameRung, nextRung, PLACES, recordOn, RESULTS, type Rung } from '../../../game/battles/ladder';
import { LEVELS } from '../../../game/match/table';
import { BATTLES } from '../../../host/battles/definition';
import { Button, Icon } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Tick } from '../../kit/fields';
import { beginGame } from '../../shell/session';
import { challengeOn } from '../ladder/challenge';
import { useLadder } from '../ladder/climbs';
import { PlacingLink } from '../placing/PlacingLink';
import '../ladder/ladder.css';

function RungButton({ rung }: { rung: Rung }): ReactNode {
  const { t } = useTranslation(['ladder', 'common']);
  const id = useId();
  const { climbs } = useLadder();
  const record = recordOn(rung, climbs);
  const next = nextRung(climbs);
  const isNext = next && isSameRung(next, rung);
  const isPlayed = RESULTS.some((result) => record[result] > 0);
  return (
    <Button
      look="outline"
      className={isNext ? 'rung next' : 'rung'}
      aria-label={`${t(`common:levels.${rung.level}`)}: ${t(`go.${rung.place}`)}`}
      aria-describedby={id}
      onClick={() => beginGame(BATTLES, challengeOn(rung), { isBlank: true })}
    >
      <span>
        {record.won > 0 && <Icon icon="check" />} {t(`go.${rung.place}`)}
      </span>
      <small id={id}>
        {isNext && <b>{t('next')}</b>} {isPlayed && t('record', record)}
      </small>
    </Button>
  );
}

/** The levels as a ladder, with the easiest at the bottom. */
export default function LevelDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation(['ladder', 'common', 'battles']);
  const { fairStart, climbs } = useLadder();
  return (
    <Dialog title={t('common:front.computer')} className="ladder-dialog" onClose={onClose}>
      <ol className="ladder">
        {LEVELS.map((level) => (
          <li key={level}>
            <h3>{t(`common:levels.${level}`)}</h3>
            {PLACES.map((place) => (
              <RungButton key={place} rung={{ level, place }} />
            ))}
          </li>
        ))}
      </ol>
      {!nextRung(climbs) && <p>{t('top')}</p>}
      <div className="row ladder-foot">
        <Tick
          label={t('battles:fair.tick')}
          checked={fairStart}
          onChange={(isOn) => useLadder.setState({ fairStart: isOn })}
        />
        <PlacingLink />
      </div>
    </Dialog>
  );
}
