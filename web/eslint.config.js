// Paths are from the root of the repository, where `npm run lint` runs ESLint.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["web/dist"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/export/player/**/*.js", "web/src/*.ts"],
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "A program's text stays text." })),
      ],
    },
  },
  {
    files: ["web/*.js", "web/test/*"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
