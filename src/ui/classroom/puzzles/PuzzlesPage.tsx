import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { daysAfter, isDay, type Day } from '../../../base/days';
import { MAX_DIFFICULTY, numberedPuzzle, PUZZLE_COUNT } from '../../../classroom/puzzles';
import { isPlayable, puzzleOf } from '../../../classroom/puzzles/puzzle';
import { parseLink } from '../../../storage/link';
import { parsePuzzle, type SetPuzzle } from '../../../storage/puzzle';
import { Page } from '../../shell/Page';
import { href, type ScreenProps } from '../../shell/route';
import { MAX_SEED } from '../../shell/seed';
import { Unreadable } from '../../shell/Unreadable';
import { useLoaded } from '../../shell/use-loaded';
import { dayInWords, markDay, useDailyPuzzle, useToday } from './days';
import { markSolved, useProgress } from './progress';
import { prove } from './prover';
import { PuzzleEditor } from './PuzzleEditor';
import { PuzzleList } from './PuzzleList';
import { PuzzleScreen } from './PuzzleScreen';
import { useEdited, useOpened } from './stores';

const isUpTo = (most: number, text = ''): boolean => /^[1-9]\d*$/.test(text) && Number(text) <= most;

function Notice({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('puzzles');
  return (
    <Page title={t('title')} back={href('puzzles')}>
      {children}
    </Page>
  );
}

function Numbered({ number }: { number: number }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { gentle } = useProgress();
  const puzzle = useMemo(() => numberedPuzzle(number), [number]);
  const next = number < PUZZLE_COUNT ? href('puzzles', String(number + 1)) : undefined;
  return (
    <PuzzleScreen
      puzzle={puzzle}
      title={t('numbered', { number })}
      gentle={gentle}
      onSolved={() => markSolved(number)}
      next={next}
    />
  );
}

function Seeded({ seed, difficulty }: { seed: number; difficulty: number }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { gentle } = useProgress();
  const puzzle = useLoaded(
    (signal) => prove((prover) => prover.puzzleFromSeed(seed, difficulty), signal),
    [seed, difficulty],
  );
  if (!puzzle) return <Notice>{t('verdict.thinking')}</Notice>;
  const next = href('puzzles', 'seed', String(difficulty), String((seed % MAX_SEED) + 1));
  return (
    <PuzzleScreen puzzle={puzzle} title={t('seeded', { seed, difficulty })} gentle={gentle} next={next} />
  );
}

/** The date is in the address, so at midnight the puzzle stays, and its tick goes to its own day. */
function Daily({ day }: { day: Day }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { gentle } = useProgress();
  const puzzle = useDailyPuzzle(day);
  // A friend to the east may be a day ahead.
  if (day > daysAfter(useToday(), 1)) return <Notice>{t('daily.notYet')}</Notice>;
  if (!puzzle) return <Notice>{t('verdict.thinking')}</Notice>;
  const title = dayInWords(day, { day: 'numeric', month: 'long' });
  return <PuzzleScreen puzzle={puzzle} title={title} gentle={gentle} onSolved={() => markDay(day)} />;
}

function Own({ set, back }: { set: SetPuzzle; back?: string }): ReactNode {
  const { t } = useTranslation('puzzles');
  const puzzle = useMemo(() => puzzleOf(set.map, set), [set]);
  if (!isPlayable(puzzle)) return <Notice>{t('verdict.no-move')}</Notice>;
  return <PuzzleScreen puzzle={puzzle} title={set.title || t('untitled')} gentle={set.gentle} back={back} />;
}

function Linked({ payload }: { payload: string }): ReactNode {
  const set = useMemo(() => {
    const document = parseLink(payload);
    return document.ok ? parsePuzzle(document.value) : document;
  }, [payload]);
  if (set.ok) return <Own set={set.value} />;
  return (
    <Notice>
      <Unreadable failure={set} />
    </Notice>
  );
}

export default function PuzzlesPage({ path: [first = '', second, third] }: ScreenProps): ReactNode {
  const { t } = useTranslation('puzzles');
  const opened = useOpened(({ set }) => set);
  if (first === '') return <PuzzleList />;
  if (isUpTo(PUZZLE_COUNT, first)) return <Numbered number={Number(first)} />;
  if (first === 'day' && second && isDay(second)) return <Daily day={second} />;
  if (first === 'seed' && isUpTo(MAX_DIFFICULTY, second) && isUpTo(MAX_SEED, third))
    return <Seeded seed={Number(third)} difficulty={Number(second)} />;
  if (first === 'editor')
    return second === 'try' ? (
      <Own set={useEdited.getState()} back={href('puzzles', 'editor')} />
    ) : (
      <PuzzleEditor />
    );
  if (first === 'shared' && second) return <Linked payload={second} />;
  if (first === 'shared') return opened ? <Own set={opened} /> : <Notice>{t('openAgain')}</Notice>;
  return <Notice>{t('missing', { all: PUZZLE_COUNT })}</Notice>;
}
