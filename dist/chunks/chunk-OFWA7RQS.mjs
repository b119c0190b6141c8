import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parentReader,
  readShared,
  toConfigFile
} from "./chunk-NB3LAW37.mjs";
import {
  ARTIFACT_KEY,
  CI_EVENTS,
  EDITS,
  Journal,
  LABELS,
  LOOP_DEFINITIONS,
  MERGE_METHODS,
  RUNNER_DEFINITIONS,
  SUBJECT_FIELDS,
  TRACKERS,
  connection,
  digestSecrets,
  dispatch,
  findTicket,
  firstPage,
  githubSource,
  halving,
  leftToJob,
  listComments,
  newDelivery,
  primaryBranch,
  readBatches,
  readBranchModel,
  readPageOf,
  readPages,
  runnerDefinition,
  secretsOf,
  select,
  subjectApi,
  ticketSource,
  toBodyEdits,
  withFailedEnd,
  withPlans
} from "./chunk-JBF2WT3Z.mjs";
import {
  BUILTIN,
  EVENT_NAMES,
  FACTS_PATH,
  OVERLAY_PATH,
  bindLoop,
  isOpenedEvent,
  isShareable,
  misconfigured,
  missingModel,
  parseConfig,
  passedSecrets,
  purposeOf,
  ruleKey
} from "./chunk-4MHOAVV7.mjs";
import {
  failure,
  stop,
  verdict,
  warnOf
} from "./chunk-WHALNUEY.mjs";
import {
  base64,
  graphqlActor,
  hasLabel,
  readWorkflowState,
  repoApi,
  restActor
} from "./chunk-IWDCXUUF.mjs";
import {
  ConfigError,
  WORKFLOWS_FOLDER,
  formatProblem,
  isWorkflowName,
  ownerOf,
  sameLabel
} from "./chunk-4JPYAJVO.mjs";
import {
  GitHubClock
} from "./chunk-Q3FHE7MF.mjs";
import {
  GitHubClient,
  repoPath
} from "./chunk-HVM6WCRW.mjs";
import {
  askTwice,
  field,
  fieldsIn,
  fieldsOf,
  from,
  inBatches,
  nameField,
  nodesOf,
  on,
  orNone,
  pageOf,
  partOf,
  readAll,
  selecting,
  selectionOf,
  textOrEmpty,
  timestamp
} from "./chunk-ITRO27M4.mjs";
import {
  coerce_exports
} from "./chunk-QM252NXP.mjs";
import {
  _enum,
  array,
  boolean,
  lazy,
  literal,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-7GCGSIQF.mjs";
import {
  GitHubError,
  hasStatus,
  ignoring,
  isEmptyRepo
} from "./chunk-VFH26TMX.mjs";
import {
  isoTime
} from "./chunk-NLMTXRP3.mjs";
import {
  cut,
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/app/broken-config.ts
var MISTAKE = "The configuration has a mistake";
var BrokenConfig = class extends ConfigError {
  remains;
  constructor(cause, remains) {
    super(cause.problems, { cause });
    this.remains = remains;
  }
};
function holdRequest(event) {
  return async (error) => {
    if (error instanceof BrokenConfig) await hold(error, event);
    throw error;
  };
}
async function readDespiteConfig(connecting, read) {
  return connecting.then(read, async (error) => {
    if (!(error instanceof BrokenConfig)) throw error;
    const context2 = error.remains.open(intactPart(error.remains.files));
    const { repo } = context2;
    const found = await read(context2).catch(warnOf(context2, `What waits in ${repo} is not known`));
    return { repo, error: failure(error), needs: found?.needs };
  });
}
async function hold({ problems, remains: { files, open } }, event) {
  const context2 = open(intactPart(files));
  const rule2 = likelyRule(event, context2.config, files);
  const { number: number2 } = event;
  if (!rule2 || number2 === void 0) return;
  const where = problems.slice(0, 1).map(({ file: file2, line }) => ` in ${file2}, at line ${line}`);
  const heldBy = verdict(
    "bad-config",
    `${MISTAKE}${where.join("")}, so no loop can start.`,
    "Run `loop-router validate`, and fix it on the default branch."
  );
  const trigger = { repo: context2.repo, number: number2, rule: rule2, loop: rule2.loop, event, heldBy };
  const { outcome, reason, message } = await dispatch(context2, trigger);
  if (reason !== "bad-config" && outcome !== "skipped") {
    context2.warn(`#${number2} was not told of the broken configuration: ${message}`);
  }
}
function intactPart({ overlay, facts, ...parent }) {
  for (const files of [{ overlay, ...parent }, { facts }]) {
    try {
      if (overlay && facts) return parseConfig(files);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
    }
  }
  return parseConfig({});
}
var LABEL_SETTING = /"(?:label|ready|release|land|rework|port)"\s*:\s*"([^"\n]*)"/g;
var UNKNOWN_LOOP = "loop-router";
function likelyRule({ name, label = "" }, { table }, files) {
  const event = EVENT_NAMES.find((known) => known === name);
  if (!event) return void 0;
  const text = [files.overlay, files.facts, files.shared].map((file2) => file2 && "bytes" in file2 ? new TextDecoder().decode(file2.bytes) : "").join();
  const mayBeShared = files.shared && "fix" in files.shared && isShareable(label) && !purposeOf(label);
  const isNamed = isOpenedEvent(event) ? text.includes(quote(event)) : mayBeShared || Array.from(text.matchAll(LABEL_SETTING)).some(([, named = ""]) => sameLabel(named, label));
  const guess = { event, label, loop: isNamed ? UNKNOWN_LOOP : null, layer: "overlay" };
  const { loop, ...rule2 } = table.get(ruleKey(guess)) ?? guess;
  return loop === null ? void 0 : { ...rule2, loop };
}

// src/github/actions.ts
var MAX_LOG_CHARS = 1e6;
var MAX_SUMMARY_CHARS = 12e3;
var MAX_LISTED_RUNS = 1e3;
var words = string().nullish();
var progress = { status: string().nullable(), conclusion: string().nullable() };
var idField = partOf("id", number());
var workflowRun = fieldsOf({
  ...progress,
  id: number(),
  name: words,
  path: string(),
  event: string(),
  suite: from("check_suite_id", number().optional()),
  head_branch: string().nullable(),
  head_repository: orNone(idField).optional(),
  pulls: from("pull_requests", array(partOf("number", number())).nullable()),
  calls: from("referenced_workflows", orNone(array(partOf("path", string()))).optional()),
  createdAt: from("created_at", timestamp),
  attempt: from("run_attempt", number().optional())
}).transform(({ head_repository, head_branch, ...run }) => ({
  ...run,
  name: run.name ?? run.path,
  branch: `${head_repository}:${head_branch}`,
  pulls: run.pulls ?? []
}));
var checkRun = fieldsOf({
  ...progress,
  id: number(),
  name: string(),
  suite: from("check_suite", orNone(idField)),
  app: orNone(idField).optional(),
  output: object({ title: words, summary: words, text: words }).nullish()
}).transform(({ output, ...check3 }) => {
  const summary = [output?.title, output?.summary, output?.text].filter(Boolean).join("\n\n");
  return { ...check3, summary: cut(summary, MAX_SUMMARY_CHARS) };
});
var commitStatus = fieldsOf({
  context: string(),
  state: string(),
  summary: from("description", orNone(string()).optional())
});
var dispatchReply = fieldsOf({
  id: from("workflow_run_id", number()),
  url: from("html_url", string())
}).optional().catch(void 0);
var runReply = fieldsOf({
  ...progress,
  id: number(),
  url: from("html_url", string()),
  createdAt: from("created_at", timestamp),
  updatedAt: from("updated_at", timestamp),
  attempt: from("run_attempt", number().optional())
}).transform(({ status: status2, conclusion, ...run }) => ({
  ...run,
  state: stateOf({ status: status2, conclusion })
}));
var runsPage = partOf("workflow_runs", array(workflowRun));
var dispatchedPage = partOf("workflow_runs", array(runReply));
var jobsPage = partOf(
  "jobs",
  array(
    fieldsOf({
      ...progress,
      id: number(),
      name: string(),
      attempt: from("run_attempt", number().default(1))
    })
  )
);
var checksPage = partOf("check_runs", array(checkRun));
var statusesPage = partOf("statuses", array(commitStatus));
function stateOf(run) {
  if (run.status !== "completed") return run.status === "in_progress" ? "running" : "queued";
  if (run.conclusion === "success") return "succeeded";
  const hasFailed = ["failure", "timed_out", "startup_failure"].includes(run.conclusion ?? "");
  return hasFailed ? "failed" : "cancelled";
}
function actionsApi(client) {
  return {
    async readReports(repo, sha) {
      const listRuns = (filter = {}) => client.list(runPath(repo), runsPage, { query: { head_sha: sha, ...filter } });
      const newest = await listRuns();
      const buried = newest.length < MAX_LISTED_RUNS ? [] : CI_EVENTS.map((event) => listRuns({ event }));
      const all = [newest, ...await Promise.all(buried)].flat();
      const runs = [...new Map(all.map((run) => [run.id, run])).values()];
      const checks = await client.list(repoPath(repo, "commits", sha, "check-runs"), checksPage, {
        needs: "checks: read"
      });
      const statuses = await client.list(repoPath(repo, "commits", sha, "status"), statusesPage, {
        needs: "statuses: read"
      });
      return { runs, checks, statuses };
    },
    readJobLog: (repo, job) => client.get(repoPath(repo, "actions", "jobs", job, "logs"), string(), {
      lastChars: MAX_LOG_CHARS
    }),
    listDispatchedRuns: ({ repo, workflow, ref }) => client.list(repoPath(repo, "actions", "workflows", workflow, "runs"), dispatchedPage, {
      query: { branch: ref, event: "workflow_dispatch" },
      needs: `actions: read on ${repo}, and ${workflow} must exist there`
    }),
    dispatchWorkflow: ({ repo, workflow, ref }, inputs) => client.send("POST", repoPath(repo, "actions", "workflows", workflow, "dispatches"), {
      body: { ref, inputs, return_run_details: true },
      reply: dispatchReply,
      needs: `actions: write on ${repo}`
    }),
    cancelRun({ repo, id }) {
      const write = { needs: `actions: write on ${repo}`, repeatable: true };
      return client.send("POST", runPath(repo, id, "cancel"), write).catch(ignoring(409));
    },
    rerunFailedJobs: ({ repo, id }) => client.send("POST", runPath(repo, id, "rerun-failed-jobs"), {
      needs: `actions: write on ${repo}`
    }),
    rerunJob: ({ repo, id }) => client.send("POST", repoPath(repo, "actions", "jobs", id, "rerun"), {
      needs: `actions: write on ${repo}`
    }),
    async listFailedJobs({ repo, id }) {
      const needs = `actions: read on ${repo}`;
      const jobs = await client.find(runPath(repo, id, "jobs"), jobsPage, { needs });
      return (jobs ?? []).filter(({ conclusion }) => conclusion === "failure");
    },
    readRunProgress: ({ repo, id }) => client.find(runPath(repo, id), runReply, { needs: `actions: read on ${repo}` })
  };
}
function runPath(repo, ...rest) {
  return repoPath(repo, "actions", "runs", ...rest);
}

// src/github/branch-rules.ts
var pullParameters = object({
  allowedMergeMethods: array(string()).nullish(),
  requiredReviewThreadResolution: boolean().optional()
});
var checkParameters = object({
  requiredStatusChecks: array(partOf("context", string())).optional()
});
var parameters = selecting(
  `${fieldsIn(on("PullRequestParameters", pullParameters))} ${fieldsIn(on("RequiredStatusChecksParameters", checkParameters))}`,
  pullParameters.extend(checkParameters.shape)
);
var rule = object({ type: string(), parameters: parameters.nullable() });
var DEMANDS = /* @__PURE__ */ new Map([
  ["REQUIRED_DEPLOYMENTS", "a deployment"],
  ["WORKFLOWS", "a workflow that a ruleset names"],
  ["CODE_SCANNING", "code scanning results"],
  ["CODE_QUALITY", "code quality results"],
  ["CODE_COVERAGE", "enough code coverage"],
  ["COMMIT_MESSAGE_PATTERN", "a pattern in commit messages"],
  ["COMMIT_AUTHOR_EMAIL_PATTERN", "a pattern in authors' addresses"],
  ["COMMITTER_EMAIL_PATTERN", "a pattern in committers' addresses"],
  ["UPDATE", "the right to bypass its rules"]
]);
var protections = object({
  refUpdateRule: object({
    requiresSignatures: boolean(),
    requiresLinearHistory: boolean(),
    requiredApprovingReviewCount: number().nullable(),
    requiredStatusCheckContexts: array(string().nullable()).nullable(),
    requiresConversationResolution: boolean()
  }).nullable(),
  rules: field("rules(first: 100)", nodesOf(rule).nullable())
});
var selectRules = (branch) => `merge: mergeCommitAllowed squash: squashMergeAllowed rebase: rebaseMergeAllowed
  branch: ref(qualifiedName: ${JSON.stringify(`refs/heads/${branch}`)}) ${selectionOf(protections)}`;
var rulesReply = object({
  merge: boolean(),
  squash: boolean(),
  rebase: boolean(),
  branch: protections.nullable()
}).transform(({ branch, ...isEnabled }) => {
  const classic = branch?.refUpdateRule;
  const rules = branch?.rules ?? [];
  const has = (wanted) => rules.some(({ type }) => type === wanted);
  const lists = rules.flatMap(({ parameters: parameters2 }) => {
    const list = parameters2?.allowedMergeMethods;
    return list?.length ? [list] : [];
  });
  const checks = [
    ...classic?.requiredStatusCheckContexts ?? [],
    ...rules.flatMap(({ parameters: parameters2 }) => parameters2?.requiredStatusChecks ?? [])
  ];
  return {
    requiresSignatures: classic?.requiresSignatures === true || has("REQUIRED_SIGNATURES"),
    requiresLinearHistory: classic?.requiresLinearHistory === true || has("REQUIRED_LINEAR_HISTORY"),
    refusesPushes: typeof classic?.requiredApprovingReviewCount === "number" || Boolean(classic?.requiredStatusCheckContexts?.length) || ["PULL_REQUEST", "REQUIRED_STATUS_CHECKS", "MERGE_QUEUE"].some(has),
    hasMergeQueue: has("MERGE_QUEUE"),
    requiredChecks: [...new Set(checks)].filter((name) => name !== null),
    requiresResolvedThreads: classic?.requiresConversationResolution === true || has("REQUIRED_REVIEW_THREAD_RESOLUTION") || rules.some(({ parameters: parameters2 }) => parameters2?.requiredReviewThreadResolution),
    otherDemands: [...DEMANDS].flatMap(([type, words2]) => has(type) ? words2 : []),
    mergeMethods: MERGE_METHODS.filter(
      (method) => isEnabled[method] && lists.every((list) => list.includes(method.toUpperCase()))
    )
  };
});

// src/github/ci-setup.ts
var BASE_COMMITS = 3;
var EARLIER_PULLS = 5;
var entry = object({
  name: string(),
  object: on("Blob", object({ text: string().nullish() })).nullish()
});
var folder = object({ entries: array(entry).nullish() }).nullable().transform(
  (tree) => (tree?.entries ?? []).filter(({ name }) => isWorkflowName(name)).map(({ name, object: object2 }) => ({
    path: `${WORKFLOWS_FOLDER}/${name}`,
    text: object2?.text?.replace(/^\uFEFF/, "") ?? ""
  }))
);
var selectFolder = (ref) => `object(expression: ${JSON.stringify(`${ref}:${WORKFLOWS_FOLDER}`)}) { ... on Tree ${selectionOf(folder)} }`;
var REPORTED = `statusCheckRollup { contexts(last: 100) { nodes {
  ... on StatusContext { name: context }
  ... on CheckRun { name checkSuite { workflowRun { event } } }
} } }`;
var reported = object({
  name: string(),
  checkSuite: object({ workflowRun: object({ event: string() }).nullable() }).optional()
}).transform(({ name, checkSuite }) => {
  const run = checkSuite?.workflowRun;
  return run && !CI_EVENTS.includes(run.event) ? [] : [{ name, isJob: !!run }];
});
var rollup = object({ contexts: nodesOf(reported) }).nullable().transform((all) => all?.contexts.flat() ?? []);
function selectAncestry(count2) {
  if (count2 === 1) return REPORTED;
  return `${REPORTED} parents(first: 1) { nodes { ${selectAncestry(count2 - 1)} } }`;
}
var ancestry = object({ statusCheckRollup: rollup, parents: nodesOf(lazy(() => ancestry)).optional() }).transform(({ statusCheckRollup, parents }) => [statusCheckRollup, ...parents?.[0] ?? []]);
var selectPull = (number2) => `pullRequest(number: ${number2}) {
    files(first: 100) { totalCount nodes { path } }
    draftChanges: timelineItems(last: 20, itemTypes: [READY_FOR_REVIEW_EVENT, CONVERT_TO_DRAFT_EVENT]) { nodes {
      type: __typename
      ... on ReadyForReviewEvent { at: createdAt }
      ... on ConvertToDraftEvent { at: createdAt }
    } }
  }`;
var pull = object({
  files: object({ totalCount: number(), nodes: array(partOf("path", string())) }).nullable(),
  draftChanges: nodesOf(
    object({ at: timestamp, type: string() }).transform(({ at, type }) => ({ at, isReady: type === "ReadyForReviewEvent" }))
  )
});
var setupReply = object({
  workflows: folder,
  defaultWorkflows: folder,
  ownWorkflows: folder,
  onBase: ancestry.nullable(),
  merged: nodesOf(partOf("commits", nodesOf(partOf("commit.statusCheckRollup", rollup)))),
  pullRequest: pull.optional()
});
var deployment = fieldsOf({
  name: from("environment", partOf("name", string().default(""))),
  needsApproval: from(
    "reviewers",
    array(unknown()).transform((all) => all.length > 0)
  )
});
function ciSetupApi(client) {
  return {
    async readCiSetup(repo, { sha, base, number: number2 }) {
      const isPull = number2 !== void 0;
      const start = isPull ? `refs/heads/${base}` : sha;
      const skipped = isPull ? 0 : 1;
      const { onBase, merged, pullRequest, requiredChecks, ...folders } = await client.queryRepo(
        repo,
        {
          query: `workflows: ${selectFolder(start)}
          defaultWorkflows: ${selectFolder("HEAD")}
          ownWorkflows: ${selectFolder(sha)}
          onBase: object(expression: ${JSON.stringify(start)}) {
            ... on Commit { ${selectAncestry(BASE_COMMITS + skipped)} }
          }
          merged: pullRequests(states: [MERGED], baseRefName: ${JSON.stringify(base)}, last: ${EARLIER_PULLS}) {
            nodes { commits(last: 1) { nodes { commit { ${REPORTED} } } } }
          }
          ${selectRules(base)}
          ${isPull ? selectPull(number2) : ""}`,
          reply: setupReply.and(rulesReply.transform(({ requiredChecks: requiredChecks2 }) => ({ requiredChecks: requiredChecks2 }))),
          needs: "read on contents, pull-requests, actions, checks and statuses"
        }
      );
      const paths = pullRequest?.files?.nodes ?? [];
      return {
        ...folders,
        onBase: onBase?.slice(skipped) ?? [],
        onPulls: merged.map(([head]) => head ?? []),
        paths,
        hasAllPaths: paths.length === pullRequest?.files?.totalCount,
        draftChanges: pullRequest?.draftChanges ?? [],
        requiredChecks: isPull ? requiredChecks : []
      };
    },
    readWorkflowFiles: (repo, ref = "HEAD") => client.queryRepo(repo, {
      query: `files: ${selectFolder(ref)}`,
      reply: partOf("files", folder),
      needs: "contents: read"
    }),
    async isWorkflowActive(repo, path) {
      const name = path.slice(WORKFLOWS_FOLDER.length + 1);
      const workflow = await readWorkflowState(client, repo, name);
      return !workflow?.state.startsWith("disabled");
    },
    readWaitingEnvironments: ({ repo, id }) => client.get(runPath(repo, id, "pending_deployments"), array(deployment))
  };
}

// src/github/refs.ts
var gitObject = object({ sha: string(), type: string() });
var refsPage = array(object({ ref: string(), object: gitObject }));
var shaField = partOf("sha", string());
var isVerified = partOf("verified", boolean()).nullish().transform(Boolean);
var COMMIT_FIELDS = {
  sha: string(),
  message: from("commit.message", string()),
  isVerified: from("commit.verification", isVerified)
};
function refPath(repo, route, name) {
  return repoPath(repo, "git", route, ...name.split("/").slice(1));
}
async function listRefs(github, repo, prefix) {
  const path = refPath(repo, "matching-refs", prefix).replace(/\/$/, "%2F");
  const refs = await github.list(path, refsPage, { paged: false }).catch((error) => {
    if (hasStatus(error, 409) && isEmptyRepo(error)) return [];
    throw error;
  });
  return refs.map(({ ref, object: object2 }) => ({ name: ref, ...object2 }));
}
var pushReply = fieldsOf({
  after: string(),
  at: from("timestamp", timestamp),
  actor: restActor
});
var login = orNone(partOf("login", string().optional()));
var commitReply = fieldsOf({
  ...COMMIT_FIELDS,
  parents: array(shaField),
  author: login,
  committer: login
}).transform(({ committer, ...commit }) => ({
  ...commit,
  isSignedByGitHub: commit.isVerified && committer === "web-flow"
}));
function refApi(client) {
  return {
    async readBranches(repo) {
      const refs = await listRefs(client, repo, "refs/heads/");
      return new Map(refs.map(({ name, sha }) => [name.slice("refs/heads/".length), sha]));
    },
    // GitHub redirects a renamed branch's old name to the new one.
    readBranchName: (repo, branch) => client.find(repoPath(repo, "branches", branch), nameField),
    async readTag(repo, tag) {
      const name = `refs/tags/${tag}`;
      const refs = await listRefs(client, repo, name);
      let object2 = refs.find((ref) => ref.name === name);
      while (object2?.type === "tag") {
        const path = repoPath(repo, "git", "tags", object2.sha);
        object2 = await client.get(path, partOf("object", gitObject));
      }
      return object2?.sha;
    },
    createRef: (repo, body) => client.send("POST", repoPath(repo, "git", "refs"), { body, repeatable: true }),
    async deleteRef(repo, name) {
      const remove = () => client.send("DELETE", refPath(repo, "refs", name), { repeatable: true });
      await remove().catch((error) => hasStatus(error, 404) ? remove() : Promise.reject(error)).catch(ignoring(404, 422));
    },
    async readPushes(repo, branch) {
      const query = { ref: `refs/heads/${branch}`, per_page: "100" };
      const needs = `contents: read on ${repo}`;
      const read = () => client.find(repoPath(repo, "activity"), array(pushReply), { query, needs });
      return await askTwice(read) ?? [];
    },
    readCommit: (repo, sha) => client.get(repoPath(repo, "commits", sha), commitReply),
    async isOnBranch(repo, { sha, branch }) {
      const path = repoPath(repo, "compare", `${sha}...${branch}`);
      const status2 = await client.get(path, partOf("status", string()), {
        query: { per_page: "1" }
      });
      return status2 === "ahead" || status2 === "identical";
    },
    mergeBranch(repo, { sha, branch, message }) {
      const body = { base: branch, head: sha, commit_message: message };
      return client.send("POST", repoPath(repo, "merges"), { body, repeatable: true });
    }
  };
}

// src/github/commits.ts
var ENTRIES_PER_REQUEST = 100;
var SUBMODULE_MODE = "160000";
var createdCommit = fieldsOf({
  sha: string(),
  author: object({ name: string(), email: string() }),
  isVerified: from("verification", isVerified)
});
function commitApi(client, needs = "contents: write") {
  const write = { needs, repeatable: true };
  return {
    async createTree(repo, base, entries) {
      let sha = base;
      for (const batch of inBatches(entries, ENTRIES_PER_REQUEST)) {
        const tree = batch.map((entry2) => ({
          ...entry2,
          type: entry2.mode === SUBMODULE_MODE ? "commit" : "blob"
        }));
        const body = { base_tree: sha, tree };
        sha = await client.send("POST", repoPath(repo, "git", "trees"), {
          ...write,
          body,
          reply: shaField
        });
      }
      return sha;
    },
    // GitHub signs a bot's commit only if the request names no author, committer or signature.
    createCommit: (repo, { message, tree, parents }) => client.send("POST", repoPath(repo, "git", "commits"), {
      ...write,
      body: { message, tree, parents },
      reply: createdCommit
    }),
    async advanceBranch(repo, { branch, sha, isNew }) {
      const ref = `refs/heads/${branch}`;
      try {
        await (isNew ? client.send("POST", repoPath(repo, "git", "refs"), { ...write, body: { ref, sha } }) : client.send("PATCH", refPath(repo, "refs", ref), { ...write, body: { sha } }));
      } catch (error) {
        if (!(error instanceof GitHubError) || error.reason !== "github-error") throw error;
        const refs = await listRefs(client, repo, ref);
        if (!refs.some((one) => one.name === ref && one.sha === sha)) throw error;
      }
    },
    readTreeOf: (repo, sha) => client.get(repoPath(repo, "git", "commits", sha), partOf("tree.sha", string()), { needs })
  };
}
var WITH_WORKFLOWS = "contents: write and the right to change workflows (`gh auth refresh -s workflow`)";
async function commitFiles(client, { repo, branch, isNew }, { parent, message, files }) {
  const github = commitApi(client, WITH_WORKFLOWS);
  const entries = [...files].map(([path, content]) => ({
    path,
    mode: "100644",
    ...content === void 0 ? { sha: null } : { content }
  }));
  const tree = await github.createTree(repo, await github.readTreeOf(repo, parent), entries);
  const { sha } = await github.createCommit(repo, { message, tree, parents: [parent] });
  await github.advanceBranch(repo, { branch, sha, isNew });
}

// src/github/glances.ts
var INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"];
var NOT_RED = ["SUCCESS", "NEUTRAL", "SKIPPED", "PENDING", "EXPECTED"];
var STATES = { OPEN: "open", CLOSED: "closed", MERGED: "merged" };
var labelChange = object({
  type: field(
    "__typename",
    string().transform((type) => type === "LabeledEvent" ? "labeled" : "unlabeled")
  ),
  label: nameField,
  at: field("createdAt", timestamp)
});
var labelEvent = union([on("LabeledEvent", labelChange), on("UnlabeledEvent", labelChange)]);
var comment = object({
  id: string(),
  author: graphqlActor,
  isOutsider: field(
    "authorAssociation",
    string().transform((association) => !INSIDERS.includes(association))
  ),
  at: field("createdAt", timestamp),
  body: string(),
  url: string()
});
var review = object({
  author: graphqlActor,
  isOutsider: field(
    "authorCanPushToRepository",
    boolean().transform((canPush) => !canPush)
  ),
  at: field("submittedAt", timestamp),
  state: string(),
  sha: field("commit", orNone(object({ oid: string() }).transform(({ oid }) => oid))),
  hasThreads: field("comments(last: 1)", partOf("totalCount", number().transform(Boolean)))
});
var workflowRun2 = object({ event: string(), workflow: nameField });
var check = union([
  on(
    "StatusContext",
    object({ context: string(), state: string(), createdAt: timestamp })
  ).transform(({ context: context2, state: state2, createdAt }) => ({
    key: context2,
    isRed: !NOT_RED.includes(state2),
    at: createdAt
  })),
  on(
    "CheckRun",
    object({
      name: string(),
      conclusion: string().nullable(),
      startedAt: timestamp.nullable(),
      checkSuite: object({ workflowRun: workflowRun2.nullable() })
    })
  ).transform(({ name, conclusion, startedAt, checkSuite }) => ({
    key: JSON.stringify([name, checkSuite]),
    isRed: conclusion !== null && !NOT_RED.includes(conclusion),
    at: startedAt ?? 0
  }))
]);
var rollup2 = object({ contexts: field("contexts(last: 100)", nodesOf(check.nullable())) });
var titled = object({
  number: number(),
  title: string(),
  url: string(),
  updatedAt: timestamp
});
var state = _enum(["OPEN", "CLOSED", "MERGED"]).transform((one) => STATES[one]);
var issueTitle = titled.extend({ issueState: field("state", state) });
var pullTitle = titled.extend({
  pullState: field("state", state),
  createdAt: timestamp,
  mergedAt: timestamp.nullable(),
  closedAt: timestamp.nullable()
});
var history = {
  editedAt: field("lastEditedAt", orNone(timestamp)),
  labels: field("labels(first: 100)", nodesOf(nameField)),
  events: field(
    "timelineItems(last: 20, itemTypes: [LABELED_EVENT, UNLABELED_EVENT])",
    nodesOf(labelEvent)
  ),
  comments: field("comments(last: 10)", nodesOf(comment))
};
var NO_HISTORY = { labels: [], events: [], comments: [] };
var issue = issueTitle.extend(history).transform(({ issueState, ...rest }) => ({ ...rest, state: issueState }));
var pull2 = pullTitle.extend({
  ...history,
  head: field("headRefOid", string()),
  isDraft: boolean(),
  mergeable: string(),
  reviewDecision: string().nullable(),
  reviews: field(
    "reviews(last: 10, states: [APPROVED, CHANGES_REQUESTED, COMMENTED])",
    nodesOf(review)
  ),
  ci: field("commits(last: 1)", nodesOf(partOf("commit.statusCheckRollup", rollup2.nullable())))
}).transform(
  ({ pullState, head, isDraft, mergeable, reviewDecision, reviews, ci, ...rest }) => {
    const hasConflict = mergeable === "UNKNOWN" ? void 0 : mergeable === "CONFLICTING";
    const all = ci.flatMap((one) => one?.contexts ?? []).filter((one) => one !== null);
    const newest = new Map(all.toSorted((a, b) => a.at - b.at).map((one) => [one.key, one]));
    const checks = [...newest.values()];
    const needsApproval2 = reviewDecision !== null && reviewDecision !== "APPROVED";
    return {
      ...rest,
      state: pullState,
      pull: { head, isDraft, needsApproval: needsApproval2, hasConflict, reviews, checks }
    };
  }
);
var FRAGMENTS = {
  issue: `fragment issue on Issue ${selectionOf(issue)}`,
  pull: `fragment pull on PullRequest ${selectionOf(pull2)}`
};
var whole = selecting("...issue ...pull", union([issue, pull2]));
var titleOnly = union([
  on("Issue", issueTitle).transform((one) => ({ ...one, ...NO_HISTORY, state: one.issueState })),
  on("PullRequest", pullTitle).transform((one) => ({
    ...one,
    ...NO_HISTORY,
    state: one.pullState
  }))
]);
var ofBranch = nodesOf(
  selecting("isCrossRepository ...pull", object({ isCrossRepository: boolean() }).and(pull2))
).transform((pulls) => pulls.findLast(({ isCrossRepository }) => !isCrossRepository));
function fieldFor(wanted) {
  if ("branch" in wanted) {
    const source2 = `pullRequests(headRefName: ${JSON.stringify(wanted.branch)}, last: 3)`;
    return { source: source2, reply: ofBranch };
  }
  const source = `issueOrPullRequest(number: ${wanted.number})`;
  return { source, reply: wanted.isTitleOnly ? titleOnly : whole };
}
function readGlances(client, repo, wanted) {
  async function read(some, tolerates) {
    const wholes = some.filter((one) => !("isTitleOnly" in one && one.isTitleOnly));
    const size = wholes.length <= 100 ? 300 : 100;
    return readBatches(
      some.map(fieldFor),
      async (fields) => {
        const query = fields.map(({ source, reply }, at) => `n${at}: ${source} ${selectionOf(reply)}`).join(" ");
        const found = await client.queryRepo(repo, {
          query,
          // GitHub refuses a fragment that is not used.
          fragment: Object.entries(FRAGMENTS).flatMap(([name, text]) => query.includes(`...${name} `) ? text : []).join(" "),
          reply: object(
            Object.fromEntries(fields.map(({ reply }, at) => [`n${at}`, reply.nullable()]))
          ),
          needs: "issues: read and pull-requests: read",
          tolerates
        });
        return fields.map((_, at) => found[`n${at}`] ?? void 0);
      },
      size
    );
  }
  return read(wanted, ["NOT_FOUND", "FORBIDDEN"]).then(async (glances) => {
    const absent = wanted.flatMap(
      (one, at) => "number" in one && !glances[at] ? { ...one, isTitleOnly: true } : []
    );
    await read(absent, ["NOT_FOUND"]);
    return glances;
  });
}

// src/github/history.ts
var READ = "issues: read and pull-requests: read";
var COMMENT_EDITS = connection(
  "comments",
  object({ id: string(), edits: field("userContentEdits(first: 100)", EDITS.page.nullable()) })
);
var labelState = object({ state: string(), labels: firstPage(LABELS, 100) }).nullable();
var labelled = on(
  "LabeledEvent",
  object({ label: nameField, at: field("createdAt", timestamp) })
);
var lastLabelTimes = (count2) => field(`timelineItems(last: ${count2}, itemTypes: [LABELED_EVENT])`, nodesOf(labelled));
var timesReply = object({ createdAt: timestamp, times: lastLabelTimes(20) }).transform(({ createdAt, times }) => [{ label: "", at: createdAt }, ...times]);
var count = (list) => field(`${list}(last: 1)`, partOf("totalCount", number()));
var checkResult = union([
  on("StatusContext", object({ context: string(), state: string() })),
  on("CheckRun", object({ name: string(), conclusion: string().nullable() }))
]);
var rollup3 = object({ contexts: field("contexts(last: 100)", nodesOf(checkResult.nullable())) });
var issueActivity = object({ at: field("updatedAt", timestamp), comments: count("comments") });
var pullActivity = object({
  at: field("updatedAt", timestamp),
  state: string(),
  headRefOid: string(),
  mergeable: string(),
  reviews: count("reviews"),
  threads: field("reviewThreads(last: 100)", nodesOf(partOf("isResolved", boolean()))),
  ci: field("commits(last: 1)", nodesOf(partOf("commit.statusCheckRollup", rollup3.nullable())))
});
var ACTIVITY = {
  issue: issueActivity,
  pull: pullActivity.transform((pull3) => ({
    ...pull3,
    isUnknown: pull3.state === "OPEN" && pull3.mergeable === "UNKNOWN"
  }))
};
var pullFate = object({
  repo: field("repository", partOf("nameWithOwner", string())),
  number: number(),
  createdAt: timestamp,
  mergedAt: timestamp.nullable(),
  closedAt: timestamp.nullable()
});
var linkedFates = field(
  "closedByPullRequestsReferences(last: 5, includeClosedPrs: true)",
  nodesOf(pullFate.nullable()).nullable()
);
var FATES = {
  issue: object({ pulls: linkedFates }).transform(({ pulls }) => pulls?.filter((pull3) => pull3 !== null) ?? []),
  pull: pullFate.transform((pull3) => [pull3])
};
function historyApi(client) {
  async function readEach(repo, subjects, replies, tolerates = []) {
    const all = await readBatches(subjects, async (batch) => {
      const fields = batch.map(
        ({ kind, number: number2 }) => [
          `n${number2}`,
          field(`${SUBJECT_FIELDS[kind]}(number: ${number2})`, replies[kind].nullable())
        ]
      );
      const reply = object(Object.fromEntries(fields));
      const query = {
        query: fieldsIn(reply),
        reply,
        needs: READ,
        tolerates: ["NOT_FOUND", ...tolerates]
      };
      const found = await client.queryRepo(repo, query);
      return batch.flatMap(({ number: number2 }) => {
        const one = found[`n${number2}`];
        return one ? [[number2, one]] : [];
      });
    });
    return new Map(all);
  }
  return {
    async readComments(ref) {
      const comments2 = await listComments(client, ref);
      const selection = select(COMMENT_EDITS, "first: $first, after: $after");
      const readEdits = () => readPages(
        (wanted) => readPageOf(client, ref, { ...wanted, selection, page: COMMENT_EDITS.page })
      );
      const isAnyChanged = comments2.some((one) => one.updatedAt > one.at);
      const histories = isAnyChanged ? await readEdits() : [];
      return comments2.map(({ nodeId, ...comment2 }) => {
        const edits = histories.find(({ id }) => id === nodeId)?.edits?.nodes ?? [];
        return { ...comment2, id: nodeId, edits: toBodyEdits(edits, comment2.at) };
      });
    },
    async readLabelState({ repo, number: number2, kind }) {
      const subject = await client.queryRepo(repo, {
        query: `subject: ${SUBJECT_FIELDS[kind]}(number: ${number2}) ${selectionOf(labelState)}`,
        reply: partOf("subject", labelState),
        needs: READ,
        tolerates: ["NOT_FOUND"]
      });
      return JSON.stringify([subject?.state, subject?.labels.nodes]);
    },
    readGlances: (repo, wanted) => readGlances(client, repo, wanted),
    readLabelTimes: (repo, subjects) => readEach(repo, subjects, { issue: timesReply, pull: timesReply }),
    // A token that cannot read CI is shown the rest.
    readActivity: (repo, subjects) => readEach(repo, subjects, ACTIVITY, ["FORBIDDEN"]),
    readPullFates(repo, subjects) {
      const known = subjects.filter(({ kind }) => kind === "pull" || !client.serverVersion);
      return readEach(repo, known, FATES, ["FORBIDDEN"]);
    }
  };
}

// src/github/threads.ts
var READ2 = "pull-requests: read";
var THREADS_PER_PAGE = 50;
var comments = pageOf(
  object({
    id: string(),
    body: string(),
    author: graphqlActor,
    at: field("createdAt", timestamp),
    state: string()
  })
);
var thread = object({
  id: string(),
  isResolved: boolean(),
  path: string(),
  line: number().nullable(),
  isOutdated: boolean(),
  originalStartLine: number().nullable(),
  originalLine: number().nullable(),
  opener: field("comments(first: 1)", nodesOf(partOf("diffHunk", string()))),
  comments: field("comments(first: 100)", comments)
});
var threadsReply = partOf("pullRequest.reviewThreads", pageOf(thread));
var commentsReply = partOf("node.comments", comments);
var THREADS = `reviewThreads(first: $first, after: $after) ${selectionOf(pageOf(thread))}`;
var COMMENTS_QUERY = `query ($id: ID!, $after: String) {
  node(id: $id) {
    ... on PullRequestReviewThread { comments(first: 100, after: $after) ${selectionOf(comments)} }
  }
}`;
async function readThreads(client, { repo, number: number2 }) {
  const query = `pullRequest(number: ${number2}) { ${THREADS} }`;
  const listed = await readPages(
    (page) => client.queryRepo(repo, { query, ...page, reply: threadsReply, needs: READ2 }),
    THREADS_PER_PAGE
  );
  const more = { query: COMMENTS_QUERY, reply: commentsReply, needs: READ2 };
  const threads = [];
  for (const { opener, ...found } of listed) {
    const readMore = (after) => client.graphql({ ...more, variables: { id: found.id, after } });
    const hunk = opener[0] ?? "";
    const said = (await readAll(readMore, found.comments)).filter(
      ({ state: state2 }) => state2 !== "PENDING"
    );
    threads.push({ ...found, hunk, comments: said });
  }
  return threads;
}

// src/github/pulls.ts
var end = fieldsOf({
  ref: string(),
  sha: string(),
  repo: orNone(partOf("full_name", string()))
});
var SUMMARY_FIELDS = {
  id: number(),
  number: number(),
  url: from("html_url", string()),
  state: _enum(["open", "closed"]),
  mergedAt: from("merged_at", timestamp.nullable()),
  closedAt: from("closed_at", timestamp.nullable()),
  labels: array(nameField),
  author: from("user", restActor),
  head: end,
  base: end
};
function withMergedState(pull3) {
  return { ...pull3, state: pull3.mergedAt === null ? pull3.state : "merged" };
}
var summaryReply = fieldsOf(SUMMARY_FIELDS).transform(withMergedState);
var pullReply = fieldsOf({
  ...SUMMARY_FIELDS,
  title: string(),
  body: string().nullable().transform((body) => body ?? ""),
  isDraft: from("draft", boolean().default(false)),
  mergeable: boolean().nullable(),
  mergeState: from("mergeable_state", string()),
  mergeCommit: from("merge_commit_sha", string().nullable()),
  commitCount: from("commits", number()),
  createdAt: from("created_at", timestamp)
}).transform(withMergedState);
var commitReply2 = fieldsOf({
  ...COMMIT_FIELDS,
  isMerge: from(
    "parents",
    array(unknown()).transform((parents) => parents.length > 1)
  ),
  at: from("commit.author", orNone(partOf("date", timestamp)))
});
var reviewReply = fieldsOf({
  id: number(),
  author: from("user", restActor),
  state: string(),
  body: string(),
  at: from("submitted_at", timestamp.optional()),
  sha: from("commit_id", orNone(string()))
});
function pullPath({ repo, number: number2 }, ...rest) {
  return repoPath(repo, "pulls", number2, ...rest);
}
function pullApi(client) {
  async function listPulls(repo, query) {
    const pulls = await client.list(repoPath(repo, "pulls"), array(summaryReply), { query });
    return pulls.toSorted((a, b) => a.number - b.number);
  }
  return {
    readPull: (ref) => client.get(pullPath(ref), pullReply),
    listOpenPulls: (repo) => listPulls(repo, { state: "open" }),
    listPullsOf: (repo, branch) => listPulls(repo, { state: "all", head: `${ownerOf(repo)}:${branch}` }),
    async openPull(repo, { draft, ...pull3 }) {
      const open = (body) => client.send("POST", repoPath(repo, "pulls"), {
        body,
        reply: summaryReply,
        needs: "pull-requests: write (and GITHUB_TOKEN, the repo setting that lets Actions create them)"
      });
      if (!draft) return open(pull3);
      return await open({ ...pull3, draft }).catch(ignoring(422)) ?? open(pull3);
    },
    editPull: (ref, body) => client.send("PATCH", pullPath(ref), { body }),
    async markPullReady({ repo, number: number2 }) {
      const pullRequestId = await client.queryRepo(repo, {
        query: `pullRequest(number: ${number2}) { id }`,
        reply: partOf("pullRequest.id", string()),
        needs: "pull-requests: read"
      });
      await client.mutate(
        "markPullRequestReadyForReview",
        { pullRequestId },
        "pull-requests: write"
      );
    },
    readPullCommits: (ref) => client.list(pullPath(ref, "commits"), array(commitReply2)),
    readChangedPaths: (ref) => client.list(pullPath(ref, "files"), array(partOf("filename", string()))),
    readReviews: (ref) => client.list(pullPath(ref, "reviews"), array(reviewReply)),
    readThreads: (ref) => readThreads(client, ref),
    replyOnThread(id, body) {
      const input = { pullRequestReviewThreadId: id, body };
      return client.mutate("addPullRequestReviewThreadReply", input, "pull-requests: write");
    },
    requestReview(pull3, login2) {
      const write = { body: { reviewers: [login2] }, repeatable: true };
      return client.send("POST", pullPath(pull3, "requested_reviewers"), write).catch(ignoring(422));
    }
  };
}

// src/github/merge-queries.ts
var word = string().transform((text) => text.toLowerCase());
var needsApproval = field(
  "reviewDecision",
  string().nullable().transform((decision) => decision === "REVIEW_REQUIRED")
);
var PULL_FIELDS = {
  head: field("headRefOid", string()),
  base: field("baseRefName", string()),
  isDraft: boolean(),
  needsApproval
};
var progress2 = { id: field("databaseId", number()), status: word, conclusion: word.nullable() };
var workflowRun3 = object({
  id: progress2.id,
  event: string(),
  name: field("workflow", nameField),
  path: field("file", partOf("path", string()).nullable())
});
var suite = object({ ...progress2, workflowRun: workflowRun3.nullable() });
var check2 = object({ ...progress2, name: string() });
var status = object({ context: string(), state: word });
function toReports(suites, statuses) {
  const runs = suites.flatMap(
    ({ id, workflowRun: run, status: status2, conclusion }) => run ? { ...run, path: run.path ?? run.name, branch: "", pulls: [], suite: id, status: status2, conclusion } : []
  );
  const checks = suites.flatMap((one) => one.checks.map((own) => ({ ...own, suite: one.id })));
  return { runs, checks, statuses };
}
var madeBy = object({
  committedViaWeb: boolean(),
  parents: field("parents(first: 1)", partOf("totalCount", number()))
});
function isUpdate(commit) {
  return commit?.committedViaWeb === true && commit.parents > 1;
}
var headOf = (commit) => field(
  "commits(last: 1)",
  nodesOf(partOf("commit", commit)).transform((commits) => commits.at(0))
);
var removal = on("RemovedFromMergeQueueEvent", partOf("reason", orNone(string())));
var mergeStatus = object({
  id: string(),
  merged: boolean(),
  needsApproval,
  isMergeQueueEnabled: boolean(),
  isInMergeQueue: boolean(),
  removals: field(
    "timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT])",
    nodesOf(removal)
  )
}).transform(({ removals, ...pull3 }) => ({ ...pull3, leftQueueFor: removals[0] }));
var statusReply = object({ pullRequest: mergeStatus });
var selectStatus = (number2) => `pullRequest(number: ${number2}) ${selectionOf(mergeStatus)}`;
var openPull = object({
  number: number(),
  headRefName: string(),
  headRefOid: string(),
  isCrossRepository: boolean(),
  commits: field("commits(first: 100)", nodesOf(partOf("commit.oid", string()))),
  tip: headOf(madeBy)
}).transform(({ tip, ...pull3 }) => ({ ...pull3, isUpdated: isUpdate(tip) }));
var OPEN_PULLS = `pullRequests(states: [OPEN], first: $first, after: $after) ${selectionOf(pageOf(openPull))}`;
var landingReply = statusReply.extend({ pullRequests: pageOf(openPull) }).and(rulesReply.transform((rules) => ({ rules })));
var context = union([
  on("StatusContext", status),
  on("CheckRun", check2.extend({ checkSuite: suite }))
]);
var rollup4 = object({ contexts: field("contexts(last: 100)", nodesOf(context)) }).nullable();
var labelledPull = object({
  ...PULL_FIELDS,
  number: number(),
  updatedAt: timestamp,
  mergeable: string(),
  isInMergeQueue: boolean(),
  labels: field("labels(first: 100)", nodesOf(nameField)),
  labelTimes: lastLabelTimes(50),
  tip: headOf(madeBy.extend({ statusCheckRollup: rollup4 }))
}).transform(({ mergeable, tip, ...pull3 }) => {
  const contexts = tip?.statusCheckRollup?.contexts ?? [];
  const suites = contexts.flatMap((one) => {
    if ("context" in one) return [];
    const { checkSuite, ...own } = one;
    return { ...checkSuite, checks: [own] };
  });
  const statuses = contexts.filter((one) => "context" in one);
  const reports = toReports(suites, statuses);
  return { ...pull3, hasConflict: mergeable === "CONFLICTING", isUpdated: isUpdate(tip), reports };
});
var labelledPage = pageOf(labelledPull);
var labelledReply = partOf("pullRequests", labelledPage);
var selectLabelled = (names) => `pullRequests(states: [OPEN], labels: ${JSON.stringify(names)}, first: $first, after: $after) ${selectionOf(labelledPage)}`;
var reviewId = partOf("fullDatabaseId", coerce_exports.number());
var lastPull = object({
  ...PULL_FIELDS,
  state: word.pipe(_enum(["open", "closed", "merged"])),
  title: string(),
  body: string(),
  mergeState: field("mergeStateStatus", word),
  labels: field("labels(last: 100)", nodesOf(nameField)),
  objections: field("reviews(last: 100, states: [CHANGES_REQUESTED])", nodesOf(reviewId)),
  approvals: field("reviews(last: 100, states: [APPROVED])", nodesOf(reviewId))
});
var latestChecks = field("checkRuns(last: 100, filterBy: { checkType: LATEST })", nodesOf(check2));
var lastCommit = object({
  status: object({ contexts: array(status) }).nullable(),
  checkSuites: field("checkSuites(last: 100)", nodesOf(suite.extend({ checks: latestChecks })))
});
var selectLastLook = ({ number: number2, sha }) => `pullRequest(number: ${number2}) ${selectionOf(lastPull)}
  commit: object(oid: ${JSON.stringify(sha)}) { ... on Commit ${selectionOf(lastCommit)} }`;
var lastLookReply = object({ pullRequest: lastPull, commit: lastCommit }).transform(({ pullRequest, commit }) => ({
  ...pullRequest,
  reports: toReports(commit.checkSuites, commit.status?.contexts ?? [])
}));
var selectBranchUse = (branch) => `ref(qualifiedName: ${JSON.stringify(`refs/heads/${branch}`)}) { target { oid } }
  bases: pullRequests(baseRefName: ${JSON.stringify(branch)}, first: 1) { totalCount }
  heads: pullRequests(headRefName: ${JSON.stringify(branch)}, states: [OPEN], first: 100) {
    nodes { number isCrossRepository }
  }`;
var headPull = object({ number: number(), isCrossRepository: boolean() });
var branchUseReply = fieldsOf({
  sha: from("ref", orNone(partOf("target.oid", string()))),
  bases: partOf("totalCount", number()),
  heads: nodesOf(headPull).transform(
    (pulls) => pulls.flatMap(({ number: number2, isCrossRepository }) => isCrossRepository ? [] : number2)
  )
});

// src/github/merging.ts
var READ3 = "pull-requests: read and contents: read";
var QUEUE = "contents: write and pull-requests: write";
var READ_WITH_CI = `${READ3}, and read on actions, checks and statuses`;
function mergeApi(client) {
  return {
    readBranchRules: (repo, branch) => client.queryRepo(repo, {
      query: selectRules(branch),
      reply: rulesReply,
      needs: "contents: read"
    }),
    async mergePull(pull3, { method, title, message }) {
      await client.send("PUT", pullPath(pull3, "merge"), {
        body: {
          sha: pull3.sha,
          merge_method: method,
          ...title && { commit_title: title },
          ...message && { commit_message: message }
        },
        isUrgent: true,
        reply: object({ merged: literal(true) }),
        needs: "contents: write"
      });
    },
    closePull: (pull3) => client.send("PATCH", pullPath(pull3), { body: { state: "closed" } }),
    updateBranch: (pull3) => client.send("PUT", pullPath(pull3, "update-branch"), {
      body: { expected_head_sha: pull3.sha },
      needs: "pull-requests: write, and contents: write where the branch is"
    }),
    // Only GraphQL knows of a merge queue, however it was set up.
    async readMergeStatus({ repo, number: number2 }) {
      const read = { query: selectStatus(number2), reply: statusReply, needs: READ3 };
      return (await client.queryRepo(repo, read)).pullRequest;
    },
    enqueuePull: ({ id }, sha) => client.mutate("enqueuePullRequest", { pullRequestId: id, expectedHeadOid: sha }, QUEUE),
    dequeuePull: ({ id }) => client.mutate("dequeuePullRequest", { id }, QUEUE),
    // REST's list of a commit's pull requests misses forks, and commits on the default branch.
    async readLanding({ repo, number: number2, base }) {
      const query = `${selectStatus(number2)} ${selectRules(base)} ${OPEN_PULLS}`;
      const read = halving(
        (page) => client.queryRepo(repo, { query, ...page, reply: landingReply, needs: READ3 })
      );
      const { pullRequest: status2, pullRequests: first, rules } = await read();
      const openPulls = await readAll(async (after) => (await read(after)).pullRequests, first);
      return { status: status2, openPulls, rules };
    },
    readLastLook: (pull3) => client.queryRepo(pull3.repo, {
      query: selectLastLook(pull3),
      reply: lastLookReply,
      needs: READ_WITH_CI
    }),
    async listLabelledPulls(repo, names) {
      const query = selectLabelled(names.map((name) => name.trim().normalize()));
      const read = { query, reply: labelledReply, needs: READ_WITH_CI };
      const pulls = await readPages((page) => client.queryRepo(repo, { ...read, ...page }));
      return pulls.map(({ labelTimes, updatedAt, ...pull3 }) => {
        const applied = labelTimes.findLast(({ label }) => hasLabel({ labels: names }, label));
        return { ...pull3, labelledAt: applied?.at ?? updatedAt };
      });
    },
    readBranchUse: (repo, branch) => client.queryRepo(repo, {
      query: selectBranchUse(branch),
      reply: branchUseReply,
      needs: READ3
    })
  };
}

// src/github/releases.ts
var MAX_LISTED_FILES = 300;
var releaseReply = fieldsOf({
  id: number(),
  url: from("html_url", string()),
  tag: from("tag_name", string()),
  body: textOrEmpty,
  isDraft: from("draft", boolean())
});
var file = object({ filename: string(), previous_filename: string().optional() });
var diffReply = object({ status: string(), files: array(file).default([]) }).transform(({ status: status2, files }) => ({
  isBehind: status2 === "behind",
  paths: files.flatMap(({ filename, previous_filename = filename }) => [
    filename,
    previous_filename
  ]),
  isWhole: files.length < MAX_LISTED_FILES
}));
var commitsReply = array(
  fieldsOf({ ...COMMIT_FIELDS, at: from("commit.committer", orNone(partOf("date", timestamp))) })
);
function asTagged({ tag, prerelease }) {
  return { tag_name: tag, prerelease, make_latest: prerelease ? "false" : "legacy" };
}
function releaseApi(client) {
  return {
    async listTags(repo, prefix) {
      const refs = await listRefs(client, repo, `refs/tags/${prefix}`);
      return refs.map(({ name }) => name.slice("refs/tags/".length));
    },
    readDiff(repo, range) {
      const path = repoPath(repo, "compare", `${range.from}...${range.to}`);
      return askTwice(() => client.find(path, diffReply, { query: { per_page: "1" } }));
    },
    // One list knows the range and the other the folder.
    async listCommitsIn(repo, { path, from: start, to }) {
      const [commits, query] = [repoPath(repo, "commits"), { sha: to, ...path && { path } }];
      if (start === void 0) {
        return client.get(commits, commitsReply, { query: { ...query, per_page: "100" } });
      }
      const page = partOf("commits", commitsReply);
      const range = await client.list(repoPath(repo, "compare", `${start}...${to}`), page);
      if (range.length === 0) return [];
      const since = isoTime(range.reduce((oldest, { at = 0 }) => Math.min(oldest, at), Infinity));
      const ids = new Set(range.map(({ sha }) => sha));
      const touching = await client.list(commits, commitsReply, { query: { ...query, since } });
      return touching.filter(({ sha }) => ids.has(sha));
    },
    findRelease: (repo, tag) => client.find(repoPath(repo, "releases", "tags", tag), releaseReply),
    async findDraft(repo, tag) {
      const releases = await client.list(repoPath(repo, "releases"), array(releaseReply));
      const drafts = releases.filter((one) => one.isDraft && one.tag === tag);
      return drafts.toSorted((a, b) => a.id - b.id)[0];
    },
    createRelease: (repo, { body, isDraft, ...tagged }) => client.send("POST", repoPath(repo, "releases"), {
      body: {
        ...asTagged(tagged),
        name: tagged.tag,
        body,
        draft: isDraft
      },
      reply: releaseReply,
      needs: `contents: write on ${repo}`
    }),
    publishDraft: (repo, { id, ...tagged }) => client.send("PATCH", repoPath(repo, "releases", id), {
      body: { ...asTagged(tagged), draft: false },
      needs: `contents: write on ${repo}`
    }),
    generateNotes: (repo, { tag, previous }) => client.send("POST", repoPath(repo, "releases", "generate-notes"), {
      body: { tag_name: tag, ...previous && { previous_tag_name: previous } },
      reply: partOf("body", string()),
      needs: `contents: write on ${repo}`,
      repeatable: true
    })
  };
}

// src/github/api.ts
function githubApi(client) {
  return {
    ...repoApi(client),
    ...subjectApi(client),
    ...historyApi(client),
    ...pullApi(client),
    ...mergeApi(client),
    ...refApi(client),
    ...commitApi(client),
    ...releaseApi(client),
    ...actionsApi(client),
    ...ciSetupApi(client),
    requestsLeft: () => Math.min(...Object.values(client.remaining))
  };
}

// src/github/ref-queries.ts
var BLOB_PATH = "data.json";
var FOLDERS_AT_ONCE = 250;
var BLOB = "... on Blob { text isTruncated }";
var OPENED = `... on Commit { message file(path: "${BLOB_PATH}") { object { ${BLOB} } } }`;
var refsWith = (more = "") => `{ nodes { name target { oid ${more} } } pageInfo { hasNextPage endCursor } }`;
var textReply = object({ message: string(), text: string().nullable(), isTruncated: boolean() }).partial().nullish().transform((found) => found?.message ?? (found?.isTruncated ? null : found?.text) ?? void 0);
var refsPage2 = pageOf(
  fieldsOf({
    name: string(),
    sha: from("target.oid", string()),
    text: from("target", textReply),
    file: from("target.file.object", textReply)
  })
);
function refQueries(client, repo) {
  const read = { needs: "contents: read", tolerates: ["NOT_FOUND"] };
  const refsIn = (prefix, size) => `refs(refPrefix: ${JSON.stringify(prefix)}, ${size})`;
  const named = (prefix, refs) => refs.map((ref) => ({ ...ref, name: prefix + ref.name }));
  return {
    async listFolders(folders) {
      const refs = [];
      for (const batch of inBatches(folders, FOLDERS_AT_ONCE)) {
        const fields = batch.map(
          ({ prefix, isOpened }, index) => `f${index}: ${refsIn(prefix, "first: 100")} ${refsWith(isOpened ? OPENED : "")}`
        );
        const reply = record(string(), refsPage2);
        const pages = await client.queryRepo(repo, { ...read, query: fields.join("\n"), reply });
        for (const [index, { prefix }] of batch.entries()) {
          const page = pages[`f${index}`];
          const isAll = page && page.next === void 0;
          refs.push(...isAll ? named(prefix, page.nodes) : await listRefs(client, repo, prefix));
        }
      }
      return refs;
    },
    async listPage(prefix, { size, after }) {
      const query = `refs: ${refsIn(prefix, "first: $first, after: $after")} ${refsWith()}`;
      const reply = object({ refs: refsPage2 });
      const { refs } = await halving(
        (page) => client.queryRepo(repo, { ...read, ...page, query, reply }),
        size
      )(after);
      return { nodes: named(prefix, refs.nodes), next: refs.next };
    },
    async readMany(shas) {
      const texts = await readBatches([...new Set(shas)], async (batch) => {
        const fields = batch.map(
          (sha, index) => `o${index}: object(oid: ${JSON.stringify(sha)}) { ...Text }`
        );
        const found = await client.queryRepo(repo, {
          ...read,
          query: fields.join("\n"),
          fragment: `fragment Text on GitObject { ... on Commit { message } ${BLOB} }`,
          reply: record(string(), textReply)
        });
        return batch.flatMap((sha, index) => {
          const text = found[`o${index}`];
          return text === void 0 ? [] : [[sha, text]];
        });
      });
      return new Map(texts);
    }
  };
}

// src/github/ref-store.ts
var commitReply3 = partOf("message", string());
var blobReply = partOf("content", base64).transform((bytes) => new TextDecoder().decode(bytes));
var FILE = { mode: "100644", type: "blob" };
var README = { ...FILE, path: "README", content: "The record is this commit's message.\n" };
var README_TREE = "2a9d16d30c7a6ca45a10eda43dd081ccb60d4515";
function githubRefStore(client, repo) {
  const path = (...segments) => repoPath(repo, "git", ...segments);
  const refs = refApi(client);
  const createObject = (kind, body) => client.send("POST", path(kind), { body, reply: shaField, repeatable: true });
  return {
    ...refQueries(client, repo),
    list: (prefix) => listRefs(client, repo, prefix),
    create: (ref, sha) => refs.createRef(repo, { ref, sha }),
    remove: (name) => refs.deleteRef(repo, name),
    // The token has just listed the ref, so a 404 is no denial.
    read: (sha) => client.get(path("commits", sha), commitReply3).catch(ignoring(404, 422)),
    readBlob: (sha) => client.get(path("blobs", sha), blobReply),
    readBlobOf: (ref) => client.find(repoPath(repo, "contents", BLOB_PATH), blobReply, { query: { ref } }),
    writeBlob: (content) => createObject("blobs", { content, encoding: "utf-8" }),
    async write(message, blob, others = {}) {
      const commit = (tree) => createObject("commits", { message, tree, parents: [] });
      const sha = blob ? void 0 : await commit(README_TREE).catch(ignoring(404, 422));
      if (sha) return sha;
      const file2 = blob ? { ...FILE, path: BLOB_PATH, sha: blob } : README;
      const more = Object.entries(others).map(([name, id]) => ({ ...FILE, path: name, sha: id }));
      return commit(await createObject("trees", { tree: [file2, ...more] }));
    }
  };
}

// src/sources/sources.ts
var SOURCES = {
  open: (context2, ref) => withPlans(context2, "ticket" in ref ? ticketSource(context2, ref) : githubSource(context2, ref)),
  findTicket
};

// src/app/runners.ts
function chooseRunner(config, { loop, lane }, deps) {
  const hasRoutine = deps.fireUrl !== void 0 || deps.fireToken !== void 0;
  const { runner, runnerName, settings } = bindLoop(config, loop, { lane, hasRoutine });
  if (runner.type === BUILTIN) throw new Error(`${loop} is built in, and has no runner.`);
  const definition = runnerDefinition(runner);
  const { lacksMachine, worker } = deps.delivery;
  if (definition.kind === "process" && lacksMachine) return leftToJob(deps.delivery, deps);
  const isHost = lacksMachine && worker !== void 0;
  const ungranted = isHost && ungrantedSecret(runner, deps);
  if (ungranted) {
    const fix = "Have its operator add that under `secrets` in the host's file.";
    return misconfigured(runner.type, `The host grants this repo no ${ungranted}.`, fix);
  }
  const templates = definition.templates?.(runner) ?? [];
  const who = `The runner ${runnerName}`;
  const fault = missingModel({ who, templates, loop, model: settings.model });
  if (fault) return misconfigured(runner.type, fault.message, fault.fix);
  return skipWhenBusy(definition.create(runner, deps), runnerName, deps.delivery);
}
function ungrantedSecret(runner, { variable }) {
  const names = runner.type === "routine" ? [runner.url_env ?? "LOOP_DISPATCH_FIRE_URL", runner.token_env ?? "LOOP_DISPATCH_TOKEN"] : secretsOf(runner);
  return names.find((name) => !variable(name));
}
function skipWhenBusy(runner, name, { state: state2 }) {
  return {
    ...runner,
    check() {
      const busy = state2.busyRunners.get(name);
      return busy ? stop("runner", busy) : runner.check();
    },
    async start(job) {
      const result = await runner.start(job);
      const takesNone = result.reason === "runner-busy" || result.takesNoJob;
      if (takesNone) state2.busyRunners.set(name, result);
      return result;
    }
  };
}

// src/app/connect.ts
async function connect(setup) {
  const clock = GitHubClock.of(setup.clock);
  const client = new GitHubClient(
    (request) => clock.learnFrom(() => setup.transport(request)),
    clock
  );
  const github = githubApi(client);
  const source = setup.source ?? await readConfigSource(github, setup);
  const open = (config2) => ({
    ...joinRepo(setup, { ...source, client, github, clock, config: config2 }),
    ...newDelivery(setup)
  });
  let config;
  try {
    config = parseConfig(source.files);
  } catch (error) {
    const isOnBranch = error instanceof ConfigError && !setup.overlay;
    throw isOnBranch ? new BrokenConfig(error, { files: source.files, open }) : error;
  }
  for (const warning of config.warnings) setup.warn(formatProblem(warning));
  return open(config);
}
function joinRepo(setup, known) {
  const { repo, token, fireUrl, fireToken, fetch } = setup;
  const { client, github, clock, config, defaultBranch, files } = known;
  const env = { GITHUB_TOKEN: token, ...setup.env };
  const variable = (name) => Object.hasOwn(env, name) ? env[name]?.trim() : void 0;
  const runners = Object.values(config.overlay.runners ?? {});
  const names = [
    ...runners.flatMap(secretsOf),
    ...TRACKERS.flatMap(({ secret }) => secret ?? []),
    ...digestSecrets(config),
    ARTIFACT_KEY
  ];
  const secrets = [token, fireUrl, fireToken, ...names.map(variable)].flatMap((one) => one || []);
  secrets.forEach(setup.mask);
  const passed = passedSecrets(runners);
  const machine = setup.machine({ token, secrets, passed, plain: config.overlay.env });
  const shared = { repo, defaultBranch, client, github, machine, fetch, clock, variable };
  const readBase = async (of) => primaryBranch(await readBranchModel({ ...shared, config }, of));
  const deps = { ...shared, fireUrl, fireToken, readBase };
  return {
    ...shared,
    target: setup.target,
    config,
    files,
    traffic: client.traffic,
    journal: new Journal(githubRefStore(client, repo), clock),
    loops: LOOP_DEFINITIONS,
    sources: SOURCES,
    trackers: TRACKERS.map((tracker) => ({ ...tracker, service: tracker.connect(deps) })),
    artifactKey: variable(ARTIFACT_KEY),
    runnerFor: (delivery, loop, lane) => chooseRunner(config, { loop, lane }, { ...deps, delivery }),
    poll: async (run) => {
      const { workflowRun: workflowRun4, runner } = run;
      if (!workflowRun4) return RUNNER_DEFINITIONS.get(runner)?.poll?.(run, deps);
      const progress3 = await askTwice(() => github.readRunProgress(workflowRun4));
      return progress3 && withFailedEnd(github, run, progress3);
    },
    isCancellable: ({ runner }) => RUNNER_DEFINITIONS.get(runner)?.canceller !== void 0,
    canceller: (run) => {
      const { workflowRun: workflowRun4, runner } = run;
      return workflowRun4 ? () => github.cancelRun(workflowRun4) : RUNNER_DEFINITIONS.get(runner)?.canceller?.(run, deps);
    }
  };
}
async function readConfigSource(github, { repo, overlay: given, readParent }) {
  const paths = given ? [FACTS_PATH] : [FACTS_PATH, OVERLAY_PATH];
  const { defaultBranch, tip, files } = await github.readFiles(repo, paths);
  const [facts, overlay = given] = paths.map((path, at) => toConfigFile(path, files[at]));
  const shared = await readShared(overlay, repo, readParent ?? parentReader(github));
  return { defaultBranch, tip, files: { overlay, facts, shared, repo } };
}

export {
  MISTAKE,
  holdRequest,
  readDespiteConfig,
  commitFiles,
  githubApi,
  githubRefStore,
  connect,
  readConfigSource
};
