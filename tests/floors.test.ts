import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from './cli/command';

// These files are not on the disk, so they have no types, which only the rule about old browsers needs.
const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
  ruleFilter: ({ ruleId }) => ruleId === 'layout/floors',
});

async function rulesBrokenBy(filePath: string, specifier: string): Promise<(string | null)[]> {
  const results = await eslint.lintText(`import '${specifier}';\nvoid import('${specifier}');\n`, {
    filePath,
  });
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
}

test.each([
  ['src/geometry/example.ts', '../game/match/log'],
  ['src/game/battles/example.ts', '../../ai/solver'],
  ['src/game/battles/example.ts', '../siege/rules'],
  ['src/game/match/example.ts', '../battles/rules'],
  ['src/storage/example.ts', '../ui/kit/paper'],
  ['src/cli/commands/example.ts', '../../ui/shell/app'],
  ['src/game/battles/example.ts', 'react'],
  ['src/ui/shell/example.ts', 'node:fs'],
  ['src/ui/shell/example.ts', '../../game/battles/rules'],
  ['src/ui/kit/example.ts', '../shell/route'],
  ['src/ui/powers/example.ts', '../siege/game'],
  ['src/ui/battles/example.ts', '../classroom/GuidePage'],
  ['src/host/example.ts', './battles/definition'],
  ['src/host/battles/example.ts', '../../storage/save'],
  ['src/classroom/example.ts', '../storage/class'],
  ['src/ui/elsewhere/example.ts', '../kit/Button'],
])('%s may not import %s, even lazily', async (file, specifier) => {
  expect(await rulesBrokenBy(file, specifier)).toEqual(['layout/floors', 'layout/floors']);
});

test.each([
  ['src/game/battles/example.ts', '../../geometry/map'],
  ['src/game/battles/example.ts', '../match/log'],
  ['src/cli/commands/example.ts', '../../ai/solver'],
  ['src/ui/classroom/example.ts', '../battles/words'],
  ['src/host/games.ts', './siege/definition'],
])('%s may import %s', async (file, specifier) => {
  expect(await rulesBrokenBy(file, specifier)).toEqual([]);
});
