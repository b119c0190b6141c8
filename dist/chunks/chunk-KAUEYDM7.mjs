import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  nodeMachine
} from "./chunk-HEYDTXJR.mjs";
import {
  readConfigFile,
  readNamedFile
} from "./chunk-RDZHNX47.mjs";
import {
  TOKEN_PATH,
  parseHostUrl,
  tokenRefusal,
  tokenReply
} from "./chunk-XCAXF4AN.mjs";
import {
  headline
} from "./chunk-5QMZMCT3.mjs";
import {
  toMarkdown,
  toSummary
} from "./chunk-6PSHPV2W.mjs";
import {
  ExitCode,
  error,
  getIDToken,
  getInput,
  info,
  setOutput,
  setSecret,
  summary,
  warning
} from "./chunk-QQ2SOGEN.mjs";
import {
  readPayloadFile
} from "./chunk-ES3A3G6D.mjs";
import {
  connect
} from "./chunk-OFWA7RQS.mjs";
import {
  parentReader
} from "./chunk-NB3LAW37.mjs";
import {
  GOOGLE_KEY,
  WORKER_FILE,
  agentCliOf,
  cliToInstall,
  isLeftToRun,
  sendJson
} from "./chunk-JBF2WT3Z.mjs";
import {
  describeExit,
  succeeded
} from "./chunk-EWLDKUNH.mjs";
import {
  withoutTitle
} from "./chunk-PZB73RG4.mjs";
import {
  parseRepo,
  parseSubjectNumber,
  parseSwitch
} from "./chunk-56ZHGUOV.mjs";
import {
  BUILTIN,
  SLIM_PASS_MINUTES,
  parentName,
  passMinutesOf
} from "./chunk-4MHOAVV7.mjs";
import {
  parseEvent
} from "./chunk-QQF7B7FF.mjs";
import {
  isRed
} from "./chunk-WHALNUEY.mjs";
import {
  renewed
} from "./chunk-HT5K3NXH.mjs";
import {
  repoApi
} from "./chunk-IWDCXUUF.mjs";
import {
  graphqlUrlOf,
  octokitTransport
} from "./chunk-Q3FHE7MF.mjs";
import {
  GitHubClient
} from "./chunk-HVM6WCRW.mjs";
import {
  InputError,
  KnownError,
  hasStatus,
  stringAt
} from "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS,
  SECOND_MS,
  describeDuration,
  systemClock
} from "./chunk-NLMTXRP3.mjs";
import {
  errorMessage,
  plainLine
} from "./chunk-VDRQKIBL.mjs";

// src/sweep/exposure.ts
function withoutQuotes(message) {
  return message.replace(/".*"/s, '"\u2026"');
}
function withoutTicketText(decision) {
  const { ticket, message, url, checks, wakeUp } = decision;
  const decisions = wakeUp?.decisions.map(withoutTicketText);
  const others = wakeUp && { wakeUp: { ...wakeUp, decisions } };
  if (ticket === void 0) return { ...decision, ...others };
  return {
    ...decision,
    ...others,
    title: void 0,
    url: url && withoutTitle(url),
    message: withoutQuotes(message),
    checks: checks.map((check) => ({ ...check, evidence: withoutQuotes(check.evidence) }))
  };
}
function reportWithoutTicketText(report) {
  const { tickets, digest } = report;
  return {
    ...report,
    tickets: tickets.map(withoutTicketText),
    digest: {
      ...digest,
      needsPerson: digest.needsPerson.map(withoutTicketText),
      ended: digest.ended.map(withoutTicketText)
    }
  };
}

// src/action/agents.ts
import { delimiter, join } from "node:path";
var { env } = process;
var installs = /* @__PURE__ */ new Map();
async function installAgent(machine, argv) {
  const cli = cliToInstall(argv);
  if (!cli) return;
  if (!installs.has(cli)) installs.set(cli, install(machine, cli));
  await installs.get(cli);
}
async function install(machine, { program, install: packages }) {
  const prefix = join(env.RUNNER_TEMP ?? "", "loop-router-agents");
  const exit = await machine.run({
    argv: ["npm", "install", "--global", "--prefix", prefix, ...packages],
    stdin: "",
    timeoutMs: 5 * MINUTE_MS,
    withholds: ({ holdsSecret }) => holdsSecret,
    onLine: (line) => machine.log(line)
  });
  if (!succeeded(exit)) {
    throw new KnownError(
      "runner-unavailable",
      `npm ${describeExit(exit)} when installing ${program}.`,
      {
        next: "See that the runner has npm, and reaches its registry."
      }
    );
  }
  env.PATH = [join(prefix, "bin"), env.PATH].join(delimiter);
}
function withAgents(machine) {
  return {
    ...machine,
    async run(program) {
      await installAgent(machine, program.argv);
      const key = env[GOOGLE_KEY];
      if (!key || !agentCliOf(program.argv)) return machine.run(program);
      return machine.withFolder(async (folder) => {
        const GOOGLE_APPLICATION_CREDENTIALS = await folder.write("key.json", key);
        return machine.run({ ...program, env: { ...program.env, GOOGLE_APPLICATION_CREDENTIALS } });
      });
    }
  };
}

// src/action/inputs.ts
import { join as join2, resolve } from "node:path";

// src/action/implied.ts
function impliedInputs(step) {
  const { given: given2, payload: payload2, folder } = step;
  const mode = given2("mode") ?? "";
  const sent = (names) => Object.fromEntries(
    names.map((name) => [name, stringAt(payload2(), "inputs", name) || void 0])
  );
  if (mode === "auto") {
    return { ...sent(["project", "team"]), mode: modeOfEvent(step), worker: WORKER_FILE };
  }
  if (!isLeftToRun(mode, given2)) return void 0;
  const run = sent(["claim", "number", "ticket"]);
  if (run.claim === void 0) return void 0;
  if (mode === "resume" || mode === "sweep") return { number: run.number, worker: WORKER_FILE };
  const hasPatch = mode !== "finish" || !given2("result-file");
  return {
    ...run,
    "work-dir": hasPatch ? folder : void 0,
    worker: mode === "start" || mode === "work" ? void 0 : WORKER_FILE
  };
}
function modeOfEvent({ given: given2, event: event2, payload: payload2 }) {
  const { name } = event2();
  if (/\.(labeled|opened)$/.test(name)) return "dispatch";
  const cron = stringAt(payload2(), "schedule");
  if (name === "schedule" && cron && cron === given2("sweep-schedule")) return "sweep";
  const chosen = name === "workflow_dispatch" && stringAt(payload2(), "inputs", "mode");
  return chosen === "sweep" || chosen === "doctor" ? chosen : "reconcile";
}
function withinSlimJob(config) {
  const { limits, router_runs_on } = config.overlay;
  const byDefault = passMinutesOf({ ...config, overlay: { ...config.overlay, limits: {} } });
  if (router_runs_on !== void 0 || byDefault > SLIM_PASS_MINUTES) return config;
  const pass_minutes = Math.min(passMinutesOf(config), SLIM_PASS_MINUTES);
  return { ...config, overlay: { ...config.overlay, limits: { ...limits, pass_minutes } } };
}

// src/action/host-token.ts
var WAIT_MS = { finish: 8 * MINUTE_MS, other: 2 * MINUTE_MS };
var FIRST_PAUSE_MS = 2 * SECOND_MS;
var MAX_PAUSE_MS = 30 * SECOND_MS;
var RUN_FINISH_AGAIN = "The agent's work is kept. The router runs this job again at its next pass, or you can: re-run this job alone, which does not run the agent again.";
async function waitForHost(call) {
  const { clock } = call.server;
  const isFinish = call.job.mode === "finish";
  const waitMs = isFinish ? WAIT_MS.finish : WAIT_MS.other;
  const deadline = clock.now() + waitMs;
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs *= 2) {
    try {
      return await askHost(call);
    } catch (cause) {
      if (cause instanceof KnownError) throw cause;
      const message = `The host gave no token: ${errorMessage(cause)}`;
      if (clock.now() >= deadline) {
        const then = isFinish ? RUN_FINISH_AGAIN : "The router then tries again.";
        const next = `See that the host is up, and that jobs can reach it. ${then}`;
        throw new KnownError("host-unreachable", message, { cause, next });
      }
      if (pauseMs === FIRST_PAUSE_MS) {
        call.warn(`${message} Waiting up to ${describeDuration(waitMs)}.`);
      }
      await clock.sleep(Math.min(pauseMs, MAX_PAUSE_MS));
    }
  }
}
async function askHost({ server, host, job, env: env3, getIdToken }) {
  if (!host) {
    throw new InputError(
      "host is empty. Set the variable LOOP_ROUTER_HOST to the host's address, or run `loop-router init --host-url`."
    );
  }
  const url = parseHostUrl("host", host);
  if (!env3.ACTIONS_ID_TOKEN_REQUEST_URL) {
    throw new InputError("host takes `id-token: write`. Add that to this job's `permissions`.");
  }
  const headers = { authorization: `Bearer ${await getIdToken(url)}` };
  const request = { url: url + TOKEN_PATH, headers, body: job };
  const { ok, status, json, code = "no reply" } = await sendJson(server.fetch ?? fetch, request);
  const reply = ok && tokenReply.safeParse(json).data;
  if (reply) return reply;
  const refusal = tokenRefusal.safeParse(json).data;
  if (refusal && status < 500) {
    const next = job.mode === "finish" ? `${refusal.next} ${RUN_FINISH_AGAIN}` : refusal.next;
    throw new KnownError("permission-denied", `The host refuses a token. ${refusal.message}`, {
      next
    });
  }
  if (status === 0) throw new Error(`${url} did not answer (${code}).`);
  throw new Error(`${request.url} answered ${status}. ${refusal?.message ?? ""}`.trim());
}

// src/action/token.ts
var RENEW_AFTER_MS = 30 * MINUTE_MS;
async function obtainToken(server, { repo, given: given2, host, appId, privateKey, job, own }, platform) {
  const credentials = { token: given2 ?? "", secrets: [] };
  const obtained2 = [];
  function adopt(token) {
    platform.mask(token);
    obtained2.push(token);
    credentials.secrets.push(token);
    return credentials.token = token;
  }
  async function release() {
    for (const token of obtained2.splice(0)) {
      const { revokeToken } = await import("./app-MDYO73JI.mjs");
      await revokeToken(new GitHubClient(octokitTransport({ ...server, token }))).catch(
        (error2) => {
          if (hasStatus(error2, 401)) return;
          platform.warn(`A token was not revoked, and ends within the hour: ${errorMessage(error2)}`);
        }
      );
    }
  }
  if (host !== void 0) {
    if (appId || privateKey) throw new InputError("Give either host, or app-id and app-key.");
    const call = { ...platform, server, host, job };
    const { token, shared } = await waitForHost(call);
    const current = renewed(server.clock, adopt(token), {
      afterMs: RENEW_AFTER_MS,
      renew: async () => adopt((await askHost(call)).token)
    });
    const file = shared && { path: shared.path, bytes: new TextEncoder().encode(shared.text) };
    return { credentials, current, shared: file, release };
  }
  if (own && (appId !== void 0 || privateKey !== void 0)) {
    if (!appId || !privateKey) {
      const unset = appId ? "app-key is empty. Set the secret LOOP_ROUTER_APP_KEY" : "app-id is empty. Set the variable LOOP_ROUTER_APP_ID";
      throw new InputError(`${unset}, or run \`loop-router init\`, which offers to make the App.`);
    }
    const { prepareAppToken } = await import("./app-token-ZRFYFZA2.mjs");
    const jobsToken = own.isForSharedFile ? given2 : void 0;
    const { source, create } = await prepareAppToken(server, {
      ...own,
      repo,
      appId,
      privateKey,
      mode: job.mode,
      own: jobsToken,
      onReader: adopt
    }).finally(release);
    if (jobsToken) {
      credentials.token = jobsToken;
      return { credentials, current: jobsToken, source, release };
    }
    const renew = async () => adopt(await create());
    const current = renewed(server.clock, await renew(), { afterMs: RENEW_AFTER_MS, renew });
    return { credentials, current, source, release };
  }
  if (!given2) throw new InputError("github-token is empty. Leave it out to use GITHUB_TOKEN.");
  if (!appId && !privateKey) return { credentials, current: given2, release };
  if (!appId || !privateKey) {
    throw new InputError("app-id and app-key go together. Set both, or neither.");
  }
  const { renewingToken } = await import("./renew-token-5PNVK4DP.mjs");
  const renewal = { appId, privateKey, repo, token: given2, env: platform.env, onRenewed: adopt };
  return { credentials, current: await renewingToken(server, renewal), release };
}

// src/action/inputs.ts
var { env: env2 } = process;
function given(name) {
  const value = getInput(name);
  return value === NOT_GIVEN ? void 0 : value || void 0;
}
var implied;
function carriedFolder() {
  return join2(env2.RUNNER_TEMP ?? "", "work");
}
function readImplied() {
  implied ??= {
    inputs: impliedInputs({
      given,
      event: readEvent,
      payload: readPayload,
      folder: carriedFolder()
    })
  };
  return implied.inputs;
}
function isSelfServing() {
  return readImplied() !== void 0;
}
function input(name) {
  const byEvent = readImplied()?.[name];
  return name === "mode" ? byEvent ?? given(name) : given(name) ?? byEvent;
}
function requiredInput(name, fix) {
  const value = input(name);
  if (!value) throw new InputError(`${name} is empty. ${fix}`);
  return value;
}
function pathInput(name) {
  const path = input(name);
  return path && resolve(workspace(), path);
}
var NOT_GIVEN = "(not given)";
function ifGivenEmpty(name) {
  return env2[`INPUT_${name.toUpperCase()}`]?.trim() === "" ? "" : void 0;
}
function warn(message) {
  warning(plainLine(message));
}
function workspace() {
  return env2.GITHUB_WORKSPACE || process.cwd();
}
function isRerun() {
  return Number(env2.GITHUB_RUN_ATTEMPT) > 1;
}
var event;
var payload;
function readEvent() {
  return event ??= parseEvent(env2.GITHUB_EVENT_NAME, readPayload());
}
function readPayload() {
  const path = env2.GITHUB_EVENT_PATH;
  return payload ??= path ? readPayloadFile(path) : void 0;
}
function obtainsToken() {
  return Boolean(given("host") ?? (implied?.inputs && given("app-key")));
}
function maskSecretInputs() {
  for (const name of ["github-token", "shared-token", "app-key", "fire-url", "fire-token"]) {
    const secret = given(name);
    if (secret) setSecret(secret);
  }
}
async function readJob() {
  readEvent();
  const { context, defaults } = await import("./utils-UG46EAKE.mjs");
  const { apiUrl, serverUrl, runId } = context;
  const proxyFetch = defaults.request?.fetch;
  const graphqlUrl = env2.GITHUB_GRAPHQL_URL || graphqlUrlOf(apiUrl);
  return {
    server: { apiUrl, graphqlUrl, clock: systemClock, fetch: proxyFetch },
    jobUrl: runId ? `${serverUrl}/${env2.GITHUB_REPOSITORY}/actions/runs/${runId}` : void 0
  };
}
var RUN_OVERLAY = "overlay.json";
function readLeftByStart(name) {
  const folder = input("mode") === "work" ? pathInput("work-dir") : void 0;
  return folder ? readConfigFile(name, folder) : void 0;
}
var readParent = async (parent) => {
  const copy = readLeftByStart("shared.json");
  if (copy) return { ...copy, path: parentName(parent) };
  const { shared, credentials } = await obtained ?? {};
  if (shared?.path === parentName(parent)) return shared;
  const client = await openClient(
    input("shared-token") ?? credentials?.token ?? input("github-token")
  );
  return parentReader(repoApi(client))(parent);
};
async function openClient(token) {
  return new GitHubClient(octokitTransport({ ...(await readJob()).server, token }));
}
var obtained;
function targetInput() {
  const target = input("target-repo");
  return target && parseRepo("target-repo", target);
}
function tokenInputs(repo, overlay) {
  const [mode = "dispatch", number] = [input("mode"), input("number")];
  const host = input("host") ?? (env2.ACTIONS_ID_TOKEN_REQUEST_URL ? ifGivenEmpty("host") : void 0);
  return {
    repo,
    given: input("github-token"),
    host,
    appId: input("app-id") ?? ifGivenEmpty("app-id"),
    privateKey: input("app-key") ?? ifGivenEmpty("app-key"),
    own: isSelfServing() ? {
      hasRoutine: (input("fire-url") ?? ifGivenEmpty("fire-url")) !== void 0,
      overlay,
      target: targetInput(),
      isForSharedFile: parseSwitch("app-only-reads", input("app-only-reads"))
    } : void 0,
    job: {
      mode,
      claim: input("claim"),
      number: host && number ? parseSubjectNumber("number", number) : void 0,
      ticket: input("ticket")
    }
  };
}
async function releaseToken() {
  await (await obtained?.catch(() => void 0))?.release();
}
async function openContext(repoName = env2.GITHUB_REPOSITORY) {
  const repo = parseRepo("The repo", repoName);
  const path = input("overlay");
  const overlay = readLeftByStart(RUN_OVERLAY) ?? (path ? readNamedFile(path, workspace()) : void 0);
  const { server, jobUrl } = await readJob();
  const platform = { env: env2, getIdToken: getIDToken, mask: setSecret, warn };
  const { credentials, current, source } = await (obtained ??= obtainToken(
    server,
    tokenInputs(repo, overlay),
    platform
  ));
  credentials.secrets.push(...[input("shared-token"), input("app-key")].flatMap((one) => one ?? []));
  const context = await connect({
    repo,
    target: targetInput(),
    overlay,
    source,
    readParent,
    token: credentials.token,
    fireUrl: input("fire-url") ?? ifGivenEmpty("fire-url"),
    fireToken: input("fire-token"),
    paused: parseSwitch("paused", input("paused")),
    dryRun: parseSwitch("dry-run", input("dry-run")),
    // `finish` runs after the agent's steps, so it cannot hand them another run.
    hasSteps: input("mode") !== "finish",
    worker: input("worker"),
    jobUrl,
    transport: octokitTransport({ ...server, token: current }),
    fetch,
    clock: server.clock,
    env: env2,
    machine({ secrets, passed, plain }) {
      credentials.secrets.push(...secrets);
      const machine = nodeMachine(
        { env: env2, cwd: workspace(), log: info },
        Object.assign(credentials, { passed, plain })
      );
      return isSelfServing() ? withAgents(machine) : machine;
    },
    warn,
    mask: setSecret
  });
  const mayBeSlim = isSelfServing() && input("mode") !== "sweep";
  return mayBeSlim ? { ...context, config: withinSlimJob(context.config) } : context;
}

// src/action/publish.ts
function bareDecision(why) {
  return { ...why, loop: null, checks: [] };
}
var logged = /* @__PURE__ */ new Set();
var hidesTickets = false;
function hideTicketsInLog() {
  hidesTickets = true;
}
function publishEarly(decision) {
  if (isHandedOn(decision)) setOutputs(decision);
  log(decision);
}
async function publish(result) {
  const { main: last, others, summary: summary2, page, minutes } = result;
  const main = [...logged].find(isHandedOn) ?? last;
  setOutputs(main);
  setOutput("page", page ?? "");
  setOutput("minutes", minutes ?? "");
  for (const decision of [...others, last]) log(decision);
  const hasRun = main.claim && main.outcome === "fired";
  if ([...logged].some(isRed) && !hasRun) process.exitCode = ExitCode.Failure;
  try {
    await summary.addRaw(toSummary(summary2)).write();
  } catch (error2) {
    warning(plainLine(`The summary was not written: ${errorMessage(error2)}`));
  }
}
function log(decision) {
  if (logged.has(decision)) return;
  logged.add(decision);
  const write = isRed(decision) ? error : info;
  const { message } = hidesTickets ? withoutTicketText(decision) : decision;
  write(plainLine(`${headline(decision)}. ${message} ${decision.next}`));
}
function setOutputs(decision) {
  for (const [name, value] of Object.entries(outputsOf(decision))) setOutput(name, value ?? "");
}
function isHandedOn({ outcome, runner }) {
  return outcome === "fired" && (runner === "step" || runner === BUILTIN);
}
function outputsOf(decision) {
  const { outcome, reason, loop, repo, number, target, brief, claim, runUrl } = decision;
  const namesLoop = claim !== void 0 || reason === "matched";
  return {
    outcome,
    reason,
    loop: namesLoop && loop || "none",
    repo,
    number,
    ticket: decision.ticket,
    target,
    brief,
    claim,
    work: String(isHandedOn(decision) && decision.runner === BUILTIN),
    "run-url": runUrl && plainLine(runUrl)
  };
}
function annotate(level, problem) {
  const { file, line, column, message, fix } = problem;
  const place = { file: plainLine(file), startLine: line, startColumn: column };
  const report = level === "error" ? error : warning;
  report(plainLine(`${message} ${fix}`), place);
}
function logDocument(document) {
  for (const line of toMarkdown(document).split("\n")) info(plainLine(line));
}

export {
  withoutTicketText,
  reportWithoutTicketText,
  installAgent,
  carriedFolder,
  isSelfServing,
  input,
  requiredInput,
  pathInput,
  workspace,
  isRerun,
  readEvent,
  obtainsToken,
  maskSecretInputs,
  RUN_OVERLAY,
  readParent,
  openClient,
  releaseToken,
  openContext,
  bareDecision,
  hideTicketsInLog,
  publishEarly,
  publish,
  isHandedOn,
  annotate,
  logDocument
};
