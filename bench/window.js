// Runs the real game in a real window, under Xvfb, and measures it from outside: the time to its
// title, and what it costs at rest with a stand-in tracker. Usage: node window.js AQUEDUCT
import { Buffer } from "node:buffer";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { clearInterval, setInterval } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("node:child_process").ChildProcess} Child */

const [width, height] = [1280, 720];
const launches = 7;
const secondsAtRest = 30;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "aqueduct-"));

/** An Open Gaze server whose eyes tremble on the title's picture, 60 times a second. */
const tracker = net.createServer((client) => {
  let count = 0;
  const timer = setInterval(() => {
    const x = 0.5 + 0.004 * Math.sin(++count);
    client.write(`<REC BPOGX="${x.toFixed(4)}" BPOGY="0.45" BPOGV="1" />\r\n`);
  }, 1000 / 60);
  client.on("error", () => {}).on("close", () => clearInterval(timer)).resume();
});
await once(tracker.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {net.AddressInfo} */ (tracker.address());

const xvfb = spawn(
  "Xvfb",
  ["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-fbdir", folder, "-noreset"],
  { stdio: ["ignore", "pipe", "ignore"] },
);
const [display] = await once(xvfb.stdout, "data");
const env = { ...process.env, DISPLAY: `:${Number(display)}`, SDL_AUDIODRIVER: "dummy" };
const screen = fs.openSync(path.join(folder, "Xvfb_screen0"), "r");

/** The screen is black until the last row of a frame has been shown. @returns {boolean} */
function isLit() {
  const pixel = Buffer.alloc(3);
  fs.readSync(screen, pixel, 0, 3, fs.fstatSync(screen).size - 4 * (width / 2));
  return pixel.some((channel) => channel !== 0);
}

/**
 * @param {string} settings More attributes of the player's settings.
 * @returns {Promise<{game: Child, milliseconds: number}>} Once the title shows.
 */
async function launch(settings) {
  const data = fs.mkdtempSync(path.join(folder, "data-"));
  fs.mkdirSync(path.join(data, "player-0"));
  fs.writeFileSync(
    path.join(data, "player-0", "settings.xml"),
    `<settings format="1" set_up="yes" tracker="open_gaze" open_gaze_port="${port}" ${settings}/>`,
  );
  while (isLit()) await sleep(2);
  const start = performance.now();
  const game = spawn(process.argv[2], ["--data-dir", data], { env, stdio: "inherit" });
  while (!isLit()) {
    if (game.exitCode !== null) throw new Error("the game did not start");
    await sleep(2);
  }
  return { game, milliseconds: performance.now() - start };
}

/** @param {Child} game */
async function quit(game) {
  game.kill();
  await once(game, "exit");
}

/** @param {Child} game @returns {number} On all its threads. */
function processorSeconds(game) {
  const threads = `/proc/${game.pid}/task`;
  const nanoseconds = (/** @type {string} */ thread) =>
    parseInt(fs.readFileSync(path.join(threads, thread, "schedstat"), "utf8"));
  return fs.readdirSync(threads).reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e9;
}

/** @param {string} what @param {string} settings @param {boolean} hidden */
async function printRest(what, settings, hidden) {
  const { game } = await launch(settings);
  if (hidden) execFileSync("xdotool", ["search", "--name", "^Aqueduct$", "windowunmap"], { env });
  await sleep(4000);
  const before = processorSeconds(game);
  await sleep(1000 * secondsAtRest);
  const percent = (100 * (processorSeconds(game) - before)) / secondsAtRest;
  const peak = fs.readFileSync(`/proc/${game.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
  const megabytes = (Number(peak?.[1]) * 1024) / 1e6;
  const clients = await new Promise((tell) => tracker.getConnections((_, count) => tell(count)));
  await quit(game);
  if (clients !== 1) throw new Error("the game was not listening to the tracker");
  process.stdout.write(
    `  ${what}: ${percent.toFixed(2)}% of a core, ${megabytes.toFixed(0)} MB resident at most\n`,
  );
}

try {
  process.stdout.write(`A real window of ${width}x${height}, with a tracker at 60 Hz\n`);
  /** @type {number[]} */
  const times = [];
  while (times.length < launches) {
    const { game, milliseconds } = await launch("");
    times.push(Math.round(milliseconds));
    await quit(game);
  }
  process.stdout.write(`  launch to title, in turn: ${times.join(", ")} ms\n`);
  await printRest("the title, with music", "", false);
  await printRest("the title, without", 'music_percent="0"', false);
  await printRest("hidden", "", true);
} finally {
  xvfb.kill();
  await once(xvfb, "exit");
  tracker.close();
  fs.rmSync(folder, { recursive: true });
}
