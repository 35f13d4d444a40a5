import { useEffect, useRef, type ReactNode } from 'react';
import { attackersOf, canCrush, isEnemy } from '../../../game/battles/attacks';
import { Button } from '../../kit/Button';
import { Tick } from '../../kit/fields';
import { playerName } from '../../shell/players';
import { usePreferences } from '../../shell/preferences';
import { countryName, neighboursInWords, say } from '../words';
import type { Play } from './play';
import { chooseCountry, chosenAttackers, finishLane, touchCountry } from './touches';

function describe({ slots, state, table, map }: Play, country: number): string {
  const held = state.holdings[country];
  const holder = held && { name: playerName(table, held.seat), armies: held.armies };
  const status = !holder
    ? say('list.free')
    : say(held.crushedBy === null ? 'list.held' : 'list.crushed', holder);
  const target =
    state.phase === 'fight' && !slots.hidesSums && canCrush(state, country) ? ` ${say('list.target')}` : '';
  return `${countryName(map, country)}: ${status}${target} ${neighboursInWords(state.neighbours[country]!)}`;
}

/** When a move takes away the button that made it, a keyboard goes on from the list rather than from nowhere. */
function useFocusRescue(home: () => HTMLElement | null | undefined, moment: number): void {
  const usesKeyboard = useRef(false);
  useEffect(() => {
    const stop = new AbortController();
    window.addEventListener('keydown', ({ key }) => (usesKeyboard.current ||= key === 'Tab'), stop);
    window.addEventListener('pointerdown', () => (usesKeyboard.current = false), stop);
    return () => stop.abort();
  }, []);
  useEffect(() => {
    const focused = document.activeElement;
    if (usesKeyboard.current && (focused === document.body || focused?.matches(':disabled'))) home()?.focus();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once for each move
  }, [moment]);
}

/** The map in words, for a keyboard, a screen reader, or a country too small to tap. It shows when focused or asked for. */
export function CountryList({ play }: { play: Play }): ReactNode {
  const { slots, snapshot, state, map, isWaiting, draft, act } = play;
  const panel = useRef<HTMLElement>(null);
  const isPinned = usePreferences((preferences) => preferences.showsList);
  useFocusRescue(() => panel.current?.querySelector<HTMLElement>('button, select'), snapshot.moment);
  const target =
    state.phase === 'fight' && draft.chosen !== null && isEnemy(state, draft.chosen) ? draft.chosen : null;
  const attackers = chosenAttackers(play);
  const options = map.countries.map((_, country) => (
    <option key={country} value={country}>
      {describe(play, country)}
    </option>
  ));
  return (
    <section
      ref={panel}
      className={isPinned ? 'country-list pinned' : 'country-list'}
      aria-label={say('list.title')}
    >
      {state.phase === 'draw' && (
        <Button look="outline" onClick={() => isWaiting || act({ type: 'draw-for-me' })}>
          {say('list.draw')}
        </Button>
      )}
      <select
        aria-label={say('list.title')}
        aria-describedby="list-help"
        size={6}
        value={draft.chosen ?? ''}
        onChange={({ target }) => target.value && chooseCountry(play, Number(target.value))}
        onKeyDown={({ key }) => {
          if (key === 'Enter' && target !== null && !isWaiting && !slots.hidesSums)
            void act({ type: 'attack', target, attackers });
        }}
      >
        <option value="">{say('list.none')}</option>
        {options}
      </select>
      <small id="list-help">
        {say(
          state.phase === 'occupy'
            ? 'list.howToPlace'
            : state.phase === 'fight'
              ? 'list.howToAttack'
              : 'list.howToLook',
        )}
      </small>
      {target !== null &&
        !isWaiting &&
        attackersOf(state, target).map((country) => (
          <Tick
            key={country}
            label={say('list.attacker', {
              country: countryName(map, country),
              armies: state.holdings[country]!.armies,
            })}
            checked={attackers.includes(country)}
            onChange={() => touchCountry(play, country)}
          />
        ))}
      {draft.isLane && (
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            finishLane(play, draft.chosen, Number(new FormData(event.currentTarget).get('end')));
          }}
        >
          <select name="end" aria-label={say('lane.end')}>
            {options}
          </select>
          <Button look="outline" type="submit">
            {say('lane.add')}
          </Button>
        </form>
      )}
    </section>
  );
}
