// A level from a link or a dropped file is in no list, so the address holds its code for as long as
// it is in play. A reload then comes back to it, and the game finds its board.

/** @import { Game } from "./aqueduct.js" */

/** The screens that the ways out of such a level lead to. */
const waysOut = ["title", "map", "editor", "my-levels", "farewell"];

/** What the address held when its level was opened. */
let held = "";

/** @param {string} hash Such as "#AQ1-…", or empty. */
function hold(hash) {
  history.replaceState(null, "", location.pathname + location.search + hash);
  held = location.hash;
}

/** @param {Game} game */
export function openLink(game) {
  if (location.hash) hold(game.openLink(location.hash) ? location.hash : held);
}

/**
 * @param {Game} game
 * @param {Uint8Array} bytes
 * @param {string} name
 */
export function openLevelFile(game, bytes, name) {
  const code = game.openLevel(bytes, name);
  if (code !== null) hold(code && `#${code}`);
}

/** @param {string} screen */
export function forgetLevelLeft(screen) {
  // A new link is in the address a moment before it is opened.
  if (held && held === location.hash && waysOut.includes(screen)) hold("");
}
