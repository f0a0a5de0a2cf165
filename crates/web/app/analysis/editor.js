import { HOLES, isStore, LETTERS, ownerOf, stonesIn } from "../board/holes.js";
import { stones } from "../board/words.js";
import { readGame } from "../game/link.js";
import { fill, find, make, read } from "../ui/dom.js";

/** @import { Game } from "../game/game.js" */
/** @import { Rules } from "../messages.js" */
/** @import { Desk } from "../study/desk.js" */

const CHOICES = { turn: "s", rules: /** @type {Rules} */ ("kalah"), pie: false };

/**
 * The position editor. It goes round the board in sowing order, which is the same however the
 * board being copied is turned, and takes one tap for each count below ten.
 * Returns what opens it.
 * @type {(desk: Desk, open: (game: Game) => void) => () => void}
 */
export function editorDialog({ table, client }, open) {
  const dialog = find("#editor", HTMLDialogElement);
  const form = find("#position", HTMLFormElement);
  const cells = HOLES.map(cellOf);
  let current = 0;
  /** What "+10" has added to the count being entered. */
  let tens = 0;

  /** @param {string} hole */
  function cellOf(hole) {
    const side = ownerOf(hole) === "south" ? "South" : "North";
    const ariaLabel = isStore(hole) ? `${side}’s store` : `${side}’s pit ${hole}`;
    // The keypad below stands in for a phone's own, which would cover the board.
    const input = make("input", { inputMode: "none", pattern: "[0-9]{0,3}", placeholder: "0", title: "A number of stones", autocomplete: "off", ariaLabel });
    const name = make("span", { ariaHidden: "true" }, isStore(hole) ? ariaLabel : hole);
    const label = make("label", { className: "cell" }, name, input);
    label.classList.add(ownerOf(hole));
    label.style.gridArea = hole;
    label.classList.toggle("store", isStore(hole));
    find("#cells").append(label);
    return input;
  }

  /** @param {number} index */
  function select(index) {
    [current, tens] = [(index + cells.length) % cells.length, 0];
    cells.forEach((cell, other) => cell.classList.toggle("current", other === current));
    count();
  }

  /** @param {string} hole */
  const valueOf = (hole) => Number(cells[HOLES.indexOf(hole)].value) || 0;
  const count = () => (find("#total").textContent = `${stones(HOLES.map(valueOf).reduce((sum, count) => sum + count))} in all`);

  /** @param {(hole: string) => number} countOf */
  function setAll(countOf) {
    cells.forEach((cell, index) => (cell.value = String(countOf(HOLES[index]))));
    select(0);
  }

  cells.forEach((cell, index) => {
    cell.addEventListener("focus", () => (select(index), cell.select()));
    cell.addEventListener("input", count);
    cell.addEventListener("keydown", (event) => {
      const step = [" ", ",", "/", "-"].includes(event.key) ? 1 : event.key === "Backspace" && !cell.value ? -1 : 0;
      if (!step) return;
      event.preventDefault();
      cells.at((index + step) % cells.length)?.focus();
    });
  });

  /** @type {(text: string, ariaLabel: string | null, onclick: () => void) => HTMLElement} */
  const key = (text, ariaLabel, onclick) => make("button", { type: "button", ariaLabel, onclick }, text);
  const digits = [..."0123456789"].map((digit) =>
    key(digit, null, () => {
      cells[current].value = String(tens + Number(digit));
      select(current + 1);
    }),
  );
  const addTen = key("+10", "Add ten, before the last digit", () => {
    cells[current].value = String((tens += 10));
    count();
  });
  find("#keypad").append(...digits, addTen, key("←", "Back one pit", () => select(current - 1)));
  find("#even").addEventListener("click", () => {
    setAll((hole) => (isStore(hole) ? 0 : 4));
    fill(form, { turn: "s" });
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { turn, rules, pie } = read(form, CHOICES);
    const [south, north] = [LETTERS.south, LETTERS.north].map((pits) => pits.map(valueOf));
    const position = `${south}/${north} ${valueOf("south")}-${valueOf("north")} ${turn}`;
    try {
      open(await readGame(client, { position, rules, pie }, ""));
      dialog.close();
    } catch (error) {
      find("#editor-fault").textContent = `This is no position: ${/** @type {Error} */ (error).message}.`;
    }
  });

  return () => {
    if (!table.view) return;
    const { board } = table.view;
    setAll((hole) => stonesIn(board, hole));
    fill(form, { turn: board.turn === "north" ? "n" : "s", rules: table.game.start.rules ?? CHOICES.rules, pie: false });
    find("#editor-fault").textContent = "";
    dialog.showModal();
    cells[0].focus();
  };
}
