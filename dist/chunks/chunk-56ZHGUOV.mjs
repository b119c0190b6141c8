import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  isSubjectNumber
} from "./chunk-QQF7B7FF.mjs";
import {
  REPO_NAME
} from "./chunk-4JPYAJVO.mjs";
import {
  InputError
} from "./chunk-VFH26TMX.mjs";
import {
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/core/input.ts
function badValue(name, text, fix) {
  return new InputError(`${name} cannot be ${quote(text)}. ${fix}`);
}
function parseSwitch(name, text = "") {
  const word = text.trim().toLowerCase();
  if (["true", "yes", "on", "1"].includes(word)) return true;
  if (["false", "no", "off", "0", ""].includes(word)) return false;
  throw badValue(name, text, "Give true or false.");
}
function parseSubjectNumber(name, text = "") {
  const number = Number(/^\s*#?(\d+)\s*$/.exec(text)?.[1]);
  if (isSubjectNumber(number)) return number;
  throw badValue(name, text, "Give a whole number, such as 42.");
}
function parseCount(name, text) {
  if (/^\s*\d{1,9}\s*$/.test(text) && Number(text) > 0) return Number(text);
  throw badValue(name, text, "Give a whole number above 0.");
}
function parseRepo(name, text = "") {
  if (REPO_NAME.test(text.trim())) return text.trim();
  throw badValue(name, text, "Write it as owner/name.");
}
function parseResult(name, text = "") {
  const word = text.trim().toLowerCase();
  if (word === "success") return "exited";
  if (word === "failure" || word === "skipped") return "failed";
  const known = RESULTS.find((result) => result === word);
  if (known) return known;
  throw badValue(name, text, "Give done, partial, failed, cancelled, blocked or question.");
}
var RESULTS = ["done", "partial", "failed", "cancelled", "blocked", "question"];
function parseDollars(name, text) {
  const usd = Number(/^\s*\$?(\d{1,6}(?:\.\d+)?)\s*$/.exec(text)?.[1]);
  if (usd >= 0) return usd;
  throw badValue(name, text, "Give dollars with a point, such as 0.42.");
}
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
function urlProblem(address) {
  if (!address) return "is not set";
  if (!URL.canParse(address)) return "is not a URL";
  const { protocol, hostname, username, password } = new URL(address);
  if (username || password) return "holds a user name or a password";
  const isSafe = protocol === "https:" || protocol === "http:" && LOOPBACK.test(hostname);
  return isSafe ? void 0 : "is not https";
}

export {
  badValue,
  parseSwitch,
  parseSubjectNumber,
  parseCount,
  parseRepo,
  parseResult,
  parseDollars,
  urlProblem
};
