import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  SHARED_FLAG,
  findCloneRoot
} from "./chunk-ZABNYUSZ.mjs";
import {
  findApps,
  makeApp
} from "./chunk-E5V4AOBH.mjs";
import "./chunk-SCGRXMO7.mjs";
import {
  commitTitle,
  createLabels,
  doctor,
  emptyOverlay,
  findSuppliers,
  foundIn,
  labelsInUse,
  planFiles,
  rollOut,
  toDo
} from "./chunk-LZXE6WTS.mjs";
import "./chunk-YSFV5MTH.mjs";
import "./chunk-Y53UCTNP.mjs";
import {
  Credentials,
  YES_OR_NO,
  confirm,
  unchecked
} from "./chunk-7WCFM7PL.mjs";
import "./chunk-NNWKYAU4.mjs";
import {
  REPOS_OPERAND,
  areMany,
  namedRepos,
  visitRepos
} from "./chunk-MQZ2WR2N.mjs";
import {
  REPO_FLAGS,
  openContext,
  openSession,
  outputOf,
  repoIfKnown
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-5EFC7SVY.mjs";
import "./chunk-7Y47UIPE.mjs";
import "./chunk-P2CKYL6N.mjs";
import {
  readLocalWorkflowFiles
} from "./chunk-OMNJ74OL.mjs";
import {
  applyChange,
  choicesIn,
  hasFile
} from "./chunk-HW7PRHSW.mjs";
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
  readChoices
} from "./chunk-UOJ7GEU2.mjs";
import "./chunk-RCK4VTZS.mjs";
import {
  describeInit,
  describeRollOutPull,
  describeRollOuts
} from "./chunk-5ZLXUYOP.mjs";
import "./chunk-DSBX6RNN.mjs";
import "./chunk-IQRQDIO6.mjs";
import "./chunk-VAPHMUGN.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-LIZRPBBF.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import {
  readConfigFile,
  readNamedFile,
  readWorkspaceFiles
} from "./chunk-RDZHNX47.mjs";
import "./chunk-XCAXF4AN.mjs";
import "./chunk-5QMZMCT3.mjs";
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
import "./chunk-ATPBYPRX.mjs";
import "./chunk-S5G32BCP.mjs";
import "./chunk-PR5ZAGVW.mjs";
import {
  githubApi
} from "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import {
  parseRepo
} from "./chunk-56ZHGUOV.mjs";
import {
  FACTS_PATH,
  OVERLAY_PATH,
  parseParent
} from "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-NQD6YO2S.mjs";
import "./chunk-PNIMKY22.mjs";
import "./chunk-IWDCXUUF.mjs";
import {
  formatProblem,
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
  stringAt
} from "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/init.ts
import { existsSync } from "node:fs";
import { join as join2 } from "node:path";

// src/setup/init/init.ts
async function init(options) {
  const { clone, dryRun, ask, warn: warn2 } = options;
  const { root, readRoot } = clone;
  const plan = await planFiles({
    ...options,
    readRoot,
    present: { ...readWorkspaceFiles({ root }), workflows: readLocalWorkflowFiles(root) },
    hasFile: (path) => Promise.resolve(hasFile(root, path))
  });
  plan.isFirst ||= clone.isUntracked(OVERLAY_PATH);
  const { config, isHosted } = plan.project;
  if (!dryRun) for (const file of plan.files) applyChange(root, file, file.text);
  const wanted = labelsInUse(config);
  const connect = async () => ({ ...await options.connect(), config });
  const context = await connect().catch(errorMessage);
  const isConnected = typeof context !== "string";
  const labels = isConnected ? await createLabels(context, wanted) : { created: [], existing: [], left: wanted.map(({ name }) => name), problem: context };
  const credentials = isConnected ? await options.credentials.setUp(plan, context) : unchecked(plan);
  const own = [...plan.files.map(({ path }) => path), FACTS_PATH];
  const paths = dryRun ? [] : clone.uncommitted(own);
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
    toDo: toDo(plan, {
      ...done,
      uncommitted: paths,
      wouldCommit: clone.wouldCommit(".github"),
      otherBranch: isConnected && clone.branch !== context.defaultBranch ? clone.branch : void 0,
      hasUnpushed: clone.hasUnpushed(own)
    })
  };
}

// src/cli/clone.ts
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
function openClone(root, terminal) {
  const listed = (...args) => outputOf({ ...terminal, cwd: root }, "git", args)?.split("\n") ?? [];
  return {
    root,
    branch: listed("branch", "--show-current")[0],
    readRoot() {
      const files = readdirSync(root, { withFileTypes: true }).filter((one) => !one.isDirectory());
      const all = files.map(({ name }) => name);
      const ignored = listed("check-ignore", "--", ...all);
      const names = all.filter((name) => !ignored.includes(name));
      const read = (name) => Promise.resolve(names.includes(name) ? readText(join(root, name)) : "");
      return Promise.resolve({ names, read });
    },
    uncommitted(paths) {
      const flags = ["--porcelain", "--untracked-files=all", "--ignored"];
      const changed = listed("status", ...flags, "--", ...paths);
      return paths.filter((path) => changed.some((line) => line.endsWith(` ${path}`)));
    },
    wouldCommit(folder) {
      const added = listed("ls-files", "--modified", "--others", "--exclude-standard", "--", folder);
      const staged = listed("diff", "--cached", "--name-only", "--no-renames");
      return [.../* @__PURE__ */ new Set([...added, ...staged])].filter(Boolean);
    },
    isUntracked: (path) => listed("ls-files", "--others", "--", path).some(Boolean),
    hasUnpushed: (paths) => listed("rev-list", "@{upstream}..", "--", ...paths).some(Boolean),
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
    schedule: {
      value: "cron",
      help: `When reconcile runs, in UTC, and at least twice in look_back_hours. Default: '${HOURLY}'.`
    },
    "sweep-schedule": {
      value: "cron",
      help: `When the sweep runs. It must differ from --schedule. Default: '${DAILY}'.`
    },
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
  const suppliers = await findSuppliers(session, names, { given, waitsForWrites: 0 });
  const repos = await visitRepos(terminal, names, {
    async visit(repo, { client, isByPattern }) {
      const supplier = suppliers.find((one) => sameRepo(one.repo, repo));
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
  const workflows = readLocalWorkflowFiles(root);
  if (workflows.some(({ text }) => text.includes(`uses: ${name}`))) {
    warn(
      terminal,
      `Do not push yet: ${danger}, and whoever does would run code with your secrets. Host a copy, and run \`loop-router init --action ${EXAMPLE_ACTION}\`.`
    );
  }
  const overlay = new TextDecoder().decode(readConfigFile(OVERLAY_PATH, root)?.bytes);
  if (overlay.includes(`.com/${name}/`)) {
    const own = choicesIn(workflows)?.action;
    const { $schema } = emptyOverlay(own && !own.startsWith(`${name}@`) ? own : EXAMPLE_ACTION);
    warn(terminal, `Point "$schema" in ${OVERLAY_PATH} at your own copy, as ${danger}: ${$schema}`);
  }
}
export {
  command
};
