import { Fragment, type ReactNode } from 'react';
import { attackersOf, isEnemy, strengthOf, wouldCrush } from '../../../game/battles/attacks';
import { isMapOpen } from '../../../game/battles/state';
import { MAX_COUNTRIES } from '../../../geometry/map';
import { Button } from '../../kit/Button';
import { pencilOf } from '../../shell/players';
import { verdictInWords } from '../ending/result';
import { countryName, say } from '../words';
import { CorrectPrompt, DrawPrompt, LanePrompt } from './MapPrompts';
import { Order } from './Order';
import type { Play } from './play';
import { chosenAttackers } from './touches';

interface Props {
  play: Play;
}

function OccupyPrompt({ play }: Props): ReactNode {
  const { state, map, draft, act } = play;
  const isFree = draft.chosen !== null && !state.holdings[draft.chosen];
  const mayDrawMore = play.may('draw-more') && isMapOpen(state) && state.holdings.length < MAX_COUNTRIES;
  return (
    <>
      <Order play={play}>
        {isFree ? say('occupy.howMany', { country: countryName(map, draft.chosen!) }) : say('occupy.pick')}
      </Order>
      {mayDrawMore && !isFree && (
        <Button look="outline" onClick={() => act({ type: 'draw-more' })}>
          {say('draw.more')}
        </Button>
      )}
    </>
  );
}

/** More terms than this are shown as their total. */
const LONGEST_SUM = 6;

function Sum({ play, attackers, target }: Props & { attackers: number[]; target: number }): ReactNode {
  const { state, table } = play;
  const [attack, defence] = [strengthOf(state, attackers), strengthOf(state, [target])];
  const term = (country: number): ReactNode => {
    const { seat, armies } = state.holdings[country]!;
    return <span style={{ color: pencilOf(table, seat).colour }}>{armies}</span>;
  };
  const isSpelt = attackers.length > 0 && attackers.length <= LONGEST_SUM;
  return (
    <span className="sum">
      {isSpelt
        ? attackers.map((country, index) => (
            <Fragment key={country}>
              {index > 0 && ' + '}
              {term(country)}
            </Fragment>
          ))
        : attack}
      {attack > defence ? ' > ' : attack === defence ? ' = ' : ' < '}
      {term(target)}
    </span>
  );
}

function FightPrompt({ play }: Props): ReactNode {
  const { state, map, draft, act } = play;
  const target = draft.chosen;
  if (target === null || !isEnemy(state, target) || attackersOf(state, target).length === 0) {
    return <Order play={play}>{say('fight.pick')}</Order>;
  }
  const attackers = chosenAttackers(play);
  const isEnough = wouldCrush(state, attackers, target);
  return (
    <>
      <Order play={play}>
        {say(isEnough ? 'fight.attack' : 'fight.tooWeak', { country: countryName(map, target) })}{' '}
        <Sum play={play} attackers={attackers} target={target} />
      </Order>
      {isEnough && !play.isWaiting && (
        <Button look="solid" onClick={() => act({ type: 'attack', target, attackers })}>
          {say('fight.confirm')}
        </Button>
      )}
    </>
  );
}

function CountPrompt({ play: { state, table, ending } }: Props): ReactNode {
  if (ending.counting) return <span>{say('count.counting')}</span>;
  // The headline shows it, and here it is heard.
  return <span className="unseen">{verdictInWords(state, table)}</span>;
}

const PROMPTS = { draw: DrawPrompt, occupy: OccupyPrompt, fight: FightPrompt, count: CountPrompt };

const WAITING = {
  person: 'computer.elsewhere',
  computer: 'computer.thinking',
  clock: 'computer.late',
  request: 'computer.drawing',
} as const;

/** The line that says whose turn it is and what to do. */
export function Prompt({ play }: Props): ReactNode {
  if (play.isWaiting && play.draft.chosen === null)
    return (
      <Order play={play}>
        {say(
          WAITING[play.snapshot.standIn ?? (play.table.seats[play.mover]!.computer ? 'computer' : 'person')],
        )}
      </Order>
    );
  if (play.draft.isLane) return <LanePrompt play={play} />;
  if (play.isCorrecting) return <CorrectPrompt play={play} />;
  const PhasePrompt = PROMPTS[play.state.phase];
  return play.slots.prompt?.(play) ?? <PhasePrompt play={play} />;
}
