import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime
} from "./chunk-5WMGOXZT.mjs";
import {
  __export
} from "./chunk-7ERQRZUV.mjs";

// src/git/git.ts
var GitError = class extends Error {
  name = "GitError";
  /** Null when git did not run to its end. */
  exitCode;
  constructor(args, said, exitCode) {
    super(`git ${args[0]} failed: ${said.trim().slice(-600)}`);
    this.exitCode = exitCode;
  }
};
async function fetchCommit({ git }, sha, depth = 1) {
  if (depth === 1 && (await git(["cat-file", "--batch-check"], sha)).includes(" commit ")) return;
  await git(["fetch", "--quiet", "--no-tags", `--depth=${depth}`, "origin", sha]);
}
async function checkOut({ git }, sha) {
  await git(["checkout", "--quiet", "--force", "--detach", sha]);
}
async function pushCommit({ git }, commit, branch) {
  await git(["push", "--quiet", "origin", `${commit}:refs/heads/${branch}`]);
}
function splitOutput(output) {
  return output.split("\0").filter((field) => field !== "");
}

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

export {
  GitError,
  fetchCommit,
  checkOut,
  pushCommit,
  splitOutput,
  iso_exports
};
