import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { makeResult, type GameResult } from '../../../storage/result';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { QrCode } from '../../kit/QrCode';
import { addressOf } from '../../shell/address';
import { downloadJson } from '../../shell/download';
import { LinkField } from '../../shell/ShareDialog';

/** Characters. A denser code is hard to scan from one tablet's screen with another's camera. */
const EASY_TO_SCAN = 1800;

/** The code holds an ordinary link, because a page on a plain-http network cannot use the camera itself. */
export function HandInDialog({ result, onClose }: { result: GameResult; onClose(): void }): ReactNode {
  const { t } = useTranslation(['lesson', 'shelf']);
  const { round, table } = result.tag;
  const place = t('place', { round, table });
  const [whole, short] = useMemo(
    () => [result, { ...result, log: null }].map((each) => addressOf(makeResult(each))),
    [result],
  );
  const code = whole && whole.length <= EASY_TO_SCAN ? whole : short!;
  return (
    <Dialog title={place} wide onClose={onClose}>
      <div className="share">
        <QrCode text={code} label={t('handIn.code')} />
        <div className="stack">
          <h3>{t('handIn.show')}</h3>
          {code !== whole && <p>{t('handIn.noReplay')}</p>}
          <LinkField link={whole ?? code} />
          <div className="row">
            <Button look="outline" onClick={() => downloadJson(place, makeResult(result))}>
              {t('shelf:share.file')}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
