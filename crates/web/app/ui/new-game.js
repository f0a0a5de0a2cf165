import { Unreachable } from "../api/errors.js";
import { hasServer } from "../api/transport.js";
import { levelNamed } from "../game/setup.js";
import { fill, find, read, stamp } from "./dom.js";

/** @import { App } from "../main.js" */
/** @import { Setup } from "../game/setup.js" */

const RULE_NOTES = {
  kalah: "A last stone in an empty pit on your side captures, if there are stones across.",
  "empty-capture": "A last stone in an empty pit on your side is banked even with nothing across.",
  avalanche: "No captures: a last stone that joins others lifts them and sows on. On an even board, whoever starts can take nearly all.",
};

/**
 * Prepares the dialog for a new game, and returns a function that opens it.
 * @param {App} app
 * @param {(setup: Setup) => void} begin
 */
export function newGameDialog({ levels, settings }, begin) {
  const form = find("#setup", HTMLFormElement);
  const chosen = () => read(form, settings.values.setup);
  const [start, fault] = [find("#start"), find("#setup-fault")];

  find("#levels").append(
    ...levels.map((level, index) => {
      const card = stamp("#level-card");
      find("input", HTMLInputElement, card).value = level.name;
      find(".name", HTMLElement, card).textContent = level.title;
      find(".rank", HTMLElement, card).textContent = "●".repeat(index + 1);
      return card;
    }),
  );

  function explain() {
    const { opponent, level, rules } = chosen();
    for (const part of form.querySelectorAll("[data-for]")) part.toggleAttribute("hidden", !part.matches(`[data-for~=${opponent}]`));
    find("#level-note").textContent = levelNamed(levels, level).description;
    find("#rules-note").textContent = RULE_NOTES[rules];
    fault.textContent = "";
  }

  async function invite() {
    if (start.ariaDisabled === "true") return;
    start.ariaDisabled = "true";
    fault.textContent = "";
    const { ownName, clock } = read(form, settings.values);
    settings.set({ ownName, clock });
    try {
      const { createRoom } = await import("../online/create.js").catch(() => Promise.reject(new Unreachable()));
      location.assign(await createRoom(chosen(), settings.values));
      find("#new-game", HTMLDialogElement).close();
    } catch (error) {
      fault.textContent = `No game was made: ${/** @type {Error} */ (error).message}.`;
      fault.scrollIntoView({ block: "nearest" });
    }
    start.ariaDisabled = null;
  }

  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "rules" && target.value === "avalanche") {
      fill(form, chosen().opponent === "computer" ? { random: true, starter: "near" } : { random: true });
    }
    explain();
  });
  form.addEventListener("submit", (event) => {
    const setup = chosen();
    if (setup.opponent === "online") {
      event.preventDefault();
      return void invite();
    }
    // Taking turns begins with the near player.
    begin(settings.values.setup.starter === "alternate" ? setup : { ...setup, nearStarted: false });
  });

  return (online = false) => {
    const { setup, ownName, clock } = settings.values;
    fill(form, { ...setup, level: levelNamed(levels, setup.level).name, ownName, clock });
    if (online && hasServer) fill(form, { opponent: "online" });
    // Unusual choices are never left in force out of sight.
    find("details", HTMLDetailsElement, form).open = setup.stones !== 4 || setup.rules !== "kalah" || setup.random || setup.pie;
    explain();
    find("#new-game", HTMLDialogElement).showModal();
    start.focus({ preventScroll: true });
  };
}
