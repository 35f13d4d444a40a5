import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { makeInvitation, type Invitation } from '../../../storage/lesson';
import { Button } from '../../kit/Button';
import { fitsQrCode, QrCode } from '../../kit/QrCode';
import { addressOf } from '../../shell/address';
import { LocalWarning, ShareDialog } from '../../shell/ShareDialog';
import { keepLesson } from './lessons';
import './lesson.css';

/** What is projected for the tablets to scan. */
export function LessonCode({ lesson, group, round, redraws }: Invitation): ReactNode {
  const { t } = useTranslation(['lesson', 'shelf']);
  const [isSharing, setSharing] = useState(false);
  const document = useMemo(
    () => makeInvitation({ lesson, group, round, redraws }),
    [lesson, group, round, redraws],
  );
  const address = useMemo(() => addressOf(document), [document]);
  useEffect(() => void keepLesson(lesson), [lesson]);
  return (
    <div className="lesson-code">
      {address && fitsQrCode(address) ? (
        <QrCode text={address} label={t('code.label')} />
      ) : (
        <p>{t('code.tooLarge')}</p>
      )}
      <Button look="outline" onClick={() => setSharing(true)}>
        {t('code.share')}
      </Button>
      <LocalWarning />
      {isSharing && (
        <ShareDialog title={t('code.title')} document={document} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}
