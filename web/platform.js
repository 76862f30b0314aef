// What the browser knows of its user's wishes and whereabouts. src/platform.rs asks, on the page or in the worker.

/** @returns {boolean} An iPhone cannot, nor can a page inside a frame that forbids it. */
export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

/** @returns {boolean} */
export function prefersReducedMotion() {
  return "matchMedia" in globalThis && matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * How far local time was ahead of UTC at a moment.
 * @param {number} unixSeconds
 * @returns {number}
 */
export function secondsAheadOfUtc(unixSeconds) {
  const minutesBehind = new Date(unixSeconds * 1000).getTimezoneOffset();
  return -minutesBehind * 60;
}
