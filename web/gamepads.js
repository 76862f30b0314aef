// Reads gamepads. A browser has no event for a button, so they are polled, but only while one is plugged in.

const POLL_MILLISECONDS = 8;

/**
 * Is told how far each button and axis of a pad is pushed. A pad that was unplugged has none.
 * @typedef {(index: number, buttons: Float32Array, axes: Float32Array, timeStamp: number) => void} OnState
 */

/** @param {OnState} onState */
export function watchGamepads(onState) {
  /**
   * The time of each pad's state, as it was last reported.
   * @type {Map<number, number>}
   */
  const reported = new Map();
  let timer = 0;

  const poll = () => {
    clearTimeout(timer);
    const pads = connectedPads();
    for (const pad of pads) {
      if (reported.get(pad.index) !== pad.timestamp) {
        reported.set(pad.index, pad.timestamp);
        const buttons = Float32Array.from(pad.buttons, (button) => button.value);
        onState(pad.index, buttons, Float32Array.from(pad.axes), pad.timestamp);
      }
    }
    if (pads.length > 0) {
      timer = window.setTimeout(poll, POLL_MILLISECONDS);
    }
  };

  window.addEventListener("gamepadconnected", poll);
  window.addEventListener("gamepaddisconnected", (event) => {
    reported.delete(event.gamepad.index);
    onState(event.gamepad.index, new Float32Array(), new Float32Array(), event.timeStamp);
  });
  // A pad may have been connected while the game loaded.
  poll();
}

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers have no gamepads on plain http, or inside a frame.
    return [];
  }
}
