// Files that come to the page from the player's disk, and go back to it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { repositoryFile, test } from "./rig/index.js";
import { shown } from "./rig/matches.js";

/** @import { Tab } from "./rig/tab.js" */

const SAMPLES = repositoryFile("tests/samples");

test("each frozen sample opens when it is dropped, and a damaged file says what is wrong", async (rig) => {
  const tab = await rig.open((await rig.server()).url);
  const names = readdirSync(SAMPLES).filter((name) => name.endsWith(".replay"));
  assert(names.length > 0);
  for (const name of names) {
    await tab.control("PLAY").waitFor();
    await drop(tab, name, readFileSync(`${SAMPLES}/${name}`));
    await tab.control("From the start").waitFor();
    await tab.activate("Back");
  }

  await drop(tab, "cut.replay", readFileSync(`${SAMPLES}/recording.replay`).subarray(0, 6));
  assert.match(await shown(tab, "cut.replay"), /cut short inside its header/);
  await tab.activate("Close");
  await tab.control("PLAY").waitFor();
});

test("a file that is picked downloads as the same bytes, and one of keys as a GIF", async (rig) => {
  const tab = await rig.open((await rig.server()).url);
  await tab.activate("More");
  await tab.activate("Replays");
  await tab.pick(`${SAMPLES}/arcade.replay`, () => tab.activate("Open a file…"));
  await tab.activate("Pause (Space)");
  await tab.activate("More");
  const saved = await tab.download(() => tab.activate("Download the recording"));
  assert.equal(saved.name, "arcade.replay");
  assert.deepEqual(readFileSync(saved.path), readFileSync(`${SAMPLES}/arcade.replay`));

  await tab.reload();
  await drop(tab, "timed.replay", readFileSync(`${SAMPLES}/timed.replay`));
  await tab.control("From the start").waitFor();
  await tab.activate("More");
  await tab.activate("Export GIF");
  const gif = await tab.download(() => tab.activate(/^The whole replay/));
  assert.equal(gif.name, "timed.gif");
  assert(await countColours(tab, readFileSync(gif.path)) > 16, "The GIF's first picture is blank.");
});

/**
 * @param {Tab} tab
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function drop(tab, name, bytes) {
  return tab.page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, bytes: [...bytes] },
  );
}

/**
 * How many colours the browser finds in an image's first picture.
 * @param {Tab} tab
 * @param {Uint8Array} image
 */
function countColours(tab, image) {
  return tab.page.evaluate(async (base64) => {
    const picture = new Image();
    picture.src = `data:image/gif;base64,${base64}`;
    await picture.decode();
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context?.drawImage(picture, 0, 0);
    return new Set(new Uint32Array(context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer())).size;
  }, Buffer.from(image).toString("base64"));
}
