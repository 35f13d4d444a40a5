import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../kit/Dialog';
import { href } from '../shell/route';

/** Each with a sketch, as an SVG path on a 64 × 40 grid. */
const GAMES = [
  {
    name: 'powers',
    sketch:
      'M10 12L26 6L35 32L19 38ZM30 5H46V33H36M47 8L58 12L50 37L42 34M19 24L22 15L28 22ZM36 14H41M36 19H41',
  },
  {
    name: 'siege',
    sketch:
      'M40 37V14H44V18H48V14H52V18H56V14H60V37ZM47 37V31A3 3 0 0 1 53 31V37M4 37H22M8 37L13 29L18 37M18 34L6 21M11 16Q20 3 31 7M34 9a2 2 0 1 0 .1 0',
  },
] as const;

/** The other games, which are fetched only when one is chosen. */
export function BoxDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('front.box')} onClose={onClose}>
      {GAMES.map(({ name, sketch }) => (
        <a key={name} className="card" href={href(name)}>
          <svg className="icon box-sketch" viewBox="0 0 64 40" aria-hidden>
            <path d={sketch} />
          </svg>
          <span className="hand">{t(`box.${name}.title`)}</span>
          <small>{t(`box.${name}.text`)}</small>
        </a>
      ))}
    </Dialog>
  );
}
