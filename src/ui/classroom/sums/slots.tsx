import i18next from 'i18next';
import { useRef, useState, type ReactNode } from 'react';
import { signBetween, SIGNS, type Sign } from '../../../classroom/sums';
import { strengthOf } from '../../../game/battles/attacks';
import type { SumsDone } from '../../../game/battles/lesson';
import { ArmiesPanel } from '../../battles/play/ArmiesPanel';
import type { Play, Slots } from '../../battles/play/play';
import { Order } from '../../battles/play/Prompt';
import { chosenAttackers } from '../../battles/play/touches';
import { countryName } from '../../battles/words';
import { Button } from '../../kit/Button';
import { SumPanel } from './SumPanel';

const say = i18next.getFixedT(null, 'lesson');

/** The armies are placed only once the pupil has worked out what is left. */
function Placing({ play }: { play: Play }): ReactNode {
  const { state, mover, draft, sketch, act } = play;
  const { chosen, armies } = draft;
  if (!draft.isSettled) return <ArmiesPanel play={play} onPlace={() => sketch({ isSettled: true })} />;
  return (
    <SumPanel
      sum={{ operator: '−', terms: [state.reserves[mover]!, armies] }}
      onMistake={(problem) => sketch({ problem })}
      onSolved={(isFirstTry) =>
        act({ type: 'occupy', country: chosen!, armies, sums: [1, Number(isFirstTry)] })
      }
    />
  );
}

interface AttackProps {
  play: Play;
  attackers: number[];
  /** Counts one more sum, and gives this turn's total. */
  record(isFirstTry: boolean): SumsDone;
}

/** First the total, unless there is only one attacker, and then the sign. */
function Attack({ play: { state, draft, sketch, act }, attackers, record }: AttackProps): ReactNode {
  const [isAdded, setAdded] = useState(attackers.length === 1);
  const [hasErred, setErred] = useState(false);
  const target = draft.chosen!;
  const [total, defence] = [strengthOf(state, attackers), strengthOf(state, [target])];
  if (!isAdded) {
    const solved = (isFirstTry: boolean): void => {
      record(isFirstTry);
      setAdded(true);
      sketch({ advice: { words: say('sums.compare') } });
    };
    const terms = attackers.map((country) => strengthOf(state, [country]));
    return (
      <SumPanel
        sum={{ operator: '+', terms }}
        onMistake={(problem) => sketch({ problem })}
        onSolved={solved}
      />
    );
  }
  const choose = (sign: Sign): void => {
    if (sign !== signBetween(total, defence)) {
      setErred(true);
      return sketch({
        problem: say(total === defence ? 'sums.signSame' : 'sums.signWay', { total, defence }),
      });
    }
    const sums = record(!hasErred);
    if (sign === '>') void act({ type: 'attack', target, attackers, sums });
    else
      sketch({
        chosen: null,
        leftOut: [],
        advice: { words: say('sums.notEnough', { sum: `${total} ${sign} ${defence}` }) },
      });
  };
  return (
    <div className="hud-panel comparing">
      <p className="working">
        {total} <b>?</b> {defence}
      </p>
      <div className="signs">
        {SIGNS.map((sign, index) => (
          <Button key={sign} look="outline" onClick={() => choose(sign)}>
            <b>{sign}</b> {say(`sums.signs.${index as 0 | 1 | 2}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}

function Fighting({ play }: { play: Play }): ReactNode {
  const done = useRef<SumsDone>([0, 0]);
  const record = (isFirstTry: boolean): SumsDone =>
    (done.current = [done.current[0] + 1, done.current[1] + Number(isFirstTry)]);
  const attackers = play.isWaiting ? [] : chosenAttackers(play);
  if (attackers.length === 0)
    return <SumPanel sum={null} onMistake={() => undefined} onSolved={() => undefined} />;
  return (
    <Attack key={`${play.draft.chosen} ${attackers}`} play={play} attackers={attackers} record={record} />
  );
}

/** Pupils do the sums: the page shows no total, no sign, and no ring round what can be taken. */
export const SUMS_SLOTS: Slots = {
  hidesSums: true,
  panel: (play) => {
    const Working = play.state.phase === 'occupy' ? Placing : Fighting;
    return <Working key={play.snapshot.moment} play={play} />;
  },
  prompt: (play) => {
    if (play.draft.isSettled) return <Order play={play}>{say('sums.left')}</Order>;
    if (play.state.phase !== 'fight' || play.isWaiting) return null;
    const country = chosenAttackers(play).length > 0 && countryName(play.map, play.draft.chosen!);
    return <Order play={play}>{country ? say('sums.enough', { country }) : say('sums.pick')}</Order>;
  },
};
