// bnv2-server, with made-up sites and real native games.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, gunzipSync } from "node:zlib";

import { builtServer } from "./rig/built.js";
import { ask, idleConnection } from "./rig/http.js";
import { test, waitFor } from "./rig/index.js";
import { Program, Server } from "./rig/programs.js";

/** @import { Rig } from "./rig/index.js" */

const SECRET = "This must never be served.";
const SCRIPT = "console.log('A script that is long enough to be worth compressing.');\n".repeat(20);
const RELAY_REQUEST =
  "GET /relay HTTP/1.1\r\nHost: localhost\r\nConnection: upgrade\r\nUpgrade: websocket\r\n" +
  "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n" +
  "Sec-WebSocket-Protocol: iroh-relay-v2\r\n\r\n";
/** What a connection sends before it falls silent: nothing, half a request, a request, and a start with the relay. */
const IDLE_OPENINGS = ["", "GET / HTTP/1.1\r\nHost: lo", "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n", RELAY_REQUEST];
const EVERY_SECTOR = Array.from({ length: 100 }, (_, sector) => `${String(sector).padStart(2, "0")}\n`).join("");

/**
 * A small site, in a folder that has a secret beside it.
 * @param {Rig} rig
 * @param {Record<string, string | Buffer>} files
 */
function makeSite(rig, files = {}) {
  const site = join(rig.folder(), "site");
  const all = { "index.html": '<!doctype html><html lang="en"></html>', "../secret.txt": SECRET, ...files };
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), content);
  }
  return site;
}

/**
 * Joins two native games. The host plays by itself, and the guest has yet to place a ship.
 * @param {Rig} rig
 * @param {Server} server
 * @returns {Promise<() => Promise<void>>} Plays the match to its end, and checks it.
 */
async function beginMatch(rig, server) {
  const host = rig.nativePlayer();
  const { game, code } = await host.invite(server, "--auto easy --record match.replay");
  const guest = rig.nativePlayer().start(`join ${code} --relay ${server.url}`);
  await guest.printed(/encrypted and relayed/);
  return async () => {
    // The first lines that fit place the ships, and the rest fire.
    guest.type(EVERY_SECTOR + EVERY_SECTOR);
    await Promise.all([game.ended(), guest.ended()]);
    const { match } = await host.info("match.replay");
    assert.equal(match.opponent_check, "honest");
  };
}

/**
 * @param {Rig} rig
 * @param {Server} server
 * @param {number} count
 */
async function openIdleConnections(rig, server, count) {
  const sockets = [];
  while (sockets.length < count) {
    sockets.push(await idleConnection(rig, server, IDLE_OPENINGS[sockets.length % IDLE_OPENINGS.length]));
  }
  return sockets;
}

/**
 * With no UDP, two games on one computer cannot find a direct way, and play their whole match through the relay.
 * @param {Rig} rig
 */
function dropUdp(rig) {
  const rules = "table inet no_udp { chain input { type filter hook input priority 0; meta l4proto udp drop; }; }";
  execFileSync("nft", [rules]);
  rig.atEnd(() => execFileSync("nft", ["delete table inet no_udp"]));
}

test("nothing is served from outside the folder, nor any hidden file", async (rig) => {
  const site = makeSite(rig, { ".env": SECRET, ".git/config": SECRET, "inner/open.txt": "open" });
  symlinkSync("../secret.txt", join(site, "link.txt"));
  symlinkSync("..", join(site, "up"));
  symlinkSync("../../secret.txt", join(site, "inner/open.txt.gz"));
  const server = await rig.server(site);

  const paths = [
    ...["/../secret.txt", "/inner/../../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/..%5csecret.txt"],
    ...["/%252e%252e/secret.txt", "/%c0%ae%c0%ae/secret.txt", "/inner/open.txt%00", `/${site}/../secret.txt`],
    ...[`/${join(site, "../secret.txt")}`, "/.env", "/%2eenv", "/.git/config", "/link.txt", "/up/secret.txt"],
    ...["/inner", "/inner/", "/inner/open.txt.gz"],
  ];
  for (const path of paths) {
    const { status, body } = await ask(server, path);
    assert.deepEqual([path, status, String(body)], [path, 404, "404 Not Found\n"]);
  }
  assert.equal(String((await ask(server, "/inner/open.txt", { "accept-encoding": "gzip" })).body), "open");
  assert.equal((await ask(server, "/inner/open.txt", {}, "PUT")).status, 405);
});

test("files are sent compressed, and only a version's are kept without asking again", async (rig) => {
  const files = { "version-1/a.js": SCRIPT, "version-1/a.js.br": brotliCompressSync(SCRIPT), "other.js": SCRIPT };
  const server = await rig.server(makeSite(rig, { ...files, "version-1/a.wasm": "" }));
  const accepting = { "accept-encoding": "gzip, br" };

  const versioned = await ask(server, "/version-1/a.js", accepting);
  assert.equal(String(brotliDecompressSync(versioned.body)), SCRIPT);
  assert.match(String(versioned.headers["cache-control"]), /immutable/);
  const other = await ask(server, "/other.js", accepting);
  assert.equal(String(gunzipSync(other.body)), SCRIPT);
  assert.equal(other.headers["cache-control"], "no-cache");
  assert.equal(String((await ask(server, "/version-1/a.js")).body), SCRIPT);
  assert.equal((await ask(server, "/version-1/a.wasm")).headers["content-type"], "application/wasm");

  const page = await ask(server, "/");
  assert.match(String(page.body), /<html data-relay="own" lang="en">/);
  assert.equal((await ask(server, "/", { "if-none-match": page.headers.etag })).status, 304);
});

test("the relay's probes are answered, also for a page of another site", async (rig) => {
  const server = await rig.server(makeSite(rig));
  const ping = await ask(server, "/ping");
  assert.deepEqual([ping.status, ping.headers["access-control-allow-origin"]], [200, "*"]);
  const portal = await ask(server, "/generate_204", { "x-iroh-challenge": "ts_example" });
  assert.deepEqual([portal.status, portal.headers["x-iroh-response"]], [204, "response ts_example"]);
});

test("a server that cannot start names the cause", async (rig) => {
  const site = makeSite(rig);
  const { port } = await rig.server(site);
  /** @type {[string[], number, RegExp][]} */
  const cases = [
    [[], 2, /--site FOLDER/],
    [["--site", "nowhere"], 1, /there is no folder nowhere/],
    [["--site", ".."], 1, /has no index.html/],
    [["--site", ".", "--port", "70000"], 2, /"70000" is not a port/],
    [["--site", ".", "--bind", "wifi"], 2, /"wifi" is not an IP address/],
    [["--site", ".", "--bind", "192.0.2.1"], 1, /not an address of this computer/],
    [["--site", ".", "--port", String(port)], 1, /another program is using port/],
    [["--site", ".", "--port", String(port), "--lang", "es"], 1, /otro programa está usando el puerto/],
  ];
  for (const [options, status, message] of cases) {
    const server = new Program([builtServer(), ...options], site);
    await server.ended(status);
    assert.match(server.output, message);
  }
});

test("the address that is printed is the Wi-Fi's, with its QR code", async (rig) => {
  const ip = (/** @type {string} */ words) => execFileSync("ip", words.split(" "));
  for (const [name, address] of Object.entries({ docker0: "172.17.0.1/16", wlan0: "192.168.1.20/24" })) {
    ip(`link add ${name} up type bridge`);
    rig.atEnd(() => ip(`link delete ${name}`));
    ip(`address add ${address} dev ${name}`);
  }
  const server = new Program([builtServer(), "--site", "."], makeSite(rig));
  rig.atEnd(() => server.kill());
  await server.printed(/Ctrl-C/);
  assert.match(server.output, /same Wi-Fi:\s+http:\/\/192\.168\.1\.20:8642\s+█[█▀▄\s]{400,}If that fails, try: http:\/\/172/);
  assert((await fetch("http://192.168.1.20:8642")).ok);
});

test("fifty matches are played at once beside a thousand idle connections, which are closed in time", async (rig) => {
  dropUdp(rig);
  const server = await rig.server(makeSite(rig));
  const matches = [];
  while (matches.length < 50) {
    matches.push(await beginMatch(rig, server));
  }
  const idle = await openIdleConnections(rig, server, 1000);
  await Promise.all(matches.map((play) => play()));
  for (const socket of idle) {
    await waitFor("the server to close an idle connection", () => socket.closed);
  }
});

test("a full server closes idle connections to let players in", async (rig) => {
  dropUdp(rig);
  const server = new Server(makeSite(rig));
  rig.atEnd(() => server.stop());
  await server.start(["prlimit", "--nofile=256"]);
  const playEarlier = await beginMatch(rig, server);

  const idle = await openIdleConnections(rig, server, 500);
  assert.equal((await ask(server, "/")).status, 200);
  // The page came sooner than any time limit, or the newest connection would be closed too.
  assert(!idle[idle.length - 1].closed);
  const playLater = await beginMatch(rig, server);
  await Promise.all([playEarlier(), playLater()]);
});
