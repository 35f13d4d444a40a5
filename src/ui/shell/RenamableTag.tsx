import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, type Table } from '../../game/match/table';
import type { Ruling } from '../../host/definition';
import { NameDialog } from '../kit/NameDialog';
import { playerName } from './players';
import { PlayerTag } from './PlayerTag';
import { useSavedGame } from './saved-game';

interface Props {
  table: Table;
  seat: number;
  /** Where there is no room for a button, the name still takes a tap, and a keyboard must be given another way. */
  isCramped?: boolean;
  tabIndex?: number;
}

/** A player's name, which opens a dialog to change it if the seat is this device's. */
export function RenamableTag({ table, seat, isCramped, tabIndex }: Props): ReactNode {
  const { t } = useTranslation();
  const naming = useSavedGame()?.naming;
  const [dialog, setDialog] = useState<{ ruling?: Ruling<void> } | null>(null);
  const tag = <PlayerTag table={table} seat={seat} />;
  if (!naming?.seats.includes(seat)) return tag;
  const title = t('seats.rename', { name: playerName(table, seat) });
  const ask = (): void => setDialog({});
  const rename = async (name: string): Promise<void> => {
    const ruling = name === table.seats[seat]!.name ? null : await naming.rename(seat, name);
    setDialog(ruling && !ruling.ok ? { ruling } : null);
  };
  return (
    <>
      {isCramped ? (
        <span className="renamable" onClick={ask}>
          {tag}
        </span>
      ) : (
        <button type="button" className="renamable" aria-label={title} tabIndex={tabIndex} onClick={ask}>
          {tag}
        </button>
      )}
      {dialog && (
        <NameDialog
          title={title}
          label={t('seats.name')}
          name={table.seats[seat]!.name}
          maxLength={MAX_NAME_LENGTH}
          problem={dialog.ruling && t('seats.notRenamed')}
          onName={rename}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}
