// The player's online games on the home page: those that wait for them above the board, and all under Games.

import { variant } from "../game/summary.js";
import { allSeats, forgetSeat, seatIn } from "../storage/seats.js";
import { find, make, stamp } from "../ui/dom.js";
import { opponentName } from "./game.js";
import { ask, pageOf } from "./query.js";
import { updateSeat } from "./seat.js";

/** @import { Listing } from "../rooms.js" */
/** @import { Games } from "../storage/games.js" */

/**
 * @typedef {object} Entry
 * @property {string} room
 * @property {string} opponent
 * @property {string} standing
 * @property {string} detail
 * @property {"urgent" | "quiet" | "gone"} kind
 */

const REFRESH_MS = 15_000;
/** The most rooms that the server lists at once. */
const BATCH = 100;

let timer = 0;
let drawn = "";

/**
 * Lists the games now, and from then on whenever the page is in view.
 * @param {Games} games
 */
export async function listGames(games) {
  clearTimeout(timer);
  timer = setTimeout(() => listGames(games), REFRESH_MS);
  if (document.hidden) return;
  const seats = allSeats();
  const listings = [];
  try {
    for (let i = 0; i < seats.length; i += BATCH) {
      listings.push(...(await ask({ type: "list", rooms: seats.slice(i, i + BATCH).map(({ room, secret }) => ({ room, secret })) })).rooms);
    }
  } catch {
    // The list stays as it was until the server is back.
    return;
  }
  draw(listings.flatMap((listing, index) => entryOf(seats[index].room, listing, games) ?? []));
}

/** @type {(room: string, listing: Listing | null, games: Games) => Entry | undefined} */
function entryOf(room, listing, games) {
  if (listing) updateSeat(room, listing, { games, seen: false });
  const seat = seatIn(room);
  if (!seat) return;
  if (!listing) {
    // An unfinished game's seat goes only when the player says so: the server may have started in the wrong folder.
    if (seat.stage !== "live") return void forgetSeat(room);
    const detail = `Begun ${new Date(seat.created).toLocaleDateString(undefined, { dateStyle: "medium" })}`;
    return { room, opponent: "", standing: "The server no longer has it", detail, kind: "gone" };
  }
  const { you, stage, offer, game } = listing.room;
  // Somebody else was quicker to the seat.
  if (!you) return void (stage === "waiting" || forgetSeat(room));
  const opponent = opponentName(listing.room);
  /** @type {(standing: string, kind: Entry["kind"]) => Entry} */
  const entry = (standing, kind) => ({ room, opponent, standing, detail: variant(game.start), kind });
  if (stage === "waiting") return entry("Nobody has joined yet", "quiet");
  if (listing.toMove === you) return entry("Your turn", "urgent");
  if (offer && offer.by !== you) return entry(offer.kind === "rematch" ? "Rematch offered" : "Takeback asked", "urgent");
  if (stage === "playing") return entry("Their turn", "quiet");
  return seat.stage === "seen" ? undefined : entry("Game over", "urgent");
}

/** @param {Entry[]} entries */
function draw(entries) {
  // Links are kept while they stay the same, so that one keeps the focus.
  if (drawn === JSON.stringify(entries)) return;
  drawn = JSON.stringify(entries);
  const urgent = entries.filter(({ kind }) => kind === "urgent");
  /** @param {Entry} entry */
  const chip = ({ room, standing, opponent }) => make("a", { className: "button primary", href: pageOf(room) }, `${standing} v `, make("bdi", {}, opponent));
  find("#turns").replaceChildren(...urgent.map(chip));
  find("#turns").hidden = urgent.length === 0;
  find("#ongoing").replaceChildren(...[...urgent, ...entries.filter(({ kind }) => kind !== "urgent")].map(item));
  find("#online-games").hidden = entries.length === 0;
}

/** @param {Entry} entry */
function item({ room, opponent, standing, detail, kind }) {
  const item = stamp("#online-game");
  item.className = kind;
  find("a", HTMLAnchorElement, item).href = pageOf(room);
  find("strong", HTMLElement, item).textContent = kind === "gone" ? "An expired game" : `You v ${opponent}`;
  find("span", HTMLElement, item).textContent = standing;
  find("small", HTMLElement, item).textContent = detail;
  const forget = find("button", HTMLElement, item);
  forget.hidden = kind !== "gone";
  forget.addEventListener("click", () => {
    forgetSeat(room);
    item.remove();
    find("#online-games").hidden = find("#ongoing").childElementCount === 0;
    find("#show-import").focus();
  });
  return item;
}
