// For scripts/lint, which runs it from the project's root.

import js from "@eslint/js";
import globals from "globals";

const ownGlobals = {release: "readonly", pendulaHost: "readonly"};

export default [
  js.configs.recommended,
  {rules: {"no-empty": ["error", {allowEmptyCatch: true}]}},
  {files: ["resources/web/*.js"], languageOptions: {globals: {...globals.browser, ...globals.serviceworker, ...ownGlobals}}},
  // Their functions run in Node, or are sent to the page.
  {files: ["tests/web/*.js"], languageOptions: {globals: {...globals.node, ...globals.browser, ...ownGlobals}}},
];
