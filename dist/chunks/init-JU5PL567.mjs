import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  SHARED_FLAG,
  findCloneRoot
} from "./chunk-O5QZF2MW.mjs";
import {
  APP_ID,
  APP_KEY,
  Credentials,
  findApps,
  makeApp,
  sourceOf,
  unchecked
} from "./chunk-FV7R2GBG.mjs";
import "./chunk-SCGRXMO7.mjs";
import {
  commitTitle,
  doctor,
  foundIn,
  labelsInUse,
  planFiles
} from "./chunk-HQNA6PRN.mjs";
import "./chunk-YSFV5MTH.mjs";
import "./chunk-Y53UCTNP.mjs";
import {
  YES_OR_NO,
  confirm
} from "./chunk-O5QFSG72.mjs";
import "./chunk-LJB7IIX7.mjs";
import {
  REPOS_OPERAND,
  areMany,
  namedRepos,
  visitRepos
} from "./chunk-JFCDHXSF.mjs";
import {
  REPO_FLAGS,
  openContext,
  openSession,
  outputOf,
  repoIfKnown
} from "./chunk-GIRXDVXT.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  printReport
} from "./chunk-72EDKZCV.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-5EFC7SVY.mjs";
import "./chunk-7Y47UIPE.mjs";
import "./chunk-P2CKYL6N.mjs";
import {
  readLocalWorkflowFiles
} from "./chunk-NPL4C3JC.mjs";
import {
  HOST_VARIABLE,
  SETUP_FOLDER,
  WORKFLOW_PATHS,
  applyChange,
  asksHost,
  choicesIn,
  hasFile,
  isWritten,
  needsApp
} from "./chunk-XMH6AJME.mjs";
import {
  AUTH_NAMES,
  DAILY,
  EXAMPLE_ACTION,
  HOURLY,
  PLACEHOLDER_REPO,
  RUNNER_NAMES,
  parseArgv,
  parseExtends,
  parseLogin,
  readChoices,
  repoOfAction
} from "./chunk-RUBGZYCP.mjs";
import "./chunk-RM3TMIUD.mjs";
import {
  describeInit,
  describeRollOutPull,
  describeRollOuts
} from "./chunk-TNBTAVUD.mjs";
import "./chunk-GAFC3KI7.mjs";
import "./chunk-QX6VSXK5.mjs";
import {
  listOf
} from "./chunk-FGP5FZX6.mjs";
import "./chunk-226BNXX5.mjs";
import "./chunk-MO2ATPAK.mjs";
import "./chunk-442DBEEO.mjs";
import {
  readConfigFile,
  readNamedFile,
  readWorkspaceFiles
} from "./chunk-2EWLLCU4.mjs";
import "./chunk-XCAXF4AN.mjs";
import "./chunk-QSXXPVC3.mjs";
import {
  toMarkdown
} from "./chunk-6PSHPV2W.mjs";
import {
  DRY_RUN_FLAG,
  repoFailure,
  warn
} from "./chunk-LBO74UWM.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import {
  ownTokenPermissions
} from "./chunk-REJLY433.mjs";
import {
  awaitsCi,
  hasWorkJob,
  routineInputsFor,
  runsOn,
  serviceSecrets,
  worksInJob
} from "./chunk-PCNYOFTY.mjs";
import "./chunk-SICKU7G4.mjs";
import {
  commitFiles,
  githubApi
} from "./chunk-G23Z6OTT.mjs";
import {
  parentOf,
  toConfigFile
} from "./chunk-F4BZ3DE4.mjs";
import {
  ARTIFACT_KEY,
  SET_ARTIFACT_KEY,
  agentCliOf
} from "./chunk-NJMJPNWA.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-SG3KE6E4.mjs";
import "./chunk-OA6TUIN5.mjs";
import "./chunk-WQDTK2HQ.mjs";
import {
  parseRepo
} from "./chunk-56ZHGUOV.mjs";
import {
  FACTS_PATH,
  OVERLAY_PATH,
  activeRules,
  parseParent
} from "./chunk-SPHWO2EI.mjs";
import "./chunk-BLUA5MDP.mjs";
import "./chunk-DTM2YG3F.mjs";
import "./chunk-76XL6QS2.mjs";
import {
  LOOPS
} from "./chunk-S7DA7S62.mjs";
import "./chunk-KOB5LS4G.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-PALKJLGK.mjs";
import "./chunk-PNIMKY22.mjs";
import {
  createLabel,
  listRepoLabels,
  listRootFiles
} from "./chunk-54EQE6US.mjs";
import {
  formatProblem,
  sameLabel,
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-EUBH4E6S.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import {
  InputError,
  hasStatus,
  stringAt
} from "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import {
  errorMessage,
  quote
} from "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/init.ts
import { existsSync } from "node:fs";
import { join as join2 } from "node:path";

// src/setup/init/create-labels.ts
async function createLabels({ client, repo, dryRun }, labels) {
  const created = [];
  const existing = [];
  let problem;
  try {
    const present = await listRepoLabels(client, repo);
    const exists = ({ name }) => present.some((one) => sameLabel(one, name));
    existing.push(...labels.filter(exists).map(({ name }) => name));
    for (const label of labels.filter((one) => !exists(one))) {
      try {
        if (!dryRun) await createLabel(client, repo, label);
        created.push(label.name);
      } catch (error) {
        if (!hasStatus(error, 422)) throw error;
        problem = error.message;
      }
    }
  } catch (error) {
    problem = errorMessage(error);
  }
  const done = /* @__PURE__ */ new Set([...created, ...existing]);
  const left = labels.map(({ name }) => name).filter((name) => !done.has(name));
  return { created, existing, left, problem };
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
  const inRepo = (command2) => /(?:^|\| )gh /.test(command2) ? `${command2} --repo ${repo}` : command2;
  const tasks = listed(setUpTasks(plan, credentials));
  return tasks.map(({ text, commands }) => ({ text, commands: commands?.map(inRepo) }));
}
function* setUpTasks(plan, credentials) {
  yield* toolchainTasks(plan);
  yield* runnerTasks(plan);
  yield* hostTokenTasks(plan);
  yield* grantTasks(plan, credentials);
  yield* credentialTasks(plan, credentials);
}
function* toolchainTasks({ toolchain, files, project }) {
  if (!toolchain) return;
  const agents = project.bindings.filter(({ settings }) => settings.agent);
  if (agents.some(({ settings }) => !settings.verify)) {
    const keys = agents.some(({ settings }) => settings.setup) ? "a" : "a `setup` and a";
    yield `Nothing checks the agent's work yet. Give ${OVERLAY_PATH} ${keys} \`verify\`, such as "verify": ["make", "test"].`;
  }
  const action = files.find(({ path }) => path.startsWith(SETUP_FOLDER));
  if (action?.change === "created" && toolchain.found.length === 0) {
    yield `If the runner lacks your project's tools, install them in ${action.path}.`;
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
  const { config, bindings, ciNames, repos, isHosted } = project;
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
  if (bindings.some(awaitsCi) && !isHosted && ciNames.length === 0) {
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
  if (hadApp && added.length > 0) {
    yield `The workflows now ask the App for ${listOf(added)}, and a job fails if the App lacks one. Grant each in the App's settings, under Permissions & events, and accept the request where the App is installed.`;
  }
}
function* credentialTasks({ project }, report) {
  const { isHosted, privateParent } = project;
  const { app, left, isChecked, organisation, problem } = report;
  if (app && app.notOn.length > 0) {
    yield {
      text: `Install the App ${app.slug} on ${listOf(app.notOn)}:`,
      commands: [app.installUrl]
    };
  }
  if ([APP_ID, APP_KEY].every((wanted) => left.some(({ name }) => name === wanted)) && !app) {
    const text = `Unless you have one, create a GitHub App and install it on this repo${privateParent ? ` and on ${privateParent}` : ""}.${isChecked ? "" : " For an organisation's repo, add --org."}`;
    const create = `loop-router app create${organisation ? ` --org ${organisation}` : ""}${isHosted ? " --webhook-url https://HOST/webhook" : ""}`;
    yield { text, commands: [create] };
  }
  const named = left.filter(({ name }) => name !== ARTIFACT_KEY);
  if (named.length > 0) {
    const text = [
      `Set the secrets and variables${isChecked ? "" : " that are not set yet"}.`,
      ...named.flatMap(({ name }) => sourceOf(name) ?? []),
      ...problem ? [problem] : []
    ].join(" ");
    yield { text, commands: named.map(({ kind, name }) => `gh ${kind} set ${name}`) };
  }
  if (named.length < left.length) {
    const text = `${isChecked ? "Set" : "If this repo is public, set"} the secret that encrypts a ticket on its way to the agent${isHosted ? ", and have the host grant it too" : ""}. Without it, no ticket starts in a public repo.`;
    yield { text, commands: [SET_ARTIFACT_KEY] };
  }
}
function* lastTasks({ files, project }, done) {
  const { labels, credentials, doctor: doctor2, hasChanges, isCommitted } = done;
  const covered = ["labels", ...credentials.left.length > 0 ? ["secrets"] : []];
  for (const { status, check, evidence, fix } of doctor2?.findings ?? []) {
    if (status === "problem" && !covered.includes(check)) yield `${evidence} ${fix}`;
  }
  if (labels.left.length > 0) {
    yield `Create the labels ${labels.left.map(quote).join(", ")}, or put this right and run \`loop-router init\` again: ${labels.problem}`;
  }
  if (isCommitted) {
    yield { text: "Get the commit onto the default branch.", commands: ["git push"] };
  } else if (hasChanges || files.some(isWritten)) {
    const commands = ["git add .github && git commit -m 'Set up loop-router' && git push"];
    yield { text: "Commit the files, and get them onto the default branch.", commands };
  }
  if (!doctor2) {
    yield {
      text: "Run the doctor, which has not run yet.",
      commands: ["loop-router doctor --probe"]
    };
  }
  const start = firstLabel(project.config);
  if (start) yield start;
}
function firstLabel({ table }) {
  const rules = activeRules(table).filter(({ label }) => label !== "");
  const rule = rules.find(({ loop }) => loop === LOOPS.issue) ?? rules[0];
  const subject = rule?.event === "issues.labeled" ? "an issue" : "a pull request";
  return rule && `Put the label ${quote(rule.label)} on ${subject} to start ${rule.loop}.`;
}

// src/setup/init/init.ts
async function init(options) {
  const { clone, dryRun, ask, warn: warn2 } = options;
  const { root, readRoot: readRoot2 } = clone;
  const plan = await planFiles({
    ...options,
    readRoot: readRoot2,
    present: { ...readWorkspaceFiles({ root }), workflows: readLocalWorkflowFiles(root) },
    hasFile: (path) => Promise.resolve(hasFile(root, path))
  });
  const { config, isHosted } = plan.project;
  if (!dryRun) for (const file of plan.files) applyChange(root, file, file.text);
  const wanted = labelsInUse(config);
  const connect = async () => ({ ...await options.connect(), config });
  const context = await connect().catch(errorMessage);
  const isConnected = typeof context !== "string";
  const labels = isConnected ? await createLabels(context, wanted) : { created: [], existing: [], left: wanted.map(({ name }) => name), problem: context };
  const credentials = isConnected ? await options.credentials.setUp(plan, context) : unchecked(plan);
  const paths = dryRun ? [] : clone.uncommitted([...plan.files.map(({ path }) => path), FACTS_PATH]);
  const isCommitted = paths.length > 0 && await confirm(ask, `Commit loop-router's files, and no others?`) && clone.commit(paths, commitTitle(plan));
  const checks = { probe: true, isHosted, workflows: readLocalWorkflowFiles(root) };
  const doctorReport = isConnected && !dryRun ? await doctor(context, checks) : void 0;
  if (!doctorReport) for (const warning of config.warnings) warn2(formatProblem(warning));
  const done = { isCommitted, labels, credentials, doctor: doctorReport };
  return {
    dryRun,
    toolchain: foundIn(plan),
    files: plan.files.map(({ path, change }) => ({ path, change })),
    ...done,
    toDo: toDo(plan, { ...done, hasChanges: paths.length > 0 })
  };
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
    start: firstLabel(plan.project.config)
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

// src/cli/clone.ts
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
function openClone(root, terminal) {
  const listed2 = (...args) => outputOf({ ...terminal, cwd: root }, "git", args)?.split("\n") ?? [];
  return {
    root,
    readRoot() {
      const files = readdirSync(root, { withFileTypes: true }).filter((one) => !one.isDirectory());
      const all = files.map(({ name }) => name);
      const ignored = listed2("check-ignore", "--", ...all);
      const names = all.filter((name) => !ignored.includes(name));
      const read = (name) => Promise.resolve(names.includes(name) ? readText(join(root, name)) : "");
      return Promise.resolve({ names, read });
    },
    uncommitted(paths) {
      const changed = listed2("status", "--porcelain", "--untracked-files=all", "--", ...paths);
      return paths.filter((path) => changed.some((line) => line.endsWith(` ${path}`)));
    },
    commit(paths, message) {
      const git = (...args) => execFileSync("git", args, { env: terminal.env, cwd: root, encoding: "utf8", stdio: "pipe" });
      try {
        git("add", "--", ...paths);
        git("commit", "--message", message, "--", ...paths);
        return true;
      } catch (error) {
        const why = stringAt(error, "stderr")?.trim() || errorMessage(error);
        warn(terminal, `The files were not committed: ${why}`);
        return false;
      }
    }
  };
}
function readText(path) {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return "";
  }
}

// src/cli/commands/init.ts
var command = defineCommand({
  summary: "Set this repo up: find its toolchain, write the workflows and an overlay, and create the labels. On a yes it makes the App, sets the secrets and commits. With --pr it does so in any repos, by a pull request in each.",
  operands: REPOS_OPERAND,
  flags: {
    pr: { help: "Open or update a pull request in each repo, and change no local file." },
    extends: { value: "repo[:path]", help: "Make a new overlay extend this shared file." },
    runner: {
      value: "name",
      help: `What runs the loops: ${RUNNER_NAMES.join(", ")}. Default: builtin.`
    },
    agent: {
      value: "command",
      help: "For command and builtin: claude, codex, or a program with its arguments. Default: claude, or none with --runner builtin."
    },
    auth: {
      value: "way",
      help: `How claude is paid for: ${AUTH_NAMES.join(", ")}. Default: what was chosen last, or api-key.`
    },
    setup: {
      value: "command",
      help: "What installs packages before the agent starts. Default: from the repo's files."
    },
    verify: {
      value: "command",
      help: "What checks the agent's work. Default: from the repo's files."
    },
    owner: {
      value: "login",
      help: "Add the daily sweep to a new overlay. This person gets its escalations."
    },
    action: {
      value: "owner/repo@ref",
      help: "Your copy of the Action. It is needed the first time."
    },
    schedule: { value: "cron", help: `When reconcile runs. Default: '${HOURLY}'.` },
    "sweep-schedule": { value: "cron", help: `When the sweep runs. Default: '${DAILY}'.` },
    "private-parent": { help: "The shared file is in a private repo. Default: ask GitHub." },
    ...SHARED_FLAG,
    host: { help: "A host serves the repo: write only the worker workflow, if a loop needs it." },
    "host-url": {
      value: "address",
      help: "With a host: where the worker asks for its tokens. Default: the repo's variable LOOP_ROUTER_HOST."
    },
    "own-key": {
      help: "With a host that jobs cannot reach: the worker holds an App's key instead."
    },
    "no-host": { help: "Go back to workflows for everything." },
    "judge-has-no-tools": {
      help: "The sweep's judge is a program of yours, whose model can run nothing and read no file."
    },
    force: { help: "Replace edited workflows of ours that are out of date." },
    repo: REPO_FLAGS.repo,
    ...DRY_RUN_FLAG
  },
  example: `--action ${EXAMPLE_ACTION}`,
  async run(args, terminal) {
    if (args.has("pr")) return initByPulls(args, terminal);
    if (args.operands.length > 0) {
      throw new InputError(
        "Without --pr, this sets up the current folder. Add --pr for other repos."
      );
    }
    const root = findCloneRoot(terminal.cwd) ?? terminal.cwd;
    const report = await init({
      ...readOptions(args, terminal),
      clone: openClone(root, terminal),
      credentials: new Credentials(personAt(terminal)),
      repo: args.parsed("repo", parseRepo) ?? repoIfKnown(terminal),
      connect: () => openContext(withOverlayIn(root, args), terminal)
    });
    printReport(terminal, args, { data: report, document: describeInit(report) });
    warnOfPlaceholder(root, terminal);
    return EXIT.decided;
  }
});
function readOptions(args, terminal, session) {
  const shared = args.parsed("shared", (_flag, path) => readNamedFile(path, terminal.cwd));
  const ask = async (read) => read(session ??= openSession(terminal));
  return {
    given: {
      ...readChoices(args),
      agent: args.parsed("agent", parseArgv),
      setup: args.parsed("setup", parseArgv),
      verify: args.parsed("verify", parseArgv),
      owner: args.parsed("owner", parseLogin),
      extends: args.parsed("extends", parseExtends)
    },
    force: args.has("force"),
    dryRun: args.has("dry-run"),
    ask: (question) => terminal.ask(question),
    warn: (message) => warn(terminal, message),
    readParent: async (parent) => shared ?? ask(({ readParent }) => readParent(parent)).catch((error) => ({
      message: `The shared file in ${parent.repo} could not be read: ${errorMessage(error)}`,
      fix: "Put that right, or pass a copy with --shared <file>."
    })),
    isPrivate: (repo) => ask(({ client }) => githubApi(client).readRepo(repo)).then(
      ({ isPublic }) => !isPublic,
      () => void 0
    )
  };
}
function personAt(terminal) {
  return {
    ask: (question, options) => terminal.ask(question, options),
    env: terminal.env,
    clock: terminal.clock,
    say: (text) => terminal.stderr.write(`${text}
`),
    findApps: (owner) => findApps(terminal, owner),
    makeApp: (organisation) => makeApp(terminal, organisation)
  };
}
var WRITES_A_REPO = 20;
async function initByPulls(args, terminal) {
  const session = openSession(terminal);
  const options = readOptions(args, terminal, session);
  const { given, dryRun } = options;
  const answers = /* @__PURE__ */ new Map();
  async function askOnce(question) {
    if (question.endsWith(YES_OR_NO)) return void 0;
    if (!answers.has(question)) answers.set(question, await terminal.ask(question));
    return answers.get(question);
  }
  const names = namedRepos(args, terminal);
  const credentials = new Credentials(personAt(terminal), { hasManyRepos: areMany(names) });
  const suppliers = await visitRepos({ ...terminal, progress() {
  } }, areMany(names) ? names : [], {
    visit: (repo, { client }) => readSuppliers(githubApi(client), repo, given),
    onError: () => [],
    waitsForWrites: 0,
    session
  });
  const repos = await visitRepos(terminal, names, {
    async visit(repo, { client, isByPattern }) {
      const supplier = suppliers.flat().find((one) => sameRepo(one.repo, repo));
      if (supplier && isByPattern) return { repo, result: "skipped", holds: supplier.holds };
      const parent = parseParent(given.extends, repo);
      const isParent = parent && sameRepo(parent.repo, repo) && parent.path === OVERLAY_PATH;
      return rollOut({
        ...options,
        repo,
        client,
        credentials,
        given: isParent ? { ...given, extends: void 0 } : given,
        ask: askOnce,
        describe: (report) => toMarkdown(describeRollOutPull(report)),
        warn: (message) => options.warn(`${repo}: ${message}`)
      });
    },
    onError: repoFailure,
    atOnce: 1,
    waitsForWrites: WRITES_A_REPO,
    session
  });
  const document = describeRollOuts(repos, dryRun);
  const hasFailed = repos.some((one) => "error" in one);
  return printReport(terminal, args, { data: { dryRun, repos }, document, hasFailed });
}
function withOverlayIn(root, args) {
  const path = join2(root, OVERLAY_PATH);
  const overlay = existsSync(path) ? path : void 0;
  return { ...args, value: (flag) => flag === "overlay" ? overlay : args.value(flag) };
}
function warnOfPlaceholder(root, terminal) {
  const name = PLACEHOLDER_REPO;
  const danger = `${name} is a placeholder that this project does not own`;
  if (readLocalWorkflowFiles(root).some(({ text }) => text.includes(`uses: ${name}`))) {
    warn(
      terminal,
      `Do not push yet: ${danger}, and whoever does would run code with your secrets. Host a copy, and run \`loop-router init --action ${EXAMPLE_ACTION}\`.`
    );
  }
  const overlay = new TextDecoder().decode(readConfigFile(OVERLAY_PATH, root)?.bytes);
  if (overlay.includes(`.com/${name}/`)) {
    warn(terminal, `Point "$schema" in ${OVERLAY_PATH} at your own copy: ${danger}.`);
  }
}
export {
  command
};
