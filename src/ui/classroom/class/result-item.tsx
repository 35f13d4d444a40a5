import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { accept } from '../../../base/outcome';
import type { Parsed } from '../../../storage/format';
import { parseResult, type GameResult } from '../../../storage/result';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import type { Enclosure } from '../../shell/enclosure';
import { go } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { HandInDialog } from '../lesson/HandInDialog';
import { LandingNote } from '../scan/LandingNote';
import { announced } from './changes';
import { landResult, type Landing } from './land-result';
import './class.css';

interface Props {
  result: GameResult;
  land(): Promise<Landing>;
  onClose(): void;
}

function ResultDialog({ result, land, onClose }: Props): ReactNode {
  const { t } = useTranslation(['class', 'scan']);
  const [mayReplace, setMayReplace] = useState(false);
  const [isPassingOn, setPassingOn] = useState(false);
  const landing = useLoaded(() => (mayReplace ? announced(landResult(result, true)) : land()), [mayReplace]);
  if (!landing) return null;
  if (isPassingOn) return <HandInDialog result={result} onClose={() => setPassingOn(false)} />;
  const { code, seated } = landing;
  const { group, round, table } = result.tag;
  const show = (...view: string[]): void => {
    go('class', group!, ...view);
    onClose();
  };
  return (
    <Dialog title={t('result.place', { round, table })} onClose={onClose}>
      <LandingNote result={result} landing={landing} onReplace={() => setMayReplace(true)} onKeep={onClose} />
      {code === 'missing' && (
        <Button look="solid" onClick={() => setPassingOn(true)}>
          {t('scan:link.passOn')}
        </Button>
      )}
      {!result.log && (code === 'new' || code === 'missing') && (
        <p className="aside">{t('scan:link.noMoves')}</p>
      )}
      {seated && code !== 'differs' && (
        <div className="row">
          <Button look="solid" onClick={() => show('round', String(round))}>
            {t('round.title', { round })}
          </Button>
          <Button look="outline" onClick={() => show('standings')}>
            {t('standings.title')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

export default function readResult(document: unknown): Parsed<Enclosure> {
  const result = parseResult(document);
  if (!result.ok) return result;
  // React may mount the dialog twice, and the second time must not find the first's work "there already".
  let landing: Promise<Landing> | undefined;
  const land = (): Promise<Landing> => (landing ??= announced(landResult(result.value)));
  return accept({
    dialog: (onClose) => <ResultDialog result={result.value} land={land} onClose={onClose} />,
  });
}
