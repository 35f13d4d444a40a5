import { deepStrictEqual, ok } from 'node:assert';
import { describe, test } from 'vitest';
import { replay, stateOf } from '../../../src/game/match/match';
import { faceOf, isFromSupply } from '../../../src/game/powers/cards';
import { powers } from '../../../src/game/powers/rules';
import { EDITION } from './positions';
import { choicesIn, sampleGames } from './random-games';

const CARDS = [...EDITION.deck, ...EDITION.supply];

const games = sampleGames(7, 20);

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

describe('in any game', () => {
  test('no card is made or lost, no hand passes seven, and no money is owed', () => {
    games
      .flatMap(({ states }) => states)
      .forEach(({ players, deck, discards, supply }) => {
        const regions = players.flatMap((player) => player.regions);
        const dealt = [deck, discards, ...players.map(({ hand }) => hand)].flat();
        const cards = dealt.concat(
          supply,
          ...regions.flatMap(({ units, buildings, moneyCards }) => [units, buildings, moneyCards]),
        );
        ok(
          cards.length === CARDS.length &&
            new Set(cards).size === CARDS.length &&
            cards.every((card) => faceOf(card)),
        );
        ok(supply.every(isFromSupply) && !dealt.some(isFromSupply));
        const land = [...regions.map(({ id }) => id), ...players.flatMap(({ unchosen }) => unchosen)];
        deepStrictEqual(
          land.sort(),
          players.flatMap(({ nation }) => EDITION.nations.get(nation).regions.map(({ id }) => id)).sort(),
        );
        ok(players.every(({ hand }) => hand.length <= 7));
        ok(regions.every(({ counters }) => Number.isInteger(counters) && counters >= 0));
      });
  });

  test('the end comes within 30 turns, with a winner and at most one action card a player a turn', () => {
    games.forEach((match) => {
      const { turn, winners, players } = stateOf(match);
      ok(turn <= 30 && winners.length > 0 && winners.every((seat) => !players[seat].isOut));
      const plays = match.log.flatMap(({ type }, move) =>
        type === 'action' ? `${match.states[move].turn} ${match.states[move].mover}` : [],
      );
      ok(new Set(plays).size === plays.length);
    });
  });

  test('the mover has a real choice, every listed choice is legal, and none changes the state it is played on', () => {
    for (const state of games.slice(0, 6).flatMap(({ states }) => states.slice(0, -1))) {
      freeze(state);
      const choices = choicesIn(state);
      ok(choices.length > 1, state.stage);
      for (const choice of choices) ok(powers.play(state, choice).ok, choice.type);
    }
  });

  test('the log replays to the same end', () => {
    games.slice(0, 10).forEach((match) => {
      deepStrictEqual(
        stateOf(replay(powers, match.setup, JSON.parse(JSON.stringify(match.log))).value),
        stateOf(match),
      );
    });
  });
});
