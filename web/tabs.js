// Lets one tab play at a time: the one that was opened last.
//
// A tab that is displaced loads its page again, which ends its game and closes its sockets. It then shows a notice in
// place of the game, until the player asks to play there.

const CHANNEL = "bnv2-tabs";

/**
 * Tells the other tabs that this one plays now.
 *
 * @param {() => void} onDisplaced Called when a later tab says the same.
 */
export function announce(onDisplaced) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = onDisplaced;
  channel.postMessage("playing");
}

/**
 * Ends the game in this tab.
 *
 * @param {string[]} words The notice, and the label of its button.
 */
export function stepAside(words) {
  // The history's state belongs to this tab alone, outlasts a reload, and needs no leave to store.
  history.replaceState({ ...history.state, displaced: words }, "");
  location.reload();
}

/** Waits until the player looks at this tab and wants the game in it. One that opens in the background takes nothing. */
export async function waitUntilWanted() {
  await showNoticeIfDisplaced();
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/** Shows the notice if this tab has stepped aside, until the player asks for the game back. */
async function showNoticeIfDisplaced() {
  const { displaced, ...otherState } = history.state ?? {};
  if (!Array.isArray(displaced)) return;
  const [notice, label] = displaced;

  const dialog = document.createElement("dialog");
  const paragraph = document.createElement("p");
  const button = document.createElement("button");
  paragraph.textContent = notice;
  button.textContent = label;
  dialog.ariaLabel = notice;
  dialog.append(paragraph, button);
  dialog.style.cssText = `box-sizing: border-box; width: min(26rem, 100vw - 2rem); padding: 1.5rem; text-align: center;
    border: 1px solid #33506b; border-radius: 10px; background: #0e1f30; color: #e8eef4; font: 1.1rem/1.5 system-ui;
    box-shadow: 0 0 0 100vmax #08131f`;
  paragraph.style.margin = "0 0 1.25rem";
  button.style.cssText = `min-height: 48px; padding: 0 2rem; border: 0; border-radius: 6px; cursor: pointer;
    background: #f5b942; color: #08131f; font: inherit; font-weight: 600`;
  dialog.oncancel = (event) => event.preventDefault();
  document.body.append(dialog);
  dialog.showModal();

  await new Promise((resolve) => {
    button.onclick = () => dialog.close();
    dialog.onclose = resolve;
    // A link that is opened in this tab asks for the game too.
    addEventListener("hashchange", resolve, { once: true });
  });
  dialog.remove();
  history.replaceState(otherState, "");
}
