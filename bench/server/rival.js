// A boardgame.io server to compare against. `node rival.js [FOLDER]` stores its games in FOLDER, or
// in memory.
import { createRequire } from "node:module";

import { Hollow } from "../hollow_game.js";

const { FlatFile, Server } = createRequire(import.meta.url)("boardgame.io/server");

const folder = process.argv[2];
const db = folder ? new FlatFile({ dir: folder }) : undefined;
const server = Server({ games: [Hollow], db, origins: [] });

// Left alone, it listens on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (/** @type {number} */ port, /** @type {() => void} */ ready) =>
  listen(port, "127.0.0.1", ready);

const { appServer } = await server.run(0);
console.log(`http://127.0.0.1:${appServer.address().port}/`);
