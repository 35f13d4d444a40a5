import { t } from 'i18next';
import { ONLOOKER } from '../../game/match/table';
import { addressees } from '../../host/post';
import { makeSave, type Saved } from '../../storage/save';
import type { GameModule } from './game';

export interface Outgoing {
  readonly name: string;
  readonly document: object;
}

/** A game as it leaves this device. One that is played by post goes with the seat of whoever is to have it. */
export function outgoingOf({ definition, faceOf }: GameModule, saved: Saved): Outgoing {
  const { title, match, postSeats } = saved;
  const game = title || faceOf(definition.project(match, ONLOOKER), match.setup.table).untitled;
  return {
    name: t('post.name', { game, move: match.log.length }),
    document: makeSave(definition, {
      ...saved,
      postSeats: postSeats && addressees(definition, match, postSeats),
    }),
  };
}
