import { GamePage } from "./game-page.js";

/** The review or the analysis board, as a player uses it. */
export class StudyPage extends GamePage {
  /** Goes from the game page to a relative address. */
  static async visit({ page, input }, address) {
    const url = new URL(address, page.url()).href;
    // A change of the hash alone would not wait for the page that it loads.
    await page.goto("about:blank");
    await page.goto(url);
    return new StudyPage(page, input).settled();
  }

  /** Waits until the engine's answer is `proved`, or an `estimate`. */
  async answers(result) {
    await this.page.waitForSelector(`[data-result=${result}]:is([data-phase=choosing], [data-phase=over])`, { state: "attached" });
    return this;
  }

  says(selector, hasText) {
    return this.page.locator(selector, { hasText }).waitFor();
  }

  /** What is written by the pits, such as `A +2`. */
  notes() {
    return this.page.$$eval(".noted", (all) => all.map((note) => `${note.textContent} ${note.dataset.note}`));
  }
}
