import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  WORKFLOWS_FOLDER,
  sameLabel
} from "./chunk-4JPYAJVO.mjs";
import {
  repoPath
} from "./chunk-HVM6WCRW.mjs";
import {
  askTwice,
  fieldsOf,
  from,
  nameField,
  on,
  partOf,
  selectionOf,
  timestamp
} from "./chunk-ITRO27M4.mjs";
import {
  array,
  boolean,
  literal,
  number,
  object,
  preprocess,
  record,
  string,
  union,
  unknown
} from "./chunk-7GCGSIQF.mjs";
import {
  HOUR_MS,
  MINUTE_MS
} from "./chunk-NLMTXRP3.mjs";

// src/core/subject.ts
var ROLES = ["none", "read", "triage", "write", "maintain", "admin"];
var USUAL_LAG_MS = 10 * MINUTE_MS;
var MAX_LAG_MS = HOUR_MS;
var HIDDEN_ISSUE = "a hidden issue";
function hasLabel(subject, label) {
  return subject.labels.some((name) => sameLabel(name, label));
}
function applicationOf(events, label) {
  const last = events.findLast((event) => event.label && sameLabel(event.label, label));
  return last?.type === "labeled" ? last : void 0;
}
function lastApplicationOf(events, label) {
  return applicationOf(
    events.filter((event) => event.type === "labeled"),
    label
  );
}

// src/github/repos.ts
var repoReply = fieldsOf({
  name: from("full_name", string()),
  defaultBranch: from("default_branch", string()),
  cloneUrl: from("clone_url", string()),
  isPublic: from(
    "private",
    boolean().transform((isPrivate) => !isPrivate)
  ),
  inOrganisation: from(
    "owner.type",
    string().transform((type) => type === "Organization")
  ),
  mayPush: from("permissions", partOf("push", boolean()).optional())
});
var base64 = string().transform((text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
var fileReply = fieldsOf({
  type: literal("file"),
  size: number(),
  bytes: from("content", base64)
}).transform(({ size, bytes }) => ({ size, bytes }));
var SYMLINK_MODE = 40960;
var treeEntry = object({
  mode: number(),
  object: on(
    "Blob",
    object({ text: string().nullish(), byteSize: number().optional() })
  ).nullable()
});
var branchNode = object({
  name: string(),
  target: record(string(), treeEntry.nullable())
});
var tipNode = object({ name: string(), target: partOf("oid", string()) }).nullish().transform((ref) => ref ? `${ref.name}@${ref.target}` : void 0);
var TIP = `tip: defaultBranchRef ${selectionOf(tipNode)}`;
var filesReply = object({ defaultBranchRef: branchNode.nullable(), tip: tipNode }).nullable();
function wholeFile({ mode, object: object2 }) {
  const bytes = new TextEncoder().encode(object2?.text ?? "");
  const isWhole = mode !== SYMLINK_MODE && bytes.length === object2?.byteSize;
  return isWhole ? { size: bytes.length, bytes } : void 0;
}
var GHOST = { login: "ghost", isBot: false };
var restActor = object({ login: string(), type: string().optional() }).nullish().transform((user) => user ? { login: user.login, isBot: user.type === "Bot" } : GHOST);
var graphqlActor = object({ login: string(), __typename: string() }).nullable().transform((user) => {
  if (!user) return GHOST;
  const isBot = user["__typename"] === "Bot";
  return { login: isBot ? `${user.login}[bot]` : user.login, isBot };
});
var permissionReply = object({ permission: string(), role_name: string().optional() });
function repoApi(client) {
  return {
    readRepo: (repo) => client.get(repoPath(repo), repoReply, { needs: `access to ${repo}` }),
    readFile: (repo, path, ref) => client.find(repoPath(repo, "contents", ...path.split("/")), fileReply, {
      query: ref === void 0 ? void 0 : { ref }
    }),
    async readFiles(repo, paths) {
      const fields = paths.map(
        (path, at) => `f${at}: file(path: ${JSON.stringify(path)}) ${selectionOf(treeEntry)}`
      );
      const found = await client.queryRepo(repo, {
        query: `${TIP} defaultBranchRef { name target { ... on Commit { ${fields.join(" ")} } } }`,
        reply: filesReply,
        needs: "contents: read",
        tolerates: ["NOT_FOUND"]
      });
      const branch = found?.defaultBranchRef;
      const defaultBranch = branch?.name ?? (await this.readRepo(repo)).defaultBranch;
      const files = paths.map(async (path, at) => {
        const entry = branch?.target[`f${at}`];
        return entry === null ? void 0 : (entry && wholeFile(entry)) ?? askTwice(() => this.readFile(repo, path));
      });
      return { defaultBranch, tip: found?.tip, files: await Promise.all(files) };
    },
    async readRole(repo, login) {
      const path = repoPath(repo, "collaborators", login, "permission");
      const needs = `access to ${repo}`;
      const reply = await askTwice(() => client.find(path, permissionReply, { needs }));
      if (!reply) {
        await this.readRepo(repo);
        return "none";
      }
      const known = (name) => ROLES.find((role) => role === name);
      return known(reply.role_name) ?? known(reply.permission) ?? "none";
    },
    // REST has no way to ask this of an App's token.
    readOwnLogin: () => client.graphql({
      query: "query { viewer { login } }",
      reply: partOf("viewer.login", string()),
      needs: "metadata: read"
    })
  };
}

// src/github/settings.ts
function readOrganisationPlan(client, name) {
  const plan = partOf("plan.name", string().optional());
  return client.get(`/orgs/${encodeURIComponent(name)}`, plan, { needs: `access to ${name}` });
}
function listSecretNames(client, repo, of) {
  const reply = partOf("secrets", array(partOf("name", string().toUpperCase())));
  const needs = "admin rights";
  return client.list(repoPath(repo, "actions", of), reply, { needs });
}
var patterns = array(string());
var policyReply = object({
  id: number(),
  name: string(),
  source: string(),
  enforcement: string(),
  conditions: object({ workflow_path: object({ include: patterns, exclude: patterns }).optional() }).nullish(),
  rules: array(object({ parameters: object({ allowed_events: patterns.optional() }).optional() })).optional()
});
async function listActivePolicies(client, repo) {
  const path = repoPath(repo, "actions", "policies");
  const needs = "admin rights";
  const reply = partOf("policies", array(policyReply));
  const listed = await client.list(path, reply, { needs });
  return Promise.all(
    listed.filter(({ enforcement }) => enforcement === "active").map(({ id }) => client.get(`${path}/${id}`, policyReply, { needs }))
  );
}
function listRepoLabels(client, repo) {
  return client.list(repoPath(repo, "labels"), array(nameField));
}
function createLabel(client, repo, label) {
  const { name, color, description } = label;
  const body = { name, color, description };
  return client.send("POST", repoPath(repo, "labels"), { body, repeatable: true });
}
async function readWorkflowFile(client, { repo, name, ref }) {
  const path = `${WORKFLOWS_FOLDER}/${name}`;
  const file = await repoApi(client).readFile(repo, path, ref);
  return file && { path, text: new TextDecoder().decode(file.bytes) };
}
async function listRootFiles(client, repo, ref) {
  const reply = array(object({ name: string(), type: string() }));
  const read = { query: { ref }, needs: "contents: read" };
  const entries = await client.find(`${repoPath(repo, "contents")}/`, reply, read);
  return (entries ?? []).flatMap(({ name, type }) => type === "dir" ? [] : name);
}
function readWorkflowState(client, repo, name) {
  const reply = object({ state: string(), updated_at: timestamp });
  return client.find(repoPath(repo, "actions", "workflows", name), reply);
}
var run = object({
  id: number(),
  created_at: timestamp,
  conclusion: string().nullable(),
  html_url: string()
});
function listLastRuns(client, repo, name, event) {
  const query = event ? { event, per_page: "1" } : void 0;
  const path = repoPath(repo, "actions", "workflows", name, "runs");
  return client.get(path, partOf("workflow_runs", array(run)), { query });
}
var AS_ADMIN = { needs: "admin rights" };
function readActionsPermissions(client, repo) {
  const reply = object({
    enabled: boolean(),
    allowed_actions: string().optional(),
    sha_pinning_required: boolean().optional()
  });
  return client.get(repoPath(repo, "actions", "permissions"), reply, AS_ADMIN);
}
function readActionAccess(client, repo) {
  const path = repoPath(repo, "actions", "permissions", "access");
  return client.get(path, partOf("access_level", string()), AS_ADMIN);
}
var installation = object({
  id: number(),
  app_id: number(),
  client_id: string().optional(),
  app_slug: string(),
  html_url: string(),
  repository_selection: string(),
  permissions: record(string(), string()),
  events: array(string()),
  suspended_at: string().nullable()
});
function listInstalledApps(client, organisation) {
  const path = `/orgs/${encodeURIComponent(organisation)}/installations`;
  const needs = `an owner's rights in ${organisation}`;
  return client.list(path, partOf("installations", array(installation)), { needs });
}
function listChosenRepos(client, id) {
  const reply = partOf("repositories", array(partOf("full_name", string())));
  const needs = "access to the App's installation";
  return client.list(`/user/installations/${id}/repositories`, reply, { needs });
}
async function listRulesets(client, { repo, branch, types }) {
  const rule = object({ type: string(), ruleset_id: number() });
  const rules = await client.list(repoPath(repo, "rules", "branches", branch), array(rule));
  const ids = rules.filter(({ type }) => types.includes(type)).map((one) => one.ruleset_id);
  const ruleset = object({
    id: number(),
    name: string(),
    // Only whoever may change the ruleset is shown them.
    bypass_actors: array(partOf("actor_type", string())).optional()
  });
  return Promise.all(
    [...new Set(ids)].map((id) => client.get(repoPath(repo, "rulesets", id), ruleset))
  );
}
function listRecentSubjects(client, repo) {
  const subject = fieldsOf({
    number: number(),
    isPull: from("pull_request", unknown().transform(Boolean)),
    hasLabels: from(
      "labels",
      array(unknown()).transform((labels) => labels.length > 0)
    )
  });
  const query = { state: "all", sort: "updated", per_page: "100" };
  return client.get(repoPath(repo, "issues"), array(subject), { query, needs: "issues: read" });
}

// src/config/workflow-schema.ts
function orEmpty(schema, empty) {
  return preprocess((value) => value ?? empty, schema);
}
var scalar = orEmpty(union([string(), number(), boolean()]).transform(String), "");
var names = union([string().transform((name) => [name]), array(string())]);
var values = orEmpty(record(string(), scalar), {});
var caseless = values.transform(
  (given) => new Map(Object.entries(given).map(([name, text]) => [name.toLowerCase(), text]))
);
var env = union([values, string()]);
var permissions = union([string(), record(string(), string())]).nullish();
var input = object({ required: boolean().nullish(), default: unknown().optional() });
var patterns2 = union([array(scalar), scalar.transform((one) => [one])]).optional();
var settings = object({
  branches: patterns2,
  "branches-ignore": patterns2,
  tags: patterns2,
  "tags-ignore": patterns2,
  paths: patterns2,
  "paths-ignore": patterns2,
  types: names.nullish(),
  workflows: union([scalar.transform((name) => name ? [name] : []), array(scalar)]),
  inputs: orEmpty(record(string(), input.nullable()), {}),
  times: orEmpty(array(object({ cron: string() })), [])
});
var trigger = preprocess((on2) => Array.isArray(on2) ? { times: on2 } : on2 ?? {}, settings);
var triggers = preprocess(
  (on2) => {
    const listed = names.safeParse(on2).data;
    return listed ? Object.fromEntries(listed.map((name) => [name, null])) : on2;
  },
  record(string(), trigger)
);
var common = { if: scalar, uses: scalar, with: caseless, env };
var step = object({ ...common, id: scalar, run: scalar });
var job = object({
  ...common,
  name: scalar,
  needs: orEmpty(names, []),
  permissions,
  environment: unknown().optional(),
  outputs: values,
  secrets: union([literal("inherit"), caseless]),
  steps: orEmpty(array(step), [])
});
var workflowSchema = object({
  name: scalar,
  on: triggers,
  env,
  permissions,
  jobs: record(string(), job)
});

export {
  ROLES,
  USUAL_LAG_MS,
  MAX_LAG_MS,
  HIDDEN_ISSUE,
  hasLabel,
  applicationOf,
  lastApplicationOf,
  workflowSchema,
  base64,
  tipNode,
  TIP,
  restActor,
  graphqlActor,
  repoApi,
  readOrganisationPlan,
  listSecretNames,
  listActivePolicies,
  listRepoLabels,
  createLabel,
  readWorkflowFile,
  listRootFiles,
  readWorkflowState,
  listLastRuns,
  readActionsPermissions,
  readActionAccess,
  listInstalledApps,
  listChosenRepos,
  listRulesets,
  listRecentSubjects
};
