// What the game's network needs to know of the page: where it was served from, and when it sleeps or is left.

/** A page that was out of sight for this many milliseconds may have lost its sockets without being told. */
const LONG_SLEEP = 10_000;

/** @type {Promise<void> | undefined} */
let waking;

/** @returns {string} The page's address, without its `?` and `#` parts. */
export function pageAddress() {
  return location.origin + location.pathname;
}

/** @returns {boolean} Whether the server of this page is a relay too. */
export function hasOwnRelay() {
  return document.documentElement.dataset.relay === "own";
}

/** @returns {Promise<void>} Resolves when the page is next back from a long sleep, or back online. */
export function nextWaking() {
  waking ??= new Promise((resolve) => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // `Date` goes on counting while a phone sleeps, and `performance` may not.
    let asleepSince = Date.now();

    const wake = () => {
      listening.abort();
      waking = undefined;
      resolve();
    };
    const followVisibility = () => {
      if (document.hidden) {
        asleepSince = Date.now();
      } else if (Date.now() - asleepSince >= LONG_SLEEP) {
        wake();
      }
    };
    document.addEventListener("visibilitychange", followVisibility, options);
    window.addEventListener("online", wake, options);
  });
  return waking;
}

/** @returns {Promise<void>} Resolves when the page is next reloaded, closed or left for another. */
export function nextLeaving() {
  return new Promise((resolve) => window.addEventListener("pagehide", () => resolve(), { once: true }));
}
