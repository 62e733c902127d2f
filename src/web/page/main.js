import { forgetLevelLeft, openLink } from "./address.js";
import loadCore from "./aqueduct.js";
import { Captions } from "./captions.js";
import { makeDevices, openDropped } from "./devices.js";
import { fetchWantedFonts } from "./fonts.js";
import { watchGamepads } from "./gamepads.js";
import { onGesture } from "./gestures.js";
import { GraphicsQueue } from "./graphics_queue.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { Overlay } from "./overlay.js";
import { makeWakeLock } from "./wake_lock.js";

/** @import { Core, Game } from "./aqueduct.js" */

/** In milliseconds. What is left of a frame after so long is done in another task, so that the page answers. */
const timeForATask = 20;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const stage = /** @type {HTMLElement} */ (document.querySelector("#stage"));
const cover = /** @type {HTMLElement} */ (document.querySelector("main"));
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @param {"no-webgl" | "too-old" | "failed" | "stopped"} id A message in index.html. */
function showMessage(id) {
  bar.hidden = true;
  cover.hidden = false;
  stage.inert = true;
  for (const message of cover.querySelectorAll("p")) message.hidden = message.id !== id;
}

/**
 * @param {Response} response
 * @returns {Promise<BlobPart[]>}
 */
async function downloadWasm(response) {
  if (!response.ok || !response.body) throw new Error(`aqueduct.wasm: status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bar.value = length += read.value.length;
  }
  if (length !== bar.max) throw new Error("aqueduct.wasm: part of it is missing");
  return chunks;
}

/** @returns {Promise<Core>} */
async function fetchCore() {
  const response = await fetch(new URL("aqueduct.wasm", import.meta.url));
  // Where the host names its type, it is compiled as it arrives, and a browser may keep the result.
  const streamed = globalThis.WebAssembly?.compileStreaming?.(response.clone()).catch(() => undefined);
  const chunks = await downloadWasm(response);
  const code = (await streamed) ?? (await WebAssembly.compile(await new Blob(chunks).arrayBuffer()));
  return new Promise((resolve, reject) => {
    loadCore({ instantiateWasm: (imports, done) => WebAssembly.instantiate(code, imports).then(done, reject) })
      .then(resolve, reject);
  });
}

/**
 * @returns {() => boolean} Gives the canvas one pixel for each of the screen's. It is for the start of
 * a frame, since a change wipes the picture, and says whether there was one.
 */
function watchCanvasSize() {
  /** @type {ResizeObserverEntry | undefined} */
  let seen;
  new ResizeObserver(([entry]) => (seen = entry)).observe(canvas);
  /** @type {(length: number, exact?: number) => number} */
  const pixels = (length, exact = NaN) =>
    // Not every browser gives the exact count, and it is stale once the pixel ratio has changed.
    Math.abs(exact - length * devicePixelRatio) <= 1 ? exact : Math.round(length * devicePixelRatio);
  return () => {
    const exact = seen?.devicePixelContentBoxSize?.[0];
    const width = pixels(seen?.contentRect.width ?? canvas.clientWidth, exact?.inlineSize);
    const height = pixels(seen?.contentRect.height ?? canvas.clientHeight, exact?.blockSize);
    if (width === 0 || height === 0 || (width === canvas.width && height === canvas.height)) return false;
    Object.assign(canvas, { width, height });
    return true;
  };
}

/** @param {Game} game */
function startDrawing(game) {
  const trouble = game.startDrawing();
  if (!trouble) {
    cover.hidden = true;
    stage.inert = false;
    return;
  }
  console.error(trouble);
  showMessage("no-webgl");
}

/** @param {Core} core */
async function play(core) {
  const captions = new Captions();
  const devices = await makeDevices(core, () => game, captions);
  /** @type {Game} */
  const game = new core.Game(devices, navigator.language);
  const overlay = new Overlay(canvas, game, captions);
  listenToPointers(canvas, game);
  listenToKeys(game);
  const pollGamepads = watchGamepads(game);
  // After the listeners above, so that what a selection asks for is done within its own event.
  onGesture(() => game.serveAtOnce());

  document.addEventListener("visibilitychange", () => {
    game.pause();
    devices.speaker.hush();
  });
  addEventListener("hashchange", () => openLink(game));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) openDropped(game, file);
  });
  // A tablet takes the context away when it is short of memory. The default is never to return it.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    game.stopDrawing();
  });
  canvas.addEventListener("webglcontextrestored", () => startDrawing(game));

  const fitCanvas = watchCanvasSize();
  const keepAwake = makeWakeLock();
  const graphics = new GraphicsQueue(canvas);
  /** @param {number} now */
  function work(now) {
    const deadline = performance.now() + timeForATask;
    if (game.isPainting()) {
      game.paintMore(deadline);
      return graphics.noteWork(true);
    }
    const isWiped = fitCanvas();
    const isNew = game.frame(now, canvas.width, canvas.height, devicePixelRatio, isWiped ? Infinity : deadline);
    if (isNew) graphics.noteWork(isWiped || game.isPainting());
    fetchWantedFonts(game);
    if (performance.now() < deadline) overlay.update(now);
    else setTimeout(() => overlay.update(now));
    forgetLevelLeft(game.screen());
    keepAwake(game.screen() !== "farewell");
  }
  /** @param {number} now */
  function frame(now) {
    try {
      // Even while a picture is under way, or a quick press would be missed.
      pollGamepads(now);
      if (!graphics.mustBeWaitedFor()) work(now);
    } catch (error) {
      keepAwake(false);
      devices.speaker.hush();
      showMessage("stopped");
      throw error;
    }
    requestAnimationFrame(frame);
  }
  openLink(game);
  startDrawing(game);
  requestAnimationFrame(frame);
  return game;
}

/** @returns {Promise<Game | undefined>} */
async function start() {
  // The style sheet hides it where the CSS that lays it out is not understood.
  if (getComputedStyle(canvas).display === "none") return void showMessage("too-old");
  if (!document.createElement("canvas").getContext("webgl2")) return void showMessage("no-webgl");
  try {
    return await play(await fetchCore());
  } catch (error) {
    showMessage(!globalThis.WebAssembly || error instanceof WebAssembly.CompileError ? "too-old" : "failed");
    throw error;
  } finally {
    // Plain HTTP has no workers. The game then plays as well, but not offline.
    navigator.serviceWorker?.register("worker.js").catch(console.warn);
  }
}

/** The tests find their targets through this. */
export const running = start();
