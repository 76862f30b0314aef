// Measures the page against its targets. `benches/page/run` builds what it needs, and starts it.

import { withRig } from "../../tests/browser/rig/index.js";
import { download, link, revisit } from "./loading.js";
import { holds, idle, memory, stall } from "./playing.js";

/** @import { Rig } from "../../tests/browser/rig/index.js" */

/** @type {Map<string, (rig: Rig) => Promise<void>>} */
const MEASURES = new Map(Object.entries({ download, link, revisit, holds, idle, stall, memory }));

const names = process.argv.length > 2 ? process.argv.slice(2) : [...MEASURES.keys()];
const measures = names.map((name) => MEASURES.get(name) ?? refuse(name));

console.log("| What | Figure | Target |\n|---|---|---|");
for (const measure of measures) {
  await withRig(measure);
}
console.log("\nA target in bold is missed. `cargo bench --bench speed` gives the native game's figures.");

/**
 * @param {string} name
 * @returns {never}
 */
function refuse(name) {
  console.error(`error: there is no measure called ${name}. There are: ${[...MEASURES.keys()].join(", ")}`);
  process.exit(2);
}
