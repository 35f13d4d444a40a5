import { createRequire } from 'node:module';

/** The oldest browsers that the site works in. public/start-check.js turns older ones away. */
export const OLDEST = { safari_ios: '15.4', safari: '15.4', chrome: '100', firefox: '115' };
const TITLES = { safari_ios: 'Safari on iPadOS', safari: 'Safari', chrome: 'Chrome', firefox: 'Firefox' };

/** The same, as Vite's translators of script and CSS want them. */
export const TARGETS = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version);

/** Built-ins that the page and every worker are given, by their names in MDN's data, with their modules of core-js. */
export const POLYFILLS = {
  'Array.toReversed': 'es.array.to-reversed',
  'Array.toSorted': 'es.array.to-sorted',
  'Array.toSpliced': 'es.array.to-spliced',
  'Array.with': 'es.array.with',
};

/** MDN's record of which browser has what. */
export const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isAtMost = (version, limit) =>
  /^≤?\d/.test(version) && version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/**
 * Which of the oldest browsers lack a feature of `MDN`, in words, or '' if none does.
 * @param {{ allowsPrefix?: boolean }} [options] The build adds the prefixes of CSS.
 */
export function lackedBy(feature, { allowsPrefix = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return '';
  const has = ([browser, oldest]) =>
    [support[browser] ?? []]
      .flat()
      .some(
        (entry) =>
          !entry.flags &&
          !entry.alternative_name &&
          (allowsPrefix || !entry.prefix) &&
          isAtMost(String(entry.version_added), oldest) &&
          !isAtMost(String(entry.version_removed), oldest),
      );
  return Object.entries(OLDEST)
    .filter((browser) => !has(browser))
    .map(([browser, oldest]) => `${TITLES[browser]} ${oldest}`)
    .join(', ');
}
