// Real key and mouse events, and stand-ins for pads as the Gamepad API describes them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { shortLink } from "./player.js";
import { arrive, arriveSetUp } from "./visit.js";

const lit = (page) =>
  page.evaluate(() => window.game.targets().filter((each) => each.offered).map((each) => each.id));

/** With one switch: waits for the row, and then for the target. */
async function scanTo(player, id, press) {
  for (let tries = 0; tries < 100; ++tries) {
    const offers = await lit(player.page);
    if (offers.length === 0 || offers.includes(id)) await press();
    await player.wait(400);
    if (offers.length === 1 && offers[0] === id) return;
  }
  assert.fail(`${id} was never offered`);
}

test("a tap anywhere is learned as a switch, and a quick second one is the same press", async (t) => {
  const { site, player, page } = await arrive(t);
  await player.open(site.url);
  await player.select("input.one-switch");
  const press = async () => {
    await page.mouse.click(20, 280);
    await player.wait(50);
    await page.mouse.click(20, 280);
  };
  await player.wait(400);
  await press();
  await player.wait(400);
  assert.deepEqual(await lit(page), ["keep", "revert"]);
  await scanTo(player, "keep", press);
  await scanTo(player, "scan.5000", press);
  await scanTo(player, "targets.usual", press);
  assert.equal(await player.screen(), "title");
});

test("a digit alone answers the first questions, and then a link opens", async (t) => {
  const { site, player, page } = await arrive(t);
  await player.open(site.url + shortLink);
  assert.equal(await player.screen(), "setup");
  for (const id of ["input.one-switch", "scan.5000", "targets.usual"]) {
    await scanTo(player, id, () => page.keyboard.press("3"));
  }
  assert.equal(await player.screen(), "play");
});

test("a pad's second button is Back only with the standard mapping, and counts once", async (t) => {
  const { player, page } = await arriveSetUp(t, { link: shortLink });
  /** @returns {Promise<string[]>} The screens that were on show meanwhile. */
  const hold = async (mapping) => {
    await page.evaluate((each) => {
      const pad = { index: 1, id: each, mapping: each, axes: [0, 0, -1], buttons: [{}, { pressed: true }] };
      navigator.getGamepads = () => [null, pad];
    }, mapping);
    const screens = new Set();
    for (let frames = 0; frames < 12; ++frames) {
      await player.wait(50);
      screens.add(await player.screen());
    }
    return [...screens];
  };
  assert.deepEqual(await hold(""), ["play"]);
  assert.notDeepEqual(await lit(page), [], "It is a switch, and starts a scan");
  assert.deepEqual(await hold("standard"), ["pause"]);
});

test("a pad's press is seen while slow graphics are waited for", async (t) => {
  const { player, page } = await arriveSetUp(t, { link: shortLink });
  await page.evaluate(() => {
    const pad = { index: 0, id: "pad", mapping: "standard", axes: [], buttons: [{}, { pressed: false }] };
    navigator.getGamepads = () => [pad];
    const { prototype, UNSIGNALED } = WebGL2RenderingContext;
    const { getSyncParameter } = prototype;
    window.giveFrames(2, 30);
    prototype.getSyncParameter = () => UNSIGNALED;
    for (const pressed of [true, false]) {
      pad.buttons[1].pressed = pressed;
      window.giveFrames(1, 30);
    }
    prototype.getSyncParameter = getSyncParameter;
  });
  await player.wait(300);
  assert.equal(await player.screen(), "pause");
});

test("a switch is timed by when it was pressed, however late the page hears of it", async (t) => {
  const { player, page } = await arriveSetUp(t, { means: "switches", settings: 'hold_ms="400"' });
  /** A second passes with no frame, and in it the key is held for that long. */
  const pressInAStall = async (milliseconds) => {
    await page.evaluate(() => window.stall(100));
    await page.keyboard.down("Space");
    await page.evaluate((time) => window.stall(time), milliseconds);
    await page.keyboard.up("Space");
    await page.evaluate((time) => window.stall(900 - time), milliseconds);
    await player.wait(100);
    return lit(page);
  };
  const first = await lit(page);
  assert.deepEqual(await pressInAStall(300), first);
  assert.notDeepEqual(await pressInAStall(500), first);
});
