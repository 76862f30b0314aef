// How links reach the game, from the address bar or the clipboard, and how they leave it, through the share sheet.

/** @returns {string | undefined} The page's whole address, if it has a `#` part. */
export function linkInAddress() {
  return location.hash === "" ? undefined : location.href;
}

/**
 * Takes the `#` part out of the address bar, unless a newer link has come meanwhile.
 * @param {string} link
 */
export function removeFromAddress(link) {
  if (location.href === link) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

/** @param {(link: string) => void} follow Gets each link that is opened in this page after it has loaded. */
export function watchAddress(follow) {
  window.addEventListener("hashchange", () => {
    const link = linkInAddress();
    if (link !== undefined) {
      follow(link);
    }
  });
}

/** @param {(text: string) => void} read Gets each text that is pasted on the page, outside its fields. */
export function watchPasting(read) {
  document.addEventListener("paste", (event) => {
    const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    const text = event.clipboardData?.getData("text/plain");
    if (!isInField && text) {
      read(text);
    }
  });
}

/** @returns {boolean} Whether the browser has a share sheet. A page on plain http has none. */
export function canShare() {
  return typeof navigator.share === "function";
}

/** @param {string} url */
export function share(url) {
  // It fails whenever the player closes the sheet, and the link is still there to copy.
  navigator.share({ title: "Batalla Naval", url }).catch(() => {});
}
