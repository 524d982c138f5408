// Paths are from the root of the repository, where `npm run lint` runs ESLint.

import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/export/player/**/*.js"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "A program's text stays text." })),
      ],
    },
  },
  {
    files: ["tests/player/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
