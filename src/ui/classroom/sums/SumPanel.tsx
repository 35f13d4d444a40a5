import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { answerTo, inSteps, mistakeIn, type Sum } from '../../../classroom/sums';
import { Button } from '../../kit/Button';
import { Keypad } from '../../kit/Keypad';

/** No sum in a game has more digits. */
const LARGEST = 999_999;
/** After this many mistakes the answer is given, so that nobody is stuck. */
const PATIENCE = 3;

interface Props {
  /** Null while there is nothing to work out, when the keys only keep their place. */
  sum: Sum | null;
  onMistake(help: string): void;
  onSolved(isFirstTry: boolean): void;
}

/** One sum and a keypad. Each mistake gets more help than the last. */
export function SumPanel({ sum, onMistake, onSolved }: Props): ReactNode {
  const { t } = useTranslation('lesson');
  const [typed, setTyped] = useState<number | null>(null);
  const [mistakes, setMistakes] = useState(0);
  const check = (): void => {
    if (!sum || typed === null) return;
    const mistake = mistakeIn(sum, typed);
    if (!mistake) return onSolved(mistakes === 0);
    const steps = mistakes > 0 && inSteps(sum);
    if (mistakes + 1 >= PATIENCE) onMistake(t('sums.answer', { answer: answerTo(sum) }));
    else onMistake(steps ? t('sums.steps', { steps }) : t(`sums.mistakes.${mistake}`, { typed }));
    setMistakes(mistakes + 1);
    setTyped(null);
  };
  // Zero is an answer here, so erasing the last digit must leave nothing rather than 0.
  const write = (value: number, isErasing: boolean): void => {
    if (value <= LARGEST) setTyped(isErasing && value === 0 ? null : value);
  };
  return (
    <fieldset className="hud-panel armies" disabled={!sum}>
      <p className="reserve working">
        {sum && `${sum.terms.join(` ${sum.operator} `)} = `}
        {sum && <b>{typed ?? '?'}</b>}
      </p>
      <Keypad value={typed ?? 0} onChange={write} onEnter={check} />
      <Button look={typed === null ? 'outline' : 'solid'} className="place" onClick={check}>
        {t('sums.check')}
      </Button>
    </fieldset>
  );
}
