// The live region, and the real elements that mirror the game's controls and text fields.

import assert from "node:assert/strict";

import { test, waitFor } from "./rig/index.js";
import { fireUntilMiss } from "./rig/matches.js";

const HOSTILE = "<img src=x onerror=alert(1)>";

test("an opponent's markup stays text, in a name and in the chat", async (rig) => {
  const server = await rig.server();
  const { game, code } = await rig.nativePlayer().invite(server, "--name <b>Eve</b>");
  const tab = await rig.open(`${server.url}/#join=${code}`);
  await tab.heard("Place your");
  game.type(`/say ${HOSTILE}\n`);
  await tab.heard(`<b>Eve</b>: ${HOSTILE}`);
  assert.equal(await tab.page.locator("img, b").count(), 0);
});

test("a screen reader plays a whole match", async (rig) => {
  const server = await rig.server();
  const { game, code } = await rig.nativePlayer().invite(server, "--rules arcade --auto hard");
  const tab = await rig.open(`${server.url}/#join=${code}`);
  await tab.heard("Place your");
  await tab.press("Space");
  await tab.heard("Your fleet is placed");
  await tab.press("KeyJ");
  await tab.heard("Your turn");

  await tab.press("Space");
  await tab.heard(/^Sector \d,\d: untried/);
  await fireUntilMiss(tab);
  await tab.heard(/^You: \d,\d \w/);
  await tab.heard(/^Them: \d,\d \w/);
  await tab.playUntil(() => !game.isRunning);
  await tab.heard(/Victory|Defeat/i);
});

test("the keyboard reaches the menus, and a dialog hides what it covers", async (rig) => {
  const tab = await rig.open((await rig.server()).url, { size: [1000, 600] });
  const focused = tab.page.locator(":focus");
  await waitFor("the focus on the first button", async () => (await focused.textContent()) === "PLAY");
  assert.equal(await tab.control("Quit").count(), 0);

  await tab.control("Settings").focus();
  await tab.press("Enter");
  const checkbox = tab.page.getByRole("checkbox", { name: "Reduced motion", checked: true });
  await checkbox.waitFor();
  assert.equal(await tab.control("PLAY").count(), 0);

  await tab.activate("Reduced motion");
  await checkbox.waitFor({ state: "detached" });
  await tab.activate("Español");
  await tab.control("Cerrar").waitFor();
  await tab.page.locator("html[lang=es]").waitFor();
});

test("a tap puts the focus in a real field, whose text the game keeps", async (rig) => {
  const tab = await rig.open((await rig.server()).plainUrl, { size: [360, 640], touch: true });
  await tab.activate("Settings");
  const name = tab.control("Your name");
  await name.tap();
  assert(await name.evaluate((field) => field instanceof HTMLInputElement && field.matches(":focus")));

  // These letters would move through the menu and close it, if the game took them as keys.
  await tab.page.keyboard.type("Jakls ");
  await tab.page.keyboard.insertText("ñ 名");
  await tab.activate("Close");
  await name.waitFor({ state: "detached" });
  await tab.activate("Settings");
  assert.equal(await name.inputValue(), "Jakls ñ 名");
});

test("over plain http, what the game copies can be pasted into a field", async (rig) => {
  const tab = await rig.open((await rig.server()).plainUrl, { size: [1000, 600] });
  await tab.activate("Settings");
  await tab.control("Your name").click();
  const clipboard = await tab.script("clipboard.js");
  await clipboard.evaluate((module) => module.copy("Ana"));
  await tab.press("Control+KeyV");
  await tab.activate("Close");
  await tab.control("Your name").waitFor({ state: "detached" });
  await tab.activate("Settings");
  assert.equal(await tab.control("Your name").inputValue(), "Ana");
});
