import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { taskOf, type Puzzle, type Sentence } from '../../../classroom/puzzles';
import { puzzleMatch, puzzlePolicy } from '../../../classroom/puzzles/policy';
import { verdictOf } from '../../../game/battles/count';
import type { Battles } from '../../../host/battles/definition';
import type { Connection } from '../../../host/connection';
import { HOSTING } from '../../battles/computer/hosting';
import { BattlesScreen } from '../../battles/play/BattlesScreen';
import { NO_DRAFT } from '../../battles/play/draft';
import type { Slots } from '../../battles/play/play';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { hostHere, useSnapshot } from '../../shell/game';
import { useGentle } from '../../shell/gentle';
import { href } from '../../shell/route';
import { Explanation, Sentences } from './Explanation';
import { prove, useAnalysis } from './prover';
import { PuzzlePicture } from './PuzzlePicture';

interface Props {
  puzzle: Puzzle;
  title: string;
  gentle: boolean;
  /** For a puzzle that earns a tick. */
  onSolved?(): void;
  next?: string;
  back?: string;
}

/** Milliseconds after which the pupil is told that the move is being checked. */
const LONG_WAIT = 700;

/** What holds up or stopped the pupil's last move, if anything did. */
type Objection = readonly Sentence[] | 'thinking' | 'failed' | null;

function hostPuzzle(puzzle: Puzzle, onObjection: (objection: Objection) => void): Connection<Battles> {
  const policy = puzzlePolicy(async (state, move, signal) => {
    const slow = setTimeout(() => onObjection('thinking'), LONG_WAIT);
    const verdict = await prove((prover) => prover.ruleOn({ map: puzzle.map, state }, move), signal).finally(
      () => clearTimeout(slow),
    );
    onObjection(null);
    return verdict;
  });
  return hostHere(HOSTING, puzzleMatch(puzzle), { policy });
}

/** A puzzle on the game's own screen, against best replies. */
export function PuzzleScreen(props: Props): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const analysis = useAnalysis(props.puzzle);
  const isWorded = useGentle(props.gentle);
  return (
    isWorded && (
      <Attempt key={attempt} {...props} analysis={analysis} onRestart={() => setAttempt(attempt + 1)} />
    )
  );
}

function Attempt(props: Props & { analysis: ReturnType<typeof useAnalysis>; onRestart(): void }): ReactNode {
  const { puzzle, title, gentle, onSolved, next, back = href('puzzles'), analysis, onRestart } = props;
  const { t } = useTranslation(['puzzles', 'common']);
  const [objection, setObjection] = useState<Objection>(null);
  const [connection] = useState(() => hostPuzzle(puzzle, setObjection));
  const [isShowing, setShowing] = useState(false);
  const { state } = useSnapshot(connection).view;
  const isOver = state.phase === 'count';
  const isSolved = isOver && verdictOf(state).winner === puzzle.state.turn.side;
  const earnTick = useEffectEvent(() => onSolved?.());
  useEffect(() => {
    if (isSolved) earnTick();
  }, [isSolved]);

  const verdict = typeof analysis === 'string' ? analysis : analysis.verdict;
  const explanation = (
    <>
      {verdict !== 'win' && <p>{t(`verdict.${verdict}`)}</p>}
      {typeof analysis !== 'string' && (
        <Explanation map={puzzle.map} sentences={analysis.sentences} gentle={gentle} />
      )}
    </>
  );
  const words = (): ReactNode => {
    if (isOver) return t(isSolved ? 'play.solved' : 'play.unsolved');
    if (typeof objection === 'string') return t(`verdict.${objection}`);
    if (objection) {
      return (
        <>
          <Sentences map={puzzle.map} sentences={objection} gentle={gentle} /> <b>{t('play.retry')}</b>
        </>
      );
    }
    if (state !== puzzle.state) return t(verdict === 'win' ? 'play.onCourse' : 'play.goOn');
    if (verdict === 'draw' || verdict === 'loss') return t(`verdict.${verdict}`);
    return <Sentences map={puzzle.map} sentences={taskOf(state)} gentle={gentle} />;
  };
  const slots: Slots = {
    onRefusal({ code, detail }) {
      if (code !== 'refuted' && code !== 'failed') return null;
      setObjection(code === 'failed' ? code : (detail as Sentence[]));
      return NO_DRAFT;
    },
    note: () => (
      <span className="puzzle-note">
        <span>
          {!objection && <bdi className="puzzle-title">{title}: </bdi>}
          {words()}
        </span>
        <span>
          <Button look="outline" onClick={() => setShowing(true)}>
            {t('play.show')}
          </Button>
          <a className="button" href={back}>
            {t('common:kit.back')}
          </a>
        </span>
      </span>
    ),
    ending: () => (
      <div className="hud-panel broad puzzle-ending">
        <div className="row">
          {next && (
            <a className="button solid" href={next}>
              {t('play.next')}
            </a>
          )}
          <Button look="outline" onClick={onRestart}>
            {t('play.again')}
          </Button>
        </div>
        {explanation}
      </div>
    ),
  };
  return (
    <>
      <BattlesScreen connection={connection} slots={slots} />
      {isShowing && (
        <Dialog title={title} wide onClose={() => setShowing(false)}>
          <div className="columns">
            <PuzzlePicture puzzle={puzzle} width={400} />
            <div className="stack" tabIndex={0}>
              {explanation}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
