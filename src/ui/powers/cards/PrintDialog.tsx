import { useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NEWEST_EDITION, type Edition } from '../../../game/powers/editions';
import { PACKS, type Pack } from '../../../game/powers/nations';
import type { PaperName } from '../../../print/sizes';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Choice, Tick } from '../../kit/fields';
import { download } from '../../shell/download';
import { currentLanguage, listed } from '../../shell/i18n';
import { PaperChoice, usualPaper } from '../../shell/PaperChoice';
import { loadPart } from '../../shell/parts';
import { withRetry } from '../../shell/parts/retry';
import { nationName, packName } from './words';

interface Props {
  edition?: Edition;
  onClose(): void;
}

export default function PrintDialog({ edition = NEWEST_EDITION, onClose }: Props): ReactNode {
  const { t } = useTranslation('powers-cards');
  const [pack, setPack] = useState<Pack>('base');
  const [paper, setPaper] = useState<PaperName>(usualPaper);
  const [isNationsOnly, setNationsOnly] = useState(false);
  const [progress, setProgress] = useState<'advice' | 'busy' | 'done' | 'failed'>('advice');

  const make = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (progress === 'busy') return;
    setProgress('busy');
    const language = currentLanguage();
    try {
      const { printAndPlay } = await loadPart(() => import('./print'));
      const bytes = await withRetry(() => printAndPlay({ edition, pack, paper, language, isNationsOnly }));
      download(`powers-${pack}-${language}-${paper}.pdf`, new Blob([bytes], { type: 'application/pdf' }));
      setProgress('done');
    } catch {
      setProgress('failed');
    }
  };

  return (
    <Dialog title={t('print.title')} onClose={onClose}>
      <form className="stack" onSubmit={make}>
        <p>{t('print.about')}</p>
        <Choice<Pack>
          label={t('print.pack')}
          value={pack}
          options={PACKS}
          nameOf={packName}
          onChange={setPack}
        />
        <p className="aside">{listed(edition.packs[pack].map(({ id }) => nationName(id)))}</p>
        <PaperChoice label={t('print.paper')} value={paper} onChange={setPaper} />
        <Tick label={t('print.nationsOnly')} checked={isNationsOnly} onChange={setNationsOnly} />
        <p role="status" className={progress === 'failed' ? 'problem' : 'aside'}>
          {t(`print.${progress}`)}
        </p>
        <Button type="submit" look="solid" aria-disabled={progress === 'busy'}>
          {t('print.download')}
        </Button>
      </form>
    </Dialog>
  );
}
