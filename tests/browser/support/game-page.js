import assert from "node:assert/strict";

export const PITS = [..."ABCDEFabcdef"];

/** The game page, as a player uses it. */
export class GamePage {
  constructor(page, input) {
    this.page = page;
    this.input = input;
  }

  /** Waits until it is a person's move, or the game is over. */
  async settled() {
    await this.reaches("choosing", "over", "looking-back", "done");
    return this;
  }

  reaches(...phases) {
    return this.page.waitForSelector(phases.map((phase) => `[data-phase=${phase}]`).join(), { state: "attached" });
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  pit(letter) {
    return this.page.locator(`[data-pit="${letter}"]`);
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Taps, clicks or types a pit, whether or not it may be played. */
  async touch(letter) {
    if (this.input === "keyboard") return this.page.keyboard.press(letter.toLowerCase());
    const point = await this.centre(this.pit(letter));
    return this.input === "touch" ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point);
  }

  /** Plays each pit in turn, and waits for what follows. */
  async sow(letters) {
    for (const letter of letters) {
      // The same pit twice in quick succession would be taken for a double click.
      if (letter.toLowerCase() === this.lastSown) await this.page.waitForTimeout(400);
      this.lastSown = letter.toLowerCase();
      await this.touch(letter);
      await this.settled();
    }
  }

  playable() {
    return this.page.$$eval("[data-pit][aria-disabled=false]", (pits) => pits.map((pit) => pit.dataset.pit));
  }

  moves() {
    return this.page.locator("#moves button").allTextContents();
  }

  /** Presses a button by its name, going through "More" where the screen is small. */
  async press(name) {
    const button = this.page.getByRole("button", { name, exact: true }).last();
    const inMenu = ["Flip", "Resign", "Games", "Settings"].includes(name);
    if (inMenu && !(await button.isVisible())) await this.page.getByRole("button", { name: "More" }).click();
    await button.click();
  }

  /** Starts a game from the dialog. Choices are radio buttons' values, switches' states and names. */
  async newGame(choices) {
    await this.page.locator(".tools [data-do=newGame]").click();
    await this.choose(choices);
    await this.press("Start");
    await this.settled();
  }

  async choose(choices) {
    for (const [name, value] of Object.entries(choices)) {
      const control = this.page.locator(`dialog[open] [name=${name}]`);
      if (!(await control.first().isVisible())) await this.page.getByText("Other ways to play").click();
      if (typeof value === "boolean") await control.setChecked(value);
      else if (name.endsWith("Name")) await control.fill(value);
      else await control.and(this.page.locator(`[value="${value}"]`)).check();
    }
  }

  async resign() {
    await this.press("Resign");
    await this.page.locator("#agree").click();
    await this.reaches("over");
  }

  async paste(text) {
    if (!(await this.page.locator("#import").isVisible())) {
      if (!(await this.page.locator("#games").isVisible())) await this.press("Games");
      await this.press("Import…");
    }
    await this.page.getByLabel("Paste records").fill(text);
    await this.press("Import");
  }

  /** The counts shown, in position notation without the side to move. */
  async counts() {
    const shown = await this.page.$$eval(":is(.count, .score)[data-hole]", (all) => all.map((count) => [count.dataset.hole, count.textContent]));
    return notation(Object.fromEntries(shown));
  }

  /** As `counts`, but counting the stones that are drawn wholly inside each bowl. */
  async stones() {
    await this.still();
    const found = await this.page.evaluate(() => {
      const stones = [...document.querySelectorAll(".stone")].map((stone) => stone.getBoundingClientRect());
      return [...document.querySelectorAll(".ring")].map((ring) => {
        const bowl = ring.getBoundingClientRect();
        const radius = Math.min(bowl.width, bowl.height) / 2;
        const inside = stones.filter(({ x, y, width, height }) => {
          const pastX = Math.max(0, Math.abs(x + width / 2 - bowl.x - bowl.width / 2) - bowl.width / 2 + radius);
          const pastY = Math.max(0, Math.abs(y + height / 2 - bowl.y - bowl.height / 2) - bowl.height / 2 + radius);
          return Math.hypot(pastX, pastY) + Math.min(width, height) / 2 <= radius;
        });
        return [ring.dataset.hole, inside.length];
      });
    });
    return notation(Object.fromEntries(found));
  }

  /** Waits until the stones and the result card have come to rest. */
  still() {
    return this.page.waitForFunction(() => document.getAnimations().every(({ effect }) => !effect.target.matches(".stone, #result")));
  }

  /** Checks that both the counts and the stones show a position. */
  async shows(position) {
    assert.equal(await this.counts(), position);
    assert.equal(await this.stones(), position);
  }

  /** The holes whose rims show a state. */
  flagged(state) {
    return this.page.$$eval(`.ring.${state}`, (rings) => rings.map((ring) => ring.dataset.hole));
  }

  /** The games in storage. */
  stored() {
    return this.page.evaluate(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith("mancala.game."));
      return keys.map((key) => JSON.parse(localStorage[key])).sort((a, b) => a.updated - b.updated);
    });
  }
}

function notation(counts) {
  const row = (letters) => [...letters].map((letter) => counts[letter]).join();
  return `${row("ABCDEF")}/${row("abcdef")} ${counts.south}-${counts.north}`;
}
