import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LessonTag } from '../../../game/battles/lesson';
import type { Battles } from '../../../host/battles/definition';
import type { Connection } from '../../../host/connection';
import { BattlesScreen } from '../../battles/play/BattlesScreen';
import type { Slots } from '../../battles/play/play';
import { say } from '../../battles/words';
import { Button } from '../../kit/Button';
import { useGentle } from '../../shell/gentle';
import { wordPuzzles } from '../puzzles/progress';
import { SUMS_SLOTS } from '../sums/slots';
import { HandIn } from './HandIn';
import { originOf } from './join';
import { LessonEnding } from './LessonEnding';
import './lesson.css';

interface Props {
  connection: Connection<Battles>;
  tag: LessonTag;
  /** What a finished game offers, in place of handing in by a code. */
  onward?: ReactNode;
}

/** A game that a teacher set: its settings came with the link, and its result goes back. */
export default function LessonGame({ connection, tag, onward }: Props): ReactNode {
  const isReady = useGentle(tag.gentle);
  useEffect(() => void (tag.gentle && wordPuzzles(true)), [tag.gentle]);
  const { t } = useTranslation('lesson');
  const origin = originOf(tag);
  const back = origin && (
    <a className="button" href={origin}>
      {t('projector.back')}
    </a>
  );
  const slots: Slots = {
    menu: back,
    ...(tag.sums && SUMS_SLOTS),
    ending: (play) => (
      <LessonEnding play={play} tag={tag}>
        {onward ??
          (tag.isPractice ? (
            <Button look="solid" onClick={() => play.act({ type: 'rematch' })}>
              {say('count.rematch')}
            </Button>
          ) : (
            <HandIn view={play.view} tag={tag} />
          ))}
        {back}
      </LessonEnding>
    ),
  };
  return isReady && <BattlesScreen connection={connection} slots={slots} />;
}
