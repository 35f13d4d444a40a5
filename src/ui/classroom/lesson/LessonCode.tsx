import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { makeInvitation, type Invitation, type Lesson } from '../../../storage/lesson';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { fitsQrCode, QrCode } from '../../kit/QrCode';
import { addressOf } from '../../shell/address';
import { downloadJson } from '../../shell/download';
import { LinkField, LocalWarning } from '../../shell/LinkField';
import { useRooms } from '../../shell/rooms';
import { ShareDialog } from '../../shell/ShareDialog';
import { keepLesson } from './lessons';
import './lesson.css';

/** A kept map travels whole, and one of a dozen countries already overfills a code. */
function WithoutCode({ address, document }: { address: string | null; document: object }): ReactNode {
  const { t } = useTranslation(['lesson', 'shelf']);
  const hasServer = useRooms() !== null;
  return (
    <div className="stack">
      <p>{t(address ? 'code.tooLarge' : 'code.onlyFile')}</p>
      {address && <LinkField link={address} />}
      <div className="row">
        <Button look={address ? 'outline' : 'solid'} onClick={() => downloadJson(t('code.title'), document)}>
          {t('shelf:share.file')}
        </Button>
      </div>
      <p className="aside">
        {t('code.howToOpen')} {t(hasServer ? 'code.orLive' : 'code.orReady')}
      </p>
    </div>
  );
}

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
  if (!address || !fitsQrCode(address)) return <WithoutCode address={address} document={document} />;
  return (
    <div className="lesson-code">
      <QrCode text={address} label={t('code.label')} />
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

/** The code of a lesson that has no class. */
export function LessonCodeDialog({ lesson, onClose }: { lesson: Lesson; onClose(): void }): ReactNode {
  const { t } = useTranslation('lesson');
  const invitation = useMemo(() => ({ lesson, group: null, round: 1 }), [lesson]);
  const address = useMemo(() => addressOf(makeInvitation(invitation)), [invitation]);
  return (
    <Dialog title={t(address && fitsQrCode(address) ? 'code.scan' : 'code.send')} wide onClose={onClose}>
      <LessonCode {...invitation} />
    </Dialog>
  );
}
