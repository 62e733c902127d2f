import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { chromium, devices } from "playwright-core";

import { browserOptions } from "./chromium.js";
import { compareCampaignHashes, takeMainPath } from "./main_path.js";
import { Player, shortLevel, shortLink } from "./player.js";
import { dist, filesIn, firstVisitBytes, serve } from "./site.js";
import { arrive, arriveSetUp, small, wonShortLevel } from "./visit.js";

// One run has one browser, since two at once would starve each other.
import "./assistive.js";
import "./camera.js";
import "./phones.js";
import "./published.js";
import "./fonts.js";
import "./safari.js";
import "./saving.js";
import "./sound.js";
import "./switches.js";
import "./updates.js";

/** @import { Means } from "./player.js" */

test("a first visit is under 3 MB compressed, and the site carries its notices", (t) => {
  const bytes = firstVisitBytes();
  t.diagnostic(`${bytes} bytes with gzip`);
  assert.ok(bytes < 3e6);
  const notices = fs.readFileSync(join(dist, "notices.txt"), "utf8");
  for (const work of ["Open Font License", "FreeType", "pugixml", "highway", "Emscripten", "musl"]) {
    assert.ok(notices.includes(work), work);
  }
});

test("every campaign solution gives the hash that it gives on Linux", async (t) => {
  const { site, player } = await arrive(t);
  await player.open(site.url);
  t.diagnostic(`${await compareCampaignHashes(player)} levels`);
});

test("the main path: a first run, a win, a reload, and a switch", async (t) => {
  const { site, player } = await arrive(t);
  await takeMainPath(player, site.url);
});

for (const means of /** @type {Means[]} */ (["dwell", "switches"])) {
  test(`a level is won by ${means}, and the win survives a reload`, async (t) => {
    const { site, player } = await arrive(t, means);
    await player.open(site.url);
    await player.setUp();
    await player.winShortLevel();
    assert.match(await player.exported(), wonShortLevel);
  });
}

test("a level is won by touch on an Android tablet, and a lifted finger does not dwell", async (t) => {
  const { site, player } = await arrive(t, "touch", { ...devices["Nexus 7 landscape"], deviceScaleFactor: 1 });
  await player.open(site.url);
  await player.select("input.click");
  await player.wait(2500);
  await player.select("targets.usual");
  await player.winShortLevel();
});

test("a finger drags the pipe to the reservoir", async (t) => {
  const device = { ...devices["Nexus 7 landscape"], ...small };
  const { player } = await arriveSetUp(t, { means: "touch", device, link: shortLink });
  await player.slide("cell.1.0", "cell.1.1", "cell.2.1");
  await player.watchWin();
});

test("the canvas has one pixel for each of the screen's, also after a resize", async (t) => {
  for (const deviceScaleFactor of [1.25, 2.625]) {
    const { site, player, page } = await arrive(t, "mouse", { viewport: { width: 280, height: 160 }, deviceScaleFactor });
    await player.open(site.url);
    await page.setViewportSize({ width: 240, height: 136 });
    await page.screenshot();
    await player.wait(50);
    const size = await page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]);
    assert.deepEqual(size, [240 * deviceScaleFactor, 136 * deviceScaleFactor]);
  }
});

test("a share code opens as a link, and a damaged one gets a message", async (t) => {
  const { site, player } = await arrive(t);
  await player.open(site.url + shortLink.toLowerCase());
  // The link outlasts a reload among the first questions too.
  await player.open();
  await player.answerFirstQuestions();
  assert.ok(await player.target("cell.2.2"));
  assert.ok(!(await player.target("cell.3.2")));
  await player.follow(shortLink.slice(0, -2));
  assert.equal(await player.screen(), "message");
});

test("a pasted level is shared again as a link to this page", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { site, player, page } = await arriveSetUp(t, { device: { ...small, permissions } });
  await page.evaluate((code) => navigator.clipboard.writeText(`Try ${code}, it is short`), shortLink.slice(1));
  await player.select("my-levels", "paste");
  await page.waitForFunction(() => window.game.screen() === "my-level", null, { polling: 100 });
  await player.select("share", "copy-link");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), site.url + shortLink);
});

test("the page answers while a level is generated, and while a hint is sought", async (t) => {
  const { player, page } = await arriveSetUp(t);
  await player.select("endless", "endless.dock.5");
  assert.equal(await player.screen(), "making");
  await player.select("back", "endless.dock.1");
  await page.waitForFunction(() => (window.giveFrames(5), window.game.screen() === "play"), null, { polling: 10 });
  await player.select("hint", "menu");
  assert.ok(await player.target("resume"));
});

test("a level from a link or a dropped file is there again after a reload, until it is left", async (t) => {
  const { site, player, page } = await arriveSetUp(t);
  await player.drop("short.xml", fs.readFileSync(shortLevel, "utf8"));
  await player.select("dock.elbow", "cell.1.1");
  await player.open();
  await player.select("menu", "title");
  assert.equal(page.url(), site.url);

  await player.follow(shortLink);
  await player.follow("#AQ1-damaged");
  await player.open();
  await player.watchWin();
  await player.select("map");
  await player.open();
  assert.equal(await player.screen(), "title");

  await player.follow(shortLink);
  await player.select("menu", "edit-copy");
  assert.equal(page.url(), site.url);
});

test("it can be installed, and then plays with no host", async (t) => {
  const site = await serve();
  // Nothing can be installed from a private window, which is what the other tests have.
  const folder = fs.mkdtempSync(join(tmpdir(), "aqueduct-"));
  const context = await chromium.launchPersistentContext(folder, { ...browserOptions, ...small });
  t.after(async () => {
    site.close();
    await context.close();
    fs.rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  const player = new Player(await context.newPage(), "mouse");
  await player.open(site.url);
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  const session = await player.session;
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  site.close();
  await context.setOffline(true);
  await player.open(`${site.url}index.html?from=home`);
  await player.answerFirstQuestions();
  await player.winShortLevel();
});

test("progress is exported, and imported by touch on another device", async (t) => {
  const first = await arriveSetUp(t);
  await first.player.winShortLevel();
  const exported = await first.player.exported();

  const { player, page } = await arriveSetUp(t, { means: "touch", device: { ...small, hasTouch: true } });
  assert.doesNotMatch(await player.exportedAsItIs(), wonShortLevel);
  for (const [text, answer] of [[exported.slice(0, -20), "message"], [exported, "imported"]]) {
    const chooser = page.waitForEvent("filechooser");
    await player.select("back", "import");
    await (await chooser).setFiles({ name: "mine.xml", mimeType: "text/xml", buffer: Buffer.from(text) });
    await page.waitForFunction((name) => window.game.screen() === name, answer, { polling: 100 });
  }
  assert.match(await player.exported(), wonShortLevel);
});

test("a look cannot open the file picker, and the player is told so", async (t) => {
  const { player } = await arriveSetUp(t, { means: "dwell" });
  await player.select("settings", "transfer", "import");
  assert.equal(await player.screen(), "refused");
});

test("Quit leaves full screen for a last screen, with a way back in", async (t) => {
  const { player, page } = await arriveSetUp(t);
  await player.select("settings");
  assert.ok(!(await player.target("tracker")));
  await player.select("full-screen");
  await page.waitForFunction(() => document.fullscreenElement, null, { polling: 100 });
  await player.select("back", "quit", "quit");
  await page.waitForFunction(() => !document.fullscreenElement, null, { polling: 100 });
  await player.select("again");
  assert.equal(await player.screen(), "title");
});

test("the picture comes back after the graphics context was lost", async (t) => {
  const { site, player, page } = await arrive(t);
  await player.open(site.url);
  const before = await page.screenshot();
  await page.locator("canvas").evaluate(async (canvas) => {
    const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const heard = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    await Promise.all([heard("webglcontextlost"), loser.loseContext()]);
    await Promise.all([heard("webglcontextrestored"), loser.restoreContext()]);
  });
  assert.ok(!before.equals(await page.screenshot()));
  await player.wait(50);
  assert.ok(before.equals(await page.screenshot()));
});

test("a picture that takes long is painted in parts, each once the graphics are free, and comes out the same", async (t) => {
  const shots = [];
  for (const cost of [0, 1]) {
    const { player, page } = await arriveSetUp(t, { settings: 'reduced_motion="yes"' });
    await page.evaluate(() => window.game.activate("map"));
    const parts = await page.evaluate((each) => {
      const { prototype, UNSIGNALED } = WebGL2RenderingContext;
      const { getSyncParameter } = prototype;
      window.giveFrames(1, each);
      prototype.getSyncParameter = () => UNSIGNALED;
      window.giveFrames(each * 200);
      prototype.getSyncParameter = getSyncParameter;
      let count = 1;
      for (; window.game.isPainting(); ++count) window.giveFrames(1, each);
      return count;
    }, cost);
    assert.equal(parts > 2, cost > 0, `${parts} parts`);
    await player.wait(500);
    shots.push(await page.screenshot());
  }
  assert.ok(shots[0].equals(shots[1]));
});

test("it starts from a host that names the type of its wasm", async (t) => {
  const { site, player, page } = await arrive(t);
  site.types[".wasm"] = "application/wasm";
  await page.addInitScript(() => delete WebAssembly.compile);
  await player.open(site.url);
  assert.equal(await player.screen(), "setup");
});

test("a bar shows while it loads, and a failed download gets a message", async (t) => {
  const { site, player, page } = await arrive(t, "mouse", { ...small, serviceWorkers: "block" });
  const asked = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site.url);
  const download = await asked;
  assert.ok(await page.getByRole("progressbar").isVisible());
  await download.fulfill({ body: Buffer.alloc(1000) });
  await page.getByText("could not be loaded").waitFor();
  assert.equal(await page.locator("progress").evaluate((bar) => bar.value), 1000);
  assert.deepEqual(player.errors.splice(0), ["aqueduct.wasm: part of it is missing"]);
});

test("a browser that does not know the page's CSS is told that it is too old", async (t) => {
  const { site, page } = await arrive(t, "mouse", { ...small, serviceWorkers: "block" });
  const body = fs.readFileSync(join(dist, "index.html"), "utf8").replaceAll("cqw", "unknown");
  await page.route(site.url, (route) => route.fulfill({ body, contentType: "text/html" }));
  for (const scriptsFail of [false, true]) {
    if (scriptsFail) await page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.goto(site.url);
    assert.equal(await page.evaluate(async () => (await import(document.querySelector("script").src)).running), undefined);
    assert.ok(await page.getByText("too old").isVisible());
    assert.ok(!(await page.getByRole("progressbar").isVisible()));
  }
});

test("a browser that cannot compile the wasm is told that it is too old", async (t) => {
  const { site, player, page } = await arrive(t, "mouse", { ...small, serviceWorkers: "block" });
  const wasm = filesIn(dist).find((file) => file.endsWith("aqueduct.wasm"));
  await page.route("**/*.wasm", (route) => route.fulfill({ body: Buffer.alloc(fs.statSync(wasm).size) }));
  await page.goto(site.url);
  await page.getByText("too old").waitFor();
  await page.close();
  assert.match(player.errors.splice(0).join(), /WebAssembly\.compile/);
});

test("without WebGL 2 there is a plain message", async (t) => {
  const site = await serve();
  const old = await chromium.launch({ ...browserOptions, args: [...browserOptions.args, "--disable-webgl2"] });
  t.after(() => Promise.all([site.close(), old.close()]));
  const page = await old.newPage();
  await page.goto(site.url);
  await page.getByText("needs WebGL 2").waitFor();
  assert.ok(!(await page.getByRole("progressbar").isVisible()));

  const spanish = await old.newPage({ locale: "es-MX" });
  await spanish.goto(site.url);
  await spanish.getByText("necesita WebGL 2").waitFor();

  const arabic = await old.newPage({ locale: "ar" });
  await arabic.goto(site.url);
  const directionIn = (each) => each.locator("#no-webgl").evaluate((message) => getComputedStyle(message).direction);
  assert.deepEqual([await directionIn(spanish), await directionIn(arabic)], ["ltr", "rtl"]);
});
