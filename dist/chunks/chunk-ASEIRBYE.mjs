import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/text.ts
function plainLine(text) {
  return text.replaceAll(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").replaceAll(/:(?=:)/g, ": ").replaceAll("##[", "## [");
}
function markdownText(text) {
  return plainLine(text).replaceAll(/[\\`*_~|[\]$]/g, "\\$&").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("@", "@&#8203;");
}
function markdownAdvice(text) {
  return plainLine(text).split(/(`[^`|]+`)/).map((part, index) => index % 2 === 1 ? part : markdownText(part)).join("");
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

// src/route/json-value.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function valueAt(value, ...keys) {
  return keys.reduce((inner, key) => isObject(inner) ? inner[key] : void 0, value);
}
function stringAt(value, ...keys) {
  const found = valueAt(value, ...keys);
  return typeof found === "string" && found !== "" ? found : void 0;
}
function listAt(value, ...keys) {
  const found = valueAt(value, ...keys);
  return Array.isArray(found) ? found : [];
}
function keysAt(value, ...keys) {
  const found = valueAt(value, ...keys);
  return isObject(found) ? Object.keys(found) : [];
}

export {
  plainLine,
  markdownText,
  markdownAdvice,
  markdownLink,
  quote,
  quoteLine,
  shellLine,
  redact,
  errorMessage,
  isObject,
  valueAt,
  stringAt,
  listAt,
  keysAt
};
