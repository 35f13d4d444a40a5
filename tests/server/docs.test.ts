import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NO_ORDERS } from '../../src/classroom/live/orders';
import { CLASS_MESSAGES } from '../../src/classroom/live/protocol';
import { MESSAGES } from '../../src/host/room/protocol';
import { ROOT, scratchFolder, start } from '../cli/command';
import { botAt, READY_GAME, seatedRoom, serverWith } from './rooms';

const PAGE = readFileSync(join(ROOT, 'docs/reference/protocol.md'), 'utf8');

test('two copies of the example bot play a game to its end', async () => {
  const folder = scratchFolder();
  const script = join(folder, 'bot.mjs');
  writeFileSync(script, /```js\n(.+?)```/s.exec(PAGE)[1]);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const { url } = await serverWith({ base: '/games/' });
  const first = start([url], script);
  const code = await first.nextLine();
  const outcomes = await Promise.all([first.finished(), start([url, code], script).finished()]);
  expect(outcomes).toEqual(Array(2).fill({ status: 0, stdout: `${code}\n`, stderr: '' }));
  const { snapshot } = await (await botAt(url)).ask('join', { code });
  expect(snapshot).toMatchObject({ over: true, view: { phase: 'count' } });
  expect(snapshot.view.log.length).toBeGreaterThanOrEqual(8);
});

test('the page names every event, every field of a snapshot and every code of the server', async () => {
  const [{ snapshot }] = (await seatedRoom((await serverWith()).url, READY_GAME)).bots;
  const source = readFileSync(join(ROOT, 'src/server/refusal.ts'), 'utf8');
  const codes = [...source.matchAll(/^ {2}'?([a-z-]+)'?: /gm)].map(([, code]) => code);
  expect(codes).toContain('stale');
  const names = [
    ...[MESSAGES, CLASS_MESSAGES, NO_ORDERS, snapshot, snapshot.view].flatMap(Object.keys),
    ...codes,
  ];
  expect(names.filter((name) => !PAGE.includes(`\`${name}\``))).toEqual([]);
});
