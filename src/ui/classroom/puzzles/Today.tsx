import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { daysAfter, runOf, type Day } from '../../../base/days';
import type { Puzzle } from '../../../classroom/puzzles';
import { href } from '../../shell/route';
import { dayInWords, useDays } from './days';
import { PuzzlePicture } from './PuzzlePicture';
import { SolvedTick } from './SolvedTick';

const EARLIER_DAYS = [-6, -5, -4, -3, -2, -1];

/** Today's puzzle, and the six before it. A day that was missed is simply still there. */
export function Today({ today, puzzle }: { today: Day; puzzle?: Puzzle }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { solved } = useDays();
  const run = runOf(solved, today);
  const isSolved = solved.includes(today);
  const address = href('puzzles', 'day', today);
  return (
    <section className="today">
      <a className={isSolved ? 'card solved' : 'card'} href={address} aria-hidden tabIndex={-1}>
        {puzzle ? <PuzzlePicture puzzle={puzzle} width={340} hasCoast /> : <span className="picture" />}
        {isSolved && <SolvedTick />}
      </a>
      <div className="stack">
        <h2>{t('daily.title')}</h2>
        <p>
          {dayInWords(today, { weekday: 'long', day: 'numeric', month: 'long' })}.{' '}
          {isSolved && t('play.solved')} {run > 1 && <mark>{t('daily.run', { count: run })}</mark>}
        </p>
        <a className={isSolved ? 'button outline' : 'button solid'} href={address}>
          {t(isSolved ? 'play.again' : 'solve')}
        </a>
        <nav className="earlier-days" aria-label={t('daily.earlier')}>
          {EARLIER_DAYS.map((days) => daysAfter(today, days)).map((day) => (
            <a
              key={day}
              className={solved.includes(day) ? 'card solved' : 'card'}
              href={href('puzzles', 'day', day)}
            >
              <small>{dayInWords(day, { weekday: 'short' })}</small>
              <span className="hand">{Number(day.slice(-2))}</span>
              {solved.includes(day) && <SolvedTick />}
            </a>
          ))}
        </nav>
      </div>
    </section>
  );
}
