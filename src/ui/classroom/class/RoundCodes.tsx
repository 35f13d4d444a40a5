import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lesson } from '../../../storage/lesson';
import { FileButton } from '../../kit/FileButton';
import { openFile } from '../../shell/open-file';
import { LessonCode } from '../lesson/LessonCode';

interface Props {
  lesson: Lesson;
  /** The class's id. */
  id: string;
  round: number;
}

/** Without a server, a round goes out in one code and comes back in a code from each table. */
export function RoundCodes({ lesson, id, round }: Props): ReactNode {
  const { t } = useTranslation('class');
  return (
    <>
      <LessonCode lesson={lesson} group={id} round={round} />
      <p className="aside">{t('round.help')}</p>
      <FileButton onFile={openFile}>{t('round.file')}</FileButton>
    </>
  );
}
