import { useEffect, useEffectEvent, type CSSProperties, type ReactNode } from 'react';
import { clamp } from '../../../base/arithmetic';
import { toScreen } from '../../kit/sheet/camera';
import type { Viewport } from '../../kit/sheet/viewport';
import { inSide } from '../../shell/players';
import type { Play } from '../play/play';
import type { Counting } from './use-ending';

/** Pixels of radius: enough to read, and enough to cover a country's own number. */
const MARK = { least: 10, most: 38 };
const SKIP_KEYS = ['Enter', ' ', 'Escape'];

interface Props {
  play: Play;
  counting: Counting;
  viewport: Viewport;
}

/** Numbers each country as it is counted. It lies over the whole screen, so that a tap anywhere skips and does no more. */
export function CountMarks({ play: { map, table }, counting, viewport }: Props): ReactNode {
  const { camera, unit } = viewport;
  const showAll = useEffectEvent(viewport.fit);
  const onKey = useEffectEvent(({ key }: KeyboardEvent) => SKIP_KEYS.includes(key) && counting.skip());
  useEffect(() => {
    const stop = new AbortController();
    showAll();
    window.addEventListener('keydown', (event) => onKey(event), stop);
    return () => stop.abort();
  }, []);
  return (
    <div className="count-marks" aria-hidden onClick={counting.skip}>
      {counting.called.map(({ country, side, number }) => {
        const { centre, radius } = map.countries[country]!;
        const { x, y } = toScreen(camera, centre);
        const fontSize = clamp(0.85 * radius * camera.scale, MARK.least * unit, MARK.most * unit);
        const style: CSSProperties = { ...inSide(table, side), left: x, top: y, fontSize };
        return (
          <span key={country} style={style}>
            <b>{number}</b>
          </span>
        );
      })}
    </div>
  );
}
