import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";

export default defineConfig([
  { ignores: [".venv*/", "**/dist/", "js/.build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-nested-ternary": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**/*.js", "js/{src,site}/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["examples/**/*.mjs", "js/{build,test}/*.js", "js/*.js"], languageOptions: { globals: globals.node } },
]);
