import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GitHubError,
  failure
} from "./chunk-KKVZCI22.mjs";

// src/cli/advice.ts
function failureAtTerminal(error) {
  const verdict = failure(error);
  if (!(error instanceof GitHubError) || error.rateLimited) return verdict;
  return { ...verdict, next: adviceOn(error) };
}
function adviceOn(error) {
  const { needs, denied, status } = error;
  if (status === 0) return "Check the network, and GITHUB_API_URL if it is set.";
  if (status === 401) {
    return "Set GITHUB_TOKEN to a valid token, or unset it and run `gh auth login`.";
  }
  if (status === 404) return `Check the repo's name. If that is right, the token needs ${needs}.`;
  return denied ? `The token needs ${needs}.` : "Try again in a while.";
}

export {
  failureAtTerminal
};
