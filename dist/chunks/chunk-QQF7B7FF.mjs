import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  ROUTER_MARKER
} from "./chunk-4JPYAJVO.mjs";
import {
  InputError,
  isObject,
  listAt,
  stringAt,
  valueAt
} from "./chunk-VFH26TMX.mjs";

// src/core/event.ts
var EventError = class extends InputError {
};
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
    text: textOf(subject),
    headSha: stringAt(subject, "head", "sha"),
    baseRef: stringAt(subject, "base", "ref"),
    checkedSha: checkedShaOf(eventName ?? "", action ?? "", payload),
    repliedUnder: eventName === "issue_comment" && action === "created" && mayBeReply(payload) ? listAt(subject, "labels").flatMap((label) => stringAt(label, "name") ?? []) : void 0
  };
}
function mayBeReply(payload) {
  return !valueAt(payload, "issue", "pull_request") && stringAt(payload, "issue", "state") !== "closed" && stringAt(payload, "comment", "user", "type") !== "Bot" && !valueAt(payload, "comment", "performed_via_github_app") && !stringAt(payload, "comment", "body")?.startsWith(ROUTER_MARKER);
}
function checkedShaOf(eventName, action, payload) {
  if (eventName === "status") return stringAt(payload, "sha");
  return eventName === "pull_request_review" || ["ready_for_review", "converted_to_draft", "dequeued"].includes(action) ? stringAt(payload, "pull_request", "head", "sha") : stringAt(payload, eventName, "head_sha");
}
function textOf(issue) {
  const title = stringAt(issue, "title");
  if (title === void 0 || valueAt(issue, "body") === void 0) return void 0;
  return { title, body: stringAt(issue, "body") ?? "" };
}
function isSubjectNumber(value) {
  return typeof value === "number" && Number.isSafeInteger(value) && value > 0;
}
function fullName(eventName, action) {
  if (!eventName) return "";
  const name = eventName === "pull_request_target" ? "pull_request" : eventName;
  return action ? `${name}.${action}` : name;
}

export {
  EventError,
  parseEvent,
  isSubjectNumber
};
