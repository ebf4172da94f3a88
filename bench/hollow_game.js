// A game like two-player Harvest Hollow, written for boardgame.io, for the benchmarks to compare
// against. It does less than the real one: no log, no offers, no reasons for a refusal.

const INVALID_MOVE = "INVALID_MOVE";
const WORKERS = 3;
const ROUNDS = 6;
const TRADABLE = ["food", "wood", "stone", "herbs"];

const SPACES = {
  "forage-grove": { food: 3 },
  "timber-trail": { wood: 2 },
  "stone-hollow": { stone: 2 },
  "herb-garden": { herbs: 2 },
  "market-stall": { coins: 3 },
  "builders-yard": {},
  "hearth-hall": {},
  "elder-tree": { vp: 1 },
};

const BUILDINGS = {
  "wood-hut": { cost: { wood: 3 }, vp: 3 },
  "stone-oven": { cost: { stone: 2, wood: 1 }, vp: 4 },
  "herb-shop": { cost: { herbs: 2, wood: 1 }, vp: 4 },
  "watch-tower": { cost: { stone: 3 }, vp: 5 },
  "root-cellar": { cost: { wood: 2, stone: 2 }, vp: 5 },
  "market-cart": { cost: { wood: 2, coins: 2 }, vp: 4 },
  "tea-house": { cost: { stone: 1, herbs: 2 }, vp: 4 },
  "moon-shrine": { cost: { stone: 2, herbs: 3 }, vp: 7 },
  "tool-shed": { cost: { food: 1, wood: 2, stone: 1 }, vp: 3 },
  "feast-table": { cost: { food: 3, wood: 2, herbs: 1 }, vp: 7 },
};

// Twelve cards, each of which doubles what one space gives.
const EVENTS = [...Object.keys(SPACES), ...Object.keys(SPACES).slice(0, 4)];

const TRADES = TRADABLE.flatMap((first, index) =>
  TRADABLE.slice(index).map((second) => [first, second]),
);

function costOf({ space, pay, building }) {
  if (space === "builders-yard") return BUILDINGS[building].cost;
  if (space !== "market-stall") return {};
  const [first, second] = pay;
  return first === second ? { [first]: 2 } : { [first]: 1, [second]: 1 };
}

function canPay(goods, cost) {
  return Object.entries(cost).every(([name, amount]) => goods[name] >= amount);
}

function add(goods, bundle, times) {
  for (const [name, amount] of Object.entries(bundle)) goods[name] += amount * times;
}

/** The current player's moves, each the one argument of `place`. */
export function legalMoves(G, ctx) {
  const { goods } = G.players[ctx.currentPlayer];
  const candidates = Object.keys(SPACES)
    .filter((space) => G.board[space] === undefined)
    .flatMap((space) => {
      if (space === "market-stall") return TRADES.map((pay) => ({ space, pay }));
      if (space === "builders-yard") return G.offer.map((building) => ({ space, building }));
      return [{ space }];
    });
  return candidates.filter((move) => canPay(goods, costOf(move)));
}

function place({ G, ctx }, move) {
  const { space, building } = move;
  const player = G.players[ctx.currentPlayer];
  if (!(space in SPACES) || G.board[space] !== undefined) return INVALID_MOVE;
  if (building && !G.offer.includes(building)) return INVALID_MOVE;
  if (!canPay(player.goods, costOf(move))) return INVALID_MOVE;

  add(player.goods, costOf(move), -1);
  add(player.goods, SPACES[space], G.events.includes(space) ? 2 : 1);
  if (building) {
    player.buildings.push(building);
    player.goods.vp += BUILDINGS[building].vp;
    G.offer.splice(G.offer.indexOf(building), 1);
  }
  if (space === "elder-tree") G.events.push(G.deck.pop());
  G.board[space] = Number(ctx.currentPlayer);
  if (Object.keys(G.board).length === WORKERS * ctx.numPlayers) resolveRound(G);
  return undefined;
}

function resolveRound(G) {
  G.players.forEach(({ goods, buildings }, seat) => {
    if (buildings.includes("herb-shop")) goods.coins += 1;
    let need = WORKERS;
    if (buildings.includes("stone-oven")) need -= 1;
    if (G.board["hearth-hall"] === seat) need -= 2;
    const eaten = Math.min(need, goods.food);
    goods.food -= eaten;
    goods.vp -= 2 * (need - eaten);
  });
  G.board = {};
  G.round += 1;
  if (G.round <= ROUNDS) G.events = [G.deck.pop()];
}

export const Hollow = {
  name: "hollow",
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,

  setup({ ctx, random }) {
    const [event, ...deck] = random.Shuffle(EVENTS);
    const players = Array.from({ length: ctx.numPlayers }, () => ({
      goods: { food: 5, wood: 1, stone: 1, herbs: 0, coins: 0, vp: 0 },
      buildings: [],
    }));
    return { round: 1, deck, events: [event], offer: Object.keys(BUILDINGS), board: {}, players };
  },

  moves: { place },
  turn: { minMoves: 1, maxMoves: 1 },

  endIf({ G }) {
    if (G.round <= ROUNDS) return undefined;
    return { scores: G.players.map(({ goods }) => goods.coins + goods.vp) };
  },
};
