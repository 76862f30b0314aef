// A page that joins a native host by its link, and the instruments that are put in it before it loads.

/** @import { Device, Rig } from "../../tests/browser/rig/index.js" */
/** @import { Server } from "../../tests/browser/rig/programs.js" */
/** @import { Tab } from "../../tests/browser/rig/tab.js" */

/** @type {Device} A phone on its side, with all the motion that a player gets. */
export const DEVICE = { size: [640, 360], options: { reducedMotion: "no-preference" } };

/**
 * Starts a native game that waits for a guest, and then plays well and at once.
 * @param {Rig} rig
 * @param {Server} server
 */
export async function startHost(rig, server) {
  const { game, code } = await rig.nativePlayer().invite(server, "--rules arcade --auto hard");
  return { game, link: `${server.url}/#join=${code}` };
}

/**
 * A blank tab whose pages will note when they draw their first picture, and when they ask for the first ship.
 * @param {Rig} rig
 */
export async function markingTab(rig) {
  const tab = await rig.browser(DEVICE);
  await tab.page.addInitScript(() => {
    addEventListener("bnv2-first-picture", () => performance.mark("first picture"));
    const observer = new MutationObserver(() => {
      if (document.getElementById("spoken")?.textContent?.includes("Place your")) {
        performance.mark("placing ships");
        observer.disconnect();
      }
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  return tab;
}

/**
 * Waits until the page has noted this moment, and gives it in milliseconds since the page was opened.
 * @param {Tab} tab
 * @param {string} name
 */
export async function timeOf(tab, name) {
  const noted = (/** @type {string} */ name) => performance.getEntriesByName(name, "mark")[0]?.startTime;
  const time = await tab.page.waitForFunction(noted, name, { polling: 250 });
  return time.jsonValue();
}

/**
 * Places the fleet at random and confirms it.
 * @param {Tab} tab
 */
export async function placeFleet(tab) {
  await timeOf(tab, "placing ships");
  await tab.press("Space", "KeyJ");
  await tab.heard(/Your turn/);
}
