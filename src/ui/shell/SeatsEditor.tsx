import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LEVELS, MAX_NAME_LENGTH, MIN_SEATS, type Level, type Seat } from '../../game/match/table';
import { Button, IconButton } from '../kit/Button';
import { PENCILS } from '../kit/pencils';
import { Swatch } from '../kit/Swatch';
import { PencilBox } from './PencilBox';
import { inPencil, pencilName, pencilOf, type Seated } from './players';

interface Props<Player extends Seat> {
  seats: readonly Player[];
  /** The table that the seats will make, in a game that can have teams. */
  table?: Seated;
  most: number;
  hasTeams: boolean;
  levels?: readonly Level[];
  /** Completes a new seat with whatever else the game keeps about a player. */
  newPlayer(seat: Seat): Player;
  onChange(seats: Player[]): void;
  /** More fields for a player's line. */
  children?(player: Player, change: (fields: Partial<Player>) => void): ReactNode;
}

export function SeatsEditor<Player extends Seat>(props: Props<Player>): ReactNode {
  const { seats, most, hasTeams, levels = LEVELS, newPlayer, onChange, children } = props;
  const table = props.table ?? { seats: seats.map((seat, side) => ({ ...seat, side })) };
  const { t } = useTranslation();
  const [choosing, setChoosing] = useState<number | null>(null);
  const change = (at: number, fields: Partial<Player> | Partial<Seat>): void =>
    onChange(seats.map((seat, index) => (index === at ? { ...seat, ...fields } : seat)));

  const add = (): void => {
    const pencil = PENCILS.findIndex((_, index) => seats.every((seat) => seat.pencil !== index));
    onChange([...seats, newPlayer({ name: '', pencil, side: seats.length % 2 })]);
  };

  // Taking somebody's pencil gives them yours, so no two are ever alike.
  const takePencil = (at: number, pencil: number): void => {
    const given = seats[at]!.pencil;
    const swapped = seats.map((seat) => (seat.pencil === pencil ? { ...seat, pencil: given } : seat));
    onChange(swapped.map((seat, index) => (index === at ? { ...seat, pencil } : seat)));
    setChoosing(null);
  };

  return (
    <>
      {seats.map((seat, at) => {
        const player = t('seats.player', { number: at + 1 });
        return (
          <div
            key={at}
            className="seat"
            role="group"
            aria-label={player}
            style={inPencil(pencilOf(table, at))}
          >
            <Button className="seat-pencil" aria-label={t('seats.pencil')} onClick={() => setChoosing(at)}>
              <Swatch pencil={pencilOf(table, at)} />
            </Button>
            <input
              className="seat-name"
              aria-label={t('seats.name')}
              placeholder={pencilName(table, at)}
              maxLength={MAX_NAME_LENGTH}
              value={seat.name}
              onChange={(event) => change(at, { name: event.target.value })}
            />
            <select
              aria-label={t('seats.who')}
              value={seat.computer ?? ''}
              onChange={(event) =>
                change(at, { computer: levels.find((level) => level === event.target.value) })
              }
            >
              <option value="">{t('seats.person')}</option>
              <optgroup label={t('seats.computer')}>
                {levels.map((level) => (
                  <option key={level} value={level}>
                    {levels.length > 1 ? t(`levels.${level}`) : t('seats.computer')}
                  </option>
                ))}
              </optgroup>
            </select>
            {hasTeams && (
              <select
                aria-label={t('seats.team')}
                value={seat.side}
                onChange={(event) => change(at, { side: Number(event.target.value) })}
              >
                {Array.from({ length: Math.max(seats.length, seat.side + 1) }, (_, side) => (
                  <option key={side} value={side}>
                    {t('seats.teamNumber', { number: side + 1 })}
                  </option>
                ))}
              </select>
            )}
            {children?.(seat, (fields) => change(at, fields))}
            {seats.length > MIN_SEATS && (
              <IconButton
                icon="close"
                label={t('seats.remove')}
                onClick={() => onChange(seats.filter((_, index) => index !== at))}
              />
            )}
          </div>
        );
      })}
      {seats.length < most && (
        <div className="row">
          <Button look="outline" onClick={add}>
            {t('seats.add')}
          </Button>
        </div>
      )}
      {choosing !== null && (
        <PencilBox
          table={table}
          seat={choosing}
          onTake={(pencil) => takePencil(choosing, pencil)}
          onClose={() => setChoosing(null)}
        />
      )}
    </>
  );
}
