// The rows that the benchmark prints, in Markdown, and their arithmetic.

/**
 * @param {string} what
 * @param {string} figure
 * @param {string} [target]
 * @param {boolean} [isMet]
 */
export function row(what, figure, target = "", isMet = true) {
  console.log(`| ${what} | ${figure} | ${isMet ? target : `**${target}**`} |`);
}

/**
 * The middle value, or the larger of the two in the middle.
 * @param {number[]} values
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** @param {number} bytes */
export function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
