import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { namesOf, pairingAt, type Place, type TableResult } from '../../../classroom/class';
import { countedTwice, leftOut, withoutResult, withPlayer, withWinner } from '../../../classroom/results';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Tick } from '../../kit/fields';
import { Sides } from './Sides';
import type { ViewProps } from './use-class';
import { namesAmong, sideNames, verdictText } from './words';

type Props = ViewProps & { place: Place };

/** Where a pencil was shared, or somebody left, the teacher has the last word on whose result it is. */
function WhoPlayed({ group, editor, place }: Props): ReactNode {
  const { t } = useTranslation('class');
  const { sides } = pairingAt(group, place)!;
  const sharing = sides.filter((side) => side.length > 1).flat();
  const pupils = [...sharing, ...leftOut(group, place)].sort((a, b) => a - b);
  const names = namesOf(group);
  if (pupils.length === 0) return null;
  return (
    <div role="group" aria-label={t('seats.countsFor')}>
      <p className="aside">{t('seats.countsFor')}</p>
      {pupils.map((pupil) => (
        <Tick
          key={pupil}
          label={names[pupil]!}
          checked={sharing.includes(pupil)}
          onChange={(hasPlayed) => editor.change((now) => withPlayer(now, place, pupil, hasPlayed))}
        />
      ))}
    </div>
  );
}

/** A result entered or corrected by hand. */
export function TableDialog({ onClose, ...props }: Props & { onClose(): void }): ReactNode {
  const { group, editor, place } = props;
  const { t } = useTranslation('class');
  const pairing = pairingAt(group, place);
  if (!pairing) return null;
  const { result, givenUp, setAside } = pairing;
  const names = namesOf(group);
  const twice = namesAmong(countedTwice(group, place), names);
  const overruled = result?.game?.overruled;
  const enter = (winner?: TableResult['winner']): void => {
    onClose();
    void editor.change((now) =>
      winner === undefined ? withoutResult(now, place) : withWinner(now, place, winner),
    );
  };
  return (
    <Dialog title={t('round.table', { table: place.table })} onClose={onClose}>
      <Sides names={sideNames(pairing, names)} result={result} />
      {givenUp && <p>{t('seats.givenUpHelp')}</p>}
      {setAside && !result && <p>{t('result.setAside', { verdict: verdictText(setAside.winner) })}</p>}
      {twice && (
        <p>
          <mark>{t('result.twice', { names: twice })}</mark>
        </p>
      )}
      {overruled !== undefined && <p>{t('result.overruled', { verdict: verdictText(overruled) })}</p>}
      {([0, 1, null] as const).map((winner) => (
        <Button
          key={winner}
          look="outline"
          aria-pressed={result?.winner === winner}
          onClick={() => enter(winner)}
        >
          {verdictText(winner)}
        </Button>
      ))}
      {result && <Button onClick={() => enter()}>{t('result.clear')}</Button>}
      {result && <WhoPlayed {...props} />}
    </Dialog>
  );
}
