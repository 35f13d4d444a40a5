import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { after } from '../../../ai/battles/coach/judgement';
import { reasonFor } from '../../../ai/battles/coach/reasons';
import type { Try } from '../../../ai/battles/coach/retry';
import type { TurningPoint } from '../../../ai/battles/coach/turning-points';
import type { BattlesView } from '../../../host/battles/view';
import { Button } from '../../kit/Button';
import { SavedGameContext } from '../../shell/saved-game';
import type { Scene } from '../board/Board';
import { reasonInWords } from '../computer/ask-hint';
import { BattlesScreen } from '../play/BattlesScreen';
import { NO_DRAFT } from '../play/draft';
import type { Slots } from '../play/play';
import { MoveResult } from './MoveResult';
import { hostRetry } from './retry-host';
import { moversPencil, plainScene, withMove, withReason } from './scenes';
import { replyInWords } from './wording';

/** Pixels of an upright phone that the note, the bars and the keypad take. */
const HEIGHT_TAKEN = { placing: 330, fighting: 245 };

interface Props {
  /** The game before the mistake. */
  view: BattlesView;
  point: TurningPoint;
  /** Which mistake this is, from 1. */
  number: number;
  total: number;
  onNext(): void;
  onLeave(): void;
}

/** One mistake, to be played again on the game's own screen until a good move is found. */
export function Retry({ view, point, number, total, onNext, onLeave }: Props): ReactNode {
  const { t } = useTranslation(['coach', 'common']);
  const [stage, setStage] = useState<Try | 'asking' | 'checking' | 'failed' | 'answer'>('asking');
  const [connection] = useState(() =>
    hostRetry(view, point, (tried) =>
      setStage((old) => (old === 'answer' || (typeof old === 'object' && old.isGood) ? old : tried)),
    ),
  );
  const pencil = moversPencil(view);
  const isPlacing = view.state.phase === 'occupy';
  const tried = typeof stage === 'string' ? null : stage;
  const good = stage === 'answer' ? point.better : tried?.isGood ? tried : null;
  const reason = good && reasonFor(view.state, good.move);
  const reply = tried?.reply && { ...tried.reply, view: { ...view, state: after(view.state, tried.move) } };

  const words = (): ReactNode => {
    if (good) return <MoveResult view={view} option={good} kind={tried ? 'found' : 'better'} />;
    if (stage === 'checking') return t('retry.checking');
    if (stage === 'failed') return t('review.failed');
    return (
      <>
        <MoveResult view={view} option={tried ?? point.played} kind={tried ? 'tried' : 'played'} />
        {reply && replyInWords(reply.view, reply)}{' '}
        {tried ? t('retry.again') : t('retry.task', { number, total })}
      </>
    );
  };
  const marked = (scene: Scene): Scene => {
    const shown = withMove(scene, (tried ?? point.played).move, 'bad', pencil);
    if (!reply) return shown;
    const answered = withMove(shown, reply.move, 'reply', moversPencil(reply.view));
    return reply.reason.code === 'threaten'
      ? withReason(answered, reply.reason, moversPencil(reply.view))
      : answered;
  };
  const onward = (
    <Button look={good ? 'solid' : 'outline'} onClick={onNext}>
      {t(!good ? 'retry.skip' : number < total ? 'retry.next' : 'retry.done')}
    </Button>
  );
  const slots: Slots = {
    heightTaken: HEIGHT_TAKEN[isPlacing ? 'placing' : 'fighting'],
    note: () => <span className="retry-note">{words()}</span>,
    onRefusal({ code }) {
      if (code === 'failed') setStage(code);
      return code === 'failed' || code === 'refuted' ? NO_DRAFT : null;
    },
    decorate(scene, { draft }) {
      if (good) return withReason(withMove(plainScene(view), good.move, 'good', pencil), reason!, pencil);
      return draft.chosen === null ? marked(scene) : scene;
    },
    tools: (
      <span className="retry-tools">
        <Button onClick={onLeave}>{t('common:kit.back')}</Button>
        {!good && (
          <Button look="outline" onClick={() => setStage('answer')}>
            {t('retry.answer')}
          </Button>
        )}
        {!good && onward}
      </span>
    ),
    ...(good && {
      panel: () => null,
      news: reasonInWords(view.map, good.move, reason!),
      prompt: () => onward,
    }),
  };
  // Without the saved game, the menu has nothing of it to share or change.
  return (
    <SavedGameContext value={null}>
      <div className={isPlacing && !good ? 'retry retry-placing' : 'retry'}>
        <BattlesScreen connection={connection} slots={slots} />
      </div>
    </SavedGameContext>
  );
}
