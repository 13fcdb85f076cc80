import js from "@eslint/js";
import globals from "globals";

const SCRIPTS = "src/feltwork/web/js";

/** Forbids importing from these sibling folders. */
function without(...folders) {
  return { "no-restricted-imports": ["error", { patterns: folders.map((folder) => `../${folder}/*`) }] };
}

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 330],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["toSorted", "toReversed", "toSpliced", "groupBy"].map((property) => ({
          property,
          message: "Safari 15 lacks it.",
        })),
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "People's text must stay text. Use render/dom.js.",
        })),
      ],
    },
  },
  // The model gets no browser globals, so it cannot come to know the document.
  { files: [`${SCRIPTS}/**`], ignores: [`${SCRIPTS}/model/**`], languageOptions: { globals: globals.browser } },
  { files: [`${SCRIPTS}/model/**`], languageOptions: { globals: { URLSearchParams: "readonly" } } },
  { files: [`${SCRIPTS}/model/**`], rules: without("net", "render", "dialogs", "control", "pages") },
  { files: [`${SCRIPTS}/net/**`], rules: without("render", "dialogs", "control", "pages") },
  { files: [`${SCRIPTS}/render/**`], rules: without("dialogs", "control", "pages") },
  { files: [`${SCRIPTS}/dialogs/**`], rules: without("control", "pages") },
  { files: ["tests/web/**"], languageOptions: { globals: globals.node } },
];
