import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Linter } from 'eslint';
import postcss from 'postcss';
import tseslint from 'typescript-eslint';
import { build } from 'vite';
import { afterAll, describe, expect, test } from 'vitest';
import { cssForOldest } from '../../scripts/browsers/css-fallbacks.js';
import { oldestBrowsers } from '../../scripts/browsers/lint-rule.js';
import { faultsIn } from '../../scripts/browsers/plugin.js';
import site from '../../vite.config';

const scratch = mkdtempSync(join(tmpdir(), 'oldest-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

describe('style sheets', () => {
  const translated = (css) => postcss([cssForOldest]).process(css, { from: 'x.css' }).css;

  test.each([
    ['color-mix', 'a { --fold: color-mix(in srgb, var(--x) 5%, red) }'],
    ['has', 'a { & b:not(:has(i)) { color: red } }'],
    ['has', '@container hud (max-width: 3rem) { a:has(b) { color: red } }'],
    ['has', '@supports not (color: red) { a:has(b) { color: red } }'],
    ['@container', '@container (min-width: 9rem) { a { color: red } }'],
    ['container-type', 'a { container-type: size }'],
    ['@starting-style', '@starting-style { a { opacity: 0 } }'],
    ['or', '@media (min-width: 1px) or (min-height: 1px) { a { color: red } }'],
    ['subgrid', 'a { grid-template-columns: subgrid }'],
    ['clip', 'a { overflow: clip }'],
    ['cqi', 'a { width: 3cqi }'],
    ['lh', 'a { height: 2lh }'],
    ['from', 'a { color: rgb(from var(--x) r g b / 50%) }'],
    ['of', 'a:nth-child(2 of .b) { color: red }'],
  ])('%s is refused in %s', (name, css) => {
    expect(() => translated(css)).toThrow(`"${name}" is missing in`);
  });

  test('what is old, quoted, only polish or under @supports is left as it is', () => {
    const css = `a:is(b, [c=':has']):focus-visible { content: 'color-mix(2lh)'; text-wrap: balance; inset: min(1vh, 2rem) }
      @supports selector(:has(a)) { a:has(b) { color: red } }`;
    expect(translated(css)).toBe(css);
  });

  test('an animation of `scale` keeps the rotation of what it moves', () => {
    expect(translated('@keyframes a { from { scale: 0.9 2 } }')).toContain(
      'rotate(var(--rotate, 0deg)) scale(0.9, 2)',
    );
  });
});

describe('packages', () => {
  const faults = (code) => faultsIn({ '/node_modules/some/index.js': code }).join();

  test.each([
    ['groupBy', 'Object.groupBy(a, b)'],
    ['any', 'AbortSignal.any([a])'],
    ['withResolvers', 'Promise.withResolvers()'],
    ['isWellFormed', 'a.isWellFormed()'],
    ['roundRect', 'context.roundRect(1)'],
    ['OffscreenCanvas', 'new OffscreenCanvas(1, 1)'],
    ['requestIdleCallback', 'window.requestIdleCallback(a)'],
    ['a lookbehind', 'a.split(/(?<!b)c/)'],
    ['a lookbehind', 'new RegExp(`${a}(?<=b)`)'],
    ['the flag v', 'a.split(/b/v)'],
  ])('%s is found in %s', (name, code) => expect(faults(code)).toContain(`uses ${name},`));

  test.each([
    'a.toSorted().findLast(b).at(-1)',
    'if (typeof OffscreenCanvas === "function") new OffscreenCanvas(1, 1)',
    'class A { union() {} }; new A().union()',
    'a.match(/(?<name>b)\\(?<=/)',
  ])('%s passes', (code) => expect(faults(code)).toBe(''));
});

test('lint finds new built-ins by their types, and passes what is tested for, polyfilled or our own', () => {
  const refused = [
    'AbortSignal.any([]);',
    'Response.json(1);',
    'document.body.inert = true;',
    'const { inert } = document.createElement("p");',
    'declare const pen: CanvasRenderingContext2D | null; pen?.roundRect(0, 0, 1, 1);',
    'new Float64Array(1).toSorted();',
    'new Intl.Segmenter();',
    'requestIdleCallback(() => 0);',
    'window.requestIdleCallback(() => 0);',
    'void navigator.wakeLock.request();',
    'void (<div inert />);',
    'void (<search />);',
    'void (<p style={{ color: `color-mix(in srgb, ${1}, red)` }} />);',
  ];
  const passed = [
    '([1] as readonly number[]).toSorted().with(0, 1).findLast(Boolean);',
    'void { inert: 1, any: 2 }.inert;',
    'document.body.checkVisibility?.();',
    "if ('share' in navigator) void navigator.share();",
    'void new Response().json();',
    'declare const canvas: OffscreenCanvas;',
  ];
  const code = [...refused, ...passed, 'export {};'].join('\n');
  const compilerOptions = { strict: true, jsx: 'preserve', lib: ['ES2023', 'DOM'], types: [] };
  const cwd = folderWith({ 'a.tsx': code, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  const config = {
    files: ['*.tsx'],
    languageOptions: { parser: tseslint.parser, parserOptions: { project: true, tsconfigRootDir: cwd } },
    plugins: { browsers: { rules: { oldest: oldestBrowsers } } },
    rules: { 'browsers/oldest': 'error' },
  };
  const messages = new Linter({ cwd }).verify(code, config, join(cwd, 'a.tsx'));
  expect(messages.map(({ line }) => code.split('\n')[line - 1])).toEqual(refused);
});

test.each([
  ['the page', { 'main.js': 'alert(/(?<=a)b/)' }, 'a lookbehind'],
  [
    'a worker',
    { 'main.js': "new Worker(new URL('./w.js', import.meta.url))", 'w.js': 'postMessage(/(?<=a)b/)' },
    'a lookbehind',
  ],
  [
    'a package',
    { 'main.js': "import 'some'", 'node_modules/some/index.js': 'alert(Map.groupBy([], alert))' },
    'groupBy',
  ],
  [
    'a style sheet',
    { 'main.js': "import './a.css'", 'a.css': 'a:has(b) { color: red }' },
    '"has" is missing',
  ],
])('the site’s own settings fail a build for what is too new in %s', async (_, files, fault) => {
  const root = folderWith(files);
  const building = build({
    ...site,
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: site.plugins.filter(({ name }) => name === 'oldest-browsers'),
    resolve: { alias: { 'core-js': join(process.cwd(), 'node_modules/core-js') } },
    build: { target: site.build.target, write: false, rolldownOptions: { input: join(root, 'main.js') } },
  });
  await expect(building).rejects.toThrow(fault);
});
