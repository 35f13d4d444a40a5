import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { oldestBrowsers } from './scripts/browsers/lint-rule.js';
import { floors } from './scripts/floors.js';

const PURE = ['src/geometry/**', 'src/game/**', 'src/host/**'];
const PART_LOADERS = /^(lazyPage|lazyDialog|loadPart|prefetchPart)$/;

export default tseslint.config(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  { extends: [tseslint.configs.recommended], ignores: ['public/**'] },
  { files: ['public/*.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**'],
    ignores: ['**/*.css', '**/*.json', '**/*.svg'],
    plugins: { layout: { rules: { floors } } },
    rules: {
      'layout/floors': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/{cli,server}/**'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { browsers: { rules: { oldest: oldestBrowsers } } },
    rules: { 'browsers/oldest': 'error' },
  },
  {
    files: ['src/ui/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportExpression:not(CallExpression[callee.name=${PART_LOADERS}] *), ImportSpecifier[imported.name='lazy']`,
          message: 'Load it through src/ui/shell/parts, which says when it fails and can try again.',
        },
        {
          selector: 'JSXOpeningElement[name.name="legend"]',
          message: 'WebKit loses taps near a legend. Use Group from the kit.',
        },
      ],
    },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'process', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/ui/{battles,powers,siege,classroom}/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/host/(host|events|decide)$',
              message: 'A screen reaches its match through a connection.',
            },
            {
              regex: '/game/match/match$',
              importNames: ['playMove', 'rewound', 'redo'],
              message: 'Only the host moves.',
            },
          ],
        },
      ],
    },
  },
);
