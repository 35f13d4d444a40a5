import { defineConfig } from 'vitest/config';
import { atlases } from './scripts/vite/atlas.ts';

/** These fill a global database, replace a module or set up i18next, so each needs a process of its own. */
const ISOLATED = [
  'tests/ui/front-picture.test.ts',
  'tests/ui/our-game.test.ts',
  'tests/storage/{backup,class,class-file,lock,shelf,tidying}.test.ts',
  'tests/game/powers/editions.test.ts',
  'tests/ui/battles/result.test.ts',
  'tests/ui/catch-up.test.ts',
  'tests/ui/powers/{cards,table}.test.ts',
  'tests/ui/siege/words.test.ts',
];

export default defineConfig({
  plugins: [atlases()],
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    restoreMocks: true,
    unstubGlobals: true,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      // Files that share a process load the modules once, and find them already optimised.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['tests/**/*.test.ts'],
          exclude: [...ISOLATED, 'tests/postgres/**'],
          isolate: false,
        },
      },
    ],
  },
});
