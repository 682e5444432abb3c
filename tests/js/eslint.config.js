// `npm run lint` starts ESLint in the repository's root, so these paths are relative to that.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tables/", "**/target/", "**/node_modules/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
  // Browser tests hand functions to the page, where they run.
  { files: ["src/page/**", "tests/js/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/page/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Pasted text and links must never be read as markup.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportExpression, ExportDefaultDeclaration",
          message: "The build joins all modules into one scope, which works only for named imports.",
        },
      ],
    },
  },
];
