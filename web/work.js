// Keeps long work from holding the page: it runs in slices, or in a worker. `src/work/browser.rs` calls these functions.

/**
 * What the worker is asked to do. The two numbers are addresses in the game's module.
 *
 * @typedef {object} Job
 * @property {WebAssembly.Module} module
 * @property {number} adapter
 * @property {number} target
 * @property {Uint8Array} input
 */

/** A worker that has had no job for this long is ended, which frees its memory. */
const IDLE_LIMIT_MS = 10_000;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Worker | undefined} */
let worker;
/**
 * One for each job that the worker has yet to answer. It answers them in order.
 *
 * @type {{ resolve: (output: Uint8Array) => void, reject: (reason: unknown) => void }[]}
 */
const waiting = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

/** @param {WebAssembly.Module} module The game's compiled module, of which the worker makes a second instance. */
export function useModule(module) {
  compiled = module;
}

/**
 * @param {number} adapter
 * @param {number} target
 * @param {Uint8Array<ArrayBuffer>} input It is moved to the worker, and cannot be used afterwards.
 * @returns {Promise<Uint8Array>}
 */
export function askWorker(adapter, target, input) {
  return new Promise((resolve, reject) => {
    clearTimeout(idleTimer);
    worker ??= startWorker();
    worker.postMessage({ module: compiled, adapter, target, input }, [input.buffer]);
    waiting.push({ resolve, reject });
  });
}

/**
 * Lets the browser draw, and handle keys and sockets. It uses a message, since a hidden tab's timers are slowed.
 *
 * @returns {Promise<void>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

function startWorker() {
  const started = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => {
    if (!(data instanceof Uint8Array)) return endWorker();
    waiting.shift()?.resolve(data);
    if (waiting.length === 0) idleTimer = setTimeout(endWorker, IDLE_LIMIT_MS);
  };
  started.onerror = (event) => {
    // The page will do the work itself, so this is no error of the page.
    event.preventDefault();
    endWorker();
  };
  return started;
}

function endWorker() {
  worker?.terminate();
  worker = undefined;
  for (const job of waiting.splice(0)) job.reject(new Error("the worker has failed"));
}
