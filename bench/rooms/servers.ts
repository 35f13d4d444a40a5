// The two servers, each behind the same few calls.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { build } from 'vite';
import { npmCall, run } from '../../scripts/lib/run.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

async function launch(script: string, args: string[]) {
  const child = fork(script, args, {
    execArgv: ['--import', new URL('./meter.js', import.meta.url).href],
    env: { ...process.env, NODE_ENV: 'production', PAPER_BATTLES_RATE_LIMITS: 'off' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [url] = await once(createInterface(child.stdout), 'line');
  const sockets = [];
  const server = {
    url,
    /** Of the messages on all connections, both ways. */
    bytes: 0,
    usage: async () => (child.send('?'), (await once(child, 'message'))[0]),
    async connect(namespace = '') {
      const socket = io(url + namespace, { transports: ['websocket'], forceNew: true, reconnection: false });
      sockets.push(socket);
      await once(socket, 'connect');
      const count = ({ data }) => void (server.bytes += data?.length ?? 0);
      socket.io.engine.on('packet', count).on('packetCreate', count);
      return socket;
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
      for (const socket of sockets) socket.disconnect();
    },
  };
  return server;
}

/** `open` seats two players, and gives a function that sends a move and waits until both have been told of it. */
export async function ours(database: string) {
  const args = ['--port', '0', '--database', database, '--log', 'warn'];
  const server = await launch(here('../../dist/cli/main.js'), args);
  async function open(setup) {
    const sockets = [await server.connect(), await server.connect()];
    const { code } = await sockets[0].emitWithAck('create', { game: 'battles', players: 2, setup });
    for (const [seat, socket] of sockets.entries()) await socket.emitWithAck('join', { code, seat });
    return async ({ seat, action }, number: number) => {
      const revision = number + 2;
      const heard = whenHeard(sockets[1 - seat], 'snapshot', (snapshot) => snapshot.revision > revision);
      const { error } = await sockets[seat].emitWithAck('move', { revision, intent: action });
      if (error) throw new Error(error.message);
      return heard;
    };
  }
  return Object.assign(server, { open });
}

export async function boardgameIo() {
  const flags = ['--ignore-scripts', '--no-package-lock', '--no-audit', '--no-fund', '--prefix=.'];
  if (
    !existsSync(here('node_modules/boardgame.io')) &&
    !run(...npmCall(['install', ...flags]), { cwd: here('.') })
  )
    throw new Error('boardgame.io could not be installed.');
  // Built as our own command is, so that the rules are the same code in both.
  const outDir = here('node_modules/.peer');
  const rolldownOptions = { output: { entryFileNames: 'peer.mjs' } };
  await build({
    ...{ root: here('.'), configFile: false, logLevel: 'error' },
    build: { ssr: here('peer.js'), outDir, rolldownOptions },
  });
  const server = await launch(`${outDir}/peer.mjs`, []);
  const post = async (path: string, body: object) => {
    const request = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    return (await fetch(`${server.url}games/battles/${path}`, request)).json();
  };
  async function open(setup) {
    const setupData = { ...setup, map: { ...setup.map, countries: setup.map.countries.map(() => null) } };
    const { matchID } = await post('create', { numPlayers: 2, setupData });
    const players = [];
    for (const playerID of ['0', '1']) {
      const { playerCredentials: credentials } = await post(`${matchID}/join`, {
        playerID,
        playerName: playerID,
      });
      const socket = await server.connect('battles');
      await once(socket.emit('sync', matchID, playerID, credentials, 2), 'sync');
      players.push({ socket, playerID, credentials });
    }
    return async ({ seat, action }, number: number) => {
      const heard = players.map(({ socket }) =>
        whenHeard(socket, 'update', (_, state) => state._stateID > number),
      );
      const { socket, playerID, credentials } = players[seat];
      const payload = { type: 'play', args: [action], playerID, credentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, number, matchID, playerID);
      return (await Promise.all(heard))[1 - seat];
    };
  }
  return Object.assign(server, { open });
}

/** The time at which the first notice comes that is the awaited one. */
function whenHeard(socket, event: string, isAwaited): Promise<number> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('A move was not heard of within a minute.')), 60_000);
    socket.on(event, function listen(...notice) {
      if (!isAwaited(...notice)) return;
      socket.off(event, listen);
      clearTimeout(timer);
      resolve(performance.now());
    });
  });
}
