// The game server beside boardgame.io, on loopback. Linux only; run `npm ci` in bench/ first.
//   node bench/server/run.js [50] [500] [idle] [meadow] [http] [files] [memory] [--repeats=3]
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { closeTables, flatOut, openTables, paced } from "./load.js";
import { CONTENDERS, fsyncMilliseconds, startServer } from "./servers.js";

const WARM_UP_SECONDS = 1.5;
const FLAT_OUT_SECONDS = 3;
const PACED_SECONDS = 6;
const PACED_RATE = 250;
const IDLE_GAMES = 5000;
const FEW_GAMES = 50;
const GIVE_UP_SECONDS = 300;
const COLUMNS = /** @type {const} */ (["rate", "cpu", "p50", "p99", "memory"]);

const { values: options, positionals: words } = parseArgs({
  options: { repeats: { type: "string", default: "3" } },
  allowPositionals: true,
});

/** @typedef {{rate: number, cpu: number, memory: number, p50?: number, p99?: number}} Result */

/**
 * @param {string} key
 * @param {number} games
 * @param {number} idleGames Started, with both players connected, and never moving.
 * @returns {Promise<Result>}
 */
async function measure(key, games, idleGames) {
  const server = await startServer(CONTENDERS[key]);
  await flatOut(server, await openTables(server, FEW_GAMES), WARM_UP_SECONDS);
  const idle = await openTables(server, idleGames);
  let tables = await openTables(server, games);
  let delays = {};
  if (key !== "http") {
    await sleep(250);
    delays = await paced(tables, PACED_RATE, PACED_SECONDS);
    if (games === FEW_GAMES) {
      await closeTables(tables);
      tables = await openTables(server, games);
    }
  }
  const speed = await flatOut(server, tables, FLAT_OUT_SECONDS);
  const memory = server.peakMegabytes();
  for (const socket of idle.flatMap((table) => table.sockets)) socket.terminate();
  await server.stop();
  return { ...speed, ...delays, memory };
}

/** @param {Result[]} runs @returns {Result} */
function medians(runs) {
  const middle = Math.floor(runs.length / 2);
  const entries = COLUMNS.filter((column) => column in runs[0]).map((column) => [
    column,
    runs.map((run) => Number(run[column])).sort((a, b) => a - b)[middle],
  ]);
  return Object.fromEntries(entries);
}

/** @param {(string | undefined)[]} cells */
function printRow([name, ...figures]) {
  console.log(`  ${name?.padEnd(24)}${figures.map((cell = "") => cell.padStart(14)).join("")}`);
}

/**
 * @param {Result} ours
 * @param {Result} theirs
 * @param {string} name
 */
function printRatios(ours, theirs, name) {
  const ratios = COLUMNS.map((column) => Number(ours[column]) / Number(theirs[column]));
  printRow([`ours ÷ ${name}`, ...ratios.map((ratio) => ratio.toFixed(2))]);
}

const SCENES = [
  { name: "50", games: FEW_GAMES, idle: 0, keys: Object.keys(CONTENDERS) },
  { name: "500", games: 500, idle: 0, keys: Object.keys(CONTENDERS) },
  { name: "idle", games: FEW_GAMES, idle: IDLE_GAMES, keys: ["meadow"] },
];

/**
 * The ones named on the command line, or the usual ones if it names none.
 * @param {string[]} names
 * @param {string[]} usual
 */
function chosen(names, usual = names) {
  const named = names.filter((name) => words.includes(name));
  return named.length ? named : usual;
}

const repeats = Number(options.repeats);
const known = [...SCENES.map((scene) => scene.name), ...Object.keys(CONTENDERS)];
if (!(Number.isInteger(repeats) && repeats > 0) || !words.every((word) => known.includes(word))) {
  console.error(`Give any of ${known.join(", ")}, and --repeats with a whole number from 1 up.`);
  process.exit(2);
}

process.on("SIGINT", () => process.exit(1)).on("SIGTERM", () => process.exit(1));
setTimeout(
  () => {
    throw new Error("A server stopped answering");
  },
  GIVE_UP_SECONDS * repeats * 1000,
).unref();

console.log(`${cpus().length} x ${cpus()[0].model}`);
for (const { name, games, idle, keys } of SCENES) {
  if (!chosen(SCENES.map((scene) => scene.name)).includes(name)) continue;
  const conditions = `load ${loadavg()[0].toFixed(1)}, fsync ${fsyncMilliseconds().toFixed(2)} ms`;
  console.log(`\n${games} games${idle ? `, beside ${idle} idle ones` : ""} (${conditions})`);
  printRow(["", "moves/s", "CPU ms/move", "p50 ms", "p99 ms", "peak MB", "each p99"]);
  /** @type {Record<string, Result[]>} */
  const runs = {};
  // In turns, so that a busy spell on the machine does not fall on one server alone.
  for (let turn = 0; turn < repeats; turn += 1) {
    for (const key of chosen(Object.keys(CONTENDERS), keys)) {
      (runs[key] ??= []).push(await measure(key, games, idle));
    }
  }
  /** @type {Record<string, Result>} */
  const results = {};
  for (const [key, own] of Object.entries(runs)) {
    results[key] = medians(own);
    const { rate, cpu, p50, p99, memory } = results[key];
    const figures = [rate.toFixed(0), cpu.toFixed(3), p50?.toFixed(2), p99?.toFixed(2)];
    const spread = own.flatMap((run) => run.p99?.toFixed(1) ?? []).join(" ");
    printRow([CONTENDERS[key].name, ...figures, memory.toFixed(0), ` ${spread}`]);
  }
  for (const rival of ["files", "memory"]) {
    if (results.meadow && results[rival]) printRatios(results.meadow, results[rival], rival);
  }
}
console.log(
  `\nMedians of ${repeats}. Delays are from a move to the opponent, at ${PACED_RATE} moves a second.`,
);
