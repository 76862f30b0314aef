// Mirrors the controls that the game paints as real elements, which lie unseen over the canvas.
//
// A screen reader and the Tab key reach the game through them. The pointer passes through all but the text fields,
// which are real `input` elements so that a tap brings up a phone's keyboard, and paste works.

import { gameCanvas } from "./canvas.js";
import { LiveRegion } from "./live-region.js";

/**
 * One thing that the game shows. src/game/screen_reader/elements.rs says what each part is.
 * @typedef {object} Control
 * @property {string} id
 * @property {"text" | "status" | "button" | "checkbox" | "slider" | "field"} kind
 * @property {string} name
 * @property {string} value
 * @property {string} hint
 * @property {[number, number] | null} range
 * @property {boolean | null} isOn
 * @property {boolean} isDisabled
 * @property {[number, number, number, number]} place
 */

/**
 * What the user did, for the game's next frame.
 * @typedef {{action: "focus" | "click", id: string} | {action: "edit", id: string, text: string} | {action: "leave"}}
 *   Request
 */

/** @type {Mirror | undefined} */
let mirror;

/** @param {() => void} onRequest Is called when there is a request to take. */
export function startMirroring(onRequest) {
  mirror = new Mirror(onRequest);
}

/** @param {string} json All the controls that the game now shows, and which has the focus. */
export function showElements(json) {
  /** @type {{elements: Control[], focus: string | null}} */
  const { elements, focus } = JSON.parse(json);
  mirror?.show(elements, focus);
}

/** @returns {string | undefined} The oldest request, as JSON. */
export function takeRequest() {
  const request = mirror?.requests.shift();
  return request && JSON.stringify(request);
}

class Mirror {
  /** @type {Request[]} */
  requests = [];
  #onRequest;
  #container = document.createElement("div");
  #liveRegion = new LiveRegion();
  /**
   * The element of each control, by the control's id.
   * @type {Map<string, HTMLElement>}
   */
  #elements = new Map();
  /**
   * The id of the control that the game takes to have the focus.
   * @type {string | null}
   */
  #focus = null;

  /** @param {() => void} onRequest */
  constructor(onRequest) {
    this.#onRequest = onRequest;
    this.#container.id = "controls";
    gameCanvas().after(this.#container);
    gameCanvas().addEventListener("focusin", () => this.#onFocus(null));
  }

  /**
   * @param {Control[]} controls
   * @param {string | null} focus
   */
  show(controls, focus) {
    this.#removeAllBut(controls);
    // While requests wait, the page knows better than the game what was typed, and where the focus is.
    const isGameUpToDate = this.requests.length === 0;
    let next = this.#container.firstElementChild;
    for (const control of controls) {
      const element = this.#elements.get(control.id) ?? this.#create(control);
      if (control.kind === "status" && element.textContent !== control.name) {
        this.#liveRegion.say(control.name);
      }
      describe(element, control);
      place(element, control);
      if (element instanceof HTMLInputElement && isGameUpToDate && element.value !== control.value) {
        element.value = control.value;
      }
      // An element that is moved loses the focus, so those that are in order stay where they are.
      if (element === next) {
        next = next.nextElementSibling;
      } else {
        this.#container.insertBefore(element, next);
      }
    }
    if (isGameUpToDate) {
      this.#moveFocus(focus);
    }
  }

  /** @param {Control[]} controls */
  #removeAllBut(controls) {
    const kinds = new Map(controls.map((control) => [control.id, control.kind]));
    for (const [id, element] of this.#elements) {
      if (kinds.get(id) !== element.dataset.kind) {
        element.remove();
        this.#elements.delete(id);
      }
    }
  }

  /**
   * @param {Control} control
   * @returns {HTMLElement}
   */
  #create({ id, kind }) {
    const element = kind === "field" ? textField() : document.createElement("div");
    element.dataset.kind = kind;
    this.#elements.set(id, element);
    if (kind === "text" || kind === "status") {
      return element;
    }
    element.addEventListener("focus", () => this.#onFocus(id));
    if (element instanceof HTMLInputElement) {
      element.addEventListener("input", () => this.#request({ action: "edit", id, text: element.value }));
    } else {
      element.setAttribute("role", kind);
      element.addEventListener("click", () => this.#request({ action: "click", id }));
    }
    return element;
  }

  /**
   * Follows the game's focus. While that stays where it is, the user is free to look round the rest of the page.
   * @param {string | null} id
   */
  #moveFocus(id) {
    const isFocusLost = document.activeElement === document.body && document.hasFocus();
    if (id === this.#focus && !isFocusLost) {
      return;
    }
    this.#focus = id;
    const element = id === null ? gameCanvas() : this.#elements.get(id);
    element?.focus({ preventScroll: true });
  }

  /** @param {string | null} id The control that has got the page's focus, or null for the canvas. */
  #onFocus(id) {
    if (id !== this.#focus) {
      this.#focus = id;
      this.#request(id === null ? { action: "leave" } : { action: "focus", id });
    }
  }

  /** @param {Request} request */
  #request(request) {
    this.requests.push(request);
    this.#onRequest();
  }
}

/** @returns {HTMLInputElement} */
function textField() {
  const field = document.createElement("input");
  // Names, codes and addresses are not words for a phone to correct.
  field.autocomplete = "off";
  field.autocapitalize = "off";
  field.spellcheck = false;
  field.setAttribute("autocorrect", "off");
  field.enterKeyHint = "enter";
  return field;
}

/**
 * Gives an element the name and the state of its control.
 * @param {HTMLElement} element
 * @param {Control} control
 */
function describe(element, control) {
  if (element instanceof HTMLInputElement) {
    setAttribute(element, "aria-label", control.name);
    setAttribute(element, "placeholder", control.hint);
    element.disabled = control.isDisabled;
    return;
  }
  if (element.textContent !== control.name) {
    element.textContent = control.name;
  }
  if (!element.hasAttribute("role")) {
    return;
  }
  setAttribute(element, "tabindex", control.isDisabled ? null : 0);
  setAttribute(element, "aria-disabled", control.isDisabled);
  setAttribute(element, control.kind === "checkbox" ? "aria-checked" : "aria-pressed", control.isOn);
  if (control.kind === "slider") {
    setAttribute(element, "aria-label", control.name || control.value);
    setAttribute(element, "aria-valuenow", parseFloat(control.value));
    setAttribute(element, "aria-valuemin", control.range?.[0] ?? null);
    setAttribute(element, "aria-valuemax", control.range?.[1] ?? null);
  }
}

/**
 * Leaves an attribute alone if it has this value already, so that a screen reader hears of no change.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean | null} value Null removes the attribute.
 */
function setAttribute(element, name, value) {
  if (value === null) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 */
function place(element, control) {
  const [left, top, width, height] = control.place.map((share) => `${share * 100}%`);
  Object.assign(element.style, { left, top, width, height });
}
