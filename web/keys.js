// Decides which keys are the game's and which the browser's, and gives the game each key's own time.
//
// The engine listens only on the canvas, but the focus is often on one of the elements that mirror the game's controls.
// So every key is caught on its way down the page, and the canvas is sent a copy. The same goes for the page's focus.

import { gameCanvas } from "./canvas.js";

/** Keys that are left to the browser. Tab moves among the mirrored controls, and the others are such as F5 and F11. */
const BROWSER_KEYS = /^(Tab|F\d+|Browser.+|Audio.+|Media.+|ContextMenu)$/;
/** Keys that the game gets even from a text field, since they end the typing. */
const ENDS_TYPING = ["Enter", "Escape"];

/** @typedef {(code: string, isDown: boolean, timeStamp: number) => void} OnStamp */

/** @param {OnStamp} onStamp Is told the time of each press and release, before the engine gets the key. */
export function listenForKeys(onStamp) {
  const keyboard = new Keyboard(onStamp);
  const beforeTheCanvas = { capture: true };
  window.addEventListener("keydown", (event) => catchReal(event) && keyboard.press(event), beforeTheCanvas);
  window.addEventListener("keyup", (event) => catchReal(event) && keyboard.release(event), beforeTheCanvas);

  window.addEventListener("focus", catchReal, beforeTheCanvas);
  window.addEventListener("blur", catchReal, beforeTheCanvas);
  window.addEventListener("focus", () => gameCanvas().dispatchEvent(new FocusEvent("focus")));
  window.addEventListener("blur", (event) => {
    // The releases would go to another window.
    keyboard.releaseAll(event.timeStamp);
    gameCanvas().dispatchEvent(new FocusEvent("blur"));
  });
}

/**
 * Keeps an event from reaching the canvas, unless it is one of the copies that are made here.
 * @param {Event} event
 * @returns {boolean} Whether it came from the user.
 */
function catchReal(event) {
  if (event.isTrusted && event.target === gameCanvas()) {
    event.stopPropagation();
  }
  return event.isTrusted;
}

class Keyboard {
  /**
   * The presses that the game was given and has had no release of, by their keys' codes.
   * @type {Map<string, KeyboardEvent>}
   */
  #held = new Map();
  #onStamp;

  /** @param {OnStamp} onStamp */
  constructor(onStamp) {
    this.#onStamp = onStamp;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!isForGame(event)) {
      return;
    }
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut) {
      // Space and the arrows would scroll, and in some browsers a letter begins a search.
      event.preventDefault();
    }
    if (!event.repeat) {
      this.#held.set(event.code, event);
      this.#onStamp(event.code, true, event.timeStamp);
    }
    sendCopy("keydown", event, event.repeat);
  }

  /** @param {KeyboardEvent} event */
  release(event) {
    if (event.key === "Meta") {
      // macOS reports no release of a key that came up while Command was down.
      this.releaseAll(event.timeStamp);
    } else {
      this.#releaseKey(event.code, event.timeStamp);
    }
  }

  /** @param {number} timeStamp */
  releaseAll(timeStamp) {
    for (const code of this.#held.keys()) {
      this.#releaseKey(code, timeStamp);
    }
  }

  /**
   * @param {string} code
   * @param {number} timeStamp
   */
  #releaseKey(code, timeStamp) {
    const press = this.#held.get(code);
    if (press) {
      this.#held.delete(code);
      this.#onStamp(code, false, timeStamp);
      sendCopy("keyup", press, false);
    }
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForGame(event) {
  const target = event.target;
  if (BROWSER_KEYS.test(event.key) || event.isComposing || !(target instanceof Element)) {
    return false;
  }
  // The page's own dialogs keep their keys.
  if (!target.matches("html, body, #game, #controls *")) {
    return false;
  }
  return !(target instanceof HTMLInputElement) || ENDS_TYPING.includes(event.key);
}

/**
 * @param {"keydown" | "keyup"} type
 * @param {KeyboardEvent} press
 * @param {boolean} repeat
 */
function sendCopy(type, press, repeat) {
  const { code, key, location } = press;
  gameCanvas().dispatchEvent(new KeyboardEvent(type, { code, key, location, repeat }));
}
