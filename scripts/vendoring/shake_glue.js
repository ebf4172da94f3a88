/**
 * Cuts Emscripten's JavaScript down to what can be reached. A bundler cannot: it is all inside one
 * function, and every part is exported for compiled extensions, which the games never load.
 */
import { parse } from "acorn";

/**
 * A stretch of the text. It stays if it defines nothing, or if something that stays says its name.
 * @typedef {{text: string, defines?: string}} Piece
 * @typedef {{before: string, pieces: Piece[], between: string, after: string}} Group
 */

const MARKING = /^([\w$]+)\.(?:sig|stub|isAsync)=/;
const EXPORTING = /^Module\["([\w$]+)"\]=[\w$]+;$/;
const ASSIGNING = /=Module\["([\w$]+)"\]=wasmExports\[/;
const HAS_EFFECTS = /^(?:Call|New|Await|Assignment)Expression$/;
// Nothing that stays says this.
const NEVER = " ";

/** @param {string} text */
export const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

/**
 * @param {string} source pyodide.asm.mjs
 * @param {Set<string>} imports The names that the wasm imports.
 * @param {string} users Any other code that reaches into the module.
 */
export function shakeGlue(source, imports, users) {
  /** @type {any} */
  const program = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  const { body: statements, start, end } = program.body[0].body;
  /** @type {Group[]} */
  const groups = statements.map((/** @type {any} */ each) => groupOf(each, source, imports));
  const pieces = groups.flatMap((group) => group.pieces);

  const said = new Set(wordsIn(users));
  const stays = (/** @type {Piece} */ { defines }) => !defines || said.has(defines);
  for (let size = -1; size < said.size;) {
    size = said.size;
    for (const piece of pieces.filter(stays)) wordsIn(piece.text).forEach((word) => said.add(word));
  }

  const body = groups.map(({ before, pieces, between, after }) => {
    const texts = pieces.filter(stays).map((piece) => piece.text);
    return texts.length > 0 ? before + texts.join(between) + after : "";
  });
  return `${source.slice(0, start)}{${body.join("")}}${source.slice(end)}`;
}

/**
 * @param {any} statement
 * @param {string} source
 * @param {Set<string>} imports
 * @returns {Group}
 */
function groupOf(statement, source, imports) {
  const textOf = (/** @type {any} */ node) => source.slice(node.start, node.end);
  /** @param {any} list A block or an object. @param {Piece[]} pieces @param {string} between */
  const around = (list, pieces, between) => ({
    before: source.slice(statement.start, list.start + 1),
    pieces,
    between,
    after: source.slice(list.end - 1, statement.end),
  });
  const [first] = statement.declarations ?? [];

  if (statement.id?.name === "assignWasmExports") {
    /** @type {string[]} */
    const texts = statement.body.body.map(textOf);
    const pieces = texts.map((text) => ({ text, defines: text.match(ASSIGNING)?.[1] }));
    return around(statement.body, pieces, "");
  }
  if (first?.id.name === "wasmImports") {
    const pieces = first.init.properties.map((/** @type {any} */ each) => ({
      text: textOf(each),
      defines: imports.has(each.key.name ?? each.key.value) ? undefined : NEVER,
    }));
    return around(first.init, pieces, ",");
  }
  if (first) {
    const pieces = statement.declarations.map((/** @type {any} */ each) => ({
      text: textOf(each),
      defines: HAS_EFFECTS.test(each.init?.type) ? undefined : each.id.name,
    }));
    return { before: `${statement.kind} `, pieces, between: ",", after: ";" };
  }
  const text = textOf(statement);
  const defines = statement.id?.name ?? (text.match(MARKING) ?? text.match(EXPORTING))?.[1];
  return { before: "", pieces: [{ text, defines }], between: "", after: "" };
}
