import { underFairStart } from '../../../game/battles/fair-start';
import { PLACES, type Rung } from '../../../game/battles/ladder';
import { classicSetup } from '../../../game/battles/setup';
import type { BattlesSetup } from '../../../game/battles/state';
import { plainSeats, tableOf } from '../../../game/match/table';
import { personAt, useLastTable } from '../setup/last-table';
import { useLadder } from './climbs';

/** The person has the same pencil from either seat. Until they name themselves here, they are the last table's first. */
export function challengeOn({ level, place }: Rung): BattlesSetup {
  const { fairStart, name = personAt(useLastTable.getState().setup)?.name ?? '' } = useLadder.getState();
  const seats = plainSeats([0, 1]).map((seat) => ({
    ...seat,
    ...(seat.side === 1 ? { computer: level } : { name }),
  }));
  const setup = classicSetup();
  return {
    ...setup,
    table: { ...tableOf(seats), firstSide: PLACES.indexOf(place) },
    rules: underFairStart(setup.rules, fairStart),
  };
}
