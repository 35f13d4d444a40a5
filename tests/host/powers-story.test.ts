import { expect, test } from 'vitest';
import { ONLOOKER } from '../../src/game/match/table';
import { moneyIn } from '../../src/game/powers/holdings';
import { regionOf } from '../../src/game/powers/piles';
import { chaptersOf } from '../../src/host/powers/story';
import { at, bare, deal, home, play, take } from '../game/powers/positions';
import { sampleGames } from '../game/powers/random-games';

const named = (id) => (face) => face.id === id;

/** What each of three players and an onlooker are told when the first plays a card. */
function tolls(state, id, aim) {
  const [card] = deal(state, 0, named(id));
  const [before, move] = [at(state, 'neutral'), { type: 'action', card, ...aim }];
  const states = [before, play(before, move)];
  return [0, 1, 2, ONLOOKER].map((viewer) => chaptersOf(states, viewer)[1][0].toll);
}

test('a stolen card is named to the thief and the robbed, and to nobody else', () => {
  const state = bare(3);
  deal(state, 1, named('tanks'));
  const toll = { seat: 1, faces: ['tanks'], coins: 0 };
  expect(tolls(state, 'spy', { target: 1 })).toEqual([toll, toll, undefined, undefined]);
});

test('a thief who goes out in the same move is not told of an empty theft', () => {
  const state = bare(3);
  deal(state, 1, named('tanks'));
  Object.assign(state.players[0], { regions: [], unchosen: [] });
  expect(tolls(state, 'spy', { target: 1 }).map((toll) => toll?.faces)).toEqual([
    undefined,
    ['tanks'],
    undefined,
    undefined,
  ]);
});

test('everybody is told which building a flood took', () => {
  const state = bare(3);
  home(state, 2).buildings = ['citadel', 'wall'].map((id) => take(state, named(id), 'supply'));
  expect(tolls(state, 'flood', { region: home(state, 2).id })).toEqual(
    Array(4).fill({ seat: 2, faces: ['wall'], coins: 0 }),
  );
});

test('an embargo takes no more than there is, and a treaty takes nothing', () => {
  const state = bare(3);
  home(state, 1).counters = 1;
  expect(tolls(state, 'embargo', { target: 1 })).toEqual(Array(4).fill({ seat: 1, faces: [], coins: 1 }));
  expect(tolls(bare(3), 'treaty', { target: 1 })).toEqual(Array(4).fill(undefined));
});

test('in random games a conquest’s toll is the money that lay in the region', () => {
  let compared = 0;
  for (const { states } of sampleGames(5, 12))
    chaptersOf(states, ONLOOKER).forEach((events, index) => {
      // A card in the same move may have brought more.
      if (events.some(({ type }) => type === 'action')) return;
      for (const { outcome, defender, region, toll } of events.filter(({ type }) => type === 'conflict')) {
        const coins = moneyIn(regionOf(states[index - 1].players[defender], region));
        expect(toll).toEqual(
          outcome === 'taken' && coins > 0 ? { seat: defender, faces: [], coins } : undefined,
        );
        if (toll) compared++;
      }
    });
  expect(compared).toBeGreaterThan(3);
});
