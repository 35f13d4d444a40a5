import { Suspense, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sumsBySeat } from '../../../classroom/sums';
import { MAX_ROUNDS, type LessonTag } from '../../../game/battles/lesson';
import { resultOf } from '../../../storage/result';
import type { BattlesSession } from '../../battles/begin';
import { BattlesScreen } from '../../battles/play/BattlesScreen';
import { CountTable } from '../../battles/play/CountPanel';
import type { Director } from '../../battles/play/director';
import type { Play } from '../../battles/play/use-play';
import { Button } from '../../kit/Button';
import { useGentle } from '../../shell/gentle';
import { PlayerTag } from '../../shell/PlayerTag';
import { href } from '../../shell/route';
import { SUMS_DIRECTOR } from '../sums/sums-director';
import { HandInDialog } from './HandInDialog';
import { JoinDialog } from './JoinDialog';
import './lesson.css';

function Ending({ play: { session, match, state, table }, tag }: { play: Play; tag: LessonTag }): ReactNode {
  const { t } = useTranslation(['lesson', 'battles']);
  const [dialog, setDialog] = useState<'hand-in' | 'join' | null>(null);
  const result = useMemo(() => resultOf(match, tag), [match, tag]);
  const close = (): void => setDialog(null);
  return (
    <div className="hud-panel broad">
      <CountTable state={state} table={table} />
      {tag.sums &&
        sumsBySeat(match).map(([asked, right], seat) => (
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
        <a className="button outline" href={href('review', session.getState().id)}>
          {t('battles:count.review')}
        </a>
        <Button look="outline" onClick={() => setDialog('join')}>
          {t('join.next')}
        </Button>
      </div>
      <Suspense>
        {dialog === 'hand-in' && <HandInDialog result={result} onClose={close} />}
        {dialog === 'join' && (
          <JoinDialog
            place={{ ...tag, round: Math.min(MAX_ROUNDS, tag.round + 1) }}
            setup={async () => match.setup}
            onClose={close}
          />
        )}
      </Suspense>
    </div>
  );
}

/** A game that a teacher set: its settings came with the link, and its result goes back. */
export default function LessonGame({ session, tag }: { session: BattlesSession; tag: LessonTag }): ReactNode {
  useTranslation('lesson');
  const isReady = useGentle(tag.gentle);
  const director = useMemo(
    (): Director => ({ ...(tag.sums && SUMS_DIRECTOR), ending: (play) => <Ending play={play} tag={tag} /> }),
    [tag],
  );
  return isReady && <BattlesScreen session={session} director={director} />;
}
