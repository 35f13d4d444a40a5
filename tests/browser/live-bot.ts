import { io } from 'socket.io-client';

/** A program in the place of a table's shared tablet. */
export async function botAt(site, code, table) {
  const socket = io(site, { forceNew: true, transports: ['websocket'] });
  const ask = async (name, body) => {
    const answer = await socket.emitWithAck(name, body);
    if (answer.error) throw new Error(`${name}: ${answer.error.code}`);
    return answer;
  };
  const key = `table ${table}`.padEnd(22, '.');
  const { orders } = await ask('attend', { code });
  const { game } = orders.tables.find((each) => each.table === table);
  await ask('sit', { game, key, seats: [0, 1] });
  const { snapshot } = await ask('join', { code: `${code}/${game}`, key });
  let { revision } = snapshot;
  return {
    setup: snapshot.view.setup,
    async report(from, log) {
      ({ revision } = await ask('report', { game, key, revision, from, log }));
    },
    leave: () => void socket.disconnect(),
  };
}
