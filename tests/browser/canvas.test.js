// The page's picture and sound: when it draws, at what size, and what it says when it no longer can.

import assert from "node:assert/strict";

import { test, waitFor } from "./rig/index.js";
import { fireUntilMiss } from "./rig/matches.js";

/** Longer than any timer of a screen that is not at rest. */
const STILL_MS = 3000;

test("sound starts at the first gesture, and a board left alone draws no frames", async (rig) => {
  const tab = await rig.open((await rig.server()).url, { options: { reducedMotion: "no-preference" } });
  const seen = await tab.page.evaluateHandle(() => {
    const seen = { frames: 0, loudest: 0 };
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) => {
      seen.frames += 1;
      return request(draw);
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (at) {
      const samples = this.buffer?.getChannelData(0) ?? new Float32Array();
      seen.loudest = samples.reduce((loudest, sample) => Math.max(loudest, sample), seen.loudest);
      start.call(this, at);
    };
    return seen;
  });
  await tab.activate("PLAY");
  await tab.heard("Your fleet is placed");
  assert.equal((await seen.jsonValue()).loudest, 0);
  await tab.press("KeyJ");
  await tab.heard("Your turn");
  await waitFor("a sound", async () => (await seen.jsonValue()).loudest > 0.05);

  const frames = async () => (await seen.jsonValue()).frames;
  await waitFor("a spell with no frames", async () => {
    const before = await frames();
    await tab.page.waitForTimeout(STILL_MS);
    return (await frames()) === before;
  });
  // The computer's answer comes by a timer, which must wake the loop.
  await fireUntilMiss(tab);
  await tab.heard(/^Them: /);
});

test("the canvas fills the page at the device's pixel ratio, and a lost picture is told", async (rig) => {
  const tab = await rig.open((await rig.server()).url, { size: [360, 640], options: { deviceScaleFactor: 2 } });
  const canvas = tab.page.locator("#game");
  const pixels = () => canvas.evaluate((/** @type {HTMLCanvasElement} */ it) => [it.width, it.height]);
  assert.deepEqual(await pixels(), [720, 1280]);

  await tab.page.setViewportSize({ width: 2400, height: 200 });
  await waitFor("the new size", async () => (await pixels())[0] > 720);
  assert((await pixels())[0] < 4096);
  assert.equal(Math.round((await canvas.boundingBox())?.width ?? 0), 2400);

  await canvas.evaluate((/** @type {HTMLCanvasElement} */ it) => {
    it.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await tab.page.getByRole("alertdialog", { name: "taken the graphics away" }).waitFor();
  await tab.control("Reload").waitFor();
});
