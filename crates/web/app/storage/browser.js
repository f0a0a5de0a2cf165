// Web Storage throws when it is full, and even on being named when the user has blocked it.

/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {"full" | "blocked"} StorageFault */

/**
 * The value in a text, or null if it is not JSON.
 * @type {(text: string | null) => any}
 */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * What is stored under a key, or null if nothing readable is.
 * @type {(area: Area, key: string) => any}
 */
export function readJson(area, key) {
  try {
    return parsed(window[area].getItem(key));
  } catch {
    return null;
  }
}

/**
 * Stores a value, and returns the reason if it could not.
 * @type {(area: Area, key: string, value: unknown) => StorageFault | null}
 */
export function writeJson(area, key, value) {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return null;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @type {(prefix: string) => string[]} */
export function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {string} key */
export function removeStored(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}
