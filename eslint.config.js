import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["vendor", "dist", ".venv", "**/node_modules", "test-results"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["js/**", "tests/**", "bench/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["scripts/**", "bench/**", "tests/**", "*.js"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["js/boot/early.js", "js/offline/service-worker.js"],
    languageOptions: { sourceType: "script" },
  },
];
