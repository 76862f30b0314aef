// How the site loads: from a sub-path, a second time, offline, as a new version, and when it cannot.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { RecordingProxy } from "./rig/http.js";
import { builtSite, test, waitFor } from "./rig/index.js";
import { PLAIN_HOST } from "./rig/programs.js";

/** @import { Tab } from "./rig/tab.js" */

/**
 * Waits until the service worker has kept this version, and answers for the tab.
 * @param {Tab} tab
 * @param {string} version
 */
async function keptForOffline(tab, version) {
  const isKept = async (/** @type {string} */ version) => {
    const registration = await navigator.serviceWorker.getRegistration();
    const cacheName = (await caches.keys()).find((name) => name.endsWith(version));
    const isInCharge = navigator.serviceWorker.controller && !registration?.installing && !registration?.waiting;
    return Boolean(isInCharge && cacheName && (await caches.match("./", { cacheName })));
  };
  await waitFor("the service worker", () => tab.page.evaluate(isKept, version));
}

/** @param {string} site */
function versionOf(site) {
  return readdirSync(site).filter((name) => name.startsWith("version-"))[0];
}

/**
 * Gives a site's files the names that a new build would.
 * @param {string} site
 * @param {string} version
 */
function publishAs(site, version) {
  const earlier = versionOf(site);
  renameSync(join(site, earlier), join(site, version));
  for (const name of ["index.html", "service-worker.js", "manifest.webmanifest"]) {
    const path = join(site, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(earlier, version));
  }
}

/**
 * The versions of all the files that the tab has loaded.
 * @param {Tab} tab
 */
async function loadedVersions(tab) {
  const urls = await tab.page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  return [...new Set(urls.flatMap((url) => url.match(/version-\w+/) ?? []))];
}

/** @param {RecordingProxy} proxy */
function downloads(proxy) {
  return proxy.answers.filter((answer) => answer.status !== 304);
}

test("after one visit to a sub-path, a second downloads nothing, and solo is played offline", async (rig) => {
  const proxy = await RecordingProxy.start(rig, await rig.server(), { prefix: "/games/bnv2/" });
  const tab = await rig.open(proxy.url);
  await keptForOffline(tab, versionOf(builtSite()));
  assert.deepEqual(proxy.answers.filter((answer) => answer.status === 404), []);
  assert.equal(downloads(proxy).filter((answer) => answer.path.endsWith(".wasm")).length, 1);

  proxy.answers = [];
  await tab.page.goto("about:blank");
  await tab.visit(proxy.url);
  assert.deepEqual(downloads(proxy), []);

  proxy.isDown = true;
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Network.clearBrowserCache");
  await tab.page.goto("about:blank");
  await tab.visit(`${proxy.url}#daily`);
  await tab.playUntil(async () => (await tab.spoken()).some((line) => /water|hit/i.test(line)));
});

test("over plain http, a second visit only asks whether the page has changed", async (rig) => {
  const proxy = await RecordingProxy.start(rig, await rig.server(), { host: PLAIN_HOST });
  const tab = await rig.open(proxy.url);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);

  await tab.page.goto("about:blank");
  proxy.answers = [];
  await tab.visit(proxy.url);
  assert.deepEqual(downloads(proxy), []);
  assert.equal(proxy.answers[0].path, "/");
});

test("a new version is loaded whole, and one that arrives in part leaves the old one playable", async (rig) => {
  const site = rig.folder();
  cpSync(builtSite(), site, { recursive: true });
  const first = versionOf(site);
  const proxy = await RecordingProxy.start(rig, await rig.server(site));
  const tab = await rig.open(proxy.url);
  await keptForOffline(tab, first);

  publishAs(site, "version-2");
  proxy.breaks = (path) => path.endsWith(".wasm");
  await tab.page.reload();
  await tab.page.getByText("The game could not be downloaded").waitFor();
  proxy.isDown = true;
  await tab.click("Try again");
  await waitFor("the kept version", async () => (await loadedVersions(tab).catch(() => [""])).includes(first));
  await tab.started();
  assert.deepEqual(await loadedVersions(tab), [first]);

  proxy.isDown = false;
  proxy.breaks = () => false;
  await tab.reload();
  assert.deepEqual(await loadedVersions(tab), ["version-2"]);
  await keptForOffline(tab, "version-2");
});

test("a browser that lacks what the game needs is told so in its language", async (rig) => {
  const server = await rig.server();

  const noWebGl = await rig.browser({ flags: ["--disable-webgl2"], language: "es-MX" });
  await noWebGl.page.goto(server.url);
  await noWebGl.page.getByRole("alert").getByText("El juego necesita WebGL 2").waitFor();

  const noWebAssembly = await rig.browser({ language: "fr" });
  await noWebAssembly.page.addInitScript("delete globalThis.WebAssembly");
  await noWebAssembly.page.goto(server.url);
  await noWebAssembly.page.getByRole("alert").getByText("The game needs WebAssembly").waitFor();

  const noScripts = await rig.browser({ options: { javaScriptEnabled: false } });
  await noScripts.page.goto(server.url);
  assert.match(await noScripts.page.locator("#loading").innerText(), /needs JavaScript[^]*necesita JavaScript/);
});
