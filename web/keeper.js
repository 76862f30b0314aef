// Copies the changes of the files to the database, in order, and tries again when that fails.

import { Emptied, Overtaken } from "./database.js";

/** @import { Database } from "./database.js" */
/** @import { StoredFile } from "./stored-file.js" */

/**
 * Whether the browser keeps what is written, has no room for it, or will not or cannot store it.
 *
 * @typedef {"good" | "full" | "refused"} Health
 */

/**
 * @typedef {object} Owner
 * @property {() => Iterable<StoredFile>} allFiles
 * @property {(health: Health) => void} onHealth Called when the health changes.
 * @property {() => void} onOvertaken Called when another tab turns out to have written.
 */

const RETRY_AFTER_MS = 2000;

export class Keeper {
  #database;
  #owner;
  /** @type {Set<StoredFile>} */
  #changed = new Set();
  /** @type {Set<number>} */
  #removedIds = new Set();
  /** @type {Health} */
  #health = "good";
  #isStopped = false;
  /** The last write that was asked for. Each begins when the one before it is over. */
  #lastWrite = Promise.resolve();
  #isWriteWaiting = false;
  #filesBeingWritten = 0;

  /**
   * @param {Database} database
   * @param {Owner} owner
   */
  constructor(database, owner) {
    this.#database = database;
    this.#owner = owner;
  }

  /** @param {StoredFile} file */
  noteChange(file) {
    this.#changed.add(file);
    this.writeSoon();
  }

  /** @param {StoredFile} file */
  noteRemoval(file) {
    this.#changed.delete(file);
    this.#removedIds.add(file.id);
    this.writeSoon();
  }

  /** Asks for a write, which takes in all the changes that are made before it begins. */
  writeSoon() {
    // After a failure, the next write is left to its timer.
    if (this.#health === "good") this.#queueWrite();
  }

  /** Waits until every change so far is stored, or has failed to be. */
  async settled() {
    if (this.#health === "good") await this.#lastWrite;
  }

  /** Whether there are changes that the database has failed to take. */
  isBehind() {
    return this.#health !== "good" && this.#changed.size + this.#filesBeingWritten > 0;
  }

  /** Finds out whether another tab has written, without writing. */
  check() {
    const check = () => this.#database.check().catch(async (error) => void (await this.#recover(error)));
    this.#lastWrite = this.#lastWrite.then(check);
  }

  /** Begins no more writes. */
  stop() {
    this.#isStopped = true;
  }

  #queueWrite() {
    if (this.#isWriteWaiting) return;
    this.#isWriteWaiting = true;
    this.#lastWrite = this.#lastWrite.then(() => {
      this.#isWriteWaiting = false;
      return this.#write();
    });
  }

  async #write() {
    if (this.#isStopped) return;
    const files = [...this.#changed];
    const removedIds = [...this.#removedIds];
    const pieces = files.map((file) => file.nextPiece());
    this.#changed.clear();
    this.#removedIds.clear();
    this.#filesBeingWritten = files.length;
    try {
      if (this.#health === "full" && removedIds.length > 0) await this.#database.makeRoom(removedIds);
      await this.#database.write(removedIds, pieces);
      this.#setHealth("good");
      if (this.#changed.size > 0 || this.#removedIds.size > 0) this.#queueWrite();
    } catch (error) {
      this.#storeAfresh(files.filter((file) => !this.#removedIds.has(file.id)));
      for (const id of removedIds) this.#removedIds.add(id);
      if (await this.#recover(error)) return;
      this.#setHealth(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused");
      setTimeout(() => this.#queueWrite(), RETRY_AFTER_MS);
    } finally {
      this.#filesBeingWritten = 0;
    }
  }

  /**
   * Deals with a database that no longer holds what this tab left in it.
   *
   * @param {unknown} error
   * @returns {Promise<boolean>} Whether that was the error.
   */
  async #recover(error) {
    if (error instanceof Overtaken) {
      this.#owner.onOvertaken();
      return true;
    }
    if (error instanceof Emptied) {
      this.#storeAfresh(this.#owner.allFiles());
      await this.#write();
      return true;
    }
    return false;
  }

  /** @param {Iterable<StoredFile>} files */
  #storeAfresh(files) {
    for (const file of files) {
      file.storeAfresh();
      this.#changed.add(file);
    }
  }

  /** @param {Health} health */
  #setHealth(health) {
    if (health === this.#health) return;
    this.#health = health;
    this.#owner.onHealth(health);
  }
}
