// The live region: lines that a screen reader reads out as they are added.

/** How many lines are kept, for a listener to go back over. */
const LINES_KEPT = 40;

export class LiveRegion {
  #element = document.createElement("div");

  constructor() {
    this.#element.id = "spoken";
    this.#element.className = "unseen";
    this.#element.setAttribute("role", "log");
    this.#element.setAttribute("aria-live", "polite");
    document.body.append(this.#element);
  }

  /** @param {string} text */
  say(text) {
    // On a phone, a line of chat comes both as a notice and as part of the match.
    if (this.#element.lastElementChild?.textContent === text) {
      return;
    }
    const line = document.createElement("p");
    line.textContent = text;
    this.#element.append(line);
    if (this.#element.childElementCount > LINES_KEPT) {
      this.#element.firstElementChild?.remove();
    }
  }
}
