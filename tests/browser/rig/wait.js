// Waiting for a page or a program.

import { setTimeout as sleep } from "node:timers/promises";

/** Only a test that has failed waits this long. */
export const PATIENCE_MS = 180_000;
const BETWEEN_ATTEMPTS_MS = 50;

/**
 * Calls `attempt` until it gives something truthy, and gives that.
 *
 * @template T
 * @param {string | (() => string)} what What is awaited, for the message of a failure.
 * @param {() => T | Promise<T>} attempt
 * @returns {Promise<NonNullable<T>>}
 */
export async function waitFor(what, attempt) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const result = await attempt();
    if (result) return result;
    await sleep(BETWEEN_ATTEMPTS_MS);
  }
  throw new Error(`Waited in vain for ${typeof what === "string" ? what : what()}`);
}
