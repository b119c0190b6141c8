import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  failure
} from "./chunk-WHALNUEY.mjs";
import {
  GitHubError,
  isEmptyRepo
} from "./chunk-VFH26TMX.mjs";
import {
  plainLine
} from "./chunk-VDRQKIBL.mjs";

// src/cli/output.ts
var DRY_RUN_FLAG = { "dry-run": { help: "Decide and report, and write nothing." } };
function printJson({ stdout }, value) {
  const json = JSON.stringify(value, null, 2).replaceAll(
    /#(?=#\[)|:(?=:)|[\u007F-\u009F\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
  stdout.write(`${json}
`);
}
function warn({ stderr }, text) {
  stderr.write(`warning: ${plainLine(text)}
`);
}
function cliFailure(error) {
  const verdict = failure(error);
  if (!(error instanceof GitHubError) || error.reason === "rate-limited") return verdict;
  if (isEmptyRepo(error)) return verdict;
  return { ...verdict, next: cliAdvice(error) };
}
function cliAdvice({ needs, status, reason }) {
  if (status === 0) return "Check the network, and GITHUB_API_URL if it is set.";
  if (status === 401) {
    return "Set GITHUB_TOKEN to a valid token, or unset it and run `gh auth login`.";
  }
  if (status === 404) return `Check the repo's name. If that is right, the token needs ${needs}.`;
  return reason === "permission-denied" ? `The token needs ${needs}.` : "Try again in a while.";
}
function repoFailure(repo, error) {
  return { repo, error: cliFailure(error) };
}

export {
  DRY_RUN_FLAG,
  printJson,
  warn,
  cliFailure,
  repoFailure
};
