import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  inBatches
} from "./chunk-ITRO27M4.mjs";
import {
  KnownError,
  parseJson
} from "./chunk-VFH26TMX.mjs";
import {
  cutToEnd,
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/core/git.ts
var GitError = class extends KnownError {
  /** Null when git did not run to its end. */
  exitCode;
  constructor(args, said, exitCode) {
    super(
      "git-error",
      `git ${args[0]} failed: ${quote(cutToEnd(said.trim(), 600).replaceAll(/\s+/g, " "))}`
    );
    this.exitCode = exitCode;
  }
};
var FULL_DEPTH = 2 ** 31 - 1;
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
var SEARCH_DEPTH = 30;
async function findCommit(clone, head, line) {
  await fetchCommit(clone, head, SEARCH_DEPTH);
  return await clone.git(["log", "-1", "--format=%H", "-F", `--grep=${line}`, head]) || void 0;
}
async function applyPatch({ git }, parent, patch) {
  await git(["read-tree", parent]);
  if (patch.length > 0) await git(["apply", "--cached", "--whitespace=nowarn"], patch);
  return git(["write-tree"]);
}
async function resetPaths({ git }, from, paths) {
  const pathspecs = paths.map((path) => `:(literal)${path}`).join("\0");
  if (pathspecs) {
    await git(
      ["reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul", from],
      pathspecs
    );
  }
  return git(["write-tree"]);
}
async function changedPaths({ git }, from, to) {
  return splitOutput(await git(["diff-tree", "-r", "-z", "--no-renames", "--name-only", from, to]));
}
function unpackedBytes(patch) {
  const parts = new TextDecoder().decode(patch).matchAll(/^GIT binary patch\n\w+ +(\d+)/gm);
  return Array.from(parts).reduce((sum, [, size]) => sum + Number(size), 0);
}
async function addedBytes({ git }, from, to) {
  const changes = await git(["diff-tree", "-r", "--no-renames", from, to]);
  const blobs = Array.from(
    changes.matchAll(/^:\d+ \d+ (\w+) (\w+)/gm),
    ([, a, b]) => `${a}
${b}
`
  );
  const listed = await git(["cat-file", "--batch-check=%(objectsize)"], blobs.join(""));
  const sizes = listed.split("\n").map((size) => Number(size) || 0);
  return inBatches(sizes, 2).reduce((sum, [old = 0, now = 0]) => sum + Math.max(0, now - old), 0);
}
function commitTree({ git }, { tree, parents, message }) {
  return git(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], `${message}
`);
}
async function readConflicts({ git }) {
  const conflicts = /* @__PURE__ */ new Map();
  for (const entry of splitOutput(await git(["ls-files", "-z", "--unmerged"]))) {
    const [, mode, blob, stage, path = ""] = /^(\d+) (\w+) (\d)\t(.*)/s.exec(entry) ?? [];
    const conflict = conflicts.get(path) ?? { path };
    if (stage === "2") conflict.ours = blob;
    if (stage === "3") conflict.theirs = blob;
    if (mode === "160000") conflict.isSubmodule = true;
    conflicts.set(path, conflict);
  }
  return [...conflicts.values()];
}

// src/core/machine.ts
var MAX_OUTPUT_CHARS = 1e6;
function describeExit(exit) {
  switch (exit.kind) {
    case "exited":
      return `exited with ${exit.code}`;
    case "killed":
      return `was ended by ${exit.signal}`;
    case "timed-out":
      return "ran out of time and was ended";
    case "stopped":
      return "was stopped";
    case "not-started":
      return `could not be started (${exit.cause})`;
  }
}
function succeeded(exit) {
  return exit.kind === "exited" && exit.code === 0;
}
async function askProgram(run, schema) {
  let text = "";
  const exit = await run((line, stream) => {
    if (stream === "stdout" && text.length <= MAX_OUTPUT_CHARS) text += `${line}
`;
  });
  return { exit, answer: text.length > MAX_OUTPUT_CHARS ? void 0 : parseJson(text, schema) };
}

export {
  GitError,
  FULL_DEPTH,
  fetchCommit,
  checkOut,
  pushCommit,
  splitOutput,
  findCommit,
  applyPatch,
  resetPaths,
  changedPaths,
  unpackedBytes,
  addedBytes,
  commitTree,
  readConflicts,
  MAX_OUTPUT_CHARS,
  describeExit,
  succeeded,
  askProgram
};
