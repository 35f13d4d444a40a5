import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sumsBySeat } from '../../../classroom/sums';
import { MAX_ROUNDS, type LessonTag } from '../../../game/battles/lesson';
import type { Battles } from '../../../host/battles/definition';
import type { Connection } from '../../../host/connection';
import { resultOf } from '../../../storage/result';
import { BattlesScreen } from '../../battles/play/BattlesScreen';
import { CountTable, ReviewLink } from '../../battles/play/CountPanel';
import type { Play, Slots } from '../../battles/play/play';
import { Button } from '../../kit/Button';
import { useGentle } from '../../shell/gentle';
import { PlayerTag } from '../../shell/PlayerTag';
import { SUMS_SLOTS } from '../sums/slots';
import { HandInDialog } from './HandInDialog';
import { JoinDialog } from './JoinDialog';
import './lesson.css';

function Ending({ play: { view, state, table }, tag }: { play: Play; tag: LessonTag }): ReactNode {
  const { t } = useTranslation('lesson');
  const [dialog, setDialog] = useState<'hand-in' | 'join' | null>(null);
  const result = useMemo(() => resultOf(view, tag), [view, tag]);
  const close = (): void => setDialog(null);
  return (
    <div className="hud-panel broad ending">
      <CountTable state={state} table={table} />
      {tag.sums &&
        sumsBySeat(view).map(([asked, right], seat) => (
          <p key={seat} className="count-why">
            <PlayerTag table={table} seat={seat} />: {t('sums.score', { right, asked })}
          </p>
        ))}
      <div className="row count-actions">
        {tag.group && (
          <Button look="solid" onClick={() => setDialog('hand-in')}>
            {t('handIn.button')}
          </Button>
        )}
        <ReviewLink />
        <Button look="outline" onClick={() => setDialog('join')}>
          {t('join.next')}
        </Button>
      </div>

      {dialog === 'hand-in' && <HandInDialog result={result} onClose={close} />}
      {dialog === 'join' && (
        <JoinDialog
          place={{ ...tag, round: Math.min(MAX_ROUNDS, tag.round + 1) }}
          setup={async () => view.setup}
          onClose={close}
        />
      )}
    </div>
  );
}

/** A game that a teacher set: its settings came with the link, and its result goes back. */
export default function LessonGame({
  connection,
  tag,
}: {
  connection: Connection<Battles>;
  tag: LessonTag;
}): ReactNode {
  const isReady = useGentle(tag.gentle);
  const slots: Slots = { ...(tag.sums && SUMS_SLOTS), ending: (play) => <Ending play={play} tag={tag} /> };
  return isReady && <BattlesScreen connection={connection} slots={slots} />;
}
