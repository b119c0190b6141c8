import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  errorMessage,
  isObject,
  quote,
  stringAt,
  valueAt
} from "./chunk-ASEIRBYE.mjs";

// src/route/event.ts
var EventError = class extends Error {
  name = "EventError";
};
function parsePayload(bytes, source) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new EventError(
      `The payload in ${source} is not JSON, or is cut short (${errorMessage(cause)}). Pass the whole event as GitHub sent it, in UTF-8.`,
      { cause }
    );
  }
}
function parseEvent(eventName, payload, action = stringAt(payload, "action")) {
  if (payload !== void 0 && !isObject(payload)) {
    throw new EventError("The payload is not a JSON object. Pass the event as GitHub sent it.");
  }
  const subject = valueAt(payload, "issue") ?? valueAt(payload, "pull_request");
  const number = valueAt(subject, "number") ?? valueAt(payload, "number");
  const at = Date.parse(stringAt(subject, "updated_at") ?? "");
  return {
    name: fullName(eventName, action),
    label: stringAt(payload, "label", "name"),
    repo: stringAt(payload, "repository", "full_name"),
    number: isSubjectNumber(number) ? number : void 0,
    sender: stringAt(payload, "sender", "login"),
    at: Number.isNaN(at) ? void 0 : at,
    headSha: stringAt(subject, "head", "sha"),
    baseRef: stringAt(subject, "base", "ref"),
    checkedSha: eventName === "status" ? stringAt(payload, "sha") : stringAt(payload, eventName ?? "", "head_sha")
  };
}
function isSubjectNumber(value) {
  return typeof value === "number" && Number.isSafeInteger(value) && value > 0;
}
function fullName(eventName, action) {
  if (!eventName) return "";
  const name = eventName === "pull_request_target" ? "pull_request" : eventName;
  return action ? `${name}.${action}` : name;
}

// src/route/repo-name.ts
var REPO_NAME = /^[\w-]+\/(?!\.\.?$|.*\.git$)[\w.-]+$/;
function sameRepo(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}

// src/input.ts
var InputError = class extends Error {
  name = "InputError";
};
function parseSwitch(name, text = "") {
  const word = text.trim().toLowerCase();
  if (["true", "yes", "on", "1"].includes(word)) return true;
  if (["false", "no", "off", "0", ""].includes(word)) return false;
  throw new InputError(`${name} cannot be ${quote(text)}. Give true or false.`);
}
function parseSubjectNumber(name, text = "") {
  const number = Number(/^\s*#?(\d+)\s*$/.exec(text)?.[1]);
  if (isSubjectNumber(number)) return number;
  throw new InputError(`${name} cannot be ${quote(text)}. Give a whole number, such as 42.`);
}
function parseCount(name, text) {
  if (/^\s*\d{1,9}\s*$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`${name} cannot be ${quote(text)}. Give a whole number above 0.`);
}
function parseRepo(name, text = "") {
  if (REPO_NAME.test(text.trim())) return text.trim();
  throw new InputError(`${name} cannot be ${quote(text)}. Write it as owner/name.`);
}
function parseResult(name, text = "") {
  const word = text.trim().toLowerCase();
  if (word === "done" || word === "success") return "done";
  if (word === "failed" || word === "blocked" || word === "failure" || word === "skipped") {
    return "failed";
  }
  if (word === "cancelled") return word;
  throw new InputError(`${name} cannot be ${quote(text)}. Give done, failed or cancelled.`);
}

export {
  EventError,
  parsePayload,
  parseEvent,
  REPO_NAME,
  sameRepo,
  InputError,
  parseSwitch,
  parseSubjectNumber,
  parseCount,
  parseRepo,
  parseResult
};
