import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

function programsFolder() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((each) => join(DEBIAN, each, 'bin')),
  ];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found) throw new Error("These tests need PostgreSQL's initdb and pg_ctl on the PATH.");
  return found;
}

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** A throw-away PostgreSQL on loopback. It has nothing to do with any that the machine runs. */
export async function newCluster() {
  const programs = programsFolder();
  const folder = mkdtempSync(join(tmpdir(), 'paper-battles-postgres-'));
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  // PostgreSQL will not run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const data = join(folder, 'data');
  const call = (name, ...args) =>
    promisify(execFile)(join(programs, name), ['-D', data, ...args], { cwd: folder, ...user });
  await call('initdb', '--username=test', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  const spare = createServer();
  const port = await listening(spare);
  await once(spare.close(), 'close');
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const urlOf = (name) => `postgres://test@127.0.0.1:${port}/${name}`;
  let databases = 0;
  const cluster = {
    start: () => call('pg_ctl', 'start', '--log', join(folder, 'log'), '--options', settings),
    /** `immediate` is a crash. */
    stop: (mode) => call('pg_ctl', 'stop', '--mode', mode),
    async newDatabase() {
      const name = `rooms${++databases}`;
      await inPostgres(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await cluster.stop('immediate').catch(() => undefined);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await cluster.start();
  return cluster;
}

export async function inPostgres(connectionString, text, values = undefined) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A way to the database at `url`. After `stall`, the connections made so far stay open and carry nothing. */
export async function relayTo(url) {
  const address = new URL(url);
  const port = Number(address.port);
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  address.port = await listening(relay);
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: address.href, stall: () => sockets.forEach((socket) => socket.unpipe()) };
}
