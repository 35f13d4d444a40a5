import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameResult } from '../../../storage/result';
import { Button } from '../../kit/Button';
import { tableResultOf, type Landing } from '../class/land-result';
import { Sides } from '../class/Sides';
import { verdictText } from '../class/words';

interface Props {
  result: GameResult;
  landing: Landing;
  onReplace(): void;
  onKeep(): void;
}

/** Who won, and what became of the result. If its table holds another, this asks which to keep. */
export function LandingNote({ result, landing, onReplace, onKeep }: Props): ReactNode {
  const { t } = useTranslation('class');
  const { code, seated, isUnchecked, doubt, isBack, leftOut } = landing;
  return (
    <>
      {code !== 'false' && <Sides names={seated?.names} result={tableResultOf(result)} />}
      <p role={seated ? 'status' : 'alert'}>
        {t([`result.${doubt?.code ?? code}`, `problem.${code}`] as 'result.twice'[], { names: doubt?.names })}
      </p>
      {isBack && <p>{t('result.back')}</p>}
      {leftOut && <p>{t('result.leftOut', { names: leftOut })}</p>}
      {isUnchecked && <p className="aside">{t('result.unchecked')}</p>}
      {code === 'differs' && (
        <>
          {seated?.held && <p>{t('result.held', { verdict: verdictText(seated.held.winner) })}</p>}
          <div className="row">
            <Button look="solid" onClick={onReplace}>
              {t(doubt ? 'result.count' : 'result.replace')}
            </Button>
            <Button look="outline" onClick={onKeep}>
              {t(doubt ? 'result.leave' : 'result.keep')}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
