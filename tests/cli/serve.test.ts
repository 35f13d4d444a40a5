import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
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
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self'; .*object-src 'none'/);
  expect(page.headers.get('x-content-type-options')).toBe('nosniff');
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

test('a file goes in the best compression that is ready and welcome', async () => {
  const command = commandWithSite(['index.html', 'icon.svg']);
  const page = join(command, '../../site/index.html');
  writeFileSync(`${page}.br`, brotliCompressSync('index.html'));
  writeFileSync(`${page}.gz`, gzipSync('index.html'));
  const url = await start(ANY_PORT, command).nextLine();
  for (const [path, welcome, encoding, type] of [
    ['', 'gzip, deflate, br', 'br', 'text/html'],
    ['index.html?x', 'gzip', 'gzip', 'text/html'],
    ['', 'br;q=0, gzip', 'gzip', 'text/html'],
    ['', 'identity', null, 'text/html'],
    ['icon.svg', 'br', null, 'image/svg+xml'],
  ]) {
    const response = await fetch(url + path, { headers: { 'Accept-Encoding': welcome } });
    const headers = ['content-encoding', 'content-type', 'vary'].map((name) => response.headers.get(name));
    expect(headers, welcome).toEqual([encoding, expect.stringContaining(type), 'Accept-Encoding']);
    expect(await response.text()).toBe(path === 'icon.svg' ? path : 'index.html');
  }
  expect(await (await fetch(url, { headers: { 'If-Match': '"other"' } })).text()).toBe('Not found\n');
});

test('dropped downloads leave no file open, also when they were queued on one connection', async () => {
  const command = commandWithSite(['index.html']);
  writeFileSync(join(command, '../../site/large.bin'), Buffer.alloc(30_000_000));
  // On any system, counts the files that streams have opened and not closed.
  const counter = join(command, '../counter.cjs');
  writeFileSync(
    counter,
    `const fs = require('node:fs');
    const { createReadStream } = fs;
    let opened = 0, closed = 0;
    fs.createReadStream = (...args) => (opened++, createReadStream(...args).on('close', () => closed++));
    process.stdin.on('data', () => console.log(JSON.stringify({ opened, left: opened - closed })));`,
  );
  const server = start(ANY_PORT, command, { NODE_OPTIONS: `--require ${JSON.stringify(counter)}` });
  const { port } = new URL(await server.nextLine());
  for (let drop = 0; drop < 30; drop++) {
    const socket = connect(Number(port), '127.0.0.1');
    socket.write('GET /large.bin HTTP/1.1\r\nHost: here\r\n\r\n'.repeat(1 + (drop % 3)));
    await once(socket, drop % 2 ? 'data' : 'connect');
    socket.destroy();
  }
  const count = async () => (server.child.stdin.write('?'), JSON.parse(await server.nextLine()));
  await expect.poll(count, { timeout: 20_000 }).toMatchObject({ left: 0 });
  expect((await count()).opened).toBeGreaterThanOrEqual(15);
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
