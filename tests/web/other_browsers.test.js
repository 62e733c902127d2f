// Firefox and WebKit. They need a display: see firefox_and_webkit in scripts/checks.sh.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startFirefox, startWebKit } from "./drivers.js";
import { compareCampaignHashes, progressOf, takeMainPath, wonShortLevel } from "./main_path.js";
import { Player } from "./player.js";
import { serve, wholeSite } from "./site.js";
import { DrivenTab } from "./tabs.js";

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(name, async (t) => {
    const site = await serve();
    t.after(site.close);
    site.folder = wholeSite;
    const game = `${site.url}play.html`;
    const driver = await start(t);
    t.diagnostic(driver.name);
    // Firefox's own bars take 185 pixels, and in less than the rest a board is chosen by regions.
    await driver.send("place", { x: 0, y: 0, width: 640, height: 560 });
    const tab = new DrivenTab(driver);
    const player = new Player(tab, "mouse", tab);

    await t.test("takes the main path", () => takeMainPath(player, game));
    await t.test("gives Linux's hash for every campaign solution", () => compareCampaignHashes(player));
    await t.test("shows the front page while there is a host, and plays when there is none", async () => {
      await tab.ask(async () => void (await navigator.serviceWorker.ready));
      await driver.send("go", { url: site.url });
      assert.equal(await tab.ask(() => document.querySelector("a.play").href), game);
      site.close();
      await player.open(site.url);
      assert.match(await progressOf(player), wonShortLevel);
    });
    assert.deepEqual(player.errors, []);
  });
}
