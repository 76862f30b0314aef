// Plain requests and sockets to a server that the test has started, and a proxy to put in front of one.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";

/** @import { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */
/** @import { Rig } from "./index.js" */
/** @import { Server } from "./programs.js" */

/**
 * Sends a path just as it is written, and gives the answer without decompressing it.
 *
 * @param {Server} server
 * @param {string} path
 * @param {OutgoingHttpHeaders} [headers]
 */
export async function ask(server, path, headers = {}, method = "GET") {
  const sent = request({ host: "127.0.0.1", port: server.port, path, headers, method, agent: false }).end();
  const [answer] = /** @type {[IncomingMessage]} */ (await once(sent, "response"));
  return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
}

/**
 * Connects, sends this much, and then only reads.
 *
 * @param {Rig} rig
 * @param {Server} server
 * @param {string} text
 */
export async function idleConnection(rig, server, text) {
  const socket = connect(server.port, "127.0.0.1");
  rig.atEnd(() => socket.destroy());
  await once(socket, "connect");
  // Being cut off is what such a connection should expect.
  socket.on("error", () => {});
  socket.resume().write(text);
  return socket;
}

/** A web server that passes requests on to bnv2-server, and notes what comes back. */
export class RecordingProxy {
  /** @type {{ path: string, status: number | undefined, bytes: number }[]} */
  answers = [];
  /** @type {(path: string) => boolean} The answers for these paths are cut short. */
  breaks = () => false;
  /** While this is set, every connection is dropped unanswered. */
  isDown = false;
  /** The site's address, with a slash at its end. */
  url = "";
  #server;
  #prefix;
  #listener = createServer((asked, reply) => this.#pass(asked, reply));

  /**
   * @param {Server} server
   * @param {string} prefix Where the site appears, such as `/games/bnv2/`. Nothing is found outside it.
   */
  constructor(server, prefix) {
    this.#server = server;
    this.#prefix = prefix;
  }

  /**
   * @param {Rig} rig
   * @param {Server} server
   */
  static async start(rig, server, { prefix = "/", host = "127.0.0.1" } = {}) {
    const proxy = new RecordingProxy(server, prefix);
    await once(proxy.#listener.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {AddressInfo} */ (proxy.#listener.address());
    proxy.url = `http://${host}:${port}${prefix}`;
    rig.allow(proxy.url);
    rig.atEnd(() => proxy.stop());
    return proxy;
  }

  stop() {
    this.#listener.close();
    this.#listener.closeAllConnections();
  }

  /**
   * @param {IncomingMessage} asked
   * @param {ServerResponse} reply
   */
  async #pass(asked, reply) {
    const path = asked.url ?? "";
    if (this.isDown) {
      reply.destroy();
      return;
    }
    if (!path.startsWith(this.#prefix)) {
      this.answers.push({ path, status: 404, bytes: 0 });
      reply.writeHead(404).end();
      return;
    }
    const innerPath = path.slice(this.#prefix.length - 1);
    const { status = 502, headers, body } = await ask(this.#server, innerPath, asked.headers, asked.method);
    this.answers.push({ path, status, bytes: body.length });
    reply.writeHead(status, headers);
    if (this.breaks(path)) {
      reply.write(body.subarray(0, body.length / 4), () => reply.destroy());
    } else {
      reply.end(body);
    }
  }
}
