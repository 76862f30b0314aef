// Keys and gamepads in the page, and what the recording says of them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";

import { test, waitFor } from "./rig/index.js";

/** @import { Rig } from "./rig/index.js" */
/** @import { Tab } from "./rig/tab.js" */

const SLOW_FRAME_MS = 333;

test("at three frames a second, presses are recorded in order, with the holds that the browser measured", async (rig) => {
  const tab = await rig.open((await rig.server()).url);
  await startSoloMatch(tab);
  const timeStamps = await tab.page.evaluateHandle(() => {
    /** @type {number[]} */
    const timeStamps = [];
    for (const type of ["keydown", "keyup"]) {
      addEventListener(type, (event) => event.isTrusted && timeStamps.push(event.timeStamp), { capture: true });
    }
    return timeStamps;
  });
  await slowFramesDown(tab);

  // Playwright's keyboard waits for the page after each event. A player's does not.
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const sent = [];
  const keys = [..."WDSADDKL"];
  for (const [index, key] of keys.entries()) {
    for (const type of /** @type {const} */ (["keyDown", "keyUp"])) {
      sent.push(devTools.send("Input.dispatchKeyEvent", { type, code: `Key${key}`, key: key.toLowerCase() }));
      await new Promise((resolve) => setTimeout(resolve, 20 + 11 * index));
    }
  }
  await Promise.all(sent);

  const { clock, presses } = await recordedPresses(rig, tab, keys.length);
  assert.equal(clock, "browser");
  assert.deepEqual(presses.map((press) => press.key), keys);
  const times = await timeStamps.jsonValue();
  for (const [index, press] of presses.entries()) {
    const held = times[2 * index + 1] - times[2 * index];
    assert(Math.abs(press.held_ms - held) <= 1.01, `${press.key} was held for ${held} ms, not ${press.held_ms}`);
  }
});

test("the browser keeps its shortcuts, leaving the page releases a key, and a gamepad plays", async (rig) => {
  const tab = await rig.open((await rig.server()).url);
  await startSoloMatch(tab);
  const blocked = await tab.page.evaluateHandle(() => {
    /** @type {string[]} */
    const blocked = [];
    addEventListener("keydown", (event) => event.defaultPrevented && blocked.push(event.code), { capture: true });
    return blocked;
  });
  await tab.press("Control+KeyD", "Control+KeyV", "Control+Equal", "F5", "ArrowDown", "Space");
  assert.deepEqual(await blocked.jsonValue(), ["ArrowDown", "Space"]);

  await tab.page.keyboard.down("KeyW");
  await tab.page.evaluate(() => ["blur", "focus"].forEach((type) => dispatchEvent(new FocusEvent(type))));
  const byKeyboard = await recordedPresses(rig, tab, 3);
  assert.deepEqual(byKeyboard.presses.map((press) => press.key), ["S", "SPACE", "W"]);

  await tapPadLeft(tab, 75);
  const byPad = (await recordedPresses(rig, tab, 4)).presses[3];
  assert.equal(byPad.key, "A");
  assert(Math.abs(byPad.held_ms - 75) <= 1, `the button was held for 75 ms, not ${byPad.held_ms}`);
});

/**
 * The press of J that starts the match is the first in its recording.
 * @param {Tab} tab
 */
async function startSoloMatch(tab) {
  await tab.activate("PLAY");
  await tab.heard("Your fleet is placed");
  await tab.press("KeyJ");
  await tab.heard("Your turn");
}

/** @param {Tab} tab */
function slowFramesDown(tab) {
  return tab.page.evaluate((milliseconds) => {
    const holdThePage = () => {
      const end = performance.now() + milliseconds;
      while (performance.now() < end);
    };
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        draw(time);
        holdThePage();
      });
  }, SLOW_FRAME_MS);
}

/**
 * Plugs in a made-up gamepad, on which the D-pad's left is down at the first poll and up at the second.
 * @param {Tab} tab
 * @param {number} milliseconds The time between those two states.
 */
function tapPadLeft(tab, milliseconds) {
  return tab.page.evaluate(async (milliseconds) => {
    const DPAD_LEFT = 14;
    const state = (/** @type {number} */ value, /** @type {number} */ timestamp) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ value: index === DPAD_LEFT ? value : 0 }));
      return { index: 0, buttons, axes: [0, 0], timestamp };
    };
    const pressedAt = performance.now();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    const polls = [[state(1, pressedAt)], [state(0, pressedAt + milliseconds)]];
    Object.assign(navigator, { getGamepads: () => polls.shift() ?? [] });
    dispatchEvent(new Event("gamepadconnected"));
  }, milliseconds);
}

/**
 * Waits until the match's recording has this many whole presses after the one that started it, as the native game
 * reads them.
 *
 * @param {Rig} rig
 * @param {Tab} tab
 * @param {number} count
 * @returns {Promise<{clock: string, presses: {key: string, held_ms: number}[]}>}
 */
async function recordedPresses(rig, tab, count) {
  const storage = await tab.script("storage.js");
  const reader = rig.nativePlayer();
  return waitFor(`${count} presses in the recording`, async () => {
    const bytes = await storage.evaluate((files) => {
      const path = files.pathsIn("data/replays").find((/** @type {string} */ path) => path.endsWith(".replay"));
      return [...files.find(path).bytes()];
    });
    writeFileSync(reader.path("page.replay"), Uint8Array.from(bytes));
    const info = await reader.info("page.replay");
    const presses = info.presses.slice(1).filter((/** @type {any} */ press) => press.held_ms !== null);
    return presses.length >= count ? { clock: info.key_clock, presses } : undefined;
  });
}
