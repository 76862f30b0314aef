// Tells the player when the game can no longer run or draw, and offers to reload the page.

import { gameCanvas } from "./canvas.js";

/** The game replaces these with the player's language as soon as it has read the settings. */
let texts = {
  crashed: "The game could not start.",
  pictureLost: "The game could not start.",
  reload: "Reload",
};
let hasTold = false;

/**
 * @param {string} crashed
 * @param {string} pictureLost
 * @param {string} reload
 */
export function setFailureTexts(crashed, pictureLost, reload) {
  texts = { crashed, pictureLost, reload };
}

export function watchForFailures() {
  gameCanvas().addEventListener("webglcontextlost", () => tell(texts.pictureLost));
  // A module that runs out of memory stops without a panic.
  window.addEventListener("error", (event) => tellIfModuleStopped(event.error));
  window.addEventListener("unhandledrejection", (event) => tellIfModuleStopped(event.reason));
}

export function tellOfCrash() {
  tell(texts.crashed);
}

/** @param {unknown} error */
function tellIfModuleStopped(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    tellOfCrash();
  }
}

/**
 * Only the first failure is told, since any others follow from it.
 * @param {string} text
 */
function tell(text) {
  if (hasTold) {
    return;
  }
  hasTold = true;

  const message = document.createElement("p");
  message.textContent = text;
  const reload = document.createElement("button");
  reload.textContent = texts.reload;
  reload.addEventListener("click", () => location.reload());

  const dialog = document.createElement("dialog");
  dialog.id = "failure";
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", text);
  // Behind it there is nothing to go back to.
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.append(message, reload);
  document.body.append(dialog);
  dialog.showModal();
}
