import { siege } from '../game/siege/rules';
import { siegeActionSchema, siegeSetupSchema, siegeSnapshot } from '../game/siege/schema';
import { saveFormat } from './save-format';

export const SIEGE_FORMAT = saveFormat({
  kind: 'siege',
  game: siege,
  setup: siegeSetupSchema,
  action: siegeActionSchema,
  snapshot: siegeSnapshot,
});
