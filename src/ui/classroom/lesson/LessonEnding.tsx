import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sumsBySeat } from '../../../classroom/sums';
import type { LessonTag } from '../../../game/battles/lesson';
import { PictureButton } from '../../battles/ending/PictureButton';
import { CountTable, ReviewLink } from '../../battles/ending/CountPanel';
import type { Play } from '../../battles/play/play';
import { PlayerTag } from '../../shell/PlayerTag';

interface Props {
  play: Play;
  tag: LessonTag;
  /** What the table does next. */
  children: ReactNode;
}

/** The count of a lesson's game, and how its sums went. */
export function LessonEnding({ play, tag, children }: Props): ReactNode {
  const { view, state, table } = play;
  const { t } = useTranslation('lesson');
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
        {children}
        <ReviewLink />
        <PictureButton play={play} />
      </div>
    </div>
  );
}
