import { createGame } from "../game/game.js";
import { exportGames, importGames } from "../game/records.js";
import { standing, variant } from "../game/summary.js";
import { tally } from "../game/tally.js";
import { backUp, covers, isBackup, restore } from "../storage/backup.js";
import { keyOf } from "../storage/games.js";
import { agreed, find, stamp } from "./dom.js";

/** @import { Game } from "../game/game.js" */
/** @import { App } from "../main.js" */

const PAGE = 30;

/** @type {(count: number) => string} */
const counted = (count) => (count === 1 ? "1 game" : `${count} games`);

/** The dialog of kept games: the record against each level, the list, export and import. */
export class Library {
  #dialog = find("#games", HTMLDialogElement);
  #shown = PAGE;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    find("#export-all").addEventListener("click", () => this.#export(app.games.list().games, "mancala-games.txt"));
    find("#back-up").addEventListener("click", () => download(backUp(app.games), "mancala-backup.json", "application/json"));
    find("#older").addEventListener("click", () => {
      this.#shown += PAGE;
      this.#draw();
    });
    this.#prepareImport();
  }

  open() {
    this.#shown = PAGE;
    this.#draw();
    this.#dialog.showModal();
  }

  #draw(note = "") {
    const { games, unreadable } = this.#app.games.list();
    const rows = this.#app.levels
      .map(({ name, title }) => ({ title, counts: Object.values(tally(games, name)) }))
      .filter(({ counts }) => counts.some(({ unaided, aided }) => unaided + aided > 0));
    find("#record").hidden = rows.length === 0;
    find("#record tbody").replaceChildren(
      ...rows.map(({ title, counts }) => {
        const row = document.createElement("tr");
        row.append(Object.assign(document.createElement("th"), { scope: "row", textContent: title }));
        for (const { unaided, aided } of counts) row.insertCell().textContent = aided > 0 ? `${unaided} + ${aided}` : String(unaided);
        return row;
      }),
    );
    find("#record-note").hidden = !rows.some(({ counts }) => counts.some(({ aided }) => aided > 0));
    find("#saved").replaceChildren(...games.slice(0, this.#shown).map((game) => this.#item(game)));
    find("#older").hidden = games.length <= this.#shown;
    find("#export-all", HTMLButtonElement).disabled = games.length === 0;
    const kept = games.length > 0 ? `${counted(games.length)} in this browser.` : "Games that you play are kept here.";
    const skipped = unreadable > 0 ? ` ${counted(unreadable)} could not be read, and will be left untouched.` : "";
    find("#games-note").textContent = (note || kept) + skipped;
  }

  /** @param {Game} game */
  #item(game) {
    const item = stamp("#saved-game");
    const title = `${game.names.first} v ${game.names.second}`;
    const date = game.setup || game.online ? new Date(game.created).toLocaleDateString(undefined, { dateStyle: "medium" }) : "imported";
    find("strong", HTMLElement, item).textContent = title;
    find("span", HTMLElement, item).textContent = standing(game);
    find("small", HTMLElement, item).textContent = [date, game.online && "online", variant(game.start), game.takebacks > 0 && "with take-backs", game.helped && "with help"].filter(Boolean).join(" · ");
    const [open, save, remove] = item.querySelectorAll("button");
    save.ariaLabel = save.title = `Export ${title}`;
    remove.ariaLabel = remove.title = `Delete ${title}`;
    open.addEventListener("click", () => this.#play(game));
    save.addEventListener("click", () => this.#export([game], "mancala-game.txt"));
    remove.addEventListener("click", () => this.#delete(game, title));
    return item;
  }

  /** @param {Game} game */
  #play(game) {
    this.#dialog.close();
    this.#app.table.open(game);
  }

  /** @type {(game: Game, title: string) => Promise<void>} */
  async #delete(game, title) {
    if (!(await agreed("Delete this game?", `${title} will be gone for good, from your record too.`, "Delete"))) return;
    const { games, table } = this.#app;
    // The game on the board may have moved on behind the dialog.
    const listed = games.list().games.some((other) => keyOf(other) === keyOf(game));
    const onBoard = listed ? keyOf(game) === keyOf(table.game) : game.id === table.game.id;
    games.remove(onBoard ? table.game : game);
    if (onBoard) {
      const { start, names, computer, near, setup } = table.game;
      table.open(createGame({ start, names, computer, near, setup }));
    }
    this.#draw();
    find("#show-import").focus();
  }

  /** @type {(games: Game[], name: string) => Promise<void>} */
  async #export(games, name) {
    try {
      download(await exportGames(this.#app.client, games), name, "text/plain");
    } catch (error) {
      this.#draw(`Nothing was exported: ${/** @type {Error} */ (error).message}.`);
    }
  }

  /** @type {(text: string) => Promise<() => void>} Adds the games, and returns how to show them. */
  async #addRecords(text) {
    const { client, games } = this.#app;
    const { read, fresh } = await importGames(client, text, games.list().games);
    const refusal = games.add(fresh);
    if (refusal) throw new Error(`this browser’s storage is ${refusal}`);
    const repeats = read.length - fresh.length;
    if (read.length === 1) return () => this.#play(read[0]);
    return () => this.#draw(`Imported ${counted(fresh.length)}.${repeats > 0 ? ` Skipped ${repeats} already here.` : ""}`);
  }

  /** @type {(text: string) => Promise<() => void>} Merges a backup, and returns how to show it. */
  async #restore(text) {
    const { table } = this.#app;
    const { games, results, seats } = await restore(text, this.#app);
    const later = games.find((game) => covers(game, table.game));
    if (later) table.open(later);
    const added = `Imported ${counted(games.length)} and ${results} ${results === 1 ? "result" : "results"} of lessons and puzzles.`;
    const online = seats > 0 ? ` You have your seat in ${counted(seats)} online.` : "";
    if (seats > 0) dispatchEvent(new Event("seats"));
    return () => this.#draw(games.length + results + seats > 0 ? added + online : "Everything in that backup is here already.");
  }

  #prepareImport() {
    const dialog = find("#import", HTMLDialogElement);
    const form = find("#import-form", HTMLFormElement);
    const text = find("textarea", HTMLTextAreaElement, form);
    const picker = find("[type=file]", HTMLInputElement, form);
    const fault = find("#import-fault");

    /** @param {string | Promise<string>} source */
    const take = async (source) => {
      fault.textContent = "";
      try {
        const text = await source;
        const show = await (isBackup(text) ? this.#restore(text) : this.#addRecords(text));
        dialog.close();
        show();
      } catch (error) {
        fault.textContent = `Nothing was imported: ${/** @type {Error} */ (error).message}`;
        fault.scrollIntoView({ block: "nearest" });
        picker.value = "";
      }
    };

    find("#show-import").addEventListener("click", () => {
      form.reset();
      fault.textContent = "";
      dialog.showModal();
    });
    picker.addEventListener("change", () => picker.files?.[0] && take(picker.files[0].text()));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void take(text.value);
    });
  }
}

/** @type {(text: string, name: string, type: string) => void} */
function download(text, name, type) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([text], { type })), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
