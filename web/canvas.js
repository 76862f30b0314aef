// The canvas that the game draws on, and the page round it: its size, its title, its language and full screen.

/** The most pixels that a side of the canvas may have. Many phones cannot draw on a larger one. */
const LONGEST_SIDE = 4094;

/**
 * Whether the page was asked to fill the screen or to leave it, while the browser has yet to answer.
 * @type {boolean | undefined}
 */
let fullScreenRequest;

/** @returns {HTMLCanvasElement} */
export function gameCanvas() {
  return /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
}

/**
 * Fits the canvas to the page, and keeps the browser from acting on the clicks that are meant for the game.
 * @param {() => void} onFullScreenChange
 */
export function prepareCanvas(onFullScreenChange) {
  const canvas = gameCanvas();
  // This role makes a screen reader pass letters and arrows on to the game.
  canvas.setAttribute("role", "application");
  // The right button turns a ship or pencils a sector.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click would take the focus from whichever field the game has just given it to.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    window.focus();
  });

  limitPixels();
  window.addEventListener("resize", limitPixels);
  for (const type of ["fullscreenchange", "fullscreenerror"]) {
    document.addEventListener(type, onFullScreenChange);
  }
}

/**
 * While a browser's tools imitate a phone, it still counts the pixels of the real screen. The engine would then lay the
 * game out at a fraction of its size. With that count hidden, it multiplies the canvas's size by the pixel ratio.
 */
export async function hideFalsePixelCount() {
  /** @type {ResizeObserverEntry} */
  const size = await new Promise((resolve) => {
    const observer = new ResizeObserver(([entry]) => {
      observer.disconnect();
      resolve(entry);
    });
    observer.observe(gameCanvas());
  });
  const counted = size.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - size.contentRect.width * window.devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** On a very large screen, game.css lays the canvas out smaller by this factor, and stretches it to fill the page. */
function limitPixels() {
  const pixels = Math.max(window.innerWidth, window.innerHeight) * window.devicePixelRatio;
  const stretch = Math.max(1, pixels / LONGEST_SIDE);
  gameCanvas().style.setProperty("--stretch", String(stretch));
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/**
 * @param {string} language A tag such as "es", by which a screen reader chooses its voice.
 * @param {string} canvasName
 */
export function setLanguage(language, canvasName) {
  document.documentElement.lang = language;
  gameCanvas().setAttribute("aria-label", canvasName);
}

/**
 * The whole page fills the screen, and not the canvas alone, so that the text fields over it can be seen.
 * @param {boolean} isWanted
 */
export async function setFullScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) {
    return;
  }
  fullScreenRequest = isWanted;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // The game learns of a refusal from `isFullScreen`, and turns its setting off again.
  }
  fullScreenRequest = undefined;
}

/** @returns {boolean} Whether the page fills the screen, or is about to. */
export function isFullScreen() {
  return fullScreenRequest ?? Boolean(document.fullscreenElement);
}

export function announceFirstPicture() {
  // The game is in the middle of a frame, and cannot be called until that has ended.
  queueMicrotask(() => window.dispatchEvent(new Event("bnv2-first-picture")));
}
