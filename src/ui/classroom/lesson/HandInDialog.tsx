import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { makeResult, type GameResult } from '../../../storage/result';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { QrCode } from '../../kit/QrCode';
import { addressOf, siteAddress } from '../../shell/address';
import { downloadJson } from '../../shell/download';
import { LinkField } from '../../shell/LinkField';
import { href } from '../../shell/route';
import { handInCodes } from '../scan/hand-in-codes';

/** Milliseconds for each code of a cycle: three a second, which is as fast as anything on a screen should flicker. */
const CYCLE_STEP = 340;

function CodeCycle({ codes, label }: { codes: readonly string[]; label: string }): ReactNode {
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (codes.length === 1) return;
    const timer = setInterval(() => setStep((last) => last + 1), CYCLE_STEP);
    return () => clearInterval(timer);
  }, [codes]);
  return <QrCode text={codes[step % codes.length]!} label={label} />;
}

/** Each code is also an ordinary link, for a teacher whose page cannot use a camera. */
export function HandInDialog({ result, onClose }: { result: GameResult; onClose(): void }): ReactNode {
  const { t } = useTranslation(['lesson', 'shelf', 'scan']);
  const { round, table } = result.tag;
  const place = t('place', { round, table });
  const { codes, hasLog } = useMemo(() => handInCodes(result, siteAddress() + href('open', '')), [result]);
  const whole = useMemo(() => addressOf(makeResult(result)), [result]);
  return (
    <Dialog title={place} wide onClose={onClose}>
      <div className="share">
        <CodeCycle codes={codes} label={t('handIn.code')} />
        <div className="stack">
          <h3>{t('handIn.show')}</h3>
          {codes.length > 1 && <p>{t('scan:cycle')}</p>}
          {result.log && !hasLog && <p>{t('handIn.noReplay')}</p>}
          <LinkField link={whole ?? codes[0]!} />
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
