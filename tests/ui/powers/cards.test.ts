import { readFileSync } from 'node:fs';
import i18next from 'i18next';
import svgpath from 'svgpath';
import { beforeAll, describe, expect, test } from 'vitest';
import { faceOf } from '../../../src/game/powers/cards';
import { EDITIONS, NEWEST_EDITION as edition } from '../../../src/game/powers/editions';
import { GOAL_KINDS, PACKS, TERRAINS } from '../../../src/game/powers/nations';
import { DRAWINGS } from '../../../src/ui/powers/cards/drawings';
import { GOAL_SIGNS } from '../../../src/ui/powers/cards/figures';
import { printAndPlay } from '../../../src/ui/powers/cards/print';
import { ruleBook } from '../../../src/ui/powers/cards/rule-book';
import * as words from '../../../src/ui/powers/cards/words';
import { faultsOn, readPdf } from '../../print/read-pdf';

const LANGUAGES = ['en', 'de', 'pl', 'ru'];
const SLOW = 60_000;

beforeAll(() => {
  const read = (language) =>
    JSON.parse(
      readFileSync(new URL(`../../../src/locales/${language}/powers-cards.json`, import.meta.url), 'utf8'),
    );
  return i18next
    .init({
      resources: Object.fromEntries(
        LANGUAGES.map((language) => [language, { 'powers-cards': read(language) }]),
      ),
      fallbackLng: false,
      showSupportNotice: false,
      interpolation: { escapeValue: false },
      parseMissingKeyHandler: (key) => {
        throw new Error(`No words for ${key}`);
      },
    })
    .then(() => undefined);
});

test.each(EDITIONS.flatMap(({ number }) => LANGUAGES.map((language) => [number, language])))(
  'every id of edition %i has words in %s, with the numbers of the data',
  async (number, language) => {
    const { nations, regions, faces } = EDITIONS[number - 1];
    await i18next.changeLanguage(language);
    const lists = [
      [...nations.keys()].map(words.nationName),
      [...nations.keys()].map(words.nationCharacter),
      [...regions.keys()].map(words.regionName),
      PACKS.map(words.packName),
      faces.map(({ id }) => words.faceName(id)),
      faces.map(words.faceText),
      GOAL_KINDS.flatMap((kind) => [1, 2, 5, 21].map((least) => words.goalText({ kind, least }))),
      ruleBook('paper').flatMap(({ rules }) => rules.map(({ text }) => text)),
    ];
    for (const list of lists) {
      expect(list.filter((text, index) => text.includes('{{') || list.indexOf(text) < index)).toEqual([]);
    }
    for (const face of faces.filter(({ kind }) => kind === 'action')) {
      const retuned = { ...face, amount: 37 };
      const isCounted = ['boost', 'gain', 'draw', 'harvest', 'embargo', 'treaty'].includes(face.effect);
      expect([words.faceText(retuned), words.shortText(retuned)].map((text) => text.includes('37'))).toEqual([
        isCounted,
        isCounted,
      ]);
    }
  },
);

test('every id has a drawing, made of sound paths', () => {
  const inRules = ruleBook('paper').flatMap(({ rules }) => rules.map(({ art }) => art));
  const ids = [
    ...EDITIONS.flatMap(({ faces }) => faces.map(({ id }) => id)),
    ...TERRAINS,
    ...Object.values(GOAL_SIGNS),
    ...inRules,
  ];
  expect(Object.keys(DRAWINGS).sort()).toEqual([...new Set(ids)].sort());
  expect(
    Object.values(DRAWINGS).flatMap((paths) => paths.map((path) => svgpath(path).err).filter(Boolean)),
  ).toEqual([]);
});

const squeezed = (text) => text.replace(/\s/g, '');

/** The text of each card on a page, in reading order; a back is read as if held up to the light. */
function cardsOn({ width, height, pieces }, isBack) {
  const cards = Array(16).fill('');
  for (const piece of pieces) {
    const middle = piece.x + piece.width / 2;
    const column = Math.floor(((isBack ? width - middle : middle) - width / 2) / 45) + 2;
    cards[(Math.floor((piece.y - height / 2) / 63) + 2) * 4 + column] += squeezed(piece.text);
  }
  return cards;
}

async function printed(order) {
  await i18next.changeLanguage(order.language);
  const pages = await readPdf(await printAndPlay({ ...order, edition }));
  // The rules come first; the coins and the tally sheet come last.
  const sheets = pages.slice(2, order.isNationsOnly ? -1 : -3);
  const sideOf = (side) =>
    sheets.filter((_, page) => page % 2 === side).flatMap((page) => cardsOn(page, side === 1));
  const backs = sideOf(1);
  const cards = sideOf(0).map((front, index) => ({ front, back: backs[index] }));
  return { pages, cards: cards.filter(({ front, back }) => front || back) };
}

function expectNations(cards, pack) {
  for (const { id, regions, goals } of edition.packs[pack]) {
    const withBack = (...texts) =>
      cards
        .filter(({ back }) => back === squeezed(words.nationName(id) + texts.join('·')))
        .map(({ front }) => front);
    const holding = (text) => expect.stringContaining(squeezed(text));
    const [defence, income] = [words.say('figure.defence'), words.say('figure.income')];
    expect(withBack(words.say('kind.region'))).toEqual(
      regions.map((region) =>
        holding(
          words.regionName(region.id) +
            words.nationName(id) +
            region.defence +
            defence +
            region.income +
            income,
        ),
      ),
    );
    goals.forEach((scenarios, level) =>
      expect(withBack(words.say('kind.goal'), words.say(`print.level${level + 1}`))).toEqual(
        scenarios.map((each) => holding(each.map(words.goalText).join(''))),
      ),
    );
  }
}

describe('the PDF', () => {
  test('has every card in its number, each over its own back', { timeout: SLOW }, async () => {
    const { pages, cards } = await printed({
      pack: 'base',
      paper: 'letter',
      language: 'de',
      isNationsOnly: false,
    });
    expect(pages.flatMap(faultsOn)).toEqual([]);
    expectNations(cards, 'base');
    const playing = cards.filter(({ back }) => back === words.say('print.game'));
    const start = (card, mark) =>
      squeezed(words.say(`kind.${faceOf(card).kind}`) + mark + words.faceName(faceOf(card).id));
    expect(playing.map(({ front }) => front)).toEqual(
      [
        ...edition.deck.map((card) => start(card, '')),
        ...edition.supply.map((card) => start(card, 'Vorrat')),
      ].map((text) => expect.stringMatching(`^${text}`)),
    );
  });

  test('can hold only a pack’s nations', { timeout: SLOW }, async () => {
    const { pages, cards } = await printed({
      pack: 'balkans',
      paper: 'a4',
      language: 'ru',
      isNationsOnly: true,
    });
    expect(pages.flatMap(faultsOn)).toEqual([]);
    expectNations(cards, 'balkans');
    expect(cards).toHaveLength(
      edition.packs.balkans.flatMap(({ regions, goals }) => [...regions, ...goals.flat()]).length,
    );
  });
});

test.each([
  ['all', true, /loses all their units\. .* loses its weakest building/],
  ['half', true, /loses half their units.* loses its weakest building/],
  ['one', false, /loses one unit.* and all its buildings/],
])('the rules tell of a failed attack that costs %s', async (attackerLoses, defenderLosesBuilding, words) => {
  await i18next.changeLanguage('en');
  const rules = ruleBook('screen', { attackerLoses, defenderLosesBuilding }).flatMap(({ rules }) => rules);
  expect(
    rules.filter(({ text }) => /attacker loses|attack costs only/.test(text)).map(({ text }) => text),
  ).toEqual([
    expect.stringMatching(words),
    ...(attackerLoses === 'all' ? [expect.stringContaining('You may agree')] : []),
  ]);
});
