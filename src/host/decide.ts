import * as v from 'valibot';
import { accept, refuse } from '../base/outcome';
import { stateOf } from '../game/match/match';
import { peopleAt } from '../game/match/table';
import type { Definition, GameTypes, Policy, Ruling, Tools } from './definition';
import { isHeld, type Change, type Progress, type Proposal } from './events';
import { isRequest, requestSchema, type Request } from './requests';
import { redoFor, undoFor, undoJudge } from './undo';

/** The match at one revision, with what is needed to rule on it. */
export interface Situation<G extends GameTypes> {
  readonly definition: Definition<G>;
  readonly policy: Policy<G>;
  readonly progress: Progress<G>;
  readonly tools: Tools<G>;
}

/** Who sends an intent: a seat, and all the seats of its device. */
export interface Sender {
  readonly seat: number;
  readonly seats: readonly number[];
}

type Decision<G extends GameTypes> = Promise<Ruling<Change<G>>>;

async function move<G extends GameTypes>(
  situation: Situation<G>,
  seat: number,
  intent: G['intent'],
): Decision<G> {
  const { definition, policy, progress, tools } = situation;
  const { match } = progress;
  const scripted = policy.resolve?.(match, intent);
  const action = scripted ? accept(scripted) : await definition.resolve(match, seat, intent, tools);
  if (!action.ok) return action;
  const legal = definition.rules.play(stateOf(match), action.value);
  if (!legal.ok) return legal;
  return (
    (await policy.vet?.(match, action.value, tools.signal)) ??
    accept({ type: 'action', action: action.value })
  );
}

/** The change that an intent makes, once everybody has agreed who has to. */
async function changeFor<G extends GameTypes>(
  situation: Situation<G>,
  seat: number,
  intent: G['intent'] | Request,
): Decision<G> {
  if (!isRequest(intent)) return move(situation, seat, intent);
  const { definition, progress, tools } = situation;
  const { match } = progress;
  if (intent.type === 'rematch') {
    if (!definition.isOver(stateOf(match))) return refuse('not-over');
    return accept({ type: 'rematch', setup: definition.rematch(match, intent, tools.deal()) });
  }
  if (intent.type === 'delegate')
    return definition.mayDelegate?.(stateOf(match)) ? accept({ type: 'delegate' }) : refuse('forbidden');
  const winding = (intent.type === 'undo' ? undoFor : redoFor)(definition, match, [seat]);
  return winding ? accept({ type: 'wind', moves: winding.moves }) : refuse('no-undo');
}

/** People at one device can talk, so only those elsewhere are asked, and the opponent under "undo by consent". */
function judgesOf<G extends GameTypes>(
  { definition, progress }: Situation<G>,
  { seat, seats }: Sender,
  intent: G['intent'] | Request,
): number[] {
  const takesBack = intent.type === 'undo' || definition.likeUndo?.includes(intent.type);
  if (!isRequest(intent) && !takesBack && !definition.byConsent?.includes(intent.type)) return [];
  const { table } = progress.match.setup;
  const judge = takesBack ? undoJudge(table, seat) : undefined;
  return peopleAt(table).filter((other) => other === judge || !seats.includes(other));
}

async function answer<G extends GameTypes>(
  situation: Situation<G>,
  { seat, seats }: Sender,
  agrees: boolean,
): Decision<G> {
  const { proposal } = situation.progress;
  if (!proposal) return refuse('no-proposal');
  if (!proposal.waiting.includes(seat) && (agrees || seat !== proposal.seat)) return refuse('not-asked');
  if (!agrees) return accept({ type: 'proposal', proposal: null });
  const waiting = proposal.waiting.filter((other) => !seats.includes(other));
  if (waiting.length > 0) return accept({ type: 'proposal', proposal: { ...proposal, waiting } });
  return changeFor(situation, proposal.seat, proposal.intent);
}

/** Rules on what a person sent, which may be anything. `isTakenOver` says that the host is moving in their place. */
export async function decide<G extends GameTypes>(
  situation: Situation<G>,
  sender: Sender,
  sent: unknown,
  isTakenOver: boolean,
): Decision<G> {
  const { definition, policy, progress } = situation;
  const { seat } = sender;
  const parsed = v.safeParse(isRequest(sent) ? requestSchema : definition.schemas.intent, sent, {
    abortEarly: true,
  });
  if (!parsed.success) return refuse('malformed');
  const intent = parsed.output as G['intent'] | Request;
  if (isRequest(intent) && intent.type === 'answer') return answer(situation, sender, intent.agrees);
  if (isHeld(progress)) return refuse('not-your-turn');
  const isAwaited = !isTakenOver && definition.actors(stateOf(progress.match)).includes(seat);
  if (!isAwaited && !isRequest(intent) && !definition.anyTime?.includes(intent.type))
    return refuse('not-your-turn');
  if (policy.forbids?.(progress.match).includes(intent.type)) return refuse('forbidden');

  // Worked out first, so that nobody is asked to agree to what cannot be done.
  const change = await changeFor(situation, seat, intent);
  const waiting = judgesOf(situation, sender, intent);
  if (!change.ok || waiting.length === 0) return change;
  const open = progress.proposal;
  const moves = change.value.type === 'wind' ? progress.match.log.length - change.value.moves : undefined;
  const subjects = isRequest(intent) ? undefined : definition.subjectsOf?.(progress.match, intent);
  const proposal: Proposal<G> = { seat, intent, waiting, moves, subjects };
  if (!open) return accept({ type: 'proposal', proposal });
  // Two people who both tap Rematch have agreed.
  const isSame = intent.type !== 'undo' && JSON.stringify(open.intent) === JSON.stringify(intent);
  return isSame ? answer(situation, sender, true) : refuse('proposal-open');
}
