import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  ConfigError,
  fileProblem,
  inFileOrder
} from "./chunk-VHFR7FOY.mjs";
import {
  didYouMean,
  errorMessage,
  isObject,
  keysAt,
  likelyMeant,
  listAt,
  nearest,
  quote,
  stringAt,
  valueAt
} from "./chunk-HNE25YUQ.mjs";

// src/route/labels.ts
function labelKey(label) {
  return label.trim().normalize("NFKC").toLowerCase();
}
function sameLabel(a2, b) {
  return labelKey(a2) === labelKey(b);
}

// src/route/table.ts
function ruleKey({ event, label }) {
  return `${event} ${labelKey(label)}`;
}
function buildTable(rules) {
  return new Map(rules.map((rule) => [ruleKey(rule), rule]));
}
function labelRules(table, loop) {
  return [...table.values()].filter((rule) => rule.loop === loop && rule.label !== "");
}
function describeTrigger({ event, label }) {
  return label === "" ? event : `${event} with ${quote(label)}`;
}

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

// src/config/label-purposes.ts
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

// src/config/validators.generated.js
var H = (h, s) => () => {
  try {
    return s || h((s = { exports: {} }).exports, s), s.exports;
  } catch (q) {
    throw s = 0, q;
  }
};
var R = H((L) => {
  "use strict";
  Object.defineProperty(L, "__esModule", { value: true });
  function F(h) {
    let s = h.length, q = 0, O = 0, $;
    for (; O < s; ) q++, $ = h.charCodeAt(O++), $ >= 55296 && $ <= 56319 && O < s && ($ = h.charCodeAt(O), ($ & 64512) === 56320 && O++);
    return q;
  }
  L.default = F;
  F.code = 'require("ajv/dist/runtime/ucs2length").default';
});
var K = T;
var P = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", properties: { $schema: { type: "string", description: "Where an editor finds the schema of this file." }, version: { type: "number", const: 2, description: "The version of this format." }, routes: { type: "array", items: { type: "object", properties: { event: { type: "string", enum: ["issues.labeled", "issues.opened", "pull_request.labeled", "pull_request.opened"], description: "The GitHub event and its action. `pull_request_target` counts as `pull_request`." }, label: { type: "string", description: "One label, in any letter case. A `labeled` rule needs it; an `opened` rule leaves it out or empty." }, loop: { type: "string", pattern: "^(?!none$)[a-z][a-z0-9-]*$", description: `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` } }, required: ["event", "label", "loop"], additionalProperties: false, description: "A base rule." }, description: "The rules that every repo starts with." } }, required: ["version", "routes"], additionalProperties: false, title: "loop-router base map", description: "The rules that ship with the router. A repo changes them in its overlay." };
var z = new RegExp("^(?!none$)[a-z][a-z0-9-]*$", "u");
function T(h, { instancePath: s = "", parentData: q, parentDataProperty: O, rootData: $ = h, dynamicAnchors: I = {} } = {}) {
  let e = null, t = 0, _ = T.evaluated;
  if (_.dynamicProps && (_.props = void 0), _.dynamicItems && (_.items = void 0), h && typeof h == "object" && !Array.isArray(h)) {
    if (h.version === void 0) {
      let d = { instancePath: s, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property 'version'", schema: P.required, parentSchema: P, data: h };
      e === null ? e = [d] : e.push(d), t++;
    }
    if (h.routes === void 0) {
      let d = { instancePath: s, schemaPath: "#/required", keyword: "required", params: { missingProperty: "routes" }, message: "must have required property 'routes'", schema: P.required, parentSchema: P, data: h };
      e === null ? e = [d] : e.push(d), t++;
    }
    for (let d in h) if (!(d === "$schema" || d === "version" || d === "routes")) {
      let i = { instancePath: s, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: d }, message: "must NOT have additional properties", schema: false, parentSchema: P, data: h };
      e === null ? e = [i] : e.push(i), t++;
    }
    if (h.$schema !== void 0) {
      let d = h.$schema;
      if (typeof d != "string") {
        let i = { instancePath: s + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: P.properties.$schema.type, parentSchema: P.properties.$schema, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
    }
    if (h.version !== void 0) {
      let d = h.version;
      if (!(typeof d == "number" && isFinite(d))) {
        let i = { instancePath: s + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: P.properties.version.type, parentSchema: P.properties.version, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
      if (d !== 2) {
        let i = { instancePath: s + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 2 }, message: "must be equal to constant", schema: 2, parentSchema: P.properties.version, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
    }
    if (h.routes !== void 0) {
      let d = h.routes;
      if (Array.isArray(d)) {
        let i = d.length;
        for (let l = 0; l < i; l++) {
          let g = d[l];
          if (g && typeof g == "object" && !Array.isArray(g)) {
            if (g.event === void 0) {
              let y = { instancePath: s + "/routes/" + l, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "event" }, message: "must have required property 'event'", schema: P.properties.routes.items.required, parentSchema: P.properties.routes.items, data: g };
              e === null ? e = [y] : e.push(y), t++;
            }
            if (g.label === void 0) {
              let y = { instancePath: s + "/routes/" + l, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "label" }, message: "must have required property 'label'", schema: P.properties.routes.items.required, parentSchema: P.properties.routes.items, data: g };
              e === null ? e = [y] : e.push(y), t++;
            }
            if (g.loop === void 0) {
              let y = { instancePath: s + "/routes/" + l, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "loop" }, message: "must have required property 'loop'", schema: P.properties.routes.items.required, parentSchema: P.properties.routes.items, data: g };
              e === null ? e = [y] : e.push(y), t++;
            }
            for (let y in g) if (!(y === "event" || y === "label" || y === "loop")) {
              let u = { instancePath: s + "/routes/" + l, schemaPath: "#/properties/routes/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: y }, message: "must NOT have additional properties", schema: false, parentSchema: P.properties.routes.items, data: g };
              e === null ? e = [u] : e.push(u), t++;
            }
            if (g.event !== void 0) {
              let y = g.event;
              if (typeof y != "string") {
                let u = { instancePath: s + "/routes/" + l + "/event", schemaPath: "#/properties/routes/items/properties/event/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: P.properties.routes.items.properties.event.type, parentSchema: P.properties.routes.items.properties.event, data: y };
                e === null ? e = [u] : e.push(u), t++;
              }
              if (!(y === "issues.labeled" || y === "issues.opened" || y === "pull_request.labeled" || y === "pull_request.opened")) {
                let u = { instancePath: s + "/routes/" + l + "/event", schemaPath: "#/properties/routes/items/properties/event/enum", keyword: "enum", params: { allowedValues: P.properties.routes.items.properties.event.enum }, message: "must be equal to one of the allowed values", schema: P.properties.routes.items.properties.event.enum, parentSchema: P.properties.routes.items.properties.event, data: y };
                e === null ? e = [u] : e.push(u), t++;
              }
            }
            if (g.label !== void 0) {
              let y = g.label;
              if (typeof y != "string") {
                let u = { instancePath: s + "/routes/" + l + "/label", schemaPath: "#/properties/routes/items/properties/label/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: P.properties.routes.items.properties.label.type, parentSchema: P.properties.routes.items.properties.label, data: y };
                e === null ? e = [u] : e.push(u), t++;
              }
            }
            if (g.loop !== void 0) {
              let y = g.loop;
              if (typeof y == "string") {
                if (!z.test(y)) {
                  let u = { instancePath: s + "/routes/" + l + "/loop", schemaPath: "#/properties/routes/items/properties/loop/pattern", keyword: "pattern", params: { pattern: "^(?!none$)[a-z][a-z0-9-]*$" }, message: 'must match pattern "^(?!none$)[a-z][a-z0-9-]*$"', schema: "^(?!none$)[a-z][a-z0-9-]*$", parentSchema: P.properties.routes.items.properties.loop, data: y };
                  e === null ? e = [u] : e.push(u), t++;
                }
              } else {
                let u = { instancePath: s + "/routes/" + l + "/loop", schemaPath: "#/properties/routes/items/properties/loop/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: P.properties.routes.items.properties.loop.type, parentSchema: P.properties.routes.items.properties.loop, data: y };
                e === null ? e = [u] : e.push(u), t++;
              }
            }
          } else {
            let y = { instancePath: s + "/routes/" + l, schemaPath: "#/properties/routes/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: P.properties.routes.items.type, parentSchema: P.properties.routes.items, data: g };
            e === null ? e = [y] : e.push(y), t++;
          }
        }
      } else {
        let i = { instancePath: s + "/routes", schemaPath: "#/properties/routes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: P.properties.routes.type, parentSchema: P.properties.routes, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
    }
  } else {
    let d = { instancePath: s, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: P.type, parentSchema: P, data: h };
    e === null ? e = [d] : e.push(d), t++;
  }
  return T.errors = e, t === 0;
}
T.evaluated = { props: true, dynamicProps: false, dynamicItems: false };
var Q = x;
var a = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", properties: { $schema: { type: "string", description: "Where an editor finds the schema of this file." }, version: { type: "number", const: 2, description: "The version of this format. It may be left out." }, routes: { type: "array", items: { type: "object", properties: { event: { type: "string", enum: ["issues.labeled", "issues.opened", "pull_request.labeled", "pull_request.opened"], description: "The GitHub event and its action. `pull_request_target` counts as `pull_request`." }, label: { type: "string", description: "One label, in any letter case. A `labeled` rule needs it; an `opened` rule leaves it out or empty." }, loop: { anyOf: [{ type: "string", pattern: "^(?!none$)[a-z][a-z0-9-]*$", description: `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, { type: "null" }], description: `Name the loop to start, or write null to disable a base rule. A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, defer_while_open_to: { type: "string", deprecated: true, description: "From umbraco-ai-ops, and without effect: the port loop always waits for an open pull request." } }, required: ["event", "loop"], additionalProperties: false, description: "A rule. It replaces the base rule that has the same event and label." }, description: "Rules that add to, replace or disable base rules." }, runners: { type: "object", propertyNames: { type: "string", pattern: "^[A-Za-z][\\w-]*$", description: "A runner's name is letters, digits, hyphens and underscores, and starts with a letter." }, additionalProperties: { oneOf: [{ type: "object", properties: { type: { type: "string", const: "step", description: "Sets the outputs, so that a later step of the job does the work." } }, required: ["type"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "routine", description: "Fires a Claude Code routine." }, url_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the fire URL. Default: the `fire-url` input." }, token_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the token. Default: the `fire-token` input." } }, required: ["type"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "workflow", description: "Dispatches a workflow and reads its conclusion later." }, workflow: { type: "string", pattern: "^[\\w.-]+\\.ya?ml$", description: "The name of the file in `.github/workflows`, such as `agent.yml`." }, in: { type: "string", enum: ["target", "repo"], description: "Where the workflow lives: in the `target` repo when there is one (the default), or always in the subject's own `repo`." }, ref: { type: "string", minLength: 1, description: "The branch or tag to run it on. Default: the default branch." }, inputs: { type: "object", propertyNames: { type: "string" }, additionalProperties: { type: "string" }, description: "The inputs to send, with placeholders such as `{brief}`. Default: `brief`, and `model` where the loop has one." } }, required: ["type", "workflow"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "webhook", description: "Posts signed JSON to a service of yours." }, url_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the URL." }, secret_env: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The environment variable that holds the signing secret." } }, required: ["type", "url_env", "secret_env"], additionalProperties: false }, { type: "object", properties: { type: { type: "string", const: "command", description: "Runs a program, with no shell and the brief on stdin." }, argv: { minItems: 1, type: "array", items: { type: "string" }, description: "The program and its arguments, with placeholders such as `{model}` and `{number}`." }, timeout_minutes: { type: "number", exclusiveMinimum: 0, maximum: 1440, description: "When the program and all that it started are ended. Default: 60." }, pass_env: { type: "array", items: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", description: "The name of an environment variable." }, description: "Those of the router's own secrets that the program may see, such as `GITHUB_TOKEN`." } }, required: ["type", "argv"], additionalProperties: false }], description: "What a loop is handed to.", type: "object", discriminator: { propertyName: "type" } }, description: "Runners by name, for `loops` to refer to. `routine` and `step` need no entry." }, loops: { type: "object", propertyNames: { type: "string", pattern: "^(?!none$)[a-z][a-z0-9-]*$", description: `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, additionalProperties: { type: "object", properties: { runner: { type: "string", minLength: 1, description: "A key of `runners`, or `routine`, `step` or `builtin`. Default: `routine` when `fire-url` is set, else `step`." }, model: { type: "string", pattern: "^\\w[\\w.:/@[\\]-]*$", description: "The model that the runner is told to use, such as `sonnet`." }, brief: { type: "string", minLength: 1, maxLength: 2e4, description: "What the agent is told to do, in place of the loop's shipped instructions." }, min_role: { type: "string", enum: ["read", "triage", "write", "maintain", "admin"], description: "The least role that may start this loop. Default: `write`." }, allow_bots: { type: "array", items: { type: "string", minLength: 1 }, description: "The logins of bots that may start this loop, such as `renovate[bot]`." }, lease_minutes: { type: "integer", minimum: 1, maximum: 10080, description: "How long a run may show no progress before a person is told. Default: 120." }, agent: { type: "string", minLength: 1, description: "Built-in issue, rework and port: the `command` runner that edits the checkout." }, verify: { minItems: 1, type: "array", items: { type: "string" }, description: 'Built-in issue, rework and port: a program and its arguments that check the work, such as `["npm", "test"]`.' }, max_rounds: { type: "integer", minimum: 1, maximum: 10, description: "Built-in issue, rework and port: how often the agent may run before `verify` has to pass. Default: 3." }, allow_protected_paths: { type: "boolean", description: "Built-in issue, rework and port: whether the agent may change workflows and the router's own configuration." }, no_ci: { type: "boolean", description: "Built-in merge and release: this repo has no CI, so a commit with no checks may go on." }, ignore_checks: { type: "array", items: { type: "string", minLength: 1 }, description: "Built-in merge and release: the names of checks, statuses and workflows to leave out." }, merge_method: { type: "string", enum: ["squash", "merge", "rebase"], description: "Built-in merge: how a pull request lands. Default: `squash`." }, tag_prefix: { type: "string", pattern: "^(\\w[\\w./@-]*)?$", description: "Built-in release: what comes before the version in the tag. Default: `v`." }, publish_workflow: { type: "string", pattern: "^[\\w.-]+\\.ya?ml$", description: "Built-in release: the file name of a workflow to dispatch on the new tag, such as `publish.yml`." } }, additionalProperties: false, description: "The settings of one loop." }, description: "Settings by the name of the loop." }, branches: { type: "object", properties: { integration: { minItems: 1, type: "array", items: { type: "string", pattern: "^([^\\s{}*]|\\{line\\})+$", description: "A branch's whole name, with no wildcard. `{line}` stands for each live line." }, description: "The branches that pull requests may be merged into." }, release: { minItems: 1, type: "array", items: { type: "string", pattern: "^([^\\s{}*]|\\{line\\})+$", description: "A branch's whole name, with no wildcard. `{line}` stands for each live line." }, description: "The branches that releases are made from." } }, additionalProperties: false, description: "The branch model, where it cannot be told from the branches that exist." }, limits: { type: "object", properties: { fires_per_hour: { type: "integer", minimum: 1, maximum: 9007199254740991, description: "The most runs that this repo starts in any hour. The rest wait. Default: 25." }, fires_per_subject: { type: "integer", minimum: 1, maximum: 100, description: "The most runs of one loop on one subject in 24 hours. Default: 5." }, look_back_hours: { type: "integer", minimum: 1, maximum: 720, description: "How old a label that was never seen may be for reconcile to start it. Default: 72." } }, additionalProperties: false, description: "Brakes on spending." }, sweep: { type: "object", properties: {}, additionalProperties: false, description: "The settings of the ticket sweep." } }, additionalProperties: false, title: "loop-router overlay", description: "A repo's own routing, in `.github/ops-routing.json`. Every key is optional." };
var C = new RegExp("^[A-Za-z][\\w-]*$", "u");
var N = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
var E = new RegExp("^[\\w.-]+\\.ya?ml$", "u");
var M = new RegExp("^\\w[\\w.:/@[\\]-]*$", "u");
var G = new RegExp("^(\\w[\\w./@-]*)?$", "u");
var V = new RegExp("^([^\\s{}*]|\\{line\\})+$", "u");
var A = R().default;
var W = Object.prototype.hasOwnProperty;
function x(h, { instancePath: s = "", parentData: q, parentDataProperty: O, rootData: $ = h, dynamicAnchors: I = {} } = {}) {
  let e = null, t = 0, _ = x.evaluated;
  if (_.dynamicProps && (_.props = void 0), _.dynamicItems && (_.items = void 0), h && typeof h == "object" && !Array.isArray(h)) {
    for (let u in h) if (!(u === "$schema" || u === "version" || u === "routes" || u === "runners" || u === "loops" || u === "branches" || u === "limits" || u === "sweep")) {
      let p = { instancePath: s, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: u }, message: "must NOT have additional properties", schema: false, parentSchema: a, data: h };
      e === null ? e = [p] : e.push(p), t++;
    }
    if (h.$schema !== void 0) {
      let u = h.$schema;
      if (typeof u != "string") {
        let p = { instancePath: s + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.$schema.type, parentSchema: a.properties.$schema, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
    if (h.version !== void 0) {
      let u = h.version;
      if (!(typeof u == "number" && isFinite(u))) {
        let p = { instancePath: s + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: a.properties.version.type, parentSchema: a.properties.version, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
      if (u !== 2) {
        let p = { instancePath: s + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 2 }, message: "must be equal to constant", schema: 2, parentSchema: a.properties.version, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
    if (h.routes !== void 0) {
      let u = h.routes;
      if (Array.isArray(u)) {
        let p = u.length;
        for (let o = 0; o < p; o++) {
          let n = u[o];
          if (n && typeof n == "object" && !Array.isArray(n)) {
            if (n.event === void 0) {
              let r = { instancePath: s + "/routes/" + o, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "event" }, message: "must have required property 'event'", schema: a.properties.routes.items.required, parentSchema: a.properties.routes.items, data: n };
              e === null ? e = [r] : e.push(r), t++;
            }
            if (n.loop === void 0) {
              let r = { instancePath: s + "/routes/" + o, schemaPath: "#/properties/routes/items/required", keyword: "required", params: { missingProperty: "loop" }, message: "must have required property 'loop'", schema: a.properties.routes.items.required, parentSchema: a.properties.routes.items, data: n };
              e === null ? e = [r] : e.push(r), t++;
            }
            for (let r in n) if (!(r === "event" || r === "label" || r === "loop" || r === "defer_while_open_to")) {
              let m = { instancePath: s + "/routes/" + o, schemaPath: "#/properties/routes/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: r }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.routes.items, data: n };
              e === null ? e = [m] : e.push(m), t++;
            }
            if (n.event !== void 0) {
              let r = n.event;
              if (typeof r != "string") {
                let m = { instancePath: s + "/routes/" + o + "/event", schemaPath: "#/properties/routes/items/properties/event/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.routes.items.properties.event.type, parentSchema: a.properties.routes.items.properties.event, data: r };
                e === null ? e = [m] : e.push(m), t++;
              }
              if (!(r === "issues.labeled" || r === "issues.opened" || r === "pull_request.labeled" || r === "pull_request.opened")) {
                let m = { instancePath: s + "/routes/" + o + "/event", schemaPath: "#/properties/routes/items/properties/event/enum", keyword: "enum", params: { allowedValues: a.properties.routes.items.properties.event.enum }, message: "must be equal to one of the allowed values", schema: a.properties.routes.items.properties.event.enum, parentSchema: a.properties.routes.items.properties.event, data: r };
                e === null ? e = [m] : e.push(m), t++;
              }
            }
            if (n.label !== void 0) {
              let r = n.label;
              if (typeof r != "string") {
                let m = { instancePath: s + "/routes/" + o + "/label", schemaPath: "#/properties/routes/items/properties/label/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.routes.items.properties.label.type, parentSchema: a.properties.routes.items.properties.label, data: r };
                e === null ? e = [m] : e.push(m), t++;
              }
            }
            if (n.loop !== void 0) {
              let r = n.loop, m = t, f = false, b = t;
              if (typeof r == "string") {
                if (!z.test(r)) {
                  let v = { instancePath: s + "/routes/" + o + "/loop", schemaPath: "#/properties/routes/items/properties/loop/anyOf/0/pattern", keyword: "pattern", params: { pattern: "^(?!none$)[a-z][a-z0-9-]*$" }, message: 'must match pattern "^(?!none$)[a-z][a-z0-9-]*$"', schema: "^(?!none$)[a-z][a-z0-9-]*$", parentSchema: a.properties.routes.items.properties.loop.anyOf[0], data: r };
                  e === null ? e = [v] : e.push(v), t++;
                }
              } else {
                let v = { instancePath: s + "/routes/" + o + "/loop", schemaPath: "#/properties/routes/items/properties/loop/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.routes.items.properties.loop.anyOf[0].type, parentSchema: a.properties.routes.items.properties.loop.anyOf[0], data: r };
                e === null ? e = [v] : e.push(v), t++;
              }
              var d = b === t;
              f = f || d;
              let S = t;
              if (r !== null) {
                let v = { instancePath: s + "/routes/" + o + "/loop", schemaPath: "#/properties/routes/items/properties/loop/anyOf/1/type", keyword: "type", params: { type: "null" }, message: "must be null", schema: a.properties.routes.items.properties.loop.anyOf[1].type, parentSchema: a.properties.routes.items.properties.loop.anyOf[1], data: r };
                e === null ? e = [v] : e.push(v), t++;
              }
              var d = S === t;
              if (f = f || d, f) t = m, e !== null && (m ? e.length = m : e = null);
              else {
                let v = { instancePath: s + "/routes/" + o + "/loop", schemaPath: "#/properties/routes/items/properties/loop/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: a.properties.routes.items.properties.loop.anyOf, parentSchema: a.properties.routes.items.properties.loop, data: r };
                e === null ? e = [v] : e.push(v), t++;
              }
            }
            if (n.defer_while_open_to !== void 0) {
              let r = n.defer_while_open_to;
              if (typeof r != "string") {
                let m = { instancePath: s + "/routes/" + o + "/defer_while_open_to", schemaPath: "#/properties/routes/items/properties/defer_while_open_to/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.routes.items.properties.defer_while_open_to.type, parentSchema: a.properties.routes.items.properties.defer_while_open_to, data: r };
                e === null ? e = [m] : e.push(m), t++;
              }
            }
          } else {
            let r = { instancePath: s + "/routes/" + o, schemaPath: "#/properties/routes/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.routes.items.type, parentSchema: a.properties.routes.items, data: n };
            e === null ? e = [r] : e.push(r), t++;
          }
        }
      } else {
        let p = { instancePath: s + "/routes", schemaPath: "#/properties/routes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: a.properties.routes.type, parentSchema: a.properties.routes, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
    if (h.runners !== void 0) {
      let u = h.runners;
      if (u && typeof u == "object" && !Array.isArray(u)) {
        for (let p in u) {
          let o = t;
          if (typeof p == "string") {
            if (!C.test(p)) {
              let n = { instancePath: s + "/runners", schemaPath: "#/properties/runners/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][\\w-]*$" }, message: 'must match pattern "^[A-Za-z][\\w-]*$"', schema: "^[A-Za-z][\\w-]*$", parentSchema: a.properties.runners.propertyNames, data: p, propertyName: p };
              e === null ? e = [n] : e.push(n), t++;
            }
          } else {
            let n = { instancePath: s + "/runners", schemaPath: "#/properties/runners/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.propertyNames.type, parentSchema: a.properties.runners.propertyNames, data: p, propertyName: p };
            e === null ? e = [n] : e.push(n), t++;
          }
          var i = o === t;
          if (!i) {
            let n = { instancePath: s + "/runners", schemaPath: "#/properties/runners/propertyNames", keyword: "propertyNames", params: { propertyName: p }, message: "property name must be valid", schema: a.properties.runners.propertyNames, parentSchema: a.properties.runners, data: u };
            e === null ? e = [n] : e.push(n), t++;
          }
        }
        for (let p in u) {
          let o = u[p];
          if (o && typeof o == "object" && !Array.isArray(o)) {
            let n = o.type;
            if (typeof n == "string") if (n === "step") {
              if (o && typeof o == "object" && !Array.isArray(o)) {
                if (o.type === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/0/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: a.properties.runners.additionalProperties.oneOf[0].required, parentSchema: a.properties.runners.additionalProperties.oneOf[0], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                for (let r in o) if (r !== "type") {
                  let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/0/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: r }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.runners.additionalProperties.oneOf[0], data: o };
                  e === null ? e = [m] : e.push(m), t++;
                }
                if (o.type !== void 0) {
                  let r = o.type;
                  if (typeof r != "string") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/0/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[0].properties.type.type, parentSchema: a.properties.runners.additionalProperties.oneOf[0].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                  if (r !== "step") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/0/properties/type/const", keyword: "const", params: { allowedValue: "step" }, message: "must be equal to constant", schema: "step", parentSchema: a.properties.runners.additionalProperties.oneOf[0].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
              } else {
                let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/0/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.runners.additionalProperties.oneOf[0].type, parentSchema: a.properties.runners.additionalProperties.oneOf[0], data: o };
                e === null ? e = [r] : e.push(r), t++;
              }
              var l = true;
            } else if (n === "routine") {
              if (o && typeof o == "object" && !Array.isArray(o)) {
                if (o.type === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/1/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: a.properties.runners.additionalProperties.oneOf[1].required, parentSchema: a.properties.runners.additionalProperties.oneOf[1], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                for (let r in o) if (!(r === "type" || r === "url_env" || r === "token_env")) {
                  let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: r }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.runners.additionalProperties.oneOf[1], data: o };
                  e === null ? e = [m] : e.push(m), t++;
                }
                if (o.type !== void 0) {
                  let r = o.type;
                  if (typeof r != "string") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[1].properties.type.type, parentSchema: a.properties.runners.additionalProperties.oneOf[1].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                  if (r !== "routine") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/type/const", keyword: "const", params: { allowedValue: "routine" }, message: "must be equal to constant", schema: "routine", parentSchema: a.properties.runners.additionalProperties.oneOf[1].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.url_env !== void 0) {
                  let r = o.url_env;
                  if (typeof r == "string") {
                    if (!N.test(r)) {
                      let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/url_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/url_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: a.properties.runners.additionalProperties.oneOf[1].properties.url_env, data: r };
                      e === null ? e = [m] : e.push(m), t++;
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/url_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/url_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[1].properties.url_env.type, parentSchema: a.properties.runners.additionalProperties.oneOf[1].properties.url_env, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.token_env !== void 0) {
                  let r = o.token_env;
                  if (typeof r == "string") {
                    if (!N.test(r)) {
                      let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/token_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/token_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: a.properties.runners.additionalProperties.oneOf[1].properties.token_env, data: r };
                      e === null ? e = [m] : e.push(m), t++;
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/token_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/1/properties/token_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[1].properties.token_env.type, parentSchema: a.properties.runners.additionalProperties.oneOf[1].properties.token_env, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
              } else {
                let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.runners.additionalProperties.oneOf[1].type, parentSchema: a.properties.runners.additionalProperties.oneOf[1], data: o };
                e === null ? e = [r] : e.push(r), t++;
              }
              l !== true && (l = true);
            } else if (n === "workflow") {
              if (o && typeof o == "object" && !Array.isArray(o)) {
                if (o.type === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: a.properties.runners.additionalProperties.oneOf[2].required, parentSchema: a.properties.runners.additionalProperties.oneOf[2], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                if (o.workflow === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/required", keyword: "required", params: { missingProperty: "workflow" }, message: "must have required property 'workflow'", schema: a.properties.runners.additionalProperties.oneOf[2].required, parentSchema: a.properties.runners.additionalProperties.oneOf[2], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                for (let r in o) if (!(r === "type" || r === "workflow" || r === "in" || r === "ref" || r === "inputs")) {
                  let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: r }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.runners.additionalProperties.oneOf[2], data: o };
                  e === null ? e = [m] : e.push(m), t++;
                }
                if (o.type !== void 0) {
                  let r = o.type;
                  if (typeof r != "string") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[2].properties.type.type, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                  if (r !== "workflow") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/type/const", keyword: "const", params: { allowedValue: "workflow" }, message: "must be equal to constant", schema: "workflow", parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.workflow !== void 0) {
                  let r = o.workflow;
                  if (typeof r == "string") {
                    if (!E.test(r)) {
                      let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/workflow", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/workflow/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+\\.ya?ml$" }, message: 'must match pattern "^[\\w.-]+\\.ya?ml$"', schema: "^[\\w.-]+\\.ya?ml$", parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.workflow, data: r };
                      e === null ? e = [m] : e.push(m), t++;
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/workflow", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/workflow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[2].properties.workflow.type, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.workflow, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.in !== void 0) {
                  let r = o.in;
                  if (typeof r != "string") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/in", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/in/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[2].properties.in.type, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.in, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                  if (!(r === "target" || r === "repo")) {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/in", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/in/enum", keyword: "enum", params: { allowedValues: a.properties.runners.additionalProperties.oneOf[2].properties.in.enum }, message: "must be equal to one of the allowed values", schema: a.properties.runners.additionalProperties.oneOf[2].properties.in.enum, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.in, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.ref !== void 0) {
                  let r = o.ref;
                  if (typeof r == "string") {
                    if (A(r) < 1) {
                      let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/ref", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/ref/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.ref, data: r };
                      e === null ? e = [m] : e.push(m), t++;
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/ref", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/ref/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[2].properties.ref.type, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.ref, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.inputs !== void 0) {
                  let r = o.inputs;
                  if (r && typeof r == "object" && !Array.isArray(r)) {
                    for (let m in r) {
                      let f = t;
                      if (typeof m != "string") {
                        let b = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/inputs/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[2].properties.inputs.propertyNames.type, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.inputs.propertyNames, data: m, propertyName: m };
                        e === null ? e = [b] : e.push(b), t++;
                      }
                      var g = f === t;
                      if (!g) {
                        let b = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/inputs/propertyNames", keyword: "propertyNames", params: { propertyName: m }, message: "property name must be valid", schema: a.properties.runners.additionalProperties.oneOf[2].properties.inputs.propertyNames, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.inputs, data: r };
                        e === null ? e = [b] : e.push(b), t++;
                      }
                    }
                    for (let m in r) {
                      let f = r[m];
                      if (typeof f != "string") {
                        let b = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs/" + m.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/inputs/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[2].properties.inputs.additionalProperties.type, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.inputs.additionalProperties, data: f };
                        e === null ? e = [b] : e.push(b), t++;
                      }
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs", schemaPath: "#/properties/runners/additionalProperties/oneOf/2/properties/inputs/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.runners.additionalProperties.oneOf[2].properties.inputs.type, parentSchema: a.properties.runners.additionalProperties.oneOf[2].properties.inputs, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
              } else {
                let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/2/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.runners.additionalProperties.oneOf[2].type, parentSchema: a.properties.runners.additionalProperties.oneOf[2], data: o };
                e === null ? e = [r] : e.push(r), t++;
              }
              l !== true && (l = true);
            } else if (n === "webhook") {
              if (o && typeof o == "object" && !Array.isArray(o)) {
                if (o.type === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: a.properties.runners.additionalProperties.oneOf[3].required, parentSchema: a.properties.runners.additionalProperties.oneOf[3], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                if (o.url_env === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/required", keyword: "required", params: { missingProperty: "url_env" }, message: "must have required property 'url_env'", schema: a.properties.runners.additionalProperties.oneOf[3].required, parentSchema: a.properties.runners.additionalProperties.oneOf[3], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                if (o.secret_env === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/required", keyword: "required", params: { missingProperty: "secret_env" }, message: "must have required property 'secret_env'", schema: a.properties.runners.additionalProperties.oneOf[3].required, parentSchema: a.properties.runners.additionalProperties.oneOf[3], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                for (let r in o) if (!(r === "type" || r === "url_env" || r === "secret_env")) {
                  let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: r }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.runners.additionalProperties.oneOf[3], data: o };
                  e === null ? e = [m] : e.push(m), t++;
                }
                if (o.type !== void 0) {
                  let r = o.type;
                  if (typeof r != "string") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[3].properties.type.type, parentSchema: a.properties.runners.additionalProperties.oneOf[3].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                  if (r !== "webhook") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/type/const", keyword: "const", params: { allowedValue: "webhook" }, message: "must be equal to constant", schema: "webhook", parentSchema: a.properties.runners.additionalProperties.oneOf[3].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.url_env !== void 0) {
                  let r = o.url_env;
                  if (typeof r == "string") {
                    if (!N.test(r)) {
                      let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/url_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/url_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: a.properties.runners.additionalProperties.oneOf[3].properties.url_env, data: r };
                      e === null ? e = [m] : e.push(m), t++;
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/url_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/url_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[3].properties.url_env.type, parentSchema: a.properties.runners.additionalProperties.oneOf[3].properties.url_env, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.secret_env !== void 0) {
                  let r = o.secret_env;
                  if (typeof r == "string") {
                    if (!N.test(r)) {
                      let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/secret_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/secret_env/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: a.properties.runners.additionalProperties.oneOf[3].properties.secret_env, data: r };
                      e === null ? e = [m] : e.push(m), t++;
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/secret_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/3/properties/secret_env/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[3].properties.secret_env.type, parentSchema: a.properties.runners.additionalProperties.oneOf[3].properties.secret_env, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
              } else {
                let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/3/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.runners.additionalProperties.oneOf[3].type, parentSchema: a.properties.runners.additionalProperties.oneOf[3], data: o };
                e === null ? e = [r] : e.push(r), t++;
              }
              l !== true && (l = true);
            } else if (n === "command") {
              if (o && typeof o == "object" && !Array.isArray(o)) {
                if (o.type === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/4/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'", schema: a.properties.runners.additionalProperties.oneOf[4].required, parentSchema: a.properties.runners.additionalProperties.oneOf[4], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                if (o.argv === void 0) {
                  let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/4/required", keyword: "required", params: { missingProperty: "argv" }, message: "must have required property 'argv'", schema: a.properties.runners.additionalProperties.oneOf[4].required, parentSchema: a.properties.runners.additionalProperties.oneOf[4], data: o };
                  e === null ? e = [r] : e.push(r), t++;
                }
                for (let r in o) if (!(r === "type" || r === "argv" || r === "timeout_minutes" || r === "pass_env")) {
                  let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/4/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: r }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.runners.additionalProperties.oneOf[4], data: o };
                  e === null ? e = [m] : e.push(m), t++;
                }
                if (o.type !== void 0) {
                  let r = o.type;
                  if (typeof r != "string") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[4].properties.type.type, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                  if (r !== "command") {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/type/const", keyword: "const", params: { allowedValue: "command" }, message: "must be equal to constant", schema: "command", parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.type, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.argv !== void 0) {
                  let r = o.argv;
                  if (Array.isArray(r)) {
                    if (r.length < 1) {
                      let f = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/argv", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/argv/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.argv, data: r };
                      e === null ? e = [f] : e.push(f), t++;
                    }
                    let m = r.length;
                    for (let f = 0; f < m; f++) {
                      let b = r[f];
                      if (typeof b != "string") {
                        let S = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/argv/" + f, schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/argv/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[4].properties.argv.items.type, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.argv.items, data: b };
                        e === null ? e = [S] : e.push(S), t++;
                      }
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/argv", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/argv/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: a.properties.runners.additionalProperties.oneOf[4].properties.argv.type, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.argv, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.timeout_minutes !== void 0) {
                  let r = o.timeout_minutes;
                  if (typeof r == "number" && isFinite(r)) {
                    if (r > 1440 || isNaN(r)) {
                      let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_minutes", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/timeout_minutes/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1440 }, message: "must be <= 1440", schema: 1440, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.timeout_minutes, data: r };
                      e === null ? e = [m] : e.push(m), t++;
                    }
                    if (r <= 0 || isNaN(r)) {
                      let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_minutes", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/timeout_minutes/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.timeout_minutes, data: r };
                      e === null ? e = [m] : e.push(m), t++;
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeout_minutes", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/timeout_minutes/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: a.properties.runners.additionalProperties.oneOf[4].properties.timeout_minutes.type, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.timeout_minutes, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
                if (o.pass_env !== void 0) {
                  let r = o.pass_env;
                  if (Array.isArray(r)) {
                    let m = r.length;
                    for (let f = 0; f < m; f++) {
                      let b = r[f];
                      if (typeof b == "string") {
                        if (!N.test(b)) {
                          let S = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/pass_env/" + f, schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/pass_env/items/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: 'must match pattern "^[A-Za-z_][A-Za-z0-9_]*$"', schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.pass_env.items, data: b };
                          e === null ? e = [S] : e.push(S), t++;
                        }
                      } else {
                        let S = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/pass_env/" + f, schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/pass_env/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.runners.additionalProperties.oneOf[4].properties.pass_env.items.type, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.pass_env.items, data: b };
                        e === null ? e = [S] : e.push(S), t++;
                      }
                    }
                  } else {
                    let m = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/pass_env", schemaPath: "#/properties/runners/additionalProperties/oneOf/4/properties/pass_env/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: a.properties.runners.additionalProperties.oneOf[4].properties.pass_env.type, parentSchema: a.properties.runners.additionalProperties.oneOf[4].properties.pass_env, data: r };
                    e === null ? e = [m] : e.push(m), t++;
                  }
                }
              } else {
                let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/oneOf/4/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.runners.additionalProperties.oneOf[4].type, parentSchema: a.properties.runners.additionalProperties.oneOf[4], data: o };
                e === null ? e = [r] : e.push(r), t++;
              }
              l !== true && (l = true);
            } else {
              let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/discriminator", keyword: "discriminator", params: { error: "mapping", tag: "type", tagValue: n }, message: 'value of tag "type" must be in oneOf', schema: a.properties.runners.additionalProperties.discriminator, parentSchema: a.properties.runners.additionalProperties, data: o };
              e === null ? e = [r] : e.push(r), t++;
            }
            else {
              let r = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/discriminator", keyword: "discriminator", params: { error: "tag", tag: "type", tagValue: n }, message: 'tag "type" must be string', schema: a.properties.runners.additionalProperties.discriminator, parentSchema: a.properties.runners.additionalProperties, data: o };
              e === null ? e = [r] : e.push(r), t++;
            }
          } else {
            let n = { instancePath: s + "/runners/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/runners/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.runners.additionalProperties.type, parentSchema: a.properties.runners.additionalProperties, data: o };
            e === null ? e = [n] : e.push(n), t++;
          }
        }
      } else {
        let p = { instancePath: s + "/runners", schemaPath: "#/properties/runners/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.runners.type, parentSchema: a.properties.runners, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
    if (h.loops !== void 0) {
      let u = h.loops;
      if (u && typeof u == "object" && !Array.isArray(u)) {
        for (let p in u) {
          let o = t;
          if (typeof p == "string") {
            if (!z.test(p)) {
              let n = { instancePath: s + "/loops", schemaPath: "#/properties/loops/propertyNames/pattern", keyword: "pattern", params: { pattern: "^(?!none$)[a-z][a-z0-9-]*$" }, message: 'must match pattern "^(?!none$)[a-z][a-z0-9-]*$"', schema: "^(?!none$)[a-z][a-z0-9-]*$", parentSchema: a.properties.loops.propertyNames, data: p, propertyName: p };
              e === null ? e = [n] : e.push(n), t++;
            }
          } else {
            let n = { instancePath: s + "/loops", schemaPath: "#/properties/loops/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.propertyNames.type, parentSchema: a.properties.loops.propertyNames, data: p, propertyName: p };
            e === null ? e = [n] : e.push(n), t++;
          }
          var y = o === t;
          if (!y) {
            let n = { instancePath: s + "/loops", schemaPath: "#/properties/loops/propertyNames", keyword: "propertyNames", params: { propertyName: p }, message: "property name must be valid", schema: a.properties.loops.propertyNames, parentSchema: a.properties.loops, data: u };
            e === null ? e = [n] : e.push(n), t++;
          }
        }
        for (let p in u) {
          let o = u[p];
          if (o && typeof o == "object" && !Array.isArray(o)) {
            for (let n in o) if (!W.call(a.properties.loops.additionalProperties.properties, n)) {
              let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/loops/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: n }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.loops.additionalProperties, data: o };
              e === null ? e = [r] : e.push(r), t++;
            }
            if (o.runner !== void 0) {
              let n = o.runner;
              if (typeof n == "string") {
                if (A(n) < 1) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/runner", schemaPath: "#/properties/loops/additionalProperties/properties/runner/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: a.properties.loops.additionalProperties.properties.runner, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/runner", schemaPath: "#/properties/loops/additionalProperties/properties/runner/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.runner.type, parentSchema: a.properties.loops.additionalProperties.properties.runner, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.model !== void 0) {
              let n = o.model;
              if (typeof n == "string") {
                if (!M.test(n)) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/model", schemaPath: "#/properties/loops/additionalProperties/properties/model/pattern", keyword: "pattern", params: { pattern: "^\\w[\\w.:/@[\\]-]*$" }, message: 'must match pattern "^\\w[\\w.:/@[\\]-]*$"', schema: "^\\w[\\w.:/@[\\]-]*$", parentSchema: a.properties.loops.additionalProperties.properties.model, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/model", schemaPath: "#/properties/loops/additionalProperties/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.model.type, parentSchema: a.properties.loops.additionalProperties.properties.model, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.brief !== void 0) {
              let n = o.brief;
              if (typeof n == "string") {
                if (A(n) > 2e4) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/brief", schemaPath: "#/properties/loops/additionalProperties/properties/brief/maxLength", keyword: "maxLength", params: { limit: 2e4 }, message: "must NOT have more than 20000 characters", schema: 2e4, parentSchema: a.properties.loops.additionalProperties.properties.brief, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
                if (A(n) < 1) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/brief", schemaPath: "#/properties/loops/additionalProperties/properties/brief/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: a.properties.loops.additionalProperties.properties.brief, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/brief", schemaPath: "#/properties/loops/additionalProperties/properties/brief/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.brief.type, parentSchema: a.properties.loops.additionalProperties.properties.brief, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.min_role !== void 0) {
              let n = o.min_role;
              if (typeof n != "string") {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/min_role", schemaPath: "#/properties/loops/additionalProperties/properties/min_role/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.min_role.type, parentSchema: a.properties.loops.additionalProperties.properties.min_role, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
              if (!(n === "read" || n === "triage" || n === "write" || n === "maintain" || n === "admin")) {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/min_role", schemaPath: "#/properties/loops/additionalProperties/properties/min_role/enum", keyword: "enum", params: { allowedValues: a.properties.loops.additionalProperties.properties.min_role.enum }, message: "must be equal to one of the allowed values", schema: a.properties.loops.additionalProperties.properties.min_role.enum, parentSchema: a.properties.loops.additionalProperties.properties.min_role, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.allow_bots !== void 0) {
              let n = o.allow_bots;
              if (Array.isArray(n)) {
                let r = n.length;
                for (let m = 0; m < r; m++) {
                  let f = n[m];
                  if (typeof f == "string") {
                    if (A(f) < 1) {
                      let b = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/allow_bots/" + m, schemaPath: "#/properties/loops/additionalProperties/properties/allow_bots/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: a.properties.loops.additionalProperties.properties.allow_bots.items, data: f };
                      e === null ? e = [b] : e.push(b), t++;
                    }
                  } else {
                    let b = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/allow_bots/" + m, schemaPath: "#/properties/loops/additionalProperties/properties/allow_bots/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.allow_bots.items.type, parentSchema: a.properties.loops.additionalProperties.properties.allow_bots.items, data: f };
                    e === null ? e = [b] : e.push(b), t++;
                  }
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/allow_bots", schemaPath: "#/properties/loops/additionalProperties/properties/allow_bots/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: a.properties.loops.additionalProperties.properties.allow_bots.type, parentSchema: a.properties.loops.additionalProperties.properties.allow_bots, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.lease_minutes !== void 0) {
              let n = o.lease_minutes;
              if (!(typeof n == "number" && !(n % 1) && !isNaN(n) && isFinite(n))) {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/lease_minutes", schemaPath: "#/properties/loops/additionalProperties/properties/lease_minutes/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: a.properties.loops.additionalProperties.properties.lease_minutes.type, parentSchema: a.properties.loops.additionalProperties.properties.lease_minutes, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
              if (typeof n == "number" && isFinite(n)) {
                if (n > 10080 || isNaN(n)) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/lease_minutes", schemaPath: "#/properties/loops/additionalProperties/properties/lease_minutes/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10080 }, message: "must be <= 10080", schema: 10080, parentSchema: a.properties.loops.additionalProperties.properties.lease_minutes, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
                if (n < 1 || isNaN(n)) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/lease_minutes", schemaPath: "#/properties/loops/additionalProperties/properties/lease_minutes/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: a.properties.loops.additionalProperties.properties.lease_minutes, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
              }
            }
            if (o.agent !== void 0) {
              let n = o.agent;
              if (typeof n == "string") {
                if (A(n) < 1) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/agent", schemaPath: "#/properties/loops/additionalProperties/properties/agent/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: a.properties.loops.additionalProperties.properties.agent, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/agent", schemaPath: "#/properties/loops/additionalProperties/properties/agent/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.agent.type, parentSchema: a.properties.loops.additionalProperties.properties.agent, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.verify !== void 0) {
              let n = o.verify;
              if (Array.isArray(n)) {
                if (n.length < 1) {
                  let m = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/verify", schemaPath: "#/properties/loops/additionalProperties/properties/verify/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: a.properties.loops.additionalProperties.properties.verify, data: n };
                  e === null ? e = [m] : e.push(m), t++;
                }
                let r = n.length;
                for (let m = 0; m < r; m++) {
                  let f = n[m];
                  if (typeof f != "string") {
                    let b = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/verify/" + m, schemaPath: "#/properties/loops/additionalProperties/properties/verify/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.verify.items.type, parentSchema: a.properties.loops.additionalProperties.properties.verify.items, data: f };
                    e === null ? e = [b] : e.push(b), t++;
                  }
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/verify", schemaPath: "#/properties/loops/additionalProperties/properties/verify/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: a.properties.loops.additionalProperties.properties.verify.type, parentSchema: a.properties.loops.additionalProperties.properties.verify, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.max_rounds !== void 0) {
              let n = o.max_rounds;
              if (!(typeof n == "number" && !(n % 1) && !isNaN(n) && isFinite(n))) {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_rounds", schemaPath: "#/properties/loops/additionalProperties/properties/max_rounds/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: a.properties.loops.additionalProperties.properties.max_rounds.type, parentSchema: a.properties.loops.additionalProperties.properties.max_rounds, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
              if (typeof n == "number" && isFinite(n)) {
                if (n > 10 || isNaN(n)) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_rounds", schemaPath: "#/properties/loops/additionalProperties/properties/max_rounds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: a.properties.loops.additionalProperties.properties.max_rounds, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
                if (n < 1 || isNaN(n)) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/max_rounds", schemaPath: "#/properties/loops/additionalProperties/properties/max_rounds/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: a.properties.loops.additionalProperties.properties.max_rounds, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
              }
            }
            if (o.allow_protected_paths !== void 0) {
              let n = o.allow_protected_paths;
              if (typeof n != "boolean") {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/allow_protected_paths", schemaPath: "#/properties/loops/additionalProperties/properties/allow_protected_paths/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: a.properties.loops.additionalProperties.properties.allow_protected_paths.type, parentSchema: a.properties.loops.additionalProperties.properties.allow_protected_paths, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.no_ci !== void 0) {
              let n = o.no_ci;
              if (typeof n != "boolean") {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/no_ci", schemaPath: "#/properties/loops/additionalProperties/properties/no_ci/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: a.properties.loops.additionalProperties.properties.no_ci.type, parentSchema: a.properties.loops.additionalProperties.properties.no_ci, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.ignore_checks !== void 0) {
              let n = o.ignore_checks;
              if (Array.isArray(n)) {
                let r = n.length;
                for (let m = 0; m < r; m++) {
                  let f = n[m];
                  if (typeof f == "string") {
                    if (A(f) < 1) {
                      let b = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/ignore_checks/" + m, schemaPath: "#/properties/loops/additionalProperties/properties/ignore_checks/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: a.properties.loops.additionalProperties.properties.ignore_checks.items, data: f };
                      e === null ? e = [b] : e.push(b), t++;
                    }
                  } else {
                    let b = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/ignore_checks/" + m, schemaPath: "#/properties/loops/additionalProperties/properties/ignore_checks/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.ignore_checks.items.type, parentSchema: a.properties.loops.additionalProperties.properties.ignore_checks.items, data: f };
                    e === null ? e = [b] : e.push(b), t++;
                  }
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/ignore_checks", schemaPath: "#/properties/loops/additionalProperties/properties/ignore_checks/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: a.properties.loops.additionalProperties.properties.ignore_checks.type, parentSchema: a.properties.loops.additionalProperties.properties.ignore_checks, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.merge_method !== void 0) {
              let n = o.merge_method;
              if (typeof n != "string") {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/merge_method", schemaPath: "#/properties/loops/additionalProperties/properties/merge_method/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.merge_method.type, parentSchema: a.properties.loops.additionalProperties.properties.merge_method, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
              if (!(n === "squash" || n === "merge" || n === "rebase")) {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/merge_method", schemaPath: "#/properties/loops/additionalProperties/properties/merge_method/enum", keyword: "enum", params: { allowedValues: a.properties.loops.additionalProperties.properties.merge_method.enum }, message: "must be equal to one of the allowed values", schema: a.properties.loops.additionalProperties.properties.merge_method.enum, parentSchema: a.properties.loops.additionalProperties.properties.merge_method, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.tag_prefix !== void 0) {
              let n = o.tag_prefix;
              if (typeof n == "string") {
                if (!G.test(n)) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/tag_prefix", schemaPath: "#/properties/loops/additionalProperties/properties/tag_prefix/pattern", keyword: "pattern", params: { pattern: "^(\\w[\\w./@-]*)?$" }, message: 'must match pattern "^(\\w[\\w./@-]*)?$"', schema: "^(\\w[\\w./@-]*)?$", parentSchema: a.properties.loops.additionalProperties.properties.tag_prefix, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/tag_prefix", schemaPath: "#/properties/loops/additionalProperties/properties/tag_prefix/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.tag_prefix.type, parentSchema: a.properties.loops.additionalProperties.properties.tag_prefix, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
            if (o.publish_workflow !== void 0) {
              let n = o.publish_workflow;
              if (typeof n == "string") {
                if (!E.test(n)) {
                  let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/publish_workflow", schemaPath: "#/properties/loops/additionalProperties/properties/publish_workflow/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+\\.ya?ml$" }, message: 'must match pattern "^[\\w.-]+\\.ya?ml$"', schema: "^[\\w.-]+\\.ya?ml$", parentSchema: a.properties.loops.additionalProperties.properties.publish_workflow, data: n };
                  e === null ? e = [r] : e.push(r), t++;
                }
              } else {
                let r = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1") + "/publish_workflow", schemaPath: "#/properties/loops/additionalProperties/properties/publish_workflow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.loops.additionalProperties.properties.publish_workflow.type, parentSchema: a.properties.loops.additionalProperties.properties.publish_workflow, data: n };
                e === null ? e = [r] : e.push(r), t++;
              }
            }
          } else {
            let n = { instancePath: s + "/loops/" + p.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/loops/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.loops.additionalProperties.type, parentSchema: a.properties.loops.additionalProperties, data: o };
            e === null ? e = [n] : e.push(n), t++;
          }
        }
      } else {
        let p = { instancePath: s + "/loops", schemaPath: "#/properties/loops/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.loops.type, parentSchema: a.properties.loops, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
    if (h.branches !== void 0) {
      let u = h.branches;
      if (u && typeof u == "object" && !Array.isArray(u)) {
        for (let p in u) if (!(p === "integration" || p === "release")) {
          let o = { instancePath: s + "/branches", schemaPath: "#/properties/branches/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.branches, data: u };
          e === null ? e = [o] : e.push(o), t++;
        }
        if (u.integration !== void 0) {
          let p = u.integration;
          if (Array.isArray(p)) {
            if (p.length < 1) {
              let n = { instancePath: s + "/branches/integration", schemaPath: "#/properties/branches/properties/integration/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: a.properties.branches.properties.integration, data: p };
              e === null ? e = [n] : e.push(n), t++;
            }
            let o = p.length;
            for (let n = 0; n < o; n++) {
              let r = p[n];
              if (typeof r == "string") {
                if (!V.test(r)) {
                  let m = { instancePath: s + "/branches/integration/" + n, schemaPath: "#/properties/branches/properties/integration/items/pattern", keyword: "pattern", params: { pattern: "^([^\\s{}*]|\\{line\\})+$" }, message: 'must match pattern "^([^\\s{}*]|\\{line\\})+$"', schema: "^([^\\s{}*]|\\{line\\})+$", parentSchema: a.properties.branches.properties.integration.items, data: r };
                  e === null ? e = [m] : e.push(m), t++;
                }
              } else {
                let m = { instancePath: s + "/branches/integration/" + n, schemaPath: "#/properties/branches/properties/integration/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.branches.properties.integration.items.type, parentSchema: a.properties.branches.properties.integration.items, data: r };
                e === null ? e = [m] : e.push(m), t++;
              }
            }
          } else {
            let o = { instancePath: s + "/branches/integration", schemaPath: "#/properties/branches/properties/integration/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: a.properties.branches.properties.integration.type, parentSchema: a.properties.branches.properties.integration, data: p };
            e === null ? e = [o] : e.push(o), t++;
          }
        }
        if (u.release !== void 0) {
          let p = u.release;
          if (Array.isArray(p)) {
            if (p.length < 1) {
              let n = { instancePath: s + "/branches/release", schemaPath: "#/properties/branches/properties/release/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: a.properties.branches.properties.release, data: p };
              e === null ? e = [n] : e.push(n), t++;
            }
            let o = p.length;
            for (let n = 0; n < o; n++) {
              let r = p[n];
              if (typeof r == "string") {
                if (!V.test(r)) {
                  let m = { instancePath: s + "/branches/release/" + n, schemaPath: "#/properties/branches/properties/release/items/pattern", keyword: "pattern", params: { pattern: "^([^\\s{}*]|\\{line\\})+$" }, message: 'must match pattern "^([^\\s{}*]|\\{line\\})+$"', schema: "^([^\\s{}*]|\\{line\\})+$", parentSchema: a.properties.branches.properties.release.items, data: r };
                  e === null ? e = [m] : e.push(m), t++;
                }
              } else {
                let m = { instancePath: s + "/branches/release/" + n, schemaPath: "#/properties/branches/properties/release/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: a.properties.branches.properties.release.items.type, parentSchema: a.properties.branches.properties.release.items, data: r };
                e === null ? e = [m] : e.push(m), t++;
              }
            }
          } else {
            let o = { instancePath: s + "/branches/release", schemaPath: "#/properties/branches/properties/release/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: a.properties.branches.properties.release.type, parentSchema: a.properties.branches.properties.release, data: p };
            e === null ? e = [o] : e.push(o), t++;
          }
        }
      } else {
        let p = { instancePath: s + "/branches", schemaPath: "#/properties/branches/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.branches.type, parentSchema: a.properties.branches, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
    if (h.limits !== void 0) {
      let u = h.limits;
      if (u && typeof u == "object" && !Array.isArray(u)) {
        for (let p in u) if (!(p === "fires_per_hour" || p === "fires_per_subject" || p === "look_back_hours")) {
          let o = { instancePath: s + "/limits", schemaPath: "#/properties/limits/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.limits, data: u };
          e === null ? e = [o] : e.push(o), t++;
        }
        if (u.fires_per_hour !== void 0) {
          let p = u.fires_per_hour;
          if (!(typeof p == "number" && !(p % 1) && !isNaN(p) && isFinite(p))) {
            let o = { instancePath: s + "/limits/fires_per_hour", schemaPath: "#/properties/limits/properties/fires_per_hour/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: a.properties.limits.properties.fires_per_hour.type, parentSchema: a.properties.limits.properties.fires_per_hour, data: p };
            e === null ? e = [o] : e.push(o), t++;
          }
          if (typeof p == "number" && isFinite(p)) {
            if (p > 9007199254740991 || isNaN(p)) {
              let o = { instancePath: s + "/limits/fires_per_hour", schemaPath: "#/properties/limits/properties/fires_per_hour/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, message: "must be <= 9007199254740991", schema: 9007199254740991, parentSchema: a.properties.limits.properties.fires_per_hour, data: p };
              e === null ? e = [o] : e.push(o), t++;
            }
            if (p < 1 || isNaN(p)) {
              let o = { instancePath: s + "/limits/fires_per_hour", schemaPath: "#/properties/limits/properties/fires_per_hour/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: a.properties.limits.properties.fires_per_hour, data: p };
              e === null ? e = [o] : e.push(o), t++;
            }
          }
        }
        if (u.fires_per_subject !== void 0) {
          let p = u.fires_per_subject;
          if (!(typeof p == "number" && !(p % 1) && !isNaN(p) && isFinite(p))) {
            let o = { instancePath: s + "/limits/fires_per_subject", schemaPath: "#/properties/limits/properties/fires_per_subject/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: a.properties.limits.properties.fires_per_subject.type, parentSchema: a.properties.limits.properties.fires_per_subject, data: p };
            e === null ? e = [o] : e.push(o), t++;
          }
          if (typeof p == "number" && isFinite(p)) {
            if (p > 100 || isNaN(p)) {
              let o = { instancePath: s + "/limits/fires_per_subject", schemaPath: "#/properties/limits/properties/fires_per_subject/maximum", keyword: "maximum", params: { comparison: "<=", limit: 100 }, message: "must be <= 100", schema: 100, parentSchema: a.properties.limits.properties.fires_per_subject, data: p };
              e === null ? e = [o] : e.push(o), t++;
            }
            if (p < 1 || isNaN(p)) {
              let o = { instancePath: s + "/limits/fires_per_subject", schemaPath: "#/properties/limits/properties/fires_per_subject/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: a.properties.limits.properties.fires_per_subject, data: p };
              e === null ? e = [o] : e.push(o), t++;
            }
          }
        }
        if (u.look_back_hours !== void 0) {
          let p = u.look_back_hours;
          if (!(typeof p == "number" && !(p % 1) && !isNaN(p) && isFinite(p))) {
            let o = { instancePath: s + "/limits/look_back_hours", schemaPath: "#/properties/limits/properties/look_back_hours/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: a.properties.limits.properties.look_back_hours.type, parentSchema: a.properties.limits.properties.look_back_hours, data: p };
            e === null ? e = [o] : e.push(o), t++;
          }
          if (typeof p == "number" && isFinite(p)) {
            if (p > 720 || isNaN(p)) {
              let o = { instancePath: s + "/limits/look_back_hours", schemaPath: "#/properties/limits/properties/look_back_hours/maximum", keyword: "maximum", params: { comparison: "<=", limit: 720 }, message: "must be <= 720", schema: 720, parentSchema: a.properties.limits.properties.look_back_hours, data: p };
              e === null ? e = [o] : e.push(o), t++;
            }
            if (p < 1 || isNaN(p)) {
              let o = { instancePath: s + "/limits/look_back_hours", schemaPath: "#/properties/limits/properties/look_back_hours/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: a.properties.limits.properties.look_back_hours, data: p };
              e === null ? e = [o] : e.push(o), t++;
            }
          }
        }
      } else {
        let p = { instancePath: s + "/limits", schemaPath: "#/properties/limits/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.limits.type, parentSchema: a.properties.limits, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
    if (h.sweep !== void 0) {
      let u = h.sweep;
      if (u && typeof u == "object" && !Array.isArray(u)) for (let p in u) {
        let o = { instancePath: s + "/sweep", schemaPath: "#/properties/sweep/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: p }, message: "must NOT have additional properties", schema: false, parentSchema: a.properties.sweep, data: u };
        e === null ? e = [o] : e.push(o), t++;
      }
      else {
        let p = { instancePath: s + "/sweep", schemaPath: "#/properties/sweep/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.properties.sweep.type, parentSchema: a.properties.sweep, data: u };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
  } else {
    let u = { instancePath: s, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: a.type, parentSchema: a, data: h };
    e === null ? e = [u] : e.push(u), t++;
  }
  return x.errors = e, t === 0;
}
x.evaluated = { props: true, dynamicProps: false, dynamicItems: false };
var X = Z;
var w = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", properties: { event: { type: "string", enum: ["issues.labeled", "issues.opened", "pull_request.labeled", "pull_request.opened"], description: "The GitHub event and its action. `pull_request_target` counts as `pull_request`." }, label: { type: "string", description: "One label, in any letter case. A `labeled` rule needs it; an `opened` rule leaves it out or empty." }, loop: { anyOf: [{ type: "string", pattern: "^(?!none$)[a-z][a-z0-9-]*$", description: `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, { type: "null" }], description: `Name the loop to start, or write null to disable a base rule. A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".` }, defer_while_open_to: { type: "string", deprecated: true, description: "From umbraco-ai-ops, and without effect: the port loop always waits for an open pull request." } }, required: ["event", "loop"], additionalProperties: false, description: "A rule. It replaces the base rule that has the same event and label." };
function Z(h, { instancePath: s = "", parentData: q, parentDataProperty: O, rootData: $ = h, dynamicAnchors: I = {} } = {}) {
  let e = null, t = 0, _ = Z.evaluated;
  if (_.dynamicProps && (_.props = void 0), _.dynamicItems && (_.items = void 0), h && typeof h == "object" && !Array.isArray(h)) {
    if (h.event === void 0) {
      let i = { instancePath: s, schemaPath: "#/required", keyword: "required", params: { missingProperty: "event" }, message: "must have required property 'event'", schema: w.required, parentSchema: w, data: h };
      e === null ? e = [i] : e.push(i), t++;
    }
    if (h.loop === void 0) {
      let i = { instancePath: s, schemaPath: "#/required", keyword: "required", params: { missingProperty: "loop" }, message: "must have required property 'loop'", schema: w.required, parentSchema: w, data: h };
      e === null ? e = [i] : e.push(i), t++;
    }
    for (let i in h) if (!(i === "event" || i === "label" || i === "loop" || i === "defer_while_open_to")) {
      let l = { instancePath: s, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: i }, message: "must NOT have additional properties", schema: false, parentSchema: w, data: h };
      e === null ? e = [l] : e.push(l), t++;
    }
    if (h.event !== void 0) {
      let i = h.event;
      if (typeof i != "string") {
        let l = { instancePath: s + "/event", schemaPath: "#/properties/event/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: w.properties.event.type, parentSchema: w.properties.event, data: i };
        e === null ? e = [l] : e.push(l), t++;
      }
      if (!(i === "issues.labeled" || i === "issues.opened" || i === "pull_request.labeled" || i === "pull_request.opened")) {
        let l = { instancePath: s + "/event", schemaPath: "#/properties/event/enum", keyword: "enum", params: { allowedValues: w.properties.event.enum }, message: "must be equal to one of the allowed values", schema: w.properties.event.enum, parentSchema: w.properties.event, data: i };
        e === null ? e = [l] : e.push(l), t++;
      }
    }
    if (h.label !== void 0) {
      let i = h.label;
      if (typeof i != "string") {
        let l = { instancePath: s + "/label", schemaPath: "#/properties/label/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: w.properties.label.type, parentSchema: w.properties.label, data: i };
        e === null ? e = [l] : e.push(l), t++;
      }
    }
    if (h.loop !== void 0) {
      let i = h.loop, l = t, g = false, y = t;
      if (typeof i == "string") {
        if (!z.test(i)) {
          let p = { instancePath: s + "/loop", schemaPath: "#/properties/loop/anyOf/0/pattern", keyword: "pattern", params: { pattern: "^(?!none$)[a-z][a-z0-9-]*$" }, message: 'must match pattern "^(?!none$)[a-z][a-z0-9-]*$"', schema: "^(?!none$)[a-z][a-z0-9-]*$", parentSchema: w.properties.loop.anyOf[0], data: i };
          e === null ? e = [p] : e.push(p), t++;
        }
      } else {
        let p = { instancePath: s + "/loop", schemaPath: "#/properties/loop/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: w.properties.loop.anyOf[0].type, parentSchema: w.properties.loop.anyOf[0], data: i };
        e === null ? e = [p] : e.push(p), t++;
      }
      var d = y === t;
      g = g || d;
      let u = t;
      if (i !== null) {
        let p = { instancePath: s + "/loop", schemaPath: "#/properties/loop/anyOf/1/type", keyword: "type", params: { type: "null" }, message: "must be null", schema: w.properties.loop.anyOf[1].type, parentSchema: w.properties.loop.anyOf[1], data: i };
        e === null ? e = [p] : e.push(p), t++;
      }
      var d = u === t;
      if (g = g || d, g) t = l, e !== null && (l ? e.length = l : e = null);
      else {
        let p = { instancePath: s + "/loop", schemaPath: "#/properties/loop/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: w.properties.loop.anyOf, parentSchema: w.properties.loop, data: i };
        e === null ? e = [p] : e.push(p), t++;
      }
    }
    if (h.defer_while_open_to !== void 0) {
      let i = h.defer_while_open_to;
      if (typeof i != "string") {
        let l = { instancePath: s + "/defer_while_open_to", schemaPath: "#/properties/defer_while_open_to/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: w.properties.defer_while_open_to.type, parentSchema: w.properties.defer_while_open_to, data: i };
        e === null ? e = [l] : e.push(l), t++;
      }
    }
  } else {
    let i = { instancePath: s, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: w.type, parentSchema: w, data: h };
    e === null ? e = [i] : e.push(i), t++;
  }
  return Z.errors = e, t === 0;
}
Z.evaluated = { props: true, dynamicProps: false, dynamicItems: false };
var Y = D;
var c = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", properties: { $schema: { type: "string", description: "Where an editor finds the schema of this file." }, version: { type: "number", const: 1, description: "The version of this format. It may be left out." }, topology: { type: "object", properties: { code: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Name the repo that loops work in as owner/name, such as acme/shop." }, issues: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Name the repo that holds the issues as owner/name, such as acme/shop." }, releases: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Name the repo that releases are published in as owner/name, such as acme/shop." }, learnings: { type: "string", pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", description: "Name the repo that lessons are filed in as owner/name, such as acme/shop." } }, additionalProperties: false, description: "The repos of a product that has several. A role that is left out is this repo." }, lines: { type: "object", properties: { live: { minItems: 1, type: "array", items: { type: "string", pattern: "^[a-z0-9][a-z0-9.-]*$", description: "A line's name is lower-case letters, digits, dots and hyphens, such as v17." }, uniqueItems: true, description: "The lines that still get changes, oldest first." }, primary: { type: "string", pattern: "^[a-z0-9][a-z0-9.-]*$", description: "The line that new work goes to: one of `live`, such as v17." }, port_order: { type: "string", enum: ["upward", "downward"], description: "Whether changes go from `primary` to newer lines (`upward`) or to older ones." } }, required: ["live", "primary", "port_order"], additionalProperties: false, description: "The version lines of a product that maintains several." }, labels: { type: "object", properties: { ready: { type: "string", pattern: "\\S", description: "Name the label that starts the issue loop. Default: `ops/ready-for-ai`." }, release: { type: "string", pattern: "\\S", description: "Name the label that starts the release loop. Default: `ops/auto-release`." }, land: { type: "string", pattern: "\\S", description: "Name the label that starts the merge loop. Default: `ops/auto-merge`." }, rework: { type: "string", pattern: "\\S", description: "Name the label that starts the rework loop. Default: `ops/auto-rework`." }, port: { type: "string", pattern: "\\S", description: "Name the label that starts the port loop. Default: `ops/port`." }, in_progress: { type: "string", pattern: "\\S", description: "Name the label that marks an issue as being worked on. Default: `ops/in-progress`." }, done: { type: "string", pattern: "\\S", description: "Name the label that marks an issue that a loop has finished. Default: `ops/generated-by-ai`." }, blocked: { type: "string", pattern: "\\S", description: "Name the label that asks a person for help. Default: `ops/ai-blocked`." }, release_blocked: { type: "string", pattern: "\\S", description: "Name the label that marks a release that cannot go on. Default: `ops/release-blocked`." }, authored: { type: "string", pattern: "\\S", description: "Name a label of umbraco-ai-ops. The router does not use it." }, proto_learning: { type: "string", pattern: "\\S", description: "Name a label of umbraco-ai-ops. The router does not use it." }, triaged: { type: "string", pattern: "\\S", description: "Name a label of umbraco-ai-ops. The router does not use it." }, loop_improvement: { type: "string", pattern: "\\S", description: "Name a label of umbraco-ai-ops. The router does not use it." } }, additionalProperties: false, description: "This repo's own names for labels, by purpose. A renamed label replaces the default." } }, additionalProperties: false, title: "loop-router repo facts", description: "Facts about a repo, in `.claude/ops-repo-meta.json`. Every key is optional." };
var j = new RegExp("^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", "u");
var B = new RegExp("^[a-z0-9][a-z0-9.-]*$", "u");
var k = new RegExp("\\S", "u");
function D(h, { instancePath: s = "", parentData: q, parentDataProperty: O, rootData: $ = h, dynamicAnchors: I = {} } = {}) {
  let e = null, t = 0, _ = D.evaluated;
  if (_.dynamicProps && (_.props = void 0), _.dynamicItems && (_.items = void 0), h && typeof h == "object" && !Array.isArray(h)) {
    for (let d in h) if (!(d === "$schema" || d === "version" || d === "topology" || d === "lines" || d === "labels")) {
      let i = { instancePath: s, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: d }, message: "must NOT have additional properties", schema: false, parentSchema: c, data: h };
      e === null ? e = [i] : e.push(i), t++;
    }
    if (h.$schema !== void 0) {
      let d = h.$schema;
      if (typeof d != "string") {
        let i = { instancePath: s + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.$schema.type, parentSchema: c.properties.$schema, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
    }
    if (h.version !== void 0) {
      let d = h.version;
      if (!(typeof d == "number" && isFinite(d))) {
        let i = { instancePath: s + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: c.properties.version.type, parentSchema: c.properties.version, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
      if (d !== 1) {
        let i = { instancePath: s + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 }, message: "must be equal to constant", schema: 1, parentSchema: c.properties.version, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
    }
    if (h.topology !== void 0) {
      let d = h.topology;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let i in d) if (!(i === "code" || i === "issues" || i === "releases" || i === "learnings")) {
          let l = { instancePath: s + "/topology", schemaPath: "#/properties/topology/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: i }, message: "must NOT have additional properties", schema: false, parentSchema: c.properties.topology, data: d };
          e === null ? e = [l] : e.push(l), t++;
        }
        if (d.code !== void 0) {
          let i = d.code;
          if (typeof i == "string") {
            if (!j.test(i)) {
              let l = { instancePath: s + "/topology/code", schemaPath: "#/properties/topology/properties/code/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: c.properties.topology.properties.code, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/topology/code", schemaPath: "#/properties/topology/properties/code/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.topology.properties.code.type, parentSchema: c.properties.topology.properties.code, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.issues !== void 0) {
          let i = d.issues;
          if (typeof i == "string") {
            if (!j.test(i)) {
              let l = { instancePath: s + "/topology/issues", schemaPath: "#/properties/topology/properties/issues/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: c.properties.topology.properties.issues, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/topology/issues", schemaPath: "#/properties/topology/properties/issues/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.topology.properties.issues.type, parentSchema: c.properties.topology.properties.issues, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.releases !== void 0) {
          let i = d.releases;
          if (typeof i == "string") {
            if (!j.test(i)) {
              let l = { instancePath: s + "/topology/releases", schemaPath: "#/properties/topology/properties/releases/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: c.properties.topology.properties.releases, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/topology/releases", schemaPath: "#/properties/topology/properties/releases/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.topology.properties.releases.type, parentSchema: c.properties.topology.properties.releases, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.learnings !== void 0) {
          let i = d.learnings;
          if (typeof i == "string") {
            if (!j.test(i)) {
              let l = { instancePath: s + "/topology/learnings", schemaPath: "#/properties/topology/properties/learnings/pattern", keyword: "pattern", params: { pattern: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$" }, message: 'must match pattern "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$"', schema: "^[\\w-]+\\/(?!\\.\\.?$|.*\\.git$)[\\w.-]+$", parentSchema: c.properties.topology.properties.learnings, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/topology/learnings", schemaPath: "#/properties/topology/properties/learnings/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.topology.properties.learnings.type, parentSchema: c.properties.topology.properties.learnings, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
      } else {
        let i = { instancePath: s + "/topology", schemaPath: "#/properties/topology/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: c.properties.topology.type, parentSchema: c.properties.topology, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
    }
    if (h.lines !== void 0) {
      let d = h.lines;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        if (d.live === void 0) {
          let i = { instancePath: s + "/lines", schemaPath: "#/properties/lines/required", keyword: "required", params: { missingProperty: "live" }, message: "must have required property 'live'", schema: c.properties.lines.required, parentSchema: c.properties.lines, data: d };
          e === null ? e = [i] : e.push(i), t++;
        }
        if (d.primary === void 0) {
          let i = { instancePath: s + "/lines", schemaPath: "#/properties/lines/required", keyword: "required", params: { missingProperty: "primary" }, message: "must have required property 'primary'", schema: c.properties.lines.required, parentSchema: c.properties.lines, data: d };
          e === null ? e = [i] : e.push(i), t++;
        }
        if (d.port_order === void 0) {
          let i = { instancePath: s + "/lines", schemaPath: "#/properties/lines/required", keyword: "required", params: { missingProperty: "port_order" }, message: "must have required property 'port_order'", schema: c.properties.lines.required, parentSchema: c.properties.lines, data: d };
          e === null ? e = [i] : e.push(i), t++;
        }
        for (let i in d) if (!(i === "live" || i === "primary" || i === "port_order")) {
          let l = { instancePath: s + "/lines", schemaPath: "#/properties/lines/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: i }, message: "must NOT have additional properties", schema: false, parentSchema: c.properties.lines, data: d };
          e === null ? e = [l] : e.push(l), t++;
        }
        if (d.live !== void 0) {
          let i = d.live;
          if (Array.isArray(i)) {
            if (i.length < 1) {
              let u = { instancePath: s + "/lines/live", schemaPath: "#/properties/lines/properties/live/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: c.properties.lines.properties.live, data: i };
              e === null ? e = [u] : e.push(u), t++;
            }
            let l = i.length;
            for (let u = 0; u < l; u++) {
              let p = i[u];
              if (typeof p == "string") {
                if (!B.test(p)) {
                  let o = { instancePath: s + "/lines/live/" + u, schemaPath: "#/properties/lines/properties/live/items/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9][a-z0-9.-]*$" }, message: 'must match pattern "^[a-z0-9][a-z0-9.-]*$"', schema: "^[a-z0-9][a-z0-9.-]*$", parentSchema: c.properties.lines.properties.live.items, data: p };
                  e === null ? e = [o] : e.push(o), t++;
                }
              } else {
                let o = { instancePath: s + "/lines/live/" + u, schemaPath: "#/properties/lines/properties/live/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.lines.properties.live.items.type, parentSchema: c.properties.lines.properties.live.items, data: p };
                e === null ? e = [o] : e.push(o), t++;
              }
            }
            let g = i.length, y;
            if (g > 1) {
              let u = {};
              for (; g--; ) {
                let p = i[g];
                if (typeof p == "string") {
                  if (typeof u[p] == "number") {
                    y = u[p];
                    let o = { instancePath: s + "/lines/live", schemaPath: "#/properties/lines/properties/live/uniqueItems", keyword: "uniqueItems", params: { i: g, j: y }, message: "must NOT have duplicate items (items ## " + y + " and " + g + " are identical)", schema: true, parentSchema: c.properties.lines.properties.live, data: i };
                    e === null ? e = [o] : e.push(o), t++;
                    break;
                  }
                  u[p] = g;
                }
              }
            }
          } else {
            let l = { instancePath: s + "/lines/live", schemaPath: "#/properties/lines/properties/live/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: c.properties.lines.properties.live.type, parentSchema: c.properties.lines.properties.live, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.primary !== void 0) {
          let i = d.primary;
          if (typeof i == "string") {
            if (!B.test(i)) {
              let l = { instancePath: s + "/lines/primary", schemaPath: "#/properties/lines/properties/primary/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9][a-z0-9.-]*$" }, message: 'must match pattern "^[a-z0-9][a-z0-9.-]*$"', schema: "^[a-z0-9][a-z0-9.-]*$", parentSchema: c.properties.lines.properties.primary, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/lines/primary", schemaPath: "#/properties/lines/properties/primary/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.lines.properties.primary.type, parentSchema: c.properties.lines.properties.primary, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.port_order !== void 0) {
          let i = d.port_order;
          if (typeof i != "string") {
            let l = { instancePath: s + "/lines/port_order", schemaPath: "#/properties/lines/properties/port_order/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.lines.properties.port_order.type, parentSchema: c.properties.lines.properties.port_order, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
          if (!(i === "upward" || i === "downward")) {
            let l = { instancePath: s + "/lines/port_order", schemaPath: "#/properties/lines/properties/port_order/enum", keyword: "enum", params: { allowedValues: c.properties.lines.properties.port_order.enum }, message: "must be equal to one of the allowed values", schema: c.properties.lines.properties.port_order.enum, parentSchema: c.properties.lines.properties.port_order, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
      } else {
        let i = { instancePath: s + "/lines", schemaPath: "#/properties/lines/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: c.properties.lines.type, parentSchema: c.properties.lines, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
    }
    if (h.labels !== void 0) {
      let d = h.labels;
      if (d && typeof d == "object" && !Array.isArray(d)) {
        for (let i in d) if (!W.call(c.properties.labels.properties, i)) {
          let l = { instancePath: s + "/labels", schemaPath: "#/properties/labels/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: i }, message: "must NOT have additional properties", schema: false, parentSchema: c.properties.labels, data: d };
          e === null ? e = [l] : e.push(l), t++;
        }
        if (d.ready !== void 0) {
          let i = d.ready;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/ready", schemaPath: "#/properties/labels/properties/ready/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.ready, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/ready", schemaPath: "#/properties/labels/properties/ready/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.ready.type, parentSchema: c.properties.labels.properties.ready, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.release !== void 0) {
          let i = d.release;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/release", schemaPath: "#/properties/labels/properties/release/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.release, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/release", schemaPath: "#/properties/labels/properties/release/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.release.type, parentSchema: c.properties.labels.properties.release, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.land !== void 0) {
          let i = d.land;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/land", schemaPath: "#/properties/labels/properties/land/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.land, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/land", schemaPath: "#/properties/labels/properties/land/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.land.type, parentSchema: c.properties.labels.properties.land, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.rework !== void 0) {
          let i = d.rework;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/rework", schemaPath: "#/properties/labels/properties/rework/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.rework, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/rework", schemaPath: "#/properties/labels/properties/rework/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.rework.type, parentSchema: c.properties.labels.properties.rework, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.port !== void 0) {
          let i = d.port;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/port", schemaPath: "#/properties/labels/properties/port/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.port, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/port", schemaPath: "#/properties/labels/properties/port/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.port.type, parentSchema: c.properties.labels.properties.port, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.in_progress !== void 0) {
          let i = d.in_progress;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/in_progress", schemaPath: "#/properties/labels/properties/in_progress/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.in_progress, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/in_progress", schemaPath: "#/properties/labels/properties/in_progress/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.in_progress.type, parentSchema: c.properties.labels.properties.in_progress, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.done !== void 0) {
          let i = d.done;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/done", schemaPath: "#/properties/labels/properties/done/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.done, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/done", schemaPath: "#/properties/labels/properties/done/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.done.type, parentSchema: c.properties.labels.properties.done, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.blocked !== void 0) {
          let i = d.blocked;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/blocked", schemaPath: "#/properties/labels/properties/blocked/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.blocked, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/blocked", schemaPath: "#/properties/labels/properties/blocked/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.blocked.type, parentSchema: c.properties.labels.properties.blocked, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.release_blocked !== void 0) {
          let i = d.release_blocked;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/release_blocked", schemaPath: "#/properties/labels/properties/release_blocked/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.release_blocked, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/release_blocked", schemaPath: "#/properties/labels/properties/release_blocked/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.release_blocked.type, parentSchema: c.properties.labels.properties.release_blocked, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.authored !== void 0) {
          let i = d.authored;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/authored", schemaPath: "#/properties/labels/properties/authored/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.authored, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/authored", schemaPath: "#/properties/labels/properties/authored/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.authored.type, parentSchema: c.properties.labels.properties.authored, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.proto_learning !== void 0) {
          let i = d.proto_learning;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/proto_learning", schemaPath: "#/properties/labels/properties/proto_learning/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.proto_learning, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/proto_learning", schemaPath: "#/properties/labels/properties/proto_learning/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.proto_learning.type, parentSchema: c.properties.labels.properties.proto_learning, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.triaged !== void 0) {
          let i = d.triaged;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/triaged", schemaPath: "#/properties/labels/properties/triaged/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.triaged, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/triaged", schemaPath: "#/properties/labels/properties/triaged/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.triaged.type, parentSchema: c.properties.labels.properties.triaged, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
        if (d.loop_improvement !== void 0) {
          let i = d.loop_improvement;
          if (typeof i == "string") {
            if (!k.test(i)) {
              let l = { instancePath: s + "/labels/loop_improvement", schemaPath: "#/properties/labels/properties/loop_improvement/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"', schema: "\\S", parentSchema: c.properties.labels.properties.loop_improvement, data: i };
              e === null ? e = [l] : e.push(l), t++;
            }
          } else {
            let l = { instancePath: s + "/labels/loop_improvement", schemaPath: "#/properties/labels/properties/loop_improvement/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: c.properties.labels.properties.loop_improvement.type, parentSchema: c.properties.labels.properties.loop_improvement, data: i };
            e === null ? e = [l] : e.push(l), t++;
          }
        }
      } else {
        let i = { instancePath: s + "/labels", schemaPath: "#/properties/labels/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: c.properties.labels.type, parentSchema: c.properties.labels, data: d };
        e === null ? e = [i] : e.push(i), t++;
      }
    }
  } else {
    let d = { instancePath: s, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: c.type, parentSchema: c, data: h };
    e === null ? e = [d] : e.push(d), t++;
  }
  return D.errors = e, t === 0;
}
D.evaluated = { props: true, dynamicProps: false, dynamicItems: false };

// src/config/base-rules.ts
function baseRules(labels = DEFAULT_LABELS) {
  const map = route_map_default;
  if (!K(map)) throw new Error("route-map.json does not match its schema.");
  return map.routes.map((rule) => {
    const purpose = purposeOf(rule.label);
    const label = purpose ? labels[purpose] : rule.label;
    return { ...rule, label, layer: sameLabel(label, rule.label) ? "base" : "facts" };
  });
}

// src/route/vocabulary.ts
var EVENT_NAMES = [
  "issues.labeled",
  "issues.opened",
  "pull_request.labeled",
  "pull_request.opened"
];
var LOOPS = {
  issue: "ops-issue-loop",
  rework: "ops-rework-loop",
  merge: "ops-merge-loop",
  port: "ops-port-loop",
  release: "ops-release-loop",
  fleet: "ops-fleet-loop"
};
function subjectKind(event) {
  return event.startsWith("issues.") ? "issue" : "pull";
}
function isOpenedEvent(event) {
  return event.endsWith(".opened");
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
    onObjectProperty: (name2, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name2, offset, length, parent: currentParent });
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

// src/config/file-text.ts
var MAX_CONFIG_BYTES = 1024 * 1024;
var NOT_JSON = [
  {
    // oxlint-disable-next-line no-control-regex
    sign: /\0/,
    message: "The file holds zero bytes between its characters, so it is probably UTF-16.",
    fix: "Save it as UTF-8."
  },
  { sign: /\uFFFD/, message: "This character is not valid UTF-8.", fix: "Save the file as UTF-8." },
  {
    sign: /^\s*$/,
    message: "The file is empty.",
    fix: "Write {} in it for the defaults, or delete it."
  },
  {
    sign: /^[ \t]*(```|~~~)/m,
    message: "The JSON is inside a Markdown code fence.",
    fix: "Remove the fence lines and any text around them."
  },
  {
    sign: /^<{7} /m,
    message: "The file holds a merge conflict.",
    fix: "Resolve it and remove the markers."
  }
];
function decodeConfig({ path, bytes }) {
  if (bytes.length > MAX_CONFIG_BYTES) throw new ConfigError([tooLarge(path)]);
  const text = new TextDecoder().decode(bytes);
  for (const { sign, message, fix } of NOT_JSON) {
    const index = text.search(sign);
    if (index < 0) continue;
    const before = text.slice(0, index);
    const line = before.split("\n").length;
    throw new ConfigError([
      { file: path, line, column: index - before.lastIndexOf("\n"), message, fix }
    ]);
  }
  return text;
}
function tooLarge(path) {
  return fileProblem(path, {
    message: `The file is over the limit of 1 MiB (${MAX_CONFIG_BYTES} bytes).`,
    fix: "Check that it is the right file, or shorten it."
  });
}

// src/config/syntax-errors.ts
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
    message: `The JSON is not valid at ${quote(found.slice(0, 40))}.`,
    fix: FIXES[code] ?? SYMBOL_FIXES.find(([sign]) => sign.test(found))?.[1] ?? "Put keys and text in double quotes, and write true, false and null in lower case."
  };
}

// src/config/document.ts
var MAX_DEPTH = 32;
var JSONC = { allowTrailingComma: true };
function problemAt(document, path, explanation) {
  return { ...document.placeOf(path), ...explanation };
}
function parseDocument(file) {
  const start = { file: file.path, line: 1, column: 1 };
  try {
    const text = decodeConfig(file);
    const { places, problems } = scan(file.path, text);
    const tree = parseTree2(text, [], JSONC);
    return {
      // These objects have no prototype, so `__proto__` and `constructor` are keys like any other.
      value: tree && getNodeValue2(tree),
      problems,
      placeOf: (path) => places.get(pathKey(path)) ?? start
    };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { value: void 0, problems: error.problems, placeOf: () => start };
  }
}
function scan(file, text) {
  const places = /* @__PURE__ */ new Map();
  const problems = [];
  const keysOfParents = [];
  const place = (line, column) => ({ file, line: line + 1, column: column + 1 });
  function giveUp(problem) {
    throw new ConfigError([...problems, problem]);
  }
  function onValue(at, path) {
    if (typeof path.at(-1) !== "string") places.set(pathKey(path), at);
  }
  function onBegin(at, path) {
    if (keysOfParents.push(/* @__PURE__ */ new Map()) > MAX_DEPTH) {
      const message = `The JSON is nested deeper than the limit of ${MAX_DEPTH} levels.`;
      giveUp({ ...at, message, fix: "Remove the extra brackets." });
    }
    onValue(at, path);
  }
  function onKey(key, at, parent) {
    const siblings = keysOfParents.at(-1);
    const first = siblings?.get(key);
    if (first) {
      const message = `The key ${quote(key)} is here and also at line ${first.line}, column ${first.column}.`;
      problems.push({ ...at, message, fix: "Keep one of them, or merge the two." });
    }
    siblings?.set(key, at);
    places.set(pathKey([...parent, key]), at);
  }
  visit2(
    text,
    {
      onObjectBegin: (_at, _size, line, column, path) => onBegin(place(line, column), path()),
      onArrayBegin: (_at, _size, line, column, path) => onBegin(place(line, column), path()),
      onObjectEnd: () => keysOfParents.pop(),
      onArrayEnd: () => keysOfParents.pop(),
      onObjectProperty: (key, _at, _size, line, column, path) => onKey(key, place(line, column), path()),
      onLiteralValue: (_value, _at, _size, line, column, path) => onValue(place(line, column), path()),
      // What follows a syntax error cannot be trusted, so any further report would be a guess.
      onError: (code, offset, size, line, column) => giveUp({
        ...place(line, column),
        ...explainSyntaxError(printParseErrorCode(code), text.slice(offset, offset + size))
      })
    },
    JSONC
  );
  return { places, problems };
}
function pathKey(path) {
  return JSON.stringify(path.map(String));
}

// src/config/builtin-checks.ts
var AGENT_KEYS = ["agent", "verify", "max_rounds", "allow_protected_paths"];
var CI_KEYS = ["no_ci", "ignore_checks"];
var OWN_KEYS = /* @__PURE__ */ new Map([
  [LOOPS.issue, AGENT_KEYS],
  [LOOPS.rework, AGENT_KEYS],
  [LOOPS.port, AGENT_KEYS],
  [LOOPS.merge, [...CI_KEYS, "merge_method"]],
  [LOOPS.release, [...CI_KEYS, "tag_prefix", "publish_workflow"]]
]);
function builtinProblems(overlay) {
  return keysAt(overlay.value, "loops").flatMap((loop) => [
    ...unreadKeys(overlay, loop),
    ...isBuiltin(overlay, loop) ? missingParts(overlay, loop) : []
  ]);
}
function isBuiltin(overlay, loop) {
  return stringAt(overlay.value, "loops", loop, "runner") === "builtin";
}
function unreadKeys(overlay, loop) {
  return keysAt(overlay.value, "loops", loop).flatMap((key) => {
    const readers = [...OWN_KEYS].flatMap(
      ([name2, keys]) => keys.some((k2) => k2 === key) ? name2 : []
    );
    if (readers.length === 0 || readers.includes(loop) && isBuiltin(overlay, loop)) return [];
    return problemAt(overlay, ["loops", loop, key], {
      message: `${quote(key)} would have no effect on ${loop}.`,
      fix: `It is read by ${readers.join(", ")} with "runner": "builtin". Set that, or remove it.`
    });
  });
}
function missingParts(overlay, loop) {
  const at = (key, message, fix2) => [
    problemAt(overlay, ["loops", loop, key], { message, fix: fix2 })
  ];
  if (!OWN_KEYS.has(loop)) {
    const fix2 = `Give it another runner. Built in are: ${[...OWN_KEYS.keys()].join(", ")}.`;
    return at("runner", `${loop} is not a built-in loop.`, fix2);
  }
  const fix = 'Set "agent" to the name of a runner whose "type" is "command".';
  const agent = stringAt(overlay.value, "loops", loop, "agent");
  if (agent === void 0) {
    const needsOne = loop === LOOPS.issue || loop === LOOPS.rework;
    return needsOne ? at("runner", `The built-in ${loop} has no agent.`, fix) : [];
  }
  const isCommand = stringAt(overlay.value, "runners", agent, "type") === "command";
  return isCommand ? [] : at("agent", `The agent ${quote(agent)} is no command runner.`, fix);
}

// src/config/facts-checks.ts
function lineProblems(facts) {
  const live = valueAt(facts.value, "lines", "live");
  const primary = stringAt(facts.value, "lines", "primary");
  if (!Array.isArray(live) || primary === void 0 || live.includes(primary)) return [];
  return [
    problemAt(facts, ["lines", "primary"], {
      message: `The primary line ${quote(primary)} is not in lines.live.`,
      fix: "Add it there, or name a line that is."
    })
  ];
}
function renameProblems(facts, base) {
  return baseRules().flatMap((original, index) => {
    const rule = base[index];
    const purpose = purposeOf(original.label);
    if (rule?.layer !== "facts" || !purpose) return [];
    const rival = base.find((other) => other !== rule && ruleKey(other) === ruleKey(rule));
    if (!rival) return [];
    return problemAt(facts, ["labels", purpose], {
      message: `${quote(rule.label)} would start both ${rule.loop} and ${rival.loop}.`,
      fix: "Give each purpose a label of its own."
    });
  });
}

// src/config/loop-checks.ts
var RESERVED_RUNNERS = ["routine", "step", "builtin"];
var MAX_LISTED_RUNNERS = 20;
function runnerProblems(overlay) {
  const written = keysAt(overlay.value, "runners");
  const redefined = written.filter((name2) => RESERVED_RUNNERS.includes(name2)).map(
    (name2) => problemAt(overlay, ["runners", name2], {
      message: `The runner name ${quote(name2)} is reserved.`,
      fix: "Give this runner another name."
    })
  );
  const defined = /* @__PURE__ */ new Set([...RESERVED_RUNNERS, ...written]);
  const listed = [...defined].slice(0, MAX_LISTED_RUNNERS);
  const missing = keysAt(overlay.value, "loops").flatMap((loop) => {
    const runner = stringAt(overlay.value, "loops", loop, "runner");
    if (runner === void 0 || defined.has(runner)) return [];
    return problemAt(overlay, ["loops", loop, "runner"], {
      message: `${loop} names the runner ${quote(runner)}, which is not defined.`,
      fix: `${didYouMean(runner, listed)}Define it in "runners", or use one of: ${listed.join(", ")}.`
    });
  });
  return [...redefined, ...missing];
}
function loopWarnings(overlay, table) {
  const standard = Object.values(LOOPS);
  const known = /* @__PURE__ */ new Set([...standard, ...Array.from(table.values(), ({ loop }) => loop)]);
  return keysAt(overlay.value, "loops").filter((loop) => !known.has(loop)).map(
    (loop) => problemAt(overlay, ["loops", loop], {
      message: `No rule routes to ${quote(loop)}, so its settings have no effect.`,
      fix: `${didYouMean(loop, standard)}Correct the name, or add a rule for it.`
    })
  );
}

// src/config/rule-checks.ts
function writtenRules(overlay) {
  const routes = valueAt(overlay.value, "routes");
  if (!Array.isArray(routes)) return [];
  return routes.flatMap((written, index) => {
    if (!X(written)) return [];
    const { event, label = "", loop } = written;
    const rule = { event, label: label.trim(), loop, layer: "overlay" };
    return [{ rule, index, defers: written.defer_while_open_to !== void 0 }];
  });
}
function ruleProblems(overlay, written, base) {
  const firstIndex = new Map(written.toReversed().map(({ rule, index }) => [ruleKey(rule), index]));
  const disablable = disablableKeys(base, firstIndex);
  function explain2({ rule, index, defers }) {
    const unmatchable = neverMatches(rule);
    if (unmatchable) return unmatchable;
    const first = firstIndex.get(ruleKey(rule)) ?? index;
    if (first !== index) {
      const { line, column } = overlay.placeOf(["routes", first]);
      return {
        message: `The rule for ${describeTrigger(rule)} is here and also at line ${line}, column ${column}.`,
        fix: "Keep one: an event starts at most one loop."
      };
    }
    if (rule.loop === null) {
      return disablable.has(ruleKey(rule)) ? void 0 : disablesNothing(rule, base);
    }
    if (!defers || rule.loop === LOOPS.port) return void 0;
    return {
      message: `${rule.loop} would not wait as "defer_while_open_to" asks: only ${LOOPS.port} does.`,
      fix: "Remove the key, and make that check in the loop itself."
    };
  }
  return written.flatMap((entry) => {
    const explanation = explain2(entry);
    return explanation ? [problemAt(overlay, ["routes", entry.index], explanation)] : [];
  });
}
function ruleWarnings(overlay, written) {
  const standard = Object.values(LOOPS);
  return written.flatMap(({ rule: { loop }, index }) => {
    if (loop === null || standard.includes(loop)) return [];
    const meant = likelyMeant(loop, standard);
    if (!meant) return [];
    return problemAt(overlay, ["routes", index, "loop"], {
      message: `${quote(loop)} routes as a loop of your own.`,
      fix: `Did you mean ${meant}?`
    });
  });
}
function neverMatches({ event, label }) {
  if (isOpenedEvent(event) === (label === "")) return void 0;
  return label === "" ? {
    message: `This ${event} rule has no label, so it could never match.`,
    fix: 'Give it a "label".'
  } : {
    message: `This ${event} rule has a label, so it could never match.`,
    fix: `Remove the "label", or use ${event.replace("opened", "labeled")}.`
  };
}
function disablableKeys(base, written) {
  const oldNames = baseRules().filter((_rule, index) => {
    const renamed = base[index];
    return renamed !== void 0 && written.has(ruleKey(renamed));
  });
  return new Set([...base, ...oldNames].map(ruleKey));
}
function disablesNothing(rule, base) {
  return {
    message: `"loop": null disables nothing, as no base rule is for ${describeTrigger(rule)}.`,
    fix: `Remove the rule, or name one of: ${base.map(describeTrigger).join(", ")}.`
  };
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
var KEY_HINTS = /* @__PURE__ */ new Map([
  ["enabled", 'To turn a base rule off, give it "loop": null.'],
  ["disabled", 'To turn a base rule off, give it "loop": null.'],
  ["require_pr_label", "Rules have no conditions: a loop's own gates decide."],
  ["require_conclusion", "Rules have no conditions: a loop's own gates decide."]
]);
function schemaProblems(document, validate) {
  if (document.value === void 0 || validate(document.value)) return [];
  const byPlace = /* @__PURE__ */ new Map();
  for (const error of validate.errors ?? []) {
    if (isEcho(error)) continue;
    const path = error.instancePath.split("/").slice(1).map(unescapePointer);
    const key = offendingKey(error);
    const at = key === void 0 ? path : [...path, key];
    const place = JSON.stringify([at, error.params.missingProperty]);
    if (!byPlace.has(place)) byPlace.set(place, problemAt(document, at, explain(error, name(path))));
  }
  return [...byPlace.values()];
}
function isEcho({ keyword, schemaPath, params, data, parentSchema }) {
  if (keyword === "propertyNames" || schemaPath.includes("/anyOf/")) return true;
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
  return quote(value.length > 80 ? `${value.slice(0, 80)}\u2026` : value);
}
function name(path) {
  const steps = path.map((step) => /^\d+$/.test(step) ? `[${step}]` : `.${step}`);
  return steps.join("").replace(/^\./, "") || "The file";
}
function unescapePointer(step) {
  return step.replaceAll("~1", "/").replaceAll("~0", "~");
}

// src/config/config.ts
var OVERLAY_PATH = ".github/ops-routing.json";
var FACTS_PATH = ".claude/ops-repo-meta.json";
var ABSENT = { path: "", bytes: new TextEncoder().encode("{}") };
function parseConfig(files) {
  const overlay = parseDocument(files.overlay ?? ABSENT);
  const facts = parseDocument(files.facts ?? ABSENT);
  const labels = resolveLabels(facts.value);
  const base = baseRules(labels);
  const written = writtenRules(overlay);
  const problems = [
    ...inFileOrder([
      ...overlay.problems,
      ...schemaProblems(overlay, Q),
      ...ruleProblems(overlay, written, base),
      ...runnerProblems(overlay),
      ...builtinProblems(overlay)
    ]),
    ...inFileOrder([
      ...facts.problems,
      ...schemaProblems(facts, Y),
      ...lineProblems(facts),
      ...renameProblems(facts, base)
    ])
  ];
  if (problems.length > 0 || !Q(overlay.value) || !Y(facts.value)) {
    throw new ConfigError(problems);
  }
  const table = buildTable([...base, ...written.map(({ rule }) => rule)]);
  const warnings = inFileOrder([...ruleWarnings(overlay, written), ...loopWarnings(overlay, table)]);
  return { table, overlay: overlay.value, facts: facts.value, labels, warnings };
}

// src/config/workspace.ts
import { resolve } from "node:path";
var { readFileSync, statSync } = process.getBuiltinModule("node:fs");
function readWorkspaceConfig(workspace) {
  return parseConfig(readWorkspaceFiles(workspace));
}
function readWorkspaceFiles({ root, overlay, facts }) {
  return {
    overlay: overlay ? readNamedFile(overlay, root) : readConfigFile(OVERLAY_PATH, root),
    facts: readConfigFile(facts || FACTS_PATH, root)
  };
}
function readNamedFile(path, root) {
  const file = readConfigFile(path, root);
  if (file) return file;
  throw new ConfigError([
    fileProblem(path, {
      message: "The file does not exist.",
      fix: `Correct the path (a relative one starts at ${root}), or name no file.`
    })
  ]);
}
function readConfigFile(path, root = ".") {
  const location = resolve(root, path);
  try {
    if (statSync(location).size <= MAX_CONFIG_BYTES) return { path, bytes: readFileSync(location) };
  } catch (cause) {
    if (["ENOENT", "ENOTDIR"].includes(stringAt(cause, "code") ?? "")) return void 0;
    const message = `The file cannot be read (${errorMessage(cause)}).`;
    const fix = "Name a file, not a folder, and check its permissions.";
    throw new ConfigError([fileProblem(path, { message, fix })], { cause });
  }
  throw new ConfigError([tooLarge(path)]);
}

export {
  labelKey,
  sameLabel,
  ruleKey,
  labelRules,
  describeTrigger,
  EVENT_NAMES,
  LOOPS,
  subjectKind,
  isOpenedEvent,
  MAX_CONFIG_BYTES,
  OVERLAY_PATH,
  FACTS_PATH,
  parseConfig,
  readWorkspaceConfig,
  readNamedFile,
  readConfigFile
};
