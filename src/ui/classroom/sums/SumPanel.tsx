import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PATIENCE } from '../../../classroom/slate';
import { answerTo, inSteps, mistakeIn, type Sum } from '../../../classroom/sums';
import type { Play } from '../../battles/play/play';
import { Button } from '../../kit/Button';
import { Keypad } from '../../kit/Keypad';
import { useSlate } from './use-slate';
import { Working } from './Working';

/** No sum in a game has more digits. */
const LARGEST = 999_999;
/** Characters kept free for the answer, so that the sum does not shrink as it is typed. */
const ANSWER_ROOM = 2;

interface Props {
  play: Play;
  /** Null while there is nothing to work out, when the keys only keep their place. */
  sum: Sum | null;
  onSolved?(): void;
}

/** One sum and a keypad. Each mistake gets more help than the last. */
export function SumPanel({ play, sum, onSolved }: Props): ReactNode {
  const { t } = useTranslation('lesson');
  const slate = useSlate(play);
  const [typed, setTyped] = useState<number | null>(null);
  const written = sum ? sum.terms.join(` ${sum.operator} `) : '';
  const check = (): void => {
    if (!sum || typed === null) return;
    const mistake = mistakeIn(sum, typed);
    const mistakes = slate.answer(written, !mistake);
    if (!mistake) return onSolved?.();
    const steps = mistakes > 1 && inSteps(sum);
    const help = steps ? t('sums.steps', { steps }) : t(`sums.mistakes.${mistake}`, { typed });
    play.sketch({ problem: mistakes >= PATIENCE ? t('sums.answer', { answer: answerTo(sum) }) : help });
    setTyped(null);
  };
  // Zero is an answer here, so erasing the last digit must leave nothing rather than 0.
  const write = (value: number, isErasing: boolean): void => {
    if (value <= LARGEST) setTyped(isErasing && value === 0 ? null : value);
  };
  const frame =
    sum?.operator === '−'
      ? { groups: [sum.terms[0]!], takenAway: sum.terms[1] }
      : { groups: sum?.terms ?? [] };
  return (
    <fieldset className="hud-panel sums" disabled={!sum}>
      <Working
        state={play.state}
        length={`${written} = `.length + Math.max(ANSWER_ROOM, String(typed ?? '').length)}
        frames={sum ? [frame] : []}
      >
        {sum && (
          <>
            {written} =&nbsp;<b>{typed ?? '?'}</b>
          </>
        )}
      </Working>
      <Keypad value={typed ?? 0} onChange={write} onEnter={check} />
      <Button look={typed === null ? 'outline' : 'solid'} className="place" onClick={check}>
        {t('sums.check')}
      </Button>
    </fieldset>
  );
}
