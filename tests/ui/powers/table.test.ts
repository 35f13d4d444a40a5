import i18next from 'i18next';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { ONLOOKER } from '../../../src/game/match/table';
import { totalOf } from '../../../src/game/powers/conflict';
import { defenceOf } from '../../../src/game/powers/holdings';
import { viewFor } from '../../../src/game/powers/view';
import common from '../../../src/locales/en/common.json';
import cards from '../../../src/locales/en/powers-cards.json';
import powers from '../../../src/locales/en/powers.json';
import { askingOf } from '../../../src/ui/powers/table/asking';
import { choicesFor, shownOf, splitOf, withCard } from '../../../src/ui/powers/table/draft';
import { oddsOf, riskOf } from '../../../src/ui/powers/table/stakes';
import { lossesOf, tell } from '../../../src/ui/powers/table/story';
import {
  army,
  at,
  attack,
  bare,
  deal,
  EDITION,
  eventOf,
  groundOf,
  home,
  PASS,
  play,
  setupOf,
  take,
} from '../../game/powers/positions';
import { sampleGames } from '../../game/powers/random-games';

vi.mock('../../../src/ui/shell/preferences', () => ({}));

beforeAll(async () => {
  await i18next.init({
    lng: 'en',
    defaultNS: 'common',
    resources: { en: { common, powers, 'powers-cards': cards } },
    showSupportNotice: false,
    interpolation: { escapeValue: false },
  });
});

const { table } = setupOf(3);
const named = (id) => (face) => face.id === id;
const games = sampleGames(5, 12);
/** Each state with the one that follows it. */
const steps = games.flatMap(({ states, log }) =>
  log.map((action, move) => [states[move], action, states[move + 1]]),
);

function asked(state, draft = {}, seat = state.mover) {
  const view = viewFor(state, seat);
  return askingOf(table, view, choicesFor(view, state.mover), draft);
}

describe('before an attack', () => {
  function withLead(lead, changes = {}) {
    const state = bare(2, changes);
    home(state, 0).units = army(state, groundOf(home(state, 1)) + lead);
    return at(state, 'attack');
  }
  const aim = (state) => ({ region: home(state, 1).id });

  test('a tie is too weak: Pass is advised, and the house rule’s price is named', () => {
    const state = withLead(0, { rules: { attackerLoses: 'half', defenderLosesBuilding: true } });
    expect(asked(state, aim(state))).toMatchObject({
      warning: 'Too weak: you need more than the defence. If you fail, you lose half your units.',
      offers: [{ label: 'Attack anyway', isRash: true }],
      advisesPass: true,
    });
  });

  test('only a lead over a defence that is all face up gets the inviting button', () => {
    const state = withLead(1);
    expect(asked(state, aim(state)).offers).toMatchObject([{ label: 'Attack!', isRash: false }]);
    home(state, 1).units = [take(state, 'unit')];
    expect(asked(state, aim(state))).toMatchObject({
      warning: expect.stringMatching(/^Face-down units/),
      offers: [{ isRash: true }],
    });
  });

  test('a card in the hand counts, until the turn’s card is spent', () => {
    const state = withLead(-1);
    const risk = () => riskOf(viewFor(state, 0), home(state, 1));
    deal(state, 0, named('high-ground'));
    expect(risk()).toBe('weak');
    deal(state, 0, named('reinforcements'));
    expect(risk()).toBe('short');
    state.players[0].hasActed = true;
    expect(risk()).toBe('weak');
  });

  test('a first turn’s army is told that it can take nothing, even behind the curtain', () => {
    const state = bare();
    home(state, 0).units = [take(state, named('militia'))];
    for (const seat of [0, ONLOOKER]) expect(asked(at(state, 'attack'), {}, seat).advisesPass).toBe(true);
    expect(asked(withLead(20)).advisesPass).toBe(false);
  });

  test('in random games, a weak attack fails and a strong one wins unless a card is played', () => {
    const seen = new Set();
    for (const [state, action, next] of steps.filter(([, { type }]) => type === 'attack')) {
      let end = next;
      while (end.stage === 'respond') end = play(end, PASS);
      for (const seat of [state.mover, ONLOOKER]) {
        const view = viewFor(state, seat);
        const region = view.players.flatMap(({ regions }) => regions).find(({ id }) => id === action.region);
        seen.add(`${riskOf(view, region)} ${eventOf(end, 'conflict').outcome}`);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['weak held', 'strong taken', 'uncounted held']));
    for (const wrong of ['weak taken', 'short taken', 'strong held']) expect(seen).not.toContain(wrong);
  });
});

describe('in a conflict', () => {
  function holding(seat, id) {
    const state = bare(3);
    home(state, 0).units = [take(state, 'unit')];
    const [card] = deal(state, seat, named(id));
    return [attack(state), { card }];
  }
  const labels = ({ offers }) => offers.map(({ label, isRash }) => (isRash ? `(${label})` : label));

  test.each([
    [0, ['Help my attack', '(Help my enemy)']],
    [1, ['Help my defence', '(Help my enemy)']],
    [2, ['Help Red', 'Help Blue']],
  ])('seat %i is told whose side each button takes', (seat, expected) => {
    expect(labels(asked(...holding(seat, 'reinforcements')))).toEqual(expected);
  });

  test('a hand that could only help the enemy is told to pass, but not on the open table', () => {
    const [state, draft] = holding(1, 'surprise');
    expect(asked(state).advisesPass).toBe(true);
    expect(asked(state, draft)).toMatchObject({
      question: 'this card would work against you',
      advisesPass: true,
    });
    expect(asked(state, {}, ONLOOKER)).toEqual(asked(holding(1, 'high-ground')[0], {}, ONLOOKER));
  });

  test('the sums so far include the cards played', () => {
    let compared = 0;
    for (const [state, , next] of steps.filter(
      ([{ stage }, { type }]) => stage === 'respond' && type === 'pass',
    )) {
      const report = eventOf(next, 'conflict');
      if (!report || report.outcome === 'cancelled' || state.conflict.interventions.length === 0) continue;
      const { seat, defender, region } = report;
      expect(oddsOf(viewFor(state, seat), seat, region).attack).toBe(String(totalOf(report.attack)));
      expect(oddsOf(viewFor(state, defender), seat, region).defence).toBe(String(totalOf(report.defence)));
      compared++;
    }
    expect(compared).toBeGreaterThan(10);
  });
});

describe('the story', () => {
  function conflict(strength) {
    const state = bare();
    home(state, 1).buildings = [take(state, named('watchtower'), 'supply')];
    home(state, 1).units = [take(state, named('scouts'))];
    home(state, 0).units = strength ? army(state, strength) : [0, 1].map(() => take(state, named('militia')));
    return eventOf(attack(state), 'conflict');
  }

  test('says whose each loss was', () => {
    expect(lossesOf(table, EDITION, conflict(0))).toEqual([
      { seat: 0, text: 'Red loses Militia ×2.' },
      { seat: 1, text: 'Blue loses Watchtower.' },
    ]);
    expect(tell(table, EDITION, [conflict(40)])).toMatch(
      /^Red takes [^.]*\. Blue loses Scouts and Watchtower\.$/,
    );
  });

  test('says what a card or a conquest took, or else what the card does', () => {
    const spy = { type: 'action', seat: 0, face: 'spy', target: 1 };
    const toll = (faces, coins) => ({ toll: { seat: 1, faces, coins } });
    expect(tell(table, EDITION, [spy])).toBe('Red plays Spy on Blue. (Take a rival’s card)');
    expect(tell(table, EDITION, [{ ...spy, ...toll(['tanks'], 0) }])).toBe(
      'Red plays Spy on Blue. Blue loses Tanks.',
    );
    expect(lossesOf(table, EDITION, { ...conflict(40), ...toll([], 5) })).toEqual([
      { seat: 1, text: 'Blue loses Scouts, Watchtower and 5 coins.' },
    ]);
  });

  test('tells a pass, and the same of a player who had no card to play', () => {
    const [holds, lacks] = [[1], []].map((holders) => {
      const state = bare(3);
      for (const seat of [0, 2, ...holders]) deal(state, seat, 'unit');
      const told = [];
      for (let now = at(state, 'units'); now.mover !== 2; told.push(...now.events)) now = play(now, PASS);
      return tell(table, EDITION, told);
    });
    expect([holds, lacks]).toEqual(Array(2).fill('Red and Blue pass: no unit played.'));
  });

  test('does not call it a pass to stop after one card', () => {
    const state = bare();
    const [card] = deal(state, 0, 'unit', 'unit');
    deal(state, 1, 'unit');
    expect(play(at(state, 'units'), { type: 'place', card, region: home(state, 0).id }, PASS).events).toEqual(
      [],
    );
  });
});

describe('on a shared screen', () => {
  test('the buyer of a unit that will lie face down is warned that the supply is open', () => {
    const state = bare();
    home(state, 0).counters = 9;
    home(state, 0, 1).units = [take(state, 'unit')];
    const warning = (id, index) =>
      asked(at(state, 'purchase'), { ware: EDITION.faces.find(named(id)), region: home(state, 0, index).id })
        .warning;
    expect(warning('militia', 0)).toMatch(/others can tell/);
    expect([warning('militia', 1), warning('wall', 0)]).toEqual([undefined, undefined]);
  });

  test('spoils are offered the same home on both sides of the curtain, whatever lies face down', () => {
    const state = { ...bare(), stage: 'spoils', mover: 0, conflict: { spoils: 5 } };
    const weakest = state.players[0].regions.toSorted((a, b) => defenceOf(a) - defenceOf(b))[0];
    weakest.units = [0, 1, 2].flatMap(() => [take(state, named('guards')), take(state, named('artillery'))]);
    expect(splitOf(viewFor(state, 0), {})).toEqual(splitOf(viewFor(state, ONLOOKER), {}));
  });

  test('a card that is being read hides behind the curtain with its aim, and takes no other entry with it', () => {
    const state = bare();
    const [card] = deal(state, 0, 'demolish');
    const entry = { region: home(state, 1).id, amounts: [1, 2, 0] };
    const open = (stage) => viewFor({ ...state, stage }, ONLOOKER);
    expect(shownOf(open('spoils'), withCard('spoils', entry, card))).toEqual(entry);
    expect(shownOf(open('neutral'), { card, region: entry.region })).toEqual({});
  });
});
