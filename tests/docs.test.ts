import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DOCS = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', ...DOCS.map((name) => join('docs', name))];

const exists = (path) => existsSync(join(ROOT, path));
const matchesIn = (page, pattern) =>
  [...readFileSync(join(ROOT, page), 'utf8').matchAll(pattern)].map(([, found]) => found);
const inAllPages = (pattern) =>
  PAGES.flatMap((page) => matchesIn(page, pattern).map((target) => ({ page, target })));

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');

function leadsSomewhere({ page, target }) {
  const [file, anchor] = target.split('#');
  const path = file ? join(dirname(page), file) : page;
  return (
    exists(path) &&
    (!anchor ||
      matchesIn(path, /^#+ (.+)$/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

function isInRepository({ target }) {
  // Only the folders before a placeholder, such as NAME or *, can be checked.
  const path = target.replace(/\.+$/, '').replace(/\/(\*|[A-Z]{2,}\b).*/, '');
  // An import leaves out the extension.
  return exists(path) || exists(`${path}.ts`);
}

test('every relative link in the docs leads to a file, and to its heading', () => {
  const links = inAllPages(/(?:\]\(| src=")(?![a-z]+:)([^)"\s]+)/g);
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('every path of source, tests or benchmarks that the docs name exists', () => {
  const paths = inAllPages(/\b((?:src|tests|bench)\/[\w./*-]*)/g);
  expect(paths.length).toBeGreaterThan(PAGES.length);
  expect(paths.filter((path) => !isInRepository(path))).toEqual([]);
});
