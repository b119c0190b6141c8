import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  SHARED_FLAG
} from "./chunk-ZABNYUSZ.mjs";
import {
  require_picomatch
} from "./chunk-Y53UCTNP.mjs";
import {
  exitCodeOf,
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import {
  gitIn,
  runProgram,
  withFolder
} from "./chunk-442DBEEO.mjs";
import {
  readNamedFile,
  readWorkspaceConfig
} from "./chunk-RDZHNX47.mjs";
import "./chunk-5QMZMCT3.mjs";
import {
  documentOf,
  line
} from "./chunk-6PSHPV2W.mjs";
import {
  DRY_RUN_FLAG
} from "./chunk-LBO74UWM.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import {
  GitError,
  askProgram,
  describeExit,
  splitOutput
} from "./chunk-EWLDKUNH.mjs";
import {
  MarkdownLimitError,
  isList,
  parseMarkdown,
  rowsOf,
  sectionAt,
  textOf,
  titleOf
} from "./chunk-2O5LQ5PT.mjs";
import {
  parseCount
} from "./chunk-56ZHGUOV.mjs";
import {
  banOn,
  decodeText,
  fill
} from "./chunk-4MHOAVV7.mjs";
import "./chunk-QQF7B7FF.mjs";
import {
  verdict
} from "./chunk-WHALNUEY.mjs";
import {
  ConfigError
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-ITRO27M4.mjs";
import {
  iso_exports
} from "./chunk-QM252NXP.mjs";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  strictObject,
  string,
  union,
  unknown
} from "./chunk-7GCGSIQF.mjs";
import {
  InputError
} from "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS,
  SECOND_MS,
  isoTime
} from "./chunk-NLMTXRP3.mjs";
import {
  cutToEnd,
  errorMessage,
  quote,
  shellLine
} from "./chunk-VDRQKIBL.mjs";
import {
  __toESM
} from "./chunk-E7K7RZFH.mjs";

// src/cli/commands/board.ts
import { realpathSync } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/board/claims.ts
var CLAIMS_REF = "refs/loop-router/board";
var SEEN_REF = "refs/loop-router/board-seen";
var claim = object({
  branch: string(),
  task: string(),
  paths: array(string()),
  at: iso_exports.datetime(),
  /** The board that the row is on. A review's claim has none. */
  board: string().optional(),
  slug: string(),
  /** Where the base branches were at that time. */
  commits: array(string()).optional(),
  /** Only under `SEEN_REF`: how the row is known to have shipped. */
  shipped: string().optional()
});
var stored = object({ version: literal(1), claims: array(claim) });
var Claims = class {
  all = /* @__PURE__ */ new Map();
  #git;
  #ref;
  #sha = "";
  constructor({ git }, ref = CLAIMS_REF) {
    this.#git = git;
    this.#ref = ref;
  }
  async refresh() {
    this.#sha = await this.#git(["for-each-ref", "--format=%(objectname)", this.#ref]);
    const text = this.#sha && await this.#git(["cat-file", "blob", this.#sha]);
    const claims = text === "" ? [] : stored.parse(JSON.parse(text)).claims;
    this.all = new Map(claims.map((one) => [one.slug, one]));
    return this;
  }
  /** False when another dispatcher changed the claims first: they are then read again. */
  add(one) {
    return this.#replace([...new Map(this.all).set(one.slug, one).values()]);
  }
  /** Adds or replaces, whatever another dispatcher has written. */
  async put(one) {
    while (!await this.add(one)) ;
  }
  /** Removes exactly these claims, and not a newer one on the same row. */
  async release(claims) {
    const isKept = (one) => !claims.some(({ slug, at }) => slug === one.slug && at === one.at);
    for (; ; ) {
      const kept = [...this.all.values()].filter(isKept);
      if (kept.length === this.all.size || await this.#replace(kept)) return;
    }
  }
  async #replace(claims) {
    const before = this.#sha;
    const blob = JSON.stringify({ version: 1, id: crypto.randomUUID(), claims });
    const sha = await this.#git(["hash-object", "-w", "--stdin"], blob);
    try {
      await this.#git(["-c", "core.filesRefLockTimeout=5000", "update-ref", this.#ref, sha, before]);
    } catch (error) {
      await this.refresh();
      if (error instanceof GitError && this.#sha !== before) return false;
      throw error;
    }
    this.#sha = sha;
    this.all = new Map(claims.map((one) => [one.slug, one]));
    return true;
  }
};

// src/board/describe.ts
var REASON_LABELS = {
  fired: "launched",
  "dry-run": "would launch",
  "waiting-on": "held",
  "row-unverified": "unverified",
  "runner-rejected": "launch failed"
};
function describeBoard({ rows, released }) {
  const heading = `Released, as their rows have left the board: ${released.join(", ")}`;
  return documentOf(
    rows.length > 0 ? rows.flatMap(describeRow) : { heading: "Run now is empty." },
    released.length > 0 && { heading }
  );
}
function describeRow(row) {
  const { outcome, reason, task, branch, model, worker: name, message, next, command: command2 } = row;
  const isStarted = outcome === "fired" || reason === "dry-run";
  const details = isStarted ? ` model=${model} worker=${name}` : "";
  return documentOf(
    { heading: `${REASON_LABELS[reason] ?? reason}: ${task}` },
    branch && { verbatim: `branch=${branch}${details}` },
    isStarted ? line(message) : line(message, { advice: next }),
    // A person may want to launch a waiting or failed row by hand.
    command2 && (outcome === "waiting" || outcome === "failed") && { verbatim: command2 }
  );
}

// src/board/agents.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { open } from "node:fs/promises";
import { join } from "node:path";
var DEFAULT_LAUNCH = ["claude", "--bg", "--model", "{model}", "-n", "{name}", "{brief}"];
var LAUNCH_TIMEOUT_MS = 2 * MINUTE_MS;
var MAX_OUTPUT_CHARS = 300;
var OUTPUT_BYTES_READ = 16 * 1024;
function agentFor({ settings, controller }, work) {
  const { slug, branch, model = "<model>", plan } = work;
  const { launch = DEFAULT_LAUNCH, review = usesPlan(launch) ? DEFAULT_LAUNCH : launch } = settings;
  if (!plan && usesPlan(review)) {
    throw new InputError(
      "`board.review` uses {plan}, and a review has none. Set `board.review` in the overlay to a command without it."
    );
  }
  const task = plan ? `Carry out the plan at ${plan} on a new branch named exactly ${branch} in a worktree of its own, and open a pull request. When the pull request opens` : `Answer the review on the pull request of the existing branch ${branch} which is checked out here. Push to that branch without force, and open no new pull request. When you have pushed`;
  const tell = controller ? `message the session with the id ${controller}. Address it by that id, never by name.` : "say so in your final message.";
  const departures = plan ? "where you departed from the plan" : "any comment that you did not act on";
  const brief = `${task}, or a question stops you, ${tell} Report the pull request's URL, its head commit, the state of its CI, and ${departures}.`;
  const values = { name: `worker-${slug}`, branch, model, plan, controller, brief };
  return { name: values.name, argv: (plan ? launch : review).map((part) => fill(part, values)) };
}
function usesPlan(template) {
  return template.some((part) => part.includes("{plan}"));
}
function startAgent({ env }, [program = "", ...args], cwd) {
  const signal = AbortSignal.timeout(LAUNCH_TIMEOUT_MS);
  return withFolder(async ({ path }) => {
    const log = await open(join(path, "output"), "w+");
    try {
      const stdio = ["ignore", log.fd, log.fd];
      const child = spawn(program, args, { cwd, env, detached: true, stdio });
      await once(child, "exit", { signal }).finally(() => child.unref());
      const output = await readEnd(log);
      if (child.exitCode === 0) return verdict("fired", `It is launched. ${output}`.trim());
      const message = `${quote(program)} ended with ${child.exitCode ?? child.signalCode}. ${output}`;
      return verdict("runner-rejected", message.trim(), "Fix that, and run the board again.");
    } catch (error) {
      if (signal.aborted) {
        const next2 = "Have `board.launch`, or `board.review`, start the agent in the background.";
        const message2 = `${quote(program)} has not returned. It keeps its claim.`;
        return verdict("fire-unknown", message2, next2);
      }
      const next = "Install it, or set `board.launch` or `board.review` in the overlay.";
      const message = `${quote(program)} could not be started (${errorMessage(error)}).`;
      return verdict("runner-rejected", message, next);
    } finally {
      await log.close();
    }
  });
}
async function readEnd(file) {
  const { size } = await file.stat();
  const position = Math.max(0, size - OUTPUT_BYTES_READ);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(OUTPUT_BYTES_READ), { position });
  return cutToEnd(buffer.toString("utf8", 0, bytesRead).trim(), MAX_OUTPUT_CHARS);
}
var ROSTER_TIMEOUT_MS = 30 * SECOND_MS;
var id = union([string(), number()]).nullish();
var session = union([
  string(),
  object({ id, sessionId: id, name: string().nullish() }).transform(
    ({ id: own, sessionId, name }) => [sessionId ?? own, name && `(${name})`].filter(Boolean).join(" ") || "with no id"
  )
]);
var reply = object({
  claimed: boolean(),
  worktree: unknown().optional(),
  sessions: array(session).nullish(),
  refs: array(unknown()).nullish(),
  sessionsReadable: boolean().optional(),
  refsReadable: boolean().optional()
});
async function readRoster(context, branch) {
  const { settings, env, root, controller } = context;
  if (!settings.roster) return { agents: [], others: [] };
  const argv2 = settings.roster.map((part) => fill(part, { branch, controller }));
  const program = { argv: argv2, env, cwd: root, stdin: "", timeoutMs: ROSTER_TIMEOUT_MS };
  const { exit, answer } = await askProgram((onLine) => runProgram({ ...program, onLine }), reply);
  if (answer) return holdersIn(answer);
  const unverified = `The roster command ${describeExit(exit)}, and printed no record with \`claimed\`.`;
  return { agents: [], others: [], unverified };
}
function holdersIn(answer) {
  const { claimed, worktree, refs, sessionsReadable, refsReadable } = answer;
  const agents = answer.sessions ?? [];
  const others = [
    ...worktree ? [`a worktree${typeof worktree === "string" ? ` at ${worktree}` : ""}`] : [],
    ...(refs ?? []).map((ref) => typeof ref === "string" ? `the ref ${ref}` : "a ref")
  ];
  if (claimed && agents.length + others.length === 0) {
    others.push("something that the roster does not name");
  }
  const unread = sessionsReadable === false && "sessions" || refsReadable === false && "refs";
  const unverified = unread ? `The roster could not read the ${unread}.` : void 0;
  return { agents, others, unverified };
}

// src/config/loop-schema.ts
var modelName = string().regex(/^\w[\w.:/@[\]-]*$/);
var workflowFile = string().regex(/^[\w.-]+\.ya?ml$/);
var argv = array(string()).min(1);
var countUpTo = (max) => int().min(1).max(max);
var tagPrefix = string().regex(/^([\w@][\w./@-]*)?$/);
var packageSchema = strictObject({
  path: string().regex(/^(?!\/|.*\.\.)[^\\\n]+$/).describe("The package's folder, from the repo's root, such as `packages/ui`."),
  tag_prefix: tagPrefix.optional().describe("What comes before the version in its tags. Default: its name and `@`.")
});
var loopKeys = {
  runner: string().min(1).describe(
    "A key of `runners`, or `routine`, `step` or `builtin`. Default: `routine` when `fire-url` is set, else `step`."
  ),
  model: modelName.describe("The model that the runner is told to use, such as `sonnet`."),
  brief: string().min(1).max(2e4).describe(
    "What the agent is told to do, in place of the loop's shipped instructions. The rules on untrusted text stay."
  ),
  min_role: _enum(["read", "triage", "write", "maintain", "admin"]).describe(
    "The least role that may start this loop, edit its approved issue or give it feedback. Default: `write`."
  ),
  allow_bots: array(string().min(1)).describe(
    "The logins of bots that may start this loop, such as `renovate[bot]`. `github-actions[bot]` has to be named too."
  ),
  lease_minutes: countUpTo(10080).describe(
    "How long a run may show no progress before a person is told. Progress is its report, the loss of its label, the done or blocked label, or a merge. Outside the worker, any update under the in-progress label renews it. A run in the worker is cancelled when it ends. Default: 120."
  ),
  status: boolean().describe(
    "Whether each request gets a comment that shows how it stands. Default: on for the built-in issue and rework loops."
  ),
  agent: string().min(1).describe(
    "Built-in issue, rework and port: the `command` runner that edits the checkout. Its `timeout_minutes` and `pass_env` also apply to `setup` and `verify`."
  ),
  setup: argv.describe(
    'Built-in issue, rework and port: a program that runs in the checkout before the agent, with the network and without the agent\'s key, such as `["npm", "ci"]`. If it fails, no agent starts. What it writes stays out of the patch. Beside an agent that is not `claude` or `codex`, it gets no secret but a package manager\'s, such as `NPM_TOKEN`.'
  ),
  verify: argv.describe(
    'Built-in issue, rework and port: a program and its arguments that check the work, such as `["npm", "test"]`. It must exit with 0 in a fresh clone, with only what `setup` has installed.'
  ),
  max_rounds: countUpTo(10).describe(
    "Built-in issue, rework and port: how often the agent may run before `verify` has to pass. A round that changes nothing is the last. Default: 3."
  ),
  allow_protected_paths: boolean().describe(
    "Built-in issue, rework, port and release: whether the agent or `prepare` may change CI's files, agents' settings, `CODEOWNERS` and the router's configuration. Default: false."
  ),
  max_ci_fixes: int().min(0).max(10).describe(
    "Built-in issue: how many runs red CI or a conflict on its pull request may start. Each is paid for, and a commit gets one. Default: 0."
  ),
  ci_reruns: int().min(0).max(5).describe(
    "Built-in issue: how often a commit's failed jobs are run again, for free, before a fix is paid for. A person's re-run counts too. It works only for Actions. Default: 1."
  ),
  continue_on: array(_enum(["reply", "review"])).describe(
    "Issue: what continues a request with no new label. `[]` turns it off. Default: both if built in. Another runner takes only `reply`, and only if it is set."
  ),
  review_bots: array(string().min(1)).describe(
    "Built-in issue and rework: the bots whose reviews are heard, such as `coderabbitai[bot]`. They get three revisions in a row, and can start nothing else."
  ),
  merge: _enum(["label", "approved"]).describe(
    "Built-in issue: with `approved`, a person's approval of the head commit stands for the merge label. It is refused beside `topology.code`, or a runner that can act as a person. Default: `label`."
  ),
  plan_first: boolean().describe(
    "Built-in issue: whether the first run may only write a plan, which a person accepts with the reply `/approve`. Default: false."
  ),
  no_ci: boolean().describe(
    "Loops that wait for CI: this repo has no CI, so a commit with no checks may go on. Default: false."
  ),
  ignore_checks: array(string().min(1)).describe(
    "Loops that wait for CI: the names of checks, statuses and workflows to leave out. Every other must be green, required or not."
  ),
  merge_method: _enum(["squash", "merge", "rebase"]).describe(
    "Built-in merge and release: how a pull request lands. Default: the first that the branch allows of `squash`, `merge` and `rebase`. A release tries `merge` first."
  ),
  delete_branch: boolean().describe(
    "Built-in merge: whether a merged pull request's branch is deleted. A fork's, a long-lived one and one that another pull request uses are kept. Default: true."
  ),
  trust_pushes_from: array(string().min(1)).describe(
    "Built-in merge: the logins whose pushes leave the approval standing, such as `renovate[bot]`. It does not apply to a fork."
  ),
  wait_for_ci: boolean().describe("Merge with any other runner: start no run until CI is green. Default: false."),
  versioning: _enum(["semver", "calendar", "python"]).describe(
    "Release: `semver` takes a prerelease only as in 2.0.0-rc.1. `calendar` takes two to four dotted numbers as typed, and `python` versions such as 1.2.0rc1. Default: `semver`."
  ),
  tag_prefix: tagPrefix.describe(
    "Built-in release: what comes before the version in the tag. Default: `v`."
  ),
  packages: record(string().regex(/^(@[\w.-]+\/)?\w[\w.-]*$/), packageSchema).describe(
    'Built-in release: the packages that are released by themselves, by name, for titles such as "Release @acme/ui 2.0.0".'
  ),
  prepare: argv.describe(
    'Built-in release: a program that bumps the version and writes the changelog, such as `["npm", "version", "{version}"]`. `{tag}`, `{package}` and `{path}` are filled in too. It has 30 minutes, and what it changes becomes one commit.'
  ),
  promote: boolean().describe(
    "Built-in release: whether it takes the line's integration branch into its release base, which takes a merge commit. Default: false."
  ),
  draft: boolean().describe(
    "Built-in release: whether it stays a draft until `publish_workflow` has passed, as immutable releases need. Default: false."
  ),
  publish_workflow: workflowFile.describe(
    "Built-in release: the file name of a workflow to dispatch on the new tag, such as `publish.yml`. It needs a `workflow_dispatch` trigger, and is sent no inputs."
  )
};
var loopSchema = strictObject(loopKeys).partial().describe(
  "The settings of one loop. A key that this loop would not read is an error. The built-in `ops-fleet-loop`, for swept tickets, reads those of the issue loop."
);
var branchNames = array(
  string().regex(/^([^\s{}*]|\{line\})+$/).describe("A branch's whole name, with no wildcard. `{line}` stands for each live line.")
).min(1);
var branchesSchema = strictObject({
  integration: branchNames.describe(
    "The branches that pull requests may be merged into. Default: the first that exists of `<line>/dev`, `dev`, `<line>` and the default branch."
  ),
  release: branchNames.describe(
    "The branches that releases are made from. One takes pull requests only if it is under `integration` too. Default: `<line>/main` beside `<line>/dev`, `main` or the default branch beside `dev`, else the integration branch."
  )
}).partial().describe(
  "The branch model, where it cannot be told from the branches that exist. `{line}` stands for each live line, and a name without it belongs to the primary one."
);
var limitsSchema = strictObject({
  fires_per_hour: int().min(1).describe("The most runs that this repo starts in any hour. The rest wait. Default: 25."),
  fires_per_subject: countUpTo(100).describe(
    "The most runs that labels start of one loop on one subject in 24 hours. Replies, reviews and fixes have a limit of their own, of 30. Default: 5."
  ),
  max_running: countUpTo(100).describe(
    "The most runs that the worker workflow carries out at once. The rest wait, oldest first. Default: 5."
  ),
  usd_per_day: number().positive().describe(
    "New runs wait once the cost that runs have reported in 24 hours reaches this. Only reported dollars count, and Codex and routines report none."
  ),
  usd_per_request: number().positive().describe(
    "A request stops and asks once the cost that its runs have reported reaches this. It is checked between runs, and a reply buys one more."
  ),
  banned_models: array(modelName).describe(
    "Models that no setting, argv or board row may name. `opus` also bans `claude-opus-4`."
  ),
  look_back_hours: countUpTo(720).describe(
    "How old a label that was never seen may be for reconcile to start it. An older one gets a comment. Default: 72."
  ),
  pass_minutes: countUpTo(1440).describe(
    "How long a reconcile pass goes on starting work. On a host it is 10 at most. The cheapest runner allows no more than 12, so for more set `router_runs_on` too. Default: 12, or 240 where it runs commands."
  ),
  pass_requests: int().min(50).describe(
    "The most API requests of a reconcile pass. Default: half of the token's hourly limit."
  )
}).partial().describe("Brakes on spending.");

// src/board/overlap.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var PathIndex = class {
  unknown = [];
  #at = /* @__PURE__ */ new Map();
  #below = /* @__PURE__ */ new Map();
  add(work) {
    if (!work.paths) this.unknown.push(work);
    for (const path of work.paths ?? []) {
      const indexed = { ...parsePattern(path), work };
      append(this.#at, indexed.base, indexed);
      for (const folder of parentFolders(indexed.base)) append(this.#below, folder, indexed);
    }
  }
  find(paths) {
    for (const own of paths.map(parsePattern)) {
      const folders = [...parentFolders(own.base), own.base];
      const along = folders.flatMap((folder) => this.#at.get(folder) ?? []);
      const indexed = along.find((other) => overlaps(own, other)) ?? this.#below.get(own.base)?.find((other) => overlaps(own, other));
      if (!indexed) continue;
      const tooWide = widerOf(own, indexed);
      return { work: indexed.work, own: own.written, theirs: indexed.written, tooWide };
    }
    return void 0;
  }
};
function append(index, key, indexed) {
  const list = index.get(key);
  if (list) list.push(indexed);
  else index.set(key, [indexed]);
}
function parentFolders(path) {
  const parts = path === "" ? [] : path.split("/");
  return parts.map((_, depth) => parts.slice(0, depth).join("/"));
}
function parsePattern(written) {
  const key = written.toLowerCase().replace(/\/$/, "");
  const wildcard = key.search(/[*?{]/);
  if (wildcard === -1) return { written, key, base: key };
  const matches = (0, import_picomatch.default)(key.replaceAll(/[[\]()!+@]/g, "\\$&"), { dot: true });
  return { written, key, matches, base: key.slice(0, Math.max(0, key.lastIndexOf("/", wildcard))) };
}
function overlaps(a, b) {
  if (a.matches && b.matches) return globsOverlap(a.key, b.key);
  const [{ matches, key: glob }, plain] = a.matches ? [a, b] : [b, a];
  if (!matches || glob.startsWith(`${plain.key}/`)) return true;
  const isCovered = [...parentFolders(plain.key), plain.key].some((path) => path && matches(path));
  const isFolder = plain.written.endsWith("/") || !/\.[^/]*$/.test(plain.key);
  return isCovered || isFolder && depthOf(glob) > depthOf(plain.key);
}
function globsOverlap(a, b) {
  const [endA = "", endB = ""] = [a, b].map((glob) => /\.[\w.]+$/.exec(glob)?.[0]);
  if (endA === "" || endB === "") return true;
  const mayShareDepth = depthOf(a) === depthOf(b) || Math.max(depthOf(a), depthOf(b)) === Infinity;
  return mayShareDepth && (endA.endsWith(endB) || endB.endsWith(endA));
}
function depthOf(path) {
  return path.includes("**") ? Infinity : parentFolders(path).length;
}
function widerOf(own, theirs) {
  if (isWide(theirs, own)) return "theirs";
  return isWide(own, theirs) ? "own" : void 0;
}
function isWide({ matches, written, key }, other) {
  return matches !== void 0 || written.endsWith("/") || key.length < other.base.length;
}

// src/board/gates.ts
function workInFlight({ rowStates, others, slugs }, claims, shipped) {
  const pathIndex = new PathIndex();
  let running = 0;
  for (const { row, work, changed } of rowStates) {
    const claim2 = claims.get(row.slug ?? "");
    const isLaunched = work === "unclaimed" && claim2 !== void 0 && !shipped.has(claim2.slug);
    const isRunning = work === "in-flight" || isLaunched;
    const paths = isRunning ? [...row.paths, ...claim2?.paths ?? [], ...changed] : changed;
    const hasList = typeof row.plan !== "string" && !row.plan.files.problem;
    const isKnown = hasList || row.touches.length + changed.length > 0 || claim2 !== void 0;
    pathIndex.add({ name: row.task, paths: isRunning && !isKnown ? void 0 : paths });
    running += Number(isRunning);
  }
  for (const other of others) pathIndex.add(other);
  for (const { slug, task, paths } of claims.values()) {
    if (!slugs.has(slug) && !shipped.has(slug)) pathIndex.add({ name: task, paths });
  }
  return { pathIndex, running, shipped, claims: new Map(claims) };
}
function addInFlight(inFlight, claim2) {
  inFlight.claims.set(claim2.slug, claim2);
  inFlight.pathIndex.add({ name: claim2.task, paths: claim2.paths });
  inFlight.running++;
}
function checkRow({ row, holders, unverified }, plan, inFlight, { model, max, bannedModels }) {
  const { waitingOn } = row;
  if (holders.length > 0) {
    return verdict("claimed", `Its branch is claimed by ${holders.join(", and ")}.`);
  }
  const shipped = inFlight.shipped.get(plan.slug);
  if (shipped) return verdict("shipped", shipped);
  const claim2 = inFlight.claims.get(plan.slug);
  if (claim2) {
    const next = `If its work has landed, take the row off the board. If its agent died, run \`loop-router board --release ${plan.slug}\`.`;
    return verdict("held", `It is held by a launch at ${claim2.at}.`, next);
  }
  if (unverified !== void 0) return verdict("row-unverified", unverified);
  if (waitingOn !== void 0) {
    return verdict("waiting-on", `It is held, waiting on ${quote(waitingOn)}.`);
  }
  if (plan.files.problem) {
    return verdict("row-unverified", `Its files are unknown: ${plan.path} ${plan.files.problem}.`);
  }
  const overlap = inFlight.pathIndex.find(row.paths);
  if (overlap) return orIgnore(describeOverlap(row, overlap), overlap.work);
  const [unknown2] = inFlight.pathIndex.unknown;
  if (unknown2) {
    const message = `${quote(unknown2.name)} is in flight, and its files are unknown.`;
    return orIgnore(verdict("row-unverified", message), unknown2);
  }
  if (inFlight.running >= max) {
    return verdict("at-max", `${inFlight.running} rows are in flight, and --max is ${max}.`);
  }
  return checkModel(row.model ?? model, bannedModels);
}
function checkModel(model, banned = []) {
  if (model === void 0) return verdict("no-model", "No model is named.");
  const ban = banOn(model, banned);
  if (ban) {
    const message = `${quote(model)} is banned: \`limits.banned_models\` has ${quote(ban)}.`;
    return verdict("no-model", message, "Name another model.");
  }
  if (modelName.safeParse(model).success) return void 0;
  return verdict("no-model", `${quote(model)} is not a model's name.`);
}
function orIgnore(stop, { lastCommit }) {
  if (lastCommit === void 0) return stop;
  const message = `${stop.message} That branch has no row, and its last commit is from ${lastCommit}.`;
  const next = "Wait for it to land. If it is abandoned, delete it, or add it to `board.ignore_branches` in the overlay.";
  return { ...stop, message, next };
}
function describeOverlap({ task }, { work, own, theirs, tooWide }) {
  const message = `It overlaps ${quote(work.name)} on ${own}${own === theirs ? "" : ` and ${theirs}`}.`;
  if (!tooWide) return verdict("overlapping", message);
  const [who, what] = tooWide === "own" ? [task, own] : [work.name, theirs];
  const next = "Name the files in place of that, or wait for the other work to land.";
  return verdict("overlapping", `${message} ${quote(who)} claims all of ${what}.`, next);
}

// src/board/read-board.ts
import { existsSync } from "node:fs";
import { dirname, join as join2, relative, resolve, sep } from "node:path";
import { unescape } from "node:querystring";

// src/board/git.ts
var branchSlug = (branch) => branch.slice(branch.lastIndexOf("/") + 1);
var COMMON_BASES = ["main", "master", "dev", "develop"];
async function readLocalBranches({ git }, base) {
  const format = "--format=%(refname) %(symref) %(committerdate:short)";
  const listed = await git(["for-each-ref", format, "refs/heads", "refs/remotes"]);
  const nameOf = (ref) => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, "");
  const baseNames = /* @__PURE__ */ new Set([...COMMON_BASES, base]);
  const branches = /* @__PURE__ */ new Map();
  for (const [ref = "", pointsAt, day = ""] of listed.split("\n").map((line2) => line2.split(" "))) {
    const name = nameOf(ref);
    if (pointsAt) baseNames.add(nameOf(pointsAt));
    else if (ref) {
      const { refs = [], lastCommit = "" } = branches.get(name) ?? {};
      branches.set(name, {
        name,
        refs: [...refs, ref],
        lastCommit: day > lastCommit ? day : lastCommit
      });
    }
  }
  const worktrees = await readWorktrees({ git });
  for (const { path, ref, isGone } of worktrees) {
    const branch = branches.get(nameOf(ref));
    if (branch && !isGone) branch.worktree = path;
  }
  if (![...branches.keys()].some((name) => baseNames.has(name))) {
    baseNames.add(nameOf(worktrees[0]?.ref ?? ""));
  }
  const all = [...branches.values()];
  return {
    work: all.filter(({ name }) => !baseNames.has(name)),
    bases: all.filter(({ name }) => baseNames.has(name)).flatMap(({ refs }) => refs)
  };
}
async function readWorktrees({ git }) {
  const records = (await git(["worktree", "list", "--porcelain"])).split("\n\n");
  return records.map((record2) => ({
    path: /^worktree (.*)/m.exec(record2)?.[1] ?? "",
    ref: /^branch (.*)/m.exec(record2)?.[1] ?? "",
    /** Git still lists it, but its folder is gone. */
    isGone: /^prunable/m.test(record2)
  }));
}
async function readProgress(clone, branch, bases) {
  const { git } = clone;
  const notInBases = [...branch.refs, "--not", ...bases, "--"];
  const committed = await filesChangedBy(clone, notInBases);
  const dirty = branch.worktree ? await readUncommitted(clone, branch.worktree) : [];
  if (committed.length === 0) {
    if (await git(["rev-list", "--no-merges", ...notInBases])) {
      return { state: "unmerged", paths: dirty };
    }
    return { state: await hadCommits(clone, branch, bases) ? "merged" : "fresh", paths: dirty };
  }
  for (const base of bases) {
    const tips = await Promise.all(branch.refs.map((ref) => isRewrittenOnto(clone, ref, base)));
    if (tips.every(Boolean)) return { state: "merged", paths: dirty };
  }
  return { state: "unmerged", paths: [...committed, ...dirty] };
}
async function readUncommitted({ git }, worktree) {
  const status = ["status", "-z", "--porcelain", "--no-renames", "--untracked-files=all"];
  const output = await git(["-C", worktree, "--no-optional-locks", ...status]);
  return splitOutput(output).map((line2) => line2.slice(3));
}
async function hadCommits({ git }, { refs }, bases) {
  const [ref = ""] = refs;
  const reflog = await git(["log", "--walk-reflogs", "--format=%gs", ref, "--"]);
  if (/^(commit|cherry-pick)/m.test(reflog)) return true;
  const tip = await git(["rev-parse", ref]);
  return !(await git(["rev-list", "--first-parent", ...bases, "--"])).includes(tip);
}
async function isRewrittenOnto({ git }, ref, base) {
  if (!/^\+/m.test(await git(["cherry", base, ref]))) return true;
  const patchIds = async (args) => (await git(["patch-id", "--stable"], `${await git(args)}
`)).split("\n").map((line2) => line2.split(" ")[0]);
  const plain = ["--no-color", "--no-ext-diff", "--no-renames"];
  try {
    const changes = [...plain, `${base}...${ref}`, "--"];
    const paths = splitOutput(await git(["diff", "-z", "--name-only", ...changes]));
    const [whole] = await patchIds(["diff", ...changes]);
    const log = ["--literal-pathspecs", "log", "-p", "--format=commit %H", ...plain];
    const landed = await patchIds([...log, `${ref}..${base}`, "--", ...paths.slice(0, 500)]);
    return paths.length === 0 || landed.includes(whole);
  } catch (error) {
    if (error instanceof GitError) return false;
    throw error;
  }
}
async function readLanded(clone, bases, { commits = [], at }) {
  if (bases.length === 0) return [];
  const found = await clone.git(["cat-file", "--batch-check"], commits.join("\n"));
  const known = found.match(/^\w+(?= commit )/gm);
  return filesChangedBy(clone, [
    ...bases,
    ...known ? ["--not", ...known] : [`--since=${at}`],
    "--"
  ]);
}
async function filesChangedBy({ git }, commits) {
  const log = await git(["log", "-z", "--format=", "--name-only", "--no-renames", ...commits]);
  return [...new Set(splitOutput(log))];
}
async function readRemoteRefs({ git }, globs) {
  const lines = (await git(["ls-remote", "origin", ...globs])).split("\n").filter(Boolean);
  return new Map(lines.map((line2) => [line2.split("	")[1] ?? "", line2.split("	")[0] ?? ""]));
}

// src/board/paths.ts
import { posix } from "node:path";
var EXTENSIONLESS_FILE = /^(?:(?:Make|Docker|Gem|Proc|Just)file|LICENSE|CODEOWNERS|README)$/;
var PLACEHOLDER = /^(?:|tbd|todo|none|n\/a|\?+|\.{3}|…)$/i;
function isPath(text, { isStrict = true } = {}) {
  const hasShape = /[/\\]|\.[\w*{]/.test(text) || EXTENSIONLESS_FILE.test(text);
  const isCode = /\(\)|[=;"'<>|]|^-|^\w+:\/\//.test(text);
  const isPhrase = /\s/.test(text) && !(/\.\w+$/.test(text) && (!isStrict || /[/\\]/.test(text)));
  return !PLACEHOLDER.test(text) && !isCode && !isPhrase && (hasShape || !isStrict);
}
function looksLikeFile(word) {
  return /\/[^/]*\.\w+$|\w\/$|^[\w-]{2,}\.[a-z]{2,4}$/.test(word) || EXTENSIONLESS_FILE.test(word);
}
function pathsInCode(code) {
  return code.split(/,\s(?![^{]*\})/).map(
    (name) => name.trim().replace(/(?<=\w)(?::(?![/\\])|#L\d).*/, "").replaceAll(/<[\w -]+>/g, "*").replaceAll(/(?<=^|\/)(?:\.{3}|…)(?=\/)|(?<=\/)(?:\.{3}|…)$/g, "**")
  );
}
function normalisePath(written) {
  return posix.join("/", written.normalize().replaceAll("\\", "/")).slice(1) || "/";
}
function pathsInCell(source) {
  const cell = source.replaceAll(/\[([^[\]]*)\]\([^()]*\)/g, "$1");
  const quoted = Array.from(cell.matchAll(/`([^`]+)`/g), ([, code = ""]) => code);
  const bare = cell.replaceAll(/`[^`]+`|<br\s*\/?>|(?<=^|\s)\([^()]*\)(?=$|[\s,;])/gi, " ").split(/,(?![^{]*\})|[\s;]/).map((word) => word.replaceAll(/\\(?=[_*[\]])|[.:]$/g, "").replace(/^\*\*(\w.*)\*\*$/, "$1"));
  return [
    ...quoted.flatMap(pathsInCode).filter((path) => isPath(path, { isStrict: false })),
    ...bare.flatMap(pathsInCode).filter((path) => isPath(path))
  ].map(normalisePath);
}

// src/board/files-to-touch.ts
var LABEL = /^[^\p{L}`]*files to touch\b[^:`\n]{0,20}:?/iu;
function filesToTouch(blocks) {
  const found = sectionsIn(blocks);
  const paths = [...new Set(found.flatMap((item) => item.paths).map(normalisePath))];
  const bare = found.find((item) => item.bare)?.bare;
  if (bare !== void 0) {
    return { paths, problem: `names ${bare} without backticks under "Files to touch"` };
  }
  if (paths.length > 0) return { paths };
  return { paths, problem: 'has no backticked path under "Files to touch"' };
}
function sectionsIn(blocks) {
  return blocks.flatMap((block, index) => {
    if (block.type === "heading") {
      return LABEL.test(titleOf(block)) ? fileGroups(sectionAt(blocks, index)).flatMap(itemsIn) : [];
    }
    if (block.type !== "paragraph") return sectionsIn(block.children);
    const lines = textOf(block).split("\n");
    const start = lines.findIndex((line2) => LABEL.test(line2));
    if (start === -1) return [];
    const [first = "", ...rest] = lines.slice(start);
    const end = rest.findIndex((line2) => /^[^`:]{1,40}:/.test(line2) && !isFileItem(line2));
    const inline = [first.replace(LABEL, ""), ...upTo(rest, end)].flatMap((line2) => withoutNotes(line2).split(";")).map(parseItem);
    if (end !== -1) return inline;
    const groups = fileGroups(underLabel(blocks.slice(index + 1)));
    return [...inline, ...groups.flatMap(itemsIn)];
  });
}
var upTo = (items, end) => end === -1 ? items : items.slice(0, end);
function underLabel(following) {
  const end = following.findIndex((block, index) => {
    if (block.type === "hr" || block.tag === "h1" || block.tag === "h2") return true;
    if (block.type !== "paragraph" && block.type !== "heading") return false;
    const [text, next] = [textOf(block), following[index + 1]];
    const leadsToFiles = next && isList(next) && next.children.every(opensWithPath);
    return !isFileItem(text) && (OTHER_TOPIC.test(text) || !leadsToFiles);
  });
  return upTo(following, end);
}
function fileGroups(section) {
  let isKept = true;
  return section.filter((block) => {
    const label = labelOf(block);
    if (label !== void 0) isKept = !isOtherTopic(label);
    return isKept;
  });
}
function labelOf(block) {
  if (block.type === "heading") return textOf(block);
  if (block.type !== "paragraph") return void 0;
  return /^[^`:.\n]{1,40}(?=:|$)/.exec(textOf(block))?.[0];
}
function isOtherTopic(label) {
  const rest = label.replaceAll(new RegExp(OTHER_TOPIC, "gi"), "");
  return rest !== label && !new RegExp("\\p{L}", "u").test(rest.replaceAll(FILLER, ""));
}
function opensWithPath(item) {
  const [line2 = ""] = textOf(item).split("\n");
  return isFileItem(line2) && isPath(parseItem(line2).paths[0] ?? "");
}
function itemsIn(block) {
  if (isList(block)) return block.children.flatMap(itemsInBullet);
  if (block.type === "table") return itemsInTable(block);
  if (block.tag === "code") return [{ paths: [], bare: firstWordsOf(block).find(looksLikeFile) }];
  return textOf(block).split("\n").filter(isFileItem).map(parseItem);
}
function firstWordsOf({ text }) {
  return text.match(/(?<=^[ ├└│─-]{0,40})[\w./-]+(?=\s|$)/gm) ?? [];
}
function itemsInTable(table) {
  const [header = [], ...rows] = rowsOf(table);
  const holdsFiles = header.map((cell) => /file|path/.test(titleOf(cell)));
  return rows.flatMap((cells) => {
    const texts = cells.map((cell) => textOf(cell));
    const named = texts.filter((_, column) => holdsFiles[column]);
    if (named.length > 0) return named.map(parseItem);
    return parseItem(texts.find((text) => text.includes("`")) ?? "");
  });
}
function itemsInBullet({ children: [first, ...rest] }) {
  const own = parseItem(first ? textOf(first) : "");
  const items = rest.filter(isList).flatMap((list) => list.children);
  const [parent] = own.paths;
  if (parent === void 0 && first && isOtherTopic(labelOf(first) ?? "")) return [];
  if (parent === void 0) return [own, ...items.flatMap(itemsInBullet)];
  const nested = items.filter(opensWithPath).flatMap(itemsInBullet);
  const folder = parent.replace(/\/[\w-]+$/, "$&/");
  if (!folder.endsWith("/") || nested.length === 0) return [own, ...nested];
  const inside = nested.map(({ paths, bare }) => ({
    paths: paths.map((path) => path.startsWith(folder) ? path : folder + path),
    bare
  }));
  return [{ ...own, paths: own.paths.slice(1) }, ...inside];
}
var VERB = String.raw`(?:create|add|new|modify|edit|update|change|delete|remove|rename|move|tests?|docs?)(?:e?d|s)?`;
var ACTION = new RegExp(String.raw`^${VERB}(?: files?)?\s*:`, "i");
var OPENS_WITH_ACTION = new RegExp(String.raw`^(?:${VERB}(?: files?)?\s*:?\s*)?(?:\x60|$)`, "i");
var GROUP = /^[^`:.]{1,40}:\s*(?=`)/;
var OTHER_TOPIC = /\b(?:risks?|notes?|questions?|scope|not|don['’]t|never|avoid|untouched|unchanged|read|references?|context|related|see|why|done|steps|patterns?|constraints?|review(?:ers?| focus|(?=\W*$))|focus areas?|test plan|rollback plan|prior art|gotchas?|(?:verif|accept|depend|exclu)\w+)\b/i;
var FILLER = /\b(?:an?d?|the|to|of|for|do|out|open|known|also|first|only|files?|touch|change|follow|focus|criteria|checklist)\b/gi;
var LEADING_MARKUP = /^(?:\[[ x]\]|[^\p{L}\d`./_])*/iu;
var CODE_OR_NOTE = /`[^`]*`|(?<![^\s`])\((?:`[^`]*`|[^()`])*\)/g;
var EXPLANATION = /:|\s-\s|[–—]/;
var JOINER = new RegExp(String.raw`^(?:[\s,;+&→]|->|and|or|${VERB})*$`, "i");
function isFileItem(line2) {
  const text = line2.replace(LEADING_MARKUP, "");
  return OPENS_WITH_ACTION.test(text) || ACTION.test(text);
}
function parseItem(line2) {
  const item = scanItem(withoutNotes(line2));
  return item.paths.length > 0 || item.bare ? item : scanItem(line2);
}
function scanItem(line2) {
  const parts = withoutLabel(line2.replace(LEADING_MARKUP, "")).split(/`([^`]*)`/);
  const item = { paths: [] };
  let isExplaining = false;
  for (let index = 0; index < parts.length; index += 2) {
    const [gap = "", code = "", after = ""] = parts.slice(index, index + 3);
    const hasPaths = item.paths.length > 0;
    if (!isExplaining) item.bare ??= barePathIn(gap, { isAnywhere: !hasPaths });
    isExplaining ||= hasPaths ? EXPLANATION.test(gap) : gap.includes(":");
    const startsItem = /[,.;\n]\s*$/.test(gap.slice(-9)) && after.startsWith(":");
    if (isExplaining && !startsItem) continue;
    const isStrict = isExplaining || !JOINER.test(gap);
    item.paths.push(...pathsInCode(code).filter((path) => isPath(path, { isStrict })));
  }
  return item;
}
function withoutNotes(line2) {
  const strip = (text) => text.replaceAll(CODE_OR_NOTE, (found) => found.startsWith("`") ? found : "");
  return strip(strip(line2));
}
function withoutLabel(text) {
  const [label = ""] = ACTION.exec(text) ?? GROUP.exec(text) ?? [];
  const keepsLabel = OTHER_TOPIC.test(label) || looksLikeFile(label.trim().slice(0, -1));
  return keepsLabel ? text : text.slice(label.length);
}
function barePathIn(gap, { isAnywhere }) {
  const [head = ""] = gap.split(EXPLANATION);
  const words = head.split(/[\s,;`]+/).filter((word) => !JOINER.test(word));
  return words.map((word) => word.replace(/\.$/, "")).find(
    (word, index) => looksLikeFile(word) && (index === 0 || isAnywhere && word.includes("/"))
  );
}

// src/board/plan.ts
function slugOf(path) {
  const slug = /(?:^|\/)feature-([\p{L}\d][\p{L}\d._-]*)\.md$/u.exec(path)?.[1];
  return slug === void 0 || /\.\.|\.$|\.lock$/.test(slug) ? void 0 : slug;
}
var BEFORE_LABEL = /^(?:[-*+ \t]|\d+\.)[ \t].*\r?\n(?=\*\*[^*`\n]{1,40}(?::\*\*|\*\*:))/gm;
function parsePlan(markdown, { slug, path }) {
  const blocks = parseMarkdown(markdown.replaceAll(BEFORE_LABEL, "$&\n"));
  const index = blocks.findIndex((one) => one.type === "heading" && titleOf(one) === "summary");
  const texts = index === -1 ? [] : sectionAt(blocks, index).map((block) => textOf(block));
  const summary = texts.join("\n").trim();
  const files = filesToTouch(blocks);
  return { slug, path, files, branch: `${branchType(summary, files.paths)}/${slug}` };
}
var TYPE_BY_FILES = Object.entries({
  test: /(^|\/)(__tests__|tests?|spec|e2e)\/|[._-](test|spec)\.\w+$/i,
  docs: /^docs?\/|\.(md|mdx|rst|adoc)$/i,
  ci: /^\.(github\/workflows|ci|circleci)\/|^\.gitlab-ci\.yml$/,
  chore: /(^|\/)(package(-lock)?\.json|[\w-]+\.lock|pnpm-lock\.yaml|\.[\w.-]+)$/
});
var TYPE_BY_VERB = Object.entries({
  fix: /^(fix|bug ?fix|hotfix|repair|correct|resolve)(e?s|ed|ing)?\b/i,
  refactor: /^(refactor|restructur|extract|renam|simplif|reorgani[sz]|split|deduplicat)\w*\b/i,
  docs: /^(document(s|ing)?\s|docs:)/i,
  test: /^(tests?:|(add|write)s? (\w+ )?tests\b)/i,
  perf: /^(speeds? up|optimi[sz]es?)\b/i,
  chore: /^(bump|upgrade|chore)s?\b/i
});
var STATED_TYPE = /^(feat|fix|docs|refactor|test|chore|perf|ci|build|style)(\([^)]*\))?!?:/i;
function branchType(summary, paths) {
  const opening = summary.replace(/^this (plan|change|task|PR) (will )?/i, "");
  return STATED_TYPE.exec(summary)?.[1]?.toLowerCase() ?? TYPE_BY_FILES.find(
    ([, kind]) => paths.length > 0 && paths.every((path) => kind.test(path))
  )?.[0] ?? TYPE_BY_VERB.find(([, verb]) => verb.test(opening))?.[0] ?? "feat";
}

// src/board/rows.ts
var MAX_ROWS = 5e3;
var REQUIRED = ["task", "touches", "plan"];
var OTHER_GROUP = /^(?:(?:run |up )?(?:next|later)|backlog|blocked|waiting|on hold|parked|done|needs a plan)(?: \d+)?$/;
var BLANK = /^(?:|[-–—]+|none|nothing|n\/a)\.?$/i;
function parseBoard(markdown, name) {
  const lines = markdown.split(/\r\n?|\n/);
  checkRowCount(lines, name);
  const blocks = parseMarkdown(markdown);
  const sections = blocks.flatMap(
    (block, index) => block.type === "heading" && /^run now\b/.test(titleOf(block)) ? [groupAt(blocks, index)] : []
  );
  if (sections.length === 0) {
    throw new InputError(
      `${name} has no "## Run now" heading. Add it, above a table of Task, Touches and Plan.`
    );
  }
  return sections.flat().flatMap((block) => {
    if (block.type === "table") {
      checkWidths(block, lines, name);
      return rowsIn(block, name);
    }
    const raw = block.type === "code_block" || block.type === "fence" ? block.text : textOf(block);
    if (!/\|.*\||feature-\S+\.md/.test(raw) || block.type === "paragraph" && !raw.includes("|")) {
      return [];
    }
    throw new InputError(
      `${name}:${block.line}: This looks like rows, and is no table. A table has a line of |---| under its header, as many columns there as in the header, and no blank line, indent or fence.`
    );
  });
}
function checkRowCount(lines, name) {
  const inTables = lines.filter((line2) => line2.includes("|"));
  const tables = inTables.filter((line2) => line2.includes("-") && !/[^\s|:-]/.test(line2)).length;
  const rows = inTables.length - 2 * tables;
  if (rows <= MAX_ROWS) return;
  throw new InputError(
    `${name} has ${rows} rows, and the limit is ${MAX_ROWS}. Move finished and later work to another file.`
  );
}
function groupAt(blocks, index) {
  const section = sectionAt(blocks, index);
  const end = section.findIndex((block) => OTHER_GROUP.test(titleOf(block)));
  return end === -1 ? section : section.slice(0, end);
}
function checkWidths(table, lines, name) {
  for (const { line: line2 = 0, children } of table.children.flatMap((part) => part.children)) {
    const source = (lines[line2 - 1] ?? "").trim();
    const cells = source.replace(/^\|/, "").split(/(?<!\\)\|/);
    if (cells.slice(children.length).some((cell) => !/^\s*(?:<!--.*-->)?$/.test(cell))) {
      throw new InputError(
        `${name}:${line2}: The row has more cells than the header. Add the column, or write a | in a cell as \\|.`
      );
    }
  }
}
function rowsIn(table, name) {
  const [header = [], ...rows] = rowsOf(table);
  const columns = header.map(titleOf);
  const missing = REQUIRED.find((column) => !columns.includes(column));
  const misnamed = columns.find(
    (column) => /^(wait|block|depend|models)/.test(column) && column !== "waiting on"
  );
  if (missing ?? misnamed) {
    const problem = missing ? `has no ${missing} column` : `has a column "${misnamed}"`;
    throw new InputError(
      `${name}:${table.line}: The table ${problem}. Its columns are Task, Touches and Plan, and optionally Waiting on and Model.`
    );
  }
  return rows.flatMap((cells) => {
    const cell = (column) => cells[columns.indexOf(column)];
    const text = (column) => {
      const node = cell(column);
      const words = node ? textOf(node).replaceAll("`", "").trim() : "";
      return BLANK.test(words) ? void 0 : words;
    };
    const [task, plan] = [text("task"), planIn(cell("plan"))];
    const isStruck = sourceOf(cell("task")).startsWith("~~");
    if (task === void 0 && (plan === void 0 || isStruck)) return [];
    return {
      task: task ?? plan?.path ?? "",
      touches: pathsInCell(sourceOf(cell("touches"))),
      plan,
      waitingOn: text("waiting on") ?? (isStruck ? "a task that is not struck out" : void 0),
      model: text("model")
    };
  });
}
function sourceOf(cell) {
  return cell?.children[0]?.text.trim() ?? "";
}
function planIn(cell) {
  const links = cell ? linksIn(cell) : [];
  const url = links.find((link) => /feature-[^/]*\.md/.test(link)) ?? links[0];
  if (url !== void 0) return { path: url.replace(/#.*/, ""), isLink: true };
  const path = /`([^`]+)`/.exec(sourceOf(cell))?.[1] ?? sourceOf(cell);
  return isPath(path) ? { path, isLink: false } : void 0;
}
function linksIn({ type, url = "", children }) {
  return type === "link" ? [url] : children.flatMap(linksIn);
}

// src/board/read-board.ts
var BOARD_PATH = ".canon/tasks/priority.md";
var OTHER_BOARD_PATH = ".claude/tasks/priority.md";
var NO_PLAN = "Its Plan cell holds no link or path.";
var DEFAULT_PLANS_FOLDER = ".canon/plans";
async function findBoard(clone, named) {
  const own = await clone.git(["rev-parse", "--show-toplevel"]).catch((cause) => {
    const message = "This folder is not in a git clone. Run it in the one that the board is for.";
    throw new InputError(message, { cause });
  });
  const main = (await readWorktrees(clone))[0]?.path ?? own;
  function locate(file) {
    if (!file.startsWith(own + sep)) return { root: file.startsWith(main + sep) ? main : own, file };
    const inMain = join2(main, relative(own, file));
    const isOnlyInMain = !existsSync(file) && existsSync(inMain);
    return isOnlyInMain ? { root: main, file: inMain } : { root: own, file };
  }
  if (named !== void 0) return locate(named);
  const [usual, other] = [locate(join2(own, BOARD_PATH)), locate(join2(own, OTHER_BOARD_PATH))];
  return !existsSync(usual.file) && existsSync(other.file) ? other : usual;
}
function readBoard(root, file) {
  const name = relative(root, file);
  const folders = /* @__PURE__ */ new Set([DEFAULT_PLANS_FOLDER, dirname(name)]);
  const plans = /* @__PURE__ */ new Map();
  const rows = parseFile(root, name, (text) => parseBoard(text, name)).map((row) => {
    if (!row.plan) return { ...row, paths: row.touches, plan: NO_PLAN };
    const { path: cell, isLink } = row.plan;
    const written = (isLink ? unescape(cell) : cell).replaceAll("\\", "/");
    const from = isLink && !written.startsWith("/") ? dirname(file) : root;
    const path = relative(root, join2(from, written));
    folders.add(dirname(path));
    const plan = plans.get(path) ?? readPlan(root, path);
    plans.set(path, plan);
    const paths = /* @__PURE__ */ new Set([...row.touches, ...typeof plan === "string" ? [] : plan.files.paths]);
    return { ...row, slug: slugOf(path), plan, paths: [...paths] };
  });
  return {
    rows,
    findPlan(slug) {
      const path = [...folders].map((folder) => join2(folder, `feature-${slug}.md`)).find((one) => existsSync(resolve(root, one)));
      const plan = path === void 0 ? void 0 : readPlan(root, path);
      return typeof plan === "string" ? void 0 : plan;
    }
  };
}
function parseFile(root, path, parse) {
  try {
    return parse(decodeText(readNamedFile(path, root)).replaceAll(`\`${root}/`, "`"));
  } catch (cause) {
    if (!(cause instanceof MarkdownLimitError)) throw cause;
    throw new InputError(`${path}: ${cause.message} Shorten or simplify it.`, { cause });
  }
}
function readPlan(root, path) {
  const slug = slugOf(path);
  if (slug === void 0) {
    return `${path} is not named feature-<slug>.md, with a slug that suits a branch.`;
  }
  try {
    return parseFile(root, path, (text) => parsePlan(text, { slug, path }));
  } catch (error) {
    if (error instanceof InputError || error instanceof ConfigError) return error.message;
    throw error;
  }
}

// src/board/shipped.ts
import { isDeepStrictEqual } from "node:util";
async function trackShipped(context, { file, state, claims, seen }) {
  const { rowStates, slugs, bases, commits } = state;
  const shipped = /* @__PURE__ */ new Map();
  const now = { at: isoTime(context.clock.now()), commits, board: file };
  for (const rowState of rowStates) {
    const { slug, task, plan, paths } = rowState.row;
    if (slug === void 0) continue;
    const [stored2, claim2] = [seen.all.get(slug), claims.get(slug)];
    const last = stored2 ?? claim2;
    const isGone = rowState.work === "unclaimed" && last && !last.shipped;
    const landed = isGone ? await readLanded(context, bases, last) : [];
    const branch = typeof plan === "string" ? slug : plan.branch;
    const first = { ...now, slug, task, branch, paths };
    const next = decideSeen(rowState, { stored: stored2, claim: claim2, first, landed });
    if (next?.shipped) shipped.set(slug, next.shipped);
    if (context.dryRun || isDeepStrictEqual(next, stored2)) continue;
    if (next) await seen.put(next);
    else if (stored2) await seen.release([stored2]);
  }
  for (const claim2 of claims.values()) {
    if (claim2.board === void 0 || slugs.has(claim2.slug)) continue;
    const last = seen.all.get(claim2.slug) ?? claim2;
    const how = last.shipped ?? describeLanded(await readLanded(context, bases, last), [last.paths, claim2.paths]);
    if (how) shipped.set(claim2.slug, how);
  }
  return shipped;
}
function decideSeen({ work, changed }, facts) {
  const { stored: stored2, claim: claim2, first, landed } = facts;
  const last = stored2 ?? claim2;
  if (work === "merged") return { ...last ?? first, shipped: "Its branch was merged." };
  if (changed.length > 0) {
    const since = last && !last.shipped ? last : first;
    return { ...since, paths: [...new Set(changed)] };
  }
  if (!last || last.shipped || work === "in-flight") return stored2;
  const shipped = describeLanded(landed, [last.paths, first.paths]);
  if (shipped) return { ...last, shipped };
  return claim2 && stored2;
}
function describeLanded(landed, lists) {
  const index = new PathIndex();
  index.add({ name: "the base", paths: landed });
  for (const paths of lists) {
    const found = paths.filter((path) => index.find([path]));
    if (found.length * 2 <= paths.length) continue;
    const more = found.length > 1 ? ` and ${found.length - 1} more of its files` : "";
    return `It has no branch, and the base has changed ${found[0]}${more} since it started.`;
  }
  return void 0;
}

// src/board/state.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
async function readBoardState(context, board) {
  const { work, bases } = await readLocalBranches(context, context.settings.base);
  const commits = (await context.git(["rev-parse", ...bases])).split("\n");
  const remote = await readRemoteBranches(context);
  const isIgnored = (0, import_picomatch2.default)(context.settings.ignore_branches ?? [], { dot: true, nonegate: true });
  const bySlug = new Map(board.rows.map(({ slug }) => [slug, new Array()]));
  const slugs = new Set(bySlug.keys());
  const others = [];
  for (const branch of work) {
    const slug = branchSlug(branch.name);
    const rowBranches = bySlug.get(slug);
    if (!rowBranches && isIgnored(branch.name)) continue;
    const plan = rowBranches ? void 0 : board.findPlan(slug);
    const isLocal = branch.refs[0]?.startsWith("refs/heads/");
    if (!rowBranches && !plan && !isLocal && !context.checksRemote) continue;
    const state = { ...branch, ...await readProgress(context, branch, bases) };
    const { name, lastCommit } = branch;
    if (rowBranches) rowBranches.push(state);
    else others.push({ name, lastCommit, paths: filesHeldBy(state, plan) });
    slugs.add(slug);
  }
  const rowStates = [];
  for (const row of board.rows) {
    const branches = bySlug.get(row.slug) ?? [];
    rowStates.push(await readRowState(context, row, { branches, remote }));
  }
  return { rowStates, others, slugs, bases, commits };
}
function filesHeldBy(branch, plan) {
  if (!plan || !isInFlight(branch)) return branch.paths;
  const isKnown = !plan.files.problem || branch.paths.length > 0;
  return isKnown ? [...plan.files.paths, ...branch.paths] : void 0;
}
function isInFlight({ state, worktree }) {
  return state === "unmerged" || state === "fresh" && worktree !== void 0;
}
async function readRemoteBranches(context) {
  if (!context.checksRemote) return { branches: /* @__PURE__ */ new Map() };
  try {
    const refs = [...(await readRemoteRefs(context, ["refs/heads/*"])).keys()];
    const names = refs.map((ref) => ref.replace("refs/heads/", ""));
    return { branches: new Map(names.map((name) => [branchSlug(name), name])) };
  } catch (error) {
    const message = errorMessage(error).replaceAll(/\/\/[^/@\s]+@/g, "//");
    return { branches: /* @__PURE__ */ new Map(), unverified: `The remote could not be asked: ${message}` };
  }
}
async function readRowState(context, row, { branches, remote }) {
  const roster = typeof row.plan === "string" ? void 0 : await readRoster(context, row.plan.branch);
  const agents = (roster?.agents ?? []).map((agent) => `the live agent ${agent}`);
  const local = branches.flatMap(({ refs, worktree, state }) => [
    ...worktree === void 0 ? [] : [`a worktree at ${worktree}`],
    ...refs.map((ref) => `the ref ${ref}${state === "merged" ? ", which is merged" : ""}`)
  ]);
  const onRemote = remote.branches.get(row.slug ?? "");
  const reported = [...roster?.others ?? [], ...onRemote ? [`${onRemote} on the remote`] : []];
  const elsewhere = local.length > 0 ? [] : reported;
  const unverified = roster?.unverified ?? remote.unverified;
  const isMerged = branches.length > 0 && branches.every(({ state }) => state === "merged");
  const mayBeInFlight = branches.some(isInFlight) || agents.length + elsewhere.length > 0 || unverified !== void 0;
  const unmerged = mayBeInFlight ? "in-flight" : "unclaimed";
  return {
    row,
    unverified,
    holders: [...agents, ...local, ...elsewhere],
    work: isMerged ? "merged" : unmerged,
    changed: branches.flatMap(({ paths }) => paths)
  };
}

// src/board/dispatch.ts
async function dispatchBoard(context, file) {
  const claims = await new Claims(context).refresh();
  const seen = await new Claims(context, SEEN_REF).refresh();
  const board = readBoard(context.root, file);
  const slugs = new Set(board.rows.map(({ slug }) => slug));
  const staleIn = ({ all }) => [...all.values()].filter(({ slug, board: from }) => from === file && !slugs.has(slug));
  const staleClaims = staleIn(claims);
  if (context.dryRun) for (const { slug } of staleClaims) claims.all.delete(slug);
  else {
    await claims.release(staleClaims);
    await seen.release(staleIn(seen));
  }
  const boardState = await readBoardState(context, board);
  const shipped = await trackShipped(context, { file, state: boardState, claims: claims.all, seen });
  let inFlight = workInFlight(boardState, claims.all, shipped);
  async function launch(state, plan, argv2) {
    const stop = checkRow(state, plan, inFlight, context);
    if (stop) return stop;
    const { slug, branch } = plan;
    const { task, paths } = state.row;
    const at = isoTime(context.clock.now());
    const claim2 = { slug, branch, task, paths, at, board: file, commits: boardState.commits };
    if (!context.dryRun && !await claims.add(claim2)) {
      inFlight = workInFlight(boardState, claims.all, shipped);
      return launch(state, plan, argv2);
    }
    const result = context.dryRun ? verdict("dry-run", "It would be launched now.") : await startAgent(context, argv2, context.root);
    if (result.outcome === "failed") {
      await claims.release([claim2]);
      inFlight = workInFlight(boardState, claims.all, shipped);
    } else addInFlight(inFlight, claim2);
    return result;
  }
  const rows = [];
  for (const state of boardState.rowStates) {
    const { task, plan, model = context.model } = state.row;
    if (typeof plan === "string") {
      rows.push({ ...verdict("no-plan", plan), task });
      continue;
    }
    const work = { slug: plan.slug, branch: plan.branch, plan: plan.path, model };
    const { name, argv: argv2 } = agentFor(context, work);
    const result = await launch(state, plan, argv2);
    rows.push({ ...result, task, ...work, worker: name, command: shellLine(argv2) });
  }
  const isAllClaimed = boardState.rowStates.every(
    ({ row: { plan }, holders }) => typeof plan !== "string" && (holders.length > 0 || shipped.has(plan.slug) || claims.all.has(plan.slug))
  );
  return { rows, released: staleClaims.map(({ slug }) => slug), isAllClaimed };
}

// src/board/review.ts
import { basename, dirname as dirname2, join as join3 } from "node:path";
var HOLD_MS = 10 * MINUTE_MS;
async function dispatchReview(context, subject) {
  const branch = await findBranch(context, subject);
  const { name } = branch;
  const slug = name.slice(name.indexOf("/") + 1).replaceAll("/", "-");
  const work = { slug, branch: name, model: context.model };
  const { name: worker, argv: argv2 } = agentFor(context, work);
  const main = (await readWorktrees(context))[0]?.path ?? context.root;
  const folder = branch.worktree ?? join3(dirname2(main), `${basename(main)}-worktrees`, slug);
  const result = await launchReview(context, { branch, slug, argv: argv2, folder });
  const prepare = branch.worktree ? [] : [["git", "worktree", "add", "--force", folder, name]];
  const command2 = [...prepare, ["cd", folder], argv2].map(shellLine).join(" && ");
  return { ...result, task: `Review of ${name}`, ...work, worker, command: command2 };
}
async function launchReview(context, review) {
  const { branch, slug, argv: argv2, folder } = review;
  const { name } = branch;
  const { agents, unverified } = await readRoster(context, name);
  if (agents.length > 0) {
    const next = `Message ${agents.join(" or ")} instead.`;
    return verdict("claimed", "A live agent holds the branch.", next);
  }
  if (unverified !== void 0) return verdict("row-unverified", unverified);
  const stop = checkModel(context.model, context.bannedModels);
  if (stop) return stop;
  const claims = await new Claims(context).refresh();
  const now = context.clock.now();
  const claim2 = { slug: `review:${slug}`, branch: name, task: name, paths: [], at: isoTime(now) };
  do {
    const build = claims.all.get(branchSlug(name));
    if (build && (!context.settings.roster || now < Date.parse(build.at) + HOLD_MS)) {
      const next = `Message that agent. If it has ended, run \`loop-router board --release ${build.slug}\`.`;
      return verdict("held", `An agent was launched to build this branch at ${build.at}.`, next);
    }
    const earlier = claims.all.get(claim2.slug);
    if (earlier && now < Date.parse(earlier.at) + HOLD_MS) {
      const next = `Message it, or run \`loop-router board --release ${slug}\`.`;
      return verdict("held", `An agent was launched for this review at ${earlier.at}.`, next);
    }
    if (context.dryRun) return verdict("dry-run", `It would be launched now, in ${folder}.`);
  } while (!await claims.add(claim2));
  let result;
  try {
    if (!branch.worktree) await addWorktree(context, branch, folder);
    result = await startAgent(context, argv2, folder);
    return result;
  } finally {
    if (!result || result.outcome === "failed") await claims.release([claim2]);
  }
}
async function addWorktree({ git }, branch, folder) {
  const { name, refs } = branch;
  const [known] = refs;
  const ref = known ?? `refs/remotes/origin/${name}`;
  if (!known) await git(["fetch", "--quiet", "origin", `refs/heads/${name}:${ref}`]);
  if (!ref.startsWith("refs/heads/")) await git(["branch", "--track", name, ref]);
  await git(["worktree", "add", "--quiet", "--force", folder, name]);
}
async function findBranch(context, subject) {
  const { work } = await readLocalBranches(context, context.settings.base);
  const number2 = /^(?:#|https?:\/\/\S+\/pull\/)?(\d+)(?:[/#?]\S*)?$/.exec(subject)?.[1];
  const isBranch = number2 === void 0 || work.some(({ name: name2 }) => name2 === subject);
  const name = isBranch ? subject : await headBranchOf(context, number2);
  const local = work.find((branch) => branch.name === name);
  if (local) return local;
  const ref = `refs/heads/${name}`;
  const remote = await readRemoteRefs(context, ["HEAD", ref]).catch(() => void 0);
  if (remote?.has(ref) && remote.get(ref) !== remote.get("HEAD")) return { name, refs: [] };
  throw new InputError(
    `${quote(name)} is no work branch here or on origin. Pass the pull request's head branch.`
  );
}
async function headBranchOf(context, number2) {
  const head = `refs/pull/${number2}/head`;
  const refs = await readRemoteRefs(context, [head, "refs/heads/*"]);
  const names = [...refs].flatMap(
    ([ref, sha]) => ref !== head && sha === refs.get(head) ? ref.replace("refs/heads/", "") : []
  );
  if (names.length === 1 && names[0] !== void 0) return names[0];
  const problem = names.length > 1 ? `could be any of ${names.join(", ")}` : "has no branch on origin; it may be a fork's";
  throw new InputError(`Pull request ${number2} ${problem}. Pass the branch's name.`);
}

// src/cli/commands/board.ts
var command = defineCommand({
  summary: `Launch a background agent for each row of a plan board that is safe to start. Default: ${BOARD_PATH}.`,
  operands: ["[file]"],
  flags: {
    model: { value: "name", help: "The model for rows that name none." },
    controller: { value: "id", help: "The id of the session that agents report to." },
    max: { value: "n", help: "The most rows in flight at once. Default: no limit." },
    remote: { help: "Also ask origin for its branches." },
    watch: { help: "Repeat until Run now is empty or every row is claimed." },
    interval: { value: "seconds", help: "The pause between passes. Default: 60." },
    review: { value: "branch|n", help: "Launch an agent to answer this pull request's review." },
    release: { value: "slug", help: "Release this row's claim." },
    overlay: { value: "file", help: "An overlay to use in place of the clone's own." },
    ...SHARED_FLAG,
    ...DRY_RUN_FLAG
  },
  example: "--model sonnet --dry-run",
  async run(args, terminal) {
    const modes = ["watch", "review", "release"].filter((flag) => args.has(flag));
    if (modes.length > 1) throw new InputError(`--${modes.join(" and --")} do not go together.`);
    const [named] = args.operands;
    const path = named && resolve2(realpathSync(terminal.cwd), named);
    const { root, file } = await findBoard(gitIn({ cwd: terminal.cwd, env: terminal.env }), path);
    const context = openBoard(root, args, terminal);
    if (args.has("release")) return release(context, args, terminal);
    if (args.has("review")) {
      const rows = [await dispatchReview(context, args.value("review") ?? "")];
      return print(terminal, args, { rows, released: [] });
    }
    const dispatch = () => dispatchBoard(context, file);
    if (args.has("watch") && !context.dryRun) return watch(dispatch, args, terminal);
    return print(terminal, args, await dispatch());
  }
});
async function watch(dispatch, args, terminal) {
  const pauseMs = parseCount("--interval", args.value("interval") ?? "60") * SECOND_MS;
  const isJson = args.has("json");
  for (let shown = ""; ; await terminal.clock.sleep(pauseMs)) {
    const pass = await dispatch();
    const hasChanged = JSON.stringify(pass) !== shown && (pass.rows.length > 0 || isJson);
    shown = JSON.stringify(pass);
    const exitCode = hasChanged ? print(terminal, args, pass) : EXIT.decided;
    if (exitCode !== EXIT.decided) return exitCode;
    if (pass.isAllClaimed) {
      const output = isJson ? terminal.stderr : terminal.stdout;
      const why = pass.rows.length === 0 ? "Run now is empty" : "every row is claimed";
      output.write(`Stopped: ${why}.
`);
      return exitCode;
    }
  }
}
function openBoard(root, args, { cwd, env, clock }) {
  const overlay = args.value("overlay");
  const shared = args.value("shared");
  const { board: settings = {}, limits } = readWorkspaceConfig({
    root,
    overlay: overlay && resolve2(cwd, overlay),
    shared: shared && resolve2(cwd, shared)
  }).overlay;
  return {
    ...gitIn({ cwd: root, env }),
    root,
    env,
    clock,
    settings,
    model: args.value("model") ?? settings.model,
    bannedModels: limits?.banned_models,
    controller: args.value("controller"),
    checksRemote: args.has("remote"),
    max: args.parsed("max", parseCount) ?? Infinity,
    dryRun: args.has("dry-run")
  };
}
async function release(context, args, terminal) {
  const name = args.value("release") ?? "";
  const claims = await new Claims(context).refresh();
  const found = [...claims.all.values()].filter(
    ({ slug, branch }) => [slug, branch].includes(name) || slug === `review:${name}`
  );
  if (!context.dryRun) {
    const seen = await new Claims(context, SEEN_REF).refresh();
    for (const claim2 of found) if (claim2.board && !seen.all.has(claim2.slug)) await seen.put(claim2);
    await claims.release(found);
  }
  const held = [...claims.all.keys()].join(", ") || "none";
  const verb = context.dryRun ? "Would release" : "Released";
  const heading = found.length > 0 ? `${verb} ${name}.` : `${name} has no claim. Held: ${held}.`;
  const data = { rows: [], released: found.map(({ slug }) => slug) };
  return printReport(terminal, args, { data, document: [{ heading }] });
}
function print(terminal, args, { rows, released }) {
  const data = { rows, released };
  printReport(terminal, args, { data, document: describeBoard(data) });
  return rows.some(({ reason }) => reason === "no-model") ? EXIT.misused : exitCodeOf(rows);
}
export {
  command
};
