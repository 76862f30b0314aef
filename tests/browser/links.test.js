// What the page does with a link or a code that is damaged, pasted or unusable, and where it goes after a reload.

import assert from "node:assert/strict";
import { join } from "node:path";

import { assertGoesOn, fireShots, shown } from "./rig/matches.js";
import { builtSite, test, waitFor } from "./rig/index.js";

/** @import { Tab } from "./rig/tab.js" */

const CODE = "ancla-faro-brisa-timon-coral-vela";

test("a damaged link says what is wrong, and a code that is pasted on the page joins", async (rig) => {
  const server = await rig.server();
  const tab = await rig.open(`${server.url}/#join=ancla-faro-brisa-timon-coral`);
  assert.match(await shown(tab, "That link is damaged"), /six words, and this one has 5/);
  await waitFor("the link to leave the address bar", () => !tab.page.url().includes("#"));

  await tab.page.goto(`${server.url}/#join=${CODE}&relay=htt`);
  await shown(tab, "The address of its relay is cut");
  await tab.page.goto(`${server.url}/#<img src=x onerror=alert(1)>`);
  await shown(tab, "is not an invitation or a hunt");

  const { code } = await rig.nativePlayer().invite(server, "--auto easy --no-record");
  await paste(tab, `Come and play: ${code.replaceAll("-", " ").toUpperCase()}!`);
  await tab.heard("Place your");
});

test("a page on https says that it cannot use a relay on http", async (rig) => {
  const server = await rig.server();
  const tab = await rig.browser({ options: { serviceWorkers: "block" } });
  // The test answers for this site itself, from the files.
  const site = "https://games.test";
  rig.allow(site);
  await tab.page.context().route(`${site}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(builtSite(), pathname === "/" ? "index.html" : pathname) });
  });

  await tab.visit(`${site}/#join=${CODE}&relay=${server.url}`);
  assert.match(await shown(tab, "This page is on https"), new RegExp(server.url));
});

test("a match against the computer goes on after a reload, but not once it has been left", async (rig) => {
  const server = await rig.server();
  const reader = rig.nativePlayer();
  const tab = await rig.open(server.url);
  await tab.activate(/^play$/i);
  const before = await fireShots(tab, reader);

  await tab.reload();
  assertGoesOn(before, await fireShots(tab, reader));

  await tab.activate("Menu");
  await tab.activate("Main menu");
  await tab.control("Continue a match").waitFor();
  await tab.reload();
  await tab.control("Continue a match").waitFor();
});

/**
 * @param {Tab} tab
 * @param {string} text
 */
async function paste(tab, text) {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await tab.press("Control+KeyV");
}
