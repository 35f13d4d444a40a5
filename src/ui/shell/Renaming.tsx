import { createContext, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '../../game/match/table';
import type { Connection } from '../../host/connection';
import { Button } from '../kit/Button';
import { NameDialog } from '../kit/NameDialog';
import { useSnapshot } from './game';
import { playerName } from './players';
import { useSavedGame } from './saved-game';
import './renaming.css';

/** Asks for a seat's new name. Null where nobody can be renamed. */
export const AskName = createContext<((seat: number) => void) | null>(null);

/** Holds the dialog for a whole screen, because the name that was tapped may be another's, or gone, once the turn passes. */
export function Renaming({
  connection,
  children,
}: {
  connection: Connection;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const naming = useSavedGame()?.naming;
  const { table } = useSnapshot(connection);
  const [asked, setAsked] = useState<{ seat: number; isRefused?: boolean } | null>(null);
  const ask = (seat: number): void => setAsked({ seat });
  const rename = async (seat: number, name: string): Promise<void> => {
    const ruling = name === table.seats[seat]!.name ? null : await naming?.rename(seat, name);
    setAsked((open) => (open && ruling && !ruling.ok ? { ...open, isRefused: true } : null));
  };
  return (
    <AskName value={ask}>
      {children}
      {/* Last, so that they are never in a keyboard's way to the next move. */}
      {naming?.seats.map((seat) => (
        <Button key={seat} look="outline" className="unseen rename-by-key" onClick={() => ask(seat)}>
          {t('seats.renameByKey', { name: playerName(table, seat) })}
        </Button>
      ))}
      {asked && (
        <NameDialog
          title={t('seats.rename', { name: playerName(table, asked.seat) })}
          label={t('seats.name')}
          name={table.seats[asked.seat]!.name}
          maxLength={MAX_NAME_LENGTH}
          problem={asked.isRefused ? t('seats.notRenamed') : null}
          onName={(name) => rename(asked.seat, name)}
          onClose={() => setAsked(null)}
        />
      )}
    </AskName>
  );
}
