// Tuned LiquidFun, driven by aqueduct-bench, one command a line. Lengths are in d.
//   edge X1 Y1 X2 Y2   adds a wall
//   add X Y VX VY      adds a particle
//   brine X Y DENSITY  adds a heavier one, after all the others
//   disc X Y R DENSITY adds a float
//   step               runs a frame
//   time               answers with the processor's milliseconds in the frames since it last did
//   dump               answers with one line: x y vx vy of every particle, and 1 if it is brine
//   floats             answers with one line: x y of every float
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { createInterface } from "node:readline";

const metresPerD = 0.25;
const gravity = 160;
const stepsPerSecond = 60;
// The quickest settings that keep a tank's volume to about 2%.
const particleIterations = 3;
const pressureStrength = 0.8;

const require = createRequire(import.meta.url);
const build = require.resolve("liquidfun-wasm/dist/umd/Box2D.simd.js");
/** @type {typeof import("box2d-wasm")} */
const load = require(build);
const wasmBinary = new Uint8Array(readFileSync(build.replace(/js$/, "wasm"))).buffer;
const b2 = await load({ wasmBinary });

/**
 * @param {number} x
 * @param {number} y
 * @returns {Box2D.b2Vec2}
 */
function inMetres(x, y) {
  return new b2.b2Vec2(x * metresPerD, y * metresPerD);
}

const world = new b2.b2World(inMetres(0, -gravity));
const ground = world.CreateBody(new b2.b2BodyDef());
const settings = new b2.b2ParticleSystemDef();
settings.radius = metresPerD / 1.5;
settings.pressureStrength = pressureStrength;
const water = world.CreateParticleSystem(settings);
/** @type {Box2D.b2Body[]} */
const floats = [];
let microseconds = 0;
// LiquidFun's particles all have one mass, so brine is given its extra weight as a force.
let brineCount = 0;
const brineWeight = new b2.b2Vec2(0, 0);

/** @type {Record<string, (...numbers: number[]) => void>} */
const commands = {
  edge(x1, y1, x2, y2) {
    const edge = new b2.b2EdgeShape();
    edge.SetTwoSided(inMetres(x1, y1), inMetres(x2, y2));
    ground.CreateFixture(edge, 0);
  },
  add(x, y, vx, vy) {
    const particle = new b2.b2ParticleDef();
    particle.position = inMetres(x, y);
    particle.velocity = inMetres(vx, vy);
    water.CreateParticle(particle);
  },
  brine(x, y, density) {
    commands.add(x, y, 0, 0);
    brineCount += 1;
    brineWeight.y = -gravity * metresPerD ** 3 * (density - 1) * brineCount;
  },
  disc(x, y, radius, density) {
    const body = new b2.b2BodyDef();
    body.type = b2.b2_dynamicBody;
    body.position = inMetres(x, y);
    body.allowSleep = false;
    const circle = new b2.b2CircleShape();
    circle.m_radius = radius * metresPerD;
    floats.push(world.CreateBody(body));
    floats[floats.length - 1].CreateFixture(circle, density);
  },
  step() {
    const before = process.cpuUsage();
    if (brineCount > 0) {
      water.ApplyForce(water.GetParticleCount() - brineCount, water.GetParticleCount(), brineWeight);
    }
    world.Step(1 / stepsPerSecond, 1, 1, particleIterations);
    const { user, system } = process.cpuUsage(before);
    microseconds += user + system;
  },
  time() {
    process.stdout.write(`${microseconds / 1000}\n`);
    microseconds = 0;
  },
  dump() {
    const [places, speeds] = [water.GetPositionBuffer(), water.GetVelocityBuffer()].map((buffer) =>
      b2.HEAPF32.subarray(b2.getPointer(buffer) / Float32Array.BYTES_PER_ELEMENT),
    );
    const numbers = [];
    const count = water.GetParticleCount();
    for (let i = 0; i < 2 * count; i += 2) {
      const metres = [places[i], places[i + 1], speeds[i], speeds[i + 1]];
      numbers.push(...metres.map((value) => value / metresPerD), Number(i / 2 >= count - brineCount));
    }
    process.stdout.write(`${numbers.join(" ")}\n`);
  },
  floats() {
    const metres = floats.flatMap((body) => [body.GetPosition().x, body.GetPosition().y]);
    process.stdout.write(`${metres.map((value) => value / metresPerD).join(" ")}\n`);
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...numbers] = line.split(" ");
  commands[name](...numbers.map(Number));
}
