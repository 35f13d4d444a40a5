// boardgame.io's server with our rules of Battles, in memory. It prints its address.
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Server } from 'boardgame.io/dist/cjs/server.js';
// The very copy that boardgame.io uses: another cannot read its drafts.
import immer from 'immer/dist/index.js';
import { battles } from '../../src/game/battles/rules';
import { moverOf } from '../../src/game/battles/state';

// It is given every advantage: its state holds no shapes, it keeps nothing for undo, and the rules see no proxies.
const game = {
  name: 'battles',
  disableUndo: true,
  setup: (_, setup) => battles.start(setup),
  moves: {
    play({ G }, action) {
      const next = battles.play(immer.original(G), action);
      return next.ok ? next.value : INVALID_MOVE;
    },
  },
  turn: { maxMoves: 1, order: { first: ({ G }) => moverOf(G), next: ({ G }) => moverOf(G) } },
  endIf: ({ G }) => G.phase === 'count',
};

const { appServer } = await Server({ games: [game], origins: false }).run({
  port: { host: '127.0.0.1', port: 0 },
});
console.log(`http://127.0.0.1:${appServer.address().port}/`);
