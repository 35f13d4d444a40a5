import { lackedBy, MDN } from './oldest.js';

const { properties, selectors, types, 'at-rules': atRules } = MDN.css;

/** Properties that only polish a page, so a browser may ignore them. */
const POLISH =
  /^(--|-webkit-|text-wrap|text-size-adjust|overscroll-behavior|scrollbar-|font-family|hyphens|cursor|touch-action|resize|content-visibility|contain-intrinsic|print-color-adjust)/;

const FUNCTIONS = Object.assign({}, ...Object.values(types), types);
const UNITS = {
  ...types.length,
  ...Object.fromEntries(
    ['w', 'h', 'i', 'b', 'min', 'max'].flatMap((axis) => [
      [`cq${axis}`, types.length.container_query_length_units],
      ...['d', 's', 'l'].map((kind) => [`${kind}v${axis}`, types.length.viewport_percentage_units_dynamic]),
    ]),
  ),
};

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const among = (table, names) => names.map((name) => [name, table?.[name]]);

/** Given pairs of a name and a feature of MDN's. */
function faultAmong(features) {
  for (const [name, feature] of features) {
    const lacking = lackedBy(feature, { allowsPrefix: true });
    if (lacking)
      return `"${name}" is missing in ${lacking}. Do without it, or put it under @supports with a fallback.`;
  }
  return undefined;
}

export function faultOfDeclaration(property, text) {
  const value = text.replace(/(["']).*?\1|url\(.*?\)|--[\w-]+|#\w+/g, '');
  const keywords = among(
    properties[property.replace('place-', 'align-')],
    namesIn(value, /([a-z][a-z-]*)(?![\w(-])/g),
  );
  return faultAmong([
    ...(POLISH.test(property) ? [] : [[property, properties[property]], ...keywords]),
    ...among(FUNCTIONS, namesIn(value, /([a-z-]+)\(/g)),
    ...among(UNITS, namesIn(value, /\d([a-z]+)/g)),
    ...(/\(\s*from /.test(value) ? [['from', types.color.rgb.relative_syntax]] : []),
  ]);
}

function faultOfSelector(text) {
  const selector = text.replace(/\[.*?\]/g, '');
  const names = namesIn(selector, /:([a-z][a-z-]*)/g).filter((name) => name !== 'selection');
  const counted = /:nth-[a-z-]+\([^)]* of /.test(selector) ? [['of', selectors['nth-child'].of_syntax]] : [];
  return faultAmong([...among(selectors, names), ...counted]);
}

function faultOfAtRule({ name, params }) {
  const words = name === 'media' ? namesIn(params, /([a-z-]+)/g) : [];
  return faultAmong([
    [`@${name}`, atRules[name]],
    ...among({ ...atRules.media, or: atRules.media.or_syntax }, words),
  ]);
}

/** Throws at the first thing in a PostCSS tree that one of the oldest browsers lacks. Nesting is left to Vite. */
export function checkCss(parent) {
  for (const node of parent.nodes ?? []) {
    if (node.type === 'comment' || (node.name === 'supports' && !node.params.startsWith('not'))) continue;
    const fault =
      node.type === 'decl'
        ? faultOfDeclaration(node.prop, node.value)
        : node.type === 'rule'
          ? faultOfSelector(node.selector)
          : faultOfAtRule(node);
    if (fault) throw node.error(fault);
    checkCss(node);
  }
}
