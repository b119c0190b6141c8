import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  pass,
  stop,
  verdict
} from "./chunk-WHALNUEY.mjs";
import {
  ConfigError,
  areTooMany,
  didYouMean,
  fileProblem,
  labelKey,
  likelyMeant,
  listProblems,
  nearest,
  ownerOf,
  sameLabel,
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import {
  isObject,
  keysAt,
  listAt,
  stringAt,
  valueAt
} from "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS
} from "./chunk-NLMTXRP3.mjs";
import {
  cut,
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/core/runner.ts
function ready(type) {
  return pass("runner", `The ${type} runner is ready.`);
}
function unusable(type, why) {
  return {
    kind: "service",
    type,
    check: () => stop("runner", why),
    start: () => Promise.resolve(why)
  };
}
function misconfigured(type, problem, fix) {
  return unusable(type, verdict("runner-misconfigured", problem, fix));
}
function fill(template, values) {
  return template.replaceAll(
    /\{(\w+)\}/g,
    (whole, name) => Object.hasOwn(values, name) ? values[name] ?? "" : whole
  );
}
function fillPlaceholders(template, job) {
  const { loop, repo, number, target = repo, model, claim, brief } = job;
  const { version, ticket, lane, profile } = job.pointers;
  const own = { loop, repo, number: number?.toString(), target, model, claim, brief };
  const values = { ...own, version, ticket, lane, profile };
  return fill(template, values);
}
function missingModel({ who, templates, loop, model }) {
  if (model !== void 0 || !templates.some((text) => text.includes("{model}"))) return void 0;
  return {
    message: `${who} passes {model}, and ${loop} names no model.`,
    fix: `Set \`loops.${loop}.model\` in the overlay.`
  };
}
var BUILTIN = "builtin";

// route-map.json
var route_map_default = {
  $schema: "./schemas/route-map.schema.json",
  version: 2,
  routes: [
    { event: "issues.labeled", label: "ops/ready-for-ai", loop: "ops-issue-loop" },
    { event: "issues.labeled", label: "ops/auto-release", loop: "ops-release-loop" },
    { event: "pull_request.labeled", label: "ops/auto-merge", loop: "ops-merge-loop" },
    { event: "pull_request.labeled", label: "ops/auto-rework", loop: "ops-rework-loop" },
    { event: "pull_request.labeled", label: "ops/port", loop: "ops-port-loop" }
  ]
};

// src/config/labels.ts
var DEFAULT_LABELS = {
  ready: "ops/ready-for-ai",
  release: "ops/auto-release",
  land: "ops/auto-merge",
  rework: "ops/auto-rework",
  port: "ops/port",
  in_progress: "ops/in-progress",
  done: "ops/generated-by-ai",
  blocked: "ops/ai-blocked",
  release_blocked: "ops/release-blocked"
};
var PURPOSES = Object.keys(DEFAULT_LABELS).filter(
  (key) => key in DEFAULT_LABELS
);
function purposeOf(defaultLabel) {
  return PURPOSES.find((purpose) => DEFAULT_LABELS[purpose] === defaultLabel);
}
function resolveLabels(facts) {
  const labels = { ...DEFAULT_LABELS };
  for (const purpose of PURPOSES) {
    labels[purpose] = stringAt(facts, "labels", purpose)?.trim() || labels[purpose];
  }
  return labels;
}
var EPICS = ["epic", "tracking"];

// src/config/validators.generated.js
var ae = (y, o) => () => {
  try {
    return o || y((o = { exports: {} }).exports, o), o.exports;
  } catch (z) {
    throw o = 0, z;
  }
};
var K = ae((W) => {
  "use strict";
  Object.defineProperty(W, "__esModule", { value: true });
  function M(y) {
    let o = y.length, z = 0, j = 0, x;
    for (; j < o; ) z++, x = y.charCodeAt(j++), x >= 55296 && x <= 56319 && j < o && (x = y.charCodeAt(j), (x & 64512) === 56320 && j++);
    return z;
  }
  W.default = M;
  M.code = 'require("ajv/dist/runtime/ucs2length").default';
});
var ye = F;
var k = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", properties: { $schema: { type: "string", description: "Where an editor finds the schema of this file." }, version: { type: "number", const: 2, description: "The version of this format." }, routes: { type: "array", items: { type: "object", properties: { event: { type: "string", enum: ["issues.labeled", "issues.opened", "pull_request.labeled", "pull_request.opened"], description: "The GitHub event and its action. `pull_request_target` counts as `pull_request`." }, label: { type: "string", description: "One label, in any letter case. A `labeled` rule needs it; an `opened` rule leaves it out or empty." }, loop: { type: "string", pattern: "^(?!none$)[a-z][a-z0-9-]*$", description: `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` } }, required: ["event", "label", "loop"], additionalProperties: false, description: "A base rule." }, description: "The rules that every repo starts with." } }, required: ["version", "routes"], additionalProperties: false, title: "loop-router base map", description: "The rules that ship with the router. A repo changes them in its overlay." };
var E = new RegExp("^(?!none$)[a-z][a-z0-9-]*$", "u");
function F(y, { instancePath: o = "", parentData: z, parentDataProperty: j, rootData: x = y, dynamicAnchors: U = {} } = {}) {
  let e = null, i = 0, O = F.evaluated;
  if (O.dynamicProps && (O.props = void 0), O.dynamicItems && (O.items = void 0), y && typeof y == "object" && !Array.isArray(y)) {
    if (y.version === void 0) {
      let u = { instancePath: o, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property 'version'", schema: k.required, parentSchema: k, data: y };
      e === null ? e = [u] : e.push(u), i++;
    }
    if (y.routes === void 0) {
      let u = { instancePath: o, schemaPath: "#/required", keyword: "required", params: { missingProperty: "routes" }, message: "must have required property 'routes'", schema: k.required, parentSchema: k, data: y };
      e === null ? e = [u] : e.push(u), i++;
    }
    for (let u in y) if (!(u === "$schema" || u === "version" || u === "routes")) {
      let m = { instancePath: o, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: u }, message: "must NOT have additional properties", schema: false, parentSchema: k, data: y };
      e === null ? e = [m] : e.push(m), i++;
    }
    if (y.$schema !== void 0) {
      let u = y.$schema;
      if (typeof u != "string") {
        let m = { instancePath: o + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: k.properties.$schema.type, parentSchema: k.properties.$schema, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
    }
    if (y.version !== void 0) {
      let u = y.version;
      if (!(typeof u == "number" && isFinite(u))) {
        let m = { instancePath: o + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: k.properties.version.type, parentSchema: k.properties.version, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
      if (u !== 2) {
        let m = { instancePath: o + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 2 }, message: "must be equal to constant", schema: 2, parentSchema: k.properties.version, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
    }
    if (y.routes !== void 0) {
      let u = y.routes;
      if (Array.isArray(u)) {
        let m = u.length;
        for (let c = 0; c < m; c++) {
          let _ = u[c];
          if (_ && typeof _ == "object" && !Array.isArray(_)) {
            if (_.event === void 0) {
              let w = { instancePath: o + "/routes/" + c, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "event" }, message: "must have required property 'event'", schema: k.properties.routes.items.required, parentSchema: k.properties.routes.items, data: _ };
              e === null ? e = [w] : e.push(w), i++;
            }
            if (_.label === void 0) {
              let w = { instancePath: o + "/routes/" + c, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "label" }, message: "must have required property 'label'", schema: k.properties.routes.items.required, parentSchema: k.properties.routes.items, data: _ };
              e === null ? e = [w] : e.push(w), i++;
            }
            if (_.loop === void 0) {
              let w = { instancePath: o + "/routes/" + c, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "loop" }, message: "must have required property 'loop'", schema: k.properties.routes.items.required, parentSchema: k.properties.routes.items, data: _ };
              e === null ? e = [w] : e.push(w), i++;
            }
            for (let w in _) if (!(w === "event" || w === "label" || w === "loop")) {
              let P = { instancePath: o + "/routes/" + c, schemaPath: "#/properties/routes/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: w }, message: "must NOT have additional properties", schema: false, parentSchema: k.properties.routes.items, data: _ };
              e === null ? e = [P] : e.push(P), i++;
            }
            if (_.event !== void 0) {
              let w = _.event;
              if (typeof w != "string") {
                let P = { instancePath: o + "/routes/" + c + "/event", schemaPath: "#/properties/routes/items/properties/event/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: k.properties.routes.items.properties.event.type, parentSchema: k.properties.routes.items.properties.event, data: w };
                e === null ? e = [P] : e.push(P), i++;
              }
              if (!(w === "issues.labeled" || w === "issues.opened" || w === "pull_request.labeled" || w === "pull_request.opened")) {
                let P = { instancePath: o + "/routes/" + c + "/event", schemaPath: "#/properties/routes/items/properties/event/enum", keyword: "enum", params: { allowedValues: k.properties.routes.items.properties.event.enum }, message: "must be equal to one of the allowed values", schema: k.properties.routes.items.properties.event.enum, parentSchema: k.properties.routes.items.properties.event, data: w };
                e === null ? e = [P] : e.push(P), i++;
              }
            }
            if (_.label !== void 0) {
              let w = _.label;
              if (typeof w != "string") {
                let P = { instancePath: o + "/routes/" + c + "/label", schemaPath: "#/properties/routes/items/properties/label/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: k.properties.routes.items.properties.label.type, parentSchema: k.properties.routes.items.properties.label, data: w };
                e === null ? e = [P] : e.push(P), i++;
              }
            }
            if (_.loop !== void 0) {
              let w = _.loop;
              if (typeof w == "string") {
                if (!E.test(w)) {
                  let P = { instancePath: o + "/routes/" + c + "/loop", schemaPath: "#/properties/routes/items/properties/loop/pattern", keyword: "pattern", params: { pattern: "^(?!none$)[a-z][a-z0-9-]*$" }, message: 'must match pattern "^(?!none$)[a-z][a-z0-9-]*$"', schema: "^(?!none$)[a-z][a-z0-9-]*$", parentSchema: k.properties.routes.items.properties.loop, data: w };
                  e === null ? e = [P] : e.push(P), i++;
                }
              } else {
                let P = { instancePath: o + "/routes/" + c + "/loop", schemaPath: "#/properties/routes/items/properties/loop/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: k.properties.routes.items.properties.loop.type, parentSchema: k.properties.routes.items.properties.loop, data: w };
                e === null ? e = [P] : e.push(P), i++;
              }
            }
          } else {
            let w = { instancePath: o + "/routes/" + c, schemaPath: "#/properties/routes/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: k.properties.routes.items.type, parentSchema: k.properties.routes.items, data: _ };
            e === null ? e = [w] : e.push(w), i++;
          }
        }
      } else {
        let m = { instancePath: o + "/routes", schemaPath: "#/properties/routes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: k.properties.routes.type, parentSchema: k.properties.routes, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
    }
  } else {
    let u = { instancePath: o, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: k.type, parentSchema: k, data: y };
    e === null ? e = [u] : e.push(u), i++;
  }
  return F.errors = e, i === 0;
}
F.evaluated = { props: true, dynamicProps: false, dynamicItems: false };
var fe = B;
var r = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", properties: { $schema: { type: "string", description: "Where an editor finds the schema of this file." }, version: { type: "number", const: 2, description: "The version of this format. It may be left out." }, extends: { type: "string", pattern: "^(?:([\\w-]+)\\/)?(?!\\.\\.?(?::|$))([\\w.-]+)(?::((?:(?!\\.\\.?\\/)[\\w.-]+\\/)*[\\w.-]*\\w))?$", description: "A shared file below this one, as `repo` or `repo:path/to/file.json`. The repo has the same owner, and the path defaults to `.github/ops-routing.json`. Whoever can edit it can run programs with this repo's secrets." }, routes: { type: "array", items: { type: "object", properties: { event: { type: "string", enum: ["issues.labeled", "issues.opened", "pull_request.labeled", "pull_request.opened"], description: "The GitHub event and its action. `pull_request_target` counts as `pull_request`." }, label: { type: "string", description: "One label, in any letter case. A `labeled` rule needs it; an `opened` rule leaves it out or empty." }, loop: { anyOf: [{ type: "string", pattern: "^(?!none$)[a-z][a-z0-9-]*$", description: `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, { type: "null" }], description: `Name the loop to start, or write null to disable a base or shared rule. A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, defer_while_open_to: { type: "string", deprecated: true, description: "From umbraco-ai-ops, and without effect: the port loop always waits for an open pull request." } }, required: ["event", "loop"], additionalProperties: false, description: "A rule. It replaces the base or shared rule that has the same event and label." }, description: "Rules that add to, replace or disable base and shared rules." }, runners: { type: "object", propertyNames: { type: "string", pattern: "^[A-Za-z][\\w-]*$", description: "A runner's name is letters, digits, hyphens and underscores, and starts with a letter." }, additionalProperties: { oneOf: [{ type: "object", properties: { type: { type: "string", const: "step", description: "Leaves the work to a workflow's steps: those of the worker, or without one the later steps of the job, which read the Action's outputs." } }, required: ["type"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "routine", description: "Fires a Claude Code routine, whose saved prompt must act on the brief. It cannot port or release." }, url_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the fire URL. Default: the `fire-url` input." }, token_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the token. Default: the `fire-token` input." } }, required: ["type"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "workflow", description: "Dispatches a workflow and reads its conclusion later. The workflow must declare its inputs, and the token needs `actions: write`." }, workflow: { type: "string", pattern: "^[\\w.-]+\\.ya?ml$", description: "The name of the file in `.github/workflows`, such as `agent.yml`." }, in: { type: "string", enum: ["target", "repo"], description: "Where the workflow lives: in the `target` repo when there is one, or always in the subject's own `repo`. Default: `target`." }, ref: { type: "string", minLength: 1, description: "The branch or tag to run it on. Default: the default branch." }, inputs: { type: "object", propertyNames: { type: "string" }, additionalProperties: { type: "string" }, description: "The inputs to send, with placeholders such as `{brief}`. Default: `brief`, and `model` where the loop has one." } }, required: ["type", "workflow"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "webhook", description: "Posts signed JSON to a service of yours." }, url_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the URL, which must be https. No redirect is followed." }, secret_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the signing secret." } }, required: ["type", "url_env", "secret_env"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "command", description: "Runs a program, with no shell and the brief on stdin. It is no sandbox." }, argv: { minItems: 1, type: "array", items: { type: "string" }, description: "The program and its arguments, with placeholders such as `{model}` and `{number}`." }, timeout_minutes: { type: "number", exclusiveMinimum: 0, maximum: 1440, description: "When the program and all that it started are ended. A run that times out is not tried again. Default: 60." }, pass_env: { type: "array", items: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The name of an environment variable." }, description: "The secrets that the program may see. `init` passes each from the repo's secret of that name, but for the job's own `GITHUB_TOKEN` and `GH_TOKEN`. Their values are masked, and refused in a patch." } }, required: ["type", "argv"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "copilot", description: "Starts a task of GitHub Copilot's cloud agent. It only writes code, so it cannot merge, port or release. It cannot be cancelled." }, token_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds a person's token, with read and write on Agent tasks. An App's is refused. Default: `COPILOT_TOKEN`." }, custom_agent: { type: "string", minLength: 1, description: "One of the repo's custom agents." } }, required: ["type"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "cursor", description: "Starts a Cursor cloud agent, which takes Cursor's GitHub App on the repo. It only writes code, so it cannot merge, port or release." }, key_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the API key. Default: `CURSOR_API_KEY`." } }, required: ["type"], additionalProperties: false }], description: "The service, program or step that carries out a loop.", type: "object", discriminator: { propertyName: "type" } }, description: "Runners by name, for `loops` to refer to. The names `routine`, `step` and `builtin` are reserved, and need no entry." }, setup: { minItems: 1, type: "array", items: { type: "string" }, description: 'What installs the packages before an agent starts, such as `["npm", "ci"]`. It is for each loop that has an `agent` and no `setup` of its own.' }, verify: { minItems: 1, type: "array", items: { type: "string" }, description: 'What checks an agent\'s work, such as `["npm", "test"]`. It is for each loop that has an `agent` and no `verify` of its own.' }, loops: { type: "object", propertyNames: { type: "string", pattern: "^(?!none$)[a-z][a-z0-9-]*$", description: `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, additionalProperties: { type: "object", properties: { runner: { type: "string", minLength: 1, description: "A key of `runners`, or `routine`, `step` or `builtin`. Default: `routine` when `fire-url` is set, else `step`." }, model: { type: "string", pattern: "^\\w[\\w.:/@[\\]-]*$", description: "The model that the runner is told to use, such as `sonnet`." }, brief: { type: "string", minLength: 1, maxLength: 2e4, description: "What the agent is told to do, in place of the loop's shipped instructions. The rules on untrusted text stay." }, min_role: { type: "string", enum: ["read", "triage", "write", "maintain", "admin"], description: "The least role that may start this loop, edit its approved issue or give it feedback. Default: `write`." }, allow_bots: { type: "array", items: { type: "string", minLength: 1 }, description: "The logins of bots that may start this loop, such as `renovate[bot]`. `github-actions[bot]` has to be named too." }, lease_minutes: { type: "integer", minimum: 1, maximum: 10080, description: "How long a run may show no progress before a person is told. Progress is its report, the loss of its label, the done or blocked label, or a merge. Outside the worker, any update under the in-progress label renews it. A run in the worker is cancelled when it ends. Default: 120." }, status: { type: "boolean", description: "Whether each request gets a comment that shows how it stands. Default: on for the built-in issue and rework loops." }, agent: { type: "string", minLength: 1, description: "Built-in issue, rework and port: the `command` runner that edits the checkout. Its `timeout_minutes` and `pass_env` also apply to `setup` and `verify`." }, setup: { minItems: 1, type: "array", items: { type: "string" }, description: 'Built-in issue, rework and port: a program that runs in the checkout before the agent, with the network and without the agent\'s key, such as `["npm", "ci"]`. If it fails, no agent starts. What it writes stays out of the patch. Beside an agent that is not `claude` or `codex`, it gets no secret but a package manager\'s, such as `NPM_TOKEN`.' }, verify: { minItems: 1, type: "array", items: { type: "string" }, description: 'Built-in issue, rework and port: a program and its arguments that check the work, such as `["npm", "test"]`. It must exit with 0 in a fresh clone, with only what `setup` has installed.' }, max_rounds: { type: "integer", minimum: 1, maximum: 10, description: "Built-in issue, rework and port: how often the agent may run before `verify` has to pass. A round that changes nothing is the last. Default: 3." }, allow_protected_paths: { type: "boolean", description: "Built-in issue, rework, port and release: whether the agent or `prepare` may change CI's files, agents' settings, `CODEOWNERS` and the router's configuration. Default: false." }, max_ci_fixes: { type: "integer", minimum: 0, maximum: 10, description: "Built-in issue: how many runs red CI or a conflict on its pull request may start. Each is paid for, and a commit gets one. Default: 0." }, ci_reruns: { type: "integer", minimum: 0, maximum: 5, description: "Built-in issue: how often a commit's failed jobs are run again, for free, before a fix is paid for. A person's re-run counts too. It works only for Actions. Default: 1." }, continue_on: { type: "array", items: { type: "string", enum: ["reply", "review"] }, description: "Issue: what continues a request with no new label. `[]` turns it off. Default: both if built in. Another runner takes only `reply`, and only if it is set." }, review_bots: { type: "array", items: { type: "string", minLength: 1 }, description: "Built-in issue and rework: the bots whose reviews are heard, such as `coderabbitai[bot]`. They get three revisions in a row, and can start nothing else." }, merge: { type: "string", enum: ["label", "approved"], description: "Built-in issue: with `approved`, a person's approval of the head commit stands for the merge label. It is refused beside `topology.code`, or a runner that can act as a person. Default: `label`." }, plan_first: { type: "boolean", description: "Built-in issue: whether the first run may only write a plan, which a person accepts with the reply `/approve`. Default: false." }, no_ci: { type: "boolean", description: "Loops that wait for CI: this repo has no CI, so a commit with no checks may go on. Default: false." }, ignore_checks: { type: "array", items: { type: "string", minLength: 1 }, description: "Loops that wait for CI: the names of checks, statuses and workflows to leave out. Every other must be green, required or not." }, merge_method: { type: "string", enum: ["squash", "merge", "rebase"], description: "Built-in merge and release: how a pull request lands. Default: the first that the branch allows of `squash`, `merge` and `rebase`. A release tries `merge` first." }, delete_branch: { type: "boolean", description: "Built-in merge: whether a merged pull request's branch is deleted. A fork's, a long-lived one and one that another pull request uses are kept. Default: true." }, trust_pushes_from: { type: "array", items: { type: "string", minLength: 1 }, description: "Built-in merge: the logins whose pushes leave the approval standing, such as `renovate[bot]`. It does not apply to a fork." }, wait_for_ci: { type: "boolean", description: "Merge with any other runner: start no run until CI is green. Default: false." }, versioning: { type: "string", enum: ["semver", "calendar", "python"], description: "Release: `semver` takes a prerelease only as in 2.0.0-rc.1. `calendar` takes two to four dotted numbers as typed, and `python` versions such as 1.2.0rc1. Default: `semver`." }, tag_prefix: { type: "string", pattern: "^([\\w@][\\w./@-]*)?$", description: "Built-in release: what comes before the version in the tag. Default: `v`." }, packages: { type: "object", propertyNames: { type: "string", pattern: "^(@[\\w.-]+\\/)?\\w[\\w.-]*$" }, additionalProperties: { type: "object", properties: { path: { type: "string", pattern: "^(?!\\/|.*\\.\\.)[^\\\\\\n]+$", description: "The package's folder, from the repo's root, such as `packages/ui`." }, tag_prefix: { description: "What comes before the version in its tags. Default: its name and `@`.", type: "string", pattern: "^([\\w@][\\w./@-]*)?$" } }, required: ["path"], additionalProperties: false }, description: 'Built-in release: the packages that are released by themselves, by name, for titles such as "Release @acme/ui 2.0.0".' }, prepare: { minItems: 1, type: "array", items: { type: "string" }, description: 'Built-in release: a program that bumps the version and writes the changelog, such as `["npm", "version", "{version}"]`. `{tag}`, `{package}` and `{path}` are filled in too. It has 30 minutes, and what it changes becomes one commit.' }, promote: { type: "boolean", description: "Built-in release: whether it takes the line's integration branch into its release base, which takes a merge commit. Default: false." }, draft: { type: "boolean", description: "Built-in release: whether it stays a draft until `publish_workflow` has passed, as immutable releases need. Default: false." }, publish_workflow: { type: "string", pattern: "^[\\w.-]+\\.ya?ml$", description: "Built-in release: the file name of a workflow to dispatch on the new tag, such as `publish.yml`. It needs a `workflow_dispatch` trigger, and is sent no inputs." } }, additionalProperties: false, description: "The settings of one loop. A key that this loop would not read is an error. The built-in `ops-fleet-loop`, for swept tickets, reads those of the issue loop." }, description: "Settings by the name of the loop, such as `ops-issue-loop`." }, runs_on: { anyOf: [{ type: "string", pattern: "^\\w[\\w .:/=@+-]*$", description: "A runner's label, such as `self-hosted`. It holds no expression." }, { minItems: 1, type: "array", items: { type: "string", pattern: "^\\w[\\w .:/=@+-]*$", description: "A runner's label, such as `self-hosted`. It holds no expression." } }], description: "The `runs-on` that `init` writes for an agent's job: a label, or a list of them. Default: `ubuntu-24.04`." }, router_runs_on: { anyOf: [{ type: "string", pattern: "^\\w[\\w .:/=@+-]*$", description: "A runner's label, such as `self-hosted`. It holds no expression." }, { minItems: 1, type: "array", items: { type: "string", pattern: "^\\w[\\w .:/=@+-]*$", description: "A runner's label, such as `self-hosted`. It holds no expression." } }], description: "The same for the jobs that run no agent. Default: `ubuntu-slim`, the cheapest, where that will do." }, env: { type: "object", propertyNames: { type: "string", pattern: "^(?!GITHUB_|ACTIONS_|RUNNER_|INPUT_)[A-Za-z_]\\w*$", description: "A variable's name is letters, digits and underscores. Those that start with GITHUB_, ACTIONS_, RUNNER_ or INPUT_ are the runner's." }, additionalProperties: { type: "string", pattern: "^(?![\\s\\S]*\\$\\{\\{)", description: "Plain text, with no `${{ }}` expression." }, description: "Plain variables for the agent, `setup`, `verify` and the other programs of a run, such as a test database's address. They are never masked or redacted, so put no secret here. A variable that the job has already keeps its value." }, services: { type: "object", propertyNames: { type: "string", pattern: "^[A-Za-z][\\w-]*$", description: "A service's name is letters, digits, hyphens and underscores." }, additionalProperties: { type: "object", properties: { image: { type: "string", pattern: "^(?![\\s\\S]*\\$\\{\\{)", description: "The image, such as `postgres:17`. It holds no expression." }, env: { type: "object", propertyNames: { type: "string", pattern: "^[A-Za-z_][\\w.-]*$", description: "The name of a container's variable is letters, digits, underscores, dots and hyphens." }, additionalProperties: { type: "string", pattern: "^(?![\\s\\S]*\\$\\{\\{)", description: "Plain text, with no `${{ }}` expression." }, description: "The container's own variables." }, ports: { type: "array", items: { type: "string", pattern: "^(?![\\s\\S]*\\$\\{\\{)", description: "Plain text, with no `${{ }}` expression." }, description: "Ports to open on localhost, such as `5432:5432`." }, options: { type: "string", pattern: "^(?![\\s\\S]*\\$\\{\\{)", description: "Options of `docker create`, such as `--health-cmd pg_isready`, with no expression." } }, required: ["image"], additionalProperties: false }, description: "Containers that run beside the agent's job, by name, as in a workflow's `services`. Run `init` after a change." }, change_workflows: { type: "boolean", description: "Whether the App's token gets `workflows: write`, which it takes to merge, port or release a change to a workflow. The App must have that permission. Under a host, the host's file decides. Default: false." }, sign_off: { type: "boolean", description: "Whether the router's commits carry its `Signed-off-by` line, as a DCO check asks. Default: false." }, branches: { type: "object", properties: { integration: { minItems: 1, type: "array", items: { type: "string", pattern: "^([^\\s{}*]|\\{line\\})+$", description: "A branch's whole name, with no wildcard. `{line}` stands for each live line." }, description: "The branches that pull requests may be merged into. Default: the first that exists of `<line>/dev`, `dev`, `<line>` and the default branch." }, release: { minItems: 1, type: "array", items: { type: "string", pattern: "^([^\\s{}*]|\\{line\\})+$", description: "A branch's whole name, with no wildcard. `{line}` stands for each live line." }, description: "The branches that releases are made from. One takes pull requests only if it is under `integration` too. Default: `<line>/main` beside `<line>/dev`, `main` or the default branch beside `dev`, else the integration branch." } }, additionalProperties: false, description: "The branch model, where it cannot be told from the branches that exist. `{line}` stands for each live line, and a name without it belongs to the primary one." }, limits: { type: "object", properties: { fires_per_hour: { type: "integer", minimum: 1, maximum: 9007199254740991, description: "The most runs that this repo starts in any hour. The rest wait. Default: 25." }, fires_per_subject: { type: "integer", minimum: 1, maximum: 100, description: "The most runs that labels start of one loop on one subject in 24 hours. Replies, reviews and fixes have a limit of their own, of 30. Default: 5." }, max_running: { type: "integer", minimum: 1, maximum: 100, description: "The most runs that the worker workflow carries out at once. The rest wait, oldest first. Default: 5." }, usd_per_day: { type: "number", exclusiveMinimum: 0, description: "New runs wait once the cost that runs have reported in 24 hours reaches this. Only reported dollars count, and Codex and routines report none." }, usd_per_request: { type: "number", exclusiveMinimum: 0, description: "A request stops and asks once the cost that its runs have reported reaches this. It is checked between runs, and a reply buys one more." }, banned_models: { type: "array", items: { type: "string", pattern: "^\\w[\\w.:/@[\\]-]*$" }, description: "Models that no setting, argv or board row may name. `opus` also bans `claude-opus-4`." }, look_back_hours: { type: "integer", minimum: 1, maximum: 720, description: "How old a label that was never seen may be for reconcile to start it. An older one gets a comment. Default: 72." }, pass_minutes: { type: "integer", minimum: 1, maximum: 1440, description: "How long a reconcile pass goes on starting work. On a host it is 10 at most. The cheapest runner allows no more than 12, so for more set `router_runs_on` too. Default: 12, or 240 where it runs commands." }, pass_requests: { type: "integer", minimum: 50, maximum: 9007199254740991, description: "The most API requests of a reconcile pass. Default: half of the token's hourly limit." } }, additionalProperties: false, description: "Brakes on spending." }, sweep: { type: "object", properties: { tracker: { type: "string", enum: ["github", "linear"], description: "Where the tickets are. Files in a clone cannot be one: runners do not share them." }, strategy: { type: "string", enum: ["one", "fleet"], description: "`one` starts at most one ticket a sweep. `fleet` runs every lane at once, each on its Todo tickets in turn." }, people: { type: "object", properties: { owner: { type: "string", pattern: "\\S", description: "Who gets escalations, finished work and blockers." }, automation: { type: "string", pattern: "\\S", description: "An account that is assigned while a run has the ticket. It is no person." } }, required: ["owner"], additionalProperties: false, description: "People, by login on GitHub and by email address on Linear." }, owner_repo: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Linear: the one repo, as owner/name, that sweeps this workspace. Two repos share no journal. From a shared file, other repos do not inherit this sweep." }, allow: { type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "Linear: the only people whose labels and comments count. Default: every member." }, excluded_teams: { type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "Teams whose tickets are left out. On GitHub a team is a `team:<name>` label." }, time_zone: { type: "string", pattern: "\\S", description: "The zone that times in tickets are meant in, such as `Europe/Berlin`. Default: `UTC`." }, labels: { type: "object", properties: { grant: { type: "string", pattern: "\\S", description: "Strategy `one`: the label that lets a ticket be started. With a rule from it to `ops-fleet-loop`, it starts one at once. Default: `auto`." }, escalated: { type: "string", pattern: "\\S", description: "The mark of a ticket that a person has to look at. Default: `escalated`." }, human: { type: "string", pattern: "\\S", description: "The executor label of work that is for a person. Default: `exec:human`." }, other_executors: { type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "The labels of other executors, whose tickets are never touched. Default: `exec:code`, `exec:propose-only`, and the issue loop's own labels." }, attended_only: { type: "string", pattern: "\\S", description: "Never started unattended. Default: `dispatch:attended-only`." }, go: { type: "string", pattern: "\\S", description: "Overrides every hold that was read from the text so far, but no declared dependency. Default: `sweep:go`." }, triage: { type: "string", pattern: "\\S", description: "Marks a ticket that should not be in Todo yet. Default: `needs-triage`." }, holds: { type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "The labels that keep a ticket from starting, in any spelling, such as `Status: Blocked`. Default: `blocked`, `on hold`, `onhold`, `hold`, `paused`, `parked`, `postponed`, `deferred`, `icebox`." }, epics: { type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "The labels of tickets that only track others. Default: `epic`, `tracking`." }, priorities: { minItems: 1, type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "GitHub: priorities, most urgent first. Default: `priority:urgent`, `priority:high`, `priority:medium`, `priority:low`." }, sizes: { type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "Sizes, smallest first. Default: `size:xs`, `size:s`, `size:m`, `size:l`, `size:xl`." } }, additionalProperties: false, description: "The labels that the sweep reads and writes." }, states: { type: "object", properties: { todo: { type: "string", pattern: "\\S", description: "A state's name on Linear, or a label on GitHub. Default: `Todo`, or `status:todo`." }, in_progress: { type: "string", pattern: "\\S", description: "A state's name on Linear, or a label on GitHub. Default: `In Progress`, or `status:in-progress`." }, in_review: { type: "string", pattern: "\\S", description: "A state's name on Linear, or a label on GitHub. Default: `In Review`, or `status:in-review`." }, blocked: { type: "string", pattern: "\\S", description: "A state's name on Linear, or a label on GitHub. Default: `Blocked`, or `status:blocked`." } }, additionalProperties: false, description: "Strategy `fleet`: the states that a ticket moves through." }, efforts: { minItems: 1, type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "Strategy `one`: only tickets of these initiatives or sizes. `billing` takes the labels `billing`, `effort:billing` and `size:billing`, and a number takes an estimate." }, types: { minItems: 1, type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "Strategy `one`: only tickets with one of these issue types or labels." }, max_attempts: { type: "integer", minimum: 1, maximum: 20, description: "Strategy `one`: how often a ticket is started before it is escalated. A run that outlives its lease is started again too. Default: 3." }, lanes: { type: "object", propertyNames: { type: "string", pattern: "^[a-z][a-z0-9-]*$", description: "A lane's name is lower-case letters, digits and hyphens." }, additionalProperties: { type: "object", properties: { label: { type: "string", pattern: "\\S", description: "The executor label of its tickets. Default: `exec:<lane>`." }, runner: { type: "string", pattern: "\\S", description: "A key of `runners`, or `routine`, `step` or `builtin`. Default: that of `ops-fleet-loop`." }, profile: { type: "string", pattern: "\\S", description: "Who the agent is to be, such as a skill's name or a file's path. It goes into the brief." }, model: { type: "string", pattern: "^\\w[\\w.:/@[\\]-]*$", description: "The model to use, such as `sonnet`. Default: that of `ops-fleet-loop`." }, reaches: { type: "array", items: { type: "string", enum: ["figma", "attachment", "web", "repo", "credential"] }, description: "The kinds of input that it can get at. Default: all." } }, additionalProperties: false, description: "An executor, which runs one ticket at a time." }, description: "Strategy `fleet`: the lanes that run." }, judge: { anyOf: [{ type: "object", properties: { runner: { type: "string", pattern: "\\S", description: "A key of `runners` whose type is `command`. Give its agent no tools." }, model: { type: "string", pattern: "^\\w[\\w.:/@[\\]-]*$", description: "The model to ask." } }, required: ["runner"], additionalProperties: false }, { minItems: 1, type: "array", items: { type: "string" } }], description: 'A model that judges the text of up to 25 tickets a job, in place of the built-in patterns. Or a program that may hold one back: it gets the ticket as JSON, and prints `{"disposition": "ready"}`, or a hold there and a `reason` in words. The holds are `stale-timing`, `input-unresolvable`, `lane-cannot-reach`, `needs-human`, `needs-attended-run` and `missed-handoff`. If a judge fails, the ticket waits. A dry run asks none.' }, digest: { type: "object", properties: { issue: { type: "integer", minimum: 1, maximum: 9007199254740991, description: "The number of an issue in this repo, which gets a comment. Its readers see the titles of tickets." }, url_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds a webhook's URL. It gets `version`, `repo`, `markdown`, `digest` and a `text` that suits Slack." }, secret_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds that webhook's signing secret." } }, additionalProperties: false, description: "Where a digest with news goes, besides the job summary. News is a run that started or ended, or a ticket that newly needs a person." }, friction: { anyOf: [{ type: "string", pattern: "\\S", description: "A repo on GitHub, or a team's key on Linear." }, { type: "object", properties: { place: { type: "string", pattern: "\\S", description: "A repo on GitHub, or a team's key on Linear." }, labels: { type: "array", items: { type: "string", pattern: "\\S", description: "A name." }, description: "The labels of a new note." }, project: { type: "string", pattern: "\\S", description: "Its project. On GitHub, its milestone." } }, required: ["place"], additionalProperties: false }], description: "Where the sweep files notes on its own trouble, with one open note for each cause. A string stands for `place`." } }, additionalProperties: false, description: "The settings of the ticket sweep. It needs `tracker`, `strategy` and `people`." }, board: { type: "object", properties: { model: { type: "string", pattern: "^\\w[\\w.:/@[\\]-]*$", description: "The model, such as `sonnet`, for rows that name none." }, launch: { minItems: 1, type: "array", items: { type: "string" }, description: "The program that starts an agent in the background and returns, with `{model}`, `{name}`, `{brief}`, `{branch}`, `{controller}` and `{plan}`. Default: `claude --bg --model {model} -n {name} {brief}`." }, review: { minItems: 1, type: "array", items: { type: "string" }, description: "The same for `--review`, which has no `{plan}`. Default: `launch`, unless that uses `{plan}`." }, roster: { minItems: 1, type: "array", items: { type: "string" }, description: "A program that says who holds `{branch}`, such as `aitk sessions list --branch {branch} --json`. It prints JSON with `claimed`, `worktree`, `sessions`, `refs`, `sessionsReadable` and `refsReadable`." }, base: { type: "string", pattern: "^\\w[\\w./-]*$", description: "The branch that work is merged into, besides origin's default, main, master, dev and develop." }, ignore_branches: { type: "array", items: { type: "string", minLength: 1, maxLength: 255 }, description: "Names or globs, such as `archive/**`, of branches with no row that hold no files." } }, additionalProperties: false, description: "The settings of `loop-router board`." } }, additionalProperties: false, title: "loop-router overlay", description: "A repo's own rules and settings, in `.github/ops-routing.json` on its default branch. It is JSON of up to 1 MiB, and may have comments and trailing commas. Every key is optional." };
var T = Object.prototype.hasOwnProperty;
var N = K().default;
var ie = new RegExp("^(?:([\\w-]+)\\/)?(?!\\.\\.?(?::|$))([\\w.-]+)(?::((?:(?!\\.\\.?\\/)[\\w.-]+\\/)*[\\w.-]*\\w))?$", "u");
var J = new RegExp("^[A-Za-z][\\w-]*$", "u");
var q = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
var Y = new RegExp("^[\\w.-]+\\.ya?ml$", "u");
var Z = new RegExp("^\\w[\\w.:/@[\\]-]*$", "u");
var Q = new RegExp("^([\\w@][\\w./@-]*)?$", "u");
var oe = new RegExp("^(@[\\w.-]+\\/)?\\w[\\w.-]*$", "u");
var ne = new RegExp("^(?!\\/|.*\\.\\.)[^\\\\\\n]+$", "u");
var R = new RegExp("^\\w[\\w .:/=@+-]*$", "u");
var le = new RegExp("^(?!GITHUB_|ACTIONS_|RUNNER_|INPUT_)[A-Za-z_]\\w*$", "u");
var D = new RegExp("^(?![\\s\\S]*\\$\\{\\{)", "u");
var me = new RegExp("^[A-Za-z_][\\w.-]*$", "u");
var X = new RegExp("^([^\\s{}*]|\\{line\\})+$", "u");
var g = new RegExp("\\S", "u");
var L = new RegExp("^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", "u");
var de = new RegExp("^[a-z][a-z0-9-]*$", "u");
var ce = new RegExp("^\\w[\\w./-]*$", "u");
function B(y, { instancePath: o = "", parentData: z, parentDataProperty: j, rootData: x = y, dynamicAnchors: U = {} } = {}) {
  let e = null, i = 0, O = B.evaluated;
  if (O.dynamicProps && (O.props = void 0), O.dynamicItems && (O.items = void 0), y && typeof y == "object" && !Array.isArray(y)) {
    for (let d in y) if (!T.call(r.properties, d)) {
      let t = { instancePath: o, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: d }, message: "must NOT have additional properties", schema: false, parentSchema: r, data: y };
      e === null ? e = [t] : e.push(t), i++;
    }
    if (y.$schema !== void 0) {
      let d = y.$schema;
      if (typeof d != "string") {
        let t = { instancePath: o + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.$schema.type, parentSchema: r.properties.$schema, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.version !== void 0) {
      let d = y.version;
      if (!(typeof d == "number" && isFinite(d))) {
        let t = { instancePath: o + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: r.properties.version.type, parentSchema: r.properties.version, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
      if (d !== 2) {
        let t = { instancePath: o + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 2 }, message: "must be equal to constant", schema: 2, parentSchema: r.properties.version, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.extends !== void 0) {
      let d = y.extends;
      if (typeof d == "string") {
        if (!ie.test(d)) {
          let t = { instancePath: o + "/extends", schemaPath: "#/properties/extends/pattern", keyword: "pattern", params: { pattern: "^(?:([\\w-]+)\\/)?(?!\\.\\.?(?::|$))([\\w.-]+)(?::((?:(?!\\.\\.?\\/)[\\w.-]+\\/)*[\\w.-]*\\w))?$" }, message: 'must match pattern "^(?:([\\w-]+)\\/)?(?!\\.\\.?(?::|$))([\\w.-]+)(?::((?:(?!\\.\\.?\\/)[\\w.-]+\\/)*[\\w.-]*\\w))?$"', schema: "^(?:([\\w-]+)\\/)?(?!\\.\\.?(?::|$))([\\w.-]+)(?::((?:(?!\\.\\.?\\/)[\\w.-]+\\/)*[\\w.-]*\\w))?$", parentSchema: r.properties.extends, data: d };
          e === null ? e = [t] : e.push(t), i++;
        }
      } else {
        let t = { instancePath: o + "/extends", schemaPath: "#/properties/extends/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.extends.type, parentSchema: r.properties.extends, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.routes !== void 0) {
      let d = y.routes;
      if (Array.isArray(d)) {
        let t = d.length;
        for (let s = 0; s < t; s++) {
          let a = d[s];
          if (a && typeof a == "object" && !Array.isArray(a)) {
            if (a.event === void 0) {
              let p = { instancePath: o + "/routes/" + s, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "event" }, message: "must have required property 'event'", schema: r.properties.routes.items.required, parentSchema: r.properties.routes.items, data: a };
              e === null ? e = [p] : e.push(p), i++;
            }
            if (a.loop === void 0) {
              let p = { instancePath: o + "/routes/" + s, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "loop" }, message: "must have required property 'loop'", schema: r.properties.routes.items.required, parentSchema: r.properties.routes.items, data: a };
              e === null ? e = [p] : e.push(p), i++;
            }
            for (let p in a) if (!(p === "event" || p === "label" || p === "loop" || p === "defer_while_open_to")) {
              let n = { instancePath: o + "/routes/" + s, schemaPath: "#/properties/routes/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.routes.items, data: a };
              e === null ? e = [n] : e.push(n), i++;
            }
            if (a.event !== void 0) {
              let p = a.event;
              if (typeof p != "string") {
                let n = { instancePath: o + "/routes/" + s + "/event", schemaPath: "#/properties/routes/items/properties/event/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.routes.items.properties.event.type, parentSchema: r.properties.routes.items.properties.event, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
              if (!(p === "issues.labeled" || p === "issues.opened" || p === "pull_request.labeled" || p === "pull_request.opened")) {
                let n = { instancePath: o + "/routes/" + s + "/event", schemaPath: "#/properties/routes/items/properties/event/enum", keyword: "enum", params: { allowedValues: r.properties.routes.items.properties.event.enum }, message: "must be equal to one of the allowed values", schema: r.properties.routes.items.properties.event.enum, parentSchema: r.properties.routes.items.properties.event, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
            if (a.label !== void 0) {
              let p = a.label;
              if (typeof p != "string") {
                let n = { instancePath: o + "/routes/" + s + "/label", schemaPath: "#/properties/routes/items/properties/label/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.routes.items.properties.label.type, parentSchema: r.properties.routes.items.properties.label, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
            if (a.loop !== void 0) {
              let p = a.loop, n = i, l = false, h = i;
              if (typeof p == "string") {
                if (!E.test(p)) {
                  let A = { instancePath: o + "/routes/" + s + "/loop", schemaPath: "#/properties/routes/items/properties/loop/anyOf/0/pattern", keyword: "pattern", params: { pattern: "^(?!none$)[a-z][a-z0-9-]*$" }, message: 'must match pattern "^(?!none$)[a-z][a-z0-9-]*$"', schema: "^(?!none$)[a-z][a-z0-9-]*$", parentSchema: r.properties.routes.items.properties.loop.anyOf[0], data: p };
                  e === null ? e = [A] : e.push(A), i++;
                }
              } else {
                let A = { instancePath: o + "/routes/" + s + "/loop", schemaPath: "#/properties/routes/items/properties/loop/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.routes.items.properties.loop.anyOf[0].type, parentSchema: r.properties.routes.items.properties.loop.anyOf[0], data: p };
                e === null ? e = [A] : e.push(A), i++;
              }
              var u = h === i;
              l = l || u;
              let b = i;
              if (p !== null) {
                let A = { instancePath: o + "/routes/" + s + "/loop", schemaPath: "#/properties/routes/items/properties/loop/anyOf/1/type", keyword: "type", params: { type: "null" }, message: "must be null", schema: r.properties.routes.items.properties.loop.anyOf[1].type, parentSchema: r.properties.routes.items.properties.loop.anyOf[1], data: p };
                e === null ? e = [A] : e.push(A), i++;
              }
              var u = b === i;
              if (l = l || u, l) i = n, e !== null && (n ? e.length = n : e = null);
              else {
                let A = { instancePath: o + "/routes/" + s + "/loop", schemaPath: "#/properties/routes/items/properties/loop/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: r.properties.routes.items.properties.loop.anyOf, parentSchema: r.properties.routes.items.properties.loop, data: p };
                e === null ? e = [A] : e.push(A), i++;
              }
            }
            if (a.defer_while_open_to !== void 0) {
              let p = a.defer_while_open_to;
              if (typeof p != "string") {
                let n = { instancePath: o + "/routes/" + s + "/defer_while_open_to", schemaPath: "#/properties/routes/items/properties/defer_while_open_to/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.routes.items.properties.defer_while_open_to.type, parentSchema: r.properties.routes.items.properties.defer_while_open_to, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let p = { instancePath: o + "/routes/" + s, schemaPath: "#/properties/routes/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.routes.items.type, parentSchema: r.properties.routes.items, data: a };
            e === null ? e = [p] : e.push(p), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/routes", schemaPath: "#/properties/routes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.routes.type, parentSchema: r.properties.routes, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.runners !== void 0) {
      let d = y.runners;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let t in d) {
          let s = i;
          if (typeof t == "string") {
            if (!J.test(t)) {
              let a = { instancePath: o + "/runners", schemaPath: "#/properties/runners/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][\\w-]*$" }, message: 'must match pattern "^[A-Za-z][\\w-]*$"', schema: "^[A-Za-z][\\w-]*$", parentSchema: r.properties.runners.propertyNames, data: t, propertyName: t };
              e === null ? e = [a] : e.push(a), i++;
            }
          } else {
            let a = { instancePath: o + "/runners", schemaPath: "#/properties/runners/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.propertyNames.type, parentSchema: r.properties.runners.propertyNames, data: t, propertyName: t };
            e === null ? e = [a] : e.push(a), i++;
          }
          var m = s === i;
          if (!m) {
            let a = { instancePath: o + "/runners", schemaPath: "#/properties/runners/propertyNames", keyword: "propertyNames", params: { propertyName: t }, message: "property name must be valid", schema: r.properties.runners.propertyNames, parentSchema: r.properties.runners, data: d };
            e === null ? e = [a] : e.push(a), i++;
          }
        }
        for (let t in d) {
          let s = d[t];
          if (s && typeof s == "object" && !Array.isArray(s)) {
            let a = s.type;
            if (typeof a == "string") if (a === "step") {
              if (s && typeof s == "object" && !Array.isArray(s)) {
                if (s.type === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/0/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: r.properties.runners.additionalProperties.oneOf[0].required, parentSchema: r.properties.runners.additionalProperties.oneOf[0], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                for (let p in s) if (p !== "type") {
                  let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/0/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.runners.additionalProperties.oneOf[0], data: s };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (s.type !== void 0) {
                  let p = s.type;
                  if (typeof p != "string") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/0/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[0].properties.type.type, parentSchema: r.properties.runners.additionalProperties.oneOf[0].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                  if (p !== "step") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/0/properties/type/const", keyword: "const", params: { allowedValue: "step" }, message: "must be equal to constant", schema: "step", parentSchema: r.properties.runners.additionalProperties.oneOf[0].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/0/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.oneOf[0].type, parentSchema: r.properties.runners.additionalProperties.oneOf[0], data: s };
                e === null ? e = [p] : e.push(p), i++;
              }
              var c = true;
            } else if (a === "routine") {
              if (s && typeof s == "object" && !Array.isArray(s)) {
                if (s.type === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/1/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: r.properties.runners.additionalProperties.oneOf[1].required, parentSchema: r.properties.runners.additionalProperties.oneOf[1], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                for (let p in s) if (!(p === "type" || p === "url_env" || p === "token_env")) {
                  let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.runners.additionalProperties.oneOf[1], data: s };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (s.type !== void 0) {
                  let p = s.type;
                  if (typeof p != "string") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[1].properties.type.type, parentSchema: r.properties.runners.additionalProperties.oneOf[1].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                  if (p !== "routine") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/type/const", keyword: "const", params: { allowedValue: "routine" }, message: "must be equal to constant", schema: "routine", parentSchema: r.properties.runners.additionalProperties.oneOf[1].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.url_env !== void 0) {
                  let p = s.url_env;
                  if (typeof p == "string") {
                    if (!q.test(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/url_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/url_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.runners.additionalProperties.oneOf[1].properties.url_env, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/url_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/url_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[1].properties.url_env.type, parentSchema: r.properties.runners.additionalProperties.oneOf[1].properties.url_env, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.token_env !== void 0) {
                  let p = s.token_env;
                  if (typeof p == "string") {
                    if (!q.test(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/token_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/token_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.runners.additionalProperties.oneOf[1].properties.token_env, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/token_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/token_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[1].properties.token_env.type, parentSchema: r.properties.runners.additionalProperties.oneOf[1].properties.token_env, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.oneOf[1].type, parentSchema: r.properties.runners.additionalProperties.oneOf[1], data: s };
                e === null ? e = [p] : e.push(p), i++;
              }
              c !== true && (c = true);
            } else if (a === "workflow") {
              if (s && typeof s == "object" && !Array.isArray(s)) {
                if (s.type === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: r.properties.runners.additionalProperties.oneOf[2].required, parentSchema: r.properties.runners.additionalProperties.oneOf[2], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (s.workflow === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/required", keyword: "required", params: { missingProperty: "workflow" }, message: "must have required property 'workflow'", schema: r.properties.runners.additionalProperties.oneOf[2].required, parentSchema: r.properties.runners.additionalProperties.oneOf[2], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                for (let p in s) if (!(p === "type" || p === "workflow" || p === "in" || p === "ref" || p === "inputs")) {
                  let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.runners.additionalProperties.oneOf[2], data: s };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (s.type !== void 0) {
                  let p = s.type;
                  if (typeof p != "string") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[2].properties.type.type, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                  if (p !== "workflow") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/type/const", keyword: "const", params: { allowedValue: "workflow" }, message: "must be equal to constant", schema: "workflow", parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.workflow !== void 0) {
                  let p = s.workflow;
                  if (typeof p == "string") {
                    if (!Y.test(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/workflow", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/workflow/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+\\.ya?ml$" }, message: 'must match pattern "^[\\w.-]+\\.ya?ml$"', schema: "^[\\w.-]+\\.ya?ml$", parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.workflow, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/workflow", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/workflow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[2].properties.workflow.type, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.workflow, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.in !== void 0) {
                  let p = s.in;
                  if (typeof p != "string") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/in", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/in/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[2].properties.in.type, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.in, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                  if (!(p === "target" || p === "repo")) {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/in", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/in/enum", keyword: "enum", params: { allowedValues: r.properties.runners.additionalProperties.oneOf[2].properties.in.enum }, message: "must be equal to one of the allowed values", schema: r.properties.runners.additionalProperties.oneOf[2].properties.in.enum, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.in, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.ref !== void 0) {
                  let p = s.ref;
                  if (typeof p == "string") {
                    if (N(p) < 1) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ref", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/ref/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.ref, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ref", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/ref/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[2].properties.ref.type, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.ref, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.inputs !== void 0) {
                  let p = s.inputs;
                  if (p && typeof p == "object" && !Array.isArray(p)) {
                    for (let n in p) {
                      let l = i;
                      if (typeof n != "string") {
                        let h = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/inputs/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[2].properties.inputs.propertyNames.type, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.inputs.propertyNames, data: n, propertyName: n };
                        e === null ? e = [h] : e.push(h), i++;
                      }
                      var _ = l === i;
                      if (!_) {
                        let h = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/inputs/propertyNames", keyword: "propertyNames", params: { propertyName: n }, message: "property name must be valid", schema: r.properties.runners.additionalProperties.oneOf[2].properties.inputs.propertyNames, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.inputs, data: p };
                        e === null ? e = [h] : e.push(h), i++;
                      }
                    }
                    for (let n in p) {
                      let l = p[n];
                      if (typeof l != "string") {
                        let h = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs/" + n.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/inputs/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[2].properties.inputs.additionalProperties.type, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.inputs.additionalProperties, data: l };
                        e === null ? e = [h] : e.push(h), i++;
                      }
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/inputs/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.oneOf[2].properties.inputs.type, parentSchema: r.properties.runners.additionalProperties.oneOf[2].properties.inputs, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.oneOf[2].type, parentSchema: r.properties.runners.additionalProperties.oneOf[2], data: s };
                e === null ? e = [p] : e.push(p), i++;
              }
              c !== true && (c = true);
            } else if (a === "webhook") {
              if (s && typeof s == "object" && !Array.isArray(s)) {
                if (s.type === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: r.properties.runners.additionalProperties.oneOf[3].required, parentSchema: r.properties.runners.additionalProperties.oneOf[3], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (s.url_env === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/required", keyword: "required", params: { missingProperty: "url_env" }, message: "must have required property 'url_env'", schema: r.properties.runners.additionalProperties.oneOf[3].required, parentSchema: r.properties.runners.additionalProperties.oneOf[3], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (s.secret_env === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/required", keyword: "required", params: { missingProperty: "secret_env" }, message: "must have required property 'secret_env'", schema: r.properties.runners.additionalProperties.oneOf[3].required, parentSchema: r.properties.runners.additionalProperties.oneOf[3], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                for (let p in s) if (!(p === "type" || p === "url_env" || p === "secret_env")) {
                  let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.runners.additionalProperties.oneOf[3], data: s };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (s.type !== void 0) {
                  let p = s.type;
                  if (typeof p != "string") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[3].properties.type.type, parentSchema: r.properties.runners.additionalProperties.oneOf[3].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                  if (p !== "webhook") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/type/const", keyword: "const", params: { allowedValue: "webhook" }, message: "must be equal to constant", schema: "webhook", parentSchema: r.properties.runners.additionalProperties.oneOf[3].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.url_env !== void 0) {
                  let p = s.url_env;
                  if (typeof p == "string") {
                    if (!q.test(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/url_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/url_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.runners.additionalProperties.oneOf[3].properties.url_env, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/url_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/url_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[3].properties.url_env.type, parentSchema: r.properties.runners.additionalProperties.oneOf[3].properties.url_env, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.secret_env !== void 0) {
                  let p = s.secret_env;
                  if (typeof p == "string") {
                    if (!q.test(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/secret_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/secret_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.runners.additionalProperties.oneOf[3].properties.secret_env, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/secret_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/secret_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[3].properties.secret_env.type, parentSchema: r.properties.runners.additionalProperties.oneOf[3].properties.secret_env, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.oneOf[3].type, parentSchema: r.properties.runners.additionalProperties.oneOf[3], data: s };
                e === null ? e = [p] : e.push(p), i++;
              }
              c !== true && (c = true);
            } else if (a === "command") {
              if (s && typeof s == "object" && !Array.isArray(s)) {
                if (s.type === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/4/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: r.properties.runners.additionalProperties.oneOf[4].required, parentSchema: r.properties.runners.additionalProperties.oneOf[4], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (s.argv === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/4/required", keyword: "required", params: { missingProperty: "argv" }, message: "must have required property 'argv'", schema: r.properties.runners.additionalProperties.oneOf[4].required, parentSchema: r.properties.runners.additionalProperties.oneOf[4], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                for (let p in s) if (!(p === "type" || p === "argv" || p === "timeout_minutes" || p === "pass_env")) {
                  let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/4/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.runners.additionalProperties.oneOf[4], data: s };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (s.type !== void 0) {
                  let p = s.type;
                  if (typeof p != "string") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[4].properties.type.type, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                  if (p !== "command") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/type/const", keyword: "const", params: { allowedValue: "command" }, message: "must be equal to constant", schema: "command", parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.argv !== void 0) {
                  let p = s.argv;
                  if (Array.isArray(p)) {
                    if (p.length < 1) {
                      let l = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/argv", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/argv/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.argv, data: p };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                    let n = p.length;
                    for (let l = 0; l < n; l++) {
                      let h = p[l];
                      if (typeof h != "string") {
                        let b = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/argv/" + l, schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/argv/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[4].properties.argv.items.type, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.argv.items, data: h };
                        e === null ? e = [b] : e.push(b), i++;
                      }
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/argv", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/argv/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.runners.additionalProperties.oneOf[4].properties.argv.type, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.argv, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.timeout_minutes !== void 0) {
                  let p = s.timeout_minutes;
                  if (typeof p == "number" && isFinite(p)) {
                    if (p > 1440 || isNaN(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_minutes", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/timeout_minutes/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1440 }, message: "must be <= 1440", schema: 1440, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.timeout_minutes, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                    if (p <= 0 || isNaN(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_minutes", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/timeout_minutes/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.timeout_minutes, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_minutes", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/timeout_minutes/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: r.properties.runners.additionalProperties.oneOf[4].properties.timeout_minutes.type, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.timeout_minutes, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.pass_env !== void 0) {
                  let p = s.pass_env;
                  if (Array.isArray(p)) {
                    let n = p.length;
                    for (let l = 0; l < n; l++) {
                      let h = p[l];
                      if (typeof h == "string") {
                        if (!q.test(h)) {
                          let b = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/pass_env/" + l, schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/pass_env/items/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.pass_env.items, data: h };
                          e === null ? e = [b] : e.push(b), i++;
                        }
                      } else {
                        let b = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/pass_env/" + l, schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/pass_env/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[4].properties.pass_env.items.type, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.pass_env.items, data: h };
                        e === null ? e = [b] : e.push(b), i++;
                      }
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/pass_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/pass_env/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.runners.additionalProperties.oneOf[4].properties.pass_env.type, parentSchema: r.properties.runners.additionalProperties.oneOf[4].properties.pass_env, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/4/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.oneOf[4].type, parentSchema: r.properties.runners.additionalProperties.oneOf[4], data: s };
                e === null ? e = [p] : e.push(p), i++;
              }
              c !== true && (c = true);
            } else if (a === "copilot") {
              if (s && typeof s == "object" && !Array.isArray(s)) {
                if (s.type === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/5/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: r.properties.runners.additionalProperties.oneOf[5].required, parentSchema: r.properties.runners.additionalProperties.oneOf[5], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                for (let p in s) if (!(p === "type" || p === "token_env" || p === "custom_agent")) {
                  let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/5/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.runners.additionalProperties.oneOf[5], data: s };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (s.type !== void 0) {
                  let p = s.type;
                  if (typeof p != "string") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/5/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[5].properties.type.type, parentSchema: r.properties.runners.additionalProperties.oneOf[5].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                  if (p !== "copilot") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/5/properties/type/const", keyword: "const", params: { allowedValue: "copilot" }, message: "must be equal to constant", schema: "copilot", parentSchema: r.properties.runners.additionalProperties.oneOf[5].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.token_env !== void 0) {
                  let p = s.token_env;
                  if (typeof p == "string") {
                    if (!q.test(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/token_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/5/properties/token_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.runners.additionalProperties.oneOf[5].properties.token_env, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/token_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/5/properties/token_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[5].properties.token_env.type, parentSchema: r.properties.runners.additionalProperties.oneOf[5].properties.token_env, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.custom_agent !== void 0) {
                  let p = s.custom_agent;
                  if (typeof p == "string") {
                    if (N(p) < 1) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/custom_agent", schemaPath: "#/properties/runners/additionalProperties/oneOf/5/properties/custom_agent/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.runners.additionalProperties.oneOf[5].properties.custom_agent, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/custom_agent", schemaPath: "#/properties/runners/additionalProperties/oneOf/5/properties/custom_agent/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[5].properties.custom_agent.type, parentSchema: r.properties.runners.additionalProperties.oneOf[5].properties.custom_agent, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/5/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.oneOf[5].type, parentSchema: r.properties.runners.additionalProperties.oneOf[5], data: s };
                e === null ? e = [p] : e.push(p), i++;
              }
              c !== true && (c = true);
            } else if (a === "cursor") {
              if (s && typeof s == "object" && !Array.isArray(s)) {
                if (s.type === void 0) {
                  let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/6/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: r.properties.runners.additionalProperties.oneOf[6].required, parentSchema: r.properties.runners.additionalProperties.oneOf[6], data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                for (let p in s) if (!(p === "type" || p === "key_env")) {
                  let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/6/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.runners.additionalProperties.oneOf[6], data: s };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (s.type !== void 0) {
                  let p = s.type;
                  if (typeof p != "string") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/6/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[6].properties.type.type, parentSchema: r.properties.runners.additionalProperties.oneOf[6].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                  if (p !== "cursor") {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/6/properties/type/const", keyword: "const", params: { allowedValue: "cursor" }, message: "must be equal to constant", schema: "cursor", parentSchema: r.properties.runners.additionalProperties.oneOf[6].properties.type, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (s.key_env !== void 0) {
                  let p = s.key_env;
                  if (typeof p == "string") {
                    if (!q.test(p)) {
                      let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/key_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/6/properties/key_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.runners.additionalProperties.oneOf[6].properties.key_env, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/key_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/6/properties/key_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runners.additionalProperties.oneOf[6].properties.key_env.type, parentSchema: r.properties.runners.additionalProperties.oneOf[6].properties.key_env, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/6/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.oneOf[6].type, parentSchema: r.properties.runners.additionalProperties.oneOf[6], data: s };
                e === null ? e = [p] : e.push(p), i++;
              }
              c !== true && (c = true);
            } else {
              let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/discriminator", keyword: "discriminator", params: { error: "mapping", tag: "type", tagValue: a }, message: 'value of tag "type" must be in oneOf', schema: r.properties.runners.additionalProperties.discriminator, parentSchema: r.properties.runners.additionalProperties, data: s };
              e === null ? e = [p] : e.push(p), i++;
            }
            else {
              let p = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/discriminator", keyword: "discriminator", params: { error: "tag", tag: "type", tagValue: a }, message: 'tag "type" must be string', schema: r.properties.runners.additionalProperties.discriminator, parentSchema: r.properties.runners.additionalProperties, data: s };
              e === null ? e = [p] : e.push(p), i++;
            }
          } else {
            let a = { instancePath: o + "/runners/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.additionalProperties.type, parentSchema: r.properties.runners.additionalProperties, data: s };
            e === null ? e = [a] : e.push(a), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/runners", schemaPath: "#/properties/runners/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.runners.type, parentSchema: r.properties.runners, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.setup !== void 0) {
      let d = y.setup;
      if (Array.isArray(d)) {
        if (d.length < 1) {
          let s = { instancePath: o + "/setup", schemaPath: "#/properties/setup/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.setup, data: d };
          e === null ? e = [s] : e.push(s), i++;
        }
        let t = d.length;
        for (let s = 0; s < t; s++) {
          let a = d[s];
          if (typeof a != "string") {
            let p = { instancePath: o + "/setup/" + s, schemaPath: "#/properties/setup/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.setup.items.type, parentSchema: r.properties.setup.items, data: a };
            e === null ? e = [p] : e.push(p), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/setup", schemaPath: "#/properties/setup/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.setup.type, parentSchema: r.properties.setup, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.verify !== void 0) {
      let d = y.verify;
      if (Array.isArray(d)) {
        if (d.length < 1) {
          let s = { instancePath: o + "/verify", schemaPath: "#/properties/verify/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.verify, data: d };
          e === null ? e = [s] : e.push(s), i++;
        }
        let t = d.length;
        for (let s = 0; s < t; s++) {
          let a = d[s];
          if (typeof a != "string") {
            let p = { instancePath: o + "/verify/" + s, schemaPath: "#/properties/verify/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.verify.items.type, parentSchema: r.properties.verify.items, data: a };
            e === null ? e = [p] : e.push(p), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/verify", schemaPath: "#/properties/verify/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.verify.type, parentSchema: r.properties.verify, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.loops !== void 0) {
      let d = y.loops;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let t in d) {
          let s = i;
          if (typeof t == "string") {
            if (!E.test(t)) {
              let a = { instancePath: o + "/loops", schemaPath: "#/properties/loops/propertyNames/pattern", keyword: "pattern", params: { pattern: "^(?!none$)[a-z][a-z0-9-]*$" }, message: 'must match pattern "^(?!none$)[a-z][a-z0-9-]*$"', schema: "^(?!none$)[a-z][a-z0-9-]*$", parentSchema: r.properties.loops.propertyNames, data: t, propertyName: t };
              e === null ? e = [a] : e.push(a), i++;
            }
          } else {
            let a = { instancePath: o + "/loops", schemaPath: "#/properties/loops/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.propertyNames.type, parentSchema: r.properties.loops.propertyNames, data: t, propertyName: t };
            e === null ? e = [a] : e.push(a), i++;
          }
          var w = s === i;
          if (!w) {
            let a = { instancePath: o + "/loops", schemaPath: "#/properties/loops/propertyNames", keyword: "propertyNames", params: { propertyName: t }, message: "property name must be valid", schema: r.properties.loops.propertyNames, parentSchema: r.properties.loops, data: d };
            e === null ? e = [a] : e.push(a), i++;
          }
        }
        for (let t in d) {
          let s = d[t];
          if (s && typeof s == "object" && !Array.isArray(s)) {
            for (let a in s) if (!T.call(r.properties.loops.additionalProperties.properties, a)) {
              let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/loops/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: a }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.loops.additionalProperties, data: s };
              e === null ? e = [p] : e.push(p), i++;
            }
            if (s.runner !== void 0) {
              let a = s.runner;
              if (typeof a == "string") {
                if (N(a) < 1) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/runner", schemaPath: "#/properties/loops/additionalProperties/properties/runner/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.runner, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/runner", schemaPath: "#/properties/loops/additionalProperties/properties/runner/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.runner.type, parentSchema: r.properties.loops.additionalProperties.properties.runner, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.model !== void 0) {
              let a = s.model;
              if (typeof a == "string") {
                if (!Z.test(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/model", schemaPath: "#/properties/loops/additionalProperties/properties/model/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w.:/@[\\]-]*$" }, message: 'must match pattern "^\\w[\\w.:/@[\\]-]*$"', schema: "^\\w[\\w.:/@[\\]-]*$", parentSchema: r.properties.loops.additionalProperties.properties.model, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/model", schemaPath: "#/properties/loops/additionalProperties/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.model.type, parentSchema: r.properties.loops.additionalProperties.properties.model, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.brief !== void 0) {
              let a = s.brief;
              if (typeof a == "string") {
                if (N(a) > 2e4) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/brief", schemaPath: "#/properties/loops/additionalProperties/properties/brief/maxLength", keyword: "maxLength", params: { limit: 2e4 }, message: "must NOT have more than 20000 characters", schema: 2e4, parentSchema: r.properties.loops.additionalProperties.properties.brief, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (N(a) < 1) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/brief", schemaPath: "#/properties/loops/additionalProperties/properties/brief/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.brief, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/brief", schemaPath: "#/properties/loops/additionalProperties/properties/brief/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.brief.type, parentSchema: r.properties.loops.additionalProperties.properties.brief, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.min_role !== void 0) {
              let a = s.min_role;
              if (typeof a != "string") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/min_role", schemaPath: "#/properties/loops/additionalProperties/properties/min_role/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.min_role.type, parentSchema: r.properties.loops.additionalProperties.properties.min_role, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
              if (!(a === "read" || a === "triage" || a === "write" || a === "maintain" || a === "admin")) {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/min_role", schemaPath: "#/properties/loops/additionalProperties/properties/min_role/enum", keyword: "enum", params: { allowedValues: r.properties.loops.additionalProperties.properties.min_role.enum }, message: "must be equal to one of the allowed values", schema: r.properties.loops.additionalProperties.properties.min_role.enum, parentSchema: r.properties.loops.additionalProperties.properties.min_role, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.allow_bots !== void 0) {
              let a = s.allow_bots;
              if (Array.isArray(a)) {
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l == "string") {
                    if (N(l) < 1) {
                      let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/allow_bots/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/allow_bots/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.allow_bots.items, data: l };
                      e === null ? e = [h] : e.push(h), i++;
                    }
                  } else {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/allow_bots/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/allow_bots/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.allow_bots.items.type, parentSchema: r.properties.loops.additionalProperties.properties.allow_bots.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/allow_bots", schemaPath: "#/properties/loops/additionalProperties/properties/allow_bots/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.loops.additionalProperties.properties.allow_bots.type, parentSchema: r.properties.loops.additionalProperties.properties.allow_bots, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.lease_minutes !== void 0) {
              let a = s.lease_minutes;
              if (!(typeof a == "number" && !(a % 1) && !isNaN(a) && isFinite(a))) {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/lease_minutes", schemaPath: "#/properties/loops/additionalProperties/properties/lease_minutes/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.loops.additionalProperties.properties.lease_minutes.type, parentSchema: r.properties.loops.additionalProperties.properties.lease_minutes, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
              if (typeof a == "number" && isFinite(a)) {
                if (a > 10080 || isNaN(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/lease_minutes", schemaPath: "#/properties/loops/additionalProperties/properties/lease_minutes/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10080 }, message: "must be <= 10080", schema: 10080, parentSchema: r.properties.loops.additionalProperties.properties.lease_minutes, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (a < 1 || isNaN(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/lease_minutes", schemaPath: "#/properties/loops/additionalProperties/properties/lease_minutes/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.lease_minutes, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              }
            }
            if (s.status !== void 0) {
              let a = s.status;
              if (typeof a != "boolean") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/status", schemaPath: "#/properties/loops/additionalProperties/properties/status/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.loops.additionalProperties.properties.status.type, parentSchema: r.properties.loops.additionalProperties.properties.status, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.agent !== void 0) {
              let a = s.agent;
              if (typeof a == "string") {
                if (N(a) < 1) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/agent", schemaPath: "#/properties/loops/additionalProperties/properties/agent/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.agent, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/agent", schemaPath: "#/properties/loops/additionalProperties/properties/agent/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.agent.type, parentSchema: r.properties.loops.additionalProperties.properties.agent, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.setup !== void 0) {
              let a = s.setup;
              if (Array.isArray(a)) {
                if (a.length < 1) {
                  let n = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/setup", schemaPath: "#/properties/loops/additionalProperties/properties/setup/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.setup, data: a };
                  e === null ? e = [n] : e.push(n), i++;
                }
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l != "string") {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/setup/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/setup/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.setup.items.type, parentSchema: r.properties.loops.additionalProperties.properties.setup.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/setup", schemaPath: "#/properties/loops/additionalProperties/properties/setup/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.loops.additionalProperties.properties.setup.type, parentSchema: r.properties.loops.additionalProperties.properties.setup, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.verify !== void 0) {
              let a = s.verify;
              if (Array.isArray(a)) {
                if (a.length < 1) {
                  let n = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/verify", schemaPath: "#/properties/loops/additionalProperties/properties/verify/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.verify, data: a };
                  e === null ? e = [n] : e.push(n), i++;
                }
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l != "string") {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/verify/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/verify/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.verify.items.type, parentSchema: r.properties.loops.additionalProperties.properties.verify.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/verify", schemaPath: "#/properties/loops/additionalProperties/properties/verify/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.loops.additionalProperties.properties.verify.type, parentSchema: r.properties.loops.additionalProperties.properties.verify, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.max_rounds !== void 0) {
              let a = s.max_rounds;
              if (!(typeof a == "number" && !(a % 1) && !isNaN(a) && isFinite(a))) {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_rounds", schemaPath: "#/properties/loops/additionalProperties/properties/max_rounds/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.loops.additionalProperties.properties.max_rounds.type, parentSchema: r.properties.loops.additionalProperties.properties.max_rounds, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
              if (typeof a == "number" && isFinite(a)) {
                if (a > 10 || isNaN(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_rounds", schemaPath: "#/properties/loops/additionalProperties/properties/max_rounds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: r.properties.loops.additionalProperties.properties.max_rounds, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (a < 1 || isNaN(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_rounds", schemaPath: "#/properties/loops/additionalProperties/properties/max_rounds/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.max_rounds, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              }
            }
            if (s.allow_protected_paths !== void 0) {
              let a = s.allow_protected_paths;
              if (typeof a != "boolean") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/allow_protected_paths", schemaPath: "#/properties/loops/additionalProperties/properties/allow_protected_paths/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.loops.additionalProperties.properties.allow_protected_paths.type, parentSchema: r.properties.loops.additionalProperties.properties.allow_protected_paths, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.max_ci_fixes !== void 0) {
              let a = s.max_ci_fixes;
              if (!(typeof a == "number" && !(a % 1) && !isNaN(a) && isFinite(a))) {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_ci_fixes", schemaPath: "#/properties/loops/additionalProperties/properties/max_ci_fixes/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.loops.additionalProperties.properties.max_ci_fixes.type, parentSchema: r.properties.loops.additionalProperties.properties.max_ci_fixes, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
              if (typeof a == "number" && isFinite(a)) {
                if (a > 10 || isNaN(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_ci_fixes", schemaPath: "#/properties/loops/additionalProperties/properties/max_ci_fixes/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: r.properties.loops.additionalProperties.properties.max_ci_fixes, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (a < 0 || isNaN(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_ci_fixes", schemaPath: "#/properties/loops/additionalProperties/properties/max_ci_fixes/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: r.properties.loops.additionalProperties.properties.max_ci_fixes, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              }
            }
            if (s.ci_reruns !== void 0) {
              let a = s.ci_reruns;
              if (!(typeof a == "number" && !(a % 1) && !isNaN(a) && isFinite(a))) {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ci_reruns", schemaPath: "#/properties/loops/additionalProperties/properties/ci_reruns/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.loops.additionalProperties.properties.ci_reruns.type, parentSchema: r.properties.loops.additionalProperties.properties.ci_reruns, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
              if (typeof a == "number" && isFinite(a)) {
                if (a > 5 || isNaN(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ci_reruns", schemaPath: "#/properties/loops/additionalProperties/properties/ci_reruns/maximum", keyword: "maximum", params: { comparison: "<=", limit: 5 }, message: "must be <= 5", schema: 5, parentSchema: r.properties.loops.additionalProperties.properties.ci_reruns, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
                if (a < 0 || isNaN(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ci_reruns", schemaPath: "#/properties/loops/additionalProperties/properties/ci_reruns/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: r.properties.loops.additionalProperties.properties.ci_reruns, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              }
            }
            if (s.continue_on !== void 0) {
              let a = s.continue_on;
              if (Array.isArray(a)) {
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l != "string") {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/continue_on/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/continue_on/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.continue_on.items.type, parentSchema: r.properties.loops.additionalProperties.properties.continue_on.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                  if (!(l === "reply" || l === "review")) {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/continue_on/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/continue_on/items/enum", keyword: "enum", params: { allowedValues: r.properties.loops.additionalProperties.properties.continue_on.items.enum }, message: "must be equal to one of the allowed values", schema: r.properties.loops.additionalProperties.properties.continue_on.items.enum, parentSchema: r.properties.loops.additionalProperties.properties.continue_on.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/continue_on", schemaPath: "#/properties/loops/additionalProperties/properties/continue_on/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.loops.additionalProperties.properties.continue_on.type, parentSchema: r.properties.loops.additionalProperties.properties.continue_on, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.review_bots !== void 0) {
              let a = s.review_bots;
              if (Array.isArray(a)) {
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l == "string") {
                    if (N(l) < 1) {
                      let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/review_bots/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/review_bots/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.review_bots.items, data: l };
                      e === null ? e = [h] : e.push(h), i++;
                    }
                  } else {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/review_bots/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/review_bots/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.review_bots.items.type, parentSchema: r.properties.loops.additionalProperties.properties.review_bots.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/review_bots", schemaPath: "#/properties/loops/additionalProperties/properties/review_bots/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.loops.additionalProperties.properties.review_bots.type, parentSchema: r.properties.loops.additionalProperties.properties.review_bots, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.merge !== void 0) {
              let a = s.merge;
              if (typeof a != "string") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/merge", schemaPath: "#/properties/loops/additionalProperties/properties/merge/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.merge.type, parentSchema: r.properties.loops.additionalProperties.properties.merge, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
              if (!(a === "label" || a === "approved")) {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/merge", schemaPath: "#/properties/loops/additionalProperties/properties/merge/enum", keyword: "enum", params: { allowedValues: r.properties.loops.additionalProperties.properties.merge.enum }, message: "must be equal to one of the allowed values", schema: r.properties.loops.additionalProperties.properties.merge.enum, parentSchema: r.properties.loops.additionalProperties.properties.merge, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.plan_first !== void 0) {
              let a = s.plan_first;
              if (typeof a != "boolean") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/plan_first", schemaPath: "#/properties/loops/additionalProperties/properties/plan_first/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.loops.additionalProperties.properties.plan_first.type, parentSchema: r.properties.loops.additionalProperties.properties.plan_first, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.no_ci !== void 0) {
              let a = s.no_ci;
              if (typeof a != "boolean") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/no_ci", schemaPath: "#/properties/loops/additionalProperties/properties/no_ci/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.loops.additionalProperties.properties.no_ci.type, parentSchema: r.properties.loops.additionalProperties.properties.no_ci, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.ignore_checks !== void 0) {
              let a = s.ignore_checks;
              if (Array.isArray(a)) {
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l == "string") {
                    if (N(l) < 1) {
                      let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ignore_checks/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/ignore_checks/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.ignore_checks.items, data: l };
                      e === null ? e = [h] : e.push(h), i++;
                    }
                  } else {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ignore_checks/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/ignore_checks/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.ignore_checks.items.type, parentSchema: r.properties.loops.additionalProperties.properties.ignore_checks.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ignore_checks", schemaPath: "#/properties/loops/additionalProperties/properties/ignore_checks/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.loops.additionalProperties.properties.ignore_checks.type, parentSchema: r.properties.loops.additionalProperties.properties.ignore_checks, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.merge_method !== void 0) {
              let a = s.merge_method;
              if (typeof a != "string") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/merge_method", schemaPath: "#/properties/loops/additionalProperties/properties/merge_method/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.merge_method.type, parentSchema: r.properties.loops.additionalProperties.properties.merge_method, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
              if (!(a === "squash" || a === "merge" || a === "rebase")) {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/merge_method", schemaPath: "#/properties/loops/additionalProperties/properties/merge_method/enum", keyword: "enum", params: { allowedValues: r.properties.loops.additionalProperties.properties.merge_method.enum }, message: "must be equal to one of the allowed values", schema: r.properties.loops.additionalProperties.properties.merge_method.enum, parentSchema: r.properties.loops.additionalProperties.properties.merge_method, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.delete_branch !== void 0) {
              let a = s.delete_branch;
              if (typeof a != "boolean") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/delete_branch", schemaPath: "#/properties/loops/additionalProperties/properties/delete_branch/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.loops.additionalProperties.properties.delete_branch.type, parentSchema: r.properties.loops.additionalProperties.properties.delete_branch, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.trust_pushes_from !== void 0) {
              let a = s.trust_pushes_from;
              if (Array.isArray(a)) {
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l == "string") {
                    if (N(l) < 1) {
                      let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/trust_pushes_from/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/trust_pushes_from/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.trust_pushes_from.items, data: l };
                      e === null ? e = [h] : e.push(h), i++;
                    }
                  } else {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/trust_pushes_from/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/trust_pushes_from/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.trust_pushes_from.items.type, parentSchema: r.properties.loops.additionalProperties.properties.trust_pushes_from.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/trust_pushes_from", schemaPath: "#/properties/loops/additionalProperties/properties/trust_pushes_from/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.loops.additionalProperties.properties.trust_pushes_from.type, parentSchema: r.properties.loops.additionalProperties.properties.trust_pushes_from, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.wait_for_ci !== void 0) {
              let a = s.wait_for_ci;
              if (typeof a != "boolean") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/wait_for_ci", schemaPath: "#/properties/loops/additionalProperties/properties/wait_for_ci/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.loops.additionalProperties.properties.wait_for_ci.type, parentSchema: r.properties.loops.additionalProperties.properties.wait_for_ci, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.versioning !== void 0) {
              let a = s.versioning;
              if (typeof a != "string") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/versioning", schemaPath: "#/properties/loops/additionalProperties/properties/versioning/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.versioning.type, parentSchema: r.properties.loops.additionalProperties.properties.versioning, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
              if (!(a === "semver" || a === "calendar" || a === "python")) {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/versioning", schemaPath: "#/properties/loops/additionalProperties/properties/versioning/enum", keyword: "enum", params: { allowedValues: r.properties.loops.additionalProperties.properties.versioning.enum }, message: "must be equal to one of the allowed values", schema: r.properties.loops.additionalProperties.properties.versioning.enum, parentSchema: r.properties.loops.additionalProperties.properties.versioning, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.tag_prefix !== void 0) {
              let a = s.tag_prefix;
              if (typeof a == "string") {
                if (!Q.test(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/tag_prefix", schemaPath: "#/properties/loops/additionalProperties/properties/tag_prefix/pattern", keyword: "pattern", params: { pattern: "^([\\w@][\\w./@-]*)?$" }, message: 'must match pattern "^([\\w@][\\w./@-]*)?$"', schema: "^([\\w@][\\w./@-]*)?$", parentSchema: r.properties.loops.additionalProperties.properties.tag_prefix, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/tag_prefix", schemaPath: "#/properties/loops/additionalProperties/properties/tag_prefix/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.tag_prefix.type, parentSchema: r.properties.loops.additionalProperties.properties.tag_prefix, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.packages !== void 0) {
              let a = s.packages;
              if (a && typeof a == "object" && !Array.isArray(a)) {
                for (let p in a) {
                  let n = i;
                  if (typeof p == "string") {
                    if (!oe.test(p)) {
                      let l = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages", schemaPath: "#/properties/loops/additionalProperties/properties/packages/propertyNames/pattern", keyword: "pattern", params: { pattern: "^(@[\\w.-]+\\/)?\\w[\\w.-]*$" }, message: 'must match pattern "^(@[\\w.-]+\\/)?\\w[\\w.-]*$"', schema: "^(@[\\w.-]+\\/)?\\w[\\w.-]*$", parentSchema: r.properties.loops.additionalProperties.properties.packages.propertyNames, data: p, propertyName: p };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                  } else {
                    let l = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages", schemaPath: "#/properties/loops/additionalProperties/properties/packages/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.packages.propertyNames.type, parentSchema: r.properties.loops.additionalProperties.properties.packages.propertyNames, data: p, propertyName: p };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                  var P = n === i;
                  if (!P) {
                    let l = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages", schemaPath: "#/properties/loops/additionalProperties/properties/packages/propertyNames", keyword: "propertyNames", params: { propertyName: p }, message: "property name must be valid", schema: r.properties.loops.additionalProperties.properties.packages.propertyNames, parentSchema: r.properties.loops.additionalProperties.properties.packages, data: a };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
                for (let p in a) {
                  let n = a[p];
                  if (n && typeof n == "object" && !Array.isArray(n)) {
                    if (n.path === void 0) {
                      let l = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/loops/additionalProperties/properties/packages/additionalProperties/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: r.properties.loops.additionalProperties.properties.packages.additionalProperties.required, parentSchema: r.properties.loops.additionalProperties.properties.packages.additionalProperties, data: n };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                    for (let l in n) if (!(l === "path" || l === "tag_prefix")) {
                      let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/loops/additionalProperties/properties/packages/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: l }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.loops.additionalProperties.properties.packages.additionalProperties, data: n };
                      e === null ? e = [h] : e.push(h), i++;
                    }
                    if (n.path !== void 0) {
                      let l = n.path;
                      if (typeof l == "string") {
                        if (!ne.test(l)) {
                          let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/path", schemaPath: "#/properties/loops/additionalProperties/properties/packages/additionalProperties/properties/path/pattern", keyword: "pattern", params: { pattern: "^(?!\\/|.*\\.\\.)[^\\\\\\n]+$" }, message: 'must match pattern "^(?!\\/|.*\\.\\.)[^\\\\\\n]+$"', schema: "^(?!\\/|.*\\.\\.)[^\\\\\\n]+$", parentSchema: r.properties.loops.additionalProperties.properties.packages.additionalProperties.properties.path, data: l };
                          e === null ? e = [h] : e.push(h), i++;
                        }
                      } else {
                        let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/path", schemaPath: "#/properties/loops/additionalProperties/properties/packages/additionalProperties/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.packages.additionalProperties.properties.path.type, parentSchema: r.properties.loops.additionalProperties.properties.packages.additionalProperties.properties.path, data: l };
                        e === null ? e = [h] : e.push(h), i++;
                      }
                    }
                    if (n.tag_prefix !== void 0) {
                      let l = n.tag_prefix;
                      if (typeof l == "string") {
                        if (!Q.test(l)) {
                          let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/tag_prefix", schemaPath: "#/properties/loops/additionalProperties/properties/packages/additionalProperties/properties/tag_prefix/pattern", keyword: "pattern", params: { pattern: "^([\\w@][\\w./@-]*)?$" }, message: 'must match pattern "^([\\w@][\\w./@-]*)?$"', schema: "^([\\w@][\\w./@-]*)?$", parentSchema: r.properties.loops.additionalProperties.properties.packages.additionalProperties.properties.tag_prefix, data: l };
                          e === null ? e = [h] : e.push(h), i++;
                        }
                      } else {
                        let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/tag_prefix", schemaPath: "#/properties/loops/additionalProperties/properties/packages/additionalProperties/properties/tag_prefix/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.packages.additionalProperties.properties.tag_prefix.type, parentSchema: r.properties.loops.additionalProperties.properties.packages.additionalProperties.properties.tag_prefix, data: l };
                        e === null ? e = [h] : e.push(h), i++;
                      }
                    }
                  } else {
                    let l = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/loops/additionalProperties/properties/packages/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.loops.additionalProperties.properties.packages.additionalProperties.type, parentSchema: r.properties.loops.additionalProperties.properties.packages.additionalProperties, data: n };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/packages", schemaPath: "#/properties/loops/additionalProperties/properties/packages/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.loops.additionalProperties.properties.packages.type, parentSchema: r.properties.loops.additionalProperties.properties.packages, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.prepare !== void 0) {
              let a = s.prepare;
              if (Array.isArray(a)) {
                if (a.length < 1) {
                  let n = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/prepare", schemaPath: "#/properties/loops/additionalProperties/properties/prepare/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.loops.additionalProperties.properties.prepare, data: a };
                  e === null ? e = [n] : e.push(n), i++;
                }
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l != "string") {
                    let h = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/prepare/" + n, schemaPath: "#/properties/loops/additionalProperties/properties/prepare/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.prepare.items.type, parentSchema: r.properties.loops.additionalProperties.properties.prepare.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/prepare", schemaPath: "#/properties/loops/additionalProperties/properties/prepare/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.loops.additionalProperties.properties.prepare.type, parentSchema: r.properties.loops.additionalProperties.properties.prepare, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.promote !== void 0) {
              let a = s.promote;
              if (typeof a != "boolean") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/promote", schemaPath: "#/properties/loops/additionalProperties/properties/promote/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.loops.additionalProperties.properties.promote.type, parentSchema: r.properties.loops.additionalProperties.properties.promote, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.draft !== void 0) {
              let a = s.draft;
              if (typeof a != "boolean") {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/draft", schemaPath: "#/properties/loops/additionalProperties/properties/draft/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.loops.additionalProperties.properties.draft.type, parentSchema: r.properties.loops.additionalProperties.properties.draft, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.publish_workflow !== void 0) {
              let a = s.publish_workflow;
              if (typeof a == "string") {
                if (!Y.test(a)) {
                  let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/publish_workflow", schemaPath: "#/properties/loops/additionalProperties/properties/publish_workflow/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+\\.ya?ml$" }, message: 'must match pattern "^[\\w.-]+\\.ya?ml$"', schema: "^[\\w.-]+\\.ya?ml$", parentSchema: r.properties.loops.additionalProperties.properties.publish_workflow, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/publish_workflow", schemaPath: "#/properties/loops/additionalProperties/properties/publish_workflow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.loops.additionalProperties.properties.publish_workflow.type, parentSchema: r.properties.loops.additionalProperties.properties.publish_workflow, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
          } else {
            let a = { instancePath: o + "/loops/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/loops/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.loops.additionalProperties.type, parentSchema: r.properties.loops.additionalProperties, data: s };
            e === null ? e = [a] : e.push(a), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/loops", schemaPath: "#/properties/loops/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.loops.type, parentSchema: r.properties.loops, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.runs_on !== void 0) {
      let d = y.runs_on, t = i, s = false, a = i;
      if (typeof d == "string") {
        if (!R.test(d)) {
          let n = { instancePath: o + "/runs_on", schemaPath: "#/properties/runs_on/anyOf/0/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w .:/=@+-]*$" }, message: 'must match pattern "^\\w[\\w .:/=@+-]*$"', schema: "^\\w[\\w .:/=@+-]*$", parentSchema: r.properties.runs_on.anyOf[0], data: d };
          e === null ? e = [n] : e.push(n), i++;
        }
      } else {
        let n = { instancePath: o + "/runs_on", schemaPath: "#/properties/runs_on/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runs_on.anyOf[0].type, parentSchema: r.properties.runs_on.anyOf[0], data: d };
        e === null ? e = [n] : e.push(n), i++;
      }
      var v = a === i;
      s = s || v;
      let p = i;
      if (Array.isArray(d)) {
        if (d.length < 1) {
          let l = { instancePath: o + "/runs_on", schemaPath: "#/properties/runs_on/anyOf/1/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.runs_on.anyOf[1], data: d };
          e === null ? e = [l] : e.push(l), i++;
        }
        let n = d.length;
        for (let l = 0; l < n; l++) {
          let h = d[l];
          if (typeof h == "string") {
            if (!R.test(h)) {
              let b = { instancePath: o + "/runs_on/" + l, schemaPath: "#/properties/runs_on/anyOf/1/items/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w .:/=@+-]*$" }, message: 'must match pattern "^\\w[\\w .:/=@+-]*$"', schema: "^\\w[\\w .:/=@+-]*$", parentSchema: r.properties.runs_on.anyOf[1].items, data: h };
              e === null ? e = [b] : e.push(b), i++;
            }
          } else {
            let b = { instancePath: o + "/runs_on/" + l, schemaPath: "#/properties/runs_on/anyOf/1/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.runs_on.anyOf[1].items.type, parentSchema: r.properties.runs_on.anyOf[1].items, data: h };
            e === null ? e = [b] : e.push(b), i++;
          }
        }
      } else {
        let n = { instancePath: o + "/runs_on", schemaPath: "#/properties/runs_on/anyOf/1/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.runs_on.anyOf[1].type, parentSchema: r.properties.runs_on.anyOf[1], data: d };
        e === null ? e = [n] : e.push(n), i++;
      }
      var v = p === i;
      if (s = s || v, s) i = t, e !== null && (t ? e.length = t : e = null);
      else {
        let n = { instancePath: o + "/runs_on", schemaPath: "#/properties/runs_on/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: r.properties.runs_on.anyOf, parentSchema: r.properties.runs_on, data: d };
        e === null ? e = [n] : e.push(n), i++;
      }
    }
    if (y.router_runs_on !== void 0) {
      let d = y.router_runs_on, t = i, s = false, a = i;
      if (typeof d == "string") {
        if (!R.test(d)) {
          let n = { instancePath: o + "/router_runs_on", schemaPath: "#/properties/router_runs_on/anyOf/0/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w .:/=@+-]*$" }, message: 'must match pattern "^\\w[\\w .:/=@+-]*$"', schema: "^\\w[\\w .:/=@+-]*$", parentSchema: r.properties.router_runs_on.anyOf[0], data: d };
          e === null ? e = [n] : e.push(n), i++;
        }
      } else {
        let n = { instancePath: o + "/router_runs_on", schemaPath: "#/properties/router_runs_on/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.router_runs_on.anyOf[0].type, parentSchema: r.properties.router_runs_on.anyOf[0], data: d };
        e === null ? e = [n] : e.push(n), i++;
      }
      var $ = a === i;
      s = s || $;
      let p = i;
      if (Array.isArray(d)) {
        if (d.length < 1) {
          let l = { instancePath: o + "/router_runs_on", schemaPath: "#/properties/router_runs_on/anyOf/1/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.router_runs_on.anyOf[1], data: d };
          e === null ? e = [l] : e.push(l), i++;
        }
        let n = d.length;
        for (let l = 0; l < n; l++) {
          let h = d[l];
          if (typeof h == "string") {
            if (!R.test(h)) {
              let b = { instancePath: o + "/router_runs_on/" + l, schemaPath: "#/properties/router_runs_on/anyOf/1/items/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w .:/=@+-]*$" }, message: 'must match pattern "^\\w[\\w .:/=@+-]*$"', schema: "^\\w[\\w .:/=@+-]*$", parentSchema: r.properties.router_runs_on.anyOf[1].items, data: h };
              e === null ? e = [b] : e.push(b), i++;
            }
          } else {
            let b = { instancePath: o + "/router_runs_on/" + l, schemaPath: "#/properties/router_runs_on/anyOf/1/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.router_runs_on.anyOf[1].items.type, parentSchema: r.properties.router_runs_on.anyOf[1].items, data: h };
            e === null ? e = [b] : e.push(b), i++;
          }
        }
      } else {
        let n = { instancePath: o + "/router_runs_on", schemaPath: "#/properties/router_runs_on/anyOf/1/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.router_runs_on.anyOf[1].type, parentSchema: r.properties.router_runs_on.anyOf[1], data: d };
        e === null ? e = [n] : e.push(n), i++;
      }
      var $ = p === i;
      if (s = s || $, s) i = t, e !== null && (t ? e.length = t : e = null);
      else {
        let n = { instancePath: o + "/router_runs_on", schemaPath: "#/properties/router_runs_on/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: r.properties.router_runs_on.anyOf, parentSchema: r.properties.router_runs_on, data: d };
        e === null ? e = [n] : e.push(n), i++;
      }
    }
    if (y.env !== void 0) {
      let d = y.env;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let t in d) {
          let s = i;
          if (typeof t == "string") {
            if (!le.test(t)) {
              let a = { instancePath: o + "/env", schemaPath: "#/properties/env/propertyNames/pattern", keyword: "pattern", params: { pattern: "^(?!GITHUB_|ACTIONS_|RUNNER_|INPUT_)[A-Za-z_]\\w*$" }, message: 'must match pattern "^(?!GITHUB_|ACTIONS_|RUNNER_|INPUT_)[A-Za-z_]\\w*$"', schema: "^(?!GITHUB_|ACTIONS_|RUNNER_|INPUT_)[A-Za-z_]\\w*$", parentSchema: r.properties.env.propertyNames, data: t, propertyName: t };
              e === null ? e = [a] : e.push(a), i++;
            }
          } else {
            let a = { instancePath: o + "/env", schemaPath: "#/properties/env/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.env.propertyNames.type, parentSchema: r.properties.env.propertyNames, data: t, propertyName: t };
            e === null ? e = [a] : e.push(a), i++;
          }
          var re = s === i;
          if (!re) {
            let a = { instancePath: o + "/env", schemaPath: "#/properties/env/propertyNames", keyword: "propertyNames", params: { propertyName: t }, message: "property name must be valid", schema: r.properties.env.propertyNames, parentSchema: r.properties.env, data: d };
            e === null ? e = [a] : e.push(a), i++;
          }
        }
        for (let t in d) {
          let s = d[t];
          if (typeof s == "string") {
            if (!D.test(s)) {
              let a = { instancePath: o + "/env/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/env/additionalProperties/pattern", keyword: "pattern", params: { pattern: "^(?![\\s\\S]*\\$\\{\\{)" }, message: 'must match pattern "^(?![\\s\\S]*\\$\\{\\{)"', schema: "^(?![\\s\\S]*\\$\\{\\{)", parentSchema: r.properties.env.additionalProperties, data: s };
              e === null ? e = [a] : e.push(a), i++;
            }
          } else {
            let a = { instancePath: o + "/env/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.env.additionalProperties.type, parentSchema: r.properties.env.additionalProperties, data: s };
            e === null ? e = [a] : e.push(a), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/env", schemaPath: "#/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.env.type, parentSchema: r.properties.env, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.services !== void 0) {
      let d = y.services;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let t in d) {
          let s = i;
          if (typeof t == "string") {
            if (!J.test(t)) {
              let a = { instancePath: o + "/services", schemaPath: "#/properties/services/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][\\w-]*$" }, message: 'must match pattern "^[A-Za-z][\\w-]*$"', schema: "^[A-Za-z][\\w-]*$", parentSchema: r.properties.services.propertyNames, data: t, propertyName: t };
              e === null ? e = [a] : e.push(a), i++;
            }
          } else {
            let a = { instancePath: o + "/services", schemaPath: "#/properties/services/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.services.propertyNames.type, parentSchema: r.properties.services.propertyNames, data: t, propertyName: t };
            e === null ? e = [a] : e.push(a), i++;
          }
          var te = s === i;
          if (!te) {
            let a = { instancePath: o + "/services", schemaPath: "#/properties/services/propertyNames", keyword: "propertyNames", params: { propertyName: t }, message: "property name must be valid", schema: r.properties.services.propertyNames, parentSchema: r.properties.services, data: d };
            e === null ? e = [a] : e.push(a), i++;
          }
        }
        for (let t in d) {
          let s = d[t];
          if (s && typeof s == "object" && !Array.isArray(s)) {
            if (s.image === void 0) {
              let a = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/services/additionalProperties/required", keyword: "required", params: { missingProperty: "image" }, message: "must have required property 'image'", schema: r.properties.services.additionalProperties.required, parentSchema: r.properties.services.additionalProperties, data: s };
              e === null ? e = [a] : e.push(a), i++;
            }
            for (let a in s) if (!(a === "image" || a === "env" || a === "ports" || a === "options")) {
              let p = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/services/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: a }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.services.additionalProperties, data: s };
              e === null ? e = [p] : e.push(p), i++;
            }
            if (s.image !== void 0) {
              let a = s.image;
              if (typeof a == "string") {
                if (!D.test(a)) {
                  let p = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/image", schemaPath: "#/properties/services/additionalProperties/properties/image/pattern", keyword: "pattern", params: { pattern: "^(?![\\s\\S]*\\$\\{\\{)" }, message: 'must match pattern "^(?![\\s\\S]*\\$\\{\\{)"', schema: "^(?![\\s\\S]*\\$\\{\\{)", parentSchema: r.properties.services.additionalProperties.properties.image, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/image", schemaPath: "#/properties/services/additionalProperties/properties/image/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.services.additionalProperties.properties.image.type, parentSchema: r.properties.services.additionalProperties.properties.image, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.env !== void 0) {
              let a = s.env;
              if (a && typeof a == "object" && !Array.isArray(a)) {
                for (let p in a) {
                  let n = i;
                  if (typeof p == "string") {
                    if (!me.test(p)) {
                      let l = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/env", schemaPath: "#/properties/services/additionalProperties/properties/env/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][\\w.-]*$" }, message: 'must match pattern "^[A-Za-z_][\\w.-]*$"', schema: "^[A-Za-z_][\\w.-]*$", parentSchema: r.properties.services.additionalProperties.properties.env.propertyNames, data: p, propertyName: p };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                  } else {
                    let l = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/env", schemaPath: "#/properties/services/additionalProperties/properties/env/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.services.additionalProperties.properties.env.propertyNames.type, parentSchema: r.properties.services.additionalProperties.properties.env.propertyNames, data: p, propertyName: p };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                  var se = n === i;
                  if (!se) {
                    let l = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/env", schemaPath: "#/properties/services/additionalProperties/properties/env/propertyNames", keyword: "propertyNames", params: { propertyName: p }, message: "property name must be valid", schema: r.properties.services.additionalProperties.properties.env.propertyNames, parentSchema: r.properties.services.additionalProperties.properties.env, data: a };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
                for (let p in a) {
                  let n = a[p];
                  if (typeof n == "string") {
                    if (!D.test(n)) {
                      let l = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/services/additionalProperties/properties/env/additionalProperties/pattern", keyword: "pattern", params: { pattern: "^(?![\\s\\S]*\\$\\{\\{)" }, message: 'must match pattern "^(?![\\s\\S]*\\$\\{\\{)"', schema: "^(?![\\s\\S]*\\$\\{\\{)", parentSchema: r.properties.services.additionalProperties.properties.env.additionalProperties, data: n };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                  } else {
                    let l = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/services/additionalProperties/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.services.additionalProperties.properties.env.additionalProperties.type, parentSchema: r.properties.services.additionalProperties.properties.env.additionalProperties, data: n };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/env", schemaPath: "#/properties/services/additionalProperties/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.services.additionalProperties.properties.env.type, parentSchema: r.properties.services.additionalProperties.properties.env, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.ports !== void 0) {
              let a = s.ports;
              if (Array.isArray(a)) {
                let p = a.length;
                for (let n = 0; n < p; n++) {
                  let l = a[n];
                  if (typeof l == "string") {
                    if (!D.test(l)) {
                      let h = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ports/" + n, schemaPath: "#/properties/services/additionalProperties/properties/ports/items/pattern", keyword: "pattern", params: { pattern: "^(?![\\s\\S]*\\$\\{\\{)" }, message: 'must match pattern "^(?![\\s\\S]*\\$\\{\\{)"', schema: "^(?![\\s\\S]*\\$\\{\\{)", parentSchema: r.properties.services.additionalProperties.properties.ports.items, data: l };
                      e === null ? e = [h] : e.push(h), i++;
                    }
                  } else {
                    let h = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ports/" + n, schemaPath: "#/properties/services/additionalProperties/properties/ports/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.services.additionalProperties.properties.ports.items.type, parentSchema: r.properties.services.additionalProperties.properties.ports.items, data: l };
                    e === null ? e = [h] : e.push(h), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/ports", schemaPath: "#/properties/services/additionalProperties/properties/ports/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.services.additionalProperties.properties.ports.type, parentSchema: r.properties.services.additionalProperties.properties.ports, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            if (s.options !== void 0) {
              let a = s.options;
              if (typeof a == "string") {
                if (!D.test(a)) {
                  let p = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/options", schemaPath: "#/properties/services/additionalProperties/properties/options/pattern", keyword: "pattern", params: { pattern: "^(?![\\s\\S]*\\$\\{\\{)" }, message: 'must match pattern "^(?![\\s\\S]*\\$\\{\\{)"', schema: "^(?![\\s\\S]*\\$\\{\\{)", parentSchema: r.properties.services.additionalProperties.properties.options, data: a };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1") + "/options", schemaPath: "#/properties/services/additionalProperties/properties/options/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.services.additionalProperties.properties.options.type, parentSchema: r.properties.services.additionalProperties.properties.options, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
          } else {
            let a = { instancePath: o + "/services/" + t.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/services/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.services.additionalProperties.type, parentSchema: r.properties.services.additionalProperties, data: s };
            e === null ? e = [a] : e.push(a), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/services", schemaPath: "#/properties/services/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.services.type, parentSchema: r.properties.services, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.change_workflows !== void 0) {
      let d = y.change_workflows;
      if (typeof d != "boolean") {
        let t = { instancePath: o + "/change_workflows", schemaPath: "#/properties/change_workflows/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.change_workflows.type, parentSchema: r.properties.change_workflows, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.sign_off !== void 0) {
      let d = y.sign_off;
      if (typeof d != "boolean") {
        let t = { instancePath: o + "/sign_off", schemaPath: "#/properties/sign_off/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: r.properties.sign_off.type, parentSchema: r.properties.sign_off, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.branches !== void 0) {
      let d = y.branches;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let t in d) if (!(t === "integration" || t === "release")) {
          let s = { instancePath: o + "/branches", schemaPath: "#/properties/branches/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: t }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.branches, data: d };
          e === null ? e = [s] : e.push(s), i++;
        }
        if (d.integration !== void 0) {
          let t = d.integration;
          if (Array.isArray(t)) {
            if (t.length < 1) {
              let a = { instancePath: o + "/branches/integration", schemaPath: "#/properties/branches/properties/integration/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.branches.properties.integration, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p == "string") {
                if (!X.test(p)) {
                  let n = { instancePath: o + "/branches/integration/" + a, schemaPath: "#/properties/branches/properties/integration/items/pattern", keyword: "pattern", params: { pattern: "^([^\\s{}*]|\\{line\\})+$" }, message: 'must match pattern "^([^\\s{}*]|\\{line\\})+$"', schema: "^([^\\s{}*]|\\{line\\})+$", parentSchema: r.properties.branches.properties.integration.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
              } else {
                let n = { instancePath: o + "/branches/integration/" + a, schemaPath: "#/properties/branches/properties/integration/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.branches.properties.integration.items.type, parentSchema: r.properties.branches.properties.integration.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/branches/integration", schemaPath: "#/properties/branches/properties/integration/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.branches.properties.integration.type, parentSchema: r.properties.branches.properties.integration, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.release !== void 0) {
          let t = d.release;
          if (Array.isArray(t)) {
            if (t.length < 1) {
              let a = { instancePath: o + "/branches/release", schemaPath: "#/properties/branches/properties/release/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.branches.properties.release, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p == "string") {
                if (!X.test(p)) {
                  let n = { instancePath: o + "/branches/release/" + a, schemaPath: "#/properties/branches/properties/release/items/pattern", keyword: "pattern", params: { pattern: "^([^\\s{}*]|\\{line\\})+$" }, message: 'must match pattern "^([^\\s{}*]|\\{line\\})+$"', schema: "^([^\\s{}*]|\\{line\\})+$", parentSchema: r.properties.branches.properties.release.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
              } else {
                let n = { instancePath: o + "/branches/release/" + a, schemaPath: "#/properties/branches/properties/release/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.branches.properties.release.items.type, parentSchema: r.properties.branches.properties.release.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/branches/release", schemaPath: "#/properties/branches/properties/release/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.branches.properties.release.type, parentSchema: r.properties.branches.properties.release, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/branches", schemaPath: "#/properties/branches/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.branches.type, parentSchema: r.properties.branches, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.limits !== void 0) {
      let d = y.limits;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let t in d) if (!T.call(r.properties.limits.properties, t)) {
          let s = { instancePath: o + "/limits", schemaPath: "#/properties/limits/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: t }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.limits, data: d };
          e === null ? e = [s] : e.push(s), i++;
        }
        if (d.fires_per_hour !== void 0) {
          let t = d.fires_per_hour;
          if (!(typeof t == "number" && !(t % 1) && !isNaN(t) && isFinite(t))) {
            let s = { instancePath: o + "/limits/fires_per_hour", schemaPath: "#/properties/limits/properties/fires_per_hour/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.limits.properties.fires_per_hour.type, parentSchema: r.properties.limits.properties.fires_per_hour, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (typeof t == "number" && isFinite(t)) {
            if (t > 9007199254740991 || isNaN(t)) {
              let s = { instancePath: o + "/limits/fires_per_hour", schemaPath: "#/properties/limits/properties/fires_per_hour/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, message: "must be <= 9007199254740991", schema: 9007199254740991, parentSchema: r.properties.limits.properties.fires_per_hour, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
            if (t < 1 || isNaN(t)) {
              let s = { instancePath: o + "/limits/fires_per_hour", schemaPath: "#/properties/limits/properties/fires_per_hour/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.limits.properties.fires_per_hour, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          }
        }
        if (d.fires_per_subject !== void 0) {
          let t = d.fires_per_subject;
          if (!(typeof t == "number" && !(t % 1) && !isNaN(t) && isFinite(t))) {
            let s = { instancePath: o + "/limits/fires_per_subject", schemaPath: "#/properties/limits/properties/fires_per_subject/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.limits.properties.fires_per_subject.type, parentSchema: r.properties.limits.properties.fires_per_subject, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (typeof t == "number" && isFinite(t)) {
            if (t > 100 || isNaN(t)) {
              let s = { instancePath: o + "/limits/fires_per_subject", schemaPath: "#/properties/limits/properties/fires_per_subject/maximum", keyword: "maximum", params: { comparison: "<=", limit: 100 }, message: "must be <= 100", schema: 100, parentSchema: r.properties.limits.properties.fires_per_subject, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
            if (t < 1 || isNaN(t)) {
              let s = { instancePath: o + "/limits/fires_per_subject", schemaPath: "#/properties/limits/properties/fires_per_subject/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.limits.properties.fires_per_subject, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          }
        }
        if (d.max_running !== void 0) {
          let t = d.max_running;
          if (!(typeof t == "number" && !(t % 1) && !isNaN(t) && isFinite(t))) {
            let s = { instancePath: o + "/limits/max_running", schemaPath: "#/properties/limits/properties/max_running/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.limits.properties.max_running.type, parentSchema: r.properties.limits.properties.max_running, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (typeof t == "number" && isFinite(t)) {
            if (t > 100 || isNaN(t)) {
              let s = { instancePath: o + "/limits/max_running", schemaPath: "#/properties/limits/properties/max_running/maximum", keyword: "maximum", params: { comparison: "<=", limit: 100 }, message: "must be <= 100", schema: 100, parentSchema: r.properties.limits.properties.max_running, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
            if (t < 1 || isNaN(t)) {
              let s = { instancePath: o + "/limits/max_running", schemaPath: "#/properties/limits/properties/max_running/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.limits.properties.max_running, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          }
        }
        if (d.usd_per_day !== void 0) {
          let t = d.usd_per_day;
          if (typeof t == "number" && isFinite(t)) {
            if (t <= 0 || isNaN(t)) {
              let s = { instancePath: o + "/limits/usd_per_day", schemaPath: "#/properties/limits/properties/usd_per_day/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: r.properties.limits.properties.usd_per_day, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          } else {
            let s = { instancePath: o + "/limits/usd_per_day", schemaPath: "#/properties/limits/properties/usd_per_day/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: r.properties.limits.properties.usd_per_day.type, parentSchema: r.properties.limits.properties.usd_per_day, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.usd_per_request !== void 0) {
          let t = d.usd_per_request;
          if (typeof t == "number" && isFinite(t)) {
            if (t <= 0 || isNaN(t)) {
              let s = { instancePath: o + "/limits/usd_per_request", schemaPath: "#/properties/limits/properties/usd_per_request/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: r.properties.limits.properties.usd_per_request, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          } else {
            let s = { instancePath: o + "/limits/usd_per_request", schemaPath: "#/properties/limits/properties/usd_per_request/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: r.properties.limits.properties.usd_per_request.type, parentSchema: r.properties.limits.properties.usd_per_request, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.banned_models !== void 0) {
          let t = d.banned_models;
          if (Array.isArray(t)) {
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p == "string") {
                if (!Z.test(p)) {
                  let n = { instancePath: o + "/limits/banned_models/" + a, schemaPath: "#/properties/limits/properties/banned_models/items/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w.:/@[\\]-]*$" }, message: 'must match pattern "^\\w[\\w.:/@[\\]-]*$"', schema: "^\\w[\\w.:/@[\\]-]*$", parentSchema: r.properties.limits.properties.banned_models.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
              } else {
                let n = { instancePath: o + "/limits/banned_models/" + a, schemaPath: "#/properties/limits/properties/banned_models/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.limits.properties.banned_models.items.type, parentSchema: r.properties.limits.properties.banned_models.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/limits/banned_models", schemaPath: "#/properties/limits/properties/banned_models/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.limits.properties.banned_models.type, parentSchema: r.properties.limits.properties.banned_models, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.look_back_hours !== void 0) {
          let t = d.look_back_hours;
          if (!(typeof t == "number" && !(t % 1) && !isNaN(t) && isFinite(t))) {
            let s = { instancePath: o + "/limits/look_back_hours", schemaPath: "#/properties/limits/properties/look_back_hours/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.limits.properties.look_back_hours.type, parentSchema: r.properties.limits.properties.look_back_hours, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (typeof t == "number" && isFinite(t)) {
            if (t > 720 || isNaN(t)) {
              let s = { instancePath: o + "/limits/look_back_hours", schemaPath: "#/properties/limits/properties/look_back_hours/maximum", keyword: "maximum", params: { comparison: "<=", limit: 720 }, message: "must be <= 720", schema: 720, parentSchema: r.properties.limits.properties.look_back_hours, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
            if (t < 1 || isNaN(t)) {
              let s = { instancePath: o + "/limits/look_back_hours", schemaPath: "#/properties/limits/properties/look_back_hours/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.limits.properties.look_back_hours, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          }
        }
        if (d.pass_minutes !== void 0) {
          let t = d.pass_minutes;
          if (!(typeof t == "number" && !(t % 1) && !isNaN(t) && isFinite(t))) {
            let s = { instancePath: o + "/limits/pass_minutes", schemaPath: "#/properties/limits/properties/pass_minutes/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.limits.properties.pass_minutes.type, parentSchema: r.properties.limits.properties.pass_minutes, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (typeof t == "number" && isFinite(t)) {
            if (t > 1440 || isNaN(t)) {
              let s = { instancePath: o + "/limits/pass_minutes", schemaPath: "#/properties/limits/properties/pass_minutes/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1440 }, message: "must be <= 1440", schema: 1440, parentSchema: r.properties.limits.properties.pass_minutes, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
            if (t < 1 || isNaN(t)) {
              let s = { instancePath: o + "/limits/pass_minutes", schemaPath: "#/properties/limits/properties/pass_minutes/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.limits.properties.pass_minutes, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          }
        }
        if (d.pass_requests !== void 0) {
          let t = d.pass_requests;
          if (!(typeof t == "number" && !(t % 1) && !isNaN(t) && isFinite(t))) {
            let s = { instancePath: o + "/limits/pass_requests", schemaPath: "#/properties/limits/properties/pass_requests/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.limits.properties.pass_requests.type, parentSchema: r.properties.limits.properties.pass_requests, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (typeof t == "number" && isFinite(t)) {
            if (t > 9007199254740991 || isNaN(t)) {
              let s = { instancePath: o + "/limits/pass_requests", schemaPath: "#/properties/limits/properties/pass_requests/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, message: "must be <= 9007199254740991", schema: 9007199254740991, parentSchema: r.properties.limits.properties.pass_requests, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
            if (t < 50 || isNaN(t)) {
              let s = { instancePath: o + "/limits/pass_requests", schemaPath: "#/properties/limits/properties/pass_requests/minimum", keyword: "minimum", params: { comparison: ">=", limit: 50 }, message: "must be >= 50", schema: 50, parentSchema: r.properties.limits.properties.pass_requests, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          }
        }
      } else {
        let t = { instancePath: o + "/limits", schemaPath: "#/properties/limits/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.limits.type, parentSchema: r.properties.limits, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.sweep !== void 0) {
      let d = y.sweep;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let t in d) if (!T.call(r.properties.sweep.properties, t)) {
          let s = { instancePath: o + "/sweep", schemaPath: "#/properties/sweep/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: t }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.sweep, data: d };
          e === null ? e = [s] : e.push(s), i++;
        }
        if (d.tracker !== void 0) {
          let t = d.tracker;
          if (typeof t != "string") {
            let s = { instancePath: o + "/sweep/tracker", schemaPath: "#/properties/sweep/properties/tracker/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.tracker.type, parentSchema: r.properties.sweep.properties.tracker, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (!(t === "github" || t === "linear")) {
            let s = { instancePath: o + "/sweep/tracker", schemaPath: "#/properties/sweep/properties/tracker/enum", keyword: "enum", params: { allowedValues: r.properties.sweep.properties.tracker.enum }, message: "must be equal to one of the allowed values", schema: r.properties.sweep.properties.tracker.enum, parentSchema: r.properties.sweep.properties.tracker, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.strategy !== void 0) {
          let t = d.strategy;
          if (typeof t != "string") {
            let s = { instancePath: o + "/sweep/strategy", schemaPath: "#/properties/sweep/properties/strategy/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.strategy.type, parentSchema: r.properties.sweep.properties.strategy, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (!(t === "one" || t === "fleet")) {
            let s = { instancePath: o + "/sweep/strategy", schemaPath: "#/properties/sweep/properties/strategy/enum", keyword: "enum", params: { allowedValues: r.properties.sweep.properties.strategy.enum }, message: "must be equal to one of the allowed values", schema: r.properties.sweep.properties.strategy.enum, parentSchema: r.properties.sweep.properties.strategy, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.people !== void 0) {
          let t = d.people;
          if (t && typeof t == "object" && !Array.isArray(t)) {
            if (t.owner === void 0) {
              let s = { instancePath: o + "/sweep/people", schemaPath: "#/properties/sweep/properties/people/required", keyword: "required", params: { missingProperty: "owner" }, message: "must have required property 'owner'", schema: r.properties.sweep.properties.people.required, parentSchema: r.properties.sweep.properties.people, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
            for (let s in t) if (!(s === "owner" || s === "automation")) {
              let a = { instancePath: o + "/sweep/people", schemaPath: "#/properties/sweep/properties/people/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: s }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.sweep.properties.people, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            if (t.owner !== void 0) {
              let s = t.owner;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/people/owner", schemaPath: "#/properties/sweep/properties/people/properties/owner/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.people.properties.owner, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/people/owner", schemaPath: "#/properties/sweep/properties/people/properties/owner/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.people.properties.owner.type, parentSchema: r.properties.sweep.properties.people.properties.owner, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.automation !== void 0) {
              let s = t.automation;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/people/automation", schemaPath: "#/properties/sweep/properties/people/properties/automation/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.people.properties.automation, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/people/automation", schemaPath: "#/properties/sweep/properties/people/properties/automation/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.people.properties.automation.type, parentSchema: r.properties.sweep.properties.people.properties.automation, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/people", schemaPath: "#/properties/sweep/properties/people/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.properties.people.type, parentSchema: r.properties.sweep.properties.people, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.owner_repo !== void 0) {
          let t = d.owner_repo;
          if (typeof t == "string") {
            if (!L.test(t)) {
              let s = { instancePath: o + "/sweep/owner_repo", schemaPath: "#/properties/sweep/properties/owner_repo/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: r.properties.sweep.properties.owner_repo, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          } else {
            let s = { instancePath: o + "/sweep/owner_repo", schemaPath: "#/properties/sweep/properties/owner_repo/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.owner_repo.type, parentSchema: r.properties.sweep.properties.owner_repo, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.allow !== void 0) {
          let t = d.allow;
          if (Array.isArray(t)) {
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p == "string") {
                if (!g.test(p)) {
                  let n = { instancePath: o + "/sweep/allow/" + a, schemaPath: "#/properties/sweep/properties/allow/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.allow.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
              } else {
                let n = { instancePath: o + "/sweep/allow/" + a, schemaPath: "#/properties/sweep/properties/allow/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.allow.items.type, parentSchema: r.properties.sweep.properties.allow.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/allow", schemaPath: "#/properties/sweep/properties/allow/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.allow.type, parentSchema: r.properties.sweep.properties.allow, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.excluded_teams !== void 0) {
          let t = d.excluded_teams;
          if (Array.isArray(t)) {
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p == "string") {
                if (!g.test(p)) {
                  let n = { instancePath: o + "/sweep/excluded_teams/" + a, schemaPath: "#/properties/sweep/properties/excluded_teams/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.excluded_teams.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
              } else {
                let n = { instancePath: o + "/sweep/excluded_teams/" + a, schemaPath: "#/properties/sweep/properties/excluded_teams/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.excluded_teams.items.type, parentSchema: r.properties.sweep.properties.excluded_teams.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/excluded_teams", schemaPath: "#/properties/sweep/properties/excluded_teams/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.excluded_teams.type, parentSchema: r.properties.sweep.properties.excluded_teams, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.time_zone !== void 0) {
          let t = d.time_zone;
          if (typeof t == "string") {
            if (!g.test(t)) {
              let s = { instancePath: o + "/sweep/time_zone", schemaPath: "#/properties/sweep/properties/time_zone/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.time_zone, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          } else {
            let s = { instancePath: o + "/sweep/time_zone", schemaPath: "#/properties/sweep/properties/time_zone/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.time_zone.type, parentSchema: r.properties.sweep.properties.time_zone, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.labels !== void 0) {
          let t = d.labels;
          if (t && typeof t == "object" && !Array.isArray(t)) {
            for (let s in t) if (!T.call(r.properties.sweep.properties.labels.properties, s)) {
              let a = { instancePath: o + "/sweep/labels", schemaPath: "#/properties/sweep/properties/labels/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: s }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.sweep.properties.labels, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            if (t.grant !== void 0) {
              let s = t.grant;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/labels/grant", schemaPath: "#/properties/sweep/properties/labels/properties/grant/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.grant, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/grant", schemaPath: "#/properties/sweep/properties/labels/properties/grant/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.grant.type, parentSchema: r.properties.sweep.properties.labels.properties.grant, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.escalated !== void 0) {
              let s = t.escalated;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/labels/escalated", schemaPath: "#/properties/sweep/properties/labels/properties/escalated/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.escalated, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/escalated", schemaPath: "#/properties/sweep/properties/labels/properties/escalated/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.escalated.type, parentSchema: r.properties.sweep.properties.labels.properties.escalated, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.human !== void 0) {
              let s = t.human;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/labels/human", schemaPath: "#/properties/sweep/properties/labels/properties/human/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.human, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/human", schemaPath: "#/properties/sweep/properties/labels/properties/human/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.human.type, parentSchema: r.properties.sweep.properties.labels.properties.human, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.other_executors !== void 0) {
              let s = t.other_executors;
              if (Array.isArray(s)) {
                let a = s.length;
                for (let p = 0; p < a; p++) {
                  let n = s[p];
                  if (typeof n == "string") {
                    if (!g.test(n)) {
                      let l = { instancePath: o + "/sweep/labels/other_executors/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/other_executors/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.other_executors.items, data: n };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                  } else {
                    let l = { instancePath: o + "/sweep/labels/other_executors/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/other_executors/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.other_executors.items.type, parentSchema: r.properties.sweep.properties.labels.properties.other_executors.items, data: n };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/other_executors", schemaPath: "#/properties/sweep/properties/labels/properties/other_executors/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.labels.properties.other_executors.type, parentSchema: r.properties.sweep.properties.labels.properties.other_executors, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.attended_only !== void 0) {
              let s = t.attended_only;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/labels/attended_only", schemaPath: "#/properties/sweep/properties/labels/properties/attended_only/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.attended_only, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/attended_only", schemaPath: "#/properties/sweep/properties/labels/properties/attended_only/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.attended_only.type, parentSchema: r.properties.sweep.properties.labels.properties.attended_only, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.go !== void 0) {
              let s = t.go;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/labels/go", schemaPath: "#/properties/sweep/properties/labels/properties/go/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.go, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/go", schemaPath: "#/properties/sweep/properties/labels/properties/go/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.go.type, parentSchema: r.properties.sweep.properties.labels.properties.go, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.triage !== void 0) {
              let s = t.triage;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/labels/triage", schemaPath: "#/properties/sweep/properties/labels/properties/triage/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.triage, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/triage", schemaPath: "#/properties/sweep/properties/labels/properties/triage/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.triage.type, parentSchema: r.properties.sweep.properties.labels.properties.triage, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.holds !== void 0) {
              let s = t.holds;
              if (Array.isArray(s)) {
                let a = s.length;
                for (let p = 0; p < a; p++) {
                  let n = s[p];
                  if (typeof n == "string") {
                    if (!g.test(n)) {
                      let l = { instancePath: o + "/sweep/labels/holds/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/holds/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.holds.items, data: n };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                  } else {
                    let l = { instancePath: o + "/sweep/labels/holds/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/holds/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.holds.items.type, parentSchema: r.properties.sweep.properties.labels.properties.holds.items, data: n };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/holds", schemaPath: "#/properties/sweep/properties/labels/properties/holds/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.labels.properties.holds.type, parentSchema: r.properties.sweep.properties.labels.properties.holds, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.epics !== void 0) {
              let s = t.epics;
              if (Array.isArray(s)) {
                let a = s.length;
                for (let p = 0; p < a; p++) {
                  let n = s[p];
                  if (typeof n == "string") {
                    if (!g.test(n)) {
                      let l = { instancePath: o + "/sweep/labels/epics/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/epics/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.epics.items, data: n };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                  } else {
                    let l = { instancePath: o + "/sweep/labels/epics/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/epics/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.epics.items.type, parentSchema: r.properties.sweep.properties.labels.properties.epics.items, data: n };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/epics", schemaPath: "#/properties/sweep/properties/labels/properties/epics/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.labels.properties.epics.type, parentSchema: r.properties.sweep.properties.labels.properties.epics, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.priorities !== void 0) {
              let s = t.priorities;
              if (Array.isArray(s)) {
                if (s.length < 1) {
                  let p = { instancePath: o + "/sweep/labels/priorities", schemaPath: "#/properties/sweep/properties/labels/properties/priorities/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.sweep.properties.labels.properties.priorities, data: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
                let a = s.length;
                for (let p = 0; p < a; p++) {
                  let n = s[p];
                  if (typeof n == "string") {
                    if (!g.test(n)) {
                      let l = { instancePath: o + "/sweep/labels/priorities/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/priorities/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.priorities.items, data: n };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                  } else {
                    let l = { instancePath: o + "/sweep/labels/priorities/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/priorities/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.priorities.items.type, parentSchema: r.properties.sweep.properties.labels.properties.priorities.items, data: n };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/priorities", schemaPath: "#/properties/sweep/properties/labels/properties/priorities/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.labels.properties.priorities.type, parentSchema: r.properties.sweep.properties.labels.properties.priorities, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.sizes !== void 0) {
              let s = t.sizes;
              if (Array.isArray(s)) {
                let a = s.length;
                for (let p = 0; p < a; p++) {
                  let n = s[p];
                  if (typeof n == "string") {
                    if (!g.test(n)) {
                      let l = { instancePath: o + "/sweep/labels/sizes/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/sizes/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.labels.properties.sizes.items, data: n };
                      e === null ? e = [l] : e.push(l), i++;
                    }
                  } else {
                    let l = { instancePath: o + "/sweep/labels/sizes/" + p, schemaPath: "#/properties/sweep/properties/labels/properties/sizes/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.labels.properties.sizes.items.type, parentSchema: r.properties.sweep.properties.labels.properties.sizes.items, data: n };
                    e === null ? e = [l] : e.push(l), i++;
                  }
                }
              } else {
                let a = { instancePath: o + "/sweep/labels/sizes", schemaPath: "#/properties/sweep/properties/labels/properties/sizes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.labels.properties.sizes.type, parentSchema: r.properties.sweep.properties.labels.properties.sizes, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/labels", schemaPath: "#/properties/sweep/properties/labels/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.properties.labels.type, parentSchema: r.properties.sweep.properties.labels, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.states !== void 0) {
          let t = d.states;
          if (t && typeof t == "object" && !Array.isArray(t)) {
            for (let s in t) if (!(s === "todo" || s === "in_progress" || s === "in_review" || s === "blocked")) {
              let a = { instancePath: o + "/sweep/states", schemaPath: "#/properties/sweep/properties/states/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: s }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.sweep.properties.states, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            if (t.todo !== void 0) {
              let s = t.todo;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/states/todo", schemaPath: "#/properties/sweep/properties/states/properties/todo/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.states.properties.todo, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/states/todo", schemaPath: "#/properties/sweep/properties/states/properties/todo/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.states.properties.todo.type, parentSchema: r.properties.sweep.properties.states.properties.todo, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.in_progress !== void 0) {
              let s = t.in_progress;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/states/in_progress", schemaPath: "#/properties/sweep/properties/states/properties/in_progress/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.states.properties.in_progress, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/states/in_progress", schemaPath: "#/properties/sweep/properties/states/properties/in_progress/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.states.properties.in_progress.type, parentSchema: r.properties.sweep.properties.states.properties.in_progress, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.in_review !== void 0) {
              let s = t.in_review;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/states/in_review", schemaPath: "#/properties/sweep/properties/states/properties/in_review/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.states.properties.in_review, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/states/in_review", schemaPath: "#/properties/sweep/properties/states/properties/in_review/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.states.properties.in_review.type, parentSchema: r.properties.sweep.properties.states.properties.in_review, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.blocked !== void 0) {
              let s = t.blocked;
              if (typeof s == "string") {
                if (!g.test(s)) {
                  let a = { instancePath: o + "/sweep/states/blocked", schemaPath: "#/properties/sweep/properties/states/properties/blocked/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.states.properties.blocked, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/states/blocked", schemaPath: "#/properties/sweep/properties/states/properties/blocked/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.states.properties.blocked.type, parentSchema: r.properties.sweep.properties.states.properties.blocked, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/states", schemaPath: "#/properties/sweep/properties/states/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.properties.states.type, parentSchema: r.properties.sweep.properties.states, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.efforts !== void 0) {
          let t = d.efforts;
          if (Array.isArray(t)) {
            if (t.length < 1) {
              let a = { instancePath: o + "/sweep/efforts", schemaPath: "#/properties/sweep/properties/efforts/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.sweep.properties.efforts, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p == "string") {
                if (!g.test(p)) {
                  let n = { instancePath: o + "/sweep/efforts/" + a, schemaPath: "#/properties/sweep/properties/efforts/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.efforts.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
              } else {
                let n = { instancePath: o + "/sweep/efforts/" + a, schemaPath: "#/properties/sweep/properties/efforts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.efforts.items.type, parentSchema: r.properties.sweep.properties.efforts.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/efforts", schemaPath: "#/properties/sweep/properties/efforts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.efforts.type, parentSchema: r.properties.sweep.properties.efforts, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.types !== void 0) {
          let t = d.types;
          if (Array.isArray(t)) {
            if (t.length < 1) {
              let a = { instancePath: o + "/sweep/types", schemaPath: "#/properties/sweep/properties/types/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.sweep.properties.types, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p == "string") {
                if (!g.test(p)) {
                  let n = { instancePath: o + "/sweep/types/" + a, schemaPath: "#/properties/sweep/properties/types/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.types.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
              } else {
                let n = { instancePath: o + "/sweep/types/" + a, schemaPath: "#/properties/sweep/properties/types/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.types.items.type, parentSchema: r.properties.sweep.properties.types.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/types", schemaPath: "#/properties/sweep/properties/types/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.types.type, parentSchema: r.properties.sweep.properties.types, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.max_attempts !== void 0) {
          let t = d.max_attempts;
          if (!(typeof t == "number" && !(t % 1) && !isNaN(t) && isFinite(t))) {
            let s = { instancePath: o + "/sweep/max_attempts", schemaPath: "#/properties/sweep/properties/max_attempts/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.sweep.properties.max_attempts.type, parentSchema: r.properties.sweep.properties.max_attempts, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
          if (typeof t == "number" && isFinite(t)) {
            if (t > 20 || isNaN(t)) {
              let s = { instancePath: o + "/sweep/max_attempts", schemaPath: "#/properties/sweep/properties/max_attempts/maximum", keyword: "maximum", params: { comparison: "<=", limit: 20 }, message: "must be <= 20", schema: 20, parentSchema: r.properties.sweep.properties.max_attempts, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
            if (t < 1 || isNaN(t)) {
              let s = { instancePath: o + "/sweep/max_attempts", schemaPath: "#/properties/sweep/properties/max_attempts/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.sweep.properties.max_attempts, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          }
        }
        if (d.lanes !== void 0) {
          let t = d.lanes;
          if (t && typeof t == "object" && !Array.isArray(t)) {
            for (let s in t) {
              let a = i;
              if (typeof s == "string") {
                if (!de.test(s)) {
                  let p = { instancePath: o + "/sweep/lanes", schemaPath: "#/properties/sweep/properties/lanes/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[a-z][a-z0-9-]*$" }, message: 'must match pattern "^[a-z][a-z0-9-]*$"', schema: "^[a-z][a-z0-9-]*$", parentSchema: r.properties.sweep.properties.lanes.propertyNames, data: s, propertyName: s };
                  e === null ? e = [p] : e.push(p), i++;
                }
              } else {
                let p = { instancePath: o + "/sweep/lanes", schemaPath: "#/properties/sweep/properties/lanes/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.lanes.propertyNames.type, parentSchema: r.properties.sweep.properties.lanes.propertyNames, data: s, propertyName: s };
                e === null ? e = [p] : e.push(p), i++;
              }
              var pe = a === i;
              if (!pe) {
                let p = { instancePath: o + "/sweep/lanes", schemaPath: "#/properties/sweep/properties/lanes/propertyNames", keyword: "propertyNames", params: { propertyName: s }, message: "property name must be valid", schema: r.properties.sweep.properties.lanes.propertyNames, parentSchema: r.properties.sweep.properties.lanes, data: t };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
            for (let s in t) {
              let a = t[s];
              if (a && typeof a == "object" && !Array.isArray(a)) {
                for (let p in a) if (!(p === "label" || p === "runner" || p === "profile" || p === "model" || p === "reaches")) {
                  let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.sweep.properties.lanes.additionalProperties, data: a };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (a.label !== void 0) {
                  let p = a.label;
                  if (typeof p == "string") {
                    if (!g.test(p)) {
                      let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/label", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/label/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.label, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/label", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/label/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.lanes.additionalProperties.properties.label.type, parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.label, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (a.runner !== void 0) {
                  let p = a.runner;
                  if (typeof p == "string") {
                    if (!g.test(p)) {
                      let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/runner", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/runner/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.runner, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/runner", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/runner/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.lanes.additionalProperties.properties.runner.type, parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.runner, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (a.profile !== void 0) {
                  let p = a.profile;
                  if (typeof p == "string") {
                    if (!g.test(p)) {
                      let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/profile", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/profile/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.profile, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/profile", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/profile/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.lanes.additionalProperties.properties.profile.type, parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.profile, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (a.model !== void 0) {
                  let p = a.model;
                  if (typeof p == "string") {
                    if (!Z.test(p)) {
                      let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/model", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/model/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w.:/@[\\]-]*$" }, message: 'must match pattern "^\\w[\\w.:/@[\\]-]*$"', schema: "^\\w[\\w.:/@[\\]-]*$", parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.model, data: p };
                      e === null ? e = [n] : e.push(n), i++;
                    }
                  } else {
                    let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/model", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.lanes.additionalProperties.properties.model.type, parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.model, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
                if (a.reaches !== void 0) {
                  let p = a.reaches;
                  if (Array.isArray(p)) {
                    let n = p.length;
                    for (let l = 0; l < n; l++) {
                      let h = p[l];
                      if (typeof h != "string") {
                        let b = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/reaches/" + l, schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/reaches/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.lanes.additionalProperties.properties.reaches.items.type, parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.reaches.items, data: h };
                        e === null ? e = [b] : e.push(b), i++;
                      }
                      if (!(h === "figma" || h === "attachment" || h === "web" || h === "repo" || h === "credential")) {
                        let b = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/reaches/" + l, schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/reaches/items/enum", keyword: "enum", params: { allowedValues: r.properties.sweep.properties.lanes.additionalProperties.properties.reaches.items.enum }, message: "must be equal to one of the allowed values", schema: r.properties.sweep.properties.lanes.additionalProperties.properties.reaches.items.enum, parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.reaches.items, data: h };
                        e === null ? e = [b] : e.push(b), i++;
                      }
                    }
                  } else {
                    let n = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1") + "/reaches", schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/properties/reaches/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.lanes.additionalProperties.properties.reaches.type, parentSchema: r.properties.sweep.properties.lanes.additionalProperties.properties.reaches, data: p };
                    e === null ? e = [n] : e.push(n), i++;
                  }
                }
              } else {
                let p = { instancePath: o + "/sweep/lanes/" + s.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/sweep/properties/lanes/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.properties.lanes.additionalProperties.type, parentSchema: r.properties.sweep.properties.lanes.additionalProperties, data: a };
                e === null ? e = [p] : e.push(p), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/lanes", schemaPath: "#/properties/sweep/properties/lanes/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.properties.lanes.type, parentSchema: r.properties.sweep.properties.lanes, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.judge !== void 0) {
          let t = d.judge, s = i, a = false, p = i;
          if (t && typeof t == "object" && !Array.isArray(t)) {
            if (t.runner === void 0) {
              let l = { instancePath: o + "/sweep/judge", schemaPath: "#/properties/sweep/properties/judge/anyOf/0/required", keyword: "required", params: { missingProperty: "runner" }, message: "must have required property 'runner'", schema: r.properties.sweep.properties.judge.anyOf[0].required, parentSchema: r.properties.sweep.properties.judge.anyOf[0], data: t };
              e === null ? e = [l] : e.push(l), i++;
            }
            for (let l in t) if (!(l === "runner" || l === "model")) {
              let h = { instancePath: o + "/sweep/judge", schemaPath: "#/properties/sweep/properties/judge/anyOf/0/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: l }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.sweep.properties.judge.anyOf[0], data: t };
              e === null ? e = [h] : e.push(h), i++;
            }
            if (t.runner !== void 0) {
              let l = t.runner;
              if (typeof l == "string") {
                if (!g.test(l)) {
                  let h = { instancePath: o + "/sweep/judge/runner", schemaPath: "#/properties/sweep/properties/judge/anyOf/0/properties/runner/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.judge.anyOf[0].properties.runner, data: l };
                  e === null ? e = [h] : e.push(h), i++;
                }
              } else {
                let h = { instancePath: o + "/sweep/judge/runner", schemaPath: "#/properties/sweep/properties/judge/anyOf/0/properties/runner/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.judge.anyOf[0].properties.runner.type, parentSchema: r.properties.sweep.properties.judge.anyOf[0].properties.runner, data: l };
                e === null ? e = [h] : e.push(h), i++;
              }
            }
            if (t.model !== void 0) {
              let l = t.model;
              if (typeof l == "string") {
                if (!Z.test(l)) {
                  let h = { instancePath: o + "/sweep/judge/model", schemaPath: "#/properties/sweep/properties/judge/anyOf/0/properties/model/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w.:/@[\\]-]*$" }, message: 'must match pattern "^\\w[\\w.:/@[\\]-]*$"', schema: "^\\w[\\w.:/@[\\]-]*$", parentSchema: r.properties.sweep.properties.judge.anyOf[0].properties.model, data: l };
                  e === null ? e = [h] : e.push(h), i++;
                }
              } else {
                let h = { instancePath: o + "/sweep/judge/model", schemaPath: "#/properties/sweep/properties/judge/anyOf/0/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.judge.anyOf[0].properties.model.type, parentSchema: r.properties.sweep.properties.judge.anyOf[0].properties.model, data: l };
                e === null ? e = [h] : e.push(h), i++;
              }
            }
          } else {
            let l = { instancePath: o + "/sweep/judge", schemaPath: "#/properties/sweep/properties/judge/anyOf/0/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.properties.judge.anyOf[0].type, parentSchema: r.properties.sweep.properties.judge.anyOf[0], data: t };
            e === null ? e = [l] : e.push(l), i++;
          }
          var V = p === i;
          a = a || V;
          let n = i;
          if (Array.isArray(t)) {
            if (t.length < 1) {
              let h = { instancePath: o + "/sweep/judge", schemaPath: "#/properties/sweep/properties/judge/anyOf/1/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.sweep.properties.judge.anyOf[1], data: t };
              e === null ? e = [h] : e.push(h), i++;
            }
            let l = t.length;
            for (let h = 0; h < l; h++) {
              let b = t[h];
              if (typeof b != "string") {
                let A = { instancePath: o + "/sweep/judge/" + h, schemaPath: "#/properties/sweep/properties/judge/anyOf/1/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.judge.anyOf[1].items.type, parentSchema: r.properties.sweep.properties.judge.anyOf[1].items, data: b };
                e === null ? e = [A] : e.push(A), i++;
              }
            }
          } else {
            let l = { instancePath: o + "/sweep/judge", schemaPath: "#/properties/sweep/properties/judge/anyOf/1/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.judge.anyOf[1].type, parentSchema: r.properties.sweep.properties.judge.anyOf[1], data: t };
            e === null ? e = [l] : e.push(l), i++;
          }
          var V = n === i;
          if (a = a || V, a) i = s, e !== null && (s ? e.length = s : e = null);
          else {
            let l = { instancePath: o + "/sweep/judge", schemaPath: "#/properties/sweep/properties/judge/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: r.properties.sweep.properties.judge.anyOf, parentSchema: r.properties.sweep.properties.judge, data: t };
            e === null ? e = [l] : e.push(l), i++;
          }
        }
        if (d.digest !== void 0) {
          let t = d.digest;
          if (t && typeof t == "object" && !Array.isArray(t)) {
            for (let s in t) if (!(s === "issue" || s === "url_env" || s === "secret_env")) {
              let a = { instancePath: o + "/sweep/digest", schemaPath: "#/properties/sweep/properties/digest/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: s }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.sweep.properties.digest, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            if (t.issue !== void 0) {
              let s = t.issue;
              if (!(typeof s == "number" && !(s % 1) && !isNaN(s) && isFinite(s))) {
                let a = { instancePath: o + "/sweep/digest/issue", schemaPath: "#/properties/sweep/properties/digest/properties/issue/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: r.properties.sweep.properties.digest.properties.issue.type, parentSchema: r.properties.sweep.properties.digest.properties.issue, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
              if (typeof s == "number" && isFinite(s)) {
                if (s > 9007199254740991 || isNaN(s)) {
                  let a = { instancePath: o + "/sweep/digest/issue", schemaPath: "#/properties/sweep/properties/digest/properties/issue/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, message: "must be <= 9007199254740991", schema: 9007199254740991, parentSchema: r.properties.sweep.properties.digest.properties.issue, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
                if (s < 1 || isNaN(s)) {
                  let a = { instancePath: o + "/sweep/digest/issue", schemaPath: "#/properties/sweep/properties/digest/properties/issue/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: r.properties.sweep.properties.digest.properties.issue, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              }
            }
            if (t.url_env !== void 0) {
              let s = t.url_env;
              if (typeof s == "string") {
                if (!q.test(s)) {
                  let a = { instancePath: o + "/sweep/digest/url_env", schemaPath: "#/properties/sweep/properties/digest/properties/url_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.sweep.properties.digest.properties.url_env, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/digest/url_env", schemaPath: "#/properties/sweep/properties/digest/properties/url_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.digest.properties.url_env.type, parentSchema: r.properties.sweep.properties.digest.properties.url_env, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
            if (t.secret_env !== void 0) {
              let s = t.secret_env;
              if (typeof s == "string") {
                if (!q.test(s)) {
                  let a = { instancePath: o + "/sweep/digest/secret_env", schemaPath: "#/properties/sweep/properties/digest/properties/secret_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: r.properties.sweep.properties.digest.properties.secret_env, data: s };
                  e === null ? e = [a] : e.push(a), i++;
                }
              } else {
                let a = { instancePath: o + "/sweep/digest/secret_env", schemaPath: "#/properties/sweep/properties/digest/properties/secret_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.digest.properties.secret_env.type, parentSchema: r.properties.sweep.properties.digest.properties.secret_env, data: s };
                e === null ? e = [a] : e.push(a), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/sweep/digest", schemaPath: "#/properties/sweep/properties/digest/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.properties.digest.type, parentSchema: r.properties.sweep.properties.digest, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.friction !== void 0) {
          let t = d.friction, s = i, a = false, p = i;
          if (typeof t == "string") {
            if (!g.test(t)) {
              let l = { instancePath: o + "/sweep/friction", schemaPath: "#/properties/sweep/properties/friction/anyOf/0/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.friction.anyOf[0], data: t };
              e === null ? e = [l] : e.push(l), i++;
            }
          } else {
            let l = { instancePath: o + "/sweep/friction", schemaPath: "#/properties/sweep/properties/friction/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.friction.anyOf[0].type, parentSchema: r.properties.sweep.properties.friction.anyOf[0], data: t };
            e === null ? e = [l] : e.push(l), i++;
          }
          var G = p === i;
          a = a || G;
          let n = i;
          if (t && typeof t == "object" && !Array.isArray(t)) {
            if (t.place === void 0) {
              let l = { instancePath: o + "/sweep/friction", schemaPath: "#/properties/sweep/properties/friction/anyOf/1/required", keyword: "required", params: { missingProperty: "place" }, message: "must have required property 'place'", schema: r.properties.sweep.properties.friction.anyOf[1].required, parentSchema: r.properties.sweep.properties.friction.anyOf[1], data: t };
              e === null ? e = [l] : e.push(l), i++;
            }
            for (let l in t) if (!(l === "place" || l === "labels" || l === "project")) {
              let h = { instancePath: o + "/sweep/friction", schemaPath: "#/properties/sweep/properties/friction/anyOf/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: l }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.sweep.properties.friction.anyOf[1], data: t };
              e === null ? e = [h] : e.push(h), i++;
            }
            if (t.place !== void 0) {
              let l = t.place;
              if (typeof l == "string") {
                if (!g.test(l)) {
                  let h = { instancePath: o + "/sweep/friction/place", schemaPath: "#/properties/sweep/properties/friction/anyOf/1/properties/place/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.friction.anyOf[1].properties.place, data: l };
                  e === null ? e = [h] : e.push(h), i++;
                }
              } else {
                let h = { instancePath: o + "/sweep/friction/place", schemaPath: "#/properties/sweep/properties/friction/anyOf/1/properties/place/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.friction.anyOf[1].properties.place.type, parentSchema: r.properties.sweep.properties.friction.anyOf[1].properties.place, data: l };
                e === null ? e = [h] : e.push(h), i++;
              }
            }
            if (t.labels !== void 0) {
              let l = t.labels;
              if (Array.isArray(l)) {
                let h = l.length;
                for (let b = 0; b < h; b++) {
                  let A = l[b];
                  if (typeof A == "string") {
                    if (!g.test(A)) {
                      let I = { instancePath: o + "/sweep/friction/labels/" + b, schemaPath: "#/properties/sweep/properties/friction/anyOf/1/properties/labels/items/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.friction.anyOf[1].properties.labels.items, data: A };
                      e === null ? e = [I] : e.push(I), i++;
                    }
                  } else {
                    let I = { instancePath: o + "/sweep/friction/labels/" + b, schemaPath: "#/properties/sweep/properties/friction/anyOf/1/properties/labels/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.friction.anyOf[1].properties.labels.items.type, parentSchema: r.properties.sweep.properties.friction.anyOf[1].properties.labels.items, data: A };
                    e === null ? e = [I] : e.push(I), i++;
                  }
                }
              } else {
                let h = { instancePath: o + "/sweep/friction/labels", schemaPath: "#/properties/sweep/properties/friction/anyOf/1/properties/labels/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.sweep.properties.friction.anyOf[1].properties.labels.type, parentSchema: r.properties.sweep.properties.friction.anyOf[1].properties.labels, data: l };
                e === null ? e = [h] : e.push(h), i++;
              }
            }
            if (t.project !== void 0) {
              let l = t.project;
              if (typeof l == "string") {
                if (!g.test(l)) {
                  let h = { instancePath: o + "/sweep/friction/project", schemaPath: "#/properties/sweep/properties/friction/anyOf/1/properties/project/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: r.properties.sweep.properties.friction.anyOf[1].properties.project, data: l };
                  e === null ? e = [h] : e.push(h), i++;
                }
              } else {
                let h = { instancePath: o + "/sweep/friction/project", schemaPath: "#/properties/sweep/properties/friction/anyOf/1/properties/project/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.sweep.properties.friction.anyOf[1].properties.project.type, parentSchema: r.properties.sweep.properties.friction.anyOf[1].properties.project, data: l };
                e === null ? e = [h] : e.push(h), i++;
              }
            }
          } else {
            let l = { instancePath: o + "/sweep/friction", schemaPath: "#/properties/sweep/properties/friction/anyOf/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.properties.friction.anyOf[1].type, parentSchema: r.properties.sweep.properties.friction.anyOf[1], data: t };
            e === null ? e = [l] : e.push(l), i++;
          }
          var G = n === i;
          if (a = a || G, a) i = s, e !== null && (s ? e.length = s : e = null);
          else {
            let l = { instancePath: o + "/sweep/friction", schemaPath: "#/properties/sweep/properties/friction/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: r.properties.sweep.properties.friction.anyOf, parentSchema: r.properties.sweep.properties.friction, data: t };
            e === null ? e = [l] : e.push(l), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/sweep", schemaPath: "#/properties/sweep/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.sweep.type, parentSchema: r.properties.sweep, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
    if (y.board !== void 0) {
      let d = y.board;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let t in d) if (!(t === "model" || t === "launch" || t === "review" || t === "roster" || t === "base" || t === "ignore_branches")) {
          let s = { instancePath: o + "/board", schemaPath: "#/properties/board/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: t }, message: "must NOT have additional properties", schema: false, parentSchema: r.properties.board, data: d };
          e === null ? e = [s] : e.push(s), i++;
        }
        if (d.model !== void 0) {
          let t = d.model;
          if (typeof t == "string") {
            if (!Z.test(t)) {
              let s = { instancePath: o + "/board/model", schemaPath: "#/properties/board/properties/model/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w.:/@[\\]-]*$" }, message: 'must match pattern "^\\w[\\w.:/@[\\]-]*$"', schema: "^\\w[\\w.:/@[\\]-]*$", parentSchema: r.properties.board.properties.model, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          } else {
            let s = { instancePath: o + "/board/model", schemaPath: "#/properties/board/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.board.properties.model.type, parentSchema: r.properties.board.properties.model, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.launch !== void 0) {
          let t = d.launch;
          if (Array.isArray(t)) {
            if (t.length < 1) {
              let a = { instancePath: o + "/board/launch", schemaPath: "#/properties/board/properties/launch/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.board.properties.launch, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p != "string") {
                let n = { instancePath: o + "/board/launch/" + a, schemaPath: "#/properties/board/properties/launch/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.board.properties.launch.items.type, parentSchema: r.properties.board.properties.launch.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/board/launch", schemaPath: "#/properties/board/properties/launch/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.board.properties.launch.type, parentSchema: r.properties.board.properties.launch, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.review !== void 0) {
          let t = d.review;
          if (Array.isArray(t)) {
            if (t.length < 1) {
              let a = { instancePath: o + "/board/review", schemaPath: "#/properties/board/properties/review/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.board.properties.review, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p != "string") {
                let n = { instancePath: o + "/board/review/" + a, schemaPath: "#/properties/board/properties/review/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.board.properties.review.items.type, parentSchema: r.properties.board.properties.review.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/board/review", schemaPath: "#/properties/board/properties/review/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.board.properties.review.type, parentSchema: r.properties.board.properties.review, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.roster !== void 0) {
          let t = d.roster;
          if (Array.isArray(t)) {
            if (t.length < 1) {
              let a = { instancePath: o + "/board/roster", schemaPath: "#/properties/board/properties/roster/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: r.properties.board.properties.roster, data: t };
              e === null ? e = [a] : e.push(a), i++;
            }
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p != "string") {
                let n = { instancePath: o + "/board/roster/" + a, schemaPath: "#/properties/board/properties/roster/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.board.properties.roster.items.type, parentSchema: r.properties.board.properties.roster.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/board/roster", schemaPath: "#/properties/board/properties/roster/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.board.properties.roster.type, parentSchema: r.properties.board.properties.roster, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.base !== void 0) {
          let t = d.base;
          if (typeof t == "string") {
            if (!ce.test(t)) {
              let s = { instancePath: o + "/board/base", schemaPath: "#/properties/board/properties/base/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w./-]*$" }, message: 'must match pattern "^\\w[\\w./-]*$"', schema: "^\\w[\\w./-]*$", parentSchema: r.properties.board.properties.base, data: t };
              e === null ? e = [s] : e.push(s), i++;
            }
          } else {
            let s = { instancePath: o + "/board/base", schemaPath: "#/properties/board/properties/base/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.board.properties.base.type, parentSchema: r.properties.board.properties.base, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
        if (d.ignore_branches !== void 0) {
          let t = d.ignore_branches;
          if (Array.isArray(t)) {
            let s = t.length;
            for (let a = 0; a < s; a++) {
              let p = t[a];
              if (typeof p == "string") {
                if (N(p) > 255) {
                  let n = { instancePath: o + "/board/ignore_branches/" + a, schemaPath: "#/properties/board/properties/ignore_branches/items/maxLength", keyword: "maxLength", params: { limit: 255 }, message: "must NOT have more than 255 characters", schema: 255, parentSchema: r.properties.board.properties.ignore_branches.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
                if (N(p) < 1) {
                  let n = { instancePath: o + "/board/ignore_branches/" + a, schemaPath: "#/properties/board/properties/ignore_branches/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: r.properties.board.properties.ignore_branches.items, data: p };
                  e === null ? e = [n] : e.push(n), i++;
                }
              } else {
                let n = { instancePath: o + "/board/ignore_branches/" + a, schemaPath: "#/properties/board/properties/ignore_branches/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: r.properties.board.properties.ignore_branches.items.type, parentSchema: r.properties.board.properties.ignore_branches.items, data: p };
                e === null ? e = [n] : e.push(n), i++;
              }
            }
          } else {
            let s = { instancePath: o + "/board/ignore_branches", schemaPath: "#/properties/board/properties/ignore_branches/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: r.properties.board.properties.ignore_branches.type, parentSchema: r.properties.board.properties.ignore_branches, data: t };
            e === null ? e = [s] : e.push(s), i++;
          }
        }
      } else {
        let t = { instancePath: o + "/board", schemaPath: "#/properties/board/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.properties.board.type, parentSchema: r.properties.board, data: d };
        e === null ? e = [t] : e.push(t), i++;
      }
    }
  } else {
    let d = { instancePath: o, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: r.type, parentSchema: r, data: y };
    e === null ? e = [d] : e.push(d), i++;
  }
  return B.errors = e, i === 0;
}
B.evaluated = { props: true, dynamicProps: false, dynamicItems: false };
var ge = C;
var S = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", properties: { event: { type: "string", enum: ["issues.labeled", "issues.opened", "pull_request.labeled", "pull_request.opened"], description: "The GitHub event and its action. `pull_request_target` counts as `pull_request`." }, label: { type: "string", description: "One label, in any letter case. A `labeled` rule needs it; an `opened` rule leaves it out or empty." }, loop: { anyOf: [{ type: "string", pattern: "^(?!none$)[a-z][a-z0-9-]*$", description: `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, { type: "null" }], description: `Name the loop to start, or write null to disable a base or shared rule. A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, defer_while_open_to: { type: "string", deprecated: true, description: "From umbraco-ai-ops, and without effect: the port loop always waits for an open pull request." } }, required: ["event", "loop"], additionalProperties: false, description: "A rule. It replaces the base or shared rule that has the same event and label." };
function C(y, { instancePath: o = "", parentData: z, parentDataProperty: j, rootData: x = y, dynamicAnchors: U = {} } = {}) {
  let e = null, i = 0, O = C.evaluated;
  if (O.dynamicProps && (O.props = void 0), O.dynamicItems && (O.items = void 0), y && typeof y == "object" && !Array.isArray(y)) {
    if (y.event === void 0) {
      let m = { instancePath: o, schemaPath: "#/required", keyword: "required", params: { missingProperty: "event" }, message: "must have required property 'event'", schema: S.required, parentSchema: S, data: y };
      e === null ? e = [m] : e.push(m), i++;
    }
    if (y.loop === void 0) {
      let m = { instancePath: o, schemaPath: "#/required", keyword: "required", params: { missingProperty: "loop" }, message: "must have required property 'loop'", schema: S.required, parentSchema: S, data: y };
      e === null ? e = [m] : e.push(m), i++;
    }
    for (let m in y) if (!(m === "event" || m === "label" || m === "loop" || m === "defer_while_open_to")) {
      let c = { instancePath: o, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: m }, message: "must NOT have additional properties", schema: false, parentSchema: S, data: y };
      e === null ? e = [c] : e.push(c), i++;
    }
    if (y.event !== void 0) {
      let m = y.event;
      if (typeof m != "string") {
        let c = { instancePath: o + "/event", schemaPath: "#/properties/event/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: S.properties.event.type, parentSchema: S.properties.event, data: m };
        e === null ? e = [c] : e.push(c), i++;
      }
      if (!(m === "issues.labeled" || m === "issues.opened" || m === "pull_request.labeled" || m === "pull_request.opened")) {
        let c = { instancePath: o + "/event", schemaPath: "#/properties/event/enum", keyword: "enum", params: { allowedValues: S.properties.event.enum }, message: "must be equal to one of the allowed values", schema: S.properties.event.enum, parentSchema: S.properties.event, data: m };
        e === null ? e = [c] : e.push(c), i++;
      }
    }
    if (y.label !== void 0) {
      let m = y.label;
      if (typeof m != "string") {
        let c = { instancePath: o + "/label", schemaPath: "#/properties/label/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: S.properties.label.type, parentSchema: S.properties.label, data: m };
        e === null ? e = [c] : e.push(c), i++;
      }
    }
    if (y.loop !== void 0) {
      let m = y.loop, c = i, _ = false, w = i;
      if (typeof m == "string") {
        if (!E.test(m)) {
          let v = { instancePath: o + "/loop", schemaPath: "#/properties/loop/anyOf/0/pattern", keyword: "pattern", params: { pattern: "^(?!none$)[a-z][a-z0-9-]*$" }, message: 'must match pattern "^(?!none$)[a-z][a-z0-9-]*$"', schema: "^(?!none$)[a-z][a-z0-9-]*$", parentSchema: S.properties.loop.anyOf[0], data: m };
          e === null ? e = [v] : e.push(v), i++;
        }
      } else {
        let v = { instancePath: o + "/loop", schemaPath: "#/properties/loop/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: S.properties.loop.anyOf[0].type, parentSchema: S.properties.loop.anyOf[0], data: m };
        e === null ? e = [v] : e.push(v), i++;
      }
      var u = w === i;
      _ = _ || u;
      let P = i;
      if (m !== null) {
        let v = { instancePath: o + "/loop", schemaPath: "#/properties/loop/anyOf/1/type", keyword: "type", params: { type: "null" }, message: "must be null", schema: S.properties.loop.anyOf[1].type, parentSchema: S.properties.loop.anyOf[1], data: m };
        e === null ? e = [v] : e.push(v), i++;
      }
      var u = P === i;
      if (_ = _ || u, _) i = c, e !== null && (c ? e.length = c : e = null);
      else {
        let v = { instancePath: o + "/loop", schemaPath: "#/properties/loop/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: S.properties.loop.anyOf, parentSchema: S.properties.loop, data: m };
        e === null ? e = [v] : e.push(v), i++;
      }
    }
    if (y.defer_while_open_to !== void 0) {
      let m = y.defer_while_open_to;
      if (typeof m != "string") {
        let c = { instancePath: o + "/defer_while_open_to", schemaPath: "#/properties/defer_while_open_to/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: S.properties.defer_while_open_to.type, parentSchema: S.properties.defer_while_open_to, data: m };
        e === null ? e = [c] : e.push(c), i++;
      }
    }
  } else {
    let m = { instancePath: o, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: S.type, parentSchema: S, data: y };
    e === null ? e = [m] : e.push(m), i++;
  }
  return C.errors = e, i === 0;
}
C.evaluated = { props: true, dynamicProps: false, dynamicItems: false };
var we = H;
var f = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", properties: { $schema: { type: "string", description: "Where an editor finds the schema of this file." }, version: { type: "number", const: 1, description: "The version of this format. It may be left out." }, topology: { type: "object", properties: { code: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Name the repo that loops work in as owner/name, such as acme/shop." }, issues: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Name the repo that holds the issues as owner/name, such as acme/shop." }, releases: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Name the repo that releases are published in as owner/name, such as acme/shop." }, learnings: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Name the repo that lessons are filed in as owner/name, such as acme/shop." } }, additionalProperties: false, description: "The repos of a product that has several. A role that is left out is this repo. Issue and release loops work in `code`, and a merge also closes issues in `issues`. The other two have no effect." }, lines: { type: "object", properties: { live: { minItems: 1, type: "array", items: { type: "string", pattern: "^[a-z0-9][a-z0-9.-]*$", description: "A line's name is lower-case letters, digits, dots and hyphens, such as v17." }, uniqueItems: true, description: "The lines that still get changes, oldest first." }, primary: { type: "string", pattern: "^[a-z0-9][a-z0-9.-]*$", description: "The line that new work goes to: one of `live`, such as v17." }, port_order: { type: "string", enum: ["upward", "downward"], description: "Whether a pull request is ported from its own line to newer ones (`upward`) or to older ones." } }, required: ["live", "primary", "port_order"], additionalProperties: false, description: "The version lines of a product that maintains several." }, labels: { type: "object", properties: { ready: { type: "string", pattern: "\\S", description: "Name the label that starts the issue loop. Default: `ops/ready-for-ai`." }, release: { type: "string", pattern: "\\S", description: "Name the label that starts the release loop. Default: `ops/auto-release`." }, land: { type: "string", pattern: "\\S", description: "Name the label that starts the merge loop. Default: `ops/auto-merge`." }, rework: { type: "string", pattern: "\\S", description: "Name the label that starts the rework loop. Default: `ops/auto-rework`." }, port: { type: "string", pattern: "\\S", description: "Name the label that starts the port loop. Default: `ops/port`." }, in_progress: { type: "string", pattern: "\\S", description: "Name the label that marks an issue as being worked on. Default: `ops/in-progress`." }, done: { type: "string", pattern: "\\S", description: "Name the label that marks an issue that a loop has finished. Default: `ops/generated-by-ai`." }, blocked: { type: "string", pattern: "\\S", description: "Name the label that asks a person for help. Default: `ops/ai-blocked`." }, release_blocked: { type: "string", pattern: "\\S", description: "Name the label that marks a release that cannot go on. Default: `ops/release-blocked`." }, authored: { type: "string", pattern: "\\S", description: "Name a label of umbraco-ai-ops. The router does not use it." }, proto_learning: { type: "string", pattern: "\\S", description: "Name a label of umbraco-ai-ops. The router does not use it." }, triaged: { type: "string", pattern: "\\S", description: "Name a label of umbraco-ai-ops. The router does not use it." }, loop_improvement: { type: "string", pattern: "\\S", description: "Name a label of umbraco-ai-ops. The router does not use it." } }, additionalProperties: false, description: "This repo's own names for labels, by purpose. A renamed label replaces the default, which then stops routing." } }, additionalProperties: false, title: "loop-router repo facts", description: "Facts about a repo, in `.claude/ops-repo-meta.json`. Every key is optional." };
var ee = new RegExp("^[a-z0-9][a-z0-9.-]*$", "u");
function H(y, { instancePath: o = "", parentData: z, parentDataProperty: j, rootData: x = y, dynamicAnchors: U = {} } = {}) {
  let e = null, i = 0, O = H.evaluated;
  if (O.dynamicProps && (O.props = void 0), O.dynamicItems && (O.items = void 0), y && typeof y == "object" && !Array.isArray(y)) {
    for (let u in y) if (!(u === "$schema" || u === "version" || u === "topology" || u === "lines" || u === "labels")) {
      let m = { instancePath: o, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: u }, message: "must NOT have additional properties", schema: false, parentSchema: f, data: y };
      e === null ? e = [m] : e.push(m), i++;
    }
    if (y.$schema !== void 0) {
      let u = y.$schema;
      if (typeof u != "string") {
        let m = { instancePath: o + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.$schema.type, parentSchema: f.properties.$schema, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
    }
    if (y.version !== void 0) {
      let u = y.version;
      if (!(typeof u == "number" && isFinite(u))) {
        let m = { instancePath: o + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: f.properties.version.type, parentSchema: f.properties.version, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
      if (u !== 1) {
        let m = { instancePath: o + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 }, message: "must be equal to constant", schema: 1, parentSchema: f.properties.version, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
    }
    if (y.topology !== void 0) {
      let u = y.topology;
      if (u && typeof u == "object" && !Array.isArray(u)) {
        for (let m in u) if (!(m === "code" || m === "issues" || m === "releases" || m === "learnings")) {
          let c = { instancePath: o + "/topology", schemaPath: "#/properties/topology/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: m }, message: "must NOT have additional properties", schema: false, parentSchema: f.properties.topology, data: u };
          e === null ? e = [c] : e.push(c), i++;
        }
        if (u.code !== void 0) {
          let m = u.code;
          if (typeof m == "string") {
            if (!L.test(m)) {
              let c = { instancePath: o + "/topology/code", schemaPath: "#/properties/topology/properties/code/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: f.properties.topology.properties.code, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/topology/code", schemaPath: "#/properties/topology/properties/code/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.topology.properties.code.type, parentSchema: f.properties.topology.properties.code, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.issues !== void 0) {
          let m = u.issues;
          if (typeof m == "string") {
            if (!L.test(m)) {
              let c = { instancePath: o + "/topology/issues", schemaPath: "#/properties/topology/properties/issues/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: f.properties.topology.properties.issues, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/topology/issues", schemaPath: "#/properties/topology/properties/issues/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.topology.properties.issues.type, parentSchema: f.properties.topology.properties.issues, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.releases !== void 0) {
          let m = u.releases;
          if (typeof m == "string") {
            if (!L.test(m)) {
              let c = { instancePath: o + "/topology/releases", schemaPath: "#/properties/topology/properties/releases/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: f.properties.topology.properties.releases, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/topology/releases", schemaPath: "#/properties/topology/properties/releases/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.topology.properties.releases.type, parentSchema: f.properties.topology.properties.releases, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.learnings !== void 0) {
          let m = u.learnings;
          if (typeof m == "string") {
            if (!L.test(m)) {
              let c = { instancePath: o + "/topology/learnings", schemaPath: "#/properties/topology/properties/learnings/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: f.properties.topology.properties.learnings, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/topology/learnings", schemaPath: "#/properties/topology/properties/learnings/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.topology.properties.learnings.type, parentSchema: f.properties.topology.properties.learnings, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
      } else {
        let m = { instancePath: o + "/topology", schemaPath: "#/properties/topology/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: f.properties.topology.type, parentSchema: f.properties.topology, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
    }
    if (y.lines !== void 0) {
      let u = y.lines;
      if (u && typeof u == "object" && !Array.isArray(u)) {
        if (u.live === void 0) {
          let m = { instancePath: o + "/lines", schemaPath: "#/properties/lines/required", keyword: "required", params: { missingProperty: "live" }, message: "must have required property 'live'", schema: f.properties.lines.required, parentSchema: f.properties.lines, data: u };
          e === null ? e = [m] : e.push(m), i++;
        }
        if (u.primary === void 0) {
          let m = { instancePath: o + "/lines", schemaPath: "#/properties/lines/required", keyword: "required", params: { missingProperty: "primary" }, message: "must have required property 'primary'", schema: f.properties.lines.required, parentSchema: f.properties.lines, data: u };
          e === null ? e = [m] : e.push(m), i++;
        }
        if (u.port_order === void 0) {
          let m = { instancePath: o + "/lines", schemaPath: "#/properties/lines/required", keyword: "required", params: { missingProperty: "port_order" }, message: "must have required property 'port_order'", schema: f.properties.lines.required, parentSchema: f.properties.lines, data: u };
          e === null ? e = [m] : e.push(m), i++;
        }
        for (let m in u) if (!(m === "live" || m === "primary" || m === "port_order")) {
          let c = { instancePath: o + "/lines", schemaPath: "#/properties/lines/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: m }, message: "must NOT have additional properties", schema: false, parentSchema: f.properties.lines, data: u };
          e === null ? e = [c] : e.push(c), i++;
        }
        if (u.live !== void 0) {
          let m = u.live;
          if (Array.isArray(m)) {
            if (m.length < 1) {
              let P = { instancePath: o + "/lines/live", schemaPath: "#/properties/lines/properties/live/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: f.properties.lines.properties.live, data: m };
              e === null ? e = [P] : e.push(P), i++;
            }
            let c = m.length;
            for (let P = 0; P < c; P++) {
              let v = m[P];
              if (typeof v == "string") {
                if (!ee.test(v)) {
                  let $ = { instancePath: o + "/lines/live/" + P, schemaPath: "#/properties/lines/properties/live/items/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9][a-z0-9.-]*$" }, message: 'must match pattern "^[a-z0-9][a-z0-9.-]*$"', schema: "^[a-z0-9][a-z0-9.-]*$", parentSchema: f.properties.lines.properties.live.items, data: v };
                  e === null ? e = [$] : e.push($), i++;
                }
              } else {
                let $ = { instancePath: o + "/lines/live/" + P, schemaPath: "#/properties/lines/properties/live/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.lines.properties.live.items.type, parentSchema: f.properties.lines.properties.live.items, data: v };
                e === null ? e = [$] : e.push($), i++;
              }
            }
            let _ = m.length, w;
            if (_ > 1) {
              let P = {};
              for (; _--; ) {
                let v = m[_];
                if (typeof v == "string") {
                  if (typeof P[v] == "number") {
                    w = P[v];
                    let $ = { instancePath: o + "/lines/live", schemaPath: "#/properties/lines/properties/live/uniqueItems", keyword: "uniqueItems", params: { i: _, j: w }, message: "must NOT have duplicate items (items ## " + w + " and " + _ + " are identical)", schema: true, parentSchema: f.properties.lines.properties.live, data: m };
                    e === null ? e = [$] : e.push($), i++;
                    break;
                  }
                  P[v] = _;
                }
              }
            }
          } else {
            let c = { instancePath: o + "/lines/live", schemaPath: "#/properties/lines/properties/live/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: f.properties.lines.properties.live.type, parentSchema: f.properties.lines.properties.live, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.primary !== void 0) {
          let m = u.primary;
          if (typeof m == "string") {
            if (!ee.test(m)) {
              let c = { instancePath: o + "/lines/primary", schemaPath: "#/properties/lines/properties/primary/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9][a-z0-9.-]*$" }, message: 'must match pattern "^[a-z0-9][a-z0-9.-]*$"', schema: "^[a-z0-9][a-z0-9.-]*$", parentSchema: f.properties.lines.properties.primary, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/lines/primary", schemaPath: "#/properties/lines/properties/primary/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.lines.properties.primary.type, parentSchema: f.properties.lines.properties.primary, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.port_order !== void 0) {
          let m = u.port_order;
          if (typeof m != "string") {
            let c = { instancePath: o + "/lines/port_order", schemaPath: "#/properties/lines/properties/port_order/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.lines.properties.port_order.type, parentSchema: f.properties.lines.properties.port_order, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
          if (!(m === "upward" || m === "downward")) {
            let c = { instancePath: o + "/lines/port_order", schemaPath: "#/properties/lines/properties/port_order/enum", keyword: "enum", params: { allowedValues: f.properties.lines.properties.port_order.enum }, message: "must be equal to one of the allowed values", schema: f.properties.lines.properties.port_order.enum, parentSchema: f.properties.lines.properties.port_order, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
      } else {
        let m = { instancePath: o + "/lines", schemaPath: "#/properties/lines/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: f.properties.lines.type, parentSchema: f.properties.lines, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
    }
    if (y.labels !== void 0) {
      let u = y.labels;
      if (u && typeof u == "object" && !Array.isArray(u)) {
        for (let m in u) if (!T.call(f.properties.labels.properties, m)) {
          let c = { instancePath: o + "/labels", schemaPath: "#/properties/labels/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: m }, message: "must NOT have additional properties", schema: false, parentSchema: f.properties.labels, data: u };
          e === null ? e = [c] : e.push(c), i++;
        }
        if (u.ready !== void 0) {
          let m = u.ready;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/ready", schemaPath: "#/properties/labels/properties/ready/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.ready, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/ready", schemaPath: "#/properties/labels/properties/ready/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.ready.type, parentSchema: f.properties.labels.properties.ready, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.release !== void 0) {
          let m = u.release;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/release", schemaPath: "#/properties/labels/properties/release/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.release, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/release", schemaPath: "#/properties/labels/properties/release/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.release.type, parentSchema: f.properties.labels.properties.release, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.land !== void 0) {
          let m = u.land;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/land", schemaPath: "#/properties/labels/properties/land/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.land, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/land", schemaPath: "#/properties/labels/properties/land/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.land.type, parentSchema: f.properties.labels.properties.land, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.rework !== void 0) {
          let m = u.rework;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/rework", schemaPath: "#/properties/labels/properties/rework/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.rework, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/rework", schemaPath: "#/properties/labels/properties/rework/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.rework.type, parentSchema: f.properties.labels.properties.rework, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.port !== void 0) {
          let m = u.port;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/port", schemaPath: "#/properties/labels/properties/port/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.port, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/port", schemaPath: "#/properties/labels/properties/port/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.port.type, parentSchema: f.properties.labels.properties.port, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.in_progress !== void 0) {
          let m = u.in_progress;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/in_progress", schemaPath: "#/properties/labels/properties/in_progress/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.in_progress, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/in_progress", schemaPath: "#/properties/labels/properties/in_progress/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.in_progress.type, parentSchema: f.properties.labels.properties.in_progress, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.done !== void 0) {
          let m = u.done;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/done", schemaPath: "#/properties/labels/properties/done/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.done, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/done", schemaPath: "#/properties/labels/properties/done/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.done.type, parentSchema: f.properties.labels.properties.done, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.blocked !== void 0) {
          let m = u.blocked;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/blocked", schemaPath: "#/properties/labels/properties/blocked/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.blocked, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/blocked", schemaPath: "#/properties/labels/properties/blocked/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.blocked.type, parentSchema: f.properties.labels.properties.blocked, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.release_blocked !== void 0) {
          let m = u.release_blocked;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/release_blocked", schemaPath: "#/properties/labels/properties/release_blocked/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.release_blocked, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/release_blocked", schemaPath: "#/properties/labels/properties/release_blocked/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.release_blocked.type, parentSchema: f.properties.labels.properties.release_blocked, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.authored !== void 0) {
          let m = u.authored;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/authored", schemaPath: "#/properties/labels/properties/authored/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.authored, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/authored", schemaPath: "#/properties/labels/properties/authored/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.authored.type, parentSchema: f.properties.labels.properties.authored, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.proto_learning !== void 0) {
          let m = u.proto_learning;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/proto_learning", schemaPath: "#/properties/labels/properties/proto_learning/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.proto_learning, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/proto_learning", schemaPath: "#/properties/labels/properties/proto_learning/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.proto_learning.type, parentSchema: f.properties.labels.properties.proto_learning, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.triaged !== void 0) {
          let m = u.triaged;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/triaged", schemaPath: "#/properties/labels/properties/triaged/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.triaged, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/triaged", schemaPath: "#/properties/labels/properties/triaged/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.triaged.type, parentSchema: f.properties.labels.properties.triaged, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
        if (u.loop_improvement !== void 0) {
          let m = u.loop_improvement;
          if (typeof m == "string") {
            if (!g.test(m)) {
              let c = { instancePath: o + "/labels/loop_improvement", schemaPath: "#/properties/labels/properties/loop_improvement/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: f.properties.labels.properties.loop_improvement, data: m };
              e === null ? e = [c] : e.push(c), i++;
            }
          } else {
            let c = { instancePath: o + "/labels/loop_improvement", schemaPath: "#/properties/labels/properties/loop_improvement/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: f.properties.labels.properties.loop_improvement.type, parentSchema: f.properties.labels.properties.loop_improvement, data: m };
            e === null ? e = [c] : e.push(c), i++;
          }
        }
      } else {
        let m = { instancePath: o + "/labels", schemaPath: "#/properties/labels/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: f.properties.labels.type, parentSchema: f.properties.labels, data: u };
        e === null ? e = [m] : e.push(m), i++;
      }
    }
  } else {
    let u = { instancePath: o, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: f.type, parentSchema: f, data: y };
    e === null ? e = [u] : e.push(u), i++;
  }
  return H.errors = e, i === 0;
}
H.evaluated = { props: true, dynamicProps: false, dynamicItems: false };

// src/config/table.ts
function ruleKey({ event, label }) {
  return `${event} ${labelKey(label)}`;
}
function activeRules(table) {
  return [...table.values()].flatMap(({ loop, ...rule }) => loop ? { ...rule, loop } : []);
}
function labelRules(table, loop) {
  return [...table.values()].filter((rule) => rule.loop === loop && rule.label !== "");
}
function baseRules(labels = DEFAULT_LABELS) {
  const map = route_map_default;
  if (!ye(map)) throw new Error("route-map.json does not match its schema.");
  return map.routes.map((rule) => {
    const purpose = purposeOf(rule.label);
    const label = purpose ? labels[purpose] : rule.label;
    return { ...rule, label, layer: sameLabel(label, rule.label) ? "base" : "facts" };
  });
}

// src/config/file-text.ts
var MAX_CONFIG_BYTES = 1024 * 1024;
var NOT_JSON = [
  {
    pattern: /^\s*$/,
    message: "The file is empty.",
    fix: "Write {} in it for the defaults, or delete it."
  },
  {
    pattern: /^[ \t]*(```|~~~)/m,
    message: "The JSON is inside a Markdown code fence.",
    fix: "Remove the fence lines and any text around them."
  },
  {
    pattern: /^<{7} /m,
    message: "The file holds a merge conflict.",
    fix: "Resolve it and remove the markers."
  }
];
function decodeText({ path, bytes }) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = "The file is not UTF-8. It may be UTF-16 or a Windows code page.";
    throw new ConfigError([fileProblem(path, { message, fix: "Save it as UTF-8." })], { cause });
  }
}
function decodeConfig({ path, bytes }) {
  if (bytes.length > MAX_CONFIG_BYTES) throw new ConfigError([tooLarge(path)]);
  const text = decodeText({ path, bytes });
  for (const { pattern, message, fix } of NOT_JSON) {
    const index = text.search(pattern);
    if (index >= 0) throw new ConfigError([{ ...positionsIn(path, text)(index), message, fix }]);
  }
  return text;
}
function positionsIn(file, text) {
  let starts;
  return (offset) => {
    starts ??= Array.from(text.matchAll(/^|(?<=\n|\r(?!\n))/g), ({ index: index2 }) => index2);
    const index = starts.findLastIndex((start) => start <= offset);
    return { file, line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
  };
}
function tooLarge(path) {
  return fileProblem(path, {
    message: `The file is over the limit of 1 MiB (${MAX_CONFIG_BYTES} bytes).`,
    fix: "Check that it is the right file, or shorten it."
  });
}

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};
var supportedEols = ["\n", "\r", "\r\n"];

// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText, range, options) {
  let initialIndentLevel;
  let formatText;
  let formatTextStart;
  let rangeStart;
  let rangeEnd;
  if (range) {
    rangeStart = range.offset;
    rangeEnd = rangeStart + range.length;
    formatTextStart = rangeStart;
    while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
      formatTextStart--;
    }
    let endOffset = rangeEnd;
    while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
      endOffset++;
    }
    formatText = documentText.substring(formatTextStart, endOffset);
    initialIndentLevel = computeIndentLevel(formatText, options);
  } else {
    formatText = documentText;
    initialIndentLevel = 0;
    formatTextStart = 0;
    rangeStart = 0;
    rangeEnd = documentText.length;
  }
  const eol = getEOL(options, documentText);
  const eolFastPathSupported = supportedEols.includes(eol);
  let numberLineBreaks = 0;
  let indentLevel = 0;
  let indentValue;
  if (options.insertSpaces) {
    indentValue = cachedSpaces[options.tabSize || 4] ?? repeat(cachedSpaces[1], options.tabSize || 4);
  } else {
    indentValue = "	";
  }
  const indentType = indentValue === "	" ? "	" : " ";
  let scanner = createScanner(formatText, false);
  let hasError = false;
  function newLinesAndIndent() {
    if (numberLineBreaks > 1) {
      return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
    if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) {
      return eol + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    if (amountOfSpaces <= 0) {
      return eol;
    }
    return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
  }
  function scanNext() {
    let token = scanner.scan();
    numberLineBreaks = 0;
    while (token === 15 || token === 14) {
      if (token === 14 && options.keepLines) {
        numberLineBreaks += 1;
      } else if (token === 14) {
        numberLineBreaks = 1;
      }
      token = scanner.scan();
    }
    hasError = token === 16 || scanner.getTokenError() !== 0;
    return token;
  }
  const editOperations = [];
  function addEdit(text, startOffset, endOffset) {
    if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text) {
      editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text });
    }
  }
  let firstToken = scanNext();
  if (options.keepLines && numberLineBreaks > 0) {
    addEdit(repeat(eol, numberLineBreaks), 0, 0);
  }
  if (firstToken !== 17) {
    let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
    let initialIndent = indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat(indentValue, initialIndentLevel);
    addEdit(initialIndent, formatTextStart, firstTokenStart);
  }
  while (firstToken !== 17) {
    let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
    let secondToken = scanNext();
    let replaceContent = "";
    let needsLineBreak = false;
    while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
      let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
      addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
      firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
      needsLineBreak = secondToken === 12;
      replaceContent = needsLineBreak ? newLinesAndIndent() : "";
      secondToken = scanNext();
    }
    if (secondToken === 2) {
      if (firstToken !== 1) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else if (secondToken === 4) {
      if (firstToken !== 3) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else {
      switch (firstToken) {
        case 3:
        case 1:
          indentLevel++;
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 5:
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 12:
          replaceContent = newLinesAndIndent();
          break;
        case 13:
          if (numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 6:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 10:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (secondToken === 6 && !needsLineBreak) {
            replaceContent = "";
          }
          break;
        case 7:
        case 8:
        case 9:
        case 11:
        case 2:
        case 4:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else {
            if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) {
              replaceContent = cachedSpaces[1];
            } else if (secondToken !== 5 && secondToken !== 17) {
              hasError = true;
            }
          }
          break;
        case 16:
          hasError = true;
          break;
      }
      if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) {
        replaceContent = newLinesAndIndent();
      }
    }
    if (secondToken === 17) {
      if (options.keepLines && numberLineBreaks > 0) {
        replaceContent = newLinesAndIndent();
      } else {
        replaceContent = options.insertFinalNewline ? eol : "";
      }
    }
    const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
    addEdit(replaceContent, firstTokenEnd, secondTokenStart);
    firstToken = secondToken;
  }
  return editOperations;
}
function repeat(s, count) {
  let result = "";
  for (let i = 0; i < count; i++) {
    result += s;
  }
  return result;
}
function computeIndentLevel(content, options) {
  let i = 0;
  let nChars = 0;
  const tabSize = options.tabSize || 4;
  while (i < content.length) {
    let ch = content.charAt(i);
    if (ch === cachedSpaces[1]) {
      nChars++;
    } else if (ch === "	") {
      nChars += tabSize;
    } else {
      break;
    }
    i++;
  }
  return Math.floor(nChars / tabSize);
}
function getEOL(options, text) {
  for (let i = 0; i < text.length; i++) {
    const ch = text.charAt(i);
    if (ch === "\r") {
      if (i + 1 < text.length && text.charAt(i + 1) === "\n") {
        return "\r\n";
      }
      return "\r";
    } else if (ch === "\n") {
      return "\n";
    }
  }
  return options && options.eol || "\n";
}
function isEOL(text, offset) {
  return "\r\n".indexOf(text.charAt(offset)) !== -1;
}

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text, originalPath, value, options) {
  const path = originalPath.slice();
  const errors = [];
  const root = parseTree(text, errors);
  let parent = void 0;
  let lastSegment = void 0;
  while (path.length > 0) {
    lastSegment = path.pop();
    parent = findNodeAtLocation(root, path);
    if (parent === void 0 && value !== void 0) {
      if (typeof lastSegment === "string") {
        value = { [lastSegment]: value };
      } else {
        value = [value];
      }
    } else {
      break;
    }
  }
  if (!parent) {
    if (value === void 0) {
      throw new Error("Can not delete in empty document");
    }
    return withFormatting(text, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
  } else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
    const existing = findNodeAtLocation(parent, [lastSegment]);
    if (existing !== void 0) {
      if (value === void 0) {
        if (!existing.parent) {
          throw new Error("Malformed AST");
        }
        const propertyIndex = parent.children.indexOf(existing.parent);
        let removeBegin;
        let removeEnd = existing.parent.offset + existing.parent.length;
        if (propertyIndex > 0) {
          let previous = parent.children[propertyIndex - 1];
          removeBegin = previous.offset + previous.length;
        } else {
          removeBegin = parent.offset + 1;
          if (parent.children.length > 1) {
            let next = parent.children[1];
            removeEnd = next.offset;
          }
        }
        return withFormatting(text, { offset: removeBegin, length: removeEnd - removeBegin, content: "" }, options);
      } else {
        return withFormatting(text, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
      }
    } else {
      if (value === void 0) {
        return [];
      }
      const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
      const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
      let edit;
      if (index > 0) {
        let previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      } else if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty + "," };
      }
      return withFormatting(text, edit, options);
    }
  } else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
    const insertIndex = lastSegment;
    if (insertIndex === -1) {
      const newProperty = `${JSON.stringify(value)}`;
      let edit;
      if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        const previous = parent.children[parent.children.length - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text, edit, options);
    } else if (value === void 0 && parent.children.length >= 0) {
      const removalIndex = lastSegment;
      const toRemove = parent.children[removalIndex];
      let edit;
      if (parent.children.length === 1) {
        edit = { offset: parent.offset + 1, length: parent.length - 2, content: "" };
      } else if (parent.children.length - 1 === removalIndex) {
        let previous = parent.children[removalIndex - 1];
        let offset = previous.offset + previous.length;
        let parentEndOffset = parent.offset + parent.length;
        edit = { offset, length: parentEndOffset - 2 - offset, content: "" };
      } else {
        edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: "" };
      }
      return withFormatting(text, edit, options);
    } else if (value !== void 0) {
      let edit;
      const newProperty = `${JSON.stringify(value)}`;
      if (!options.isArrayInsertion && parent.children.length > lastSegment) {
        const toModify = parent.children[lastSegment];
        edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
      } else if (parent.children.length === 0 || lastSegment === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + "," };
      } else {
        const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
        const previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text, edit, options);
    } else {
      throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
    }
  } else {
    throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
  }
}
function withFormatting(text, edit, options) {
  if (!options.formattingOptions) {
    return [edit];
  }
  let newText = applyEdit(text, edit);
  let begin = edit.offset;
  let end = edit.offset + edit.content.length;
  if (edit.length === 0 || edit.content.length === 0) {
    while (begin > 0 && !isEOL(newText, begin - 1)) {
      begin--;
    }
    while (end < newText.length && !isEOL(newText, end)) {
      end++;
    }
  }
  const edits = format(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
  for (let i = edits.length - 1; i >= 0; i--) {
    const edit2 = edits[i];
    newText = applyEdit(newText, edit2);
    begin = Math.min(begin, edit2.offset);
    end = Math.max(end, edit2.offset + edit2.length);
    end += edit2.content.length - edit2.length;
  }
  const editLength = text.length - (newText.length - end) - begin;
  return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
}
function applyEdit(text, edit) {
  return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var visit2 = visit;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}
function modify(text, path, value, options) {
  return setProperty(text, path, value, options);
}
function applyEdits(text, edits) {
  let sortedEdits = edits.slice(0).sort((a, b) => {
    const diff = a.offset - b.offset;
    if (diff === 0) {
      return a.length - b.length;
    }
    return diff;
  });
  let lastModifiedOffset = text.length;
  for (let i = sortedEdits.length - 1; i >= 0; i--) {
    let e = sortedEdits[i];
    if (e.offset + e.length <= lastModifiedOffset) {
      text = applyEdit(text, e);
    } else {
      throw new Error("Overlapping edit");
    }
    lastModifiedOffset = e.offset;
  }
  return text;
}

// src/config/document.ts
var MAX_DEPTH = 32;
var MAX_VALUES = 1e5;
var MAX_KEY = 256;
var JSONC = { allowTrailingComma: true };
function partOf(value, locate, path = []) {
  const inside = (outer, step) => Array.isArray(outer) ? listAt(outer)[Number(step)] : valueAt(outer, String(step));
  const at = (...steps) => partOf(steps.reduce(inside, value), locate, [...path, ...steps]);
  return {
    value,
    text: stringAt(value),
    name: String(path.at(-1)),
    at,
    entries: () => keysAt(value).map((key) => at(key)),
    position: () => locate(path),
    problem: (message, fix) => ({ ...locate(path), message, fix })
  };
}
function parseDocument(file) {
  try {
    const text = decodeConfig(file);
    const positionAt = positionsIn(file.path, text);
    const problems = scan(text, positionAt);
    const tree = parseTree2(text, [], JSONC);
    const value = tree && getNodeValue2(tree);
    return { ...partOf(value, (path) => positionAt(offsetOf(tree, path))), problems };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const start = { file: file.path, line: 1, column: 1 };
    return { ...partOf(void 0, () => start), problems: error.problems };
  }
}
function offsetOf(tree, path) {
  const node = path.reduce((outer, step) => {
    if (outer?.type !== "object") return outer?.children?.[Number(step)];
    return outer.children?.findLast(({ children }) => children?.[0]?.value === step)?.children?.[1];
  }, tree);
  return (node?.parent?.type === "property" ? node.parent : node)?.offset ?? 0;
}
function scan(text, positionAt) {
  const problems = [];
  const levels = [];
  let values = 0;
  function fail(offset, message, fix) {
    throw new ConfigError([...problems, { ...positionAt(offset), message, fix }]);
  }
  function onValue(offset) {
    if (++values <= MAX_VALUES) return;
    const fix = "Check that it is the right file, or shorten it.";
    fail(offset, "The file is over the limit of 100,000 values.", fix);
  }
  function onBegin(offset) {
    onValue(offset);
    if (levels.push(/* @__PURE__ */ new Map()) <= MAX_DEPTH) return;
    const message = `The JSON is nested deeper than the limit of ${MAX_DEPTH} levels.`;
    fail(offset, message, "Remove the extra brackets.");
  }
  function onKey(key, offset) {
    if (key.length > MAX_KEY) {
      fail(offset, `The key is over the limit of ${MAX_KEY} characters.`, "Shorten it.");
    }
    const earlier = levels.at(-1)?.get(key);
    if (earlier !== void 0 && !areTooMany(problems)) {
      const { line, column } = positionAt(earlier);
      const message = `The key ${quote(key)} is here and also at line ${line}, column ${column}.`;
      problems.push({ ...positionAt(offset), message, fix: "Keep one of them, or merge the two." });
    }
    levels.at(-1)?.set(key, offset);
  }
  const visitor = {
    onObjectBegin: onBegin,
    onArrayBegin: onBegin,
    onObjectEnd: () => levels.pop(),
    onArrayEnd: () => levels.pop(),
    onObjectProperty: onKey,
    onLiteralValue: (_value, offset) => onValue(offset),
    // Stop at the first syntax error: later ones are often caused by it.
    onError(code, offset, size) {
      const found = text.slice(offset, offset + size);
      const { message, fix } = explainSyntaxError(printParseErrorCode(code), found);
      fail(offset, message, fix);
    }
  };
  visit2(text, visitor, JSONC);
  return problems;
}
var FIXES = {
  PropertyNameExpected: "Put a key in double quotes here.",
  ValueExpected: "Put a value here, or remove a stray comma.",
  ColonExpected: "Put a colon after the key.",
  CommaExpected: "Put a comma before it, or close the list or object above.",
  CloseBraceExpected: "Close the object with }.",
  CloseBracketExpected: "Close the list with ].",
  EndOfFileExpected: "Keep everything inside one pair of braces.",
  UnexpectedEndOfComment: "Close the comment with */.",
  UnexpectedEndOfString: 'Close the string with " on the same line.',
  InvalidEscapeCharacter: "Write a backslash as \\\\.",
  InvalidUnicode: "Put four hex digits after \\u, or write a backslash as \\\\.",
  InvalidCharacter: "Remove the tab or control character from the string."
};
var SYMBOL_FIXES = [
  [/^[“”„‘’]/, "Replace the curly quotes with straight double quotes."],
  [/^'/, "Replace the single quotes with double quotes."],
  [/^#/, "Start a comment with //."],
  [/^[\p{Z}\p{Cf}]/u, "Replace the no-break space or invisible character with a plain space."]
];
function explainSyntaxError(code, found) {
  if (found === "") {
    return {
      message: "The file ends before its JSON is complete.",
      fix: "Close every { and [, or restore the part that was cut off. The least is {}."
    };
  }
  return {
    message: `The JSON is not valid at ${quote(cut(found, 40))}.`,
    fix: FIXES[code] ?? SYMBOL_FIXES.find(([pattern]) => pattern.test(found))?.[1] ?? "Put keys and text in double quotes, and write true, false and null in lower case."
  };
}

// src/core/rules.ts
var EVENT_NAMES = [
  "issues.labeled",
  "issues.opened",
  "pull_request.labeled",
  "pull_request.opened"
];
function subjectKind(event) {
  return event.startsWith("issues.") ? "issue" : "pull";
}
function isOpenedEvent(event) {
  return event.endsWith(".opened");
}
function describeTrigger({ event, label }) {
  return label === "" ? event : `${event} with ${quote(label)}`;
}

// src/config/loops.ts
var LOOPS = {
  issue: "ops-issue-loop",
  rework: "ops-rework-loop",
  merge: "ops-merge-loop",
  port: "ops-port-loop",
  release: "ops-release-loop",
  sweep: "ops-fleet-loop"
};
var AGENT_KEYS = ["agent", "setup", "verify", "max_rounds", "allow_protected_paths"];
var ISSUE_KEYS = [
  ...AGENT_KEYS,
  "max_ci_fixes",
  "ci_reruns",
  "ignore_checks",
  "continue_on",
  "review_bots",
  "merge",
  "plan_first"
];
var CI_KEYS = ["no_ci", "ignore_checks"];
var BUILTIN_SETTINGS = /* @__PURE__ */ new Map([
  [LOOPS.issue, { keys: ISSUE_KEYS, needsAgent: true }],
  [LOOPS.rework, { keys: [...AGENT_KEYS, "ignore_checks", "review_bots"], needsAgent: true }],
  [LOOPS.port, { keys: AGENT_KEYS }],
  [LOOPS.sweep, { keys: ISSUE_KEYS, needsAgent: true }],
  [
    LOOPS.merge,
    { keys: [...CI_KEYS, "merge_method", "delete_branch", "trust_pushes_from", "wait_for_ci"] }
  ],
  [
    LOOPS.release,
    {
      keys: [
        ...CI_KEYS,
        "tag_prefix",
        "packages",
        "prepare",
        "promote",
        "merge_method",
        "allow_protected_paths",
        "publish_workflow",
        "draft"
      ]
    }
  ]
]);

// src/config/rule-checks.ts
function writtenRules(overlay, layer) {
  return listAt(overlay.value, "routes").flatMap((written, index) => {
    if (!ge(written)) return [];
    const { event, label = "", loop } = written;
    return { rule: { event, label: label.trim(), loop, layer }, part: overlay.at("routes", index) };
  });
}
function* ruleProblems(written, base) {
  const firstByKey = new Map(written.toReversed().map(({ rule, part }) => [ruleKey(rule), part]));
  const disablable = disablableKeys(base, firstByKey);
  for (const { rule, part } of written) {
    const { event, label, loop } = rule;
    const first = firstByKey.get(ruleKey(rule)) ?? part;
    if (!isOpenedEvent(event) && label === "") {
      const message = `This ${event} rule has no label, so it could never match.`;
      yield part.problem(message, 'Give it a "label".');
    } else if (isOpenedEvent(event) && label !== "") {
      const fix = `Remove the "label", or use ${event.replace("opened", "labeled")}.`;
      yield part.problem(`This ${event} rule has a label, so it could never match.`, fix);
    } else if (first !== part) {
      const { line, column } = first.position();
      const message = `The rule for ${describeTrigger(rule)} is here and also at line ${line}, column ${column}.`;
      yield part.problem(message, "Keep one: an event starts at most one loop.");
    } else if (loop === null && !disablable.has(ruleKey(rule))) {
      yield part.problem(
        `"loop": null disables nothing, as no base or shared rule is for ${describeTrigger(rule)}.`,
        `Remove the rule, or name one of: ${base.map(describeTrigger).join(", ")}.`
      );
    } else if (loop && loop !== LOOPS.port && part.at("defer_while_open_to").value !== void 0) {
      const message = `${loop} would not wait as "defer_while_open_to" asks: only ${LOOPS.port} does.`;
      yield part.problem(message, "Remove the key, and make that check in the loop itself.");
    }
  }
}
function* ruleWarnings(written) {
  const standard = Object.values(LOOPS);
  for (const { rule, part } of written) {
    if (!rule.loop || standard.includes(rule.loop)) continue;
    const meant = likelyMeant(rule.loop, standard);
    const message = `${quote(rule.loop)} routes as a loop of your own.`;
    if (meant) yield part.at("loop").problem(message, `Did you mean ${meant}?`);
  }
}
function disablableKeys(base, written) {
  const oldNames = baseRules().filter((_rule, index) => {
    const renamed = base[index];
    return renamed !== void 0 && written.has(ruleKey(renamed));
  });
  return new Set([...base, ...oldNames].map(ruleKey));
}
function* factProblems(facts, base) {
  const [live, primary] = [facts.at("lines", "live").value, facts.at("lines", "primary")];
  if (Array.isArray(live) && primary.text && !live.includes(primary.text)) {
    const message = `The primary line ${quote(primary.text)} is not in lines.live.`;
    yield primary.problem(message, "Add it there, or name a line that is.");
  }
  for (const [index, original] of baseRules().entries()) {
    const [rule, purpose] = [base[index], purposeOf(original.label)];
    if (rule?.layer !== "facts" || !purpose) continue;
    const conflict = base.find((other) => other !== rule && ruleKey(other) === ruleKey(rule));
    if (!conflict) continue;
    const message = `${quote(rule.label)} would start both ${rule.loop} and ${conflict.loop}.`;
    yield facts.at("labels", purpose).problem(message, "Give each purpose a label of its own.");
  }
}

// src/config/shared.ts
var OVERLAY_PATH = ".github/ops-routing.json";
var EXTENDS = /^(?:([\w-]+)\/)?(?!\.\.?(?::|$))([\w.-]+)(?::((?:(?!\.\.?\/)[\w.-]+\/)*[\w.-]*\w))?$/;
function parseParent(name, child) {
  const [, owner = ownerOf(child), repo, path = OVERLAY_PATH] = EXTENDS.exec(name ?? "") ?? [];
  return repo === void 0 ? void 0 : { repo: `${owner}/${repo}`, path };
}
function parentName({ repo, path }) {
  return `${repo}:${path}`;
}
function foreignParent(parent, child) {
  if (sameRepo(ownerOf(parent.repo), ownerOf(child))) return void 0;
  return {
    message: `${parent.repo} has another owner than ${child}.`,
    fix: `Copy its file into a repo of ${ownerOf(child)}, and extend that.`
  };
}
function parentNotGiven(name) {
  return {
    message: `The overlay extends ${quote(name)}, and without that file only half of the rules are known.`,
    fix: "Pass a copy of it with --shared <file>, or name one in ROUTE_SHARED."
  };
}
function* chainProblems(shared) {
  if (shared.at("extends").value === void 0) return;
  const fix = "Move those settings into this file, or have the overlay extend the other one.";
  yield shared.at("extends").problem("A shared file cannot extend another.", fix);
}
function layered(shared, overlay, repo) {
  const inherited = shared.entries().filter(
    ({ name }) => name !== "routes" && (name !== "sweep" || sweepsHere(shared, overlay, repo))
  ).map(({ name, value }) => [name, value]);
  return partOf(merge(Object.fromEntries(inherited), overlay.value, []), (path) => {
    const layer = [overlay, shared].find((one) => one.at(...path).value !== void 0);
    return (layer ?? overlay).at(...path).position();
  });
}
function sweepsHere(shared, overlay, repo) {
  const sweeper = shared.at("sweep", "owner_repo").text;
  return !sweeper || !repo || sameRepo(sweeper, repo) || overlay.at("sweep").value !== void 0;
}
function merge(below, above, path) {
  if (above === void 0) return below;
  if (!isObject(below) || !isObject(above) || isNamedEntry(path)) return above;
  const keys = /* @__PURE__ */ new Set([...Object.keys(below), ...Object.keys(above)]);
  const own = (layer, key) => Object.hasOwn(layer, key) ? layer[key] : void 0;
  const entries = [...keys].map(
    (key) => [key, merge(own(below, key), own(above, key), [...path, key])]
  );
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}
function isNamedEntry(path) {
  return ["runners", "sweep.lanes"].includes(path.slice(0, -1).join("."));
}
var SHARED_PREFIX = "ops/";
function isShareable(label) {
  return label.toLowerCase().startsWith(SHARED_PREFIX);
}

// src/config/sweep-checks.ts
var ONLY_FOR = [
  { key: "strategy", value: "one", keys: ["efforts", "types", "max_attempts"] },
  { key: "strategy", value: "fleet", keys: ["lanes"] },
  { key: "tracker", value: "linear", keys: ["owner_repo", "allow"] }
];
function* sweepProblems(overlay) {
  const sweep = overlay.at("sweep");
  const written = keysAt(sweep.value);
  if (written.length === 0) return;
  const needed = Object.entries({
    tracker: 'Set it to "github" or "linear".',
    strategy: 'Set it to "one" or "fleet".',
    people: 'Name who gets escalations and finished work: { "owner": "\u2026" }.',
    ...sweep.at("tracker").text === "linear" && {
      owner_repo: "Name the one repo that sweeps this workspace."
    },
    ...sweep.at("strategy").text === "fleet" && { lanes: "Name at least one lane." }
  });
  const lanes = sweep.at("lanes").entries();
  for (const [key, fix] of needed) {
    const isMissing = key === "lanes" ? lanes.length === 0 : !written.includes(key);
    if (isMissing) yield sweep.problem(`sweep has no ${quote(key)}.`, fix);
  }
  for (const { key, value, keys } of ONLY_FOR) {
    if ((sweep.at(key).text ?? value) === value) continue;
    for (const unused of keys.filter((one) => written.includes(one))) {
      const fix = `Remove it, or set ${quote(key)} to ${quote(value)}.`;
      yield sweep.at(unused).problem(`${quote(unused)} would have no effect.`, fix);
    }
  }
  const automation = sweep.at("people", "automation");
  const persons = [sweep.at("people", "owner").text, ...listAt(sweep.value, "allow")];
  if (automation.text && keysOf(persons).has(labelKey(automation.text))) {
    const fix = "Give the automation an account of its own, or its claims could not be told from that person's.";
    yield automation.problem(`${quote(automation.text)} is also named as a person.`, fix);
  }
  const zone = sweep.at("time_zone");
  if (zone.text && !isTimeZone(zone.text)) {
    yield zone.problem(
      `${quote(zone.text)} is not a time zone.`,
      "Use a name such as Europe/Berlin."
    );
  }
  const judge = sweep.at("judge");
  const runner = overlay.at("runners", judge.at("runner").text ?? "");
  if (runner.name && runner.at("type").text !== "command") {
    const fix = 'Name a runner whose "type" is "command".';
    yield judge.at("runner").problem(`The judge ${quote(runner.name)} is no command runner.`, fix);
  }
  if (listAt(runner.value, "argv").join().includes("{model}") && !judge.at("model").text) {
    yield judge.problem("Its runner passes {model}, and it names no model.", 'Set its "model".');
  }
  const digest = keysAt(sweep.value, "digest");
  if (digest.includes("secret_env") && !digest.includes("url_env")) {
    yield sweep.at("digest").problem("It has a secret, and no webhook.", 'Set "url_env" too.');
  }
  const executors = keysOf([
    sweep.at("labels", "human").text ?? "exec:human",
    ...listAt(sweep.value, "labels", "other_executors")
  ]);
  for (const lane of lanes) {
    const label = lane.at("label").text ?? `exec:${lane.name}`;
    if (executors.has(labelKey(label))) {
      yield lane.problem(
        `${quote(label)} is another executor's label too.`,
        "Give the lane its own."
      );
    }
    executors.add(labelKey(label));
  }
}
function keysOf(names) {
  return new Set(names.filter((name) => typeof name === "string").map(labelKey));
}
function isTimeZone(timeZone) {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

// src/config/loop-checks.ts
var RESERVED_RUNNERS = ["routine", "step", "builtin"];
var MAX_LISTED_RUNNERS = 20;
function* loopProblems(overlay) {
  const [runners, loops] = [overlay.at("runners"), overlay.at("loops")];
  const lanes = overlay.at("sweep", "lanes").entries();
  yield* runnerProblems(runners, [...loops.entries(), ...lanes]);
  for (const name of /* @__PURE__ */ new Set([...keysAt(loops.value), LOOPS.sweep])) {
    const loop = loops.at(name);
    const users = name === LOOPS.sweep ? [loop, ...lanes] : [loop];
    const isBuiltin = users.some((user) => user.at("runner").text === "builtin");
    yield* unusedKeyProblems(loop, isBuiltin);
    const type = runners.at(loop.at("runner").text ?? "", "type").text;
    yield* hostedProblems(loop, type);
    if (name === LOOPS.release) yield* releaseProblems(loop);
    if (isBuiltin) yield* builtinProblems(loop, runners);
    else if (name === LOOPS.issue) yield* continueProblems(loop, type);
  }
}
function* runnerProblems(runners, users) {
  const written = keysAt(runners.value);
  for (const name of RESERVED_RUNNERS.filter((reserved) => written.includes(reserved))) {
    const message = `The runner name ${quote(name)} is reserved.`;
    yield runners.at(name).problem(message, "Give this runner another name.");
  }
  const defined = /* @__PURE__ */ new Set([...RESERVED_RUNNERS, ...written]);
  const listed = [...defined].slice(0, MAX_LISTED_RUNNERS);
  for (const user of users) {
    const runner = user.at("runner");
    if (runner.text === void 0 || defined.has(runner.text)) continue;
    yield runner.problem(
      `${user.name} names the runner ${quote(runner.text)}, which is not defined.`,
      `${didYouMean(runner.text, listed)}Define it in "runners", or use one of: ${listed.join(", ")}.`
    );
  }
}
var WRITE_NO_CODE = [LOOPS.merge, LOOPS.port, LOOPS.release];
function* hostedProblems(loop, type) {
  if (WRITE_NO_CODE.includes(loop.name) && (type === "copilot" || type === "cursor")) {
    const message = `A ${type} runner only writes code, so it cannot run ${loop.name}.`;
    yield loop.at("runner").problem(message, 'Use "runner": "builtin".');
  }
}
function* continueProblems(loop, type) {
  const setting = loop.at("continue_on");
  const causes = listAt(setting.value);
  if (causes.includes("review")) {
    const message = "A review continues only the built-in loop.";
    yield setting.problem(message, 'Take "review" out, or use "runner": "builtin".');
  } else if (causes.length > 0 && type === "copilot") {
    const message = "Copilot takes its answers on the page of its task.";
    yield setting.problem(message, 'Remove "continue_on".');
  }
}
function* loopWarnings(overlay, table) {
  const standard = Object.values(LOOPS);
  const known = /* @__PURE__ */ new Set([...standard, ...Array.from(table.values(), ({ loop }) => loop)]);
  const loops = overlay.at("loops").entries();
  const hasAgent = loops.some((loop) => loop.at("agent").value !== void 0);
  for (const command of [overlay.at("setup"), overlay.at("verify")]) {
    if (hasAgent || command.value === void 0) continue;
    const message = `No loop has an "agent", so ${quote(command.name)} has no effect.`;
    yield command.problem(message, 'Give a built-in loop an "agent", or remove it.');
  }
  for (const loop of loops) {
    const bots = loop.at("review_bots");
    for (const index of listAt(bots.value).keys()) {
      const bot = bots.at(index);
      const { text: login = "" } = bot;
      if (/\[bot]$|^copilot$/i.test(login)) continue;
      const message = `${quote(login)} is no bot's login, so its reviews would not be heard.`;
      yield bot.problem(message, `Write ${quote(`${login}[bot]`)}.`);
    }
    if (known.has(loop.name)) continue;
    yield loop.problem(
      `No rule routes to ${quote(loop.name)}, so its settings have no effect.`,
      `${didYouMean(loop.name, standard)}Correct the name, or add a rule for it.`
    );
  }
}
function* unusedKeyProblems(loop, isBuiltin) {
  const ofMerge = ["wait_for_ci", ...loop.at("wait_for_ci").value === true ? CI_KEYS : []];
  for (const setting of loop.entries()) {
    const { name: key, value } = setting;
    const message = `${quote(key)} would have no effect on ${loop.name}.`;
    if (key === "versioning" && value && loop.name !== LOOPS.release) {
      yield setting.problem(message, `Move it to ${LOOPS.release}.`);
    }
    if (loop.name === LOOPS.merge && ofMerge.includes(key)) continue;
    if (loop.name === LOOPS.issue && key === "continue_on") continue;
    const readers = [...BUILTIN_SETTINGS].flatMap(
      ([name, { keys }]) => keys.some((one) => one === key) ? name : []
    );
    if (readers.length === 0 || isBuiltin && readers.includes(loop.name)) continue;
    const fix = `It is read by ${readers.join(", ")} with "runner": "builtin". Set that, or remove it.`;
    yield setting.problem(message, fix);
  }
}
function* builtinProblems(loop, runners) {
  const [runner, agent] = [loop.at("runner"), loop.at("agent")];
  const builtin = BUILTIN_SETTINGS.get(loop.name);
  const setAgent = `Set "agent" under "loops.${loop.name}" to the name of a runner whose "type" is "command".`;
  if (!builtin) {
    const fix = `Give it another runner. Built in are: ${[...BUILTIN_SETTINGS.keys()].join(", ")}.`;
    yield runner.problem(`${loop.name} is not a built-in loop.`, fix);
  } else if (agent.text === void 0) {
    if (builtin.needsAgent) {
      yield runner.problem(`The built-in ${loop.name} has no agent.`, setAgent);
    }
  } else if (runners.at(agent.text, "type").text !== "command") {
    yield agent.problem(`The agent ${quote(agent.text)} is no command runner.`, setAgent);
  }
}
var PLACEHOLDERS = ["{version}", "{tag}", "{package}", "{path}"];
var PLACEHOLDER = /(?<!\$)\{\w{1,20}\}/g;
function* releaseProblems(loop) {
  const prefixes = /* @__PURE__ */ new Set([loop.at("tag_prefix").value ?? "v"]);
  for (const one of loop.at("packages").entries()) {
    const prefix = one.at("tag_prefix").value ?? `${one.name}@`;
    const message = `${quote(one.name)} has the tag prefix of the repo or of another package.`;
    if (prefixes.has(prefix)) yield one.problem(message, 'Give it a "tag_prefix" of its own.');
    prefixes.add(prefix);
  }
  const [prepare, draft, method] = [loop.at("prepare"), loop.at("draft"), loop.at("merge_method")];
  for (const [written] of JSON.stringify(prepare.value ?? "").matchAll(PLACEHOLDER)) {
    const hint = PLACEHOLDERS.includes(written) ? "" : didYouMean(written, PLACEHOLDERS);
    if (hint) yield prepare.problem(`${quote(written)} would not be filled in.`, hint.trim());
  }
  if (draft.value === true && !loop.at("publish_workflow").value) {
    const fix = 'Name the workflow that uploads in "publish_workflow", or remove "draft".';
    yield draft.problem("Nothing would ever publish the draft.", fix);
  }
  if (loop.at("promote").value === true && (method.value ?? "merge") !== "merge") {
    const message = "Without a merge commit, the promoted branch and its base would drift apart.";
    yield method.problem(message, 'Remove "merge_method", or "promote".');
  }
}

// src/config/settings.ts
function loopSettings({ overlay }, loop) {
  const { loops = {}, setup, verify } = overlay;
  const own = Object.hasOwn(loops, loop) && loops[loop] || {};
  return own.agent ? { ...setup && { setup }, ...verify && { verify }, ...own } : own;
}
function stepSettings(config, step) {
  const lanes = step.loop === LOOPS.sweep ? Object.entries(config.overlay.sweep?.lanes ?? {}) : [];
  const [, lane] = lanes.find(([name, { label = `exec:${name}` }]) => sameLabel(label, step.label ?? "")) ?? [];
  const settings = loopSettings(config, step.loop);
  return {
    ...settings,
    runner: lane?.runner ?? settings.runner,
    model: lane?.model ?? settings.model
  };
}
function continuesOn({ continue_on }, cause) {
  return continue_on?.includes(cause) ?? true;
}
function policyOf(config, loop) {
  const { min_role = "write", allow_bots = [], lease_minutes = 120 } = loopSettings(config, loop);
  return { min_role, allow_bots, leaseMs: lease_minutes * MINUTE_MS };
}
function limitsOf({ overlay }) {
  return {
    fires_per_hour: 25,
    fires_per_subject: 5,
    max_running: 5,
    look_back_hours: 72,
    ...overlay.limits
  };
}
var SLIM_PASS_MINUTES = 12;
function passMinutesOf({ overlay }) {
  const { limits, loops = {}, runners = {}, sweep } = overlay;
  const { [LOOPS.sweep]: ofSweep, ...others } = loops;
  const ofFleet = sweep?.strategy === "fleet" ? [ofSweep, ...Object.values(sweep.lanes ?? {})] : [];
  const runsCommands = [...Object.values(others), ...ofFleet].some(
    (settings) => runners[settings?.runner ?? ""]?.type === "command"
  );
  return limits?.pass_minutes ?? (runsCommands ? 240 : SLIM_PASS_MINUTES);
}
function timeoutOf({ timeout_minutes = 60 }) {
  return timeout_minutes * MINUTE_MS;
}
function laneOverrides({ overlay }) {
  return Object.values(overlay.sweep?.lanes ?? { one: {} });
}
function bindLoop(config, loop, { lane, hasRoutine }) {
  const settings = { ...loopSettings(config, loop), ...lane };
  const runnerName = settings.runner ?? (hasRoutine ? "routine" : "step");
  const reserved = RESERVED_RUNNERS.find((name) => name === runnerName) ?? "step";
  const runner = config.overlay.runners?.[runnerName] ?? { type: reserved };
  return { loop, settings, runnerName, runner };
}
function passedSecrets(runners) {
  const lists = runners.map((runner) => runner.type === "command" ? runner.pass_env ?? [] : []);
  return [...new Set(lists.flat())];
}

// src/config/approval-checks.ts
var SETTING = '"merge": "approved"';
var OR_LABEL = 'or set "merge": "label".';
function loopsMergedOnApproval(config) {
  return [LOOPS.issue, LOOPS.sweep].filter(
    (loop) => loopSettings(config, loop).merge === "approved"
  );
}
function mergeLabelOf({ table, labels }) {
  const routed = labelRules(table, LOOPS.merge).flatMap(
    ({ event, label }) => event === "pull_request.labeled" ? label : []
  );
  return routed.find((label) => sameLabel(label, labels.land)) ?? routed[0];
}
function* approvalProblems(overlay, config, repo = "") {
  const [loop] = loopsMergedOnApproval(config);
  if (loop === void 0) return;
  const setting = overlay.at("loops", loop, "merge");
  if (loopSettings(config, LOOPS.merge).runner !== BUILTIN || !mergeLabelOf(config)) {
    const fix = `Give ${LOOPS.merge} "runner": "builtin" and a rule for a pull request's label, ${OR_LABEL}`;
    yield setting.problem(`${SETTING} lands through the built-in merge loop, which is off.`, fix);
  }
  const { code, issues = "" } = config.facts.topology ?? {};
  if (code !== void 0 && !sameRepo(code, repo) && !sameRepo(code, issues)) {
    const message = `${SETTING} works only in this repo, and "topology.code" sends pull requests to ${code}.`;
    yield setting.problem(message, `Remove "topology.code" if that is this repo, ${OR_LABEL}`);
  }
  const person = findPersonalRunner(config, { hasRoutine: false });
  if (person) yield setting.problem(person.message, person.fix);
}
function findPersonalRunner(config, { hasRoutine }) {
  const { runners = {}, sweep } = config.overlay;
  const loops = activeRules(config.table).flatMap(({ loop }) => loop === LOOPS.sweep ? [] : loop);
  const lanes = sweep?.tracker ? laneOverrides(config) : [];
  const bindings = [
    ...loops.map((loop) => bindLoop(config, loop, { hasRoutine })),
    ...lanes.map((lane) => bindLoop(config, LOOPS.sweep, { lane, hasRoutine }))
  ];
  for (const { loop, runner, runnerName, settings } of bindings) {
    const name = runner.type === BUILTIN ? settings.agent ?? "" : runnerName;
    const found = howItActs(runner.type === BUILTIN ? runners[name] : runner);
    if (!found) continue;
    return {
      message: `${SETTING} is unsafe beside ${loop}: its runner ${quote(name)} ${found.how}, so an agent could approve its own work.`,
      fix: `${found.fix ?? `Give ${loop} another runner`}, ${OR_LABEL}`
    };
  }
  return void 0;
}
function howItActs(runner) {
  if (runner?.type === "routine") return { how: "acts on GitHub as its owner" };
  if (runner?.type === "cursor") return { how: "acts on GitHub as its key's owner" };
  const passed = runner?.type === "command" ? runner.pass_env ?? [] : [];
  const token = passed.find((name) => /(^|_)(GH|GITHUB)_(\w+_)?(TOKEN|PAT)$/i.test(name));
  if (token === void 0) return void 0;
  return { how: `gets ${token}, which may be a person's`, fix: `Take ${token} out of "pass_env"` };
}

// src/config/banned-models.ts
function banOn(model, banned = []) {
  const spaced = (name) => ` ${name.toLowerCase().replaceAll(/[^a-z\d]+/g, " ").trim()} `;
  return banned.filter((one) => typeof one === "string").find((one) => spaced(model).includes(spaced(one)));
}
var MODEL_FLAG = /^(?:-m|--(?:fallback-)?model)$/;
var MODEL_SETTING = /^(?:--(?:fallback-)?model|(?:--config=)?model\s*)=(.+)/;
function bannedModelProblems(overlay) {
  const banned = listAt(overlay.value, "limits", "banned_models");
  function* problemsIn(part, before) {
    const items = listAt(part.value);
    for (const index of items.keys()) yield* problemsIn(part.at(index), items[index - 1]);
    for (const entry of part.entries()) yield* problemsIn(entry);
    const isModel = part.name === "model" || typeof before === "string" && MODEL_FLAG.test(before);
    const model = isModel ? part.text : MODEL_SETTING.exec(part.text ?? "")?.[1];
    const ban = model && banOn(model, banned);
    if (!ban) return;
    const message = `The model ${quote(model)} is banned: "limits.banned_models" has ${quote(ban)}.`;
    yield part.problem(message, "Name another model, or lift the ban.");
  }
  return banned.length === 0 ? [] : problemsIn(overlay);
}

// src/config/schema-errors.ts
var TYPE_NAMES = {
  array: "a list in [ ]",
  boolean: "true or false",
  integer: "a whole number",
  number: "a number",
  object: "an object in { }",
  string: "text in double quotes"
};
var NO_CONDITIONS = "Rules have no conditions: a loop's own gates decide. Remove the key, and see docs/migrating.md for what replaces it.";
var KEY_HINTS = /* @__PURE__ */ new Map([
  ["enabled", 'To turn a base rule off, give it "loop": null.'],
  ["disabled", 'To turn a base rule off, give it "loop": null.'],
  ["usd_per_request", 'It belongs under "limits", at the top level.'],
  ["timeout_minutes", 'It belongs to a command runner, such as "runners": { "agent": { \u2026 } }.'],
  ["model", 'It belongs to a loop, such as "loops": { "ops-issue-loop": { \u2026 } }.'],
  ["require_pr_label", NO_CONDITIONS],
  ["require_conclusion", NO_CONDITIONS]
]);
function* schemaProblems(document, validate) {
  if (document.value === void 0 || validate(document.value)) return;
  const reported = /* @__PURE__ */ new Set();
  for (const error of validate.errors ?? []) {
    if (isRedundant(error)) continue;
    const path = error.instancePath.split("/").slice(1).map(unescapePointer);
    const key = offendingKey(error);
    const at = key === void 0 ? path : [...path, key];
    const id = JSON.stringify([at, error.params.missingProperty]);
    if (reported.has(id)) continue;
    reported.add(id);
    yield { ...document.at(...at).position(), ...explain(error, formatPath(path)) };
  }
}
function isRedundant({ keyword, schemaPath, params, data, parentSchema }) {
  if (keyword === "anyOf") {
    return isObject(data) && listAt(parentSchema, "anyOf").some((one) => stringAt(one, "type") === "object");
  }
  const isInObject = /\/anyOf\/\d+\/(?:properties|required|additionalProperties)/.test(schemaPath);
  if (keyword === "propertyNames" || schemaPath.includes("/anyOf/") && !isInObject) return true;
  if (keyword !== "required") return false;
  const valid = keysAt(parentSchema, "properties");
  return keysAt(data).some((key) => likelyMeant(key, valid) === params.missingProperty);
}
function offendingKey({ keyword, params, propertyName, data }) {
  if (keyword !== "discriminator") {
    return keyword === "additionalProperties" ? String(params.additionalProperty) : propertyName;
  }
  const tag = String(params.tag);
  return valueAt(data, tag) === void 0 ? void 0 : tag;
}
function explain(error, where) {
  const { keyword, params, data, parentSchema: schema } = error;
  const description = stringAt(schema, "description") ?? "Correct it.";
  const invalid = `${where} cannot be ${show(data)}.`;
  if (error.propertyName !== void 0) {
    return { message: `${show(data)} is not a valid name in ${where}.`, fix: description };
  }
  switch (keyword) {
    case "additionalProperties":
      return unknownKey(String(params.additionalProperty), where, keysAt(schema, "properties"));
    case "required": {
      const key = String(params.missingProperty);
      const meaning = stringAt(schema, "properties", key, "description") ?? "";
      return { message: `${where} has no ${quote(key)}.`, fix: `Add it. ${meaning}`.trim() };
    }
    case "discriminator": {
      const tag = String(params.tag);
      const found = valueAt(data, tag);
      const variants = listAt(schema, "oneOf");
      const tags = variants.map((variant) => valueAt(variant, "properties", tag, "const"));
      const cause = found === void 0 ? ` has no ${quote(tag)}` : `.${tag} cannot be ${show(found)}`;
      return { message: `${where}${cause}.`, fix: chooseFrom(tags, found) };
    }
    case "enum":
      return { message: invalid, fix: chooseFrom(listAt(params, "allowedValues"), data) };
    case "const":
      return { message: invalid, fix: `Write ${show(params.allowedValue)}.` };
    case "type":
      return { message: invalid, fix: wrongType(error, description) };
    case "pattern":
    case "anyOf":
      return { message: invalid, fix: description };
    case "minLength":
    case "minItems":
      if (params.limit === 1) return { message: `${where} cannot be empty.`, fix: description };
      break;
    case "uniqueItems": {
      const twice = Array.isArray(data) ? show(data[Number(params.i)]) : "an item";
      return { message: `${where} holds ${twice} twice.`, fix: "Remove one of them." };
    }
  }
  return { message: `${where} ${error.message}, but is ${show(data)}.`, fix: description };
}
function wrongType({ params, data, parentSchema }, description) {
  if (parentSchema?.enum) return chooseFrom(listAt(parentSchema, "enum"), data);
  if (parentSchema?.const !== void 0) return `Write ${show(parentSchema.const)}.`;
  const types = [params.type].flat().map((type) => TYPE_NAMES[type] ?? type);
  return `Write ${types.join(" or ")}. ${description}`;
}
function unknownKey(key, where, valid) {
  const message = `${where} has an unknown key, ${show(key)}.`;
  const closest = nearest(key, valid);
  if (closest === void 0) return { message, fix: "Remove it: no key is valid here." };
  const advice = `The nearest valid key is ${quote(closest)} (of ${valid.join(", ")}).`;
  return { message, fix: `${KEY_HINTS.get(key) ?? "Rename or remove it."} ${advice}` };
}
function chooseFrom(allowed, found) {
  const names = allowed.map(String);
  const guess = typeof found === "string" ? didYouMean(found, names) : "";
  return `${guess}Use one of: ${names.join(", ")}.`;
}
function show(value) {
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "an object";
  if (typeof value !== "string") return String(value);
  return quote(value.length > 80 ? `${cut(value, 80)}\u2026` : value);
}
function formatPath(path) {
  const steps = path.map((step) => /^\d+$/.test(step) ? `[${step}]` : `.${step}`);
  return steps.join("").replace(/^\./, "") || "The file";
}
function unescapePointer(step) {
  return step.replaceAll("~1", "/").replaceAll("~0", "~");
}

// src/config/config.ts
var FACTS_PATH = ".claude/ops-repo-meta.json";
var ABSENT = { path: "", bytes: new TextEncoder().encode("{}") };
function parseConfig(files) {
  const own = parseDocument(files.overlay ?? ABSENT);
  const shared = parseShared(own, files);
  const overlay = shared ? layered(shared, own, files.repo) : own;
  const facts = parseDocument(files.facts ?? ABSENT);
  const labels = resolveLabels(facts.value);
  const base = baseRules(labels);
  const inherited = shared ? writtenRules(shared, "shared") : [];
  const written = writtenRules(own, "overlay");
  const below = [...base, ...inherited.map(({ rule }) => rule)];
  const problems = [
    ...listProblems(
      own.problems,
      schemaProblems(overlay, fe),
      ruleProblems(inherited, base),
      ruleProblems(written, below),
      loopProblems(overlay),
      sweepProblems(overlay),
      bannedModelProblems(overlay)
    ),
    ...listProblems(facts.problems, schemaProblems(facts, we), factProblems(facts, base))
  ];
  if (problems.length > 0 || !fe(overlay.value) || !we(facts.value)) {
    throw new ConfigError(problems);
  }
  const rules = [...below, ...written.map(({ rule }) => rule)];
  const table = new Map(rules.map((rule) => [ruleKey(rule), rule]));
  const warnings = listProblems(
    ruleWarnings([...inherited, ...written]),
    loopWarnings(overlay, table)
  );
  const overlayPath = files.overlay?.path ?? OVERLAY_PATH;
  const config = {
    table,
    overlay: overlay.value,
    overlayPath,
    facts: facts.value,
    labels,
    warnings
  };
  const unsafe = listProblems(approvalProblems(overlay, config, files.repo));
  if (unsafe.length > 0) throw new ConfigError(unsafe);
  return config;
}
function parseShared(own, { shared }) {
  const name = own.at("extends").text;
  if (name === void 0) return void 0;
  if (!EXTENDS.test(name)) throw new ConfigError(listProblems(schemaProblems(own, fe)));
  if (!shared || "fix" in shared) {
    const { message, fix } = shared ?? parentNotGiven(name);
    throw new ConfigError([own.at("extends").problem(message, fix)]);
  }
  const document = parseDocument(shared);
  const problems = listProblems(
    document.problems,
    schemaProblems(document, fe),
    chainProblems(document)
  );
  if (problems.length > 0) throw new ConfigError(problems);
  return document;
}

export {
  LOOPS,
  BUILTIN_SETTINGS,
  ready,
  unusable,
  misconfigured,
  fill,
  fillPlaceholders,
  missingModel,
  BUILTIN,
  loopSettings,
  stepSettings,
  continuesOn,
  policyOf,
  limitsOf,
  SLIM_PASS_MINUTES,
  passMinutesOf,
  timeoutOf,
  laneOverrides,
  bindLoop,
  passedSecrets,
  EVENT_NAMES,
  subjectKind,
  isOpenedEvent,
  describeTrigger,
  DEFAULT_LABELS,
  purposeOf,
  EPICS,
  ruleKey,
  activeRules,
  labelRules,
  baseRules,
  loopsMergedOnApproval,
  mergeLabelOf,
  findPersonalRunner,
  banOn,
  modify,
  applyEdits,
  MAX_CONFIG_BYTES,
  decodeText,
  decodeConfig,
  tooLarge,
  parseDocument,
  writtenRules,
  OVERLAY_PATH,
  EXTENDS,
  parseParent,
  parentName,
  foreignParent,
  SHARED_PREFIX,
  isShareable,
  isTimeZone,
  FACTS_PATH,
  parseConfig
};
