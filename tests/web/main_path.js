// What every browser must be able to do.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { basename, join } from "node:path";

import { Player, shortLevel } from "./player.js";
import { checkout, filesIn, nativeMeanwhile } from "./site.js";

export const wonShortLevel = /<level [^>]*won="yes"/;

/**
 * @param {Player} player
 * @param {string} level A file, whose solution must leave the water just as it does on Linux.
 */
async function compareHash({ tab }, level) {
  const asked = tab.ask(async (xml) => {
    window.core ??= await (await import(new URL("aqueduct.js", document.querySelector("script").src))).default();
    return window.core.solutionHash(xml);
  }, fs.readFileSync(level, "utf8"));
  const [hash, report] = await Promise.all([asked, nativeMeanwhile("run", level, "--json")]);
  assert.equal(hash, JSON.parse(report).hash, basename(level));
}

/**
 * @param {Player} player
 * @returns {Promise<number>} How many levels there are.
 */
export async function compareCampaignHashes(player) {
  const levels = filesIn(join(checkout, "levels")).filter((file) => file.endsWith(".xml"));
  assert.ok(levels.length >= 72);
  for (const level of levels) await compareHash(player, level);
  return levels.length;
}

/**
 * From the title. WebDriver knows nothing of downloads, so this takes the file from the page.
 * @param {Player} player
 * @returns {Promise<string>} What Export gives.
 */
export async function progressOf(player) {
  await player.tab.ask(() => {
    window.exported = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(fetch(this.href).then((response) => response.text()));
      };
    });
  });
  await player.select("settings", "transfer", "export");
  return player.tab.ask(() => window.exported);
}

/** @param {Player} player */
async function expectPicture({ tab }) {
  const { colours, error } = await tab.ask(() => {
    // Only a picture from this very task can be copied, and a simpler one is not new in every frame.
    window.giveFrames(6);
    const canvas = document.querySelector("canvas");
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(canvas, 0, 0, 64, 64);
    const pixels = new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer);
    return { colours: new Set(pixels).size, error: canvas.getContext("webgl2").getError() };
  });
  assert.equal(error, 0);
  assert.ok(colours > 200, `${colours} colours`);
}

/**
 * @param {Player} player One who is new, and has a mouse.
 * @param {string} url
 */
export async function takeMainPath(player, url) {
  await player.open(url);
  assert.equal(await player.screen(), "setup");
  await player.answerFirstQuestions();
  await player.winShortLevel();
  await expectPicture(player);
  await compareHash(player, shortLevel);

  await player.open(url);
  assert.equal(await player.screen(), "title");
  assert.match(await progressOf(player), wonShortLevel);

  await player.open();
  await player.select("settings", "input", "input.two-switches");
  const withSwitches = new Player(player.page, "switches", player.tab);
  await withSwitches.select("keep");
  await withSwitches.open();
  await withSwitches.select("settings");
  assert.equal(await player.screen(), "settings");
}
