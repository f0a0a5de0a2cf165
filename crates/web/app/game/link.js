// A game in a link. It goes after the #, which a browser sends to no server. docs/coach.md has the keys.

import { PITS } from "../board/layout.js";
import { createGame } from "./game.js";

/** @import { Client } from "../api/client.js" */
/** @import { Rules, Start } from "../messages.js" */
/** @import { Game } from "./game.js" */

const LONGEST_NAME = 40;
/** Far above any game's link. Tidying one takes time that grows with the square of its length. */
const LONGEST_LINK = 5000;
/** What a sentence leaves on the end of a link. */
const PUNCTUATION = /(?:[\s.,;!?)>\]"']|%22|%3E)+$/;

/**
 * Cuts between characters, since the host refuses text with half of one.
 * @type {(text: string) => string}
 */
const shortened = (text) => [...text].slice(0, LONGEST_NAME).join("");

/** @type {(start: Start) => Game["names"]} */
export const plainNames = ({ pie }) => (pie ? { first: "Player 1", second: "Player 2" } : { first: "South", second: "North" });

/**
 * A relative link that opens a game on a page. What is standard is left out.
 * @type {(page: string, game: Pick<Game, "start" | "moves" | "cursor" | "names" | "near">) => string}
 */
export function linkTo(page, { start, moves, cursor, names, near }) {
  const plain = plainNames(start);
  const fields = {
    south: names.first !== plain.first && names.first,
    north: names.second !== plain.second && names.second,
    near: near === "second" && near,
    rules: start.rules !== "kalah" && start.rules,
    stones: start.stones !== 4 && start.stones,
    random: start.random,
    position: start.position,
    pie: start.pie && "on",
    at: cursor < moves.length && String(cursor),
    moves: moves.join("").replace("swap", " swap ").trim(),
  };
  const pairs = Object.entries(fields).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  // Commas and slashes are allowed there, and keep a position readable.
  const text = String(new URLSearchParams(pairs)).replace(/%2C|%2F/g, decodeURIComponent);
  // A name that ends the link, such as J.R., must not lose its own punctuation.
  return text ? `${page}#${text}${PUNCTUATION.test(text) ? "&" : ""}` : page;
}

/**
 * The game in a link. Throws an error that names the fault if there is none.
 * @type {(client: Client, link: string) => Promise<Game>}
 */
export async function readLink(client, link) {
  if (link.length > LONGEST_LINK) throw new Error(`it is longer than ${LONGEST_LINK} characters`);
  // Mail wraps a link and escapes it.
  const text = link.replace(/^[^#]*#?|\s*\n\s*/g, "").replaceAll("&amp;", "&").replace(PUNCTUATION, "");
  const fields = new Map([...new URLSearchParams(text)].map(([key, value]) => [key.toLowerCase(), value]));
  /** @param {string} key */
  function count(key) {
    const value = fields.get(key);
    if (value !== undefined && !/^\d{1,4}$/.test(value)) throw new Error(`“${key}” must be a whole number, not “${shortened(value)}”`);
    return value === undefined ? value : Number(value);
  }
  const start = {
    rules: /** @type {Rules | undefined} */ (fields.get("rules")),
    stones: count("stones"),
    random: fields.get("random"),
    position: fields.get("position"),
    pie: fields.has("pie") && !/^(off|no|false|0)$/i.test(fields.get("pie") ?? ""),
  };
  const game = await readGame(client, start, fields.get("moves") ?? "");
  const cursor = count("at") ?? game.cursor;
  if (cursor > game.cursor) throw new Error(`it points to move ${cursor} of only ${game.cursor}, so it may have been cut short`);
  const [first, second] = [fields.get("south") || game.names.first, fields.get("north") || game.names.second];
  const names = { first: shortened(first), second: shortened(second) };
  return { ...game, cursor, names, near: fields.get("near") === "second" ? "second" : "first" };
}

/**
 * A game from its start and its moves as people write them, checked by the host.
 * @type {(client: Client, start: Start, moves: string) => Promise<Game>}
 */
export async function readGame(client, start, moves) {
  const { game, board } = await client.insist({ type: "read", start, moves });
  const pits = board.pits.south.length;
  if (pits !== PITS) throw new Error(`it has ${pits} pits in a row, and this board has ${PITS}`);
  return createGame({ start: game.start, moves: game.moves, cursor: game.moves.length, names: plainNames(start) });
}
