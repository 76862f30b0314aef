// Loads the game: checks the browser, downloads and compiles the module, opens the player's files, and starts to play.

import { LoadingScreen } from "./loading-screen.js";

/** @import { Fault } from "./loading-screen.js" */

const MODULE_URL = new URL("bnv2.wasm", import.meta.url);

const loadingScreen = new LoadingScreen();
window.addEventListener("bnv2-first-picture", () => loadingScreen.remove(), { once: true });

if (typeof WebAssembly !== "object") {
  loadingScreen.showFault("noWebAssembly");
} else if (!hasWebGl2()) {
  loadingScreen.showFault("noWebGl");
} else {
  loadAndPlay();
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  // A browser allows only a few contexts at once.
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function loadAndPlay() {
  /** @type {Fault} */
  let faultOfThisStep = "downloadFailed";
  try {
    // The scripts are imported here, and not at the top, so that a failure to fetch one is told to the player.
    const [module, game, storage, work, canvas] = await Promise.all([
      downloadModule(),
      import("./bnv2.js"),
      import("./storage.js"),
      import("./work.js"),
      import("./canvas.js"),
    ]);
    faultOfThisStep = "startFailed";
    keepForOffline();
    // A hidden tab gives no size until it is shown, and its match must not wait for that.
    const sizing = document.hidden ? undefined : canvas.hideFalsePixelCount();
    await Promise.all([sizing, storage.openStorage(), game.default({ module_or_path: module })]);
    work.useModule(module);
    game.play();
  } catch (error) {
    console.error(error);
    const isRefused = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    loadingScreen.showFault(isRefused ? "moduleRefused" : faultOfThisStep);
  }
}

async function downloadModule() {
  const response = await fetch(MODULE_URL);
  if (!response.ok) {
    throw new Error(`${MODULE_URL} gave the status ${response.status}`);
  }
  const [, module] = await Promise.all([showProgress(response.clone()), compile(response)]);
  return module;
}

/** @param {Response} response */
async function showProgress(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let bytes = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bytes += piece.value.length;
    loadingScreen.showDownloaded(bytes);
  }
  loadingScreen.showStarting();
}

/**
 * Compiles the module as it arrives. A browser does that only if the server gives it the right type.
 * @param {Response} response
 */
async function compile(response) {
  if (response.headers.get("Content-Type") === "application/wasm") {
    return WebAssembly.compileStreaming(response);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Starts the service worker. It comes after the download, so that it finds the files in the browser's cache. */
async function keepForOffline() {
  try {
    // A page that came over plain http has none.
    await navigator.serviceWorker?.register("service-worker.js");
  } catch (error) {
    console.warn("The game will not be kept for playing offline.", error);
  }
}
