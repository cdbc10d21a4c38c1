// Reads [[tex, isDisplay], ...] and writes {html} or {error} for each.

const { readFileSync } = require("node:fs");
const katex = require("katex");

// TeX takes "75%" for 75 and a comment, and would drop the rest of the formula without a word.
const BARE_PERCENT = /(?<!\\)%/g;

function typeset([tex, displayMode]) {
  // A line may break after any relation, but should not in the middle of P(H | E).
  const options = { displayMode, strict: "ignore", macros: { "\\mid": "\u2223\\nobreak" } };
  try {
    return { html: katex.renderToString(tex.replace(BARE_PERCENT, "\\%"), options) };
  } catch (error) {
    if (error instanceof katex.ParseError) return { error: `This formula cannot be typeset. ${error.rawMessage}.` };
    throw error;
  }
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(typeset)));
