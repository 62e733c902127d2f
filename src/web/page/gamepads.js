/** @import { Game } from "./aqueduct.js" */

/** By their numbers in the standard mapping, and named as on the desktop. */
const standardButtons = [
  "a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger",
  "back", "start", "leftstick", "rightstick", "up", "down", "left", "right", "guide",
];

const stickSides = [["left", "right"], ["up", "down"]];

/** A stick counts once for each push past this, and not again until it has come well back. */
const pushed = 0.5;
const comeBack = 0.25;

/**
 * Without the standard mapping a number says nothing of a button's place: button 1 of a switch box
 * is a socket, and no Back. Such a device is a joystick.
 * @param {Gamepad} pad
 * @param {readonly number[]} rests Where its axes were when it was first seen.
 * @param {Set<string>} held
 * @returns {string[]} The contacts that it has closed.
 */
function contactsOf(pad, rests, held) {
  const isStandard = pad.mapping === "standard";
  const device = isStandard ? "pad" : "joystick";
  const buttons = pad.buttons.flatMap((button, number) =>
    button.pressed ? [`${device} ${(isStandard && standardButtons[number]) || number + 1}`] : [],
  );
  const axes = (isStandard ? pad.axes.slice(0, stickSides.length) : pad.axes).flatMap((value, number) => {
    // A pedal or a throttle rests at one end, and a hat that is given as an axis rests beyond it.
    const rest = number < stickSides.length ? 0 : (rests[number] ?? 0);
    const push = Math.abs(rest) > pushed ? (value - rest) / 2 : value;
    const [less, more] = stickSides[number] ?? [`axis${number + 1}-`, `axis${number + 1}+`];
    const name = `${device} ${push < 0 ? less : more}`;
    return Math.abs(push) > (held.has(name) ? comeBack : pushed) ? [name] : [];
  });
  return [...buttons, ...axes];
}

/**
 * @param {Game} game
 * @returns {(now: number) => void} To be called at each of the browser's frames.
 */
export function watchGamepads(game) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @type {Map<string, readonly number[]>} */
  const rests = new Map();
  /**
   * @param {number} now
   * @returns {string[]} The contacts that are closed.
   */
  function noteReleases(now) {
    const closed = [...(navigator.getGamepads?.() ?? [])].flatMap((pad) => {
      if (!pad) return [];
      const key = `${pad.index} ${pad.id}`;
      if (!rests.has(key)) rests.set(key, [...pad.axes]);
      return contactsOf(pad, rests.get(key) ?? [], held);
    });
    for (const name of held) {
      if (closed.includes(name)) continue;
      held.delete(name);
      game.polledContact(name, false, now);
    }
    return closed;
  }
  // A move brings the game's clock on, and that time must not count as holding a button.
  addEventListener("pointermove", (event) => held.size > 0 && noteReleases(event.timeStamp), { capture: true });
  return (now) => {
    for (const name of noteReleases(now)) {
      if (held.has(name)) continue;
      held.add(name);
      game.polledContact(name, true, now);
    }
  };
}
