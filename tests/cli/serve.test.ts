import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import type { NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lanAddresses, qrCode } from '../../src/cli/network/lan';
import { ROOT, run, scratchFolder, start } from './command';

const ANY_PORT = ['--port', '0'];

/** A copy of the built command beside a site of our own making. */
function commandWithSite(files: readonly string[]): string {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'dist/cli'), join(folder, 'cli'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  mkdirSync(join(folder, 'site/assets'), { recursive: true });
  for (const file of files) writeFileSync(join(folder, 'site', file), file);
  return join(folder, 'cli/main.js');
}

test.each([[ANY_PORT], [['serve', ...ANY_PORT]]])('%j serves the game on loopback', async (args) => {
  const server = start(args);
  const url = await server.nextLine();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/$/);
  const page = await fetch(url);
  expect(page.headers.get('content-type')).toContain('text/html');
  const script = /src="(.+?\.js)"/.exec(await page.text())?.[1] ?? 'no script';
  expect((await fetch(new URL(script, url))).status).toBe(200);
  server.child.kill();
  expect((await server.finished()).stdout).toBe(`${url}\n`);
});

test('files have their content types, and only hashed ones are cached for good', async () => {
  const forGood = 'public, max-age=31536000, immutable';
  const expected = {
    'index.html': ['text/html; charset=utf-8', 'no-cache'],
    'sw.js': ['text/javascript; charset=utf-8', 'no-cache'],
    'manifest.webmanifest': ['application/manifest+json; charset=utf-8', 'no-cache'],
    'assets/solver-1a2b.wasm': ['application/wasm', forGood],
    'assets/hand-1a2b.woff2': ['font/woff2', forGood],
  };
  const url = await start(ANY_PORT, commandWithSite(Object.keys(expected))).nextLine();
  for (const [file, pair] of Object.entries(expected)) {
    const { headers } = await fetch(url + file);
    expect([headers.get('content-type'), headers.get('cache-control')], file).toEqual(pair);
    const again = await fetch(url + file, { headers: { 'If-None-Match': headers.get('etag') ?? '' } });
    expect(again.status).toBe(304);
  }
});

test('odd requests and vanished files are answered, and the server lives on', async () => {
  const command = commandWithSite(['index.html', 'assets/old-1a2b.js']);
  const url = await start(ANY_PORT, command).nextLine();
  rmSync(join(command, '../../site/assets/old-1a2b.js'));
  for (const path of ['assets/old-1a2b.js', 'assets/', '%', '%00', '..%2Fpackage.json']) {
    const { status, headers } = await fetch(url + path);
    expect([status, headers.get('cache-control')], path).toEqual([404, 'no-store']);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  expect(await (await fetch(url, { headers: { Range: 'bytes=5-2' } })).text()).toBe('index.html');
});

test('a busy port that was asked for is an error', async () => {
  const { port } = new URL(await start(ANY_PORT).nextLine());
  const stderr = expect.stringContaining(`port ${port} is already in use`);
  expect(await run(['--port', port])).toEqual({ status: 1, stdout: '', stderr });
});

test('with no --port, a second server moves to a free one and says so', async () => {
  const firstUrl = await start([]).nextLine();
  const second = start([]);
  const secondUrl = await second.nextLine();
  expect(secondUrl).not.toBe(firstUrl);
  expect((await fetch(secondUrl)).status).toBe(200);
  second.child.kill();
  expect((await second.finished()).stderr).toContain(`so the game is on ${new URL(secondUrl).port}`);
});

test('a missing site says how to build it', async () => {
  const stderr = expect.stringContaining('npm run build');
  expect(await run(ANY_PORT, '', commandWithSite([]))).toEqual({ status: 1, stdout: '', stderr });
});

test('--lan prints a QR code of the address that a tablet should open', async () => {
  const server = start([...ANY_PORT, '--lan']);
  const local = await server.nextLine();
  expect((await fetch(local)).status).toBe(200);
  server.child.kill();
  const { stdout } = await server.finished();
  const [, forTablets = local] = stdout.match(/http:\S+/g) ?? [];
  expect(stdout).toContain(qrCode(forTablets, false));
});

test('the address of the real network comes before those of virtual ones', () => {
  const entry = (address: string, more = {}): NetworkInterfaceInfo =>
    ({ address, family: 'IPv4', internal: false, ...more }) as NetworkInterfaceInfo;
  const adapters = {
    lo: [entry('127.0.0.1', { internal: true })],
    docker0: [entry('172.17.0.1')],
    wlan0: [entry('fe80::1', { family: 'IPv6' }), entry('192.168.1.20')],
  };
  expect(lanAddresses(adapters)).toEqual(['192.168.1.20', '172.17.0.1']);
});
