import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { redrawsOf, type SchoolClass } from '../../../classroom/class';
import type { Lesson } from '../../../storage/lesson';
import { Button } from '../../kit/Button';
import { FileButton } from '../../kit/FileButton';
import { openFile } from '../../shell/open-file';
import { lazyDialog } from '../../shell/parts';
import { LessonCode } from '../lesson/LessonCode';

const ScanResults = lazyDialog(() => import('../scan/ScanResults'));

interface Props {
  lesson: Lesson;
  /** The class's id. */
  id: string;
  group: SchoolClass;
  round: number;
}

/** Without a server, a round goes out in one code and comes back in a code from each table. */
export function RoundCodes({ lesson, id, group, round }: Props): ReactNode {
  const { t } = useTranslation(['class', 'scan']);
  const [isScanning, setScanning] = useState(false);
  return (
    <>
      <LessonCode lesson={lesson} group={id} round={round} redraws={redrawsOf(group, round)} />
      <div className="row">
        <Button look="solid" onClick={() => setScanning(true)}>
          {t('scan:results.button')}
        </Button>
        <FileButton onFile={openFile}>{t('round.file')}</FileButton>
      </div>
      <p className="aside">{t('round.help')}</p>
      {isScanning && (
        <ScanResults
          id={id}
          round={round}
          tables={group.rounds[round - 1]!}
          onClose={() => setScanning(false)}
        />
      )}
    </>
  );
}
