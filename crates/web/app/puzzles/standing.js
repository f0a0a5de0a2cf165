import { find, stamp } from "../ui/dom.js";
import { say } from "../ui/speech.js";

/** @import { Client } from "../api/client.js" */
/** @import { StandingView } from "../messages.js" */
/** @import { Progress } from "../storage/progress.js" */

/**
 * Keeps the rating, the streak and the list of themes up to date, with other tabs too.
 * @param {{ client: Client, progress: Progress }} parts
 * @param {(theme: string | null) => void} choose Told of the theme that the player picks.
 */
export function showStanding({ client, progress }, choose) {
  /** @type {StandingView | null} */
  let standing = null;
  /** @type {string | null} */
  let theme = null;
  let asked = 0;

  async function refresh() {
    const turn = ++asked;
    const latest = await client.insist({ type: "standing", history: progress.history() });
    if (turn !== asked) return;
    const change = latest.rating - (standing ?? latest).rating;
    standing = latest;
    find("#rating").textContent = String(latest.rating);
    find("#streak").textContent = String(latest.streak);
    find("#daily").classList.toggle("solved", latest.dailySolved);
    find("#daily").ariaLabel = latest.dailySolved ? "Daily puzzle, solved" : "Daily puzzle";
    listThemes();
    if (change === 0) return;
    Object.assign(find("#change"), { textContent: change > 0 ? `+${change}` : `−${-change}`, className: change < 0 ? "down" : "" });
    say(`Your rating is now ${latest.rating}.`);
  }

  function listThemes() {
    const themes = standing?.themes ?? [];
    /** @param {"solved" | "puzzles"} count */
    const sum = (count) => themes.reduce((total, theme) => total + theme[count], 0);
    const all = { name: null, title: "All themes", solved: sum("solved"), puzzles: sum("puzzles") };
    const buttons = [all, ...themes].map(({ name, title, solved, puzzles }) => {
      const button = stamp("#theme");
      find("strong", HTMLElement, button).textContent = title;
      find("small", HTMLElement, button).textContent = `${solved} of ${puzzles} solved`;
      Object.assign(find("progress", HTMLElement, button), { max: puzzles || 1, value: solved });
      button.ariaPressed = String(name === theme);
      button.addEventListener("click", () => choose(name));
      return button;
    });
    find("#theme-list").replaceChildren(...buttons);
  }

  progress.addEventListener("change", refresh);
  return {
    /** @param {string | null} chosen The theme within which a new puzzle has been given. */
    turnTo(chosen) {
      theme = chosen;
      find("#change").textContent = "";
      // The date may have changed since the last one.
      void refresh();
    },
  };
}
