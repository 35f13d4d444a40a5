import { addTo } from '../../../../base/lists';
import type { Allowance, Meter } from '../allowance';
import type { XmlElement } from '../xml';

/** All of CSS that bears on whether a shape is a country. */
const PROPERTIES = [
  'display',
  'visibility',
  'opacity',
  'fill',
  'fill-opacity',
  'fill-rule',
  'clip-path',
] as const;

export type Style = Partial<Record<(typeof PROPERTIES)[number], string>>;

interface Rule {
  /** From the element outwards: for each, its tag, #id and .classes. */
  readonly chain: readonly string[][];
  readonly weight: number;
  readonly style: Style;
}

/** Tags, ids and classes, within each other. Any other rule, such as one for hovering, is passed over. */
const PLAIN_SELECTOR = /^[\p{L}\d\s_.#>-]{1,200}$/u;

function styleIn(declarations: string, count: Meter): Style {
  count(declarations.length);
  const style: Style = {};
  for (const [, name, value] of declarations.toLowerCase().matchAll(/(?:^|;)([^:;]*):([^;!]*)/g)) {
    const property = PROPERTIES.find((known) => known === name!.trim());
    if (property) style[property] = value!.trim();
  }
  return style;
}

function rulesIn(sheet: string, allowance: Allowance): Rule[] {
  allowance.steps(sheet.length * 4);
  const rules: Rule[] = [];
  let depth = 0;
  let selectors = '';
  for (const [, before, brace] of `${sheet.replace(/\/\*[^]*?(\*\/|$)/g, '')}}`.matchAll(/([^{}]*)([{}])/g)) {
    // A block within a block is under @media or the like, and so does not always hold.
    if (brace === '{') selectors = ++depth === 1 ? before!.split(';').at(-1)! : '';
    else {
      const style = styleIn(before!, allowance.steps);
      for (const selector of Object.keys(style).length > 0 ? selectors.split(',') : []) {
        allowance.elements(1);
        const chain = selector.split(/[\s>]+/).flatMap((part) => (part ? [part.split(/(?=[.#])/)] : []));
        const weight = chain
          .flat()
          .reduce((sum, [mark]) => sum + (mark === '#' ? 1e4 : mark === '.' ? 100 : 1), 0);
        if (chain.length > 0 && PLAIN_SELECTOR.test(selector.trim()))
          rules.push({ chain: chain.reverse(), weight, style });
      }
      [depth, selectors] = [Math.max(0, depth - 1), ''];
    }
  }
  return rules;
}

function remembering<Value>(make: (element: XmlElement) => Value): (element: XmlElement) => Value {
  const made = new Map<XmlElement, Value>();
  return (element) => made.get(element) ?? made.set(element, make(element)).get(element)!;
}

/** Finds an element's own style: its attributes, then the style sheets, then its `style`. */
export function stylist(root: XmlElement, allowance: Allowance): (element: XmlElement) => Style {
  const sheets = root.getElementsByTagName('style').map(({ textContent }) => textContent);
  const rules = rulesIn(sheets.join('\n'), allowance).sort((a, b) => a.weight - b.weight);
  const byMark = new Map<string, number[]>();
  for (const [at, { chain }] of rules.entries()) addTo(byMark, chain[0]!.at(-1)!, at);
  const marksOf = remembering(({ tagName, attributes }) => {
    const classes = (attributes.class ?? '').split(/\s+/, 50).map((name) => `.${name}`);
    return [tagName, `#${attributes.id}`, ...classes];
  });
  const matches = (element: XmlElement, { chain }: Rule): boolean => {
    let met = 0;
    for (let one: XmlElement | undefined = element; one && met < chain.length; one = one.parent) {
      const marks = marksOf(one);
      allowance.steps(marks.length * chain[met]!.length);
      if (chain[met]!.every((mark) => marks.includes(mark))) met++;
      else if (met === 0) return false;
    }
    return met === chain.length;
  };
  return (element) => {
    const style: Style = {};
    for (const name of PROPERTIES)
      if (element.attributes[name]) style[name] = element.attributes[name].trim();
    const near = rules.length > 0 ? marksOf(element).flatMap((mark) => byMark.get(mark) ?? []) : [];
    for (const at of near.sort((a, b) => a - b))
      if (matches(element, rules[at]!)) Object.assign(style, rules[at]!.style);
    return Object.assign(style, styleIn(element.attributes.style ?? '', allowance.steps));
  };
}
