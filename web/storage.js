// The game's files in a browser. They are all held in memory, so the game reads and writes them without waiting, and
// each change is then copied to the database. `src/storage/browser` calls these functions.

import { Database, Overtaken } from "./database.js";
import { Keeper } from "./keeper.js";
import { StoredFile } from "./stored-file.js";
import { announce, stepAside, waitUntilWanted } from "./tabs.js";

/** @import { Health } from "./keeper.js" */
/** @import { Piece } from "./stored-file.js" */

/** @typedef {Health | "displaced"} TabHealth A tab is displaced once another has taken the files over. */

/** Some browsers neither open the database nor refuse to. The game starts without it after this long. */
const OPENING_LIMIT_MS = 30_000;

/** @type {Map<string, StoredFile>} */
const files = new Map();
let nextId = 1;
/**
 * There is none if the database could not be read. It is then never written either, since it may hold files.
 *
 * @type {Keeper | undefined}
 */
let keeper;
/** @type {TabHealth} */
let health = "good";
/** @type {((health: TabHealth) => void) | undefined} */
let healthListener;
/** Whether any file has changed since the page was loaded. */
let hasChanged = false;
/** Whether the page is to be replaced by the notice that the game is in another tab. */
let isSteppingAside = false;
/** @type {(() => string[]) | undefined} */
let wordsForDisplacedTab;
/**
 * The file that the player last chose or dropped. It can be read like the others, but is never stored.
 *
 * @type {StoredFile | undefined}
 */
let visitor;

/** Loads the files, and makes this the tab that plays. It never fails: the game can run with files in memory alone. */
export async function openStorage() {
  await waitUntilWanted();
  addEventListener("beforeunload", (event) => wouldLoseFiles() && event.preventDefault());
  const database = new Database();
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => setTimeout(reject, OPENING_LIMIT_MS));
  try {
    takeIn(await Promise.race([loadAndClaim(database), tooLate]));
  } catch {
    // This tab shares no file with any other, so none needs to step aside.
    setHealth("refused");
    return;
  }
  keeper = new Keeper(database, { allFiles: () => files.values(), onHealth: setHealth, onOvertaken: displace });
  announce(displace);
  // If the storage is full, the player learns it now and not in the middle of a match.
  keeper.writeSoon();
  // A tab that was asleep may have missed the word of a newer one.
  document.addEventListener("visibilitychange", () => document.hidden || keeper?.check());
  // Otherwise the browser may clear the files when the disk runs short. A page served over plain http cannot ask.
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Reads the files and writes a stamp, after which no older tab can write.
 *
 * @param {Database} database
 * @returns {Promise<Piece[]>}
 */
async function loadAndClaim(database) {
  for (;;) {
    const pieces = await database.load();
    const error = await database.write([], []).catch((error) => error);
    // An older tab may have finished a last write in between. Any other failure will be met again, and told then.
    if (!(error instanceof Overtaken)) return pieces;
  }
}

/** @param {Piece[]} pieces */
function takeIn(pieces) {
  for (const piece of pieces) {
    const file = files.get(piece.path) ?? new StoredFile(piece.id, piece.path);
    file.load(piece);
    files.set(file.path, file);
    nextId = Math.max(nextId, piece.id + 1);
  }
}

/** @param {TabHealth} newHealth */
function setHealth(newHealth) {
  if (health === "displaced") return;
  health = newHealth;
  healthListener?.(health);
}

/** Whether this page holds changes that the browser has failed to store. */
function wouldLoseFiles() {
  return keeper ? keeper.isBehind() : hasChanged;
}

/** Leaves the files to another tab. A page that holds the only copy of something stays open, so that it can be saved. */
function displace() {
  if (health === "displaced") return;
  keeper?.stop();
  if (wouldLoseFiles()) {
    setHealth("displaced");
    return;
  }
  health = "displaced";
  isSteppingAside = true;
  if (wordsForDisplacedTab) stepAside(wordsForDisplacedTab());
}

/** @param {(health: TabHealth) => void} listener Called at each change of health, and at once if it is not good. */
export function watchHealth(listener) {
  healthListener = listener;
  if (health !== "good" && !isSteppingAside) listener(health);
}

/** @param {() => string[]} words Gives the notice for a tab that another has displaced, and the label of its button. */
export function setNoticeForDisplacedTab(words) {
  wordsForDisplacedTab = words;
  if (isSteppingAside) stepAside(words());
}

/**
 * Waits until every change so far is stored, or has failed to be.
 *
 * @returns {Promise<TabHealth>} It is good only if they were stored.
 */
export async function committed() {
  await keeper?.settled();
  return health;
}

/** @param {string} path */
export function find(path) {
  return visitor?.path === path ? visitor : files.get(path);
}

/** @param {string} folder */
export function pathsIn(folder) {
  const prefix = `${folder}/`;
  return [...files.keys()].filter((path) => path.startsWith(prefix) && !path.includes("/", prefix.length));
}

/**
 * Makes a file, or replaces all that it holds.
 *
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function write(path, bytes) {
  if (!files.has(path)) files.set(path, new StoredFile(nextId++, path));
  truncate(path, 0);
  append(path, bytes);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function append(path, bytes) {
  change(path, (file) => file.append(bytes));
}

/**
 * @param {string} path
 * @param {number} length
 */
export function truncate(path, length) {
  change(path, (file) => file.truncate(length));
}

/**
 * Has a file stored in one piece.
 *
 * @param {string} path
 */
export function storeInOnePiece(path) {
  change(path, (file) => file.storeAfresh());
}

/**
 * @param {string} from
 * @param {string} to No file may have this path.
 */
export function rename(from, to) {
  change(from, (file) => {
    files.delete(from);
    files.set(to, file);
    file.path = to;
    file.storeAfresh();
  });
}

/** @param {string} path */
export function remove(path) {
  const file = files.get(path);
  files.delete(path);
  if (file) keeper?.noteRemoval(file);
}

/**
 * Lets the game read a file from the player's disk, until the next one comes.
 *
 * @param {File} file
 * @param {number} limit The most bytes that the game will take. Of a longer file only the length is kept.
 * @returns {Promise<string>} The path under which it can be read.
 */
export async function receive(file, limit) {
  const received = new StoredFile(0, `opened/${file.name}`);
  visitor = received;
  if (file.size > limit) {
    received.length = file.size;
    return received.path;
  }
  try {
    received.append(new Uint8Array(await file.arrayBuffer()));
  } catch {
    // It is a folder, or it has gone since it was chosen. The game will say that there is no such file.
    visitor = undefined;
  }
  return received.path;
}

/**
 * @param {string} path
 * @param {(file: StoredFile) => void} edit
 */
function change(path, edit) {
  const file = files.get(path);
  if (!file) return;
  edit(file);
  hasChanged = true;
  keeper?.noteChange(file);
}
