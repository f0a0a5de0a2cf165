import { readJson, removeStored, storedKeys, writeJson } from "./browser.js";

/** @import { Attempt, History, PuzzleView } from "../messages.js" */
/** @import { StorageFault } from "./browser.js" */

/** @typedef {{ version: 1, at: number } & ({ lesson: string } | Attempt)} Entry */

const PREFIX = "mancala.progress.";
const DAY_MS = 86_400_000;

/**
 * What the player has done in lessons and puzzles. It is a set of entries, each under a key made
 * from its content and never rewritten, so tabs cannot undo each other's and merging is a union.
 * The rating and the streak are not stored: the host works them out from the attempts.
 *
 * Sends `change` when there is a new entry, from this tab or another.
 */
export class Progress extends EventTarget {
  /**
   * The entries that storage refused, which still count until the page closes.
   * @type {Entry[]}
   */
  #unsaved = [];
  /** @type {StorageFault | null} */
  fault = null;

  constructor() {
    super();
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && this.dispatchEvent(new Event("change")));
  }

  /** Every entry, the oldest first. Those that cannot be read are left alone. */
  list() {
    const stored = storedKeys(PREFIX).sort().map((key) => readJson("localStorage", key));
    return [...stored.filter(isEntry), ...this.#unsaved].sort((a, b) => a.at - b.at);
  }

  /** @param {string} lesson */
  hasFinished(lesson) {
    return this.list().some((entry) => "lesson" in entry && entry.lesson === lesson);
  }

  /** @returns {History} */
  history() {
    return { attempts: this.list().filter((entry) => "puzzle" in entry), today: today() };
  }

  /** @param {string} lesson */
  finishLesson(lesson) {
    this.#note({ lesson });
  }

  /** @type {(puzzle: PuzzleView, solved: boolean) => void} */
  attempt({ exercise, rating }, solved) {
    this.#note({ puzzle: exercise.id, rating, day: today(), solved });
  }

  /**
   * Adds the entries that are new: all of them, or none if there is no room.
   * @param {Entry[]} entries
   */
  merge(entries) {
    const known = new Set(storedKeys(PREFIX));
    const fresh = [...new Map(entries.map((entry) => [keyOf(entry), entry]))].filter(([key]) => !known.has(key));
    for (const [key, entry] of fresh) {
      const fault = writeJson("localStorage", key, entry);
      if (!fault) continue;
      for (const [added] of fresh) removeStored(added);
      return { added: 0, fault };
    }
    return { added: fresh.length, fault: null };
  }

  /** @param {{ lesson: string } | Attempt} deed */
  #note(deed) {
    const entries = this.list();
    if (entries.some((entry) => nameOf(entry) === nameOf(deed))) return;
    // A clock that is set back must not put a second try before the first.
    this.#unsaved.push({ version: 1, at: Math.max(Date.now(), (entries.at(-1)?.at ?? 0) + 1), ...deed });
    this.fault = this.merge(this.#unsaved).fault;
    if (!this.fault) this.#unsaved = [];
    this.dispatchEvent(new Event("change"));
  }
}

/** The date where the player is, in days since 1 January 1970. */
function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @type {(deed: { lesson: string } | Attempt) => string} */
const nameOf = (deed) => ("lesson" in deed ? `lesson.${deed.lesson}` : `puzzle.${deed.puzzle}.${deed.day}.${deed.solved ? "solved" : "missed"}`);

/** @type {(entry: Entry) => string} */
const keyOf = (entry) => `${PREFIX}${nameOf(entry)}.${entry.at}`;

/** @type {(value: unknown) => boolean} */
const isSmall = (value) => Number.isInteger(value) && Math.abs(Number(value)) < 1e6;

/** @type {(entry: any) => entry is Entry} */
export function isEntry(entry) {
  if (entry?.version !== 1 || !Number.isSafeInteger(entry.at)) return false;
  if ("lesson" in entry) return typeof entry.lesson === "string" && !("puzzle" in entry);
  // Half a character in one entry would have the host refuse the whole history.
  return typeof entry.puzzle === "string" && !/\p{Surrogate}/u.test(entry.puzzle) && isSmall(entry.rating) && isSmall(entry.day) && typeof entry.solved === "boolean";
}
