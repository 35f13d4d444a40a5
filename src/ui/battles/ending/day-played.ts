import { useEffect } from 'react';
import * as v from 'valibot';
import { readRecord } from '../../../storage/shelf';
import { remembered } from '../../shell/remembered';
import { useSavedGame } from '../../shell/saved-game';
import type { Ending } from './use-ending';

const MOST_KEPT = 1000;
/** A `Date` holds no later time. */
const LAST_TIME = 8.64e15;

const entry = v.object({ id: v.string(), time: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME)) });
const schema = v.fallback(v.object({ games: v.array(entry) }), { games: [] });

/** When each game on the shelf ended. Its record has only the time of its last change, which a new name is too. */
const endings = remembered('games-ended', (data) => v.parse(schema, data));

const noted = (id: string): number | undefined =>
  endings.getState().games.find((game) => game.id === id)?.time;

function note(id: string, time: number): void {
  const others = endings.getState().games.filter((game) => game.id !== id);
  endings.setState({ games: [...others, { id, time }].slice(-MOST_KEPT) });
}

/** For a game that did not end on this device, the best to be had is its record's time when it is first seen. */
export async function timeEnded(id: string | undefined): Promise<number> {
  if (id === undefined) return Date.now();
  const record = noted(id) === undefined ? await readRecord(id) : null;
  if (record?.ok) note(id, noted(id) ?? record.value.updated);
  return noted(id) ?? Date.now();
}

/** Notes when the game ends. If that is taken back, the next end counts. */
export function useDayPlayed({ stage }: Ending): void {
  const id = useSavedGame()?.id;
  const [isOld, isOver] = [stage === 'old', stage !== 'playing'];
  useEffect(() => {
    if (id === undefined || !isOver) return;
    if (isOld) void timeEnded(id);
    else note(id, Date.now());
  }, [id, isOld, isOver]);
}
