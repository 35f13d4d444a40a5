import * as v from 'valibot';
import { powersSetupSchema } from '../../../game/powers/schema';
import type { PowersSetup } from '../../../game/powers/state';
import { envelope, parseDocument } from '../../../storage/format';
import { LAST_POWERS_KEY } from '../../../storage/last-table';
import { remembered } from '../../shell/remembered';

const KIND = 'last-powers-table';

interface LastTable {
  readonly setup: PowersSetup | null;
  /** Somebody has just asked for a new match at it. This is not stored. */
  readonly isWanted?: boolean;
}

/** The table that Set up starts from: the one last dealt there, or left for a new match. */
export const useLastTable = remembered<LastTable>(
  LAST_POWERS_KEY,
  (data) => {
    const stored = parseDocument(KIND, v.object({ setup: powersSetupSchema }), data);
    return stored.ok ? stored.value : { setup: null };
  },
  // The seed would give the deal away.
  ({ setup }) => setup && envelope(KIND, { setup: { ...setup, seed: 0 } }),
);
