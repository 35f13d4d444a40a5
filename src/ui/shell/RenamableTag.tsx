import { useContext, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../game/match/table';
import { playerName } from './players';
import { PlayerTag } from './PlayerTag';
import { AskName } from './Renaming';
import { useSavedGame } from './saved-game';

interface Props {
  table: Table;
  seat: number;
  /** Where there is no room for a button, the name still takes a tap. `Renaming` gives a keyboard its own way. */
  isCramped?: boolean;
  tabIndex?: number;
}

/** A player's name, which opens a dialog to change it if the seat is this device's. */
export function RenamableTag({ table, seat, isCramped, tabIndex }: Props): ReactNode {
  const { t } = useTranslation();
  const naming = useSavedGame()?.naming;
  const ask = useContext(AskName);
  const tag = <PlayerTag table={table} seat={seat} />;
  if (!ask || !naming?.seats.includes(seat)) return tag;
  const title = t('seats.rename', { name: playerName(table, seat) });
  return isCramped ? (
    <span className="renamable" onClick={() => ask(seat)}>
      {tag}
    </span>
  ) : (
    <button
      type="button"
      className="renamable"
      aria-label={title}
      tabIndex={tabIndex}
      onClick={() => ask(seat)}
    >
      {tag}
    </button>
  );
}
