// Where the things under test are. Cargo and `packaging/web` must have built them.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const TOP = fileURLToPath(new URL("../../..", import.meta.url));

/** @param {string} path From the top of the repository. */
export function repositoryFile(path) {
  return resolve(TOP, path);
}

/** @param {string} path From Cargo's target folder. */
export function targetFile(path) {
  return resolve(TOP, process.env.CARGO_TARGET_DIR ?? "target", path);
}

export const builtSite = () => built("BNV2_SITE", "web", "packaging/web --quick");
export const builtServer = () => built("BNV2_SERVER", "debug/bnv2-server", "cargo build -p bnv2-server");
export const builtGame = () => built("BNV2", "debug/bnv2", "cargo build");

/**
 * @param {string} variable It may name another place.
 * @param {string} usualPlace
 * @param {string} command What builds it.
 */
function built(variable, usualPlace, command) {
  const path = resolve(process.env[variable] ?? targetFile(usualPlace));
  assert(existsSync(path), `There is no ${path}. Run \`${command}\`, or set ${variable}.`);
  return path;
}
