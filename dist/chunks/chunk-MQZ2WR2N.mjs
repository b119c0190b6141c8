import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  findRepo,
  openSession,
  withProgress
} from "./chunk-RIPGEAEH.mjs";
import {
  expandRepos,
  isPattern,
  parseRepoNames
} from "./chunk-P2CKYL6N.mjs";
import {
  timeOfRoom
} from "./chunk-2O5LQ5PT.mjs";
import {
  failure
} from "./chunk-WHALNUEY.mjs";
import {
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import {
  inBatches
} from "./chunk-ITRO27M4.mjs";
import {
  InputError,
  KnownError
} from "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS,
  isoTime
} from "./chunk-NLMTXRP3.mjs";
import {
  plainLine
} from "./chunk-VDRQKIBL.mjs";

// src/cli/many-repos.ts
var REPOS_OPERAND = ["[repos...]"];
function namedRepos(args, terminal) {
  const named = parseRepoNames([...args.values("repo"), ...args.operands]);
  return named.length > 0 ? named : parseRepoNames([findRepo(terminal)]);
}
function areMany(names) {
  return new Set(names.map((name) => name.toLowerCase())).size > 1 || names.some(isPattern);
}
var MAX_WAITS = 3;
async function visitRepos(terminal, names, { visit, onError, atOnce = 4, waitsForWrites, session = openSession(terminal) }) {
  if (names.some(isPattern)) terminal.progress?.("Listing the repos");
  const { repos, failures } = await expandRepos(session.client, names);
  const reports = failures.map(({ name, error }) => onError(name, error));
  const isMany = areMany(names);
  let started = 0;
  let isPatient = waitsForWrites !== void 0;
  async function tryOne(repo) {
    try {
      if (session.hold.until) throw heldError(session.hold.until);
      const isByPattern = !names.some((name) => sameRepo(name, repo));
      return await visit(repo, isMany ? { ...session, isByPattern } : withProgress(session, repo));
    } catch (error) {
      if (error instanceof InputError && !isMany) throw error;
      const { until } = session.hold;
      const isLimited = until && failure(error).reason === "rate-limited";
      return onError(repo, isLimited ? heldError(until) : error);
    }
  }
  async function visitOne(repo) {
    if (isMany) showProgress(terminal, `${++started} of ${repos.length}: ${repo}`);
    for (let waits = 0; ; waits++) {
      if (isPatient) await waitForRoom(session, waitsForWrites);
      const report = await tryOne(repo);
      if (!session.hold.until) return report;
      if (waits === MAX_WAITS) isPatient = false;
      if (!isPatient) return report;
    }
  }
  for (const batch of inBatches(repos, atOnce)) {
    reports.push(...await Promise.all(batch.map(visitOne)));
  }
  return reports;
}
async function waitForRoom({ terminal, clock, client, hold }, writes = 0) {
  const until = Math.max(hold.until ?? 0, writes && timeOfRoom(client.traffic, writes));
  const pauseMs = until - clock.now();
  if (pauseMs > 2 * MINUTE_MS) {
    terminal.stderr.write(
      `Waiting for GitHub's rate limit until ${timeOfDay(until)}. You may stop here: the same command does the rest.
`
    );
  }
  if (pauseMs > 0) await clock.sleep(pauseMs);
}
function heldError(until) {
  return new KnownError("rate-limited", "GitHub's rate limit is reached.", {
    next: `Run this again after ${timeOfDay(until)}.`
  });
}
function timeOfDay(ms) {
  return `${isoTime(ms + MINUTE_MS - 1).slice(11, 16)} UTC`;
}
function showProgress({ progress, stderr }, text) {
  if (progress) progress(text);
  else stderr.write(`${plainLine(text)}
`);
}

export {
  REPOS_OPERAND,
  namedRepos,
  areMany,
  visitRepos
};
