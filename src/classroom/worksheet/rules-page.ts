import { CLASSIC_RULES } from '../../game/battles/house-rules';
import { box, PEN } from '../../print/lines';
import { cutLeft, cutTop, grid, inset } from '../../print/sizes';
import { fit, heightOf, paragraph } from '../../print/text';
import { EXAMPLE_TARGETS, exampleHoldings, exampleMap } from './example';
import { drawKey, startPage, type Press } from './page';
import { drawPosition, type Position } from './position';

const PICTURE_WIDTH = 76;
const TITLE_HEIGHT = 10;
const NOTE = { size: 11 };
const LARGEST_TEXT = 13;

interface Step {
  readonly name: 'draw' | 'occupy' | 'fight' | 'count';
  readonly position: Position;
}

function stepsOf(reserve: number): Step[] {
  const map = exampleMap();
  const holdings = exampleHoldings(reserve);
  const crushed = holdings.map((holding, country) =>
    EXAMPLE_TARGETS.includes(country) ? { ...holding, crushedBy: 1 - holding.seat } : holding,
  );
  return [
    { name: 'draw', position: { map, holdings: [] } },
    { name: 'occupy', position: { map, holdings: holdings.slice(0, 3) } },
    // prettier-ignore
    { name: 'fight', position: { map, holdings, arrows: [[0, 1], [2, 1]] } },
    { name: 'count', position: { map, holdings: crushed } },
  ];
}

/** Those that matter with two players, where they differ from the classic game. */
function houseRulesOf({ say, rules }: Press): string[] {
  const changed = (['ending', 'firstAttack', 'tieBreak'] as const).filter(
    (key) => rules[key] !== CLASSIC_RULES[key],
  );
  const sentences = changed.map((key) => say(`paper:rules.house.${rules[key]}`));
  return sentences.length > 0 ? [[say('paper:rules.house.title'), ...sentences].join(' ')] : [];
}

export function addRulesPage(press: Press): void {
  const { pdf, say } = press;
  const frame = drawKey(press, startPage(press, say('paper:rules.title')));
  const [red, blue] = press.armies as [number, number];
  const [a, b, c] = exampleHoldings(Math.min(red, blue)).map(({ armies }) => armies);
  const values = {
    reserve:
      red === blue ? say('paper:rules.equal', { armies: red }) : say('paper:rules.unequal', { red, blue }),
    sum: `${a} + ${c} > ${b}`,
  };

  const note = [say('paper:rules.order'), ...houseRulesOf(press)].join('\n');
  const noteHeight = heightOf(pdf, note, frame.width - 6, NOTE) + 6.5;
  const [top, bottom] = cutTop(frame, frame.height - noteHeight - 4, 4);
  box(pdf, bottom, PEN.bold, 2.5);
  paragraph(pdf, note, inset(bottom, 3), NOTE, 'middle');

  const cells = grid(top, 1, 4, 4);
  const rows = stepsOf(Math.min(red, blue)).map(({ name, position }, row) => {
    const [picture, words] = cutLeft(cells[row]!, PICTURE_WIDTH, 7);
    const [title, body] = cutTop(words, TITLE_HEIGHT);
    drawPosition(pdf, position, inset(picture, 1));
    paragraph(pdf, say(`paper:rules.${name}.title`), title, { size: 21, face: 'hand' }, 'middle');
    return { body, text: say(`paper:rules.${name}.text`, values) };
  });
  const size = Math.min(...rows.map(({ text, body }) => fit(pdf, text, body, { size: LARGEST_TEXT }).size));
  for (const { text, body } of rows) paragraph(pdf, text, body, { size });
}
