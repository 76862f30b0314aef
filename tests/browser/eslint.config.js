import js from "@eslint/js";

export default [
  { ignores: ["**/node_modules"] },
  js.configs.recommended,
  {
    rules: {
      // TypeScript finds undefined names, and knows which exist in a page, in a worker and in Node.js.
      "no-undef": "off",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text goes in textContent or value, where it cannot become markup.",
        })),
      ],
    },
  },
];
