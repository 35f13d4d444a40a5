import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BadInput, systemCodeOf } from '../failure';
import { DEFAULT_PORT } from '../limits';
import { say } from '../output';

const ANY_FREE_PORT = 0;
/** Browsers keep saves for each address. Trying the next ports in order gives the same one next time. */
const USUAL_PORTS = Array.from({ length: 10 }, (_, step) => DEFAULT_PORT + step);

const OBSTACLES: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is reserved by the system',
};

/** Listens on the port asked for or, if none was, on the first free one. Returns the port. */
export async function listen(server: Server, host: string, asked: number | undefined): Promise<number> {
  let complaint = '';
  for (const candidate of asked === undefined ? [...USUAL_PORTS, ANY_FREE_PORT] : [asked]) {
    try {
      await once(server.listen(candidate, host), 'listening');
    } catch (error) {
      const obstacle = OBSTACLES[systemCodeOf(error)];
      if (obstacle === undefined) throw error;
      complaint ||= `${candidate} ${obstacle}`;
      continue;
    }
    const { port } = server.address() as AddressInfo;
    if (complaint) say(`Port ${complaint}, so the game is on ${port}. Each port has its own saved games.`);
    return port;
  }
  throw new BadInput('busy-port', `port ${complaint}. Choose another with --port, or --port 0 for any.`);
}
