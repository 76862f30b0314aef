// The player's data when the browser's storage is full or refused, or the game is opened twice.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

import { test } from "./rig/index.js";
import { assertGoesOn, fireShots, recordingsOf } from "./rig/matches.js";

test("a full storage is told, play goes on, and all is stored once there is room", async (rig) => {
  const origin = (await rig.server()).plainUrl;
  const reader = rig.nativePlayer();
  const tab = await rig.browser();
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.visit(origin);
  await tab.heard("This browser's storage is full");
  await tab.activate("PLAY");
  const whileFull = await fireShots(tab, reader);

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.heard("nothing was lost");
  await tab.stored();
  await tab.reload();
  assertGoesOn(whileFull, await fireShots(tab, reader));
});

test("a refused storage is told, and a backup takes the match to the native game and to another page", async (rig) => {
  const server = await rig.server();
  const native = rig.nativePlayer();
  const tab = await rig.browser();
  // This is what a browser does when it is set to block the data of sites.
  await tab.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await tab.visit(server.url);
  await tab.heard("This browser will not store the game's files");
  await tab.activate("PLAY");
  const { ships } = await fireShots(tab, native);
  await tab.activate("Menu");
  await tab.activate("Main menu");
  await tab.control("PLAY").waitFor();
  await tab.activate("Settings");
  const backup = await tab.download(() => tab.activate("Save a backup"));

  await native.start(["backup", "load", backup.path]).ended();
  const files = readdirSync(native.home, { recursive: true, encoding: "utf8" });
  const loaded = files.filter((path) => /replays.+\.replay$/.test(path));
  assert.equal(loaded.length, 1);
  assert.deepEqual((await native.info(loaded[0])).match.ships, ships);

  await native.start("backup save native.backup").ended();
  const other = await rig.open(server.url);
  await other.activate("Settings");
  await other.pick(native.path("native.backup"), () => other.activate("Load a backup"));
  await other.heard("The backup is loaded, with one new recording");
  await other.stored();
  await other.reload();
  assert.equal((await recordingsOf(other)).length, 1);
});

test("a second tab takes the match over, and the first says so and can take it back", async (rig) => {
  const { url } = await rig.server();
  const reader = rig.nativePlayer();
  const first = await rig.open(url);
  await first.activate("PLAY");
  const inFirst = await fireShots(first, reader);
  await first.stored();

  const second = await first.newTab();
  await second.visit(url);
  await first.page.getByRole("dialog", { name: "The game is open in another tab" }).waitFor();
  const inSecond = await fireShots(second, reader);
  assertGoesOn(inFirst, inSecond);
  await second.stored();

  await first.page.bringToFront();
  await first.click("Play here");
  await first.started();
  await second.page.getByRole("dialog", { name: "The game is open in another tab" }).waitFor();
  assertGoesOn(inSecond, await fireShots(first, reader));
});
