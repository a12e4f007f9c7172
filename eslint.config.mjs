import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";
import { fromRoot } from "./web/scripts/paths.mjs";

export default typescript.config(
  { ignores: ["web/dist", "web/src/generated"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: fromRoot("") } },
    rules: {
      // It would put braces round every one-line listener.
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
    },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // These hand functions to the browser, which runs them in a page.
  {
    files: ["**/tests/**", "*/bench/**"],
    languageOptions: { globals: { ...globals.browser, game: "readonly", probe: "readonly" } },
  },
);
