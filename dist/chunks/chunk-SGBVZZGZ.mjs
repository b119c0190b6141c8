import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  TARGET_FLAG
} from "./chunk-7F7YEPDR.mjs";
import {
  DRY_RUN_FLAG,
  warn
} from "./chunk-N3755BYK.mjs";
import {
  connect,
  octokitTransport
} from "./chunk-6B2WXT4P.mjs";
import {
  readNamedFile
} from "./chunk-7BSHPD5H.mjs";
import {
  InputError,
  parseRepo,
  parseSwitch
} from "./chunk-WVLXA7WV.mjs";

// src/cli/remote.ts
import { execFileSync } from "node:child_process";
var REPO_FLAGS = {
  repo: {
    value: "owner/name",
    help: "The repo. Default: GITHUB_REPOSITORY, else this clone's origin."
  },
  overlay: { value: "file", help: "An overlay to use in place of the one on the default branch." }
};
var FIRE_FLAGS = {
  ...REPO_FLAGS,
  ...TARGET_FLAG,
  "fire-url": {
    value: "url",
    env: "LOOP_DISPATCH_FIRE_URL",
    help: "A routine's fire URL. Its token is read from LOOP_DISPATCH_TOKEN."
  },
  paused: { help: "Hold every new run, as LOOP_ROUTER_PAUSED=true does." },
  ...DRY_RUN_FLAG
};
function openPipeline(args, context, repo) {
  const { env, cwd, clock, stderr } = context;
  const token = findToken(context);
  const apiUrl = findApiUrl(context);
  const graphqlUrl = env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3\/?$/, "")}/graphql`;
  const overlay = args.value("overlay");
  const target = args.value("target");
  const name = parseRepo("The repo", repo ?? args.value("repo") ?? findRepo(context));
  const transport = octokitTransport({ token, apiUrl, graphqlUrl, clock });
  let requests = 0;
  return connect({
    repo: name,
    target: target && parseRepo("--target", target),
    overlay: overlay === void 0 ? void 0 : readNamedFile(overlay, cwd),
    token,
    fireUrl: args.value("fire-url")?.trim(),
    fireToken: env.LOOP_DISPATCH_TOKEN?.trim(),
    paused: args.has("paused") || parseSwitch("LOOP_ROUTER_PAUSED", env.LOOP_ROUTER_PAUSED),
    dryRun: args.has("dry-run"),
    hasSteps: false,
    transport(request) {
      context.progress?.(`Working on ${name}: request ${++requests}`);
      return transport(request);
    },
    fetch,
    clock,
    env,
    cwd,
    log: (line) => void stderr.write(`${line}
`),
    warn: (message) => warn(context, message),
    mask: () => {
    }
  });
}
function findApiUrl({ env }) {
  const url = env.GITHUB_API_URL?.trim().replace(/\/+$/, "") || "https://api.github.com";
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
  throw new InputError(
    "GITHUB_API_URL is no address. Write it like https://HOST/api/v3, or unset it."
  );
}
function findToken(context) {
  const { GITHUB_TOKEN, GH_TOKEN } = context.env;
  const token = GITHUB_TOKEN?.trim() || GH_TOKEN?.trim() || ask(context, "gh", ["auth", "token"]);
  if (token) return token;
  throw new InputError("There is no GitHub token. Set GITHUB_TOKEN, or run `gh auth login`.");
}
function findRepos(args, context) {
  const named = [args.value("repo") ?? [], args.operands].flat();
  const repos = (named.length > 0 ? named : [findRepo(context)]).map(
    (name) => parseRepo("The repo", name)
  );
  return [...new Map(repos.map((repo) => [repo.toLowerCase(), repo])).values()];
}
function findRepo(context) {
  if (context.env.GITHUB_REPOSITORY) return context.env.GITHUB_REPOSITORY;
  const origin = ask(context, "git", ["remote", "get-url", "origin"]) ?? "";
  const repo = /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
  if (repo) return repo;
  throw new InputError("This folder has no git remote called origin. Pass --repo owner/name.");
}
function ask({ env, cwd }, program, args) {
  try {
    return execFileSync(program, args, { env, cwd, encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return void 0;
  }
}

export {
  REPO_FLAGS,
  FIRE_FLAGS,
  openPipeline,
  findApiUrl,
  findRepos,
  findRepo
};
