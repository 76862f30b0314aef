// What the tests of matches share: inviting from a page, and reading and comparing recordings.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";

import { waitFor } from "./wait.js";

/** @import { NativePlayer } from "./programs.js" */
/** @import { Tab } from "./tab.js" */

/** Where the page keeps its recordings. */
const LIBRARY = "data/replays";
export const ASKS_FOR_A_SHOT = /^(Your turn|Fire again)/;

/**
 * Waits until the game shows a text that holds this, and gives all of that text.
 * @param {Tab} tab
 * @param {string | RegExp} words
 */
export function shown(tab, words) {
  return tab.page.locator("#controls").getByText(words).first().innerText();
}

/**
 * Invites a friend to a classic match from the main menu, and gives the link.
 * @param {Tab} tab
 * @param {string} [name]
 */
export async function invite(tab, name) {
  await tab.activate("Invite a friend");
  if (name !== undefined) {
    await tab.control("Your name").fill(name);
  }
  await tab.activate(/^Classic\./);
  await tab.page.getByRole("button", { name: /^Classic\./, pressed: true }).waitFor();
  await tab.activate("Get a link");
  return shown(tab, "#join=");
}

/**
 * The paths of the page's recordings, oldest first.
 * @param {Tab} tab
 * @returns {Promise<string[]>}
 */
export async function recordingsOf(tab) {
  const storage = await tab.script("storage.js");
  return storage.evaluate((storage, folder) => storage.pathsIn(folder).sort(), LIBRARY);
}

/**
 * What the native game reads in the page's only recording.
 * @param {Tab} tab
 * @param {NativePlayer} reader
 */
export async function matchOf(tab, reader) {
  const paths = await waitFor("a recording", async () => {
    const found = await recordingsOf(tab);
    return found.length > 0 ? found : undefined;
  });
  assert.equal(paths.length, 1, "A match that goes on stays in its one recording.");
  const storage = await tab.script("storage.js");
  /** @type {number[]} */
  const bytes = await storage.evaluate((storage, path) => [...storage.find(path).bytes()], paths[0]);
  writeFileSync(reader.path("page.replay"), Uint8Array.from(bytes));
  return (await reader.info("page.replay")).match;
}

/**
 * Plays until the page's only recording has this many more of the player's shots, and gives its match.
 * @param {Tab} tab
 * @param {NativePlayer} reader
 */
export async function fireShots(tab, reader, count = 1) {
  let match = await matchOf(tab, reader);
  const wanted = match.fired.length + count;
  await tab.playUntil(async () => {
    match = await matchOf(tab, reader);
    return match.fired.length >= wanted;
  });
  return match;
}

/**
 * Waits until the game asks for a shot, and fires until one misses. The fleets are random, and a hit keeps the turn.
 * @param {Tab} tab
 */
export async function fireUntilMiss(tab) {
  const lastReport = async () => (await tab.spoken()).findLast((line) => line.startsWith("You: "));
  do {
    await waitFor("the player's turn", async () => ASKS_FOR_A_SHOT.test(await promptOf(tab)));
    const earlier = await lastReport();
    await tab.press("Space", "KeyJ");
    await waitFor("the answer to a shot", async () => (await lastReport()) !== earlier);
  } while (!(await lastReport())?.endsWith("Water"));
}

/**
 * What the game now asks the player to do.
 * @param {Tab} tab
 */
export function promptOf(tab) {
  return tab.page.locator("#controls [data-kind=status]").first().innerText();
}

/**
 * The later match has the fleet of the earlier one, all of its shots, and more.
 * @param {any} earlier
 * @param {any} later
 */
export function assertGoesOn(earlier, later) {
  assert.deepEqual(later.ships, earlier.ships);
  assert.deepEqual(later.fired.slice(0, earlier.fired.length), earlier.fired);
  assert(later.fired.length > earlier.fired.length);
}

/**
 * Whether the page's match has reached its result.
 * @param {Tab} tab
 */
export async function hasEnded(tab) {
  return (await tab.spoken()).some((line) => /^(Victory|Defeat)\./.test(line));
}

/**
 * The two sides recorded the same shots and answers, one winner, and each other's honesty.
 * @param {any} one
 * @param {any} other
 */
export function assertAgree(one, other) {
  /** @param {{ x: number, y: number, hit: string | null }[]} shots */
  const summary = (shots) => shots.map(({ x, y, hit }) => ({ x, y, hit }));
  assert.deepEqual(summary(one.fired), summary(other.received));
  assert.deepEqual(summary(one.received), summary(other.fired));
  assert.deepEqual([one.result, other.result].sort(), ["lost", "won"]);
  assert.deepEqual([one.opponent_check, other.opponent_check], ["honest", "honest"]);
}
