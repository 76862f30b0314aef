// The worker that `work.js` starts. It answers each job with its output, or with null if the job could not reach it.

import { doWork, initSync } from "./bnv2.js";

/** @param {MessageEvent<import("./work.js").Job>} message */
self.onmessage = ({ data: { module, adapter, target, input } }) => {
  // Only the first call makes an instance.
  initSync({ module });
  const output = doWork(adapter, target, input);
  self.postMessage(output, { transfer: [output.buffer] });
};

self.onmessageerror = () => self.postMessage(null);
