import { battles } from '../game/battles/rules';
import { battlesActionSchema, battlesSetupSchema, battlesSnapshot } from '../game/battles/schema';
import { saveFormat } from './save-format';

export const BATTLES_FORMAT = saveFormat({
  kind: 'battles',
  game: battles,
  setup: battlesSetupSchema,
  action: battlesActionSchema,
  snapshot: battlesSnapshot,
});

export const { make: makeSave, parse: parseSave } = BATTLES_FORMAT;
