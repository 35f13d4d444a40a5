import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SYSTEMS, TEAM_SIZES } from '../../../classroom/class';
import { withoutEmptyRound } from '../../../classroom/rounds';
import { Button } from '../../kit/Button';
import { Question } from '../../kit/Dialog';
import { Choice } from '../../kit/fields';
import { Page } from '../../shell/Page';
import { href } from '../../shell/route';
import { useLiveClass } from '../live/teacher/LiveClass';
import { ClassSums } from './ClassSums';
import { EditNames } from './EditNames';
import { NextLesson } from './NextLesson';
import { Register } from './Register';
import { useComingLessons } from './round-lesson';
import { StartRound } from './StartRound';
import type { ViewProps } from './use-class';

export function ClassHome(props: ViewProps): ReactNode {
  const { id, group, editor } = props;
  const { t } = useTranslation('class');
  const [dialog, setDialog] = useState<'names' | 'take-back' | null>(null);
  const close = (): void => setDialog(null);
  const drawn = group.rounds.length;
  const lectern = useLiveClass();
  const lessons = useComingLessons(group);
  // The lesson stands above the register and the Start button, and would push them away if it came late.
  if (!lessons) return null;
  const takeBack = async (): Promise<void> => {
    let isGone = false;
    const isSaved = await editor.change((now) => {
      const after = now.rounds.length === drawn ? withoutEmptyRound(now) : now;
      isGone = after !== now;
      return after;
    });
    if (isSaved && isGone) await lectern?.takeBack(drawn);
  };
  return (
    <Page title={group.title} back={href('class')}>
      <div className="row">
        {group.rounds.map((_, index) => (
          <a key={index} className="button outline" href={href('class', id, 'round', String(index + 1))}>
            {t('round.title', { round: index + 1 })}
          </a>
        ))}
        {drawn > 0 && (
          <a className="button outline" href={href('class', id, 'standings')}>
            {t('standings.title')}
          </a>
        )}
        {group.rounds.at(-1)?.every(({ result }) => !result) && (
          <Button onClick={() => setDialog('take-back')}>{t('round.takeBack', { round: drawn })}</Button>
        )}
        <Button onClick={() => setDialog('names')}>{t('rename')}</Button>
        <Button onClick={editor.saveAsFile}>{t('file.save')}</Button>
      </div>
      <ClassSums {...props} />
      <div className="columns">
        {drawn === 0 && (
          <Choice<number>
            label={t('sides.title')}
            value={group.teamSize}
            options={TEAM_SIZES}
            nameOf={(size) => t('sides.size', { size })}
            onChange={(teamSize) =>
              editor.change((now) => (now.rounds.length > 0 ? now : { ...now, teamSize }))
            }
          />
        )}
        <Choice
          label={t('system.title')}
          value={group.system}
          options={SYSTEMS}
          nameOf={(system) => t(`system.${system}`)}
          onChange={(system) => editor.change((now) => ({ ...now, system }))}
        />
      </div>
      <NextLesson {...props} {...lessons} />
      <h2>{t('register.title')}</h2>
      <Register {...props} />
      <div className="page-foot row">
        <StartRound {...props} round={drawn + 1} />
      </div>
      {dialog === 'names' && <EditNames {...props} onClose={close} />}
      {dialog === 'take-back' && (
        <Question
          question={t('round.askTakeBack')}
          yes={t('round.takeBack', { round: drawn })}
          onYes={takeBack}
          onClose={close}
        />
      )}
    </Page>
  );
}
