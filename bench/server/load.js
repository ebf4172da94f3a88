// The kinds of load. Opening and closing games is never timed.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("./servers.js").Server} Server */
/** @typedef {import("./tables.js").Table} Table */

const OPENING_AT_ONCE = 20;

/**
 * @param {Server} server
 * @param {number} count
 */
export async function openTables(server, count) {
  /** @type {Table[]} */
  const tables = [];
  let unopened = count;
  const opener = async () => {
    while (unopened-- > 0) tables.push(await server.newTable());
  };
  await Promise.all(Array.from({ length: OPENING_AT_ONCE }, opener));
  return tables;
}

/** @param {Table[]} tables */
export async function closeTables(tables) {
  await Promise.all(tables.map((table) => table.close()));
}

/**
 * Every game moves as fast as it is answered. When all are over, as many new ones begin.
 * @param {Server} server
 * @param {Table[]} firstTables
 * @param {number} seconds
 */
export async function flatOut(server, firstTables, seconds) {
  let [tables, moves, elapsed, cpu] = [firstTables, 0, 0, 0];
  for (;;) {
    const [began, cpuBefore] = [performance.now(), server.cpuMilliseconds()];
    const deadline = began + seconds * 1000 - elapsed;
    const play = async (/** @type {Table} */ table) => {
      for (; !table.over && performance.now() < deadline; moves += 1) await table.move();
    };
    await Promise.all(tables.map(play));
    elapsed += performance.now() - began;
    cpu += server.cpuMilliseconds() - cpuBefore;
    await closeTables(tables);
    if (elapsed >= seconds * 1000) return { rate: (moves / elapsed) * 1000, cpu: cpu / moves };
    tables = await openTables(server, tables.length);
  }
}

/**
 * Moves leave on a fixed timetable, spread over the games, however the server is keeping up.
 * @param {Table[]} tables
 * @param {number} perSecond
 * @param {number} seconds
 */
export async function paced(tables, perSecond, seconds) {
  /** @type {number[]} */
  const delays = [];
  const previous = tables.map(() => Promise.resolve());
  const began = performance.now();
  for (let count = 0; count < perSecond * seconds; count += 1) {
    const early = began + (count / perSecond) * 1000 - performance.now();
    if (early > 0) await sleep(early);
    const [index, due] = [count % tables.length, performance.now()];
    previous[index] = previous[index].then(async () => {
      // Waiting for the game's previous move counts too.
      const waited = performance.now() - due;
      delays.push(waited + (await tables[index].move()));
    });
  }
  await Promise.all(previous);
  delays.sort((a, b) => a - b);
  const percentile = (/** @type {number} */ share) => delays[Math.floor(delays.length * share)];
  return { p50: percentile(0.5), p99: percentile(0.99) };
}
