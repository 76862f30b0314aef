// Takes files from the player's disk, and saves files to it. `src/storage/browser/disk.rs` calls these functions.

import { receive } from "./storage.js";

/**
 * Gets the path under which the game can read a file. If the browser could not read it, the path leads nowhere.
 *
 * @typedef {(path: string) => void} OnFile
 */

/** How long the browser has to start a download. It gives no word of having done so. */
const DOWNLOAD_TIME_MS = 60_000;

/**
 * The picker that was opened last. Safari loses the choice of one that is not in the page.
 *
 * @type {HTMLInputElement | undefined}
 */
let picker;

/**
 * Opens the system's picker. It shows every file, because a phone would grey out a type that it does not know.
 *
 * @param {number} limit The most bytes that the game will take.
 * @param {OnFile} onFile It is not called if the player cancels.
 */
export function pickFile(limit, onFile) {
  const input = document.createElement("input");
  input.type = "file";
  input.hidden = true;
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) onFile(await receive(file, limit));
  };
  picker?.remove();
  picker = input;
  document.body.append(input);
  input.click();
}

/**
 * Takes the files that are dropped on the page. The browser would otherwise leave the game in order to show them.
 *
 * @param {number} limit
 * @param {OnFile} onFile
 */
export function watchDrops(limit, onFile) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(await receive(file, limit));
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  // With this type, no browser adds an extension of its own to the name.
  const url = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  const link = document.createElement("a");
  link.href = url;
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_TIME_MS);
}
