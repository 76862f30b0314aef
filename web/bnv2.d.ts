// What the page's scripts use of bnv2.js, which wasm-bindgen writes as the site is built.

/** Makes the module's instance. Nothing else here may be called before this, or `initSync`, has. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;

/** Starts the game on the page's canvas. */
export function play(): void;

/** Does one job of the worker. */
export function doWork(adapter: number, target: number, input: Uint8Array): Uint8Array<ArrayBuffer>;
