import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { accept } from '../../../base/outcome';
import { puzzleOf } from '../../../classroom/puzzles/puzzle';
import type { Parsed } from '../../../storage/format';
import { makeLink } from '../../../storage/link';
import { makePuzzle, parsePuzzle, type SetPuzzle } from '../../../storage/puzzle';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import type { Enclosure } from '../../shell/enclosure';
import { go } from '../../shell/route';
import { PuzzlePicture } from './PuzzlePicture';
import { useEdited, useOpened } from './stores';

function PuzzleDialog({ set, onClose }: { set: SetPuzzle; onClose(): void }): ReactNode {
  const { t } = useTranslation('puzzles');
  const puzzle = useMemo(() => puzzleOf(set.map, set), [set]);
  const solve = (): void => {
    useOpened.setState({ set });
    // In the address, it survives a reload.
    go('puzzles', 'shared', makeLink(makePuzzle(set)) ?? '');
    onClose();
  };
  const edit = (): void => {
    useEdited.setState(set);
    go('puzzles', 'editor');
    onClose();
  };
  return (
    <Dialog title={set.title || t('untitled')} onClose={onClose}>
      <PuzzlePicture puzzle={puzzle} width={380} />
      <div className="row">
        <Button look="solid" onClick={solve}>
          {t('solve')}
        </Button>
        <Button onClick={edit}>{t('editor.open')}</Button>
      </div>
    </Dialog>
  );
}

export default function readPuzzle(document: unknown): Parsed<Enclosure> {
  const set = parsePuzzle(document);
  return set.ok ? accept({ dialog: (onClose) => <PuzzleDialog set={set.value} onClose={onClose} /> }) : set;
}
