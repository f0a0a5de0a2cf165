import { GamePage } from "./game-page.js";
import { startServer } from "./server.js";

/** How to open a browser that has yet to follow a link. */
export const BLANK = { path: null };

/** The page of an online game, as a player or a spectator uses it. */
export class OnlinePage extends GamePage {
  /** Makes a game from the game page's dialog, and waits for its link. */
  static async create(tab, choices = {}) {
    await tab.page.locator(".tools [data-do=newGame]").click();
    await tab.choose({ opponent: "online", ...choices });
    await tab.press("Get the link");
    await tab.page.waitForSelector("#link[data-reach]");
    return new OnlinePage(tab.page, tab.input);
  }

  /** Follows a link, in any tab. */
  static async visit({ page, input }, link) {
    await page.goto(link);
    await page.waitForSelector("[data-phase]:not([data-phase=loading]), #closed:not([hidden])");
    return new OnlinePage(page, input);
  }

  /** Opens the same address in another tab of the same browser profile. */
  async anotherTab() {
    return OnlinePage.visit({ page: await this.page.context().newPage(), input: this.input }, this.page.url());
  }

  async settled() {
    await this.reaches("choosing", "waiting", "over", "looking-back");
    return this;
  }

  link() {
    return this.page.locator("#address").inputValue();
  }

  async join(name = "") {
    await this.page.locator("#join input").fill(name);
    await this.press("Join the game");
    return this.settled();
  }

  says(selector, hasText) {
    return this.page.locator(selector, { hasText }).waitFor();
  }

  /** Waits until the board has come to rest after exactly these moves. */
  async has(moves) {
    await this.page.waitForFunction((moves) => document.querySelector("#moves").textContent === moves, moves);
    return this.settled();
  }

  seats() {
    return this.page.evaluate(() => Object.keys(localStorage).flatMap((key) => (key.startsWith("mancala.seat.") ? JSON.parse(localStorage[key]) : [])));
  }
}

/** Ana makes a game in one tab, and Ben joins it in the other. */
export async function pair(maker, friend, choices = {}) {
  const ana = await OnlinePage.create(maker, { ownName: "Ana", ...choices });
  const ben = await (await OnlinePage.visit(friend, await ana.link())).join("Ben");
  return [await ana.settled(), ben];
}

/** A server for one test, which it can kill and start again with the same games at the same address. */
export async function ownServer(t) {
  let server = await startServer();
  t.after(() => server.stop());
  const { url, port, home } = server;
  const start = async (args) => void (server = await startServer({ port, home, args }));
  return { url, port, home, start, crash: () => server.crash() };
}

/**
 * Puts a wire between a tab and the server. Its `up` and `down` may be replaced, to lose or change
 * what the page sends and what it is sent.
 */
export async function tapWire({ page }) {
  const pass = (message) => message;
  const wire = { up: pass, down: pass, mend: () => Object.assign(wire, { up: pass, down: pass }) };
  await page.routeWebSocket(/online\/socket/, (near) => {
    const far = near.connectToServer();
    const relay = (way, to) => (text) => {
      const message = wire[way](JSON.parse(text));
      if (message) to.send(JSON.stringify(message));
    };
    near.onMessage(relay("up", far));
    far.onMessage(relay("down", near));
    wire.cut = () => Promise.all([near.close(), far.close()]);
    wire.tell = (message) => near.send(JSON.stringify(message));
  });
  return wire;
}
