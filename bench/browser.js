// Plays dist/web in Chromium with the page's thread slowed four times, and measures the time to the
// title, the longest tasks of a tour, memory and gaps in the sound.
//
//   node bench/browser.js [--like-a-gpu] [PATTERN]
//
// The pattern picks the legs of the tour. The flag makes Chromium take its software graphics for a
// graphics card, so that it does not read each picture back on the page's thread.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";

import { chromium } from "playwright-core";

import { browserOptions } from "../tests/web/chromium.js";
import { firstVisitBytes, serve } from "../tests/web/site.js";
import { legs, touristOn } from "./browser_tour.js";

/** @import { BrowserContext, CDPSession, Page } from "playwright-core" */
/** @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number}} TraceEvent In microseconds. */
/** @typedef {{start: number, wall: number, thread: number}} Task In milliseconds. It starts that long after a mark. */
/** @typedef {{title: Promise<number>, memories: WebAssembly.Memory[], audio?: AudioContext}} Watched */

const { values: flags, positionals: [pattern] } = parseArgs({ options: { "like-a-gpu": { type: "boolean" } }, allowPositionals: true });
const args = [...browserOptions.args, ...(flags["like-a-gpu"] ? ["--use-gl=angle", "--use-angle=swiftshader"] : [])];
const slowdown = 4;
const viewport = { width: 1280, height: 720 };
const visits = 3;
const longTask = 100;

/** In the page, before the game. It sets up the player, and notes what is to be measured. */
function watchPage() {
  localStorage["/aqueduct/player-0/settings.xml"] = '<settings format="3" set_up="yes" choosing="click"/>';
  const realFrame = requestAnimationFrame;
  /** @type {Watched} */
  const watched = {
    memories: [],
    title: new Promise((resolve) => {
      window.requestAnimationFrame = (callback) => realFrame((now) => {
        window.requestAnimationFrame = realFrame;
        callback(now);
        // Reading a pixel waits until the picture is finished.
        const gl = /** @type {WebGL2RenderingContext} */ (document.querySelector("canvas")?.getContext("webgl2"));
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        resolve(performance.mark("title").startTime);
      });
    }),
  };
  Object.assign(window, { watched });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, _, words) {
      const made = await Reflect.apply(instantiate, WebAssembly, words);
      watched.memories.push((made.instance ?? made).exports.memory);
      return made;
    },
  });
  window.AudioContext = new Proxy(AudioContext, { construct: (kind, [options]) => (watched.audio = new kind(options)) });
}

/**
 * @param {CDPSession} session
 * @param {() => Promise<unknown>} action It must make the mark.
 * @param {string} mark
 * @returns {Promise<{tasks: Task[], scripts: Task[], pid: number}>} Those of the thread that made it.
 */
async function trace(session, action, mark) {
  /** @type {TraceEvent[]} */
  const events = [];
  const collect = (/** @type {{value: unknown[]}} */ { value }) => events.push(.../** @type {TraceEvent[]} */ (value));
  session.on("Tracing.dataCollected", collect);
  const includedCategories = ["disabled-by-default-devtools.timeline", "devtools.timeline", "blink.user_timing"];
  await session.send("Tracing.start", { traceConfig: { includedCategories, excludedCategories: ["*"] } });
  await action();
  await Promise.all([new Promise((resolve) => session.once("Tracing.tracingComplete", resolve)), session.send("Tracing.end")]);
  session.off("Tracing.dataCollected", collect);
  const made = events.find(({ name }) => name === mark);
  if (!made) throw new Error(`the trace has no mark called ${mark}`);
  const all = (/** @type {string} */ kind) => events
    .filter(({ name, pid, tid }) => name === kind && pid === made.pid && tid === made.tid)
    .map(({ ts, dur = 0, tdur = 0 }) => ({ start: (ts - made.ts) / 1000, wall: dur / 1000, thread: tdur / 1000 }));
  return { tasks: all("RunTask"), scripts: all("FunctionCall"), pid: made.pid };
}

/**
 * @param {BrowserContext} context
 * @param {string} url
 * @returns {Promise<{page: Page, session: CDPSession, wall: number, thread: number}>} At the title, in a new tab.
 */
async function visit(context, url) {
  const page = await context.newPage();
  await page.addInitScript(watchPage);
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  let wall = 0;
  const { tasks } = await trace(session, async () => {
    await page.goto(url, { waitUntil: "commit" });
    wall = await page.evaluate("watched.title");
  }, "title");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  const toTitle = tasks.filter(({ start }) => -wall <= start && start <= 0);
  return { page, session, wall, thread: toTitle.reduce((sum, task) => sum + task.thread, 0) };
}

/** @type {(tasks: Task[], time: "wall" | "thread") => number} */
const most = (tasks, time) => tasks.reduce((longest, task) => Math.max(longest, task[time]), 0);

/** @param {(string | number)[]} cells */
function printRow(...cells) {
  process.stdout.write(`| ${cells.map((cell) => (typeof cell === "number" ? cell.toFixed(0) : cell)).join(" | ")} |\n`);
}

/** @param {string[]} cells */
function printHeading(...cells) {
  process.stdout.write("\n");
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

/**
 * @param {Page} page
 * @param {CDPSession} session
 */
async function takeTour(page, session) {
  const tourist = await touristOn(page);
  await tourist.await("title");
  printHeading("Tour", "Longest task, ms", "Most thread time, ms", "The same, of a script", `Tasks over ${longTask} ms`, "Wasm memory, MB");
  let [jsHeap, resident] = [0, 0];
  for (const [name, leg] of Object.entries(legs).filter(([each]) => each.match(pattern))) {
    const { tasks, scripts, pid } = await trace(session, async () => {
      await page.evaluate(() => performance.mark("leg"));
      await leg(tourist);
      await tourist.await("title");
    }, "leg");
    // It never shrinks, so this is its peak.
    const wasm = Number(await page.evaluate("watched.memories[0].buffer.byteLength"));
    const longOnes = tasks.filter(({ wall }) => wall > longTask).length;
    printRow(name, most(tasks, "wall"), most(tasks, "thread"), most(scripts, "thread"), longOnes, wasm / 1e6);
    jsHeap = Math.max(jsHeap, (await session.send("Runtime.getHeapUsage")).totalSize);
    resident = 1024 * Number(fs.readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]);
  }
  /** @type {{underrunEvents: number, underrunDuration: number, totalDuration: number} | undefined} */
  const sound = await page.evaluate("watched.audio.playbackStats?.toJSON()");
  printHeading("At most", "MB");
  printRow("JavaScript's heap", jsHeap / 1e6);
  printRow("The page's process, resident", resident / 1e6);
  process.stdout.write(sound
    ? `\nSound: ${sound.underrunEvents} underruns, ${sound.underrunDuration.toFixed(2)} s of ${sound.totalDuration.toFixed(0)}\n`
    : "\nSound: this Chromium does not count underruns\n");
}

const site = await serve();
site.types[".wasm"] = "application/wasm";
try {
  process.stdout.write(`Chromium at ${viewport.width}x${viewport.height}, slowed ${slowdown} times. `);
  process.stdout.write(`A first visit fetches ${(firstVisitBytes() / 1e6).toFixed(2)} MB with gzip.\n`);
  printHeading("Navigation to the title, ms", "First visit", "Its thread time", "Later visit", "Its thread time");
  for (let round = 1; round <= visits; ++round) {
    const folder = fs.mkdtempSync(join(tmpdir(), "aqueduct-"));
    const context = await chromium.launchPersistentContext(folder, { ...browserOptions, args, viewport });
    try {
      const first = await visit(context, site.url);
      await first.page.close();
      const later = await visit(context, site.url);
      printRow(`New browser ${round}`, first.wall, first.thread, later.wall, later.thread);
      if (round === visits) await takeTour(later.page, later.session);
    } finally {
      await context.close();
      fs.rmSync(folder, { recursive: true, maxRetries: 5 });
    }
  }
} finally {
  site.close();
}
