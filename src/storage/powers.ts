import { powers } from '../game/powers/rules';
import {
  isOfLaterEdition,
  powersActionSchema,
  powersSetupSchema,
  powersSnapshot,
} from '../game/powers/schema';
import { saveFormat } from './save-format';

export const POWERS_FORMAT = saveFormat({
  kind: 'powers',
  game: powers,
  setup: powersSetupSchema,
  action: powersActionSchema,
  snapshot: powersSnapshot,
  isNewer: isOfLaterEdition,
});
