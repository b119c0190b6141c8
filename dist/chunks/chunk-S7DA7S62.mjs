import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  pass,
  stop,
  verdict
} from "./chunk-WHALNUEY.mjs";
import {
  didYouMean,
  sameLabel
} from "./chunk-4JPYAJVO.mjs";
import {
  keysAt,
  listAt
} from "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS
} from "./chunk-NLMTXRP3.mjs";
import {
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
    yield* hostedProblems(loop, runners);
    if (name === LOOPS.release) yield* releaseProblems(loop);
    if (isBuiltin) yield* builtinProblems(loop, runners);
    else if (name === LOOPS.issue) yield* continueProblems(loop, runners);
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
function* hostedProblems(loop, runners) {
  const type = runners.at(loop.at("runner").text ?? "", "type").text;
  if (WRITE_NO_CODE.includes(loop.name) && (type === "copilot" || type === "cursor")) {
    const message = `A ${type} runner only writes code, so it cannot run ${loop.name}.`;
    yield loop.at("runner").problem(message, 'Use "runner": "builtin".');
  }
}
function* continueProblems(loop, runners) {
  const setting = loop.at("continue_on");
  const causes = Array.isArray(setting.value) ? setting.value : [];
  if (causes.includes("review")) {
    const message = "A review continues only the built-in loop.";
    yield setting.problem(message, 'Take "review" out, or use "runner": "builtin".');
  } else if (causes.length > 0 && runners.at(loop.at("runner").text ?? "", "type").text === "copilot") {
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
function bindLoop(config, loop, { lane, hasRoutine }) {
  const settings = { ...loopSettings(config, loop), ...lane };
  const runnerName = settings.runner ?? (hasRoutine ? "routine" : "step");
  const reserved = RESERVED_RUNNERS.find((name) => name === runnerName) ?? "step";
  const runner = config.overlay.runners?.[runnerName] ?? { type: reserved };
  return { loop, settings, runnerName, runner };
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

export {
  ready,
  unusable,
  misconfigured,
  fill,
  fillPlaceholders,
  missingModel,
  BUILTIN,
  LOOPS,
  BUILTIN_SETTINGS,
  loopProblems,
  loopWarnings,
  loopSettings,
  stepSettings,
  continuesOn,
  policyOf,
  limitsOf,
  SLIM_PASS_MINUTES,
  passMinutesOf,
  timeoutOf,
  bindLoop,
  EVENT_NAMES,
  subjectKind,
  isOpenedEvent,
  describeTrigger
};
