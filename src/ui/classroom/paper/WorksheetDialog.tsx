import { useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_DIFFICULTY, PUZZLE_COUNT } from '../../../classroom/puzzles';
import { numbersFrom, PUZZLES_ON_A_PAGE, type PuzzleChoice } from '../../../classroom/worksheet/choice';
import type { Lesson } from '../../../storage/lesson';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Choice, NumberField } from '../../kit/fields';
import { download } from '../../shell/download';
import { currentLanguage, LANGUAGES } from '../../shell/i18n';
import { PaperChoice, usualPaper } from '../../shell/PaperChoice';
import { withRetry } from '../../shell/parts/retry';
import { freshSeed, MAX_SEED } from '../../shell/seed';
import { lessonWorksheet } from './lesson-worksheet';

/** The first number of each page of puzzles. */
const FIRSTS = numbersFrom(1, PUZZLE_COUNT).filter((number) => number % PUZZLES_ON_A_PAGE === 1);
const lastFrom = (first: number): number => Math.min(PUZZLE_COUNT, first + PUZZLES_ON_A_PAGE - 1);

type Language = keyof typeof LANGUAGES;
/** A number is the first of a page of numbered puzzles. */
type PuzzleSet = number | 'new' | 'none';
type Progress =
  { readonly stage: 'ready' | 'busy' | 'failed' } | { readonly stage: 'done'; readonly unprinted: number };

export default function WorksheetDialog({ lesson, onClose }: { lesson: Lesson; onClose(): void }): ReactNode {
  const { t } = useTranslation('paper');
  const [paper, setPaper] = useState(usualPaper);
  const [language, setLanguage] = useState(currentLanguage() as Language);
  const [set, setSet] = useState<PuzzleSet>(1);
  const [seed, setSeed] = useState(freshSeed);
  const [difficulty, setDifficulty] = useState(1);
  const [progress, setProgress] = useState<Progress>({ stage: 'ready' });

  const make = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (progress.stage === 'busy') return;
    setProgress({ stage: 'busy' });
    const puzzles: PuzzleChoice =
      set === 'new'
        ? { type: 'seeded', seed, difficulty }
        : { type: 'numbered', numbers: set === 'none' ? [] : numbersFrom(set, lastFrom(set)) };
    try {
      const { bytes, unprinted } = await withRetry(() =>
        lessonWorksheet(lesson, { paper, language, puzzles }),
      );
      download(`paper-battles-${language}-${paper}.pdf`, new Blob([bytes], { type: 'application/pdf' }));
      setProgress({ stage: 'done', unprinted: unprinted.length });
    } catch {
      setProgress({ stage: 'failed' });
    }
  };

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <form className="stack" onSubmit={make}>
        <p>{t(lesson.map.type === 'drawn' ? 'dialog.aboutDrawn' : 'dialog.about')}</p>
        <PaperChoice label={t('dialog.paper')} value={paper} onChange={setPaper} />
        <Choice<Language>
          label={t('dialog.language')}
          value={language}
          options={Object.keys(LANGUAGES) as Language[]}
          nameOf={(code) => <span lang={code}>{LANGUAGES[code]}</span>}
          onChange={setLanguage}
        />
        <Choice<PuzzleSet>
          label={t('dialog.puzzles')}
          value={set}
          options={[...FIRSTS, 'new', 'none'] as const}
          nameOf={(option) =>
            typeof option === 'number' ? `${option}–${lastFrom(option)}` : t(`dialog.${option}`)
          }
          onChange={setSet}
        />
        {set === 'new' && (
          <div className="row">
            <NumberField
              label={t('dialog.difficulty', { most: MAX_DIFFICULTY })}
              value={difficulty}
              min={1}
              max={MAX_DIFFICULTY}
              onChange={setDifficulty}
            />
            <NumberField label={t('dialog.seed')} value={seed} min={0} max={MAX_SEED} onChange={setSeed} />
          </div>
        )}
        <p role="status" className={progress.stage === 'failed' ? 'problem' : 'aside'}>
          {progress.stage !== 'ready' && t(`dialog.${progress.stage}`)}
          {progress.stage === 'done' &&
            progress.unprinted > 0 &&
            ` ${t('dialog.unprinted', { names: progress.unprinted })}`}
        </p>
        <Button type="submit" look="solid" aria-disabled={progress.stage === 'busy'}>
          {t('dialog.download')}
        </Button>
      </form>
    </Dialog>
  );
}
