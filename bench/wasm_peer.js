// Our own water in wasm, answering the commands at the top of liquidfun_peer.js. It makes the scene
// that it is given by name, so it has no use for the commands that add things.
import process from "node:process";
import { createInterface } from "node:readline";
import { URL } from "node:url";

const { default: load } = await import(new URL("../build/web/water.mjs", import.meta.url).href);
/** @type {{advance(frames: number): void, dump(): number[], floats(): number[]}} */
const run = new (await load()).WaterRun(process.argv[2]);
let microseconds = 0;

for await (const line of createInterface({ input: process.stdin })) {
  if (line === "step") {
    const before = process.cpuUsage();
    run.advance(1);
    const { user, system } = process.cpuUsage(before);
    microseconds += user + system;
  } else if (line === "time") {
    process.stdout.write(`${microseconds / 1000}\n`);
    microseconds = 0;
  } else if (line === "dump" || line === "floats") {
    process.stdout.write(`${run[line]().join(" ")}\n`);
  }
}
