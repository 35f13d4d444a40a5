import { describe, expect, it } from 'vitest';
import { svg } from './made-files';
import { opened } from './support';

const square = (column: number, attributes = '', inside = '') =>
  `<path ${attributes} d="M${50 + 100 * column} 50h100v100h-100z">${inside}</path>`;
const islet = (attributes = '') => `<path ${attributes} d="M60 155h30v30h-30z"/>`;
const NAMES = ['Alder', 'Birch', 'Red Cedar'];
const each = (draw: (name: string, column: number) => string) => NAMES.map(draw).join('');
const NAMED = each((name, at) => square(at, `name="${name}"`));
const BORDERS = ['Alder–Birch', 'Birch–Red Cedar'];

describe('names in SVG', () => {
  it.each([
    ['a title', each((name, at) => square(at, `id="p${at}"`, `<title>${name}</title>`))],
    ...['title', 'aria-label', 'data-name', 'inkscape:label'].map((field) => [
      field,
      each((name, at) => square(at, `id="XX-${at}" class="land" ${field}="${name}"`)),
    ]),
    [
      'ids, as Illustrator spells them',
      `<g id="Layer_1">${each((name, at) => square(at, `id="${name.replace(' ', '_x20_')}_1_"`))}</g>`,
    ],
    ['classes', each((name, at) => square(at, `id="path${at}" class="${name}"`)) + islet('class="Alder"')],
    ['groups', each((name, at) => `<g id="${name}">${square(at, `id="path${at}"`)}${at ? '' : islet()}</g>`)],
    [
      'groups with a title',
      each(
        (name, at) =>
          `<g><title>${name}</title>${square(at, `id="x${at}"`)}${at ? '' : islet('id="xi"')}</g>`,
      ),
    ],
    [
      'ids with one word before them all',
      each((name, at) => square(at, `id="state_${name.replace(' ', '_')}"`)),
    ],
    ['links', each((name, at) => `<a xlink:title="${name}">${square(at)}</a>`)],
    [
      'shapes, not the continent round them',
      `<g id="Europe">${square(0, 'id="Alder"')}${square(1, 'id="Birch"')}</g><g id="Asia">${square(2, 'id="Red_Cedar"')}</g>`,
    ],
  ])('come from %s', async (_, body) => {
    expect(await opened(svg(body!))).toMatchObject({ names: NAMES, borders: BORDERS });
  });

  it('do not come from the layer or the style that all share', async () => {
    const { names } = await opened(
      svg(`<g id="kreise">${each((_, at) => square(at, `class="st${at % 2} shape"`))}</g>`),
    );
    expect(names).toEqual([undefined, undefined, undefined]);
  });
});

describe('shapes in SVG', () => {
  const OTHERS = square(0, 'id="Alder"') + square(2, 'id="Red_Cedar"');

  it.each([
    ['a rect', '<rect id="Birch" x="150" y="50" width="25%" height="100px"/>'],
    ['a polygon', '<polygon id="Birch" points="150,50 250,50 250,150 150,150"/>'],
    ['curves and arcs', '<path id="Birch" d="M150 50q25-40 50 0t50 0V150a50 30 0 01-100 0z"/>'],
    [
      'nested transforms',
      '<g transform="translate(250,50)"><g transform="rotate(90) scale(2)"><path id="Birch" transform="matrix(5 0 0 5 0 0)" d="M0 0H10V10H0z"/></g></g>',
    ],
    ['a copy', `<defs>${square(0, 'id="path1"')}</defs><use id="Birch" xlink:href="#path1" x="100"/>`],
    [
      'an inner svg',
      '<svg x="150" y="50" width="100" height="100" viewBox="1 1 2 2"><path id="Birch" d="M1 1H3V3H1z"/></svg>',
    ],
    ['a long run of lines', `<path id="Birch" d="m150,50${',.1,0'.repeat(1000)}v100h-100z"/>`],
    ['a long run of arcs', `<path id="Birch" d="M150 50a${'1 1 0 01.5 0 '.repeat(200)}v100h-100z"/>`],
    ['an outline', square(1, 'id="Birch" fill="none"')],
  ])('include %s', async (_, birch) => {
    expect((await opened(svg(OTHERS + birch))).borders).toEqual(BORDERS);
  });

  it('keep the top at the top, however small their numbers', async () => {
    const { map } = await opened(svg('<rect width="2" height="1"/><rect y="1" width="2" height="1"/>', ''));
    expect(map.countries[0]!.centre[1]).toBeLessThan(map.countries[1]!.centre[1]);
  });

  it.each([
    ['evenodd', 'h20v20h-20z', 2],
    ['nonzero', 'v20h20v-20z', 2],
    ['nonzero', 'h20v20h-20z', 1],
  ])('have holes by the rule %s', async (rule, inner, rings) => {
    const { map } = await opened(
      svg(`<path fill-rule="${rule}" d="M50 50h100v100h-100zm40 40${inner}"/>${square(1)}`),
    );
    expect(map.countries[0]!.polygons.flat()).toHaveLength(rings);
  });

  it.each([
    ['a background', '<rect width="100%" height="100%" fill="#def"/>'],
    ['a named background', '<path id="Atlantik" d="M0 0H400V200H0z"/>'],
    ['a frame', '<rect x="5" y="5" width="390" height="190" fill="none" stroke="black"/>'],
    ['a hidden layer', `<g style="display: none">${islet('id="Elm"')}</g>`],
    [
      'what a style sheet hides',
      `<style>/* off */ g.old .x { visibility: hidden }</style><g class="old">${islet('id="Elm" class="x"')}</g>`,
    ],
    ['border lines', '<path id="inner" fill="none" d="M150 50v100M250 50v100l5 5"/>'],
    ['a lake', '<path d="M70 70h60v60h-60z" fill="blue"/>'],
    ['markers and writing', '<circle id="Capital" cx="100" cy="100" r="9"/><text>Alder</text>'],
    ['what is off the page', '<path id="Elm" d="M500 0h50v50z"/>'],
  ])('leave out %s, with a note', async (_, extra) => {
    expect(await opened(svg(extra + NAMED))).toMatchObject({
      names: NAMES,
      borders: BORDERS,
      codes: ['scenery'],
    });
  });

  it('leave out definitions and scripts, and read styles from entities', async () => {
    const unseen = `<defs>${islet('id="Elm"')}</defs><clipPath>${islet('id="Oak"')}</clipPath><script>throw 1</script>`;
    const file = `<!DOCTYPE svg [<!ENTITY off "display:none">]>${svg(unseen + islet('id="Ash" style="&off;"') + NAMED)}`;
    expect((await opened(file)).names).toEqual(NAMES);
  });
});
