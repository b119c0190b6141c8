import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/core/text.ts
var CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;
function withoutControls(text) {
  return text.replaceAll(CONTROLS, " ");
}
function plainLine(text) {
  return withoutControls(text).replaceAll(/:(?=:)/g, ": ").replaceAll("##[", "## [");
}
var BREAK = "\u200B";
var LINK_START = /@|:(?=\/\/)|www(?=\.)|(?:\bgh-|\/(?:issues|pull|discussions)\/)(?=\d)/gi;
function markdownText(text) {
  return escapeMarkdown(breakQuotedReferences(plainLine(text)));
}
function markdownAdvice(text) {
  return breakQuotedReferences(plainLine(text)).split(/(`[^`|]+`)/).map((part, index) => index % 2 === 1 ? part : escapeMarkdown(part)).join("");
}
function breakQuotedReferences(line) {
  return line.replace(/".*"/, (quoted) => quoted.replaceAll(/#(?=\d)/g, `#${BREAK}`));
}
function escapeMarkdown(line) {
  return line.replaceAll(LINK_START, `$&${BREAK}`).replaceAll(/[\\`*_~|[\]$]/g, "\\$&").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll(BREAK, "&#8203;");
}
var SKIPS_CI = /\b(?:skip|no[\s_-]*ci)\b/i;
var CLOSES = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=[\s:]*(?:(?:[\w./-]{1,140})?#|gh-|https?:\/\/\S{1,300}\/(?:issues|pull)\/)\d)/gi;
function commitText(text) {
  return withoutKeywords(text).replaceAll(/(?<![\w\]])@(?=\w)/g, `@${BREAK}`);
}
function withoutKeywords(text) {
  return text.replaceAll(
    /\[([^[\]]*)\]/g,
    (all, words) => SKIPS_CI.test(words) ? `(${words})` : all
  ).replaceAll(/(skip)-(checks)/gi, "$1 $2").replaceAll("***NO_CI***", "NO CI").replaceAll(CLOSES, (word) => word === word.toLowerCase() ? "refs" : "Refs");
}
var MAX_TITLE = 256;
function titleText(text) {
  return cut(commitText(withoutControls(text)), MAX_TITLE);
}
function cut(text, max) {
  if (text.length <= max) return text;
  return text.slice(0, characterAt(text.slice(0, max + 2), max)?.index);
}
function cutToEnd(text, max) {
  if (text.length <= max) return text;
  const { index = 0, segment = "" } = characterAt(text, text.length - max - 1) ?? {};
  return text.slice(index + segment.length);
}
function characterAt(text, index) {
  return new Intl.Segmenter().segment(text).containing(index);
}
function markdownLink(text, url) {
  if (!/^https?:\/\/[^\s<>|\\]+$/.test(url)) return markdownText(text);
  return `[${markdownText(text)}](<${url}>)`;
}
function quote(text) {
  return JSON.stringify(text);
}
function quoteLine(text) {
  return quote(plainLine(text));
}
function shellLine(argv) {
  const word = (text) => /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
  return argv.map(word).join(" ");
}
function redact(text, secrets) {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
}
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
function joinParagraphs(paragraphs) {
  return paragraphs.filter(Boolean).join("\n\n");
}

export {
  withoutControls,
  plainLine,
  BREAK,
  markdownText,
  markdownAdvice,
  commitText,
  withoutKeywords,
  titleText,
  cut,
  cutToEnd,
  markdownLink,
  quote,
  quoteLine,
  shellLine,
  redact,
  errorMessage,
  joinParagraphs
};
