import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE } from "./support/chromium.js";
import { harness } from "./support/harness.js";
import { BLANK, OnlinePage } from "./support/online-page.js";

const { open } = harness();

test("axe finds nothing on any online screen, on a light phone or a dark desktop", async () => {
  const [phone, desktop] = [{ ...PHONE, reducedMotion: "reduce" }, { ...DESKTOP, colorScheme: "dark", reducedMotion: "reduce" }];
  const maker = await open({ device: phone, path: "#online" });
  await audit(maker.page, "a new online game");
  await maker.press("Close");
  const ana = await OnlinePage.create(maker, { ownName: "Ana", clock: "600+10" });
  const ben = await OnlinePage.visit(await open({ ...BLANK, device: desktop }), await ana.link());
  const auditBoth = async (screen) => {
    for (const { page } of [ana, ben]) await audit(page, screen);
  };
  await auditBoth("the invitation");

  await ben.join("Ben");
  await (await ana.settled()).sow("A");
  await (await ben.has("A")).sow("a");
  await ben.press("Take back");
  await ana.says("#story", "asks to take back");
  await auditBoth("a takeback");
  await ben.press("Share");
  await audit(ben.page, "the spectators’ link");
  await ben.press("Close");

  await ana.resign();
  await ben.press("Rematch");
  await ana.says("#offer", "wants a rematch");
  await auditBoth("the result");

  await ana.page.goto(new URL("./", ana.page.url()).href);
  await ana.page.getByRole("link", { name: "Rematch offered v Ben" }).waitFor();
  await audit(ana.page, "the games that wait");
  await ana.press("Games");
  await audit(ana.page, "the online games");
  await OnlinePage.visit(ben, new URL("online.html", ben.page.url()).href);
  await audit(ben.page, "an expired game");
});
