import { faceOf, type ActionFace } from '../../game/powers/cards';
import { editionOf } from '../../game/powers/editions';
import { measure } from '../../game/powers/holdings';
import { copyOf, demolish, ownerOf, regionOf } from '../../game/powers/piles';
import type { PowersEvent, PowersState } from '../../game/powers/state';

/** What an action card or a conquest took from somebody, beyond what the event itself says. */
export interface Toll {
  readonly seat: number;
  readonly faces: readonly string[];
  readonly coins: number;
}

export type StoryEvent = PowersEvent & { readonly toll?: Toll };

/** It reads no hand but the viewer's own, so only the thief and the robbed learn which card was stolen. */
function tollOf(event: PowersEvent, before: PowersState, after: PowersState, viewer: number): Toll | null {
  if (event.type === 'conflict' && after.stage === 'spoils')
    return { seat: event.defender, faces: [], coins: after.conflict!.spoils };
  if (event.type !== 'action') return null;
  const { effect, amount } = editionOf(before).faces.find(({ id }) => id === event.face) as ActionFace;
  const seat = event.target ?? ownerOf(before.players, event.region ?? '');
  if (effect === 'embargo')
    return { seat, faces: [], coins: Math.min(amount, measure(before.players[seat]!, 'money')) };
  if (effect === 'demolish') {
    const copy = copyOf(before);
    return { seat, faces: demolish(copy, regionOf(copy.players[seat]!, event.region)!), coins: 0 };
  }
  if (effect !== 'steal' || (viewer !== seat && viewer !== event.seat)) return null;
  // Going out, which the same move can bring, empties the whole hand.
  if (after.players[viewer]!.isOut) return null;
  const [had, has] = [before.players[viewer]!.hand, after.players[viewer]!.hand];
  const [holds, lacks] = viewer === seat ? [had, has] : [has, had];
  return {
    seat,
    faces: holds.filter((card) => !lacks.includes(card)).map((card) => faceOf(card).id),
    coins: 0,
  };
}

/** For each state of a game, the events that led to it, as `viewer` saw them. */
export function chaptersOf(states: readonly PowersState[], viewer: number): StoryEvent[][] {
  return states.map((after, index) =>
    after.events.map((event) => {
      const toll = index > 0 && tollOf(event, states[index - 1]!, after, viewer);
      return toll ? { ...event, toll } : event;
    }),
  );
}
