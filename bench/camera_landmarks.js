import * as fs from "node:fs";

import { launch } from "../tests/web/chromium.js";
import { dist, serve } from "../tests/web/site.js";

/** @typedef {{film: number[][], times: number[]}} Found The landmarks of each frame, and the milliseconds that it took. */

/**
 * In the page.
 * @param {{game: string, clip: string, rate: number}} job
 * @returns {Promise<Found>}
 */
async function findInClip({ game, clip, rate }) {
  const core = await (await import(`${game}/aqueduct.js`)).default();
  const finder = new (await import(`${game}/camera_finder.js`)).FaceFinder(core.faceMeshPoints());
  const video = Object.assign(document.createElement("video"), { src: `data:video/webm;base64,${clip}` });
  await Promise.all([finder.idle(), new Promise((resolve) => (video.onloadeddata = resolve))]);
  /** @type {Found} */
  const found = { film: [], times: [] };
  for (let frame = 0; frame + 2 < video.duration * rate; ++frame) {
    await new Promise((resolve) => Object.assign(video, { onseeked: resolve, currentTime: (frame + 0.5) / rate }));
    const picture = await createImageBitmap(video);
    const began = performance.now();
    found.film.push(await finder.find(picture));
    found.times.push(performance.now() - began);
  }
  finder.close();
  return found;
}

/**
 * Puts every frame through the face finder in dist/web.
 * @param {string[]} clips WebM files, in base 64.
 * @param {number} rate Their frames a second.
 */
export async function findLandmarks(clips, rate) {
  const site = await serve();
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}icon-192.png`);
    const game = site.url + fs.readdirSync(dist).find((name) => name.startsWith("game-"));
    const found = [];
    for (const clip of clips) found.push(await page.evaluate(findInClip, { game, clip, rate }));
    return found;
  } finally {
    site.close();
    await browser.close();
  }
}
