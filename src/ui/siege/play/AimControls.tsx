import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WEAPONS, type Shot } from '../../../game/siege/launch';
import type { Orders } from '../../../game/siege/state';
import { Choice } from '../../kit/fields';
import { currentLanguage } from '../../shell/i18n';
import { Slider } from './fields';
import { FINEST, movedTo } from './pull';
import type { Words } from './words';

const toTenths = (value: number): string =>
  value.toLocaleString(currentLanguage(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const hundredths = (share: number): string => toTenths(share * 100);
const degrees = (slope: number): string => toTenths((Math.atan(slope) * 180) / Math.PI);

const direction = (t: Words, aim: number): string =>
  aim === 0 ? t('aim.straight') : t(aim < 0 ? 'aim.toLeft' : 'aim.toRight', { by: degrees(Math.abs(aim)) });

/** The power being pulled, beside a mark for the last shot. The sliders say the same to a screen reader. */
export function Gauge({ shot, pull, last }: { shot: Shot; pull: number; last?: Shot }): ReactNode {
  const { t } = useTranslation('siege');
  return (
    // On the side away from the shooter's own castle.
    <div className={shot.flank > 0 ? 'sg-gauge right' : 'sg-gauge'} aria-hidden>
      <b>{hundredths(pull)}</b>
      <div className="sg-tube">
        <i style={{ height: `${pull * 100}%` }} />
        {last && <span style={{ bottom: `${last.power * 100}%` }}>{hundredths(last.power)}</span>}
      </div>
      <small>{direction(t, shot.aim)}</small>
    </div>
  );
}

interface Props {
  shot: Shot;
  orders: Orders;
  hasSliders: boolean;
  onChange(shot: Shot): void;
}

export function AimControls({ shot, orders, hasSliders, onChange }: Props): ReactNode {
  const { t } = useTranslation('siege');
  const { weapon, reach, locked } = orders;
  const { widest } = WEAPONS[weapon];
  const mayMove = !locked && weapon !== 'cannon';
  if (!mayMove && !hasSliders) return null;
  return (
    <div className="hud-panel sg-aim">
      {mayMove && (
        <>
          <Choice
            label={t('aim.flank')}
            value={shot.flank}
            options={[-1, 1] as const}
            nameOf={(flank) => t(flank < 0 ? 'aim.left' : 'aim.right')}
            onChange={(flank) => onChange(movedTo(shot, weapon, { flank }))}
          />
          <Slider
            label={t('aim.gap')}
            value={shot.gap}
            words={t('aim.centimetres', { by: shot.gap })}
            min={0}
            max={reach}
            step={1}
            onChange={(gap) => onChange(movedTo(shot, weapon, { gap }))}
          />
        </>
      )}
      {hasSliders && (
        <>
          {!locked && (
            <Slider
              label={t('aim.direction')}
              value={shot.aim}
              words={direction(t, shot.aim)}
              min={-widest}
              max={widest}
              step={FINEST}
              onChange={(aim) => onChange({ ...shot, aim })}
            />
          )}
          <Slider
            label={t('aim.power')}
            value={shot.power}
            words={hundredths(shot.power)}
            min={0}
            max={1}
            step={FINEST}
            onChange={(power) => onChange({ ...shot, power })}
          />
        </>
      )}
    </div>
  );
}
