// One of the game's files, as the page holds it in memory.

/**
 * A stretch of a file, as the database holds it. A file that is recorded into has a piece for each write, and any other
 * has just one. The path and the dates are those of the file when the piece was written.
 *
 * @typedef {object} Piece
 * @property {number} id The file's id.
 * @property {number} offset Where in the file its bytes go.
 * @property {Uint8Array} bytes
 * @property {string} path
 * @property {number} made In milliseconds since 1970.
 * @property {number} written
 */

export class StoredFile {
  /** Its first `length` bytes are the file. The rest is room to grow. */
  #buffer = new Uint8Array();
  /** How many of its bytes the database has been given. */
  #handedOver = 0;

  /**
   * @param {number} id Its key in the database, which a change of name leaves as it is.
   * @param {string} path
   */
  constructor(id, path) {
    this.id = id;
    this.path = path;
    this.length = 0;
    this.made = Date.now();
    this.written = this.made;
  }

  bytes() {
    return this.#buffer.subarray(0, this.length);
  }

  /** @param {Uint8Array} bytes They are copied. */
  append(bytes) {
    const needed = this.length + bytes.length;
    if (needed > this.#buffer.length) {
      const larger = new Uint8Array(Math.max(needed, 2 * this.length));
      larger.set(this.bytes());
      this.#buffer = larger;
    }
    this.#buffer.set(bytes, this.length);
    this.length = needed;
    this.written = Date.now();
  }

  /** @param {number} length */
  truncate(length) {
    this.length = Math.min(length, this.length);
    this.storeAfresh();
  }

  /** Makes the next piece hold the whole file, and so take the place of all the earlier ones. */
  storeAfresh() {
    this.#handedOver = 0;
  }

  /** @returns {Piece} What the database lacks. */
  nextPiece() {
    const { id, path, made, written } = this;
    const offset = this.#handedOver;
    this.#handedOver = this.length;
    return { id, offset, bytes: this.#buffer.slice(offset, this.length), path, made, written };
  }

  /** @param {Piece} piece The next of its pieces in the database. */
  load(piece) {
    this.append(piece.bytes);
    this.#handedOver = this.length;
    this.made = piece.made;
    this.written = piece.written;
  }
}
