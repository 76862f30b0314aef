// The programs that a test starts: the server, and the native game.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

import { builtGame, builtServer } from "./built.js";
import { waitFor } from "./wait.js";

/** The browser takes this name for 127.0.0.1, but does not trust it as it trusts that address. */
export const PLAIN_HOST = "bnv2.test";

/** A running program, whose input the test types and whose output it reads. */
export class Program {
  #child;
  #closed;
  #hasEnded = false;
  /** All that it has printed so far, on either stream. */
  output = "";

  /**
   * @param {string[]} command
   * @param {string} home Its working folder and its home. It sees no other variable of whoever runs the tests.
   */
  constructor([program, ...options], home) {
    const env = { PATH: process.env.PATH, HOME: home, LANGUAGE: "en" };
    this.#child = spawn(program, options, { cwd: home, env });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.output += text));
    }
    // A program that has ended misses what is typed.
    this.#child.stdin.on("error", () => {});
    this.#closed = once(this.#child, "close").then(() => (this.#hasEnded = true));
  }

  get isRunning() {
    return !this.#hasEnded;
  }

  /** @param {string} lines */
  type(lines) {
    this.#child.stdin.write(lines);
  }

  /**
   * Waits until it has printed this.
   * @param {RegExp} pattern
   */
  printed(pattern) {
    const describe = () => `${pattern} in:\n${this.output}`;
    return waitFor(describe, () => {
      const found = this.output.match(pattern);
      assert(found || this.isRunning, `The program ended without ${describe()}`);
      return found;
    });
  }

  /** Waits for its end, which must come with this status. */
  async ended(status = 0) {
    await waitFor(() => `the end of a program that printed:\n${this.output}`, () => !this.isRunning);
    assert.equal(this.#child.exitCode, status, this.output);
  }

  async kill() {
    this.#child.kill("SIGKILL");
    await this.#closed;
  }
}

/** A player of the native game, who has a home folder of their own. */
export class NativePlayer {
  /** @type {Program[]} */
  #programs = [];

  /** @param {string} home */
  constructor(home) {
    this.home = home;
  }

  /** @param {string} name */
  path(name) {
    return join(this.home, name);
  }

  /**
   * Starts the game in the console.
   * @param {string | string[]} words Its arguments, as a list or with spaces between them.
   */
  start(words) {
    const options = typeof words === "string" ? words.split(" ") : words;
    const game = new Program([builtGame(), ...options, "--no-window"], this.home);
    this.#programs.push(game);
    return game;
  }

  /**
   * Hosts a match by invitation, and waits for its code.
   * @param {Server} server
   * @param {string} words Further arguments, such as `--auto hard --record host.replay`.
   */
  async invite(server, words) {
    const game = this.start(`host --invite --relay ${server.url} ${words}`);
    const [, code] = await game.printed(/bnv2 join (\S+)\s/);
    return { game, code };
  }

  /**
   * What `bnv2 replay info --json` says of a recording.
   * @param {string} file In this player's home, or a whole path.
   * @returns {Promise<any>}
   */
  async info(file) {
    const command = this.start(["replay", "info", file, "--json"]);
    await command.ended();
    // A warning may come with it.
    return JSON.parse(command.output.slice(command.output.indexOf("{"), command.output.lastIndexOf("}") + 1));
  }

  async stop() {
    await Promise.all(this.#programs.map((program) => program.kill()));
  }
}

/** bnv2-server, on loopback. When it is started again, it has the same port. */
export class Server {
  #site;
  /** @type {Program | undefined} */
  #program;
  port = 0;

  /** @param {string} site */
  constructor(site) {
    this.#site = site;
  }

  /** A browser trusts this address as it does https. It has no slash at its end. */
  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** At this address the browser treats the page as one on a LAN: no service worker, clipboard or locks. */
  get plainUrl() {
    return `http://${PLAIN_HOST}:${this.port}`;
  }

  /** @param {string[]} launcher A command that the server is run through, such as `prlimit`. */
  async start(launcher = []) {
    const options = ["--site", this.#site, "--bind", "127.0.0.1", "--port", String(this.port)];
    this.#program = new Program([...launcher, builtServer(), ...options], this.#site);
    const [, port] = await this.#program.printed(/http:\/\/127\.0\.0\.1:(\d+)\s/);
    this.port = Number(port);
  }

  async stop() {
    await this.#program?.kill();
  }

  async restart() {
    await this.stop();
    await this.start();
  }
}
