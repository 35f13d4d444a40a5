import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../host/connection';
import { IconButton } from '../kit/Button';
import { useSnapshot } from './game';

interface Props {
  connection: Connection;
  /** Given while a move is half made, which undo then takes back first, with nobody's consent. */
  onRubOut?(): void;
}

export function UndoButtons({ connection, onRubOut }: Props): ReactNode {
  const { t } = useTranslation();
  const { table, undoSeat, redoSeat, revision } = useSnapshot(connection);
  if (table.undo === 'off') return null;
  return (
    <>
      <IconButton
        data-repeats
        icon="undo"
        label={t('undo.undo')}
        disabled={undoSeat === null && !onRubOut}
        onClick={onRubOut ?? (() => connection.send(undoSeat!, { type: 'undo' }, revision))}
      />
      <IconButton
        data-repeats
        icon="redo"
        label={t('undo.redo')}
        disabled={redoSeat === null}
        onClick={() => connection.send(redoSeat!, { type: 'redo' }, revision)}
      />
    </>
  );
}
