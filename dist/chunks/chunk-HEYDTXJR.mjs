import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  NO_USER_CONFIG,
  beforeStopping,
  folderAt,
  gitIn,
  runProgram,
  withClone,
  withFolder
} from "./chunk-442DBEEO.mjs";
import {
  splitOutput
} from "./chunk-EWLDKUNH.mjs";
import {
  plainLine,
  redact
} from "./chunk-VDRQKIBL.mjs";

// src/core/secrets.ts
var SECRET_NAME = /(?:^|[_-])(?:\w*(?:KEY|TOKEN|SECRET|PASSWORD)|PASS|PAT|AUTH|CREDENTIALS)(?:$|[_-])/i;
var POINTER_NAME = /^GIT_CONFIG_KEY|[_-](?:FILE|PATH|DIR|SOCK|URL|ID|NAME|TYPE)$/i;
var URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/;
var URL_KEY = /(?<=:\/\/\S*)[\w-]{20,}(?![\w.-])/g;
var ORDINARY = /^(?:.{0,7}|[a-z]{1,12})$/;
var SETTING = /^(?:[A-Z]{1,12}|[A-Z][a-z]{1,11}|[a-z]{2,12}(?:-[a-z]+){1,2}-?\d|(?::?\/[a-z\d_.-]+)+)$/;
var PROVIDED_NAME = /^(?:GITHUB_(?:REPOSITORY|SHA|REF|ACTOR|RUN|WORKSPACE|SERVER|API)|RUNNER_|PATH$)/;
function secretsIn(env, passed = []) {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const isSecret = SECRET_NAME.test(name) && !POINTER_NAME.test(name) || passed.includes(name) && !PROVIDED_NAME.test(name) && !SETTING.test(value.trim());
    const text = isSecret ? secretPart(value) : "";
    const lines = text.split("\n").map((line) => line.trim());
    return [
      ...lines.filter((line) => !line.startsWith("-----")),
      ...lines.flatMap((line) => line.match(URL_KEY) ?? []),
      URL_PASSWORD.exec(value)?.[1] ?? ""
    ];
  }).filter((secret) => !ORDINARY.test(secret)).flatMap(formsOf);
}
function secretPart(value) {
  const key = /"private_key"\s*:\s*"(.*?)"/.exec(value)?.[1]?.replaceAll("\\n", "\n") ?? "";
  return key && /"type"\s*:\s*"service_account"/.test(value) ? key : `${value}
${key}`;
}
function formsOf(secret) {
  const encoded = ORDINARY.test(secret) ? [] : base64Forms(secret);
  return [
    .../* @__PURE__ */ new Set([
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret),
      ...encoded,
      ...encoded.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))
    ])
  ];
}
function base64Forms(secret) {
  const bytes = Array.from(new TextEncoder().encode(secret), (byte) => String.fromCharCode(byte));
  return [0, 1, 2].map(
    (offset) => btoa("\0".repeat(offset) + bytes.join("")).slice(
      Math.ceil(offset * 4 / 3),
      Math.floor((offset + bytes.length) * 4 / 3)
    )
  );
}

// src/node/checkout.ts
import { existsSync } from "node:fs";
import { cp, readdir, readFile } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/node/ignored-files.ts
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
function ignoredFiles({ git, folder, gitDir, scratch }) {
  let ofSetUp = [];
  const listOthers = async (...args) => splitOutput(
    await git(["ls-files", "-z", "--others", "--exclude-standard", "--directory", ...args])
  );
  return {
    /** Has git ignore each file that it does not track now, and exempts those from `setAside`. */
    async keepUntracked() {
      const patterns = (await listOthers("--no-empty-directory")).map(
        (path) => `/${path.replaceAll(/[\\*?[ ]/g, "\\$&")}
`
      );
      for (const dir of [gitDir, join(folder, ".git")]) {
        await folderAt(join(dir, "info")).write("exclude", patterns.join(""));
      }
      ofSetUp = await listOthers("--ignored");
    },
    async setAside() {
      const listed = await listOthers("--ignored");
      const paths = listed.filter(
        (path) => !ofSetUp.some((own) => own === path || isInside(path, own) || isInside(own, path)) && !listed.some((other) => isInside(path, other)) && // A name that is not UTF-8 has lost bytes on its way here.
        !path.includes("\uFFFD")
      );
      const aside = await mkdtemp(join(scratch, "ignored-"));
      const moves = paths.map((path, index) => ({
        home: join(folder, path.replace(/\/$/, "")),
        away: join(aside, String(index))
      }));
      for (const { home, away } of moves) await rename(home, away);
      async function putBack() {
        for (const { home, away } of moves) {
          await rm(home, { recursive: true, force: true });
          await mkdir(dirname(home), { recursive: true });
          await rename(away, home);
        }
      }
      return { paths, putBack };
    }
  };
}
function isInside(path, folder) {
  return folder.endsWith("/") && path !== folder && path.startsWith(folder);
}

// src/node/checkout.ts
var CONFLICT_MARKER = "^([<>|]{7}( |$)|={7}[[:space:]]*$)";
var GITLINK = "160000";
async function watchCheckout({ folder }, { scratch, env: { PATH } }) {
  const gitDir = join2(scratch, "git");
  await cp(join2(folder, ".git"), gitDir, { recursive: true, preserveTimestamps: true });
  const gitAt = (path, env2) => gitIn({ cwd: join2(folder, path), env: { PATH, ...NO_USER_CONFIG, ...env2 } });
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: folder };
  const { git } = gitAt(".", env);
  const theirs = gitAt(".", { ...env, GIT_INDEX_FILE: join2(folder, ".git/index") });
  const entries = await readIndex({ git });
  const watched = {
    git,
    folder,
    readTheirs: (...args) => readIndex(theirs, ...args).catch(() => []),
    given: new Map(entries.map((entry) => [entry.path, entry])),
    givenBytes: await hashFiles({ git }, entries)
  };
  const diff = (...args) => git(["diff-tree", "-r", "--no-renames", ...args]);
  const names = async (...args) => splitOutput(await diff("-z", "--name-only", ...args));
  const ignored = ignoredFiles({ git, folder, gitDir, scratch });
  async function restore(tree) {
    await stage(watched);
    await git(["read-tree", "--reset", "-u", tree]);
  }
  return {
    folder,
    snapshot: () => stage(watched).then(() => git(["write-tree"])),
    restore,
    keepAsSetUp: (tree) => ignored.keepUntracked().then(() => restore(tree)),
    setIgnoredAside: () => ignored.setAside(),
    readAsText: (from, to) => diff("--patch", "--unified=0", "--text", "--diff-filter=d", from, to),
    changedFiles: names,
    // Without --text, git would not search a file that `.gitattributes` marks as `-diff`.
    markedFiles: (from, to) => names("--text", `-G${CONFLICT_MARKER}`, from, to),
    async editedSubmodules() {
      const edited = [];
      for (const { path } of (await readIndex({ git })).filter(isGitlink)) {
        const files = await listFolder(join2(folder, path));
        const isCheckedOut = files.includes(".git");
        if (isCheckedOut ? await hasOwnWork(gitAt(path, {})) : files.length > 0) edited.push(path);
      }
      return edited;
    },
    async writePatch(from, to, file) {
      await diff("--binary", `--output=${file}`, from, to);
    }
  };
}
async function stage(watched) {
  const { git, given, readTheirs } = watched;
  const submodules = await readSubmodulePaths(watched);
  const hasLinks = submodules.size > 0 || [...given.values()].some(isGitlink);
  const links = (hasLinks ? await readTheirs() : []).filter(
    (entry) => isGitlink(entry) && (submodules.has(entry.path) || isGitlink(given.get(entry.path)))
  );
  await writeIndex(watched, links);
  await dropFormerSubmodules(watched, submodules);
  const worktrees = await openNestedRepos(watched, submodules);
  const pathspecs = [".", ...worktrees.map((path) => `:(exclude,literal)${path}`)];
  await git(["add", "--all", "--pathspec-from-file=-", "--pathspec-file-nul"], pathspecs.join("\0"));
  const ignored = await readTheirs("--cached", "--ignored", "--exclude-standard");
  const forced = ignored.flatMap((entry) => isGitlink(entry) ? [] : `${entry.path}\0`).join("");
  if (forced) await git(["update-index", "--add", "--remove", "-z", "--stdin"], forced);
  const bumped = links.filter(({ path, id }) => given.get(path)?.id !== id);
  await writeIndex(watched, [...bumped, ...await findUntouched(watched)]);
}
async function readSubmodulePaths({ git, folder }) {
  if (!existsSync(join2(folder, ".gitmodules"))) return /* @__PURE__ */ new Set();
  const query = ["config", "-z", "--file=.gitmodules", "--get-regexp", "^submodule[.].*[.]path$"];
  const settings = splitOutput(await git(query).catch(() => ""));
  return new Set(settings.map((setting) => setting.slice(setting.indexOf("\n") + 1)));
}
async function dropFormerSubmodules(watched, submodules) {
  for (const entry of watched.given.values()) {
    if (!isGitlink(entry) || submodules.has(entry.path)) continue;
    const files = await listFolder(join2(watched.folder, entry.path));
    if (files.length > 0) await writeIndex(watched, [{ ...entry, mode: "0" }]);
  }
}
async function openNestedRepos(watched, submodules) {
  const { git, folder } = watched;
  const others = splitOutput(await git(["ls-files", "-z", "--others", "--exclude-standard"]));
  const worktrees = [];
  const repos = [];
  for (const path of others.flatMap((name) => name.endsWith("/") ? name.slice(0, -1) : [])) {
    const link = await readFile(join2(folder, path, ".git"), "utf8").catch(() => "");
    if (/^gitdir: .*\/worktrees\/[^/]+$/.test(link.trim())) worktrees.push(path);
    else if (!submodules.has(path)) repos.push(path);
  }
  if (repos.length === 0) return worktrees;
  const id = await git(["hash-object", "-w", "--stdin"], "");
  const opener = (path) => ({ mode: "100644", id, path: `${path}/.loop-router-opener` });
  await writeIndex(watched, repos.map(opener));
  return openNestedRepos(watched, submodules);
}
async function findUntouched({ git, given, givenBytes }) {
  const changed = (await readIndex({ git })).filter(
    ({ path, id }) => givenBytes.has(path) && given.get(path)?.id !== id
  );
  const bytes = await hashFiles({ git }, changed);
  return changed.filter(({ path }) => bytes.get(path) === givenBytes.get(path)).map((entry) => ({ ...entry, id: given.get(entry.path)?.id ?? entry.id }));
}
async function hasOwnWork({ git }) {
  const [status, head, moves] = await Promise.all([
    git(["status", "--porcelain"]),
    git(["rev-parse", "HEAD"]),
    git(["reflog", "--format=%H %gs"])
  ]).catch(() => ["unreadable"]);
  return status !== "" || moves?.includes(`${head} commit`) === true;
}
async function hashFiles({ git }, entries) {
  const files = entries.filter(
    ({ mode, path }) => mode.startsWith("100") && !path.includes("\uFFFD")
  );
  if (files.length === 0) return /* @__PURE__ */ new Map();
  const lines = files.map(
    ({ path }) => `"${path.replaceAll(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"
`
  );
  const ids = (await git(["hash-object", "--no-filters", "--stdin-paths"], lines.join(""))).split(
    "\n"
  );
  return new Map(files.map(({ path }, index) => [path, ids[index] ?? ""]));
}
async function readIndex({ git }, ...args) {
  return splitOutput(await git(["ls-files", "-z", "--stage", ...args])).flatMap((line) => {
    const [, mode = "", id = "", path] = /^(\d+) (\w+) 0\t(.*)/s.exec(line) ?? [];
    return path === void 0 ? [] : { mode, id, path };
  });
}
async function writeIndex({ git }, entries) {
  const lines = entries.map(({ mode, id, path }) => `${mode} ${id}	${path}\0`).join("");
  if (lines) await git(["update-index", "--replace", "-z", "--index-info"], lines);
}
function isGitlink(entry) {
  return entry?.mode === GITLINK;
}
function listFolder(path) {
  return readdir(path).catch(() => []);
}

// src/node/log.ts
var MAX_UNWRITTEN = 8 * 1024 * 1024;
var LEFT_OUT = "(The log is not read fast enough, so some of this output is left out.)";
function boundedLog(log) {
  let isDropping = false;
  return (line) => {
    const unwritten = process.stdout.writableLength + process.stderr.writableLength;
    if (unwritten === 0) isDropping = false;
    if (isDropping) return;
    isDropping = unwritten > MAX_UNWRITTEN;
    log(isDropping ? LEFT_OUT : line);
  };
}

// src/node/machine.ts
var WITHHELD = /^(INPUT_|ACTIONS_|LOOP_DISPATCH_|(GITHUB|GH|GH_ENTERPRISE|GITHUB_ENTERPRISE)_TOKEN$|LINEAR_API_KEY$|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/;
function nodeMachine({ env, cwd, log }, credentials) {
  const { secrets } = credentials;
  const isSecret = (name, value = "") => WITHHELD.test(name) || secrets.some((secret) => value.includes(secret));
  const safeEnv = ({ passEnv = [], withholds } = {}) => Object.fromEntries(
    Object.entries({ GITHUB_TOKEN: credentials.token, ...env }).filter(
      ([name, value]) => (passEnv.includes(name) || !isSecret(name, value)) && !withholds?.({ name, holdsSecret: secretsIn({ [name]: value }, passEnv).length > 0 })
    )
  );
  const ofPrograms = secretsIn(env, credentials.passed);
  let known = { count: -1, forms: ofPrograms };
  function hidden() {
    if (known.count !== secrets.length) {
      const forms = [...secrets.flatMap(formsOf), ...ofPrograms];
      known = { count: secrets.length, forms: forms.toSorted((a, b) => b.length - a.length) };
    }
    return known.forms;
  }
  return {
    run: (program) => runProgram({
      cwd,
      ...program,
      env: { ...program.env, ...credentials.plain, ...safeEnv(program) }
    }),
    redact: (text) => redact(text, hidden()),
    log: boundedLog((line) => log(plainLine(redact(line, hidden())))),
    withClone: (url, work) => withClone({ url, token: credentials.token }, safeEnv(), work),
    withFolder,
    beforeStopping,
    folderAt,
    watchCheckout: (clone, scratch) => watchCheckout(clone, { scratch, env })
  };
}

export {
  nodeMachine
};
