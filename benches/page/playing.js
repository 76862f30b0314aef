// How the page behaves in a match: its holds, its rest, its stalls and its memory.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { waitFor } from "../../tests/browser/rig/index.js";
import { markingTab, placeFleet, startHost, timeOf } from "./guest.js";
import { median, megabytes, row } from "./table.js";

/** @import { Rig } from "../../tests/browser/rig/index.js" */
/** @import { Tab } from "../../tests/browser/rig/tab.js" */

const HOLDS = 100;
/** By now the sea has come to rest, and every notice has gone. */
const SETTLING_MS = 15_000;
const LEFT_ALONE_MS = 10_000;
const MATCHES = Number(process.env.BNV2_BENCH_MATCHES ?? 50);
/** Memory counts as level if the second half of the matches adds no more than this share. */
const LEVEL_GROWTH = 0.02;

/**
 * Compares each recorded hold with the time between sending the browser the press and the release.
 * @param {Rig} rig
 */
export async function holds(rig) {
  const tab = await markingTab(rig);
  await tab.page.goto((await startHost(rig, await rig.server())).link);
  await placeFleet(tab);

  const devTools = await tab.page.context().newCDPSession(tab.page);
  const key = { code: "KeyW", key: "w", windowsVirtualKeyCode: 87 };
  const realHolds = [];
  for (let count = 0; count < HOLDS; count++) {
    // The browser answers only once the page has taken the key, and a finger does not wait for that.
    const pressedAt = performance.now();
    const pressed = devTools.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
    await sleep(20 + ((count * 37) % 200));
    realHolds.push(performance.now() - pressedAt);
    await Promise.all([pressed, devTools.send("Input.dispatchKeyEvent", { type: "keyUp", ...key })]);
  }

  const recordedHolds = await waitFor("every press to be recorded", async () => {
    const presses = (await recordedPresses(rig, tab)).filter((press) => press.key === "W" && press.held_ms);
    return presses.length === HOLDS ? presses.map((press) => press.held_ms) : undefined;
  });
  const errors = realHolds.map((real, index) => Math.abs(recordedHolds[index] - real));
  const figure = `${median(errors).toFixed(2)}, ${Math.max(...errors).toFixed(1)} ms`;
  row(`Error of a recorded hold, median and worst of ${HOLDS}`, figure, "median 1 ms", median(errors) <= 1);
}

/**
 * The presses in the page's only recording, as the native game reads them.
 * @param {Rig} rig
 * @param {Tab} tab
 * @returns {Promise<{ key: string, held_ms: number }[]>}
 */
async function recordedPresses(rig, tab) {
  const storage = await tab.script("storage.js");
  const bytes = await storage.evaluate(({ find, pathsIn }) => [...find(pathsIn("data/replays")[0]).bytes()]);
  const player = rig.nativePlayer();
  writeFileSync(player.path("page.replay"), Uint8Array.from(bytes));
  return (await player.info("page.replay")).presses;
}

/** @param {Rig} rig */
export async function idle(rig) {
  const tab = await markingTab(rig);
  await timeFrames(tab);
  await tab.page.goto((await startHost(rig, await rig.server())).link);
  await placeFleet(tab);
  await sleep(SETTLING_MS);

  const before = (await frameTimes(tab)).length;
  assert(before > 0, "No frame was counted even while the game was drawing.");
  await sleep(LEFT_ALONE_MS);
  const frames = (await frameTimes(tab)).length - before;
  row(`Frames on a board that is left alone for ${LEFT_ALONE_MS / 1000} s`, String(frames), "none", frames === 0);
}

/**
 * The longest task of the page's thread, from the first picture through joining and playing a whole match.
 * @param {Rig} rig
 */
export async function stall(rig) {
  const { game, link } = await startHost(rig, await rig.server());
  const tab = await markingTab(rig);
  await timeFrames(tab);
  await tab.page.addInitScript(() => {
    const observer = new PerformanceObserver((tasks) => {
      for (const { startTime, duration } of tasks.getEntries()) {
        performance.measure("long task", { start: startTime, duration });
      }
    });
    observer.observe({ type: "longtask" });
  });
  await tab.page.goto(link);
  const firstPicture = await timeOf(tab, "first picture");
  await timeOf(tab, "placing ships");
  await tab.playUntil(() => !game.isRunning);
  await sleep(SETTLING_MS);

  const tasks = await tab.page.evaluate(() => performance.getEntriesByName("long task").map((task) => task.toJSON()));
  const frame = median(await frameTimes(tab));
  // The browser reports only the tasks that take over 50 ms.
  const longest = Math.max(50, ...tasks.filter((task) => task.startTime > firstPicture).map((task) => task.duration));
  const figure = `${longest.toFixed(0)} ms at most, where a frame takes ${frame.toFixed(0)} ms`;
  row("The longest stall in a match", figure, "100 ms beyond a frame", longest <= frame + 100);
}

/**
 * Makes the tab's pages note how long each animation frame holds their thread.
 * @param {Tab} tab
 */
async function timeFrames(tab) {
  await tab.page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const start = performance.now();
        callback(time);
        // The benchmark's own callbacks take no time, and are not frames of the game.
        if (performance.now() - start > 0.5) performance.measure("frame", { start });
      });
  });
}

/** @param {Tab} tab */
function frameTimes(tab) {
  return tab.page.evaluate(() => performance.getEntriesByName("frame").map((frame) => frame.duration));
}

/**
 * Plays match after match in one page, each by a new link.
 * @param {Rig} rig
 */
export async function memory(rig) {
  const server = await rig.server();
  // The smallest screen with a still sea plays soonest.
  const tab = await rig.open(server.url);
  const bindings = await tab.script("bnv2.js");
  const sizes = [];
  while (sizes.length < MATCHES) {
    const { game, link } = await startHost(rig, server);
    await tab.page.evaluate((link) => location.assign(link), link);
    await tab.control(/^Random/).waitFor();
    await tab.playUntil(() => !game.isRunning);
    // Once the module is running, this only gives its exports.
    sizes.push(await bindings.evaluate(({ initSync }) => initSync().memory.buffer.byteLength));
  }
  const half = Math.ceil(MATCHES / 2);
  const [first, middle, last] = [sizes[0], sizes[half - 1], sizes[MATCHES - 1]];
  const isMet = last < 200e6 && last <= middle * (1 + LEVEL_GROWTH);
  const figure = [first, middle, last].map(megabytes).join(", ");
  row(`The module's memory after 1, ${half} and ${MATCHES} matches`, figure, "under 200 MB, and level", isMet);
}
