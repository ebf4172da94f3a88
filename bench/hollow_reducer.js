// Random playouts through boardgame.io's bare reducer: no client, store, transport or storage.
// Each line on standard input is a number of seconds to play for, and is answered by one line.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";

import { Hollow, legalMoves } from "./hollow_game.js";

// Its development mode also checks that every state can be serialised.
process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  "boardgame.io/internal",
);

const game = ProcessGameConfig(Hollow);
const reducer = CreateGameReducer({ game });

function playOut() {
  let state = InitializeGame({ game, numPlayers: 2 });
  let moves = 0;
  while (state.ctx.gameover === undefined) {
    const legal = legalMoves(state.G, state.ctx);
    const move = legal[Math.floor(Math.random() * legal.length)];
    const payload = { type: "place", args: [move], playerID: state.ctx.currentPlayer };
    state = reducer(state, { type: "MAKE_MOVE", payload });
    moves += 1;
    if (state._stateID !== moves) throw new Error(`Refused: ${JSON.stringify(move)}`);
  }
  return moves;
}

for await (const line of createInterface({ input: process.stdin })) {
  const deadline = performance.now() + 1000 * Number(line);
  const before = process.cpuUsage();
  let moves = 0;
  while (performance.now() < deadline) moves += playOut();
  const { user, system } = process.cpuUsage(before);
  console.log(moves / ((user + system) / 1e6));
}
