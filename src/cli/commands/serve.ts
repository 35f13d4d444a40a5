import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { isPostgres } from '../../server/database/dialects';
import { NO_LIMITS, rateLimits } from '../../server/limits';
import { logTo, type LOG_LEVELS } from '../../server/log';
import { makeServer } from '../../server/server';
import { threadsFor } from '../../server/workers';
import { BadInput, EXIT } from '../failure';
import { lanAddresses, qrCode } from '../network/lan';
import { listen } from '../network/listen';
import { print, say } from '../output';

export interface ServeOptions {
  readonly port?: number;
  readonly lan?: boolean;
  readonly database?: string;
  readonly base: string;
  readonly behindProxy?: boolean;
  readonly log?: (typeof LOG_LEVELS)[number];
}

const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

/** The build puts every chunk of the command directly in dist/cli, beside dist/site. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
const JOBS = new URL(/* @vite-ignore */ './jobs.js', import.meta.url).href;

function databaseOf({ database }: ServeOptions): string {
  if (!database) return join(envPaths('paper-battles', { suffix: '' }).data, 'rooms.sqlite');
  if (isPostgres(database)) return database;
  if (database.includes('://'))
    throw new BadInput('bad-database', '--database takes an SQLite file or a postgres:// URL.');
  return resolve(database);
}

export async function serve(options: ServeOptions): Promise<void> {
  if (!existsSync(join(SITE, 'index.html')))
    throw new BadInput('not-built', `the game is missing from ${SITE}. Run "npm run build" first.`);
  const folder = new URL(`http://${LOOPBACK}`);
  // As a browser will spell it, with spaces and the like escaped.
  folder.pathname = posix.join('/', options.base, '/');
  const base = folder.pathname;
  const urlOf = (host: string): string => `http://${host}:${port}${base}`;
  const findLanUrls = (): string[] => (options.lan ? lanAddresses(networkInterfaces()).map(urlOf) : []);
  // Somebody at a terminal wants to hear only of trouble.
  const log = logTo(say, options.log ?? (process.stderr.isTTY ? 'warn' : 'info'));
  const server = makeServer({
    ...{ site: SITE, database: databaseOf(options), base, log },
    isBehindProxy: Boolean(options.behindProxy),
    limits: process.env.PAPER_BATTLES_RATE_LIMITS === 'off' ? NO_LIMITS : rateLimits(),
    workers: threadsFor(JOBS, log),
    lanAddress: () => findLanUrls()[0],
  });
  const port: number = await listen(server.http, options.lan ? EVERY_INTERFACE : LOOPBACK, options.port);
  // Under npm, one Ctrl+C arrives twice.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => (stopping ??= server.stop().finally(() => process.exit(EXIT.success))));

  const lanUrls = findLanUrls();
  const coloured = process.stdout.isTTY && process.stdout.hasColors();
  const lines = [urlOf(LOOPBACK), ...lanUrls];
  if (options.lan) lines.push(qrCode(lanUrls[0] ?? urlOf(LOOPBACK), coloured));
  // One write, so that a script which takes the first line and hangs up does not stop the server.
  await print(lines.join('\n'));

  if (!options.lan) say('Open this address in a browser. To play on a tablet, add --lan.');
  else if (lanUrls.length > 0) say('Scan the code with a tablet that is on the same network.');
  else say('This computer is on no network, so the code works only here. Join one and start again.');
  say('Press Ctrl+C to stop.');
  log('info', 'listening', { port });
  await server.start(Boolean(options.database));
  if (server.store.problem) say(`${server.store.problem.message} Everything else works.`);
}
