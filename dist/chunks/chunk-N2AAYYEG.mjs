import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-LAFIDN7Q.mjs";
import {
  openBacklog,
  sweepPolicy
} from "./chunk-5ILLQUDA.mjs";
import {
  BUILTIN,
  decodeBase64,
  loopSettings,
  readRepo,
  repoPath,
  runnerSettings,
  secretVariablesOf,
  timestamp
} from "./chunk-6B2WXT4P.mjs";
import {
  resolveTarget
} from "./chunk-XU54JB7V.mjs";
import {
  GitHubError,
  LinearError,
  failure,
  hasStatus
} from "./chunk-KKVZCI22.mjs";
import {
  missingModel
} from "./chunk-ZG5SUDMV.mjs";
import {
  HOUR_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import {
  WORKFLOWS_FOLDER,
  cronsOf,
  fileName,
  findCalls,
  findUnreachable,
  hasMode,
  isWorkflowName,
  parseWorkflows,
  schedulesOf,
  stageOf,
  textsIn,
  workflowsOf
} from "./chunk-CQHQIYUG.mjs";
import {
  LOOPS,
  subjectKind
} from "./chunk-SCSXCNMC.mjs";
import {
  activeRules,
  sameLabel
} from "./chunk-B5JYZMKB.mjs";
import {
  array,
  boolean,
  number,
  object,
  string,
  unknown
} from "./chunk-5WMGOXZT.mjs";
import {
  ConfigError
} from "./chunk-7SK4GX6H.mjs";
import {
  InputError,
  sameRepo
} from "./chunk-WVLXA7WV.mjs";
import {
  errorMessage,
  quote,
  shellLine
} from "./chunk-ASEIRBYE.mjs";
import {
  __toESM
} from "./chunk-7ERQRZUV.mjs";

// src/doctor/finding.ts
function ok(evidence) {
  return { status: "ok", evidence };
}
function problem(evidence, fix) {
  return { status: "problem", evidence, fix };
}
function warning(evidence, fix) {
  return { status: "warning", evidence, fix };
}
function notChecked(evidence, fix) {
  return { status: "not-checked", evidence, fix };
}
function unread(what, error) {
  const isDenied = error instanceof GitHubError && error.denied;
  return notChecked(
    `${what} could not be read: ${errorMessage(error)}`,
    isDenied ? `Run this with a token that has ${error.needs}.` : "Run this again later."
  );
}
function orElse(faults, evidence) {
  return faults.length > 0 ? faults : [ok(evidence)];
}
function hasProblem({ findings }) {
  return findings.some(({ status }) => status === "problem");
}
function listOf(names) {
  return new Intl.ListFormat("en-GB").format(new Set(names));
}

// src/github/workflow-files.ts
async function listWorkflowFiles(github, repo) {
  const entries = await github.find({
    path: repoPath(repo, "contents", ...WORKFLOWS_FOLDER.split("/")),
    reply: array(object({ type: string(), name: string() })),
    needs: "contents: read"
  });
  const files = [];
  for (const { type, name } of entries ?? []) {
    if (type !== "file" || !isWorkflowName(name)) continue;
    const file = await readWorkflowFile(github, { repo, name });
    if (file) files.push(file);
  }
  return files;
}
function readWorkflowFile(github, { repo, name, ref }) {
  const path = `${WORKFLOWS_FOLDER}/${name}`;
  return github.find({
    path: repoPath(repo, "contents", ...path.split("/")),
    query: ref === void 0 ? void 0 : { ref },
    reply: object({ content: string() }).transform(({ content }) => ({
      path,
      text: new TextDecoder().decode(decodeBase64(content))
    })),
    needs: "contents: read"
  });
}
var stateReply = object({ state: string(), updated_at: timestamp });
function readWorkflowState(github, repo, name) {
  return github.find({
    path: repoPath(repo, "actions", "workflows", name),
    reply: stateReply,
    needs: "actions: read"
  });
}
var run = object({
  created_at: timestamp,
  conclusion: string().nullable(),
  html_url: string()
});
function readLastScheduledRun(github, repo, name) {
  return github.get({
    path: repoPath(repo, "actions", "workflows", name, "runs"),
    query: { event: "schedule", per_page: "1" },
    reply: object({ workflow_runs: array(run) }).transform((page) => page.workflow_runs.at(0)),
    needs: "actions: read"
  });
}

// src/doctor/installation.ts
async function readInstallation(pipeline, local) {
  const pushed = await listWorkflowFiles(pipeline.github, pipeline.repo);
  const files = [...new Map([...pushed, ...local].map((file) => [file.path, file])).values()];
  const lines = (text) => text.replaceAll("\r\n", "\n");
  const unpushed = local.filter(
    ({ path, text }) => !pushed.some((f) => f.path === path && lines(f.text) === lines(text))
  ).map(({ path }) => path);
  const workflows = parseWorkflows(files);
  return { ...workflows, pipeline, files, calls: findCalls(workflows.readable), unpushed };
}
function placeOf({ home, jobId }) {
  return `${fileName(home.path)}, job ${jobId}`;
}

// src/github/repo-labels.ts
function listRepoLabels(github, repo) {
  return github.list({
    path: repoPath(repo, "labels"),
    reply: array(object({ name: string() }).transform(({ name }) => name)),
    needs: "issues: read"
  });
}
async function createLabel(github, repo, { name, color, description }) {
  await github.send({
    method: "POST",
    path: repoPath(repo, "labels"),
    body: { name, color, description },
    reply: unknown(),
    needs: "issues: write",
    repeatable: true
  });
}

// src/init/labels.ts
var MOST_DESCRIPTION = 100;
var label = (color) => (name, description) => ({
  name: name.trim(),
  color,
  description: description.slice(0, MOST_DESCRIPTION)
});
var trigger = label("5319e7");
var progress = label("c5def5");
var trouble = label("d93f0b");
function labelsInUse(config) {
  const labels = [...loopLabels(config), ...sweepLabels(config)];
  return labels.filter((one) => one === labels.find(({ name }) => sameLabel(name, one.name)));
}
function loopLabels({ table, labels }) {
  const rules = activeRules(table);
  const runs = (loop) => rules.some((rule) => rule.loop === loop);
  return [
    ...rules.flatMap((rule) => rule.label ? trigger(rule.label, `Starts ${rule.loop}`) : []),
    progress(labels.in_progress, "A loop is working on it"),
    ...runs(LOOPS.issue) ? [progress(labels.done, "A loop has finished it")] : [],
    trouble(labels.blocked, "A loop needs a person"),
    ...runs(LOOPS.release) ? [trouble(labels.release_blocked, "The release cannot go on")] : []
  ];
}
function sweepLabels(config) {
  if (config.overlay.sweep?.tracker !== "github") return [];
  const { strategy, lanes, labels, states } = sweepPolicy(config, "");
  const grants = lanes.map((lane) => trigger(lane.label, "The sweep may start it"));
  if (strategy === "one") return [...grants, trouble(labels.escalated, "The sweep needs a person")];
  return [
    ...grants,
    progress(labels.human, "Work for a person"),
    ...Object.values(states).map((name) => progress(name, "A ticket's state in the sweep"))
  ];
}

// src/doctor/labels.ts
var CREATE = "Run `loop-router init`, which creates them.";
async function checkLabels({ github, repo, config }) {
  const present = await listRepoLabels(github, repo);
  const wanted = labelsInUse(config).map(({ name }) => name);
  const missing = wanted.filter((name) => !present.some((one) => sameLabel(one, name)));
  const rules = activeRules(config.table);
  const triggers = missing.filter((name) => rules.some(({ label: label2 }) => sameLabel(label2, name)));
  const others = missing.filter((name) => !triggers.includes(name));
  const faults = [];
  if (triggers.length > 0) {
    faults.push(
      problem(`Labels that start loops are missing: ${listOf(triggers.map(quote))}.`, CREATE)
    );
  }
  if (others.length > 0) {
    faults.push(warning(`Other labels in use are missing: ${listOf(others.map(quote))}.`, CREATE));
  }
  return orElse(faults, `All ${wanted.length} labels in use exist.`);
}

// src/workflows/duty.ts
var ROUTINE_INPUTS = [
  { input: "fire-url", secret: "LOOP_DISPATCH_FIRE_URL", unless: "url_env" },
  { input: "fire-token", secret: "LOOP_DISPATCH_TOKEN", unless: "token_env" }
];
function runnerNamed(config, name) {
  return name === BUILTIN ? { type: BUILTIN } : runnerSettings(config, name);
}
function runsOn(duties, type) {
  return duties.filter(({ runner }) => runner.type === type);
}
function routineInputsFor(duties) {
  return ROUTINE_INPUTS.filter(
    ({ unless }) => duties.some(({ runner }) => runner.type === "routine" && !runner[unless])
  );
}

// src/doctor/duties.ts
function dutiesOf(call, config) {
  if (call.inputs.get("mode") === "route") return [];
  const hasRoutine = call.through === "reusable" || isGiven(call, "fire-url", "LOOP_DISPATCH_FIRE_URL") || isGiven(call, "fire-token", "LOOP_DISPATCH_TOKEN");
  function duty(loop, subject2, lane) {
    const settings = { ...loopSettings(config, loop), ...lane };
    const runnerName = settings.runner ?? (hasRoutine ? "routine" : "step");
    return { loop, subject: subject2, settings, runnerName, runner: runnerNamed(config, runnerName) };
  }
  const reconciles = hasMode(call, "reconcile");
  const duties = activeRules(config.table).filter((rule) => reconciles || stageOf(call, rule) === "delivered").map(({ loop, event }) => duty(loop, subjectKind(event)));
  const { sweep } = config.overlay;
  if (!sweep || !startsTickets(call, config)) return duties;
  const lanes = sweep.strategy === "fleet" ? Object.values(sweep.lanes ?? {}) : [{}];
  const subject = sweep.tracker === "github" ? "issue" : void 0;
  return [...duties, ...lanes.map((lane) => duty(LOOPS.fleet, subject, lane))];
}
function startsTickets(call, { overlay }) {
  const isFleet = overlay.sweep?.strategy === "fleet";
  return hasMode(call, "sweep") || isFleet && hasMode(call, "reconcile");
}
function isGiven(call, input, variable) {
  return call.through === "cli" ? hasVariable(call, variable) : Boolean(call.inputs.get(input));
}
function hasVariable({ home, job, step }, name) {
  if (!step) return false;
  const scripts = job.steps.slice(0, job.steps.indexOf(step) + 1).map(({ run: run3 }) => run3);
  return [home.env, job.env, step.env].some((env) => typeof env === "string" || Boolean(env[name])) || scripts.some((script) => new RegExp(`\\b${name}(=|<<)`).test(script));
}

// src/github/actions-settings.ts
var standingReply = object({
  private: boolean(),
  owner: object({ type: string() }),
  permissions: object({ push: boolean() }).optional()
}).transform((repo) => ({
  isPublic: !repo.private,
  inOrganisation: repo.owner.type === "Organization",
  /** The right of the token's account. A token may have less, and an App's is not told. */
  mayPush: repo.permissions?.push
}));
function readStanding(github, repo) {
  return github.get({ path: repoPath(repo), reply: standingReply, needs: `access to ${repo}` });
}
function listSecretNames(github, repo, of) {
  const reply = object({ secrets: array(object({ name: string() })) }).transform(({ secrets }) => secrets.map(({ name }) => name.toUpperCase()));
  const needs = "admin rights, or secrets: read";
  return github.list({ path: repoPath(repo, "actions", of), reply, needs });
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
async function listActivePolicies(github, repo) {
  const path = repoPath(repo, "actions", "policies");
  const needs = "admin rights, or administration: read";
  const reply = object({ policies: array(policyReply) }).transform(({ policies }) => policies);
  const listed = await github.list({ path, reply, needs });
  return Promise.all(
    listed.filter(({ enforcement }) => enforcement === "active").map(({ id }) => github.get({ path: `${path}/${id}`, reply: policyReply, needs }))
  );
}

// src/doctor/tokens.ts
var OWN_TOKEN = /^(\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\})?$/i;
var USE_AN_APP = "Pass a GitHub App's token as `github-token` (to the reusable workflow, as the secret LOOP_ROUTER_GITHUB_TOKEN).";
function tokenOf(call) {
  const { home, job } = call;
  const token = tokenText(call).trim();
  if (OWN_TOKEN.test(token)) {
    return { kind: "workflow", grants: job.permissions ?? home.permissions ?? void 0 };
  }
  const maker = job.steps.find(({ id }) => token.includes(`steps.${id}.outputs.token`));
  if (!maker?.uses.startsWith("actions/create-github-app-token@")) return { kind: "other" };
  const asked = [...maker.with].filter(([name]) => name.startsWith("permission-")).map(([name, access]) => [name.replace("permission-", ""), access]);
  return { kind: "app", grants: asked.length > 0 ? Object.fromEntries(asked) : void 0 };
}
function tokenText({ through, inputs, home, job, step }) {
  if (through !== "cli") return inputs.get("github-token") ?? "";
  const passed = [step?.env, job.env, home.env].map(
    (env) => typeof env === "object" ? env.GITHUB_TOKEN ?? env.GH_TOKEN : env
  );
  return passed.find(Boolean) ?? "";
}
function checkAppToken({ pipeline, calls }) {
  const faults = calls.filter((call) => tokenOf(call).kind === "workflow").flatMap((call) => withoutApp(call, pipeline));
  return orElse(faults, "No job uses GITHUB_TOKEN where a built-in loop or a target needs more.");
}
function withoutApp(call, { repo, config, target: chosen }) {
  const uses = `${placeOf(call)} uses GITHUB_TOKEN`;
  const duties = dutiesOf(call, config);
  const target = call.inputs.get("target-repo") || resolveTarget(repo, config.facts, chosen);
  if (duties.length > 0 && target && !sameRepo(target, repo)) {
    const report = target.includes("${{") ? warning : problem;
    return [report(`${uses}, which cannot reach the target ${target}.`, USE_AN_APP)];
  }
  if (call.inputs.get("mode") === "finish" && call.inputs.has("work-dir")) {
    return [problem(`${uses}, so the agent's work will not start CI by itself.`, USE_AN_APP)];
  }
  const loops = runsOn(duties, "builtin").map(({ loop }) => loop);
  if (loops.length === 0) return [];
  const isMild = loops.every((loop) => loop === LOOPS.merge || loop === LOOPS.release);
  const evidence = `${uses}, so what ${listOf(loops)} pushes, tags or labels starts no workflow.`;
  return [(isMild ? warning : problem)(evidence, USE_AN_APP)];
}
async function checkPresentToken(pipeline) {
  const { github, repo, config } = pipeline;
  const target = resolveTarget(repo, config.facts, pipeline.target);
  const results = [];
  for (const name of target ? [repo, target] : [repo]) {
    const { mayPush } = await readStanding(github, name);
    const reads = `This token reads ${name}`;
    if (mayPush) results.push(ok(`${reads}, and its account may write there.`));
    else if (mayPush === void 0) {
      const evidence = `${reads}. GitHub does not say whether it may write.`;
      results.push(
        notChecked(evidence, "See the finding of `--probe`, which tries a write to the journal.")
      );
    } else {
      const fix = "To start loops from here, use a token with write access. Workflows have their own.";
      results.push(warning(`${reads}, and GitHub reports no right to write there.`, fix));
    }
  }
  return results;
}

// src/doctor/permissions.ts
function checkPermissions({ pipeline, calls }) {
  return calls.map((call) => {
    const needs = [...ownNeeds(call), ...dutiesOf(call, pipeline.config).flatMap(needsOf)];
    const { kind, grants } = tokenOf(call);
    if (!grants) {
      const wanted = listOf(strongest(needs).map(describe));
      return kind === "workflow" ? notChecked(
        `${placeOf(call)} declares no permissions, so it gets the repo's default.`,
        `Give it \`permissions\` with ${wanted}.`
      ) : notChecked(
        `${placeOf(call)} uses a token whose permissions the workflow does not show.`,
        `See that it has ${wanted}.`
      );
    }
    const lacking = strongest(needs.filter((need) => !allows(grants, need)));
    if (lacking.length === 0) {
      return ok(`${placeOf(call)} asks for all that the router needs there.`);
    }
    const lines = lacking.map(
      (need) => `\`${kind === "app" ? "permission-" : ""}${describe(need)}\``
    );
    const where = kind === "app" ? "the step that makes the App's token" : "the job's `permissions`";
    return problem(
      `${placeOf(call)} lacks ${listOf(lacking.map((need) => `${describe(need)} (${need[2]})`))}.`,
      `Add ${listOf(lines)} to ${where}.`
    );
  });
}
function ownNeeds({ inputs }) {
  const mode = inputs.get("mode");
  if (mode === "route" || mode === "work") return [["contents", "read", "the configuration"]];
  const journal = ["contents", "write", "the journal"];
  if (mode !== "finish" || !inputs.has("work-dir")) return [journal];
  return [journal, ["pull-requests", "write", "publishing the agent's work"]];
}
function needsOf({ loop, subject, runner, settings }) {
  const needs = [];
  if (subject) needs.push([subject === "issue" ? "issues" : "pull-requests", "write", loop]);
  if (runner.type === "workflow") needs.push(["actions", "write", `dispatching ${runner.workflow}`]);
  if (runner.type !== "builtin" || loop !== LOOPS.merge && loop !== LOOPS.release) return needs;
  for (const scope of ["actions", "checks", "statuses"]) needs.push([scope, "read", "reading CI"]);
  const { publish_workflow } = settings;
  if (publish_workflow) needs.push(["actions", "write", `dispatching ${publish_workflow}`]);
  return needs;
}
function strongest(needs) {
  const writesLast = needs.toSorted(([, a], [, b]) => a.localeCompare(b));
  return [...new Map(writesLast.map((need) => [need[0], need])).values()];
}
function allows(grants, [scope, access]) {
  const granted = typeof grants === "string" ? grants.replace(/-all$/, "") : grants[scope];
  return granted === "write" || granted === access;
}
function describe([scope, access]) {
  return `${scope}: ${access}`;
}

// src/doctor/policy.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var TARGET = "pull_request_target";
async function checkPolicy({ pipeline, calls }) {
  const { github, repo } = pipeline;
  const workflows = workflowsOf(calls);
  const { isPublic } = await readStanding(github, repo);
  const needsLeave = ({ on }) => isPublic && TARGET in on;
  let policies;
  try {
    policies = await listActivePolicies(github, repo);
  } catch (error) {
    const result = unread("The Actions policies", error);
    if (!workflows.some(needsLeave)) return [result];
    const evidence = `${repo} is public, so ${TARGET} is blocked unless a policy allows it.`;
    return [notChecked(`${evidence} ${result.evidence}`, `Ask an admin. ${result.fix}`)];
  }
  const faults = workflows.flatMap((workflow) => {
    const file = fileName(workflow.path);
    const events = Object.keys(workflow.on);
    const limits = policies.filter((policy) => covers(policy, workflow)).flatMap(eventLimits);
    if (limits.length === 0 && needsLeave(workflow)) {
      return problem(
        `${repo} is public, and no Actions policy allows ${TARGET} for ${file}. GitHub blocks it by default.`,
        `As an admin, add an active Actions policy for ${workflow.path} that allows ${listOf(events)}.`
      );
    }
    return limits.flatMap(({ name, source, allowed }) => {
      const blocked = listOf(events.filter((event) => !allowed.includes(event)));
      if (blocked === "") return [];
      const evidence = `The Actions policy "${name}" of ${source} blocks ${blocked} for ${file}.`;
      return problem(evidence, `As an admin of ${source}, add ${blocked} to its allowed events.`);
    });
  });
  return orElse(faults, "No Actions policy blocks a trigger of the router workflows.");
}
function covers({ conditions }, { path }) {
  const { include = [], exclude = [] } = conditions?.workflow_path ?? {};
  const matches = (pattern) => pattern === "~ALL" || import_picomatch.default.isMatch(path, pattern, { dot: true });
  return (include.length === 0 || include.some(matches)) && !exclude.some(matches);
}
function eventLimits({ name, source, rules = [] }) {
  return rules.flatMap(
    ({ parameters }) => parameters?.allowed_events ? { name, source, allowed: parameters.allowed_events } : []
  );
}

// src/doctor/probe.ts
var PREFIX = "refs/loop-router/probe/";
async function probeJournal({ journal: { store }, repo }) {
  const ref = `${PREFIX}${crypto.randomUUID()}`;
  const result = await createTwice(store, ref).catch(unfinished);
  try {
    await store.remove(ref).catch(() => {
    });
    if ((await store.list(ref)).length === 0) return [result];
  } catch {
  }
  const fix = `Run \`gh api --method DELETE repos/${repo}/git/${ref}\`. The router never reads it.`;
  return [result, problem(`The probe could not make sure that ${ref} is removed.`, fix)];
}
async function createTwice(store, ref) {
  const first = await store.write(`The first claim on ${ref}`);
  const second = await store.write(`The second claim on ${ref}`);
  const holder = async () => (await store.list(ref))[0]?.sha;
  await store.create(ref, first).catch(async (error) => {
    if (await holder() !== first) throw error;
  });
  const refusal = await store.create(ref, second).then(
    () => void 0,
    (error) => {
      if (hasStatus(error, 409, 422)) return error.status;
      throw error;
    }
  );
  if (refusal !== void 0 && await holder() === first) {
    return ok(`A second create of ${ref} was refused with ${refusal}, and the first stood.`);
  }
  return problem(
    `A second create of ${ref} ${refusal ? "was refused, but the first did not stand" : "was accepted"}.`,
    "Do not run the router on this server: two jobs could start one request twice."
  );
}
function unfinished(error) {
  const evidence = `The probe could not finish: ${errorMessage(error)}`;
  if (hasStatus(error, 409, 422)) {
    return problem(evidence, "The repo must have a commit, and allow refs under refs/loop-router/.");
  }
  const isDenied = error instanceof GitHubError && error.denied;
  const fix = isDenied ? "Run it with a token that has contents: write." : "Run it again later.";
  return notChecked(evidence, fix);
}

// src/doctor/dispatched.ts
async function checkDispatched(installation, duties) {
  const { repo, config, target: chosen } = installation.pipeline;
  const target = resolveTarget(repo, config.facts, chosen) ?? repo;
  const dispatches = duties.flatMap(({ runner, settings }) => {
    const { model, publish_workflow: name } = settings;
    if (runner.type === "builtin" && name) return [{ repo: target, name, inputs: [] }];
    if (runner.type !== "workflow") return [];
    const inputs = Object.keys(runner.inputs ?? { brief: "", ...model && { model } });
    const home = runner.in === "repo" ? repo : target;
    return [{ repo: home, name: runner.workflow, ref: runner.ref, inputs }];
  });
  const distinct = new Map(dispatches.map((dispatch) => [JSON.stringify(dispatch), dispatch]));
  const results = [...distinct.values()].map(
    (dispatch) => checkOne(installation, dispatch).catch((error) => [
      unread(`${dispatch.name} in ${dispatch.repo}`, error)
    ])
  );
  return (await Promise.all(results)).flat();
}
async function checkOne(installation, dispatch) {
  const { pipeline, files, unpushed } = installation;
  const { repo, name, ref } = dispatch;
  const isAtHand = repo === pipeline.repo && ref === void 0;
  if (!isAtHand) await readRepo(pipeline.github, repo);
  const file = isAtHand ? files.find(({ path }) => fileName(path) === name) : await readWorkflowFile(pipeline.github, dispatch);
  if (!file) {
    const evidence = `${repo} has no workflow ${name} on ${ref ?? "its default branch"}.`;
    return [problem(evidence, "Add it, or correct its name in the overlay.")];
  }
  const { readable, unreadable } = parseWorkflows([file]);
  const faults = [
    ...unreadable.map(({ line, message, fix }) => problem(`${name}:${line}: ${message}`, fix)),
    ...readable.flatMap((workflow) => triggerFaults(workflow, dispatch))
  ];
  if (faults.length > 0 || isAtHand && unpushed.includes(file.path)) return faults;
  const { state = "unknown to Actions" } = await readWorkflowState(pipeline.github, repo, name) ?? {};
  if (state === "active") return [];
  return [problem(`${name} cannot be dispatched: it is ${state}.`, `Enable it in ${repo}.`)];
}
function triggerFaults({ on }, { name, inputs: sent }) {
  if (!on.workflow_dispatch) {
    return [problem(`${name} cannot be dispatched.`, "Add `workflow_dispatch` under its `on`.")];
  }
  const declared = Object.entries(on.workflow_dispatch.inputs);
  const unknown2 = sent.filter((input) => !declared.some(([known]) => known === input));
  const unsent = declared.filter(([input, how]) => how?.required && how.default === void 0 && !sent.includes(input)).map(([input]) => input);
  const faults = [];
  if (unknown2.length > 0) {
    const evidence = `${name} does not declare what the router sends: ${listOf(unknown2)}.`;
    faults.push(problem(evidence, "Declare each under `on.workflow_dispatch.inputs`."));
  }
  if (unsent.length > 0) {
    const evidence = `${name} requires what the router does not send: ${listOf(unsent)}.`;
    faults.push(problem(evidence, "Give each a default, or send it in the runner's `inputs`."));
  }
  return faults;
}

// src/doctor/runners.ts
async function checkRunners(installation) {
  const { calls, pipeline } = installation;
  const { config } = pipeline;
  const all = calls.flatMap((call) => dutiesOf(call, config));
  const faults = [
    ...all.flatMap((duty) => modelFaults(duty, config)),
    ...calls.flatMap((call) => {
      const duties = dutiesOf(call, config);
      const neighbours = calls.filter(({ home }) => home === call.home);
      return [
        ...routineFaults(call, duties),
        ...variableFaults(call, duties.flatMap(variablesOf).concat(trackerKey(call, config))),
        ...stepFaults(call, duties),
        ...agentFaults(call, duties, neighbours)
      ];
    }),
    ...await checkDispatched(installation, all)
  ];
  const names = listOf(all.map(({ runnerName }) => runnerName)) || "none is in use";
  return orElse(faults, `The workflows give each runner what it names: ${names}.`);
}
function modelFaults({ loop, runner, runnerName, settings }, { overlay }) {
  const name = runner.type === "builtin" ? settings.agent ?? "" : runnerName;
  const templates = textsIn(overlay.runners?.[name]);
  const fault = missingModel({ who: `The runner ${name}`, templates, loop, model: settings.model });
  return fault ? [problem(fault.message, fault.fix)] : [];
}
function routineFaults(call, duties) {
  const lacking = routineInputsFor(duties).filter(
    ({ input, secret }) => !isGiven(call, input, secret)
  );
  const key = { action: "with", reusable: "secrets", cli: "env" }[call.through];
  return lacking.map(({ input, secret }) => {
    const name = call.through === "action" ? input : secret;
    const fix = `Add \`${name}: \${{ secrets.${secret} }}\` under its \`${key}\`.`;
    return problem(`${placeOf(call)} can fire a routine, and passes no ${name}.`, fix);
  });
}
function variablesOf({ runner }) {
  if (runner.type === "builtin") return [];
  if (runner.type !== "command") return secretVariablesOf(runner);
  return runner.pass_env?.filter((name) => name !== "GITHUB_TOKEN") ?? [];
}
function trackerKey(call, config) {
  const isLinear = config.overlay.sweep?.tracker === "linear";
  return isLinear && startsTickets(call, config) ? ["LINEAR_API_KEY"] : [];
}
function variableFaults(call, names) {
  return names.filter((name) => !hasVariable(call, name)).map(
    (name) => problem(
      `${placeOf(call)} does not pass ${name}, which the overlay calls for.`,
      call.step ? `Add \`${name}: \${{ secrets.${name} }}\` under the step's \`env\`.` : "Call the Action itself: the reusable workflow takes no variables."
    )
  );
}
function stepFaults(call, duties) {
  const loops = runsOn(duties, "step").map(({ loop }) => loop);
  if (loops.length === 0 || hasTaker(call)) return [];
  const evidence = `${placeOf(call)} hands ${listOf(loops)} to a later step, and none takes it.`;
  const fix = "Add a step that runs the agent on the router's `brief` output, pass `fire-url` and `fire-token`, or name another runner in the overlay.";
  return [problem(evidence, fix)];
}
function hasTaker({ through, step, job, jobId, home }) {
  if (through !== "action" || !step?.id) return false;
  const outputs = `steps.${step.id}.outputs`.toLowerCase();
  const reads = (part) => textsIn(part).some((text) => text.toLowerCase().includes(outputs));
  const later = job.steps.slice(job.steps.indexOf(step) + 1);
  return reads(later.filter((other) => other.with.get("mode") !== "finish")) || reads(job.outputs) && Object.values(home.jobs).some(({ needs }) => needs.includes(jobId));
}
function agentFaults(call, duties, neighbours) {
  const loops = runsOn(duties, "builtin").filter(({ settings }) => settings.agent).map(({ loop }) => loop);
  const follows = ({ job, jobId }) => jobId === call.jobId || job.needs.includes(call.jobId);
  const lacking = ["work", "finish"].filter(
    (mode) => !neighbours.some((other) => hasMode(other, mode) && follows(other))
  );
  if (call.through === "cli" || loops.length === 0 || lacking.length === 0) return [];
  const modes = listOf(lacking.map((mode) => `\`mode: ${mode}\``));
  const evidence = `${placeOf(call)} can start the agent of ${listOf(loops)}, and nothing with ${modes} follows it.`;
  return [problem(evidence, "Add the jobs `work` and `finish`, as `loop-router init` writes them.")];
}

// src/doctor/secrets.ts
async function checkSecrets({ pipeline, calls }) {
  const { github, repo } = pipeline;
  const uses = findUses(calls);
  if (uses.length === 0) return [ok("The router workflows use no secret.")];
  const names = new Set(uses.map(({ name }) => name));
  const present = [];
  const missing = () => [...names].filter((name) => !present.includes(name));
  try {
    present.push(...await listSecretNames(github, repo, "secrets"));
    if (missing().length > 0 && (await readStanding(github, repo)).inOrganisation) {
      present.push(...await listSecretNames(github, repo, "organization-secrets"));
    }
  } catch (error) {
    return [unread(`The workflows use ${listOf(missing())}. The list of secrets`, error)];
  }
  if (missing().length === 0) return [ok(`Set, with values that cannot be read: ${listOf(names)}.`)];
  return missing().map((name) => {
    const own = uses.filter((use) => use.name === name);
    const evidence = `The secret ${name}, used in ${listOf(own.map(({ file }) => file))}, is not set for the repo or its organisation.`;
    const fix = `Run \`gh secret set ${name} --repo ${repo}\``;
    if (own.some((use) => !use.hasFallback && !use.inEnvironment)) {
      return problem(evidence, `${fix}.`);
    }
    return own.some((use) => use.inEnvironment) ? notChecked(`${evidence} Its job's environment was not read.`, `${fix}, unless it is there.`) : warning(evidence, `${fix}, unless the other side of its \`||\` will do.`);
  });
}
function findUses(calls) {
  const written = workflowsOf(calls).flatMap(
    ({ path, env, jobs }) => Object.values(jobs).flatMap((job) => usesIn([env, job], path, job.environment !== void 0))
  );
  const inherited = calls.filter(({ job }) => job.secrets === "inherit").flatMap(({ inputs, workflow }) => usesIn(inputs, workflow.path, false)).filter(({ hasFallback }) => !hasFallback);
  return [...written, ...inherited].filter(({ name }) => name !== "GITHUB_TOKEN");
}
function usesIn(part, path, inEnvironment) {
  const expressions = textsIn(part).flatMap((text) => text.match(/\$\{\{.*?\}\}/gs) ?? []);
  return expressions.flatMap(
    (expression) => [...expression.matchAll(/(?<![\w.-])secrets(?:\.|\[\s*')(\w+)/gi)].map(([, name = ""]) => ({
      name: name.toUpperCase(),
      file: fileName(path),
      hasFallback: expression.includes("||"),
      inEnvironment
    }))
  );
}

// src/doctor/sweep.ts
var CORRECT = "Correct `sweep` in the overlay, or the tracker.";
async function checkSweep(pipeline) {
  const { sweep } = pipeline.config.overlay;
  if (!sweep) return [];
  const isLinear = sweep.tracker === "linear";
  if (isLinear && !pipeline.linear) {
    const evidence = "Linear's people, states and labels were not read: there is no key here.";
    return [notChecked(evidence, "Set LINEAR_API_KEY, and run this again.")];
  }
  try {
    const problems = await openBacklog(pipeline).tracker.findProblems();
    return orElse(
      problems.map((evidence) => problem(evidence, CORRECT)),
      isLinear ? "Linear has the people, states and labels that the sweep names." : "The sweep's people can be assigned."
    );
  } catch (error) {
    if (error instanceof InputError) return [problem(error.message, CORRECT)];
    if (!(error instanceof LinearError && error.kind === "denied")) throw error;
    return [notChecked(error.message, "Set LINEAR_API_KEY to a key that is valid.")];
  }
}

// src/doctor/workflows.ts
var WRITE_IT = "Run `loop-router init`, and push what it writes.";
async function checkWorkflows(installation) {
  const { files, unreadable, calls } = installation;
  const named = unreadable.map(({ file, line, message, fix }) => {
    const text = files.find(({ path }) => path === file)?.text;
    const isOurs = /loop-router|loop-dispatch|route-event/.test(`${file} ${text}`);
    return (isOurs ? problem : warning)(`${file}:${line}: ${message}`, fix);
  });
  const states = workflowsOf(calls).map(
    (workflow) => checkState(installation, workflow).catch(
      (error) => unread(`The state of ${fileName(workflow.path)}`, error)
    )
  );
  return [...named, ...checkRoles(installation), ...await Promise.all(states)];
}
function checkRules({ pipeline, calls }) {
  const { table } = pipeline.config;
  return orElse(
    findUnreachable(table, calls).map(({ message, fix }) => problem(message, fix)),
    `Every rule can be reached (${activeRules(table).length} in all).`
  );
}
function checkRoles({ pipeline: { config }, calls }) {
  function role(name, isFor, loss) {
    const files = calls.filter(isFor).map(({ workflow }) => fileName(workflow.path));
    if (files.length > 0) return ok(`The ${name} workflow is ${listOf(files)}.`);
    return problem(`There is no ${name} workflow, so ${loss}.`, WRITE_IT);
  }
  const rules = activeRules(config.table);
  const takesLabels = (call) => rules.some((r) => stageOf(call, r) === "delivered");
  const runs = (mode) => (call) => cronsOf(call, mode).length > 0;
  return [
    ...rules.length > 0 ? [role("label", takesLabels, "a label starts nothing")] : [],
    role("reconcile", runs("reconcile"), "a request that is missed or has to wait is lost"),
    ...config.overlay.sweep ? [role("daily", runs("sweep"), "the backlog is never swept")] : []
  ];
}
async function checkState(installation, workflow) {
  const { github, repo, clock } = installation.pipeline;
  const file = fileName(workflow.path);
  if (installation.unpushed.includes(workflow.path)) {
    return warning(`${file} is not pushed yet.`, "Commit it, and push it to the default branch.");
  }
  const known = await readWorkflowState(github, repo, file);
  if (!known) {
    return problem(`Actions does not know ${file}.`, "Turn on Actions in the repo's settings.");
  }
  if (known.state !== "active") {
    const enable = shellLine(["gh", "workflow", "enable", file, "--repo", repo]);
    return problem(`${file} does not run: its state is ${known.state}.`, `Run \`${enable}\`.`);
  }
  const crons = schedulesOf(workflow);
  if (crons.length === 0) return ok(`${file} is enabled.`);
  const last = await readLastScheduledRun(github, repo, file);
  const isRecent = (time) => clock.now() - time <= Math.min(...crons.map(longestSilenceMs));
  if (last && isRecent(last.created_at)) {
    const ran = `${file} is enabled, and its schedule last ran at ${isoTime(last.created_at)}`;
    return ["failure", "startup_failure", "timed_out"].includes(last.conclusion ?? "") ? warning(`${ran}. That run failed.`, `Read its log: ${last.html_url}`) : ok(`${ran}.`);
  }
  if (isRecent(known.updated_at)) {
    const evidence = `${file} is enabled, and too new for its schedule to have shown itself.`;
    return notChecked(evidence, "Run this again after its next scheduled time.");
  }
  const since = last ? `has not run since ${isoTime(last.created_at)}` : "has never run";
  return problem(
    `The schedule of ${file} ${since}.`,
    "Commit a change to its `cron` line, which makes GitHub schedule it anew."
  );
}
function longestSilenceMs(cron) {
  const [, hour, day, month, weekday] = cron.trim().split(/\s+/);
  if (month !== "*") return 367 * 24 * HOUR_MS;
  if (day !== "*") return 63 * 24 * HOUR_MS;
  if (weekday !== "*") return 15 * 24 * HOUR_MS;
  return (hour === "*" ? 6 : 50) * HOUR_MS;
}

// src/doctor/doctor.ts
var CHECKS_OF_CALLS = [
  ["rules", checkRules],
  ["secrets", checkSecrets],
  ["permissions", checkPermissions],
  ["app-token", checkAppToken],
  ["runners", checkRunners],
  ["policy", checkPolicy]
];
async function doctor(pipeline, { probe, workflows = [] }) {
  const { github, repo } = pipeline;
  try {
    await readRepo(github, repo);
  } catch (error) {
    return unopened(repo, error);
  }
  const findings = [
    ...await run2("config", checkConfig, pipeline),
    ...await run2("labels", checkLabels, pipeline),
    ...await examineWorkflows(pipeline, workflows),
    ...await run2("sweep", checkSweep, pipeline),
    ...await run2("token", checkPresentToken, pipeline),
    ...probe && !pipeline.dryRun ? await run2("probe", probeJournal, pipeline) : []
  ];
  return { repo, findings };
}
function unopened(repo, error) {
  const { message, next, reason } = failure(error);
  const fix = reason === "permission-denied" ? "Check the repo's name and the token." : next;
  const causes = error instanceof ConfigError ? error.problems.map((one) => problem(located(one), one.fix)) : [problem(`${repo} cannot be read: ${message}`, fix)];
  const rest = notChecked(
    "All other checks need the repo and its configuration.",
    "Put the problem right, and run this again."
  );
  return { repo, findings: [...causes, rest].map((result) => ({ check: "config", ...result })) };
}
function checkConfig({ config }) {
  const warnings = config.warnings.map((one) => warning(located(one), one.fix));
  return orElse(warnings, "The configuration is valid.");
}
async function examineWorkflows(pipeline, local) {
  const rest = listOf(CHECKS_OF_CALLS.map(([check]) => check));
  let installation;
  try {
    installation = await readInstallation(pipeline, local);
  } catch (error) {
    return [{ check: "workflows", ...unread(`The workflows, and so ${rest},`, error) }];
  }
  const findings = await run2("workflows", checkWorkflows, installation);
  if (installation.calls.length === 0) {
    const evidence = `No workflow calls the router, so ${rest} were not checked.`;
    return [
      ...findings,
      { check: "workflows", ...notChecked(evidence, "Add the workflows first.") }
    ];
  }
  for (const [check, look] of CHECKS_OF_CALLS) {
    findings.push(...await run2(check, look, installation));
  }
  return findings;
}
async function run2(check, look, subject) {
  try {
    const distinct = new Map((await look(subject)).map((result) => [result.evidence, result]));
    return [...distinct.values()].map((result) => ({ check, ...result }));
  } catch (error) {
    return [{ check, ...unread("What this check needs", error) }];
  }
}
function located({ file, line, column, message }) {
  return `${file}:${line}:${column}: ${message}`;
}

// src/report/doctor.ts
var HEADINGS = [
  ["not-checked", "Not checked"],
  ["warning", "Warnings"],
  ["problem", "Problems"]
];
function describeDoctor({ repo, findings }) {
  const having = (wanted) => findings.filter(({ status }) => status === wanted);
  const count = (status, noun) => {
    const { length } = having(status);
    return `${length} ${noun}${length === 1 ? "" : "s"}`;
  };
  const fine = having("ok").map(({ check, evidence }) => [check, evidence]);
  const totals = `${count("problem", "problem")}, ${count("warning", "warning")}, ${having("not-checked").length} not checked, ${fine.length} ok`;
  return [
    { heading: repo },
    ...fine.length > 0 ? [{ header: ["Ok", "Evidence"], rows: fine }] : [],
    ...HEADINGS.flatMap(
      ([status, heading]) => having(status).length > 0 ? [{ header: [heading, "Evidence and fix"], rows: having(status).flatMap(rowsOf) }] : []
    ),
    { heading: `${repo}: ${totals}.`, tone: having("problem").length > 0 ? "failed" : void 0 }
  ];
}
function rowsOf({ check, evidence, fix }) {
  return [
    [check, evidence],
    ["", { advice: `Fix: ${fix}` }]
  ];
}

export {
  hasProblem,
  listRepoLabels,
  createLabel,
  labelsInUse,
  runnerNamed,
  runsOn,
  routineInputsFor,
  doctor,
  unopened,
  describeDoctor
};
