import fc from 'fast-check';
import { expect, it } from 'vitest';
import { attackOn } from '../../../src/ai/battles/player/beginner';
import { Playout } from '../../../src/ai/battles/player/playout';
import { below, pick, seededRandom } from '../../../src/base/random';
import { targetsOf } from '../../../src/game/battles/attacks';
import { verdictOf } from '../../../src/game/battles/count';
import { moverOf } from '../../../src/game/battles/state';
import { gamePlans } from '../../game/random-games';
import { after, isOn, positionsOf } from './positions';

it('passes the turn, offers attacks and counts as the rules do, also after a rewind', () => {
  const property = fc.property(gamePlans, ([setup, seed]) => {
    const random = seededRandom(seed);
    let state = pick(random, positionsOf(setup, seed));
    fc.pre(state !== undefined);
    const playout = new Playout(state, random);
    const { position, options, rules } = playout;
    playout.finish();
    position.rewind();
    while (isOn(state)) {
      expect([position.phase, position.seat]).toEqual([state.phase, moverOf(state)]);
      playout.listMoves();
      const option = below(random, options.length);
      const [country, armies] = [options.countries[option], options.amounts[option]];
      if (state.phase === 'fight')
        expect(options.countries.slice(0, options.length)).toEqual(targetsOf(state));
      state = after(
        state,
        state.phase === 'fight' ? attackOn(state, country) : { type: 'occupy', country, armies },
      );
      playout.playOption(option);
    }
    rules.count();
    const { leaders } = verdictOf(state);
    expect(position.phase).toBe('count');
    expect([...rules.shares]).toEqual(
      state.sides.map((_, side) => Number(leaders.includes(side)) / leaders.length),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
});
