import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  exposedAgentJobs,
  hasIdToken
} from "./chunk-YSFV5MTH.mjs";
import {
  require_picomatch
} from "./chunk-Y53UCTNP.mjs";
import {
  APP_ID,
  APP_ID2,
  APP_KEY,
  askAction,
  askRunner,
  checkSecrets,
  confirm,
  readValues,
  sourceOf
} from "./chunk-7WCFM7PL.mjs";
import {
  sightHost
} from "./chunk-NNWKYAU4.mjs";
import {
  visitRepos
} from "./chunk-MQZ2WR2N.mjs";
import {
  isPattern
} from "./chunk-P2CKYL6N.mjs";
import {
  choicesIn,
  costLimitWarnings,
  cronsOf,
  decideChange,
  findUnreachable,
  hasMode,
  isWritten,
  refsIn,
  schedulesOf,
  stageOf,
  withHeader,
  withRefs
} from "./chunk-HW7PRHSW.mjs";
import {
  AUTH,
  DAILY,
  EXAMPLE_ACTION,
  HOURLY,
  PLACEHOLDER_REPO,
  RETIRED_ROUTER,
  RunnerNeeded,
  agentOf,
  authEnv,
  chosenBindings,
  findCalls,
  longestGapHours,
  repoOfAction,
  workerOf,
  workflowsOf
} from "./chunk-UOJ7GEU2.mjs";
import {
  probeJournal,
  probeSigning
} from "./chunk-RCK4VTZS.mjs";
import {
  GENERATED_PATHS,
  HOST_VARIABLE,
  ROUTER_NAME,
  SETUP_FOLDER,
  WORKER_NAME,
  WORKFLOW_PATHS,
  asksHost,
  needsApp
} from "./chunk-VAPHMUGN.mjs";
import {
  RUN_INIT,
  listOf,
  notChecked,
  ok,
  orOk,
  orUnread,
  pageOf,
  problem,
  steps,
  unread,
  warning
} from "./chunk-FGP5FZX6.mjs";
import {
  findHost
} from "./chunk-LIZRPBBF.mjs";
import {
  jobPermissions,
  otherRepos,
  ownTokenPermissions,
  permissionsFor,
  workerBindings
} from "./chunk-ATPBYPRX.mjs";
import {
  awaitsCi,
  goesToWorker,
  hasWorkJob,
  heardBy,
  isReconciled,
  isTicket,
  passesTicketOn,
  permissionsOf,
  routineInputsFor,
  ruleBindings,
  runsOn,
  serviceSecrets,
  sweepBindings,
  worksInJob
} from "./chunk-S5G32BCP.mjs";
import {
  needsMachine,
  sweepNeedsMachine
} from "./chunk-PR5ZAGVW.mjs";
import {
  commitFiles,
  githubApi
} from "./chunk-OFWA7RQS.mjs";
import {
  parentOf,
  readShared,
  toConfigFile
} from "./chunk-NB3LAW37.mjs";
import {
  ARTIFACT_KEY,
  COLLECTED,
  GOOGLE_KEY,
  LOOP_DEFINITIONS,
  MISSING_RECORDS_FIX,
  ORIGIN_KEY,
  READ_CI,
  REPORT_INSTRUCTION,
  SET_ARTIFACT_KEY,
  TRACKERS,
  WORKER_FILE,
  WORKER_TASKS,
  agentCliOf,
  agentSettings,
  builtinOf,
  chooseMethod,
  claude,
  cliToInstall,
  describeMissingRecords,
  describePause,
  digestSecrets,
  findMatches,
  mergeMethod,
  modelJudgeOf,
  openBacklog,
  parse,
  primaryBranch,
  reachOnPush,
  readAskedAt,
  readBranchModel,
  readClash,
  readOrigin,
  readPause,
  readRuledBranch,
  runnerDefinition,
  sweepPolicy,
  sweptTracker,
  toDispatch
} from "./chunk-JBF2WT3Z.mjs";
import {
  resolveTarget
} from "./chunk-ALZGKG34.mjs";
import {
  parseSwitch
} from "./chunk-56ZHGUOV.mjs";
import {
  BUILTIN,
  BUILTIN_SETTINGS,
  FACTS_PATH,
  LOOPS,
  OVERLAY_PATH,
  SHARED_PREFIX,
  activeRules,
  applyEdits,
  baseRules,
  decodeConfig,
  findPersonalRunner,
  isShareable,
  labelRules,
  limitsOf,
  loopSettings,
  loopsMergedOnApproval,
  missingModel,
  modify,
  parseConfig,
  parseDocument,
  parseParent
} from "./chunk-4MHOAVV7.mjs";
import {
  failure
} from "./chunk-WHALNUEY.mjs";
import {
  appTokenOf,
  fileName,
  parseWorkflows,
  textsIn
} from "./chunk-NQD6YO2S.mjs";
import {
  require_dist
} from "./chunk-PNIMKY22.mjs";
import {
  createLabel,
  listActivePolicies,
  listChosenRepos,
  listInstalledApps,
  listLastRuns,
  listRepoLabels,
  listRootFiles,
  listRulesets,
  readActionAccess,
  readActionsPermissions,
  readWorkflowFile,
  readWorkflowState
} from "./chunk-IWDCXUUF.mjs";
import {
  ConfigError,
  OWN_BRANCH_PREFIX,
  ROUTER_MARKER,
  isActionsBot,
  ownerOf,
  sameLabel,
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import {
  InputError,
  hasStatus,
  isDenied,
  keysAt,
  listAt,
  stringAt,
  valueAt
} from "./chunk-VFH26TMX.mjs";
import {
  HOUR_MS,
  isoTime
} from "./chunk-NLMTXRP3.mjs";
import {
  cut,
  errorMessage,
  quote,
  shellLine
} from "./chunk-VDRQKIBL.mjs";
import {
  __toESM
} from "./chunk-E7K7RZFH.mjs";

// src/setup/needs.ts
var COLOURS = { trigger: "5319e7", progress: "c5def5", trouble: "d93f0b" };
var MAX_DESCRIPTION = 100;
function labelsInUse(config) {
  const labels = [...loopLabels(config), ...sweepLabels(config)];
  return labels.filter((one) => one === labels.find(({ name }) => sameLabel(name, one.name)));
}
function loopLabels(config) {
  const { table, labels } = config;
  const rules = activeRules(table);
  if (rules.length === 0) return [];
  const byAgents = rules.filter(({ loop }) => loopSettings(config, loop).runner !== BUILTIN);
  const statusLabels = [
    { name: labels.in_progress, description: "A loop is working on it" },
    { name: labels.blocked, description: "A loop needs a person", isTrouble: true },
    ...byAgents.flatMap(({ loop }) => LOOP_DEFINITIONS.get(loop)?.needs?.({}, labels).labels ?? [])
  ];
  const toLabel = ({ name, description, isTrouble }) => label(isTrouble ? "trouble" : "progress", name, description);
  return [
    ...rules.flatMap(
      ({ label: name, loop }) => name ? label("trigger", name, `Starts ${loop}`) : []
    ),
    ...statusLabels.filter(({ isTrouble }) => !isTrouble).map(toLabel),
    ...statusLabels.filter(({ isTrouble }) => isTrouble).map(toLabel)
  ];
}
function sweepLabels(config) {
  const site = { config, repo: "", trackers: TRACKERS };
  if (!sweptTracker(site)?.isIssues) return [];
  const { strategy, lanes, labels, states } = sweepPolicy(site);
  const triggers = lanes.map((lane) => label("trigger", lane.label, "The sweep may start it"));
  triggers.push(label("trigger", labels.go, "The sweep may start it, whatever its text says"));
  if (strategy === "one") {
    return [...triggers, label("trouble", labels.escalated, "The sweep needs a person")];
  }
  const stateLabels = Object.values(states).map(
    (name) => label("progress", name, "A ticket's state in the sweep")
  );
  return [...triggers, label("progress", labels.human, "Work for a person"), ...stateLabels];
}
function label(kind, name, description) {
  const color = COLOURS[kind];
  return { name: name.trim(), color, description: cut(description, MAX_DESCRIPTION) };
}
var BEYOND_A_ROUTINE = [LOOPS.release, LOOPS.port];
function isCancelledByPass({ runner }) {
  return runner.type !== BUILTIN && (runner.type === "step" || "canceller" in runnerDefinition(runner));
}

// src/setup/init/starter.ts
var SWEEP_LABEL = "ops/sweep";
function starterOverlay(starter, labels) {
  const { action, owner, setup, verify } = starter;
  const loops = loopsOf(starter);
  const off = baseRules(labels).filter(({ loop }) => !(loop && loop in loops));
  const hasSweep = owner && takesTickets(starter);
  const grant = { event: "issues.labeled", label: SWEEP_LABEL, loop: LOOPS.sweep };
  const routes = [
    ...off.map(({ event, label: label2 }) => ({ event, label: label2, loop: null })),
    ...hasSweep ? [grant] : []
  ];
  return {
    ...emptyOverlay(action),
    setup,
    verify,
    ...routes.length > 0 && { routes },
    ...runnersOf(starter),
    loops,
    ...starter.agent && { limits: { usd_per_request: 20 } },
    ...hasSweep && {
      sweep: {
        tracker: "github",
        strategy: "one",
        people: { owner },
        labels: { grant: SWEEP_LABEL },
        ...judgeOf(starter)?.sweep
      }
    }
  };
}
function emptyOverlay(action) {
  const $schema = `https://raw.githubusercontent.com/${action.replace("@", "/")}/schemas/ops-routing.schema.json`;
  return { $schema };
}
function takesTickets({ runner, agent }) {
  return runner !== "builtin" || agent !== void 0;
}
function judgeOf({ agent, owner }) {
  const judging = agent && agentCliOf(agent)?.judging;
  if (!agent || !owner || !judging) return void 0;
  const runners = {
    judge: { type: "command", argv: [...agent.slice(0, 1), ...judging.argv] }
  };
  return { runners, sweep: { judge: { runner: "judge", model: judging.model } } };
}
function loopsOf({ runner, agent, owner }) {
  const entries = [...LOOP_DEFINITIONS.values()].flatMap(
    ({ name, builtin }) => {
      if (name === LOOPS.sweep && !owner) return [];
      if (runner === "routine") {
        if (BEYOND_A_ROUTINE.includes(name)) return [[name, { runner: "builtin" }]];
        return [[name, { runner, ...name === LOOPS.merge && { wait_for_ci: true } }]];
      }
      if (runner === "copilot" || runner === "cursor") {
        const settings = BUILTIN_SETTINGS.get(name)?.needsAgent ? { runner, status: true } : { runner: "builtin" };
        return [[name, name === LOOPS.sweep ? { runner } : settings]];
      }
      if (!BUILTIN_SETTINGS.get(name)?.needsAgent) return builtin ? [[name, { runner }]] : [];
      const fixes = BUILTIN_SETTINGS.get(name)?.keys.includes("max_ci_fixes") && { max_ci_fixes: 3 };
      return agent ? [[name, { runner, agent: "agent", ...fixes }]] : [];
    }
  );
  return Object.fromEntries(entries);
}
function runnersOf(starter) {
  const { runner, agent } = starter;
  if (runner === "copilot" || runner === "cursor") {
    return { runners: { [runner]: { type: runner } } };
  }
  if (!agent) return {};
  const settings = { type: "command", argv: editingArgv(agent), timeout_minutes: 20 };
  return { runners: { agent: settings, ...judgeOf(starter)?.runners } };
}
function editingArgv(agent) {
  return [...agent, ...agent.length === 1 && agentCliOf(agent)?.editing || []];
}
function chooseStarter(given, earlier = "builtin") {
  const { action, setup, verify, owner, runner: choice = earlier } = given;
  const mayNameAgent = choice === "builtin" || choice === "command";
  if (given.agent && !mayNameAgent) {
    throw new InputError("--agent would have no effect. It is for --runner command or builtin.");
  }
  const usual = choice === "builtin" && !given.runner ? claude : agentOf(choice);
  const agent = given.agent ?? (usual && [usual.program]);
  if (!agent && choice === "command") {
    throw new InputError("--agent is missing. Name the program, such as claude.");
  }
  if (!agent && (setup ?? verify)) {
    throw new InputError(
      `--${verify ? "verify" : "setup"} would have no effect. It is for --runner builtin with --agent.`
    );
  }
  const isService = choice === "routine" || choice === "copilot" || choice === "cursor";
  const runner = isService ? choice : "builtin";
  if (owner && !takesTickets({ runner, agent })) {
    throw new InputError("--owner would have no effect. The sweep needs an --agent.");
  }
  return { action, runner, agent, setup, verify, owner };
}
var WIDTH = 100;
function formatOverlay(overlay) {
  return `${stringify(overlay, 0, "")}
`;
}
function stringify(value, taken, indent) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const items = Object.entries(value).flatMap(([key, item]) => {
    const name = isList ? "" : `${JSON.stringify(key)}: `;
    return item === void 0 ? [] : name + stringify(item, inner.length + name.length, inner);
  });
  const line = isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
  if (indent && taken + line.length < WIDTH && !line.includes("\n")) return line;
  const [open, close] = isList ? "[]" : "{}";
  return `${open}
${items.map((item) => inner + item).join(",\n")}
${indent}${close}`;
}

// src/setup/doctor/action-use.ts
var NAME_IT = `loop-router init --action ${EXAMPLE_ACTION}`;
function actionsIn({ calls }) {
  const names = calls.flatMap(
    ({ step, job }) => /^[\w-]+\/[^@]+@.+/.exec((step ?? job).uses)?.[0] ?? []
  );
  return [...new Set(names)];
}
async function checkActionsOn(installation) {
  const { client, github, repo } = installation.context;
  if (installation.calls.length === 0) return [];
  const set = await readActionsPermissions(client, repo);
  const unpinned = actionsIn(installation).find((name) => !/@[\da-f]{40}$/.test(name));
  if (set.enabled && set.sha_pinning_required && unpinned) {
    const evidence = `${repo} takes only actions that are pinned to a commit, and ${unpinned} is not.`;
    return [
      problem(
        evidence,
        steps("Pin it", `loop-router init --action ${unpinned.replace(/@.*/, "@FULL_SHA")}`)
      )
    ];
  }
  if (set.enabled && set.allowed_actions !== "local_only") return [];
  const what = set.enabled ? "may not use GitHub's own actions" : "has Actions switched off";
  const page = `${pageOf(await github.readRepo(repo))}/settings/actions`;
  return [problem(`${repo} ${what}, so no job of the router starts.`, steps("Allow them", page))];
}
async function checkCopies(installation) {
  const results = actionsIn(installation).map((name) => checkCopy(installation.context, name));
  return (await Promise.all(results)).flatMap((result) => result ?? []);
}
async function checkCopy(context, name) {
  const { client, github } = context;
  const [, repo = "", ref = ""] = /^([^/]+\/[^/@]+)[^@]*@(.+)/.exec(name) ?? [];
  if (sameRepo(repo, PLACEHOLDER_REPO) || sameRepo(repo, repoOfAction(EXAMPLE_ACTION))) {
    const evidence2 = `The workflows name ${repo}, a placeholder. Whoever had that name would run code with your secrets.`;
    return problem(evidence2, steps("Host a copy of the Action, and name it", NAME_IT));
  }
  const copy = await github.readRepo(repo).catch((error) => {
    if (!isDenied(error)) throw error;
  });
  if (!copy) {
    const login = await github.readOwnLogin();
    const report = login.endsWith("[bot]") || isActionsBot(login) ? notChecked : problem;
    const evidence2 = `The workflows name ${repo}, which does not exist, or which this token cannot see.`;
    return report(evidence2, steps("Name your copy of the Action", NAME_IT));
  }
  if (!await github.readFile(repo, "action.yml", ref)) {
    const evidence2 = `The workflows name ${name}, but ${repo} has no Action at ${quote(ref)}.`;
    const tag = shellLine(["git", "push", "origin", `HEAD:refs/tags/${ref}`]);
    return problem(
      evidence2,
      steps(`Name another with \`init --action\`, or push that tag from a clone of ${repo}`, tag)
    );
  }
  if (copy.isPublic || sameRepo(repo, context.repo)) return void 0;
  if ((await github.readRepo(context.repo)).isPublic) {
    const evidence2 = `The Action's copy ${repo} is private, and a public repo cannot use it.`;
    return problem(evidence2, steps("Make the copy public", `${pageOf(copy)}/settings`));
  }
  const level = await readActionAccess(client, repo);
  const isOpen = level !== "none" && sameRepo(ownerOf(repo), ownerOf(context.repo));
  if (isOpen || level === "enterprise") return void 0;
  const evidence = `The Action's copy ${repo} is private, and does not let ${context.repo} use it.`;
  const fix = `Under "Access", open it to the repos of its owner, which must own this repo too`;
  return problem(evidence, steps(fix, `${pageOf(copy)}/settings/actions`));
}

// src/setup/doctor/tokens.ts
var WORKFLOW_TOKEN = /^(\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\})?$/i;
var USE_AN_APP = "Pass a GitHub App's token as `github-token` (to the reusable workflow, as the secret LOOP_ROUTER_GITHUB_TOKEN).";
function tokenOf(call) {
  const { definedIn, job } = call;
  if (call.inputs.has("host")) return { kind: "host" };
  if (call.ownGrants) return { kind: "app", grants: call.ownGrants };
  const token = tokenText(call).trim();
  if (WORKFLOW_TOKEN.test(token)) {
    return { kind: "workflow", grants: job.permissions ?? definedIn.permissions ?? void 0 };
  }
  const made = appTokenOf(job, token);
  return made ? { kind: "app", ...made } : { kind: "other" };
}
function tokenText({ via, inputs, definedIn, job, step }) {
  if (via !== "cli") return inputs.get("github-token") ?? "";
  const passed = [step?.env, job.env, definedIn.env].map(
    (env) => typeof env === "object" ? env.GITHUB_TOKEN ?? env.GH_TOKEN : env
  );
  return passed.find(Boolean) ?? "";
}
function checkAppToken({ context, calls }) {
  const withOwn = calls.filter((call) => tokenOf(call).kind === "workflow");
  const problems = withOwn.flatMap((call) => checkWorkflowToken(call, context));
  const withApp = calls.filter(workerOf).find((call) => ["app", "host"].includes(tokenOf(call).kind));
  for (const { where } of withOwn.filter(workerOf)) {
    if (!withApp) break;
    const evidence = `${where} comments with GITHUB_TOKEN, and ${withApp.where} as an App, so neither finds the other's status comment.`;
    problems.push(warning(evidence, USE_AN_APP));
  }
  return orOk(problems, "No job uses GITHUB_TOKEN where a built-in loop or a target needs more.");
}
function checkWorkflowToken(call, context) {
  const { repo, config, target: chosen } = context;
  const uses = `${call.where} uses GITHUB_TOKEN`;
  const target = call.inputs.get("target-repo") || resolveTarget(repo, config.facts, chosen);
  if (call.bindings.length > 0 && target && !sameRepo(target, repo)) {
    const report = target.includes("${{") ? warning : problem;
    return [report(`${uses}, which cannot reach the target ${target}.`, USE_AN_APP)];
  }
  if (call.inputs.get("mode") === "finish" && call.inputs.has("work-dir")) {
    return [problem(`${uses}, so the agent's work will not start CI by itself.`, USE_AN_APP)];
  }
  const builtin = runsOn(call.bindings, "builtin");
  if (builtin.length === 0) return [];
  const isWarningOnly = builtin.every(
    ({ loop, settings: { prepare, promote } }) => !BUILTIN_SETTINGS.get(loop)?.keys.includes("agent") && !prepare && !promote
  );
  const evidence = `${uses}, so what ${listOf(builtin.map(({ loop }) => loop))} pushes, tags or labels starts no workflow.`;
  return [(isWarningOnly ? warning : problem)(evidence, USE_AN_APP)];
}
async function checkSharedToken({ context, calls }) {
  const { github, repo, config } = context;
  const parent = parseParent(config.overlay.extends, repo);
  if (!parent || sameRepo(parent.repo, repo)) return [];
  if ((await github.readRepo(parent.repo)).isPublic) {
    return [ok(`Every job can read ${parent.repo}, which is public.`)];
  }
  const problems = calls.flatMap((call) => {
    const { inputs, where } = call;
    const getsItFromStart = inputs.get("mode") === "work" && calls.some((one) => one.inputs.get("mode") === "start" && one.inputs.has("work-dir"));
    if (inputs.get("shared-token") || getsItFromStart || reaches(call, parent.repo)) return [];
    return problem(
      `${where} has no token that reads ${parent.repo}, which is private, so it fails at every start.`,
      RUN_INIT
    );
  });
  return orOk(problems, `Every job has a token for ${parent.repo}, which is private.`);
}
function reaches(call, repo) {
  if (call.isSelfServing && call.inputs.has("app-key")) return true;
  const { kind, step } = tokenOf(call);
  if (kind !== "app") return kind !== "workflow";
  const names = step?.with.get("repositories")?.toLowerCase().split(/[\s,]+/);
  return names ? names.includes(repo.replace(/.*\//, "").toLowerCase()) : Boolean(step?.with.has("owner"));
}
function checkPermissions({ context, calls }) {
  return calls.map((call) => {
    const all = [
      ...routerPermissions(call, context.config),
      ...call.bindings.flatMap(permissionsOf)
    ];
    const needs = all.filter(({ isOptional }) => !isOptional);
    const { kind, grants } = tokenOf(call);
    if (kind === "host") {
      if (hasIdToken(call.definedIn, call.job)) {
        return ok(`${call.where} gets its token from the host.`);
      }
      const evidence = `${call.where} asks the host for its token, and has no OIDC token to show.`;
      return problem(evidence, "Add `id-token: write` to the job's `permissions`.");
    }
    if (!grants) {
      const wanted = listOf(strongest(needs).map(describe));
      if (kind === "workflow") {
        const evidence2 = `${call.where} declares no permissions, so it gets the repo's default.`;
        return notChecked(evidence2, `Give it \`permissions\` with ${wanted}.`);
      }
      const evidence = `${call.where} uses a token whose permissions the workflow does not show.`;
      return notChecked(evidence, `See that it has ${wanted}.`);
    }
    const lacking = strongest(needs.filter((need) => !allows(grants, need)));
    if (lacking.length === 0) return ok(`${call.where} asks for all that the router needs there.`);
    const prefix = kind === "app" ? "permission-" : "";
    const lines2 = lacking.map((need) => `\`${prefix}${describe(need)}\``);
    const section2 = kind === "app" ? "the step that makes the App's token" : "the job's `permissions`";
    return problem(
      `${call.where} lacks ${listOf(lacking.map((need) => `${describe(need)} (${need.why})`))}.`,
      `Add ${listOf(lines2)} to ${section2}.`
    );
  });
}
function routerPermissions(call, config) {
  const mode = call.inputs.get("mode");
  const agents = ruleBindings(config, false).filter(goesToWorker);
  if (mode === "route" || mode === "work") {
    const fixesCi = mode === "work" && agents.some(({ settings }) => settings.max_ci_fixes);
    const reading = { scope: "contents", access: "read", why: "the configuration" };
    return [reading, ...fixesCi ? READ_CI : []];
  }
  const needs = [{ scope: "contents", access: "write", why: "the journal" }];
  const worker = workerOf(call);
  if (worker) needs.push(toDispatch(worker));
  if (mode !== "finish") return needs;
  if (call.inputs.has("work-dir")) {
    needs.push({ scope: "pull-requests", access: "write", why: "publishing the agent's work" });
  }
  return worker ? [...needs, ...agents.flatMap(permissionsOf)] : needs;
}
function strongest(needs) {
  const writesLast = needs.toSorted((a, b) => a.access.localeCompare(b.access));
  return [...new Map(writesLast.map((need) => [need.scope, need])).values()];
}
function allows(grants, { scope, access }) {
  const granted = typeof grants === "string" ? grants.replace(/-all$/, "") : grants[scope];
  return granted === "write" || granted === access;
}
function describe({ scope, access }) {
  return `${scope}: ${access}`;
}

// src/setup/doctor/app.ts
async function checkApp({ context, calls }) {
  const { client, github, repo } = context;
  const tokens = calls.map(tokenOf).filter(({ kind }) => kind === "app");
  const id = tokens.length > 0 && (await readValues(context, "variable", [APP_ID2])).get(APP_ID2)?.value?.trim();
  if (!id) return [];
  const [owner, about] = [ownerOf(repo), await github.readRepo(repo)];
  if (!about.inOrganisation) {
    const evidence = `Whether the App is installed on ${repo}. GitHub shows that only for an organisation's repo.`;
    return [
      notChecked(
        evidence,
        steps(
          "See that it is listed here, and not suspended",
          `${pageOf(about)}/settings/installations`
        )
      )
    ];
  }
  const apps = await listInstalledApps(client, owner);
  const app = apps.find((one) => [String(one.app_id), one.client_id].includes(id));
  if (!app) {
    const page = new URL(`/organizations/${owner}/settings/apps`, about.cloneUrl).href;
    const evidence = `The App that ${APP_ID2} names is not installed in ${owner}.`;
    return [
      problem(evidence, steps('Open the App, compare its id, and choose "Install App"', page))
    ];
  }
  const fault = (what, fix) => [
    problem(`The App ${app.app_slug} ${what}.`, steps(fix, app.html_url))
  ];
  if (app.suspended_at) return fault("is suspended", "Unsuspend it");
  const lacking = tokens.flatMap(({ grants }) => typeof grants === "object" ? Object.entries(grants) : []).filter(
    ([scope, access]) => ![access, "write"].includes(app.permissions[scope.replace("-", "_")] ?? "")
  );
  if (lacking.length > 0) {
    const names = listOf(lacking.map((grant) => grant.join(": ")));
    return fault(`lacks ${names}`, `Grant that under "App settings", and then accept it here`);
  }
  const parent = parseParent(context.config.overlay.extends, repo)?.repo;
  const wanted = [
    repo,
    ...otherRepos(context.config, repo).filter((one) => sameRepo(ownerOf(one), owner)),
    ...parent && !(await github.readRepo(parent)).isPublic ? [parent] : []
  ];
  const chosen = app.repository_selection === "all" ? wanted : await listChosenRepos(client, app.id);
  const left = wanted.filter((one) => !chosen.some((name) => sameRepo(name, one)));
  return left.length > 0 ? fault(`is not installed on ${listOf(left)}`, 'Add that under "Repository access"') : [ok(`The App ${app.app_slug} is installed here, with all that the jobs ask of it.`)];
}

// src/setup/doctor/branches.ts
function codeRepo({ repo, config, target }) {
  return resolveTarget(repo, config.facts, target) ?? repo;
}
async function checkLines({ context }) {
  const repo = codeRepo(context);
  const { lines: lines2 } = await readBranchModel(context, repo);
  const { integration = ["{line}/dev", "{line}"] } = context.config.overlay.branches ?? {};
  const bare = lines2.filter((line) => line.integration.length === 0).map(({ name }) => name);
  if (bare.length === 0) return [ok("Every version line has its branch.")];
  const sought = bare.flatMap((name) => integration.map((one) => one.replaceAll("{line}", name)));
  const what = bare.includes("") ? "new work" : `the line${bare.length > 1 ? "s" : ""} ${listOf(bare.map(quote))}`;
  const evidence = `${repo} has no branch for ${what}. It has none of ${listOf(sought.map(quote))}.`;
  const fix = `Push one for each line, or correct \`lines\` in ${FACTS_PATH} or \`branches\` in the overlay.`;
  return [problem(evidence, fix)];
}
async function checkRulesets({ context }) {
  const { client, github, config } = context;
  const repo = codeRepo(context);
  const base = primaryBranch(await readBranchModel(context, repo));
  const pushes = ["creation", "update", "pull_request", "required_status_checks"];
  const acts = [
    ruleBindings(config, false).some(hasWorkJob) && {
      act: `push its ${OWN_BRANCH_PREFIX}\u2026 branches`,
      branch: `${OWN_BRANCH_PREFIX}issue-1`,
      types: pushes
    },
    base && builtinOf(context, LOOPS.merge) && {
      act: `merge into ${base}`,
      branch: base,
      types: ["update"]
    }
  ].flatMap((one) => one || []);
  const results = [];
  for (const { act, ...asked } of acts) {
    for (const { id, name, bypass_actors } of await listRulesets(client, { repo, ...asked })) {
      if (bypass_actors?.includes("Integration")) continue;
      const page = `${pageOf(await github.readRepo(repo))}/rules/${id}`;
      const fix = steps("Add the App to its bypass list, or leave those branches out of it", page);
      const evidence = `The ruleset ${quote(name)} does not let the router ${act}`;
      results.push(
        bypass_actors ? problem(`${evidence}.`, fix) : notChecked(`${evidence}, unless its App may bypass it.`, fix)
      );
    }
  }
  return results;
}
async function checkRequiredChecks({ context, readable }) {
  const { github, repo } = context;
  const ours = readable.filter(({ path }) => GENERATED_PATHS.includes(path)).filter(({ on }) => "pull_request_review" in on || "pull_request_target" in on).flatMap(({ jobs }) => Object.keys(jobs));
  if (ours.length === 0) return [];
  const { lines: lines2 } = await readBranchModel(context, repo);
  const bases = new Set(lines2.flatMap((line) => [...line.integration, ...line.releaseBases]));
  const branches = await Promise.all([...bases].map((name) => readRuledBranch(github, repo, name)));
  const required = branches.flatMap(({ rules }) => rules.requiredChecks);
  return [...new Set(ours)].filter((name) => required.includes(name)).map(
    (name) => problem(
      `The required check ${quote(name)} has the name of one of the router's jobs, which counts as passed when it is skipped.`,
      "Rename your own job, and require the new name in the branch's rules."
    )
  );
}
async function checkMergeRules({ context }) {
  const findings = await Promise.all([checkMerges(context), checkReleases(context)]);
  const clashes = findings.flat();
  if (clashes.length === 0) return [];
  const problems = clashes.flatMap(
    ({ loop, clash }) => clash ? problem(`${loop}: ${clash.message}`, clash.next) : []
  );
  return orOk(problems, "The branches' rules allow the merge methods that the loops need.");
}
async function checkMerges(context) {
  const { github, repo, config } = context;
  const loop = LOOPS.merge;
  if (!builtinOf(context, loop)) return [];
  const { lines: lines2 } = await readBranchModel(context, repo);
  const check = async (name) => {
    const branch = await readRuledBranch(github, repo, name);
    const method = chooseMethod(branch, mergeMethod(loopSettings(config, loop)));
    const isFine = typeof method === "string" || branch.rules.hasMergeQueue;
    return { loop, clash: isFine ? void 0 : method };
  };
  return Promise.all(lines2.flatMap(({ integration }) => integration).map(check));
}
async function checkReleases(context) {
  const { github, config } = context;
  const loop = LOOPS.release;
  const settings = loopSettings(config, loop);
  if (!builtinOf(context, loop)) return [];
  const repo = codeRepo(context);
  const checked = [];
  for (const { releaseBases, integration } of (await readBranchModel(context, repo)).lines) {
    const [base] = releaseBases;
    const isPromoted = settings.promote === true && (integration[0] ?? base) !== base;
    if (base === void 0 || !settings.prepare && !isPromoted) continue;
    const route = { repo, base, integration: integration[0] ?? base, isPromoted };
    checked.push({ loop, clash: await readClash(github, settings, route) });
  }
  return checked;
}

// src/setup/job-programs.ts
var INSTALLERS = {
  node: "actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0",
  python: "actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0",
  go: "actions/setup-go@4dc6199c7b1a012772edbd06daecab0f50c9053c # v6.1.0",
  uv: "astral-sh/setup-uv@fac544c07dec837d0ccb6301d7b5580bf5edae39 # v8.2.0"
};
function shellStep(command) {
  return `- { shell: bash, run: '${command.replaceAll("'", "''")}' }`;
}
var INSTALL_POETRY = shellStep("pipx install poetry~=2.1");
var byNpm = (name) => shellStep(`npm install --global ${name}`);
var byPipx = (name) => shellStep(`pipx install ${name}`);
var INSTALL_BUN = byNpm("--allow-scripts=bun bun");
var NOT_ON_RUNNERS = new Map([
  ["pnpm", byNpm("pnpm")],
  ["bun", INSTALL_BUN],
  ["deno", byNpm("--allow-scripts=deno deno")],
  ["uv", `- uses: ${INSTALLERS.uv}`],
  ["poetry", INSTALL_POETRY],
  ["just", byPipx("rust-just")],
  ...["hatch", "nox", "pdm", "pipenv", "pytest", "tox"].map(
    (name) => [name, byPipx(name)]
  )
]);
var MAY_INSTALL_ANY = /\b(?:mise|asdf|nix|devbox|conda|mamba|pixi|pip3?)\b|\.sh\b|uses: \.\/(?!.*loop-router-setup)/;
function missingInstall(program, steps2) {
  const name = program === "uvx" ? "uv" : program;
  const step = NOT_ON_RUNNERS.get(name);
  const code = steps2.replaceAll(/(?:^|\s)#.*/gm, "");
  if (!step || MAY_INSTALL_ANY.test(code)) return void 0;
  const names = name === "pnpm" ? "pnpm|corepack" : name;
  return new RegExp(`\\b(?:${names})\\b`).test(code) ? void 0 : step;
}
function programsIn([program = "", flag = "", script = ""]) {
  if (!/^(?:ba)?sh$/.test(program) || !/^-\w*c$/.test(flag)) return [program];
  return script.split(/&&|\|\||[;|\n]/).flatMap((command) => /^[\s(]*(?:\w+=\S*\s+)*([^\s)]+)/.exec(command)?.[1] ?? []);
}

// src/setup/init/toolchain/node.ts
var import_yaml = __toESM(require_dist(), 1);

// src/setup/init/toolchain/part.ts
function present(root, names) {
  return names.filter((name) => root.names.includes(name));
}
function usesStep(action, inputs) {
  return [`- uses: ${action}`, `  with: { ${inputs} }`];
}

// src/setup/init/toolchain/node.ts
var MANIFEST = "package.json";
var LOCKFILES = /* @__PURE__ */ new Map([
  ["pnpm-lock.yaml", "pnpm"],
  ["yarn.lock", "yarn"],
  ["bun.lock", "bun"],
  ["bun.lockb", "bun"],
  ["npm-shrinkwrap.json", "npm"],
  ["package-lock.json", "npm"]
]);
var IN_A_FOLDER = /(?:^|\s)(?:cd|--prefix|--cwd|--dir|-C)[\s=]/;
var findNode = async (root) => {
  const locks = present(root, [...LOCKFILES.keys()]);
  if (present(root, [MANIFEST, ...locks]).length === 0) return void 0;
  const manifest = parseManifest(await root.read(MANIFEST));
  const [, pinned, version] = /^(\w+)@(\d+)/.exec(stringAt(manifest, "packageManager") ?? "") ?? [];
  const name = pinned ?? stringAt(manifest, "devEngines", "packageManager", "name") ?? LOCKFILES.get(locks[0] ?? "") ?? (root.names.includes("pnpm-workspace.yaml") ? "pnpm" : "npm");
  const lock = locks.find((file) => LOCKFILES.get(file) === name);
  const install = INSTALLS.get(name);
  if (!install) {
    const notes = [`${MANIFEST} is for a package manager other than npm, pnpm, yarn and bun.`];
    return { name: "Node.js", files: [lock ?? MANIFEST], notes };
  }
  const { setup, steps: steps2 = [] } = await install({ root, lock, version });
  const versionFile = await findVersionFile(root, manifest);
  const script = stringAt(manifest, "scripts", "test")?.trim();
  const hasTests = script && !script.includes("no test specified");
  const unused = locks.filter((file) => LOCKFILES.get(file) !== name);
  return {
    name,
    files: [...new Set([lock ?? MANIFEST, versionFile ?? []].flat())],
    setup,
    // `bun test` would run bun's own test runner in place of the script.
    verify: hasTests ? [name, ...name === "bun" ? ["run"] : [], "test"] : void 0,
    steps: [
      ...versionFile ? usesStep(
        INSTALLERS.node,
        `node-version-file: ${versionFile}, package-manager-cache: false`
      ) : [],
      ...steps2
    ],
    notes: [
      manifest === void 0 ? `${MANIFEST} is missing, or is not valid JSON.` : [],
      manifest !== void 0 && !hasTests ? `${MANIFEST} has no test script that runs tests.` : [],
      IN_A_FOLDER.test(script ?? "") ? "The test script runs in another folder. See that `setup` installs the packages there." : [],
      lock ? [] : `${name} has no lockfile here, so each run installs the newest packages.`,
      unused.map((file) => `${file} is not used, as this repo seems to use ${name}.`)
    ].flat()
  };
};
function parseManifest(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var COREPACK = shellStep("corepack enable || npm install --global --force corepack@0.34");
var PNPM_OF_LOCKFILE = /* @__PURE__ */ new Map([
  ["5", "7"],
  ["6", "8"]
]);
var INSTALLS = /* @__PURE__ */ new Map([
  ["npm", ({ lock }) => Promise.resolve({ setup: ["npm", lock ? "ci" : "install"] })],
  ["pnpm", installPnpm],
  ["yarn", installYarn],
  ["bun", installBun]
]);
function installBun({ lock }) {
  const setup = ["bun", "install", ...lock ? ["--frozen-lockfile"] : []];
  return Promise.resolve({ setup, steps: [INSTALL_BUN] });
}
async function installPnpm({ root, lock, version }) {
  const setup = ["pnpm", "install", ...lock ? ["--frozen-lockfile"] : []];
  if (version) return { setup, steps: [COREPACK] };
  const format = /^lockfileVersion: ['"]?(\d+)/m.exec(await root.read(lock ?? ""))?.[1] ?? "";
  const major = PNPM_OF_LOCKFILE.get(format) ?? "10";
  return { setup, steps: [shellStep(`npm install --global pnpm@${major}`)] };
}
async function installYarn({ root, lock, version }) {
  const isBerry = version ? version !== "1" : root.names.includes(".yarnrc.yml") || /^__metadata:/m.test(await root.read(lock ?? ""));
  const [locked, unlocked] = isBerry ? ["--immutable", "--no-immutable"] : ["--frozen-lockfile"];
  const setup = ["yarn", "install", (lock ? locked : unlocked) ?? []].flat();
  if (!isBerry || (0, import_yaml.parseDocument)(await root.read(".yarnrc.yml")).has("yarnPath")) return { setup };
  const newest = shellStep("npm install --global --force @yarnpkg/cli-dist@4");
  return { setup, steps: [version ? COREPACK : newest] };
}
async function findVersionFile(root, manifest) {
  const [file] = present(root, [".nvmrc", ".node-version"]);
  if (file) return file;
  if (/^node(?:js)?\s/m.test(await root.read(".tool-versions"))) return ".tool-versions";
  return ["volta", "engines"].some((key) => valueAt(manifest, key, "node")) ? MANIFEST : void 0;
}

// src/setup/init/toolchain/python.ts
var MANIFEST2 = "pyproject.toml";
var findPython = async (root) => {
  const project = parseManifest2(await root.read(MANIFEST2));
  const [lock] = present(root, ["uv.lock", "poetry.lock"]);
  const isPoetry = lock ? lock === "poetry.lock" : valueAt(project, "tool", "poetry") !== void 0;
  if (!lock && project === void 0) {
    return { name: "Python", files: [MANIFEST2], notes: [`${MANIFEST2} is not valid TOML.`] };
  }
  if (!lock && !isPoetry && valueAt(project, "project") === void 0) return void 0;
  const name = isPoetry ? "poetry" : "uv";
  const pytest = findPytest(project, isPoetry);
  const hasPytest = pytest ?? /^name = "pytest"/m.test(await root.read(lock ?? ""));
  const { setup, steps: steps2 } = isPoetry ? forPoetry(root) : forUv(lock);
  return {
    name,
    files: present(root, [lock ?? MANIFEST2, ".python-version"]),
    setup: [...setup, ...pytest ?? []],
    verify: hasPytest ? [name, "run", "pytest"] : void 0,
    steps: steps2,
    notes: [
      project === void 0 ? `${MANIFEST2} is not valid TOML.` : [],
      project !== void 0 && !hasPytest ? `${MANIFEST2} does not depend on pytest.` : [],
      lock ? [] : `${name} has no lockfile here, so each run installs the newest packages.`
    ].flat()
  };
};
function parseManifest2(text) {
  try {
    return parse(text);
  } catch {
    return void 0;
  }
}
function forUv(lock) {
  const steps2 = usesStep(INSTALLERS.uv, "enable-cache: false");
  return { setup: ["uv", "sync", ...lock ? ["--locked"] : []], steps: steps2 };
}
function forPoetry(root) {
  const [file = MANIFEST2] = present(root, [".python-version"]);
  const steps2 = [...usesStep(INSTALLERS.python, `python-version-file: ${file}`), INSTALL_POETRY];
  return { setup: ["poetry", "install"], steps: steps2 };
}
function findPytest(project, isPoetry) {
  const hasIt = (...path) => /"pytest(?![a-z\d_.])/i.test(JSON.stringify(valueAt(project, ...path) ?? ""));
  const among = (...path) => keysAt(project, ...path).find((name) => /^\w[\w.-]*$/.test(name) && hasIt(...path, name));
  const installedAnyway = [
    ["project", "dependencies"],
    ["dependency-groups", "dev"],
    ["tool", "uv", "dev-dependencies"],
    ["tool", "poetry", "dev-dependencies"]
  ];
  if (installedAnyway.some((path) => hasIt(...path))) return [];
  const group = among("dependency-groups") ?? among("tool", "poetry", "group");
  if (group) {
    if (!isPoetry) return ["--group", group];
    return valueAt(project, "tool", "poetry", "group", group, "optional") ? ["--with", group] : [];
  }
  const extra = among("project", "optional-dependencies") ?? among("tool", "poetry", "extras");
  if (extra) return [isPoetry ? "--extras" : "--extra", extra];
  return hasIt("tool", "poetry", "dependencies") ? [] : void 0;
}

// src/setup/init/toolchain/toolchain.ts
var findCargo = async (root) => {
  if (!root.names.includes("Cargo.toml")) return void 0;
  const isWorkspace = /^\s*\[\s*workspace\s*[\].]/m.test(await root.read("Cargo.toml"));
  return {
    name: "cargo",
    files: present(root, ["Cargo.toml", "rust-toolchain.toml", "rust-toolchain"]),
    setup: ["cargo", "fetch"],
    verify: ["cargo", "test", ...isWorkspace ? ["--workspace"] : []]
  };
};
var GO = {
  name: "go",
  files: ["go.mod"],
  setup: ["go", "mod", "download"],
  verify: ["go", "test", "./..."],
  steps: usesStep(INSTALLERS.go, "go-version-file: go.mod, cache: false")
};
var findGo = ({ names }) => Promise.resolve(names.includes("go.mod") ? GO : void 0);
var RULE = /^([^\t\n:=#][^\n:=#]*)::?(?![:=])/gm;
var findMake = async (root) => {
  const [file = ""] = present(root, ["GNUmakefile", "makefile", "Makefile"]);
  const rules = [...(await root.read(file)).matchAll(RULE)];
  const hasTest = rules.some(([, targets = ""]) => targets.split(/\s+/).includes("test"));
  return hasTest ? { name: "make", files: [file], verify: ["make", "test"] } : void 0;
};
async function findToolchain(root) {
  const finders = [findNode, findPython, findCargo, findGo, findMake];
  const parts = (await Promise.all(finders.map((find) => find(root)))).flatMap((one) => one ?? []);
  const make = parts.find(({ name }) => name === "make");
  return {
    found: parts.map(({ name, files }) => ({ name, files })),
    setup: inTurn(parts.map(({ setup }) => setup)),
    verify: make?.verify ?? inTurn(parts.map(({ verify }) => verify)),
    steps: parts.flatMap(({ steps: steps2 = [] }) => steps2),
    notes: parts.flatMap(({ notes = [] }) => notes)
  };
}
function inTurn(all) {
  const commands = all.filter((one) => one !== void 0);
  if (commands.length < 2) return commands[0];
  return ["sh", "-c", commands.map((argv) => argv.join(" ")).join(" && ")];
}
function setupAction({ steps: steps2 }) {
  const nothing = `${shellStep("true")} # replace this if the runner lacks a tool`;
  return [
    "# Yours to edit: `loop-router init` never rewrites it. It runs before the agent, from the default branch.",
    "name: loop-router setup",
    "description: Installs the tools that the agent and its checks need.",
    "runs:",
    "  using: composite",
    "  steps:",
    ...(steps2.length > 0 ? steps2 : [nothing]).map((line) => `    ${line}`),
    ""
  ].join("\n");
}

// src/setup/init/upgrade-overlay.ts
var STARTER_LOOPS = [LOOPS.issue, LOOPS.release, LOOPS.sweep];
var AGENT = ["runners", "agent"];
async function upgradeOverlay(file, choice, readToolchain) {
  const { value, problems } = parseDocument(file);
  const argv = problems.length === 0 ? starterAgent(value, choice) : void 0;
  if (!argv) return void 0;
  const setup = agentCliOf(argv)?.isOffline ? (await readToolchain()).setup : void 0;
  const passed = listAt(value, ...AGENT, "pass_env").filter((name) => name !== "GITHUB_TOKEN");
  const changes = [
    [[...AGENT, "type"], "command"],
    [[...AGENT, "argv"], argv],
    [[...AGENT, "pass_env"], passed.length > 0 ? passed : void 0],
    ...STARTER_LOOPS.flatMap(
      (loop) => Object.entries({
        runner: "builtin",
        ...loop !== LOOPS.release && { agent: "agent", setup }
      }).map(([key, setting]) => [["loops", loop, key], setting])
    )
  ];
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return changes.reduce(
    (text, [path, setting]) => applyEdits(text, modify(text, [...path], setting, { formattingOptions })),
    decodeConfig(file)
  );
}
function starterAgent(overlay, choice) {
  const allRunOn = (runner) => STARTER_LOOPS.every(
    (loop) => stringAt(overlay, "loops", loop, "runner") === runner && valueAt(overlay, "loops", loop, "brief") === void 0
  );
  const ofStep = agentOf(choice);
  if (ofStep) {
    const isNameFree = valueAt(overlay, ...AGENT) === void 0;
    return allRunOn("step") && isNameFree ? editingArgv([ofStep.program]) : void 0;
  }
  const others = [
    ...keysAt(overlay, "loops").flatMap(
      (loop) => STARTER_LOOPS.includes(loop) ? [] : [["loops", loop]]
    ),
    ...keysAt(overlay, "sweep", "lanes").map((lane) => ["sweep", "lanes", lane])
  ];
  const isStarter = choice === "command" && allRunOn("agent") && listAt(overlay, ...AGENT, "pass_env").includes("GITHUB_TOKEN") && others.every((path) => stringAt(overlay, ...path, "runner") !== "agent");
  if (!isStarter) return void 0;
  const argv = listAt(overlay, ...AGENT, "argv").filter((word) => typeof word === "string");
  const cli = agentCliOf(argv);
  const usual = cli?.publishing ?? cli?.editing;
  const isAsWritten = usual && argv.slice(1).every((word) => usual.includes(word));
  return isAsWritten ? editingArgv(argv.slice(0, 1)) : argv;
}

// src/setup/init/workflows/lines.ts
var import_yaml2 = __toESM(require_dist(), 1);
function lines(template, ...values) {
  const source = template.join("\0").replace(/^\n/, "").trimEnd();
  const margin = source.search(/\S/);
  const texts = values.map(textOf);
  return source.split("\n").flatMap((indented) => {
    const line = indented.slice(margin);
    const own = texts.splice(0, line.split("\0").length - 1);
    if (own.includes("")) return [];
    const newLine = `
${" ".repeat(line.search(/\S|$/))}`;
    return line.replaceAll("\0", () => own.shift()?.replaceAll(/\n(?=.)/g, newLine) ?? "");
  }).join("\n");
}
function section(key, content) {
  return textOf(content) && `${key}:
${textOf(content).replaceAll(/^(?=.)/gm, "  ")}`;
}
function flowMap(entries) {
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "";
}
function scalar(text) {
  return (0, import_yaml2.stringify)(text, { lineWidth: 0, blockQuote: false, singleQuote: true }).trimEnd();
}
function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join("\n");
  return value === false || value === void 0 ? "" : String(value);
}

// src/setup/init/workflows/containment.ts
function checkNoCommand(bindings, project) {
  const [command] = runsOn(bindings, "command");
  if (!command) return;
  const { loop, runnerName } = command;
  const builtin = runsOn(project.bindings, "builtin").map((binding) => binding.loop);
  const user = project.isHosted && "the host" || project.privateParent && "the private shared file" || listOf(builtin) || "the other repo";
  const danger = asksHost(project) ? "may ask the host for a token, and could ask too" : `holds the App's key, for ${user}, and could read that key`;
  throw new InputError(
    `The runner ${quote(runnerName)} of ${loop} would run in a job that ${danger}. For issues, rework and the sweep, set "runner": "builtin" and "agent": ${quote(runnerName)}. For any other loop, use a \`workflow\` runner or \`step\`.`
  );
}
function checkJudge({ config, isJudgeTrusted }) {
  const { judge } = config.overlay.sweep ?? {};
  const argv = Array.isArray(judge) ? judge : modelJudgeOf(config)?.argv;
  const cli = argv && agentCliOf(argv);
  const safe = JSON.stringify([claude.program, ...claude.judging?.argv ?? []]);
  const danger = "It reads each ticket's text in a job that holds a write token";
  if (cli && !cli.judging?.hasNoTools(argv)) {
    throw new InputError(
      `The sweep's judge, ${cli.program}, has tools. ${danger}. Give its runner the \`argv\` ${safe}, or remove \`sweep.judge\`.`
    );
  }
  if (!argv || cli || Array.isArray(judge) || isJudgeTrusted) return;
  throw new InputError(
    `The sweep's judge, ${quote(argv[0] ?? "")}, may have tools. ${danger}. If its model can run nothing and read no file, say so with --judge-has-no-tools. Otherwise give its runner the \`argv\` ${safe}.`
  );
}

// src/setup/init/workflows/steps.ts
var PAUSED = "paused: ${{ vars.LOOP_ROUTER_PAUSED }}";
var CHECKOUT = lines`
  - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
    with: { persist-credentials: false }`;
var SET_UP = `${CHECKOUT}
- uses: ./${SETUP_FOLDER}`;
function agentRunsOn({ overlay }) {
  return runsOnText(overlay.runs_on ?? "ubuntu-24.04");
}
function routerRunsOn({ overlay }, isLong = false) {
  if (overlay.router_runs_on) return runsOnText(overlay.router_runs_on);
  if (typeof isLong === "string") return `\${{ ${isLong} && 'ubuntu-latest' || 'ubuntu-slim' }}`;
  return isLong ? "ubuntu-latest" : "ubuntu-slim";
}
function runsOnText(labels) {
  return typeof labels === "string" ? scalar(labels) : `[${labels.map(scalar).join(", ")}]`;
}
function sandboxSteps(programs) {
  const commands = new Set(programs.flatMap(({ argv }) => agentCliOf(argv)?.sandboxSetUp ?? []));
  return [...commands].map(
    (command) => lines`
      - if: runner.environment == 'github-hosted' # Ubuntu blocks what the agent's sandbox needs
        run: ${command}`
  );
}
var PREPARE_GIT = lines`
  - name: Get the agent ready to push
    env:
      GH_TOKEN: \${{ github.token }}
    run: |
      gh auth setup-git
      git config --global user.name 'github-actions[bot]'
      git config --global user.email '41898282+github-actions[bot]@users.noreply.github.com'`;
var PROVIDED = /^(GITHUB_|ACTIONS_|RUNNER_)/;
function fromSecret(variable, secret = variable) {
  return `${variable}: \${{ secrets.${secret} }}`;
}
function routerEnv(project, bindings) {
  const entries = bindings.flatMap((binding) => [
    ...binding.runner.type === "command" ? programEnv(project, binding.runner) : [],
    ...serviceSecrets(binding).map((name) => fromSecret(name))
  ]);
  return [.../* @__PURE__ */ new Set([...entries, ...artifactKeyEnv(bindings)])];
}
function artifactKeyEnv(bindings) {
  return bindings.some(passesTicketOn) ? [fromSecret(ARTIFACT_KEY)] : [];
}
function programEnv({ auth }, { argv, pass_env = [] }) {
  const agent = agentCliOf(argv);
  const key = agent ? [fromSecret(agent.variable, agent.secret)] : [];
  const own = agent === claude ? authEnv(auth) : key;
  const isOwn = (name) => own.some((line) => line.startsWith(`${name}:`));
  const passed = pass_env.filter((name) => !PROVIDED.test(name) && !isOwn(name));
  return [
    ...own,
    ...passed.map(
      (name) => name === "GH_TOKEN" ? "GH_TOKEN: ${{ github.token }}" : fromSecret(name)
    )
  ];
}
function judgeNeeds(project, bindings) {
  const { config } = project;
  const hasJudge = bindings.some(isTicket) && config.overlay.sweep?.judge !== void 0;
  if (hasJudge) checkJudge(project);
  const asked = hasJudge ? modelJudgeOf(config) : void 0;
  return {
    isAsked: hasJudge,
    isInRepo: hasJudge && !(asked && cliToInstall(asked.argv)),
    env: asked ? programEnv(project, asked) : []
  };
}
function routineInputs(bindings) {
  return routineInputsFor(bindings).map(({ input, secret }) => fromSecret(input, secret));
}

// src/setup/init/workflows/router-job.ts
function jobToken(project, job) {
  const { bindings: own, modes } = job;
  if (asksHost(project)) {
    const host = `host: ${project.hostUrl ?? `\${{ vars.${HOST_VARIABLE} }}`}`;
    return { permissions: ["id-token: write"], inputs: [host], hasKey: true };
  }
  const hasApp = !modes.includes("start") && needsApp(own, project);
  const hasKey = hasApp || project.privateParent !== void 0;
  const needed = modes.flatMap((mode) => jobPermissions(project, { mode, own }));
  const inputs = [
    "app-id: ${{ vars.LOOP_ROUTER_APP_ID }}",
    "app-key: ${{ secrets.LOOP_ROUTER_APP_KEY }}",
    !hasApp && "app-only-reads: true # the shared file"
  ];
  return { permissions: hasApp ? [] : grantsOf(needed), inputs: hasKey && inputs, hasKey };
}
function grantsOf(needed) {
  const writes = (scope) => needed.some((one) => one.scope === scope && one.access === "write");
  return [...new Set(needed.map(({ scope }) => `${scope}: ${writes(scope) ? "write" : "read"}`))];
}
function permissionsOfJob(project, job) {
  const { permissions } = jobToken(project, job);
  const checksOut = judgeOf2(project, job).isInRepo;
  const canRead = permissions.some((line) => line.startsWith("contents"));
  return checksOut && !canRead ? ["contents: read", ...permissions] : permissions;
}
function judgeOf2(project, { bindings, modes }) {
  const isFleet = project.config.overlay.sweep?.strategy === "fleet";
  const startsTickets = isFleet || modes.some((mode) => mode !== "reconcile" && mode !== "finish");
  return judgeNeeds(project, startsTickets ? bindings : []);
}
function routerJob(project, job) {
  const { name, bindings, modes, head, isLong, inputs } = job;
  const started = modes.includes("finish") ? [] : bindings;
  const hasAgent = runsOn(started, "command").length > 0;
  const { config } = project;
  const judge = judgeOf2(project, job);
  const digest = modes.includes("sweep") ? digestSecrets(config).map((one) => fromSecret(one)) : [];
  const token = jobToken(project, job);
  if (token.hasKey) checkNoCommand(started, project);
  const env = [...job.env ?? routerEnv(project, bindings), ...judge.env, ...digest];
  const judgesOften = judge.isAsked && config.overlay.sweep?.strategy === "fleet";
  return lines`
    ${name}:
      ${head}
      runs-on: ${hasAgent ? agentRunsOn(config) : routerRunsOn(config, judgesOften || isLong)}
      permissions: ${flowMap(permissionsOfJob(project, job))}
      steps:
        ${hasAgent ? [SET_UP, PREPARE_GIT] : judge.isInRepo && CHECKOUT}
        - uses: ${project.action}
          ${section("env", [...new Set(env)])}
          with:
            ${inputs}
            ${token.inputs}
            ${routineInputs(started)}
            ${PAUSED}`;
}

// src/setup/init/workflows/triggers.ts
var import_yaml3 = __toESM(require_dist(), 1);
var KNOWN_RISK = "# zizmor: ignore[dangerous-triggers]";
var MAX_LINE = 120;
var GITHUBS_WORKFLOWS = [
  "CodeQL",
  "Code Quality",
  "Copilot",
  "Copilot code review",
  "Automatic Dependency Submission",
  "Dependabot Updates",
  "Dependency Graph",
  "pages-build-deployment"
];
function eventTriggers(config, wakers, relays) {
  const { ci, hasRelease, awaitsCloses, merging, stopping, listening } = wakers;
  function types(event, withdrawn, more = []) {
    const has = (type) => activeRules(config.table).some((rule) => rule.event === `${event}.${type}`);
    const all = [
      (has("labeled") || config.overlay.extends !== void 0) && "labeled",
      has("opened") && "opened",
      withdrawn.length > 0 && "unlabeled",
      (withdrawn.length > 0 || awaitsCloses) && "closed",
      ...more
    ];
    return all.filter(Boolean).join(", ");
  }
  const ofPulls = types(
    "pull_request",
    [...merging, ...stopping.pull],
    [
      merging.length > 0 && "ready_for_review, converted_to_draft",
      (hasRelease || merging.length > 0) && "dequeued"
    ]
  );
  const awaited = ci?.filter((name) => name.toLowerCase() !== ROUTER_NAME) ?? [];
  const onCi = lines`
    workflow_run: # runs nothing that CI made ${KNOWN_RISK}
      workflows: ${patternList([...awaited, ...relays, ...GITHUBS_WORKFLOWS])}
      types: [completed]
    check_suite: { types: [completed] }
    status:`;
  return lines`
    workflow_call: # from the schedule's file
    issues: { types: [${types("issues", stopping.issue)}] }
    ${listening !== void 0 && "issue_comment: { types: [created] }"}
    ${ofPulls && `pull_request_target: # runs none of the pull request's code ${KNOWN_RISK}
  types: [${ofPulls}]`}
    ${ci && onCi}`;
}
function patternList(names) {
  const items = [...new Set(names)].map(
    (name) => (0, import_yaml3.stringify)([name.replaceAll(/[\\*?+[\]!]/g, "\\$&")], {
      collectionStyle: "flow",
      flowCollectionPadding: false,
      lineWidth: 0
    }).trim().slice(1, -1)
  );
  const rows = [`[${items.shift()}`];
  for (const item of items) {
    const row = `${rows.pop()},`;
    const isFull = `    workflows: ${row} ${item},`.length > MAX_LINE;
    rows.push(...isFull ? [row, `  ${item}`] : [`${row} ${item}`]);
  }
  return `${rows.join("\n")}]`;
}
function anyOf(tests, note = " # an event that nothing awaits starts no runner") {
  return `if: >-${note}
  ${tests.join("\n|| ").replaceAll("\n", "\n  ")}`;
}
var SOURCES = { issues: "issue", pull_request: "pull_request" };
function labelTests(config, grants = []) {
  const rules = activeRules(config.table).filter(
    ({ event, label: label2 }) => event !== "issues.labeled" || !grants.includes(label2)
  );
  const isShared = config.overlay.extends !== void 0;
  const { in_progress, done, blocked, release_blocked } = config.labels;
  const unrouted = [in_progress, done, blocked, release_blocked, ...grants].filter(
    (label2) => isShareable(label2) && !rules.some((rule) => sameLabel(rule.label, label2))
  );
  const anyShared = `(github.event.action == 'labeled' && startsWith(github.event.label.name, '${SHARED_PREFIX}')
&& !${isLabel(unrouted)})`;
  const own = Object.entries(SOURCES).flatMap(([event, subject]) => {
    const labels = rules.flatMap((rule) => rule.event === `${event}.labeled` ? rule.label : []).filter((label2) => !isShared || !isShareable(label2));
    const opens = rules.some((rule) => rule.event === `${event}.opened`);
    return [
      ...labels.length > 0 ? [isApplied(labels, subject)] : [],
      ...opens ? [`(github.event.action == 'opened' && github.event.${subject})`] : []
    ];
  });
  return isShared ? [anyShared, ...own] : own;
}
function grantTest(labels) {
  return labels.length > 0 ? [isApplied(labels, "issue")] : [];
}
function isApplied(labels, subject) {
  return `(github.event.action == 'labeled' && github.event.${subject}
&& ${isLabel(labels)})`;
}
function literal(text) {
  return JSON.stringify(text).replaceAll(
    /[^ -~]|['${}]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function stringOf(json) {
  return json.includes("\\") ? `fromJSON('${json}')` : `'${json.slice(1, -1)}'`;
}
function spellingsOf(labels) {
  const spellings = labels.flatMap((written) => {
    const label2 = written.trim();
    return [label2, ...["NFC", "NFD", "NFKC", "NFKD"].map((form) => label2.normalize(form))];
  });
  return [...new Set(spellings)].map(literal);
}
function isLabel(labels) {
  const [first = "", ...more] = spellingsOf(labels);
  return first && more.length === 0 ? `(github.event.label.name == ${stringOf(first)})` : `contains(fromJSON('[${spellingsOf(labels).join(", ")}]'), github.event.label.name)`;
}
function carriesOneOf(labels, subject = "pull_request") {
  const tests = spellingsOf(labels).map(
    (label2) => `contains(github.event.${subject}.labels.*.name, ${stringOf(label2)})`
  );
  return tests.length === 1 ? tests.join() : `(${tests.join("\n|| ")})`;
}
function wakerTests(wakers, hasWorker) {
  const { ci, hasRelease, awaitsCloses, merging, stopping, listening } = wakers;
  const onPulls = [...merging, ...stopping.pull];
  const isByPerson = "github.event.sender.type != 'Bot'";
  const isClosedWith = (labels, subject) => labels.length > 0 && !awaitsCloses && `(github.event.action == 'closed' && ${isByPerson}
&& ${carriesOneOf(labels, subject)})`;
  const onCi = hasRelease ? onAnyBranch(hasWorker) : ON_PULL_REQUESTS;
  const withdrawn = [...stopping.issue, ...onPulls];
  const isPullNews = (actions) => `contains(fromJSON('[${actions}]'), github.event.action)`;
  const tests = [
    awaitsCloses && "github.event.action == 'closed'",
    isClosedWith(stopping.issue, "issue"),
    isClosedWith(onPulls, "pull_request"),
    withdrawn.length > 0 && `(github.event.action == 'unlabeled' && ${isByPerson}
&& ${isLabel(withdrawn)})`,
    merging.length > 0 && `(${isPullNews('"ready_for_review", "converted_to_draft", "dequeued"')}
&& ${carriesOneOf(merging)})`,
    // A release's pull request has no label.
    hasRelease && "(github.event.action == 'dequeued' && startsWith(github.event.pull_request.head.ref, 'ops/release-'))",
    ...ci ? onCi : [],
    ci && reviewTests(wakers).length > 0 && "(github.event.workflow_run.event == 'pull_request_review' && github.event.workflow_run.conclusion != 'skipped')",
    listening !== void 0 && isReply(listening)
  ];
  return tests.flatMap((test) => test || []);
}
function onAnyBranch(hasWorker) {
  const isDispatched = "github.event.workflow_run.event == 'workflow_dispatch'";
  return [
    `contains(fromJSON('["pull_request", "push", "dynamic"]'), github.event.workflow_run.event)`,
    hasWorker ? `(${isDispatched} && github.event.workflow.name != '${WORKER_NAME}')` : isDispatched,
    "(github.event_name == 'check_suite' && github.event.check_suite.app.slug != 'github-actions')",
    "(github.event_name == 'status' && github.event.state != 'pending')"
  ];
}
var ON_PULL_REQUESTS = [
  "github.event.workflow_run.event == 'pull_request'",
  "(github.event.workflow_run.event == 'push' && github.event.workflow_run.pull_requests[0].number)",
  lines`
    (github.event.workflow_run.event == 'dynamic'
    && github.event.workflow_run.head_branch != github.event.repository.default_branch)`,
  lines`
    (github.event_name == 'check_suite' && github.event.check_suite.app.slug != 'github-actions'
    && github.event.check_suite.head_branch != github.event.repository.default_branch)`,
  lines`
    (github.event_name == 'status' && github.event.state != 'pending'
    && !contains(github.event.branches.*.name, github.event.repository.default_branch))`
];
function isReply(label2) {
  return lines`
    (github.event.comment.user.type == 'User' && !github.event.comment.performed_via_github_app
    && !startsWith(github.event.comment.body, '${ROUTER_MARKER}') && github.event.issue.state == 'open'
    && !github.event.issue.pull_request && ${carriesOneOf([label2], "issue")})`;
}
function reviewTests({ merging, reviews }) {
  const hasVerdict = "github.event.review.state != 'commented'";
  const { isVerdictOnly, bots = [] } = reviews ?? {};
  const byBot = `contains(fromJSON('[${bots.map(literal).join(", ")}]'), github.event.review.user.login)`;
  const byPerson = "github.event.review.user.type != 'Bot'";
  const isHeard = bots.length > 0 ? `(${byPerson}
|| ${byBot})` : byPerson;
  const tests = [
    merging.length > 0 && `(${hasVerdict} && ${carriesOneOf(merging)})`,
    reviews && `(startsWith(github.event.pull_request.head.ref, '${OWN_BRANCH_PREFIX}') && ${isVerdictOnly ? hasVerdict : isHeard})`
  ];
  return tests.flatMap((test) => test || []);
}

// src/setup/init/workflows/wakers.ts
function wakersOf({ config, ciNames: ciNames2, bindings: all }) {
  const rules = all.filter((binding) => !isTicket(binding));
  function triggerLabels(bindings, kind) {
    const own = bindings.filter(({ subject }) => subject === kind);
    return own.flatMap(({ loop }) => labelRules(config.table, loop)).map(({ label: label2 }) => label2);
  }
  function stopping(kind) {
    const stepped = rules.filter(
      (binding) => binding.subject === kind && isCancelledByPass(binding)
    );
    return stepped.length > 0 ? [...triggerLabels(stepped, kind), config.labels.in_progress] : [];
  }
  const awaiting = all.filter(awaitsCi);
  const releases = awaiting.filter(({ loop }) => loop === LOOPS.release);
  const heard = heardBy(all);
  const bots = [...new Set(all.flatMap(({ settings }) => settings.review_bots ?? []))];
  const hearsReviews = heard.has("review") || heard.has("approval");
  return {
    ci: awaiting.length > 0 ? ciNames2 : void 0,
    hasRelease: releases.length > 0,
    awaitsCloses: rules.some(({ loop }) => loop === LOOPS.issue) || awaiting.some(isTicket),
    listening: heard.has("reply") ? config.labels.blocked : void 0,
    reviews: hearsReviews ? { isVerdictOnly: !heard.has("review"), bots } : void 0,
    merging: triggerLabels(awaiting, "pull"),
    stopping: {
      issue: [...stopping("issue"), ...triggerLabels(releases, "issue")],
      pull: stopping("pull")
    }
  };
}

// src/setup/init/workflows/worker.ts
var import_yaml4 = __toESM(require_dist(), 1);

// src/setup/init/workflows/step-agent.ts
var RESULT_FILE = "${{ runner.temp }}/result.json";
var OUTPUT_FILE = "${{ runner.temp }}/output.jsonl";
function stepAgent(project, cli, more) {
  const env = [
    ...programEnv(project, { argv: [cli.program] }),
    "GH_TOKEN: ${{ github.token }}",
    ...more
  ];
  const [first, ...flags] = cli.publishing ?? cli.editing;
  const plain = Object.entries(project.config.overlay.env ?? {}).filter(
    ([name]) => !["PROMPT", "MODEL"].includes(name) && !env.some((line) => line.startsWith(`${name}:`))
  ).map(([name, value]) => `${name}: ${scalar(value)}`);
  const keyFile = project.auth === "vertex" && cli === claude && "$RUNNER_TEMP/google.json";
  const steps2 = lines`
    - run: npm install --global ${cli.install.join(" ")}
    ${PREPARE_GIT}
    - name: Run the agent
      shell: bash # with pipefail, so that its failure is the step's
      env:
        PROMPT: |
          \${{ inputs.brief }}
          result_file=${RESULT_FILE}
          ${REPORT_INSTRUCTION}
        MODEL: \${{ inputs.model }}
        ${[env, plain]}
      run: >-
        printenv ${GOOGLE_KEY} >"${keyFile}" && GOOGLE_APPLICATION_CREDENTIALS="${keyFile}"
        ${cli.program} ${first} \${MODEL:+--model "$MODEL"}
        ${flags.join(" ")}
        <<<"$PROMPT" | tee "$RUNNER_TEMP/output.jsonl"`;
  return { steps: steps2, env, files: [`result-file: ${RESULT_FILE}`, `output-file: ${OUTPUT_FILE}`] };
}

// src/setup/init/workflows/worker.ts
var WORKER_TRIGGER = lines`
  workflow_dispatch:
    inputs: { claim: { required: true }, number: {}, ticket: {}, brief: {}, model: {} }`;
function workerJobs(project) {
  const builtin = project.bindings.filter(hasWorkJob);
  const stepped = runsOn(project.bindings, "step");
  if (!project.bindings.some(goesToWorker)) return [];
  return [
    startJob(project, builtin, stepped),
    ...builtin.length > 0 ? workJobs(project, builtin) : [],
    ...stepped.length > 0 ? stepJobs(project, stepped, builtin.length > 0) : []
  ];
}
function trackerEnv(project, builtin) {
  return routerEnv(project, builtin.filter(isTicket));
}
function startJob(project, builtin, stepped) {
  const { action, config, isHosted } = project;
  const token = jobToken(project, { modes: ["start"], bindings: [] });
  const names = [
    ...builtin.length > 0 ? ["work", "minutes"] : [],
    ...stepped.length > 0 ? ["claim"] : []
  ];
  const outputs = names.map((name) => `${name}: '\${{ steps.router.outputs.${name} }}'`);
  if (stepped.length > 0 || asksHost(project)) outputs.push("attempt: '${{ github.run_attempt }}'");
  const tasks = Object.values(WORKER_TASKS).map((task) => `inputs.claim != '${task}'`);
  return lines`
    start: # only the first dispatch of a claim gets past this job
      if: ${isHosted ? tasks.join(" && ") : "inputs.claim"}
      runs-on: ${routerRunsOn(config)}
      permissions: ${flowMap(token.permissions)}
      ${outputs.length > 2 ? section("outputs", outputs) : `outputs: ${flowMap(outputs)}`}
      steps:
        - id: router
          uses: ${action}
          ${section("env", trackerEnv(project, builtin))}
          ${token.inputs ? section("with", ["mode: start", token.inputs, PAUSED]) : START}`;
}
var START = "with: { mode: start, paused: '${{ vars.LOOP_ROUTER_PAUSED }}' }";
var HAS_WORK = "needs.start.outputs.work == 'true'";
var NO_RERUN = "needs.start.outputs.attempt == github.run_attempt";
function services({ overlay }) {
  const isNone = Object.keys(overlay.services ?? {}).length === 0;
  return isNone ? "" : (0, import_yaml4.stringify)({ services: overlay.services }, { lineWidth: 0, singleQuote: true }).trimEnd();
}
function workJobs(project, bindings) {
  const { config, action } = project;
  const agents = bindings.flatMap(
    ({ loop, settings }) => settings.agent ? agentSettings(config, loop) : []
  );
  const programs = agents.map(({ argv, passEnv }) => ({ argv, pass_env: passEnv }));
  const env = programs.flatMap((program) => programEnv(project, program));
  const work = lines`
    work: # the agent and \`verify\` can read all that this job holds, so give it no other secret
      needs: start
      if: ${asksHost(project) ? `${HAS_WORK} && ${NO_RERUN}` : HAS_WORK}
      runs-on: ${agentRunsOn(config)}
      timeout-minutes: \${{ fromJSON(needs.start.outputs.minutes) }}
      cache-mode: read # a pull request's code runs here, and other workflows trust this branch's cache
      permissions: { contents: read, issues: read, pull-requests: read, actions: read, checks: read, statuses: read }
      ${services(config)}
      steps:
        ${SET_UP}
        ${sandboxSteps(programs)}
        - uses: ${action}
          ${section("env", [...new Set(env), ...artifactKeyEnv(bindings)])}
          with: { mode: work }`;
  const finish = endJob(project, bindings, {
    name: "finish",
    head: ["needs: [start, work]", `if: always() && ${HAS_WORK}`],
    inputs: "result: ${{ needs.work.result }}"
  });
  return [work, finish];
}
function endJob(project, own, { name, head, inputs }) {
  const { bindings } = project;
  const env = trackerEnv(project, [...own, ...bindings.filter(hasWorkJob)]);
  return routerJob(project, {
    name,
    head,
    bindings,
    modes: ["finish"],
    env,
    inputs: ["mode: finish", inputs]
  });
}
function stepJobs(project, stepped, hasBuiltin) {
  const { action, config, runner } = project;
  const cli = agentOf(runner);
  if (!cli) throw new Error("No agent is chosen for the runner `step`.");
  const { steps: steps2, env, files } = stepAgent(project, cli, routerEnv(project, stepped));
  const agent = lines`
    agent:
      needs: start
      # A re-run of this job alone still has the outputs of \`start\`, and must not run the agent again.
      if: >-
        needs.start.outputs.claim != ''
        && ${NO_RERUN}
        ${hasBuiltin && "&& needs.start.outputs.work != 'true'"}
      runs-on: ${agentRunsOn(config)}
      timeout-minutes: 60
      permissions: ${flowMap(grantsOf(permissionsFor(stepped)))}
      ${services(config)}
      steps:
        ${SET_UP}
        ${steps2}
        - uses: ${action}
          if: always()
          env: # so that it can remove them from the agent's text
            ${env}
          with:
            mode: collect
            ${files}`;
  const report = endJob(project, stepped, {
    name: "report",
    head: ["needs: agent", "if: always() && needs.agent.result != 'skipped'"],
    inputs: [
      "result: ${{ needs.agent.result }}",
      Object.entries(COLLECTED).map(
        ([input, copy]) => `${input}: \${{ runner.temp }}/work/${copy}`
      )
    ]
  });
  return [agent, report];
}

// src/setup/init/workflows/workflows.ts
var REVIEW_NAME = "loop-router review";
var ON_REVIEW = "pull_request_review: { types: [submitted, dismissed] }";
function generateWorkflows(project) {
  const workflows = /* @__PURE__ */ new Map();
  const add = (path, workflow) => workflows.set(path, render(project, workflow));
  const wakers = wakersOf(project);
  const relay = !project.isHosted && relayJob(project, reviewTests(wakers));
  const jobs = [...workerJobs(project), ...project.isHosted ? jobsForHost(project) : []];
  if (jobs.length > 0) {
    add(WORKFLOW_PATHS.worker, {
      name: WORKER_NAME,
      runName: `${WORKER_NAME} for \${{ inputs.ticket || inputs.number${relay ? " || 'a review'" : ""} }}`,
      on: [WORKER_TRIGGER, relay && ON_REVIEW],
      jobs: [jobs, relay]
    });
  } else if (relay) {
    add(WORKFLOW_PATHS.review, { name: REVIEW_NAME, on: ON_REVIEW, jobs: relay });
  }
  if (project.isHosted) return workflows;
  const relayName = jobs.length > 0 ? WORKER_NAME : REVIEW_NAME;
  const routers = routerJobs(project, wakerTests(wakers, relay !== false && jobs.length > 0));
  add(WORKFLOW_PATHS.label, {
    name: ROUTER_NAME,
    on: eventTriggers(project.config, wakers, relay ? [relayName] : []),
    jobs: routers.map((job) => routerJob(project, job))
  });
  add(WORKFLOW_PATHS.reconcile, scheduleWorkflow(project, routers));
  return workflows;
}
function sweepCron({ bindings, sweepSchedule = DAILY }) {
  return bindings.some(isTicket) ? sweepSchedule : void 0;
}
function routerJobs(project, wakers) {
  const { config, bindings } = project;
  const cron = sweepCron(project);
  const inputs = ["mode: auto", cron && `sweep-schedule: '${cron}'`];
  const isCalled = "github.event.schedule || github.event_name == 'workflow_dispatch'";
  const onSweepCron = `github.event.schedule == '${cron}'`;
  if (!cron || runsOn(bindings, "command").length === 0) {
    const head = anyOf([isCalled, ...labelTests(config), ...wakers]);
    const isLong = cron && `(github.event.inputs || ${onSweepCron})`;
    const modes = cron ? ["reconcile", "sweep"] : ["reconcile"];
    return [{ name: "route", bindings, modes, head, isLong, inputs }];
  }
  const grants = bindings.flatMap(({ grant }) => grant ?? []);
  const isSweep = `${onSweepCron} || github.event.inputs.mode == 'sweep'`;
  const isRouted = (binding) => isReconciled(config, binding);
  return [
    {
      name: "route",
      bindings: bindings.filter(isRouted),
      modes: ["reconcile"],
      head: anyOf([`((${isCalled})
&& !(${isSweep}))`, ...labelTests(config, grants), ...wakers]),
      inputs
    },
    {
      name: "sweep",
      bindings: bindings.filter(isTicket),
      modes: ["sweep"],
      head: anyOf([isSweep, ...grantTest(grants)]),
      isLong: true,
      inputs
    }
  ];
}
function scheduleWorkflow(project, routers) {
  const [hourly, daily] = [project.schedule ?? HOURLY, sweepCron(project)];
  if (hourly === daily) {
    throw new InputError("--schedule and --sweep-schedule must differ, if only by a minute.");
  }
  const crons = [hourly, daily].flatMap((cron) => cron ? `{ cron: '${cron}' }` : []);
  const modes = daily ? "reconcile, sweep, doctor" : "reconcile, doctor";
  const asked = new Set(routers.flatMap((job) => permissionsOfJob(project, job)));
  const grants = [...asked].filter(
    (one) => !one.endsWith("read") || !asked.has(one.replace(/read$/, "write"))
  );
  return {
    name: "loop-router reconcile",
    on: lines`
      schedule: [${crons.join(", ")}]
      workflow_dispatch:
        inputs: { mode: { type: choice, options: [${modes}] }${daily ? ", project: {}, team: {} }" : " }"}`,
    jobs: lines`
      pass: # in a file of its own, since GitHub may disable one that has a schedule
        uses: ./${WORKFLOW_PATHS.label} # zizmor: ignore[secrets-inherit]
        permissions: ${flowMap(grants)}
        secrets: inherit`
  };
}
function relayJob({ config }, tests) {
  return tests.length > 0 && lines`
      reviewed: # only ends, which wakes the router. A pull request can change this job, so give it no secret
        ${anyOf(tests, "")}
        runs-on: ${routerRunsOn(config)}
        steps: [{ run: 'true' }]`;
}
function jobsForHost(project) {
  return ["resume", "sweep"].flatMap((mode) => {
    const bindings = workerBindings(project, mode);
    if (bindings.length === 0) return [];
    const head = `if: inputs.claim == '${WORKER_TASKS[mode]}' # from the host, which runs no git and no program`;
    const isLong = bindings.some(isTicket);
    return routerJob(project, {
      name: mode,
      modes: [mode],
      bindings,
      head,
      isLong,
      inputs: `mode: ${mode}`
    });
  });
}
function usesSetupAction(workflows) {
  return [...workflows.values()].some((text) => text.includes(`uses: ./${SETUP_FOLDER}`));
}
function render(project, { name, runName, on, jobs }) {
  const body = lines`
    name: ${name}
    run-name: ${runName}
    permissions: {}
    ${section("on", on)}
    ${section("jobs", jobs)}`;
  return withHeader(body, project);
}

// src/setup/init/plan.ts
var SETUP_PATHS = ["yml", "yaml"].map((ending) => `${SETUP_FOLDER}/action.${ending}`);
async function planFiles(options) {
  const { present: present2, given, repo, warn } = options;
  const { workflows } = present2;
  const earlier = choicesIn(workflows);
  const named = earlier && repoOfAction(earlier.action) !== PLACEHOLDER_REPO ? earlier : void 0;
  const action = given.action ?? named?.action ?? await askAction(options.ask);
  let found;
  const readToolchain = () => found ??= options.readRoot().then(findToolchain);
  const { runner, ...file } = await planOverlay(
    { ...options, readToolchain },
    action,
    earlier?.runner
  );
  const overlay = file.text ? asOverlay(file.text) : present2.overlay;
  const parent = parentOf(overlay, repo ?? UNKNOWN_REPO);
  const config = await readConfig(overlay, options);
  const isOutside = parent !== void 0 && !sameRepo(parent.repo, repo ?? "");
  const choices = {
    action,
    runner: await resolveRunner(config, runner, options),
    auth: given.auth ?? earlier?.auth,
    schedule: given.schedule ?? earlier?.schedule,
    isHosted: given.isHosted ?? earlier?.isHosted,
    hostUrl: given.hostUrl ?? earlier?.hostUrl,
    hasOwnKey: given.hasOwnKey ?? earlier?.hasOwnKey,
    isJudgeTrusted: given.isJudgeTrusted || earlier?.isJudgeTrusted,
    sweepSchedule: given.sweepSchedule ?? earlier?.sweepSchedule,
    isParentPrivate: isOutside && (given.isParentPrivate || (await options.isPrivate(parent.repo) ?? earlier?.isParentPrivate))
  };
  checkSchedule(choices, config);
  const project = makeProject({ config, choices, repo, workflows, warn });
  const texts = workflowsToWrite(project, workflows);
  checkAuthIsUsed(given, texts);
  const files = [file, ...await workflowChanges(workflows, texts, options)];
  checkChangeIsWhole(files);
  if (usesSetupAction(texts)) files.push(await planSetupAction({ ...options, readToolchain }));
  const before = generatedTexts(workflows).join("\n");
  const isFirst = before === "" || file.change === "created";
  return { project, files, toolchain: await found, before, isFirst };
}
function foundIn({ toolchain, project }) {
  const { setup, verify } = project.bindings.find(({ settings }) => settings.agent)?.settings ?? {};
  return toolchain && { found: toolchain.found, notes: toolchain.notes, setup, verify };
}
function commitTitle({ isFirst }) {
  return isFirst ? "Set up loop-router" : "Update loop-router's workflows";
}
function asOverlay(text) {
  return { path: OVERLAY_PATH, bytes: new TextEncoder().encode(text) };
}
async function readConfig(overlay, options) {
  const { present: present2, repo, readParent } = options;
  const parent = parentOf(overlay, repo ?? UNKNOWN_REPO);
  const shared = parent && (repo ? await readShared(overlay, repo, readParent) : await readParent(parent));
  return parseConfig({ overlay, facts: present2.facts, shared, repo });
}
async function planSetupAction({ hasFile, readToolchain }) {
  for (const path of SETUP_PATHS) if (await hasFile(path)) return { path, change: "kept" };
  const text = setupAction(await readToolchain());
  return { path: `${SETUP_FOLDER}/action.yml`, change: "created", text };
}
function checkAuthIsUsed({ auth }, workflows) {
  if (!auth || auth === "api-key") return;
  if ([...workflows.values()].some((text) => text.includes(`secrets.${AUTH[auth].secret}`))) return;
  throw new InputError(
    `--auth ${auth} is for the agent \`claude\`, which no loop here runs. For another program, list its secrets in its \`pass_env\`.`
  );
}
function checkChangeIsWhole([overlay, ...workflows]) {
  const edited = workflows.filter(({ change }) => change === "outdated").map(({ path }) => path);
  if (overlay?.change !== "updated" || edited.length === 0) return;
  throw new InputError(
    `The agent of ${OVERLAY_PATH} holds a write token. Taking it away also changes ${edited.join(" and ")}, where you have edits. Run this again with --force, and then redo them.`
  );
}
function generatedTexts(workflows) {
  return workflows.flatMap(({ path, text }) => GENERATED_PATHS.includes(path) ? text : []);
}
var UNKNOWN_REPO = "owner/repo";
var STARTER_FLAGS = ["agent", "setup", "verify", "owner"];
async function planOverlay(options, action, earlier) {
  const path = OVERLAY_PATH;
  const { present: present2, given, warn, readToolchain } = options;
  const runner = given.runner ?? earlier;
  const unused = (flags) => flags.filter((flag) => given[flag]);
  if (present2.overlay) {
    const parent = parseDocument(present2.overlay).at("extends").text;
    for (const flag of unused([...STARTER_FLAGS, "extends"])) {
      if (flag === "extends" && parent === given.extends) continue;
      warn(`--${flag} only shapes a new overlay. Edit ${OVERLAY_PATH}.`);
    }
    const starter2 = agentOf(given.runner) ? given.runner : earlier ?? runner;
    const text2 = await upgradeOverlay(present2.overlay, starter2, readToolchain);
    return text2 ? { path, change: "updated", text: text2, runner: starter2 } : { path, change: "kept", runner };
  }
  const [extra] = given.extends ? unused(["agent", "owner"]) : [];
  if (extra) {
    throw new InputError(
      `--${extra} would have no effect. With --extends, the shared file says that.`
    );
  }
  const starter = given.extends ? void 0 : chooseStarter({ ...given, action }, earlier);
  const content = starter ? starterOverlay(starter, parseConfig({ facts: present2.facts }).labels) : { ...emptyOverlay(action), extends: given.extends };
  const text = formatOverlay(await withCommands(content, options));
  return { path, change: "created", text, runner: starter?.runner ?? runner };
}
async function withCommands(overlay, options) {
  const config = await readConfig(asOverlay(JSON.stringify(overlay)), options);
  const loops = Object.keys(config.overlay.loops ?? {}).map((name) => loopSettings(config, name));
  const command = async (key) => options.given[key] ?? (loops.some((loop) => loop.agent && !loop[key]) ? (await options.readToolchain())[key] : void 0);
  return { ...overlay, setup: await command("setup"), verify: await command("verify") };
}
function checkSchedule({ schedule }, config) {
  const hours = limitsOf(config).look_back_hours;
  const gap = schedule ? longestGapHours(schedule) : 0;
  if (gap <= hours / 2) return;
  throw new InputError(
    `--schedule leaves ${gap} hours between passes, so a missed label could grow too old to start. Run it at least every ${hours / 2} hours, or raise limits.look_back_hours.`
  );
}
function makeProject({ config, choices, repo, workflows, warn }) {
  const others = workflows.filter(({ path }) => !GENERATED_PATHS.includes(path));
  const { readable, unreadable } = parseWorkflows(others);
  for (const { file } of unreadable) warn(`${file} is no valid workflow, so it will wake no loop.`);
  const publisher = loopSettings(config, LOOPS.release).publish_workflow;
  const parent = choices.isParentPrivate ? parseParent(config.overlay.extends, repo ?? UNKNOWN_REPO) : void 0;
  return {
    ...choices,
    config,
    bindings: chosenBindings(config, choices.runner),
    ciNames: ciNames(readable, publisher),
    repos: reposOf(config, repo),
    privateParent: parent?.repo.replace(/.*\//, "")
  };
}
function workflowsToWrite(project, present2) {
  const generated = generateWorkflows(project);
  const own = generatedTexts(present2);
  const refs = refsIn(...generated.values(), ...own);
  const [name = "", ref = ""] = project.action.split("@");
  const written = refsIn(...own).get(name);
  refs.set(name, written?.startsWith(`${ref} #`) ? written : ref);
  return new Map([...generated].map(([path, text]) => [path, withRefs(text, refs)]));
}
async function resolveRunner(config, runner, { ask, given, warn }) {
  try {
    const bindings = chosenBindings(config, runner);
    const type = agentOf(runner) ? "step" : runner;
    const mayBeBuiltin = type === "step" || type === "command";
    const isUsed = bindings.some(
      (binding) => binding.runner.type === type || mayBeBuiltin && binding.settings.agent
    );
    if (given.runner && !isUsed) {
      warn(`${OVERLAY_PATH} gives no loop to ${runner}. Edit it, or delete it to start afresh.`);
    }
    return runner;
  } catch (error) {
    const answer = error instanceof RunnerNeeded && !runner && await askRunner(ask);
    if (answer) return answer;
    throw error;
  }
}
function reposOf(config, repo) {
  const others = otherRepos(config, repo ?? "");
  if (others.length === 0) return [];
  if (!repo) throw new InputError("The repo facts name other repos. Name this one with --repo.");
  return [repo, ...others];
}
async function workflowChanges(own, generated, { ask, force }) {
  const changes = [];
  for (const path of GENERATED_PATHS) {
    const text = generated.get(path);
    const texts = { present: own.find((file) => file.path === path)?.text, wanted: text };
    if (texts.present === void 0 && text === void 0) continue;
    let change = decideChange(texts, force);
    if (change === "outdated") {
      const verb = text === void 0 ? "Remove" : "Replace";
      change = decideChange(texts, await confirm(ask, `${path} has edits of yours. ${verb} it?`));
    }
    changes.push({ path, change, text });
  }
  return changes;
}
function ciNames(workflows, publisher) {
  const checksPulls = (workflow) => workflow.on.pull_request ?? reachOnPush(workflow, { branch: "any" }) !== "never";
  const awaited = workflows.filter((one) => fileName(one.path) === publisher || checksPulls(one));
  return [...new Set(awaited.map(({ name, path }) => name || path))];
}

// src/setup/doctor/drift.ts
function checkRetiredRouter({ readable }) {
  const usesIt = ({ jobs, on }) => !on.workflow_call && textsIn(jobs).some((text) => RETIRED_ROUTER.test(text));
  return readable.filter(usesIt).map(
    ({ path }) => problem(
      `${fileName(path)} still calls umbraco-ai-ops, which keeps no journal, so both routers would fire on one label.`,
      "Delete that workflow in the commit that adds loop-router's."
    )
  );
}
function checkCiNames({ calls, readable, unreadable }) {
  if (unreadable.length > 0) return [];
  const names = [
    WORKER_NAME,
    ...readable.map(({ name, path }) => name || path),
    ...GITHUBS_WORKFLOWS
  ];
  return workflowsOf(calls).flatMap(({ on, path }) => {
    const awaited = on.workflow_run?.workflows ?? [];
    const plain = awaited.filter(
      (pattern) => !/(?<!\\)[*?+[!]/.test(pattern.replaceAll("\\\\", ""))
    );
    const gone = plain.map((pattern) => pattern.replaceAll(/\\(.)/g, "$1")).filter((name) => !names.includes(name));
    if (gone.length === 0) return [];
    return problem(
      `${fileName(path)} waits for ${listOf(gone.map(quote))}, and no workflow has that name, so CI wakes no loop before the next pass.`,
      RUN_INIT
    );
  });
}
async function checkCi({ context, calls, readable }) {
  const { github, repo, config, defaultBranch, target } = context;
  const waiting = ruleBindings(config, false).filter((one) => awaitsCi(one) && !one.settings.no_ci).flatMap(({ loop }) => loop === LOOPS.merge || loop === LOOPS.release ? loop : []);
  const others = readable.filter((one) => !workflowsOf(calls).includes(one));
  const isElsewhere = resolveTarget(repo, config.facts, target) !== void 0;
  if (waiting.length === 0 || isElsewhere || ciNames(others, void 0).length > 0) return [];
  const { runs, checks, statuses } = await github.readReports(repo, defaultBranch);
  const isOfActions = ({ suite }) => runs.some((run) => run.suite === suite);
  if (statuses.length > 0 || !checks.every(isOfActions)) return [];
  return [
    warning(
      `No workflow checks pull requests, and no other CI reported on ${defaultBranch}, so nothing will be green.`,
      `Add CI and run \`loop-router init\`, or set "no_ci": true for ${listOf(waiting)} in ${config.overlayPath}.`
    )
  ];
}
function renewals({
  context: { config, repo },
  files
}) {
  const choices = choicesIn(files);
  if (!choices) return [];
  try {
    const project = makeProject({ config, choices, repo, workflows: files, warn() {
    } });
    return [...workflowsToWrite(project, files)].flatMap(([path, text]) => {
      const present2 = files.find((file) => file.path === path)?.text;
      const change = decideChange({ present: present2, wanted: text }, false);
      return change === "unchanged" || change === "kept" ? [] : { path, text };
    });
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
function checkOutdated(installation) {
  const renewed = renewals(installation);
  if (typeof renewed === "string") {
    return [warning(`\`init\` could not write these workflows now: ${renewed}`, RUN_INIT)];
  }
  const behind = listOf(renewed.map(({ path }) => fileName(path)));
  return behind ? [warning(`\`init\` would now write ${behind} differently.`, RUN_INIT)] : [];
}

// src/setup/doctor/installation.ts
async function readInstallation(context, local, isMeantForHost = false) {
  const made = local.map(({ path }) => path).filter((path) => GENERATED_PATHS.includes(path));
  const pushed = (await context.github.readWorkflowFiles(context.repo)).filter(
    ({ path }) => made.length === 0 || made.includes(path) || !GENERATED_PATHS.includes(path)
  );
  const files = [...new Map([...pushed, ...local].map((file) => [file.path, file])).values()];
  const lines2 = (text) => text.replaceAll("\r\n", "\n");
  const isPushed = ({ path, text }) => pushed.some((file) => file.path === path && lines2(file.text) === lines2(text));
  const unpushed = local.filter((file) => !isPushed(file)).map(({ path }) => path);
  const workflows = readCalls(files, context.config);
  const host = await sightHost(context).catch(() => void 0);
  const hasOwnPass = workflows.calls.some((call) => cronsOf(call, "reconcile").length > 0);
  const isHosted = Boolean(
    isMeantForHost || choicesIn(files)?.isHosted || host && (host.isRecent || !hasOwnPass)
  );
  return { ...workflows, context, unpushed, host, isHosted };
}
function readCalls(files, config) {
  const workflows = parseWorkflows(files);
  const calls = findCalls(workflows.readable).filter(({ inputs }) => inputs.get("mode") !== "collect").map((call) => withNeeds(call, config));
  return { ...workflows, files, calls };
}
function withNeeds(call, config) {
  const bindings = bindingsOf(call, config);
  if (!call.isSelfServing) return { ...call, bindings };
  const inputs = new Map(call.inputs);
  const mode = inputs.get("mode") ?? "";
  if (mode !== "finish" && !bindings.some(goesToWorker)) inputs.delete("worker");
  const hasApp = inputs.has("app-key") && !inputs.has("app-only-reads");
  const asked = Object.entries(ownTokenPermissions(config, mode, inputs.has("fire-url")));
  const grants = asked.map(([scope, access]) => [scope.replace("_", "-"), access]);
  return { ...call, inputs, bindings, ownGrants: hasApp ? Object.fromEntries(grants) : void 0 };
}
function bindingsOf(call, config) {
  if (call.inputs.get("mode") === "route") return [];
  const hasRoutine = call.via === "reusable" || isGiven(call, "fire-url", "LOOP_DISPATCH_FIRE_URL") || isGiven(call, "fire-token", "LOOP_DISPATCH_TOKEN");
  const reconciles = hasMode(call, "reconcile");
  const resumes = call.inputs.get("mode") === "resume";
  const rules = activeRules(config.table).filter(
    (rule) => reconciles || resumes && needsMachine(config, rule.loop) || stageOf(call, rule) === "delivered"
  );
  const sweeps = hasMode(call, "sweep");
  const lanes = sweeps || reconciles ? sweepBindings(config, hasRoutine) : [];
  const all = [...ruleBindings(config, hasRoutine, rules), ...lanes];
  return reconciles && !sweeps ? all.filter((binding) => isReconciled(config, binding)) : all;
}
function isGiven(call, input, variable) {
  return call.via === "cli" ? hasVariable(call, variable) : Boolean(call.inputs.get(input));
}
function hasVariable({ definedIn, job, step }, name) {
  if (!step) return false;
  const scripts = job.steps.slice(0, job.steps.indexOf(step) + 1).map(({ run }) => run);
  const envs = [definedIn.env, job.env, step.env];
  if (envs.some((env) => typeof env === "string" || Boolean(env[name]))) return true;
  return scripts.some((script) => new RegExp(`\\b${name}(=|<<)`).test(script));
}

// src/setup/doctor/causes.ts
async function runChecks(checks, installation) {
  const findings = [];
  const failed = /* @__PURE__ */ new Set();
  for (const [check, test, restsOn = []] of checks) {
    const isMoot = restsOn === "all" ? failed.size > 0 : restsOn.some((one) => failed.has(one));
    const results = isMoot ? [] : await orUnread(`What the check "${check}" needs`, Promise.resolve(installation).then(test));
    if (isMoot || results.some(({ status }) => status === "problem")) failed.add(test);
    findings.push(...results.map((result) => ({ check, ...result })));
  }
  return findings;
}
async function blameOutdated(found, checks, old) {
  const isMisfit = ({ check, status }) => status === "problem" && check !== "workflows" && checks.some(([name]) => name === check);
  const renewed = found.some(isMisfit) ? renewals(old) : [];
  if (typeof renewed === "string" || renewed.length === 0) return found;
  const unpushed = renewed.map(({ path }) => path);
  const files = [...old.files.filter(({ path }) => !unpushed.includes(path)), ...renewed];
  const left = await runChecks(checks, {
    ...old,
    ...readCalls(files, old.context.config),
    unpushed
  });
  const isMended = (one) => isMisfit(one) && !left.some(({ fix }) => fix === one.fix);
  return found.map(
    (one) => isMended(one) ? { check: one.check, ...problem(one.evidence, RUN_INIT) } : one
  );
}
function foldByFix(findings) {
  const causeOf = ({ status, check, fix, evidence }) => {
    if (check === "config" || check === "sweep") return evidence;
    if (status === "ok" || status === "not-checked") return `${check} ${fix ?? evidence}`;
    return fix.startsWith("Run `loop-router init`") ? RUN_INIT : fix;
  };
  return [...new Set(findings.map(causeOf))].flatMap((cause) => {
    const same = findings.filter((one) => causeOf(one) === cause);
    const lead = same.find(({ status }) => status === "problem") ?? same[0];
    const also = new Set(
      same.map(({ evidence }) => evidence).filter((one) => one !== lead?.evidence)
    );
    return lead ? { ...lead, ...also.size > 0 && { also: [...also] } } : [];
  });
}

// src/setup/doctor/host.ts
var RUN_INIT2 = "Run `loop-router init --host`, and push what it writes.";
async function checkHost({
  context,
  calls,
  host,
  isHosted,
  readable
}) {
  if (!isHosted) return [];
  const { config, journal, clock } = context;
  const inWorker = calls.filter(({ workflow }) => fileName(workflow.path) === WORKER_FILE);
  const has = (mode) => inWorker.some((call) => hasMode(call, mode));
  const rules = ruleBindings(config, true);
  const all = [...rules, ...sweepBindings(config, true)];
  const deaf = host && heardBy(all).size > 0 && await findHost(journal, clock.now(), "host-deaf");
  const lacking = [
    ...has("start") ? [] : all.filter(goesToWorker).map(({ loop }) => loop),
    ...has("resume") ? [] : rules.flatMap(({ loop }) => needsMachine(config, loop) ? loop : []),
    ...sweepNeedsMachine(config) && !has("sweep") ? ["the sweep"] : []
  ];
  const unbound = has("start") ? [] : ruleBindings(config, false).filter(({ settings }) => !settings.runner);
  const worker = readable.find(({ path }) => fileName(path) === WORKER_FILE);
  const exposed = worker ? exposedAgentJobs(worker) : [];
  return [
    describeSighting(host),
    ...exposed.map(
      (job) => problem(
        `${WORKER_FILE}, job ${job} has \`id-token: write\`, so its agent could ask the host for a write token. The host gives this worker none until that is gone.`,
        "Remove `id-token` from the job's `permissions`."
      )
    ),
    deaf && deaf.day === host.day && warning(
      `On ${deaf.day} the host's App was not sent comments or reviews, so they wait for the next pass.`,
      `In the App's settings, subscribe to "Issue comment" and "Pull request review". This shows it from the next day.`
    ),
    lacking.length > 0 && problem(
      `A host runs no git and no program, and ${WORKER_FILE} has no job for ${listOf(lacking)}.`,
      RUN_INIT2
    ),
    unbound.length > 0 && warning(
      `No runner is named for ${listOf(unbound.map(({ loop }) => loop))}, so they start only if the host grants this repo a routine.`,
      RUN_INIT2
    )
  ].flatMap((result) => result || []);
}
function describeSighting(host) {
  if (host?.isRecent) return ok(`A host serves this repo. It was last seen on ${host.day}.`);
  if (host?.isIdle) {
    return notChecked(
      `A host last had work here on ${host.day}. It leaves no record in an idle repo.`,
      "Its `/healthz` shows whether it runs."
    );
  }
  const evidence = host ? `No host has made a pass here since ${host.day}` : "No host has made a pass here yet";
  return problem(
    `${evidence}, so a label starts nothing.`,
    "Check that it runs, that its App is installed here, and that its file names this repo."
  );
}

// src/setup/doctor/journal.ts
var PAUSED2 = "LOOP_ROUTER_PAUSED";
async function checkPause({ context }) {
  const pause = await readPause(context.journal);
  const paused = pause && describePause(pause);
  if (paused) return [warning(paused.message, paused.next)];
  const variables = await readValues(context, "variable", [PAUSED2]).catch(() => void 0);
  const set = variables?.get(PAUSED2);
  if (!parseSwitch(PAUSED2, set?.value)) return [];
  const where = set?.isShared ? `--org ${ownerOf(context.repo)}` : `--repo ${context.repo}`;
  const fix = steps("Remove it", `gh variable delete ${PAUSED2} ${where}`);
  return [warning(`The variable ${PAUSED2} holds every new run.`, fix)];
}
async function checkJournal({ context }) {
  const { journal, clock } = context;
  const matches = await findMatches(context, clock.now());
  const sequences = await journal.sequencesOf([ORIGIN_KEY, ...[...matches.keys()].map(String)]);
  const origin = await readOrigin(journal, sequences.get(ORIGIN_KEY) ?? []);
  const unrecorded = [...matches].filter(([number]) => !sequences.has(String(number))).map(([number, match]) => ({ number, match }));
  const askedAt = await readAskedAt(context, origin === void 0 ? [] : unrecorded);
  const numbers = unrecorded.filter(({ number, match }) => (askedAt.get(number) ?? match.updatedAt) < (origin ?? Infinity)).map(({ number }) => number).toSorted((a, b) => a - b);
  const missing = warning(describeMissingRecords(numbers, origin), MISSING_RECORDS_FIX);
  return orOk(numbers.length > 0 ? [missing] : [], "No routed label is older than the journal.");
}

// src/setup/doctor/labels.ts
var FIX = "Run `loop-router init`, which creates them.";
async function checkLabels({ context }) {
  const { client, repo, config } = context;
  const present2 = await listRepoLabels(client, repo);
  const wanted = labelsInUse(config).map(({ name }) => name);
  const missing = wanted.filter((name) => !present2.some((one) => sameLabel(one, name)));
  const isTrigger = (name) => activeRules(config.table).some(({ label: label2 }) => sameLabel(label2, name));
  const triggers = listOf(missing.filter(isTrigger).map(quote));
  const others = listOf(missing.filter((name) => !isTrigger(name)).map(quote));
  const problems = [
    triggers && problem(`Labels that start loops are missing: ${triggers}.`, FIX),
    others && warning(`Other labels in use are missing: ${others}.`, FIX)
  ].flatMap((result) => result || []);
  return orOk(problems, `All ${wanted.length} labels in use exist.`);
}

// src/setup/doctor/policy.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var TARGET = "pull_request_target";
async function checkPolicy({ context, calls }) {
  const { client, github, repo } = context;
  const workflows = workflowsOf(calls);
  const about = await github.readRepo(repo);
  const page = `${pageOf(about)}/settings/actions`;
  const needsPolicy = ({ on }) => about.isPublic && TARGET in on;
  const policies = workflows.length > 0 ? await listActivePolicies(client, repo) : [];
  const problems = workflows.flatMap((workflow) => {
    const file = fileName(workflow.path);
    const events = eventsOf(workflow);
    const limits = policies.filter((policy) => covers(policy, workflow)).flatMap(eventLimits);
    if (limits.length === 0 && needsPolicy(workflow)) {
      return problem(
        `${repo} is public, and no Actions policy allows ${TARGET} for ${file}. GitHub blocks it by default.`,
        steps(
          `As an admin, add an active Actions policy for the router's workflows that allows ${listOf(workflows.flatMap(eventsOf))}`,
          page
        )
      );
    }
    return limits.flatMap(({ name, source, allowed }) => {
      const blocked = listOf(events.filter((event) => !allowed.includes(event)));
      if (blocked === "") return [];
      const evidence = `The Actions policy "${name}" of ${source} blocks ${blocked} for ${file}.`;
      return problem(
        evidence,
        steps(`As an admin of ${source}, allow those events in "${name}"`, page)
      );
    });
  });
  return orOk(problems, "No Actions policy blocks a trigger of the router workflows.");
}
function eventsOf({ on }) {
  return Object.keys(on).filter((event) => event !== "workflow_call");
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

// src/setup/doctor/programs.ts
async function checkPrograms({ context, calls, unpushed }) {
  const { github, repo, config } = context;
  const work = calls.find((call) => hasMode(call, "work"));
  if (!work || config.overlay.runs_on || unpushed.includes(work.definedIn.path)) return [];
  const { files } = await github.readFiles(repo, SETUP_PATHS);
  const texts = [...files.map((file) => new TextDecoder().decode(file?.bytes)), work.definedIn.text];
  const bindings = [...ruleBindings(config, false), ...sweepBindings(config, false)];
  const problems = bindings.filter(hasWorkJob).flatMap(({ settings }) => {
    const keys = ["setup", "verify", "prepare"];
    const script = keys.map((key) => settings[key]?.join(" ")).join("\n");
    const installs = script.match(
      /\b(?:corepack|curl|npm (?:i|install)|pip[x3]?|apt-get) [^&;\n]*/g
    );
    return keys.flatMap(
      (key) => programsIn(settings[key] ?? []).flatMap((program) => {
        const step = missingInstall(program, [...texts, ...installs ?? []].join("\n"));
        const evidence = `\`${key}\` runs ${program}, which the agent's job does not have.`;
        return step ? problem(evidence, steps(`Add this step to ${SETUP_PATHS[0]}`, step)) : [];
      })
    );
  });
  return orOk(problems, "The agent's job lacks no well-known program that the loops run.");
}

// src/setup/doctor/dispatches.ts
async function checkDispatches(installation) {
  const { repo, config, target: chosen } = installation.context;
  const target = resolveTarget(repo, config.facts, chosen) ?? repo;
  const dispatches = installation.calls.flatMap(
    (call) => call.bindings.flatMap((binding) => {
      const { runner, settings } = binding;
      const { model, publish_workflow: name } = settings;
      const worker = goesToWorker(binding) && workerOf(call);
      if (worker && !worker.includes("${{")) {
        return [{ repo, name: worker, inputs: workerInputs(binding), isWorker: true }];
      }
      if (runner.type === "builtin" && name) return [{ repo: target, name, inputs: [] }];
      if (runner.type !== "workflow") return [];
      const inputs = Object.keys(runner.inputs ?? { brief: "", ...model && { model } });
      const workflowRepo = runner.in === "repo" ? repo : target;
      return [{ repo: workflowRepo, name: runner.workflow, ref: runner.ref, inputs }];
    })
  );
  const distinct = new Map(dispatches.map((dispatch) => [JSON.stringify(dispatch), dispatch]));
  const results = [...distinct.values()].map(
    (dispatch) => orUnread(`${dispatch.name} in ${dispatch.repo}`, checkDispatch(installation, dispatch))
  );
  return (await Promise.all(results)).flat();
}
function workerInputs(binding) {
  const { subject, settings } = binding;
  const inputs = ["claim", subject && "number", isTicket(binding) && "ticket", "brief"];
  return [...inputs, settings.model && "model"].flatMap((input) => input || []);
}
async function checkDispatch(installation, dispatch) {
  const { context, files, unpushed } = installation;
  const { repo, name, ref, isWorker } = dispatch;
  const isLoaded = repo === context.repo && ref === void 0;
  if (!isLoaded) await context.github.readRepo(repo);
  const file = isLoaded ? files.find(({ path }) => fileName(path) === name) : await readWorkflowFile(context.client, dispatch);
  if (!file) {
    const evidence = `${repo} has no workflow ${name} on ${ref ?? "its default branch"}.`;
    return [problem(evidence, isWorker ? RUN_INIT : "Add it, or correct its name in the overlay.")];
  }
  const { readable, unreadable } = parseWorkflows([file]);
  const problems = [
    ...unreadable.map(({ line, message, fix }) => problem(`${name}:${line}: ${message}`, fix)),
    ...readable.flatMap((workflow) => checkInputs(workflow, dispatch))
  ];
  if (problems.length > 0 || isLoaded && unpushed.includes(file.path)) return problems;
  const { state = "unknown to Actions" } = await readWorkflowState(context.client, repo, name) ?? {};
  if (state === "active") return [];
  return [problem(`${name} cannot be dispatched: it is ${state}.`, `Enable it in ${repo}.`)];
}
function checkInputs({ on }, { name, inputs: sent, isWorker }) {
  if (!on.workflow_dispatch) {
    return [problem(`${name} cannot be dispatched.`, "Add `workflow_dispatch` under its `on`.")];
  }
  const declared = Object.entries(on.workflow_dispatch.inputs);
  const unknown = sent.filter((input) => !declared.some(([known]) => known === input));
  const unsent = declared.filter(([, spec]) => spec?.required && spec.default === void 0).flatMap(([input]) => sent.includes(input) ? [] : input);
  const problems = [];
  if (unknown.length > 0) {
    const evidence = `${name} does not declare what the router sends: ${listOf(unknown)}.`;
    problems.push(problem(evidence, "Declare each under `on.workflow_dispatch.inputs`."));
  }
  if (unsent.length > 0) {
    const evidence = `${name} requires what the router does not send: ${listOf(unsent)}.`;
    const orSend = "Give each a default, or send it in the runner's `inputs`.";
    problems.push(problem(evidence, isWorker ? "Require only `claim`." : orSend));
  }
  return problems;
}
function checkWorkerJobs(call, { readable, calls }) {
  const worker = readable.find(({ path }) => fileName(path) === workerOf(call));
  if (!worker) return [];
  const own = calls.filter(({ workflow }) => workflow === worker);
  const has = (mode, hasFolder = false) => own.some((one) => hasMode(one, mode) && one.inputs.has("work-dir") === hasFolder);
  const forBuiltin = {
    "`mode: work`": has("work", true),
    "`mode: finish` with `work-dir`": has("finish", true)
  };
  const forStep = {
    "a step that reads `inputs.brief`": /\binputs\.brief\b/i.test(textsIn(worker.jobs).join()),
    "`mode: finish` without `work-dir`": has("finish")
  };
  return call.bindings.filter(goesToWorker).flatMap((binding) => {
    const parts = {
      "`mode: start`": own.some((one) => hasMode(one, "start")),
      ...hasWorkJob(binding) ? forBuiltin : forStep
    };
    const lacking = Object.entries(parts).flatMap(([part, isThere]) => isThere ? [] : part);
    if (lacking.length === 0) return [];
    const evidence = `${fileName(worker.path)} is sent the runs of ${binding.loop}, and lacks ${listOf(lacking)}.`;
    return problem(evidence, RUN_INIT);
  });
}
async function checkSetupAction(installation) {
  const { context, calls, unpushed } = installation;
  const [user] = calls.filter(({ definedIn }) => !unpushed.includes(definedIn.path)).flatMap(
    ({ definedIn: { jobs, path } }) => Object.entries(jobs).filter(([, { steps: steps2 }]) => steps2.some(({ uses }) => uses === `./${SETUP_FOLDER}`)).map(([id]) => `${fileName(path)}, job ${id}`)
  );
  if (!user) return [];
  try {
    for (const path of SETUP_PATHS) if (await context.github.readFile(context.repo, path)) return [];
  } catch (error) {
    return [unread(SETUP_FOLDER, error)];
  }
  return [problem(`${user} uses ${SETUP_FOLDER}, which the default branch lacks.`, RUN_INIT)];
}

// src/setup/doctor/runners.ts
async function checkRunners(installation) {
  const { calls, context } = installation;
  const all = calls.flatMap(({ bindings }) => bindings);
  const problems = [
    ...all.flatMap((binding) => checkModel(binding, context.config)),
    ...checkRoutineLoops(all),
    ...checkApprovals(all, context.config),
    ...calls.flatMap((call) => [
      ...checkRoutineInputs(call),
      ...checkVariables(call),
      ...workerOf(call) ? checkWorkerJobs(call, installation) : [...checkStepRunner(call), ...checkAgentJobs(call, calls)]
    ]),
    ...await checkDispatches(installation),
    ...await checkSetupAction(installation)
  ];
  const names = listOf(all.map(({ runnerName }) => runnerName)) || "none is in use";
  return orOk(problems, `The workflows give each runner what it names: ${names}.`);
}
function checkModel(binding, { overlay }) {
  const { loop, runner, runnerName, settings } = binding;
  const name = runner.type === "builtin" ? settings.agent ?? "" : runnerName;
  const templates = textsIn(overlay.runners?.[name]);
  const error = missingModel({ who: `The runner ${name}`, templates, loop, model: settings.model });
  return error ? [problem(error.message, error.fix)] : [];
}
function checkRoutineLoops(bindings) {
  const loops = runsOn(bindings, "routine").flatMap(
    ({ loop }) => BEYOND_A_ROUTINE.includes(loop) ? loop : []
  );
  if (loops.length === 0) return [];
  const evidence = `A routine has ${listOf(loops)}, but it cannot push a tag, make a release or push another author's commits.`;
  return [warning(evidence, 'Set "runner": "builtin" there, and run `loop-router init`.')];
}
function checkApprovals(bindings, config) {
  const hasRoutine = runsOn(bindings, "routine").length > 0;
  const found = loopsMergedOnApproval(config).length > 0 && findPersonalRunner(config, { hasRoutine });
  return found ? [problem(found.message, found.fix)] : [];
}
function checkRoutineInputs(call) {
  const lacking = routineInputsFor(call.bindings).filter(
    ({ input, secret }) => !isGiven(call, input, secret)
  );
  const key = { action: "with", reusable: "secrets", cli: "env" }[call.via];
  return lacking.map(({ input, secret }) => {
    const name = call.via === "action" ? input : secret;
    const fix = `Add \`${name}: \${{ secrets.${secret} }}\` under its \`${key}\`.`;
    return problem(`${call.where} can fire a routine, and passes no ${name}.`, fix);
  });
}
function checkVariables(call) {
  const passed = call.bindings.flatMap(({ runner }) => runner.type === "command" && runner.pass_env || []).filter((name) => name !== "GITHUB_TOKEN");
  return [...passed, ...call.bindings.flatMap(serviceSecrets)].flatMap((name) => {
    if (hasVariable(call, name)) return [];
    const fix = call.step ? `Add \`${name}: \${{ secrets.${name} }}\` under the step's \`env\`.` : "Call the Action itself: the reusable workflow takes no variables.";
    return problem(`${call.where} does not pass ${name}, which the overlay calls for.`, fix);
  });
}
function checkStepRunner(call) {
  const loops = runsOn(call.bindings, "step").map(({ loop }) => loop);
  if (loops.length === 0 || hasOutputReader(call)) return [];
  const evidence = `${call.where} leaves ${listOf(loops)} to a later step, and none takes it.`;
  const fix = "Add a step that runs the agent on the router's `brief` output, pass `fire-url` and `fire-token`, or name another runner in the overlay.";
  return [problem(evidence, fix)];
}
function hasOutputReader({ via, step, job, jobId, definedIn }) {
  if (via !== "action" || !step?.id) return false;
  const outputs = `steps.${step.id}.outputs`.toLowerCase();
  const reads = (part) => textsIn(part).some((text) => text.toLowerCase().includes(outputs));
  const later = job.steps.slice(job.steps.indexOf(step) + 1);
  return reads(later.filter((other) => other.with.get("mode") !== "finish")) || reads(job.outputs) && Object.values(definedIn.jobs).some(({ needs }) => needs.includes(jobId));
}
function checkAgentJobs(call, calls) {
  const loops = call.bindings.filter(hasWorkJob).map(({ loop }) => loop);
  const follows = ({ definedIn, job, jobId }) => definedIn === call.definedIn && (jobId === call.jobId || job.needs.includes(call.jobId));
  const lacking = ["work", "finish"].filter(
    (mode) => !calls.some((other) => hasMode(other, mode) && follows(other))
  );
  if (call.via === "cli" || loops.length === 0 || lacking.length === 0) return [];
  const modes = listOf(lacking.map((mode) => `\`mode: ${mode}\``));
  const evidence = `${call.where} can start the agent of ${listOf(loops)}, and nothing with ${modes} follows it.`;
  return [problem(evidence, "Run `loop-router init`, which writes a worker for them.")];
}

// src/setup/doctor/sweep.ts
var FIX_SWEEP = "Correct `sweep` in the overlay, or the tracker.";
async function checkSweep({ context }) {
  const tracker = sweptTracker(context);
  if (!tracker) return [];
  const { title, secret } = tracker;
  if (!tracker.service) {
    const evidence = `${title}'s people, states and labels were not read: there is no key here.`;
    return [notChecked(evidence, `Set ${secret}, and run this again.`)];
  }
  try {
    const problems = await openBacklog(context).tracker.findProblems();
    return orOk(
      problems.map((evidence) => problem(evidence, FIX_SWEEP)),
      tracker.isIssues ? "The sweep's people can be assigned." : `${title} has the people, states and labels that the sweep names.`
    );
  } catch (error) {
    if (error instanceof InputError) return [problem(error.message, FIX_SWEEP)];
    if (!secret || failure(error).reason !== "permission-denied") throw error;
    return [notChecked(errorMessage(error), `Set ${secret} to a key that is valid.`)];
  }
}

// src/setup/doctor/workflows.ts
async function checkPushed(installation) {
  const { context, files, unreadable, calls, isHosted, unpushed } = installation;
  const { github, repo, defaultBranch: branch } = context;
  const broken = unreadable.map(({ file, line, message, fix }) => {
    const text = files.find(({ path }) => path === file)?.text;
    const isOurs = /loop-router|loop-dispatch|route-event/.test(`${file} ${text}`);
    return (isOurs ? problem : warning)(`${file}:${line}: ${message}`, fix);
  });
  if (broken.some(({ status }) => status === "problem")) return broken;
  if (calls.length === 0 && !isHosted) {
    const evidence2 = `No workflow on ${branch} calls the router, so a label starts nothing.`;
    const other = await findSetupBranch(context);
    if (other) {
      const pull = (await github.listPullsOf(repo, other)).find(({ state }) => state === "open");
      const open = shellLine(["gh", "pr", "create", "--fill", "--head", other, "--repo", repo]);
      const fix2 = steps("Merge that branch", pull?.url ?? open);
      return [problem(`${evidence2} They are on ${quote(other)}.`, fix2)];
    }
    const fix = `Run \`loop-router init\`, which offers to commit its files. Only ${branch} counts, so get them there`;
    return [problem(evidence2, steps(fix, "git push"))];
  }
  const runner = choicesIn(files)?.runner;
  if (context.files.overlay || unpushed.length > 0 || !runner || runner === "routine") return broken;
  const evidence = `${branch} has the workflows, but not ${OVERLAY_PATH}, which names their loops.`;
  return [
    problem(evidence, steps("Run `loop-router init` to commit it, and push it too", "git push"))
  ];
}
async function findSetupBranch({ github, repo, defaultBranch }) {
  const names = [...(await github.readBranches(repo)).keys()].filter((one) => one !== defaultBranch);
  const likely = names.filter((name) => /loop|router|setup/i.test(name));
  for (const name of [.../* @__PURE__ */ new Set([...likely, ...names])].slice(0, 5)) {
    if (await github.readFile(repo, WORKFLOW_PATHS.label, name)) return name;
  }
  return void 0;
}
async function checkStates(installation) {
  return Promise.all(workflowsOf(installation.calls).map((one) => checkState(installation, one)));
}
async function checkLastRun({ context, calls, unpushed }) {
  const { client, github, repo } = context;
  const workers = calls.filter((call) => hasMode(call, "start")).map(({ workflow }) => workflow);
  const own = workflowsOf(calls).filter(
    (one) => !workers.includes(one) && !unpushed.includes(one.path)
  );
  const runs = await Promise.all(own.map(({ path }) => listLastRuns(client, repo, fileName(path))));
  const last = runs.flat().toSorted((a, b) => b.id - a.id).find(({ conclusion }) => /success|failure|timed_out/.test(conclusion ?? ""));
  if (!last || last.conclusion === "success") return [];
  const [job] = await github.listFailedJobs({ repo, id: last.id });
  const log = job ? await github.readJobLog(repo, job.id).catch(() => "") : "";
  const error = /##\[error\](.+)/.exec(log)?.[1];
  const evidence = `The router's last run failed${error ? `: ${cut(error, 400)}` : "."}`;
  return [warning(evidence, steps("Mend what its log shows, and run it again", last.html_url))];
}
function checkRules({ context, calls, isHosted }) {
  const { table } = context.config;
  return orOk(
    findUnreachable(table, isHosted ? [] : calls).map(({ message, fix }) => problem(message, fix)),
    `Every rule can be reached (${activeRules(table).length} in all).`
  );
}
function checkRoles({ context: { config }, calls, isHosted }) {
  if (isHosted) return [];
  function role(name, hasRole, consequence) {
    const files = calls.filter(hasRole).map(({ workflow }) => fileName(workflow.path));
    if (files.length > 0) return ok(`The ${name} workflow is ${listOf(files)}.`);
    return problem(`There is no ${name} workflow, so ${consequence}.`, RUN_INIT);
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
  const { client, repo, clock } = installation.context;
  const file = fileName(workflow.path);
  if (installation.unpushed.includes(workflow.path)) {
    return warning(`${file} is not pushed yet.`, "Commit it, and push it to the default branch.");
  }
  const known = await readWorkflowState(client, repo, file);
  if (known?.state !== "active") {
    const enable = shellLine(["gh", "workflow", "enable", file, "--repo", repo]);
    const why = known?.state === "disabled_inactivity" ? ", as the repo was idle for 60 days" : "";
    return problem(`${file} is switched off${why}.`, steps("Switch it on", enable));
  }
  const crons = schedulesOf(workflow);
  if (crons.length === 0) return ok(`${file} is enabled.`);
  const [last] = await listLastRuns(client, repo, file, "schedule");
  const isRecent = (time) => clock.now() - time <= Math.min(...crons.map(maxGapMs));
  if (isRecent(Math.max(last?.created_at ?? 0, known.updated_at))) {
    return ok(`${file} is enabled, and its schedule is not overdue.`);
  }
  const since = last ? `has not run since ${isoTime(last.created_at)}` : "has never run";
  const fix = "Commit a change to its `cron` line, which makes GitHub schedule it anew.";
  return problem(`The schedule of ${file} ${since}.`, fix);
}
function maxGapMs(cron) {
  const [, hour, day, month, weekday] = cron.trim().split(/\s+/);
  if (month !== "*") return 367 * 24 * HOUR_MS;
  if (day !== "*") return 63 * 24 * HOUR_MS;
  if (weekday !== "*") return 15 * 24 * HOUR_MS;
  return (hour === "*" ? 6 : 50) * HOUR_MS;
}

// src/setup/doctor/doctor.ts
var FIT = [
  ["workflows", checkRoles, [checkPushed]],
  ["rules", checkRules, [checkRoles]],
  ["permissions", checkPermissions, [checkPushed]],
  ["app-token", checkAppToken, [checkPushed]],
  ["shared", checkSharedToken, [checkPushed]],
  ["runners", checkRunners, [checkPushed, checkToken]],
  ["host", checkHost, [checkPushed]]
];
var CHECKS = [
  ["config", checkConfig],
  ["token", checkToken],
  ["workflows", checkPushed],
  ["workflows", checkRetiredRouter],
  ["workflows", checkCiNames, [checkPushed]],
  ...FIT,
  ["labels", checkLabels, [checkPushed]],
  ["workflows", checkOutdated, [checkPushed]],
  ["actions", checkActionsOn, [checkPushed]],
  ["workflows", checkCopies, [checkPushed]],
  ["policy", checkPolicy, [checkActionsOn]],
  ["workflows", checkStates, [checkPolicy]],
  ["secrets", checkSecrets, [checkPushed]],
  ["app", checkApp, [checkSecrets]],
  ["programs", checkPrograms, [checkRunners]],
  ["ci", checkCi, [checkCiNames]],
  ["branches", checkLines, [checkToken]],
  ["branches", checkRulesets, [checkToken]],
  ["merging", checkMergeRules, [checkToken]],
  ["merging", checkRequiredChecks, [checkToken]],
  ["sweep", checkSweep],
  ["journal", checkPause],
  ["server", checkServer],
  // Any problem may fail a run, or leave a label with no record.
  ["workflows", checkLastRun, "all"],
  ["journal", checkJournal, "all"]
];
var PROBES = [
  ["probe", probeJournal],
  ["signing", probeSigning]
];
async function doctor(context, options) {
  const { repo, dryRun } = context;
  const checks = options.probe && !dryRun ? [...CHECKS, ...PROBES] : CHECKS;
  try {
    const installation = await readInstallation(context, options.workflows ?? [], options.isHosted);
    const found = await runChecks(checks, installation);
    return { repo, findings: foldByFix(await blameOutdated(found, FIT, installation)) };
  } catch (error) {
    return unreachableRepoReport(repo, error);
  }
}
function unreachableRepoReport(repo, error) {
  const { message, next, reason } = failure(error);
  const fix = reason === "permission-denied" ? "Check its name, and `gh auth status`." : next;
  const causes = error instanceof ConfigError ? error.problems.map((one) => problem(withLocation(one), one.fix)) : [problem(`${repo} cannot be read: ${message}`, fix)];
  return { repo, findings: causes.map((result) => ({ check: "config", ...result })) };
}
function checkConfig({ context: { config } }) {
  const warnings = config.warnings.map((one) => warning(withLocation(one), one.fix));
  const uncounted = costLimitWarnings(config).map(({ message, fix }) => warning(message, fix));
  return orOk([...warnings, ...uncounted], "The configuration is valid.");
}
async function checkToken({ context }) {
  const repo = resolveTarget(context.repo, context.config.facts, context.target) ?? context.repo;
  try {
    const { mayPush } = await context.github.readRepo(repo);
    return [ok(`This token reads ${repo}${mayPush ? ", and may write there" : ""}.`)];
  } catch (error) {
    if (!isDenied(error)) throw error;
    const evidence = `The target ${repo} does not exist, or this token cannot see it.`;
    return [problem(evidence, `Correct its name in ${FACTS_PATH}, or use a token that can.`)];
  }
}
function checkServer({ context: { client } }) {
  if (!client.serverVersion) return [];
  const evidence = `This is Enterprise Server ${client.serverVersion}, where the worker workflow, ubuntu-slim, sub-issues and unsigned branch updates may not work.`;
  return [warning(evidence, 'See "Enterprise Server" in docs/workflows.md.')];
}
function withLocation({ file, line, column, message }) {
  return `${file}:${line}:${column}: ${message}`;
}

// src/setup/init/create-labels.ts
async function createLabels({ client, repo, dryRun }, labels) {
  const created = [];
  const existing = [];
  let problem2;
  try {
    const present2 = await listRepoLabels(client, repo);
    const exists = ({ name }) => present2.some((one) => sameLabel(one, name));
    existing.push(...labels.filter(exists).map(({ name }) => name));
    for (const label2 of labels.filter((one) => !exists(one))) {
      try {
        if (!dryRun) await createLabel(client, repo, label2);
        created.push(label2.name);
      } catch (error) {
        if (!hasStatus(error, 422)) throw error;
        problem2 = error.message;
      }
    }
  } catch (error) {
    problem2 = errorMessage(error);
  }
  const done = /* @__PURE__ */ new Set([...created, ...existing]);
  const left = labels.map(({ name }) => name).filter((name) => !done.has(name));
  return { created, existing, left, problem: problem2 };
}

// src/setup/init/to-do.ts
function listed(tasks) {
  return Array.from(tasks, (task) => typeof task === "string" ? { text: task } : task);
}
function toDo(plan, done) {
  return listed([
    ...fileTasks(plan),
    ...setUpTasks(plan, done.credentials),
    ...lastTasks(plan, done)
  ]);
}
function toDoBeforeMerge(plan, repo, credentials) {
  const inRepo = (command) => /(?:^|\| )gh /.test(command) ? `${command} --repo ${repo}` : command;
  const tasks = listed(setUpTasks(plan, credentials));
  return tasks.map(({ text, commands }) => ({ text, commands: commands?.map(inRepo) }));
}
function* setUpTasks(plan, credentials) {
  yield* toolchainTasks(plan);
  yield* editingTasks(plan);
  yield* runnerTasks(plan);
  yield* hostTokenTasks(plan);
  yield* grantTasks(plan, credentials);
  yield* credentialTasks(plan, credentials);
}
var AT_THE_ROOT = "Commands run at the repo's root, so for a project in a folder such as web/, write:";
var IN_A_FOLDER2 = {
  setup: '"setup": ["sh", "-c", "cd web && npm ci"],',
  verify: '"verify": ["sh", "-c", "cd web && npm test"],'
};
function* toolchainTasks({ toolchain, files, project }) {
  if (!toolchain) return;
  const agents = project.bindings.filter(({ settings }) => settings.agent);
  if (agents.some(({ settings }) => !settings.verify)) {
    const keys = agents.some(({ settings }) => settings.setup) ? "a" : "a `setup` and a";
    const text = `Nothing checks the agent's work yet. Give ${OVERLAY_PATH} ${keys} \`verify\`, such as "verify": ["make", "test"].`;
    yield { text: `${text} ${AT_THE_ROOT}`, commands: [IN_A_FOLDER2.setup, IN_A_FOLDER2.verify] };
  } else if (agents.some(({ settings }) => !settings.setup)) {
    const text = `Nothing installs packages before the agent starts. If \`verify\` needs any, give ${OVERLAY_PATH} a \`setup\`.`;
    yield { text: `${text} ${AT_THE_ROOT}`, commands: [IN_A_FOLDER2.setup] };
  }
  const action = files.find(({ path }) => path.startsWith(SETUP_FOLDER));
  if (action?.change === "created" && toolchain.found.length === 0) {
    yield `If the runner lacks your project's tools, install them in ${action.path}.`;
  }
}
var ALLOWS_TOOLS = /^--(?:allowed-?tools|permission-|dangerously-skip-permissions|settings)/i;
function* editingTasks({ project: { config, bindings } }) {
  for (const name of new Set(bindings.flatMap(({ settings }) => settings.agent ?? []))) {
    const runner = config.overlay.runners?.[name];
    if (runner?.type !== "command" || agentCliOf(runner.argv) !== claude) continue;
    if (runner.argv.some((word) => ALLOWS_TOOLS.test(word))) continue;
    yield `Nothing in the \`argv\` of the runner ${quote(name)} lets claude edit a file. Add ${claude.editing.slice(-2).map(quote).join(", ")} to it.`;
  }
}
function* fileTasks({ files, project: { config, runner, bindings } }) {
  for (const { path } of files.filter(({ change }) => change === "outdated")) {
    const text = `${path} has edits of yours, and is not what the overlay needs now. To replace it, and then redo them:`;
    yield { text, commands: ["loop-router init --force"] };
  }
  const isNew = files.some(({ path, change }) => path === OVERLAY_PATH && change === "created");
  if (!isNew || !runner || config.overlay.extends) return;
  if (runner === "builtin" && !bindings.some(hasWorkJob)) {
    yield `With no agent, only merge, port and release are on. For issues and rework, delete ${OVERLAY_PATH} and run this again with --agent.`;
  }
}
function* runnerTasks({ project, files }) {
  const { config, bindings, ciNames: ciNames2, repos, isHosted } = project;
  const overlay = files.find(({ path }) => path === OVERLAY_PATH);
  if (overlay?.change === "updated") {
    yield `Read the change to ${OVERLAY_PATH}. Its loops are now built in, so the agent only edits files and holds no write token. A release runs no agent: to bump a version, set \`prepare\`. Run \`loop-router init\` too in each repo that extends this file.`;
  }
  const programs = bindings.flatMap(({ runner, settings }) => {
    const program = settings.agent ? config.overlay.runners?.[settings.agent] : runner;
    return program?.type === "command" ? { argv: program.argv } : [];
  });
  if (runsOn(bindings, "routine").length > 0) {
    yield "Create a Claude Code routine with an API trigger, for its fire URL and token. Its prompt is loop-router's examples/routine/prompt.md.";
  }
  if (isHosted) {
    const inputs = routineInputsFor(bindings).map(({ secret }) => secret);
    const secrets = [...bindings.flatMap(serviceSecrets), ...inputs];
    yield `See that the host's App is installed here, and that its file names this repo${secrets.length > 0 ? ` and grants it ${listOf(secrets)}` : ""}.`;
  }
  if (runsOn(bindings, "copilot").length > 0) {
    yield `For Copilot, make a person's token with "Agent tasks" read and write. An App's token is refused.`;
    yield `CI on each push of Copilot's waits until a writer clicks "Approve and run workflows". To skip that, turn off "Require approval for workflow runs" under the repo's Settings, Copilot, Cloud agent. Code that nobody has read then runs with your CI's secrets.`;
  }
  if (runsOn(bindings, "cursor").length > 0) {
    yield "For Cursor, connect it to this repo and make an API key in its dashboard.";
  }
  const unknown = programs.flatMap(({ argv }) => agentCliOf(argv) ? [] : argv.slice(0, 1));
  for (const program of new Set(unknown)) {
    yield `See that the runner has ${quote(program)}, or install it in ${SETUP_FOLDER}. List the secrets that it needs in the overlay's \`pass_env\`, and run \`loop-router init\` again.`;
  }
  const inJob = bindings.filter(worksInJob);
  if (inJob.length > 0) {
    yield "Allow Actions to create pull requests, under the repo's Settings, Actions, General. CI on those waits until someone approves it.";
    yield `The agent of ${listOf(inJob.map(({ loop }) => loop))} holds a write token${inJob.some(({ subject }) => subject === "pull") ? ", and may run a pull request's code" : ""}. Prefer "runner": "builtin" with an "agent", which holds none.`;
  }
  if (inJob.length + programs.length > 0 && repos.length > 0) {
    yield `${FACTS_PATH} names another repo, which the agent's GITHUB_TOKEN does not reach. Give its step a token that does.`;
  }
  if (bindings.some(awaitsCi) && !isHosted && ciNames2.length === 0) {
    yield "No workflow here checks pull requests. Run `loop-router init` again once one does, so that it wakes the loops that wait for CI. With no CI at all, set `no_ci` for the merge and release loops.";
  }
}
function* hostTokenTasks({ files, project, before }) {
  const { isHosted, hasOwnKey, hostUrl, repos } = project;
  if (!isHosted || !files.some(({ path, text }) => path === WORKFLOW_PATHS.worker && text)) return;
  if (hasOwnKey) {
    const text = "The worker holds an App's key, which reaches every repo of that App. To have the host give it narrow tokens instead:";
    yield { text, commands: ["loop-router init --host-url https://HOST"] };
    return;
  }
  const others = repos.slice(1);
  yield `The worker asks the host for its tokens. See that the host's file has ${hostUrl ? `"url": "${hostUrl}"` : 'its own address as "url"'}${others.length > 0 ? `, and ${listOf(others)} in this repo's "reaches"` : ""}.`;
  if (!hostUrl) {
    const text = "Set the host's address for the repo or its organisation, or run this again with --host-url. Until then, every job of the worker fails.";
    yield { text, commands: [`gh variable set ${HOST_VARIABLE}`] };
  }
  if (before.includes("secrets.LOOP_ROUTER_APP_KEY")) {
    const text = "Once these files are on the default branch, take the App's key out of the repo.";
    yield { text, commands: ["gh secret delete LOOP_ROUTER_APP_KEY"] };
  }
}
function grantsIn(text) {
  const asked = new Set(text.match(/(?<=^ +permission-)[\w-]+: \w+/gm));
  return [...asked].filter((one) => one.endsWith("write") || !asked.has(asWrite(one)));
}
function asWrite(grant) {
  return grant.replace(": read", ": write");
}
function* grantTasks({ before, project }, { app, left }) {
  if (!needsApp(project.bindings, project) || asksHost(project)) return;
  if (before.includes("app-id: ") && !before.includes("permission-")) return;
  const asked = ownTokenPermissions(project.config, "reconcile", project.runner === "routine");
  const grants = Object.entries(asked).map(([scope, how]) => `${scope.replace("_", "-")}: ${how}`);
  const held = grantsIn(before);
  const added = grants.filter((one) => !held.includes(one) && !held.includes(asWrite(one)));
  const hadApp = held.length > 0 || !app && !left.some(({ name }) => name === APP_KEY);
  if (!hadApp || added.length === 0) return;
  if (before === "") {
    yield `See that the App has ${listOf(added)}. One that \`init\` made has them all.`;
  } else {
    yield `The workflows now ask the App for ${listOf(added)}, and a job fails if the App lacks one. Grant each in the App's settings, under Permissions & events, and accept the request where the App is installed.`;
  }
}
function* credentialTasks({ project }, report) {
  const { isHosted, privateParent } = project;
  const { app, knownApp, left, isChecked, isOffered, organisation, problem: problem2 } = report;
  const lacks = (wanted) => left.some(({ name }) => name === wanted);
  const lacksOnlyKey = lacks(APP_KEY) && !lacks(APP_ID) && !knownApp && !isHosted;
  const places = `this repo${privateParent ? ` and on ${privateParent}` : ""}`;
  if (app && app.notOn.length > 0) {
    yield {
      text: `Install the App ${app.slug} on ${listOf(app.notOn)}:`,
      commands: [app.installUrl]
    };
  }
  if (knownApp) {
    const text = `See that your App ${knownApp.slug} is installed on ${places}:`;
    yield { text, commands: [knownApp.installUrl] };
  } else if (lacks(APP_ID) && lacks(APP_KEY) && !app) {
    const text = `Unless you have one, create a GitHub App and install it on ${places}.${isChecked ? "" : " For an organisation's repo, add --org."}`;
    const create = `loop-router app create${organisation ? ` --org ${organisation}` : ""}${isHosted ? " --webhook-url https://HOST/webhook" : ""}`;
    yield { text, commands: [create] };
  }
  const named = left.filter(({ name }) => name !== ARTIFACT_KEY);
  if (named.length > 0) {
    const text = [
      `Set the secrets and variables${isChecked ? "" : " that are not set yet"}.`,
      ...named.flatMap(({ name }) => sourceOf(name) ?? []),
      ...lacksOnlyKey ? [
        `${APP_KEY} is a private key of the App that ${APP_ID} names. Generate one in that App's settings.`
      ] : [],
      ...problem2 ? [problem2] : [],
      ...isOffered ? ["Run the same `init` in a terminal and say yes, or set them by hand:"] : []
    ].join(" ");
    const body = (name) => name === APP_ID && knownApp ? ` --body ${knownApp.appId}` : "";
    yield { text, commands: named.map(({ kind, name }) => `gh ${kind} set ${name}${body(name)}`) };
  }
  if (named.length < left.length) {
    const text = `${isChecked ? "Set" : "If this repo is public, set"} the secret that encrypts a ticket on its way to the agent${isHosted ? ", and have the host grant it too" : ""}. Without it, no ticket starts in a public repo.`;
    yield { text, commands: [SET_ARTIFACT_KEY] };
  }
}
function* lastTasks(plan, done) {
  const { labels, credentials, doctor: doctor2 } = done;
  const covered = [
    "labels",
    ...credentials.left.length > 0 ? ["secrets"] : [],
    ...credentials.app?.notOn.length ? ["app"] : []
  ];
  for (const { status, check, evidence, fix } of doctor2?.findings ?? []) {
    const matters = status === "problem" || status === "warning" && check === "config";
    if (matters && !covered.includes(check)) yield `${evidence} ${fix}`;
  }
  if (labels.left.length > 0) {
    yield `Create the labels ${labels.left.map(quote).join(", ")}, or put this right and run \`loop-router init\` again: ${labels.problem}`;
  }
  yield* pushTasks(plan, done);
  if (!doctor2) {
    yield {
      text: "Run the doctor, which has not run yet.",
      commands: ["loop-router doctor --probe"]
    };
  }
  const start = firstLabel(plan);
  if (start) yield start;
}
function* pushTasks(plan, done) {
  const { uncommitted, wouldCommit, otherBranch, isCommitted, hasUnpushed } = done;
  const written = plan.files.filter(isWritten).map(({ path }) => path);
  const paths = uncommitted.length > 0 ? uncommitted : written;
  const merge = otherBranch ? ` You are on ${quote(otherBranch)}, so merge it after the push.` : "";
  if (!isCommitted && paths.length > 0) {
    const commands = [`${commitCommand(commitTitle(plan), paths, wouldCommit)} && git push`];
    yield { text: `Commit the files, and get them onto the default branch.${merge}`, commands };
  } else if (isCommitted || hasUnpushed) {
    yield { text: `Get the commit onto the default branch.${merge}`, commands: ["git push"] };
  }
}
function commitCommand(title, paths, wouldCommit) {
  const commit = `git commit -m "${title}"`;
  const isAllOurs = paths.toSorted().join() === wouldCommit.toSorted().join();
  if (isAllOurs) return `git add :/.github && ${commit}`;
  const named = paths.map((path) => `:/${path}`).join(" ");
  return `git add ${named} && ${commit} ${named}`;
}
function firstLabel(plan) {
  if (!plan.isFirst) return void 0;
  const rules = activeRules(plan.project.config.table).filter(({ label: label2 }) => label2 !== "");
  const rule = rules.find(({ loop }) => loop === LOOPS.issue) ?? rules[0];
  const subject = rule?.event === "issues.labeled" ? "an issue" : "a pull request";
  return rule && `Put the label ${quote(rule.label)} on ${subject} to start ${rule.loop}.`;
}

// src/setup/init/roll-out.ts
var BRANCH = "loop-router/init";
async function rollOut(options) {
  const { repo, client, dryRun } = options;
  const github = githubApi(client);
  const start = await findStart(github, options);
  const plan = await planFiles({
    ...options,
    present: await readRepoFiles(github, repo, start.sha),
    hasFile: async (path) => await github.readFile(repo, path, start.sha) !== void 0,
    readRoot: () => readRoot(client, repo, start.sha)
  });
  const labels = await createLabels(options, labelsInUse(plan.project.config));
  const credentials = await options.credentials.setUp(plan, options);
  const written = plan.files.filter(isWritten);
  const report = {
    repo,
    toolchain: foundIn(plan),
    files: plan.files.map(({ path, change }) => ({ path, change })),
    labels,
    credentials,
    toDo: toDoBeforeMerge(plan, repo, credentials),
    start: firstLabel(plan)
  };
  const { pull, base, isResumed } = start;
  if (written.length === 0 && !isResumed) return { ...report, result: "current" };
  if (written.length === 0 && pull) return { ...report, result: "open", url: pull.url };
  const result = pull ? "updated" : "opened";
  if (dryRun) return { ...report, result, url: pull?.url };
  const title = commitTitle(plan);
  if (written.length > 0) {
    if (start.isLeftOver) await github.deleteRef(repo, `refs/heads/${BRANCH}`);
    const files = new Map(written.map(({ path, text }) => [path, text]));
    const to = { repo, branch: BRANCH, isNew: !isResumed };
    await commitFiles(client, to, { parent: start.sha, message: title, files });
  }
  const body = options.describe(report);
  const { url } = pull ?? await github.openPull(repo, { title, body, head: BRANCH, base });
  return { ...report, result, url };
}
async function findStart(github, { repo, dryRun }) {
  const { defaultBranch: base } = await github.readRepo(repo);
  const [branches, pulls] = await Promise.all([
    github.readBranches(repo),
    github.listPullsOf(repo, BRANCH)
  ]);
  const [tip, sha] = [branches.get(base), branches.get(BRANCH)];
  if (!tip) throw new InputError(`${repo} has no commit yet. Push one first.`);
  const pull = pulls.find(({ state }) => state === "open");
  const isLeftOver = sha !== void 0 && !pull && (pulls.some(({ head }) => head.sha === sha) || await github.isOnBranch(repo, { sha, branch: base }));
  if (!sha || isLeftOver) return { base, sha: tip, isLeftOver, isResumed: false };
  const news = await github.readDiff(repo, { from: sha, to: tip });
  const matters = !news?.isWhole || news.paths.some((path) => /^\.(github|claude)\//.test(path));
  if (!matters || dryRun) return { base, sha, pull, isResumed: true };
  try {
    const message = `Merge ${base} into ${BRANCH}`;
    await github.mergeBranch(repo, { sha: tip, branch: BRANCH, message });
  } catch (cause) {
    if (!hasStatus(cause, 409)) throw cause;
    throw new InputError(
      `${BRANCH} conflicts with ${base}. Resolve that, or delete the branch to start afresh.`,
      { cause }
    );
  }
  return { base, sha: (await github.readBranches(repo)).get(BRANCH) ?? sha, pull, isResumed: true };
}
async function readRepoFiles(github, repo, sha) {
  const read = async (path) => toConfigFile(path, await github.readFile(repo, path, sha));
  const [workflows, overlay, facts] = await Promise.all([
    github.readWorkflowFiles(repo, sha),
    read(OVERLAY_PATH),
    read(FACTS_PATH)
  ]);
  return { workflows, overlay, facts };
}
async function readRoot(client, repo, sha) {
  const names = await listRootFiles(client, repo, sha);
  async function read(name) {
    const file = names.includes(name) ? await githubApi(client).readFile(repo, name, sha) : void 0;
    return new TextDecoder().decode(file?.bytes);
  }
  return { names, read };
}
async function readSuppliers(github, repo, given) {
  const overlay = toConfigFile(OVERLAY_PATH, await github.readFile(repo, OVERLAY_PATH));
  const action = given.action ?? choicesIn(await github.readWorkflowFiles(repo))?.action;
  const [named, own] = [parseParent(given.extends, repo), parentOf(overlay, repo)];
  const suppliers = [];
  if (action) suppliers.push({ repo: repoOfAction(action), holds: "the Action" });
  if (named) suppliers.push({ repo: named.repo, holds: "a shared file" });
  if (own && !sameRepo(own.repo, repo)) suppliers.push({ repo: own.repo, holds: "a shared file" });
  return suppliers;
}

// src/cli/suppliers.ts
async function findSuppliers(session, names, { given = {}, waitsForWrites } = {}) {
  if (!names.some(isPattern)) return [];
  const found = await visitRepos({ ...session.terminal, progress() {
  } }, names, {
    visit: (repo, { client }) => readSuppliers(githubApi(client), repo, given),
    onError: () => [],
    waitsForWrites,
    session
  });
  return found.flat();
}

export {
  labelsInUse,
  emptyOverlay,
  planFiles,
  foundIn,
  commitTitle,
  doctor,
  unreachableRepoReport,
  createLabels,
  toDo,
  rollOut,
  findSuppliers
};
