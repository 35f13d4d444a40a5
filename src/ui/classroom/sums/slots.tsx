import i18next from 'i18next';
import { useEffect, useState, type ReactNode } from 'react';
import { signBetween, SIGNS, type Sign } from '../../../classroom/sums';
import { strengthOf } from '../../../game/battles/attacks';
import { ArmiesPanel, reserveShown } from '../../battles/play/ArmiesPanel';
import type { Play, Slots } from '../../battles/play/play';
import { Order } from '../../battles/play/Order';
import { chosenAttackers } from '../../battles/play/touches';
import { countryName, say as sayInGame } from '../../battles/words';
import { Button } from '../../kit/Button';
import { pencilOf } from '../../shell/players';
import { SumPanel } from './SumPanel';
import { useSlate } from './use-slate';
import { Working } from './Working';

const say = i18next.getFixedT(null, 'lesson');

/** The armies are placed only once the pupil has worked out what is left. */
function Placing({ play }: { play: Play }): ReactNode {
  const { state, draft, sketch, act } = play;
  const { chosen, armies } = draft;
  const slate = useSlate(play);
  const { seat, reserve } = reserveShown(play);
  if (draft.isSettled)
    return (
      <SumPanel
        play={play}
        sum={{ operator: '−', terms: [reserve, armies] }}
        onSolved={() => act({ type: 'occupy', country: chosen!, armies, sums: slate.carry() })}
      />
    );
  const frame = { groups: [reserve], takenAway: armies, colour: pencilOf(play.table, seat).colour };
  return (
    <ArmiesPanel play={play} className="sums" onPlace={() => sketch({ isSettled: true })}>
      <Working state={state} length={`${reserve} − ${reserve} = ??`.length} frames={[frame]}>
        <small>{sayInGame('occupy.reserve')}</small> {reserve}
        {armies > 0 && ` − ${armies}`}
      </Working>
    </ArmiesPanel>
  );
}

/** First the total, unless there is only one attacker, and then the sign. */
function Attack({ play, attackers }: { play: Play; attackers: number[] }): ReactNode {
  const { state, table, draft, sketch, act } = play;
  const slate = useSlate(play);
  const [isAdded, setAdded] = useState(attackers.length === 1);
  const target = draft.chosen!;
  const [total, defence] = [strengthOf(state, attackers), strengthOf(state, [target])];
  const written = `${total} ? ${defence}`;
  // A hint names only an attack that is strong enough, and so gives the sign away.
  useEffect(() => {
    if (draft.advice?.isHint) slate.told(written);
  });
  if (!isAdded) {
    const solved = (): void => {
      setAdded(true);
      sketch({ advice: { words: say('sums.compare') } });
    };
    const terms = attackers.map((country) => strengthOf(state, [country]));
    return <SumPanel play={play} sum={{ operator: '+', terms }} onSolved={solved} />;
  }
  const choose = (sign: Sign): void => {
    const isCorrect = sign === signBetween(total, defence);
    slate.answer(written, isCorrect);
    if (!isCorrect)
      sketch({ problem: say(total === defence ? 'sums.signSame' : 'sums.signWay', { total, defence }) });
    else if (sign === '>') void act({ type: 'attack', target, attackers, sums: slate.carry() });
    else
      sketch({
        chosen: null,
        leftOut: [],
        advice: { words: say('sums.notEnough', { sum: `${total} ${sign} ${defence}` }) },
      });
  };
  const { colour } = pencilOf(table, state.holdings[target]!.seat);
  return (
    <div className="hud-panel sums comparing">
      <Working
        state={state}
        length={written.length + 1}
        frames={[{ groups: [total] }, { groups: [defence], colour }]}
      >
        {total} <b>?</b> {defence}
      </Working>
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
  const attackers = play.isWaiting ? [] : chosenAttackers(play);
  if (attackers.length === 0) return <SumPanel play={play} sum={null} />;
  return <Attack key={`${play.draft.chosen} ${attackers}`} play={play} attackers={attackers} />;
}

/** Pupils do the sums: the page shows no total, no sign, and no ring round what can be taken. */
export const SUMS_SLOTS: Slots = {
  hidesSums: true,
  heightTaken: 370,
  panel: (play) => {
    const Panel = play.state.phase === 'occupy' ? Placing : Fighting;
    return <Panel key={play.snapshot.moment} play={play} />;
  },
  prompt: (play) => {
    if (play.draft.isSettled) return <Order play={play}>{say('sums.left')}</Order>;
    if (play.state.phase !== 'fight' || play.isWaiting) return null;
    const country = chosenAttackers(play).length > 0 && countryName(play.map, play.draft.chosen!);
    return <Order play={play}>{country ? say('sums.enough', { country }) : say('sums.pick')}</Order>;
  },
};
