// A proxy that adds https in front of bnv2-server, as a public site has.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";

/** @import { AddressInfo } from "node:net" */
/** @import { Rig } from "./index.js" */
/** @import { Server } from "./programs.js" */

/** Chromium takes the proxy's certificate with this flag, and the native game with its path in `SSL_CERT_FILE`. */
export const TRUST_PROXY = "--ignore-certificate-errors";

/**
 * Starts the proxy, and gives its address and the path of its certificate.
 * @param {Rig} rig
 * @param {Server} server
 */
export async function httpsProxy(rig, server) {
  const { key, certificate } = makeCertificate(rig.folder());
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (outer) => {
    rig.atEnd(() => outer.destroy());
    // Either end may hang up at any time, and the other is then closed too.
    pipeline(outer, connect(server.port, "127.0.0.1"), outer, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  rig.atEnd(() => proxy.close());
  const url = `https://127.0.0.1:${/** @type {AddressInfo} */ (proxy.address()).port}`;
  rig.allow(url);
  return { url, certificate };
}

/** @param {string} folder */
function makeCertificate(folder) {
  const key = join(folder, "proxy.key");
  const certificate = join(folder, "proxy.crt");
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=proxy";
  const extensions = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  const options = [...`${request} ${extensions}`.split(" "), "-keyout", key, "-out", certificate];
  execFileSync("openssl", options, { stdio: "pipe" });
  return { key, certificate };
}
