// Playing on a phone, with no key and no mouse.

import assert from "node:assert/strict";

import { test, waitFor } from "./rig/index.js";
import { ASKS_FOR_A_SHOT, hasEnded, promptOf } from "./rig/matches.js";

/** @import { Tab } from "./rig/tab.js" */
/** @typedef {{ x: number, y: number }} Point */

const SECTORS_ACROSS = 10;
const SWIPE = 30;
const PRICE_BY_COMBO = 5;

test("a whole match is played by touch at 360×640, with a combo by swipes, and saved for the native game", async (rig) => {
  const tab = await rig.open((await rig.server()).url, { size: [360, 640], touch: true });
  await tab.tap("PLAY");
  await tab.heard("Your fleet is placed");
  await tab.tap("Start the battle");
  const board = await tab.scenery("Their waters");
  assert(board.width > 0.9 * 360, `The board is ${board.width} pixels wide.`);

  let hasSwiped = false;
  let taps = 0;
  await waitFor("the end of the match", async () => {
    const prompt = await promptOf(tab);
    if (!ASKS_FOR_A_SHOT.test(prompt)) return hasEnded(tab);
    hasSwiped ||= prompt.includes("Hadouken is armed");
    if (!hasSwiped && (await meterOf(tab)) >= PRICE_BY_COMBO) {
      await swipeHadouken(tab);
      // A frame that is slow enough splits the combo. It is then swiped again.
      await tab.page.waitForTimeout(1000);
      return false;
    }
    // A sector that was fired at already is refused, and the next is tried.
    const column = taps % SECTORS_ACROSS;
    const row = Math.floor(taps / SECTORS_ACROSS) % SECTORS_ACROSS;
    const size = board.width / SECTORS_ACROSS;
    await tab.page.touchscreen.tap(board.x + (column + 0.5) * size, board.y + (row + 0.5) * size);
    await tab.nextFrame();
    taps += 1;
    return false;
  });

  const saved = await tab.download(() => tab.activate("Download the recording"));
  const { complete, presses, combos, match } = await rig.nativePlayer().info(saved.path);
  assert(complete);
  assert.match(match.result, /won|lost/);
  assert.equal(presses.slice(-4).map((/** @type {any} */ press) => press.key).join(""), "DSDJ");
  assert.equal(combos.at(-1).name, "Hadouken");
  assert(match.fired.some((/** @type {any} */ shot) => shot.weapon === "hadouken"));
});


/** @param {Tab} tab */
async function meterOf(tab) {
  return Number((await tab.heard(/^Your meter: /)).match(/\d+/)?.[0]);
}

/**
 * One stroke on the deck goes right, down and right, and a tap ends the combo.
 * @param {Tab} tab
 */
async function swipeHadouken(tab) {
  const deck = await tab.scenery("Swipe on the deck for combos");
  const at = (/** @type {number} */ right, /** @type {number} */ down) => ({
    x: deck.x + 10 + right * SWIPE,
    y: deck.y + 10 + down * SWIPE,
  });
  const devTools = await tab.page.context().newCDPSession(tab.page);
  /** @param {Point[]} points */
  const stroke = ([first, ...rest]) => [
    devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] }),
    ...rest.map((point) => devTools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] })),
    devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ];
  // A finger does not wait for the page to take each of its moves.
  await Promise.all([...stroke([at(0, 0), at(1, 0), at(1, 1), at(2, 1)]), ...stroke([at(0, 0)])]);
  await devTools.detach();
}
