// One tab of the browser with the game in it, and what a player does there.

import assert from "node:assert/strict";

import { targetFile } from "./built.js";
import { PATIENCE_MS, waitFor } from "./wait.js";

/** @import { Page } from "playwright-core" */

const HOLD_MS = 40;

export class Tab {
  /** @param {Page} page Playwright's page, for whatever the methods here do not do. */
  constructor(page) {
    this.page = page;
  }

  /**
   * Opens an address, and waits for the game's first picture.
   * @param {string} url
   */
  async visit(url) {
    await this.page.goto(url);
    await this.started();
  }

  /** Waits until the browser has stored all that the game has written. */
  async stored() {
    const storage = await this.script("storage.js");
    await storage.evaluate((storage) => storage.committed());
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Waits for the game's first picture, and fails at once if the page says that there will be none. */
  async started() {
    const fault = this.page.locator("#loading [role=alert], #failure");
    await waitFor("the first picture", async () => {
      assert.deepEqual(await fault.allTextContents(), []);
      return (await this.page.locator("#loading").count()) === 0;
    });
  }

  /** Another tab of the same browser, which shares this one's storage. It is still blank. */
  async newTab() {
    return new Tab(await this.page.context().newPage());
  }

  /**
   * A control that the game has drawn, or one of the page's own. A string must be its whole name.
   * @param {string | RegExp} name
   */
  control(name) {
    let found = this.page.getByRole("button", { name, exact: true });
    for (const role of /** @type {const} */ (["checkbox", "combobox", "link", "radio", "slider", "tab", "textbox"])) {
      found = found.or(this.page.getByRole(role, { name, exact: true }));
    }
    return found.first();
  }

  /**
   * Waits until a board or the deck is drawn, and gives where.
   * @param {string} name
   */
  scenery(name) {
    return waitFor(name, () => this.page.locator("#controls").getByText(name, { exact: true }).boundingBox());
  }

  /**
   * Clicks with the mouse where a control is drawn.
   * @param {string | RegExp} name
   */
  async click(name) {
    await this.control(name).click({ force: true });
  }

  /**
   * Touches where a control is drawn. The tab must have been opened with `touch`.
   * @param {string | RegExp} name
   */
  async tap(name) {
    await this.control(name).tap({ force: true });
  }

  /**
   * Presses a control as a screen reader does, wherever it is.
   * @param {string | RegExp} name
   */
  async activate(name) {
    // A dialog's controls are disabled in its first frame, while it finds its size.
    await this.control(name).and(this.page.locator(":not([aria-disabled=true])")).dispatchEvent("click");
  }

  /** @param {string[]} keys As Playwright names them, such as `Space` or `KeyJ`. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key, { delay: HOLD_MS });
      await this.nextFrame();
    }
  }

  /** Waits until the browser has given the game the chance to draw. */
  async nextFrame() {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }

  /**
   * Plays by the keyboard. Space places the fleet or finds a fresh sector, and J starts or fires.
   * @param {() => boolean | Promise<boolean>} isDone
   */
  async playUntil(isDone) {
    const deadline = performance.now() + 2 * PATIENCE_MS;
    while (!(await isDone())) {
      assert(performance.now() < deadline, `The match does not move on:\n${(await this.spoken()).join("\n")}`);
      await this.press("Space", "KeyJ");
    }
  }

  /** The latest lines of the live region. */
  spoken() {
    return this.page.locator("#spoken p").allTextContents();
  }

  /**
   * Waits for a line of the live region that holds this, and gives the line.
   * @param {string | RegExp} words
   */
  heard(words) {
    /** @type {string[]} */
    let lines = [];
    return waitFor(
      () => `"${words}" in the live region, which has:\n${lines.join("\n")}`,
      async () => {
        lines = await this.spoken();
        return lines.findLast((line) => (typeof words === "string" ? line.includes(words) : words.test(line)));
      },
    );
  }

  /**
   * Gives the file that the page saves to the disk when `action` is done.
   * @param {() => Promise<unknown>} action
   */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  /**
   * Chooses a file in the picker that `action` opens.
   * @param {string} path
   * @param {() => Promise<unknown>} action
   */
  async pick(path, action) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
    await picker.setFiles(path);
  }

  /**
   * The exports of one of the page's scripts, as the running game has them. Use them through `evaluate`.
   * @param {string} name Such as `storage.js`.
   */
  script(name) {
    return this.page.evaluateHandle((name) => {
      const start = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
      return import(new URL(name, start.src).href);
    }, name);
  }

  /**
   * Saves a picture in `screenshots`, in Cargo's target folder.
   * @param {string} name
   */
  async screenshot(name) {
    await this.page.screenshot({ path: targetFile(`screenshots/${name}.png`) });
  }
}
