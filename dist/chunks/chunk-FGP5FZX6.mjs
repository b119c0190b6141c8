import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  isDenied
} from "./chunk-VFH26TMX.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";

// src/setup/doctor/finding.ts
var RUN_INIT = "Run `loop-router init`, and push what it writes.";
function steps(text, ...lines) {
  return [`${text}:`, ...lines.map((one) => /^https?:/.test(one) ? one : `\`${one}\``)].join(" ");
}
function pageOf({ cloneUrl }) {
  return cloneUrl.replace(/\.git$/, "");
}
function ok(evidence) {
  return { status: "ok", evidence };
}
function problem(evidence, fix) {
  return { status: "problem", evidence, fix };
}
function warning(evidence, fix) {
  return { status: "warning", evidence, fix };
}
function notChecked(evidence, fix) {
  return { status: "not-checked", evidence, fix };
}
function unread(what, error) {
  return notChecked(
    `${what} could not be read: ${errorMessage(error)}`,
    isDenied(error) ? `Run this with a token that has ${error.needs}.` : "Run this again later."
  );
}
function orUnread(what, check) {
  return check.then(
    (results) => [results].flat(),
    (error) => [unread(what, error)]
  );
}
function orOk(problems, evidence) {
  return problems.length > 0 ? problems : [ok(evidence)];
}
function hasProblem({ findings }) {
  return findings.some(({ status }) => status === "problem");
}
function listOf(names) {
  return new Intl.ListFormat("en-GB").format(new Set(names));
}

export {
  RUN_INIT,
  steps,
  pageOf,
  ok,
  problem,
  warning,
  notChecked,
  unread,
  orUnread,
  orOk,
  hasProblem,
  listOf
};
