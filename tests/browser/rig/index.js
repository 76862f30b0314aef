// What a test of the page is given: servers, native players and browsers, which all end with the test.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test as nodeTest } from "node:test";

import { chromium } from "playwright-core";

import { builtSite } from "./built.js";
import { NativePlayer, PLAIN_HOST, Server } from "./programs.js";
import { Tab } from "./tab.js";
import { PATIENCE_MS } from "./wait.js";

export { builtSite, repositoryFile } from "./built.js";
export { waitFor } from "./wait.js";

/** @import { BrowserContext } from "playwright-core" */

/**
 * @typedef {object} Device
 * @property {[number, number]} [size] In CSS pixels. Every pixel is drawn in software, so a small one is quicker.
 * @property {string} [language]
 * @property {boolean} [touch]
 * @property {string[]} [flags] Further arguments for Chromium.
 * @property {Parameters<typeof chromium.launchPersistentContext>[1]} [options] Further options for Playwright.
 */

const CHROMIUM_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
];

/**
 * Declares a test. It also fails if a page throws an error, or asks anything of a server that the test did not start.
 *
 * @param {string} name
 * @param {(rig: Rig) => Promise<void>} body
 */
export function test(name, body) {
  nodeTest(name, () => withRig(body));
}

/**
 * @template T
 * @param {(rig: Rig) => Promise<T>} body
 */
export async function withRig(body) {
  const rig = new Rig();
  try {
    const result = await body(rig);
    assert.deepEqual(rig.faults, []);
    return result;
  } catch (error) {
    console.error([...rig.faults, ...rig.consoleErrors].join("\n"));
    throw error;
  } finally {
    await rig.close();
  }
}

export class Rig {
  #folder;
  /** @type {(() => unknown)[]} */
  #cleanups = [];
  /** @type {Set<string>} */
  #origins = new Set();
  /** @type {string[]} What fails the test. One that expects an error of the page takes it out. */
  faults = [];
  /** @type {string[]} These are shown only if the test fails. */
  consoleErrors = [];

  constructor() {
    const interfaces = Object.keys(networkInterfaces());
    assert.deepEqual(interfaces, ["lo"], "Run this through tests/browser/run, which keeps it off the real network.");
    this.#folder = mkdtempSync(join(tmpdir(), "bnv2-"));
  }

  /** A new, empty folder. */
  folder() {
    return mkdtempSync(join(this.#folder, "folder-"));
  }

  /** @param {() => unknown} cleanup */
  atEnd(cleanup) {
    this.#cleanups.push(cleanup);
  }

  /**
   * Lets the pages ask things of a server that the test has started by itself.
   * @param {string} url
   */
  allow(url) {
    this.#origins.add(originOf(url));
  }

  /** Starts bnv2-server. */
  async server(site = builtSite()) {
    const server = new Server(site);
    this.atEnd(() => server.stop());
    await server.start();
    this.allow(server.url);
    this.allow(server.plainUrl);
    return server;
  }

  nativePlayer() {
    const player = new NativePlayer(this.folder());
    this.atEnd(() => player.stop());
    return player;
  }

  /**
   * Opens an address in a new browser, and waits for the game's first picture.
   * @param {string} url
   * @param {Device} [device]
   */
  async open(url, device) {
    const tab = await this.browser(device);
    await tab.visit(url);
    return tab;
  }

  /**
   * Starts a browser with a new profile on the disk, as another player has, and gives its blank tab.
   * @param {Device} [device]
   */
  async browser({ size: [width, height] = [640, 360], language = "en", touch = false, flags = [], options } = {}) {
    const context = await chromium.launchPersistentContext(this.folder(), {
      executablePath: findChromium(),
      args: [...CHROMIUM_FLAGS, ...flags],
      viewport: { width, height },
      locale: language,
      hasTouch: touch,
      isMobile: touch,
      // A still sea leaves the processor to the test.
      reducedMotion: "reduce",
      ...options,
    });
    this.atEnd(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    this.#watch(context);
    return new Tab(context.pages()[0]);
  }

  async close() {
    for (const cleanup of this.#cleanups.reverse()) {
      await cleanup();
    }
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** @param {BrowserContext} context */
  #watch(context) {
    context.on("weberror", (thrown) => this.faults.push(`The page threw ${thrown.error().stack ?? thrown.error()}`));
    context.on("request", (request) => this.#checkOrigin(request.url()));
    context.on("console", (message) => {
      if (message.type() !== "error") return;
      const list = message.text().includes("Content Security Policy") ? this.faults : this.consoleErrors;
      list.push(message.text());
    });
    context.pages()[0].on("websocket", (socket) => this.#checkOrigin(socket.url()));
    context.on("page", (page) => page.on("websocket", (socket) => this.#checkOrigin(socket.url())));
  }

  /** @param {string} url */
  #checkOrigin(url) {
    if (/^(http|ws)/.test(url) && !this.#origins.has(originOf(url))) {
      this.faults.push(`The page asked another origin for ${url}`);
    }
  }
}

/** @param {string} url A WebSocket's counts as its server's. */
function originOf(url) {
  return new URL(url.replace(/^ws/, "http")).origin;
}

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  assert(path, "Install chromium, or set CHROMIUM to the browser's path.");
  return path;
}
