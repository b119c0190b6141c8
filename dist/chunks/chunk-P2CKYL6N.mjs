import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseRepo
} from "./chunk-56ZHGUOV.mjs";
import {
  REPO_PATTERN,
  matchesRepo,
  ownerOf
} from "./chunk-4JPYAJVO.mjs";
import {
  pageOf,
  partOf,
  readAll,
  selectionOf
} from "./chunk-ITRO27M4.mjs";
import {
  string
} from "./chunk-7GCGSIQF.mjs";
import {
  InputError
} from "./chunk-VFH26TMX.mjs";
import {
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/github/owner-repos.ts
var page = pageOf(partOf("nameWithOwner", string()));
var reply = partOf("repositoryOwner", partOf("repositories", page).nullable());
var QUERY = `query ($owner: String!, $after: String) {
  repositoryOwner(login: $owner) {
    repositories(
      first: 100, after: $after, isArchived: false, isFork: false,
      ownerAffiliations: [OWNER], orderBy: { field: NAME, direction: ASC }
    ) ${selectionOf(page)}
  }
}`;
async function listOwnerRepos(client, owner) {
  const read = { query: QUERY, reply, needs: "metadata: read" };
  return readAll(async (after) => {
    const found = await client.graphql({ ...read, variables: { owner, after } });
    return found ?? { nodes: [], next: void 0 };
  });
}

// src/app/repo-names.ts
function isPattern(name) {
  return REPO_PATTERN.test(name) && /[*?]/.test(name);
}
function parseRepoNames(texts) {
  return texts.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean).map((name) => isPattern(name) ? name : parseRepo("The repo", name));
}
async function expandRepos(client, names) {
  const repos = /* @__PURE__ */ new Map();
  const failures = [];
  for (const name of names) {
    try {
      for (const repo of await expand(client, name)) {
        repos.set(repo.toLowerCase(), repos.get(repo.toLowerCase()) ?? repo);
      }
    } catch (error) {
      failures.push({ name, error });
    }
  }
  return { repos: [...repos.values()], failures };
}
async function expand(client, name) {
  if (!isPattern(name)) return [name];
  const repos = (await listOwnerRepos(client, ownerOf(name))).filter(
    (repo) => matchesRepo(name, repo)
  );
  if (repos.length > 0) return repos;
  throw new InputError(
    `${quote(name)} matches no repo that the token can see. A fork or an archived repo has to be named.`
  );
}

export {
  isPattern,
  parseRepoNames,
  expandRepos
};
