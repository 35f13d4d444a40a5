import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { launchOf, type Shot, type Weapon } from '../../../game/siege/launch';
import { Button } from '../../kit/Button';
import { useDraft } from '../../shell/use-draft';
import { AimControls, Gauge } from './AimControls';
import { HandDialog } from './HandDialog';
import type { Mode } from './mode';
import { firstShot, movedTo } from './pull';
import { Sling } from './Sling';
import { useLastShot } from './use-last-shot';
import { useLooking } from './use-looking';
import type { Play } from './use-play';
import { landing } from './words';

/** A person's turn: the cards, a look at the castles, and the shot. */
export function useAiming(play: Play, onTrade: () => void): Mode {
  const { t } = useTranslation('siege');
  const { view, seen, isOpen } = play;
  const { orders, side } = view;
  const { weapon, locked } = orders;
  const { last, trace, landed } = useLastShot(play);
  // The aim lasts for the whole turn, so that playing a card does not undo it.
  const turn = 2 * view.round + Number(view.turn.side !== view.firstSide);
  const [drafts, setDrafts] = useDraft<Partial<Record<Weapon, Shot>>>(turn, {});
  const draft = drafts[weapon];
  const setDraft = (shot: Shot): void => setDrafts({ [weapon]: shot });
  const [pull, setPull] = useDraft<Shot | null>(seen, null);
  const [showsHand, setShowsHand] = useDraft(seen, false);
  const { looking, lookButton } = useLooking(seen, side);
  const [hasSliders, setHasSliders] = useState(false);

  if (looking) return { ...looking, scene: { trace } };

  const usual = last ? movedTo(last, weapon, { gap: Math.min(last.gap, orders.reach) }) : firstShot(weapon);
  const set = locked ? { ...locked, power: (draft ?? locked).power } : (draft ?? usual);
  const shot = pull ?? set;
  const tension = pull || hasSliders || !isOpen ? shot.power : 0;
  const task = locked ? 'second' : orders.balls > 1 ? 'first' : weapon;
  const shoot = (shot: Shot): void => {
    if (!isOpen) return;
    setDraft(shot);
    play.act({ type: 'shoot', shot });
  };
  return {
    viewpoint: { at: 'catapult', side, weapon, flank: shot.flank },
    scene: {
      catapults: [{ side, weapon, shot, pull: tension }],
      aim: launchOf(shot, side, weapon, view.rules),
      trace,
    },
    overlay: isOpen && (
      <Sling
        shot={set}
        weapon={weapon}
        isLocked={locked !== null}
        onPull={setPull}
        onRelease={shoot}
        onTurn={(aim) => setDraft({ ...set, aim })}
      />
    ),
    aside: <Gauge shot={shot} pull={tension} last={last} />,
    panel: <AimControls shot={shot} orders={orders} hasSliders={hasSliders} onChange={setDraft} />,
    news: last ? landed && t('aim.last', { where: landing(t, landed) }) : !hasSliders && t('aim.advice'),
    prompt: t(isOpen ? `aim.${hasSliders && task === 'catapult' ? 'slide' : task}` : 'show.flight'),
    // Beside the prompt, which is in sight however little room the sliders have.
    buttons: hasSliders && (
      <Button look="solid" onClick={() => shoot(set)}>
        {t('aim.shoot')}
      </Button>
    ),
    tools: (
      <>
        <Button disabled={!isOpen} data-first onClick={() => setShowsHand(true)}>
          {t('hand.open', { cards: view.hand.length })}
        </Button>
        {lookButton}
        <Button aria-pressed={hasSliders} onClick={() => setHasSliders(!hasSliders)}>
          {t('aim.sliders')}
        </Button>
        {showsHand && (
          <HandDialog
            play={play}
            onClose={() => setShowsHand(false)}
            onTrade={() => {
              setShowsHand(false);
              onTrade();
            }}
          />
        )}
      </>
    ),
  };
}
