import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { underFairStart } from '../../game/battles/fair-start';
import { lessonMap, type Lesson } from '../../storage/lesson';
import { BlankMap } from '../battles/gallery/BlankMap';
import { Button } from '../kit/Button';
import { useGentle } from '../shell/gentle';
import { Page } from '../shell/Page';
import { lazyDialog } from '../shell/parts';
import { useRooms } from '../shell/rooms';
import { go, type ScreenProps } from '../shell/route';
import { useLoaded } from '../shell/use-loaded';
import { GuidePage } from './GuidePage';
import { LessonCodeDialog } from './lesson/LessonCode';
import { LessonEditor } from './lesson/LessonEditor';
import { chooseLesson, keepLesson, useLesson } from './lesson/lessons';
import { PRESET_NAMES, PRESETS, type PresetName } from './lesson/presets';
import { ProjectorButton } from './lesson/ProjectorButton';
import { wordPuzzles } from './puzzles/progress';
import './lesson/lesson.css';

const WorksheetDialog = lazyDialog(() => import('./paper/WorksheetDialog'));

function PresetCard({ name, lesson }: { name: PresetName; lesson: Lesson }): ReactNode {
  const { t } = useTranslation('lesson');
  const preset = PRESETS[name];
  const map = useLoaded(() => lessonMap(preset.map), [preset]);
  const isChosen =
    JSON.stringify([lesson.map, lesson.rules.armies]) === JSON.stringify([preset.map, preset.rules.armies]);
  // A fair start has nothing to do with age, so it stays as the teacher set it.
  const choose = (): void =>
    chooseLesson({ ...preset, rules: underFairStart(preset.rules, Boolean(lesson.rules.fairStart)) });
  return (
    <button type="button" className="card" aria-pressed={isChosen} onClick={choose}>
      {map && <BlankMap map={map} width={140} isLettered={false} />}
      <span className="hand">{t(`presets.${name}.age`)}</span>
      <small>{t(`presets.${name}.size`)}</small>
    </button>
  );
}

function Teachers({ lesson }: { lesson: Lesson }): ReactNode {
  const { t } = useTranslation(['lesson', 'common']);
  const [dialog, setDialog] = useState<'code' | 'paper' | null>(null);
  const map = useLoaded(() => lessonMap(lesson.map), [lesson.map]);
  useGentle(lesson.gentle);
  const hasServer = useRooms() !== null;
  const close = (): void => setDialog(null);
  const openPuzzles = (): void => {
    if (lesson.gentle) wordPuzzles(true);
    go('puzzles');
  };
  const way = (name: 'code' | 'class' | 'paper' | 'puzzles' | 'guide', deed: () => void): ReactNode => (
    <div>
      <Button look={name === 'code' ? 'solid' : 'outline'} onClick={deed}>
        {t(`ways.${name}.title`)}
      </Button>
      <p className="aside">{t(`ways.${name}.text`)}</p>
    </div>
  );
  return (
    <Page title={t('common:front.teachers')}>
      <div className="columns">
        <section className="stack">
          <h2>{t('choose')}</h2>
          <div className="presets">
            {PRESET_NAMES.map((name) => (
              <PresetCard key={name} name={name} lesson={lesson} />
            ))}
          </div>
          {map && <LessonEditor lesson={lesson} map={map} />}
        </section>
        <section className="stack ways">
          <h2>{t('handOut')}</h2>
          {way('code', () => (hasServer ? go('wall') : setDialog('code')))}
          {way('class', () => keepLesson(lesson).then(() => go('class')))}
          <div>
            <ProjectorButton lesson={lesson} />
            <p className="aside">{t('projector.text')}</p>
          </div>
          {way('paper', () => setDialog('paper'))}
          {way('puzzles', openPuzzles)}
          {way('guide', () => go('teachers', 'guide'))}
        </section>
      </div>

      {dialog === 'paper' && <WorksheetDialog lesson={lesson} onClose={close} />}
      {dialog === 'code' && <LessonCodeDialog lesson={lesson} onClose={close} />}
    </Page>
  );
}

export default function TeachersPage({ path }: ScreenProps): ReactNode {
  const { lesson } = useLesson();
  if (path[0] === 'guide') return <GuidePage />;
  return lesson && <Teachers lesson={lesson} />;
}
