/**
 * Waits, unless the signal aborts first. Says whether the whole time passed.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      resolve(!signal.aborted);
    };
    const timer = setTimeout(finish, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", finish);
  });
}

/**
 * Waits until the user turns to this tab.
 * @param {AbortSignal} signal
 */
export function attention(signal) {
  return new Promise((resolve) => {
    for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, resolve, { once: true, signal });
  });
}
