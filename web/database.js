// The IndexedDB database in which the game's files outlive the page.
//
// Besides the pieces of the files it holds a stamp, which every write replaces with a random one. A tab writes only if
// the stamp is the one that it last saw. So no tab ever overwrites what it has not read, even one that slept while
// another played.

/** @import { Piece } from "./stored-file.js" */

const NAME = "bnv2";
const VERSION = 1;
const PIECES = "pieces";
const STAMPS = "stamps";
const LATEST = "latest";

/** Another tab has written since this one last did. */
export class Overtaken extends Error {}

/** The player has cleared the site's data since this tab last wrote. */
export class Emptied extends Error {}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {string | undefined} */
  #stamp;

  /** @returns {Promise<Piece[]>} All the pieces, with those of each file in order. */
  async load() {
    const transaction = (await this.#connect()).transaction([PIECES, STAMPS]);
    const pieces = transaction.objectStore(PIECES).getAll();
    const stamp = transaction.objectStore(STAMPS).get(LATEST);
    await completion(transaction);
    this.#stamp = stamp.result;
    return pieces.result;
  }

  /**
   * Makes all of these changes, or none.
   *
   * @param {number[]} removedIds
   * @param {Piece[]} pieces One that begins its file replaces all that the file had.
   */
  async write(removedIds, pieces) {
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join("-");
    await this.#change((transaction) => {
      const store = transaction.objectStore(PIECES);
      const replacedIds = pieces.filter((piece) => piece.offset === 0).map((piece) => piece.id);
      for (const id of [...removedIds, ...replacedIds]) store.delete(piecesOf(id));
      for (const piece of pieces) store.put(piece);
      transaction.objectStore(STAMPS).put(stamp, LATEST);
    });
    this.#stamp = stamp;
  }

  /**
   * Removes files and adds nothing, not even a stamp. A browser allows that when the storage is full.
   *
   * @param {number[]} ids
   */
  async makeRoom(ids) {
    await this.#change((transaction) => {
      for (const id of ids) transaction.objectStore(PIECES).delete(piecesOf(id));
    });
  }

  /** Fails as a write would, if this tab's files are no longer those of the database. */
  async check() {
    await this.#change(() => {});
  }

  /** @param {(transaction: IDBTransaction) => void} edit */
  async #change(edit) {
    const transaction = await this.#beginChange();
    const found = transaction.objectStore(STAMPS).get(LATEST);
    /** @type {unknown} */
    let reasonToStop;
    found.onsuccess = () => {
      try {
        this.#checkStamp(found.result);
        edit(transaction);
      } catch (error) {
        reasonToStop = error;
        transaction.abort();
      }
    };
    await completion(transaction).catch((error) => Promise.reject(reasonToStop ?? error));
  }

  /** @param {string | undefined} found */
  #checkStamp(found) {
    if (found === this.#stamp) return;
    if (found !== undefined) throw new Overtaken();
    this.#stamp = undefined;
    throw new Emptied();
  }

  async #beginChange() {
    // With strict durability, a change that is complete survives a dead battery.
    const begin = async () => (await this.#connect()).transaction([PIECES, STAMPS], "readwrite", { durability: "strict" });
    try {
      return await begin();
    } catch {
      // A browser may close the connection of a page that sleeps.
      this.#connection = undefined;
      return await begin();
    }
  }

  async #connect() {
    this.#connection ??= await open();
    return this.#connection;
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(PIECES, { keyPath: ["id", "offset"] });
      request.result.createObjectStore(STAMPS);
    };
    request.onsuccess = () => {
      const connection = request.result;
      // An open connection would keep another tab from upgrading or deleting the database.
      connection.onversionchange = () => connection.close();
      resolve(connection);
    };
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {number} id */
function piecesOf(id) {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
