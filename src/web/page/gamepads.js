/** @import { KeyName } from "./aqueduct.js" */

/**
 * By their numbers in the standard mapping. A and X are the two switches, as on the desktop.
 * @type {[number, KeyName][]}
 */
const buttons = [
  [0, "enter"], [2, "space"], [1, "escape"], [9, "escape"],
  [12, "up"], [13, "down"], [14, "left"], [15, "right"],
];

/** @type {[KeyName, KeyName][]} */
const axes = [["left", "right"], ["up", "down"]];

/** A stick steps once for each push past this, and not again until it has come well back. */
const pushed = 0.5;
const comeBack = 0.25;

/**
 * @param {(key: KeyName) => void} pressKey
 * @returns {() => void} To be called once a frame.
 */
export function watchGamepads(pressKey) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @type {(part: string, isDown: boolean, key: KeyName) => void} */
  function note(part, isDown, key) {
    if (isDown && !held.has(part)) pressKey(key);
    if (isDown) held.add(part);
    else held.delete(part);
  }
  return () => {
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      for (const [number, key] of buttons) {
        note(`${pad.index} button ${number}`, pad.buttons[number]?.pressed ?? false, key);
      }
      axes.forEach(([less, more], number) => {
        const part = `${pad.index} axis ${number}`;
        const push = pad.axes[number] ?? 0;
        note(part, Math.abs(push) > (held.has(part) ? comeBack : pushed), push < 0 ? less : more);
      });
    }
  };
}
