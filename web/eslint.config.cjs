// CommonJS, so that it finds its rules through NODE_PATH, where scripts/with-tools installs them.
const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  // The type checker knows the browser's names, and reports any other.
  { rules: { "no-undef": "off" } },
  { files: ["**/boot.js"], languageOptions: { sourceType: "script" } },
];
