// What it costs to open the page: bytes, and time.

import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { targetFile } from "../../tests/browser/rig/built.js";
import { RecordingProxy } from "../../tests/browser/rig/http.js";
import { builtSite, withRig } from "../../tests/browser/rig/index.js";
import { PLAIN_HOST } from "../../tests/browser/rig/programs.js";
import { DEVICE, markingTab, startHost, timeOf } from "./guest.js";
import { median, megabytes, row } from "./table.js";

/** @import { Rig } from "../../tests/browser/rig/index.js" */

const ROUNDS = Number(process.env.BNV2_BENCH_ROUNDS ?? 5);

export async function download() {
  const site = builtSite();
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((name) => join(site, name));
  let gzipBytes = 0;
  let brotliBytes = 0;
  for (const path of paths.filter((path) => statSync(path).isFile() && !/\.(br|gz)$/.test(path))) {
    // The server gzips a file that has no compressed copy.
    const gzipped = sizeIfPresent(`${path}.gz`) ?? gzipSync(readFileSync(path)).length;
    gzipBytes += gzipped;
    brotliBytes += sizeIfPresent(`${path}.br`) ?? gzipped;
  }
  row("The whole download, gzipped", megabytes(gzipBytes), "8 MB", gzipBytes <= 8e6);
  row("The same with Brotli", megabytes(brotliBytes), "5.5 MB", brotliBytes <= 5.5e6);
}

/** @param {string} path */
function sizeIfPresent(path) {
  return existsSync(path) ? statSync(path).size : undefined;
}

/** The two pages are opened turn about, each time in a new browser. */
export async function link() {
  const gameTimes = [];
  const bareTimes = [];
  for (let round = 0; round < ROUNDS; round++) {
    gameTimes.push(await withRig(timeToPlacingShips));
    bareTimes.push(await withRig(timeOfBarePage));
  }
  const [game, bare] = [median(gameTimes), median(bareTimes)];
  const figure = `${game.toFixed(0)} ms against ${bare.toFixed(0)} ms: ${(game / bare).toFixed(2)}×`;
  row("From opening a link to placing ships, against a bare page", figure, "1.5×", game <= 1.5 * bare);
}

/** @param {Rig} rig */
async function timeToPlacingShips(rig) {
  const { link } = await startHost(rig, await rig.server());
  const tab = await markingTab(rig);
  await tab.page.goto(link);
  return Math.max(await timeOf(tab, "first picture"), await timeOf(tab, "placing ships"));
}

/** @param {Rig} rig */
async function timeOfBarePage(rig) {
  const server = await rig.server(targetFile("web-bare"));
  const tab = await rig.browser(DEVICE);
  await tab.page.goto(server.url);
  return Math.max(await timeOf(tab, "first picture"), await timeOf(tab, "on the relay"));
}

/** @param {Rig} rig */
export async function revisit(rig) {
  const server = await rig.server();
  for (const [how, host] of Object.entries({ "with a service worker": "127.0.0.1", "over plain http": PLAIN_HOST })) {
    const proxy = await RecordingProxy.start(rig, server, { host });
    const tab = await rig.open(proxy.url, DEVICE);
    await tab.page.evaluate(() => navigator.serviceWorker?.ready);
    await tab.page.goto("about:blank");

    proxy.answers = [];
    await tab.visit(proxy.url);
    const bytes = proxy.answers.reduce((sum, answer) => sum + answer.bytes, 0);
    row(`A second visit, ${how}`, `Requests: ${proxy.answers.length}. Bytes: ${bytes}.`, "only a check", bytes === 0);
    await tab.page.close();
  }
}
