/** The shapes that pass between Python and the board. meadowmaker.browser.hollow builds them. */

/**
 * @typedef {Record<string, unknown>} Move
 * @typedef {{ok: boolean, message: string}} Outcome
 * @typedef {{seat: number, clan: string, name: string}} Identity
 * @typedef {{icon: string | null, text: string, label: string, tone: string | null, unit: string}} Chip
 * @typedef {{icon: string | null, label: string, short: string}} Tag
 * @typedef {{name: string, text: string, flavor: string}} EventCard
 * @typedef {{round: number, text: string, icon: string | null, clan: string | null}} LogLine
 * @typedef {{action: string, label: string, seat?: number}} Offer Something to do about a seat.
 * @typedef {{icon: string, text: string, offer: Offer | null}} Notice
 * @typedef {Identity & {text: string, stock: Chip[]}} Holdings
 * @typedef {{players: string[], bots: Array<string | null>}} Lineup
 * @typedef {{id: string, name: string, worth: Chip, cost: Chip[], effect: string}} Building
 * @typedef {Building & {affordable: boolean, lacks: Chip[], status: string, warning: string | null, refusal: string | null, move: Move}} OfferedBuilding
 * @typedef {{goods: string[], text: string, warning: string | null, move: Move}} Trade
 * @typedef {{label: string, points: string[]}} ScoreRow
 */

/**
 * @typedef {object} Space
 * @property {string} id
 * @property {string} name
 * @property {boolean} outskirts
 * @property {string} emblem
 * @property {Chip[]} yields
 * @property {boolean} changed
 * @property {string} description
 * @property {Identity | null} worker
 * @property {string | null} why A word or two on why it is closed.
 * @property {string | null} refusal Why a click does nothing.
 * @property {"trade" | "building" | null} picker
 * @property {Move} move
 */

/**
 * @typedef {object} ClanFacts
 * @property {Tag[]} tags
 * @property {boolean} current
 * @property {Chip} score
 * @property {Chip[]} stock
 * @property {boolean[]} team Whether each worker is still at home.
 * @property {string} teamLabel
 * @property {Chip | null} feeding
 * @property {Building[]} buildings
 * @property {string} buildingsLabel
 * @property {Array<{label: string, points: string}>} scoreRows
 * @property {Offer[]} actions
 * @typedef {Identity & ClanFacts} Clan
 */

/**
 * @typedef {object} Summary
 * @property {number} round
 * @property {string} title
 * @property {string} lastMove
 * @property {Array<Identity & {lines: Array<{text: string, changes: Chip[]}>, score: Chip[]}>} clans
 * @property {string | null} nextTitle
 * @property {EventCard[]} nextEvents
 * @property {string} button
 */

/**
 * @typedef {object} Final
 * @property {string} title
 * @property {string} caption
 * @property {Array<Identity & {winner: boolean, place: string}>} clans
 * @property {ScoreRow[]} rows
 * @property {ScoreRow} total
 */

/**
 * @typedef {object} Choice
 * @property {string} title
 * @property {string} flavor
 * @property {string} question
 * @property {string | null} warning
 * @property {Array<{label: string, move: Move}>} answers
 */

/**
 * @typedef {object} Screen Everything that the board shows.
 * @property {string} title
 * @property {number} version
 * @property {{number: number, total: number, text: string}} round
 * @property {number} season
 * @property {{clan: string | null, text: string, hint: string}} turn
 * @property {boolean} canMove
 * @property {EventCard[]} events
 * @property {Space[]} spaces
 * @property {Clan[]} clans
 * @property {Holdings} holdings
 * @property {{title: string, open: boolean, prompt: string, trades: Trade[]}} market
 * @property {{title: string, open: boolean, prompt: string, buildings: OfferedBuilding[]}} yard
 * @property {Choice | null} choice
 * @property {LogLine[]} log
 * @property {Summary | null} summary
 * @property {Final | null} final
 * @property {string | null} [undoRefusal] Hotseat only, like the next two.
 * @property {boolean} [botToMove]
 * @property {Lineup} [lineup]
 * @property {Notice | null} [notice] Online only, like the next.
 * @property {string} [audience]
 */

/**
 * @typedef {object} Guide What is the same in every game.
 * @property {Array<{icon: string, title: string, text: string}>} steps
 * @property {Chip[]} legend
 * @property {string} aside
 * @property {Array<{title: string, paragraphs: string[]}>} rules
 * @property {Array<{title: string, entries: Array<[string, string]>}>} glossaries
 * @property {{clans: string[], names: string[], minPlayers: number, usualLevel: string, levels: Array<{id: string, name: string}>}} setup
 * @property {string[]} buildings
 * @property {number} maxSaveBytes
 * @property {Space[]} backdrop
 */

/**
 * @typedef {object} Lobby
 * @property {string} title
 * @property {string} code
 * @property {Array<Identity & {tags: Tag[], removable: boolean}>} seats
 * @property {string[]} vacant
 * @property {boolean} seated
 * @property {boolean} hosting
 * @property {boolean} full
 * @property {boolean} ready
 * @property {string} status
 */

/** @typedef {{label: string, icon?: string, primary?: boolean, run: () => unknown}} Action */

/**
 * @typedef {object} Source Where the board's game lives: in this page, or on a server.
 * @property {() => unknown} state The engine's view.
 * @property {(command: unknown) => Outcome} command
 * @property {(() => unknown) | null} rematch
 * @property {() => Action[]} menu
 * @property {(offer: Offer) => unknown} [accept]
 * @property {(paused: boolean) => void} [pause] The player is reading something.
 * @property {() => void} close
 */

/** @typedef {(name: string, ...args: unknown[]) => any} Python Calls a function of page.py. */

export {};
