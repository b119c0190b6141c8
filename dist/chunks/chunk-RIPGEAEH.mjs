import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  noMachine
} from "./chunk-XDEHAHYY.mjs";
import {
  TARGET_FLAG
} from "./chunk-LPFSU4OK.mjs";
import {
  nodeMachine
} from "./chunk-HEYDTXJR.mjs";
import {
  readNamedFile
} from "./chunk-RDZHNX47.mjs";
import {
  DRY_RUN_FLAG,
  warn
} from "./chunk-LBO74UWM.mjs";
import {
  connect
} from "./chunk-OFWA7RQS.mjs";
import {
  parentReader
} from "./chunk-NB3LAW37.mjs";
import {
  parseRepo,
  parseSwitch
} from "./chunk-56ZHGUOV.mjs";
import {
  parentName
} from "./chunk-4MHOAVV7.mjs";
import {
  repoApi
} from "./chunk-IWDCXUUF.mjs";
import {
  GitHubClock,
  graphqlUrlOf,
  octokitTransport,
  rateLimitPause
} from "./chunk-Q3FHE7MF.mjs";
import {
  GitHubClient
} from "./chunk-HVM6WCRW.mjs";
import {
  InputError
} from "./chunk-VFH26TMX.mjs";
import {
  HOUR_MS,
  MINUTE_MS
} from "./chunk-NLMTXRP3.mjs";

// src/cli/remote.ts
import { execFileSync } from "node:child_process";

// src/github/hold.ts
var LONGEST_MS = HOUR_MS + MINUTE_MS;
var Hold = class {
  #refusal;
  #clock;
  constructor(clock) {
    this.#clock = clock;
  }
  /** When requests may go on. Undefined if they may now. */
  get until() {
    const until = this.#refusal?.until;
    return until !== void 0 && until > this.#clock.now() ? until : void 0;
  }
  /** Sends every request, and learns from each reply. */
  watch(transport) {
    return async (request) => {
      const reply = await transport(request);
      const now = this.#clock.now();
      const pauseMs = rateLimitPause(reply, now);
      if (pauseMs !== void 0) {
        this.#refusal = { reply, until: now + Math.min(pauseMs, LONGEST_MS) };
      }
      return reply;
    };
  }
  /** While the hold lasts, a request is not sent, and gets the reply that began it. */
  obey(transport) {
    return (request) => this.#refusal && this.until ? Promise.resolve(this.#refusal.reply) : transport(request);
  }
};

// src/cli/remote.ts
var REPO_FLAGS = {
  repo: {
    value: "owner/name",
    help: "The repo. Default: GITHUB_REPOSITORY, else this clone's origin."
  },
  overlay: { value: "file", help: "An overlay to use in place of the one on the default branch." },
  shared: { value: "file", help: "A file to use in place of the one that the overlay extends." }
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
function findServer(terminal) {
  const apiUrl = findApiUrl(terminal);
  const graphqlUrl = terminal.env.GITHUB_GRAPHQL_URL || graphqlUrlOf(apiUrl);
  return { apiUrl, graphqlUrl, clock: GitHubClock.of(terminal.clock) };
}
function openSession(terminal) {
  const server = findServer(terminal);
  const token = findToken(terminal, server);
  const hold = new Hold(server.clock);
  const transport = hold.watch(octokitTransport({ ...server, token }));
  const client = new GitHubClient(hold.obey(transport), server.clock);
  const read = parentReader(repoApi(client));
  const parents = /* @__PURE__ */ new Map();
  function readParent(parent) {
    const name = parentName(parent);
    const file = parents.get(name) ?? read(parent);
    parents.set(name, file);
    file.catch(() => parents.delete(name));
    return file;
  }
  return { terminal, token, transport, client, hold, clock: server.clock, readParent };
}
function openContext(args, terminal, repo) {
  const name = parseRepo("The repo", repo ?? args.value("repo") ?? findRepo(terminal));
  return connectTo(withProgress(openSession(terminal), name), args, name);
}
function withProgress(session, repo) {
  let requests = 0;
  const transport = (request) => {
    session.terminal.progress?.(`Working on ${repo}: request ${++requests}`);
    return session.transport(request);
  };
  return { ...session, transport };
}
function connectTo(session, args, repo) {
  const { terminal, token, transport, readParent, isByPattern } = session;
  const { env, cwd, clock, stderr } = terminal;
  const overlay = args.value("overlay");
  const shared = args.value("shared");
  return connect({
    repo,
    target: args.parsed("target", parseRepo),
    overlay: overlay === void 0 ? void 0 : readNamedFile(overlay, cwd),
    readParent: shared ? () => Promise.resolve(readNamedFile(shared, cwd)) : readParent,
    token,
    fireUrl: args.value("fire-url")?.trim() || void 0,
    fireToken: env.LOOP_DISPATCH_TOKEN?.trim() || void 0,
    paused: args.has("paused") || parseSwitch("LOOP_ROUTER_PAUSED", env.LOOP_ROUTER_PAUSED),
    dryRun: args.has("dry-run"),
    hasSteps: false,
    lacksMachine: isByPattern,
    transport,
    fetch,
    clock,
    env,
    machine: (own) => isByPattern ? noMachine(own.secrets) : nodeMachine({ env, cwd, log: (line) => stderr.write(`${line}
`) }, own),
    warn: (message) => warn(terminal, message),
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
var GITHUB = "github.com";
function hostOf(apiUrl) {
  return new URL(apiUrl).host.replace(/^api\.(?=github\.com$|[^.]+\.ghe\.com$)/, "");
}
function findWebUrl(terminal) {
  const apiUrl = findApiUrl(terminal);
  return `${new URL(apiUrl).protocol}//${hostOf(apiUrl)}`;
}
function findToken(terminal, { apiUrl, graphqlUrl }) {
  const fromEnv = terminal.env.GITHUB_TOKEN?.trim() || terminal.env.GH_TOKEN?.trim();
  if (fromEnv) return fromEnv;
  const host = hostOf(apiUrl);
  if (!URL.canParse(graphqlUrl) || hostOf(graphqlUrl) !== host) {
    throw new InputError(
      `GITHUB_GRAPHQL_URL is not on ${host}, so it cannot have that server's token. Unset it, or set GITHUB_TOKEN.`
    );
  }
  const token = outputOf(terminal, "gh", ["auth", "token", "--hostname", host]);
  if (token) return token;
  const [whose, flag] = host === GITHUB ? ["", ""] : [` for ${host}`, ` --hostname ${host}`];
  throw new InputError(
    `There is no GitHub token${whose}. Set GITHUB_TOKEN, or run \`gh auth login${flag}\`.`
  );
}
function findRepo(terminal) {
  const repo = repoIfKnown(terminal);
  if (repo) return repo;
  throw new InputError("This folder has no git remote called origin. Pass --repo owner/name.");
}
function repoIfKnown(terminal) {
  if (terminal.env.GITHUB_REPOSITORY) return terminal.env.GITHUB_REPOSITORY;
  const origin = outputOf(terminal, "git", ["remote", "get-url", "origin"]) ?? "";
  const repo = /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
  if (!repo) return void 0;
  const host = hostOf(findApiUrl(terminal)) === GITHUB ? hostOfRemote(terminal, origin) : void 0;
  if (host === void 0 || isOnGitHub(host)) return repo;
  throw new InputError(
    `This clone's origin is on ${host}. Set GITHUB_API_URL to that server's API, such as https://${host}/api/v3. For the repo on github.com, pass --repo ${repo}.`
  );
}
function isOnGitHub(host) {
  return [GITHUB, `www.${GITHUB}`, `ssh.${GITHUB}`].includes(host.toLowerCase());
}
function hostOfRemote(terminal, remote) {
  const url = remote.includes("://") && URL.canParse(remote) ? new URL(remote) : void 0;
  const host = url ? url.hostname : /^(?:[^@/]+@)?([^:/]{2,}):/.exec(remote)?.[1];
  if (!host) return void 0;
  if (isOnGitHub(host) || url && !url.protocol.includes("ssh")) return host;
  return /^hostname (.+)$/m.exec(outputOf(terminal, "ssh", ["-G", "--", host]) ?? "")?.[1] ?? host;
}
function outputOf({ env, cwd }, program, args) {
  try {
    return execFileSync(program, args, { env, cwd, encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return void 0;
  }
}

export {
  REPO_FLAGS,
  FIRE_FLAGS,
  findServer,
  openSession,
  openContext,
  withProgress,
  connectTo,
  findApiUrl,
  findWebUrl,
  findRepo,
  repoIfKnown,
  outputOf
};
