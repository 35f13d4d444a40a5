import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pause } from '../../../base/pause';
import { MAX_DIFFICULTY, numberedPuzzle, PUZZLE_COUNT, type Puzzle } from '../../../classroom/puzzles';
import { PlacingLink } from '../../battles/placing/PlacingLink';
import { Button } from '../../kit/Button';
import { NumberField, Tick } from '../../kit/fields';
import { Page } from '../../shell/Page';
import { cameFrom, go, href } from '../../shell/route';
import { freshSeed, MAX_SEED } from '../../shell/seed';
import { useLoaded } from '../../shell/use-loaded';
import { useDailyPuzzle, useToday } from './days';
import { useProgress } from './progress';
import { PuzzlePicture } from './PuzzlePicture';
import { SolvedTick } from './SolvedTick';
import { Today } from './Today';

const drawn = new Map<number, Puzzle>();
let queue: Promise<unknown> = Promise.resolve();

/** The maps are drawn one after another, so that a tap never waits for more than one. */
async function thumbnailOf(number: number, signal: AbortSignal): Promise<Puzzle> {
  if (!drawn.has(number)) {
    const turn = queue.then(() => pause(0, signal));
    queue = turn.catch(() => undefined);
    await turn;
    drawn.set(number, numberedPuzzle(number));
  }
  return drawn.get(number)!;
}

interface CardProps {
  number: number;
  isSolved: boolean;
  /** On a slow device, drawing it would hold up today's puzzle, which stands above. */
  isHeld: boolean;
}

function Card({ number, isSolved, isHeld }: CardProps): ReactNode {
  const { t } = useTranslation('puzzles');
  const puzzle = useLoaded(
    async (signal) => (isHeld ? drawn.get(number) : thumbnailOf(number, signal)),
    [number, isHeld],
  );
  return (
    <a className={isSolved ? 'card solved' : 'card'} href={href('puzzles', String(number))}>
      {puzzle ? (
        <PuzzlePicture puzzle={puzzle} width={130} isLettered={false} />
      ) : (
        <span className="picture" />
      )}
      <span className="hand">{t('numbered', { number })}</span>
      {isSolved && <SolvedTick />}
    </a>
  );
}

function MoreForm(): ReactNode {
  const { t } = useTranslation('puzzles');
  const [seed, setSeed] = useState(freshSeed);
  const [difficulty, setDifficulty] = useState(3);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        go('puzzles', 'seed', String(difficulty), String(seed));
      }}
    >
      <h2>{t('more.title')}</h2>
      <p>{t('more.help')}</p>
      <div className="row">
        <NumberField
          label={t('more.difficulty', { most: MAX_DIFFICULTY })}
          value={difficulty}
          min={1}
          max={MAX_DIFFICULTY}
          onChange={setDifficulty}
        />
        <NumberField label={t('more.seed')} value={seed} min={1} max={MAX_SEED} onChange={setSeed} />
        <Button look="solid" type="submit">
          {t('solve')}
        </Button>
      </div>
    </form>
  );
}

export function PuzzleList(): ReactNode {
  const { t } = useTranslation('puzzles');
  const { solved, gentle } = useProgress();
  const today = useToday();
  const daily = useDailyPuzzle(today);
  const numbers = Array.from({ length: PUZZLE_COUNT }, (_, at) => at + 1);
  return (
    <Page title={t('title')} back={cameFrom()}>
      <Today today={today} puzzle={daily} />
      <div className="row puzzles-help">
        <p>{t('list.help', { solved: solved.length, all: PUZZLE_COUNT })}</p>
        <PlacingLink />
      </div>
      <div className="cards puzzle-cards">
        {numbers.map((number) => (
          <Card key={number} number={number} isSolved={solved.includes(number)} isHeld={!daily} />
        ))}
      </div>
      <MoreForm />
      <h2>{t('list.own')}</h2>
      <div className="row">
        <a className="button outline" href={href('puzzles', 'editor')}>
          {t('editor.title')}
        </a>
        <Tick
          label={t('gentleSwitch')}
          checked={gentle}
          onChange={(isOn) => useProgress.setState({ gentle: isOn })}
        />
      </div>
    </Page>
  );
}
