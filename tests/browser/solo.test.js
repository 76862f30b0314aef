// Hunts and the voyage in the page.

import assert from "node:assert/strict";

import { test, waitFor } from "./rig/index.js";
import { assertGoesOn, fireShots, matchOf } from "./rig/matches.js";

test("the link to today's hunt opens it, with the fleet and the par of the native game", async (rig) => {
  const native = rig.nativePlayer();
  const tab = await rig.open(`${(await rig.server()).url}/#daily`);
  await tab.heard(/^Turn 1 · par \d+/);
  await waitFor("the link to leave the address bar", () => !tab.page.url().includes("#"));
  await tab.playUntil(async () => (await matchOf(tab, native)).result === "won");
  const inPage = await matchOf(tab, native);
  assert(inPage.hunt.first_try);

  await native.start(`daily --date ${inPage.hunt.day} --auto hard --record daily.replay`).ended();
  const { match } = await native.info("daily.replay");
  assert.equal(inPage.hunt.par, match.hunt.par);
  assert.deepEqual(hitsOf(inPage), hitsOf(match));
});

test("the link to a hunt of the native game opens it, and it goes on after a reload", async (rig) => {
  const server = await rig.server();
  const native = rig.nativePlayer();
  const game = native.start(`hunt --auto hard --site ${server.url} --record hunt.replay`);
  const [link] = await game.printed(/http\S+#hunt=\S+(?=\s)/);
  await game.ended();
  const { par } = (await native.info("hunt.replay")).match.hunt;

  const tab = await rig.open(link);
  await tab.heard(`Turn 1 · par ${par}.`);
  const before = await fireShots(tab, native);
  await tab.stored();
  await tab.reload();
  assertGoesOn(before, await fireShots(tab, native));

  await tab.page.goto(link.slice(0, -10));
  await tab.heard("This hunt's code is");
});

test("a voyage outlasts a reload in its battle, and another on the menu", async (rig) => {
  const reader = rig.nativePlayer();
  const tab = await rig.open((await rig.server()).url);
  await tab.activate(/^The voyage/);
  await tab.activate("To battle");
  const first = await fireShots(tab, reader);
  await tab.stored();
  await tab.reload();
  const second = await fireShots(tab, reader);
  assertGoesOn(first, second);
  assert.deepEqual([second.mode, second.voyage], ["voyage", first.voyage]);

  await tab.activate("Menu");
  await tab.activate("Main menu");
  await tab.control(/^The voyage\. Go on/).waitFor();
  await tab.stored();
  await tab.reload();
  await tab.activate(/^The voyage\. Go on/);
  await tab.activate("Back to the battle");
  await tab.scenery("Their waters");
  assertGoesOn(second, await fireShots(tab, reader));
});

/**
 * Each sector that was hit, with its ship. For a hunt that was won, that is the whole fleet.
 * @param {{ fired: { x: number, y: number, hit: string | null }[] }} match
 */
function hitsOf(match) {
  return match.fired.filter((shot) => shot.hit).map(({ x, y, hit }) => `${x},${y} ${hit}`).sort();
}
