import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  readTextFile
} from "./chunk-GWL7LSNS.mjs";
import {
  require_picomatch
} from "./chunk-LAFIDN7Q.mjs";
import {
  printReport
} from "./chunk-4XBHCPWJ.mjs";
import {
  DRY_RUN_FLAG,
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import {
  askProgram,
  describeExit,
  fill,
  gitIn
} from "./chunk-ZG5SUDMV.mjs";
import {
  readWorkspaceConfig
} from "./chunk-7BSHPD5H.mjs";
import {
  isList,
  parseMarkdown,
  rowsOf,
  sectionAt,
  textOf,
  titleOf
} from "./chunk-ADYCPPB3.mjs";
import {
  GitError,
  iso_exports,
  splitOutput
} from "./chunk-HFQYFNVT.mjs";
import {
  isRed,
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import {
  MINUTE_MS,
  SECOND_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  strictObject,
  string,
  union,
  unknown
} from "./chunk-5WMGOXZT.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-UX23XDXD.mjs";
import {
  InputError,
  parseCount
} from "./chunk-WVLXA7WV.mjs";
import "./chunk-UBA6BV42.mjs";
import {
  errorMessage,
  quote,
  shellLine
} from "./chunk-ASEIRBYE.mjs";
import {
  __toESM
} from "./chunk-7ERQRZUV.mjs";

// src/cli/commands/board.ts
import { realpathSync } from "node:fs";
import { join as join4, resolve as resolve2 } from "node:path";

// src/board/claims.ts
var REF = "refs/loop-router/board";
var claim = object({
  branch: string(),
  task: string(),
  paths: array(string()),
  at: iso_exports.datetime(),
  /** The board that the row is on. A review's claim has none. */
  board: string().optional()
});
var stored = object({
  version: literal(1),
  claims: array(claim.extend({ slug: string() }))
});
var Claims = class {
  all = /* @__PURE__ */ new Map();
  #git;
  #sha = "";
  constructor({ git }) {
    this.#git = git;
  }
  async refresh() {
    this.#sha = await this.#git(["for-each-ref", "--format=%(objectname)", REF]);
    const text = this.#sha && await this.#git(["cat-file", "blob", this.#sha]);
    const claims = text === "" ? [] : stored.parse(JSON.parse(text)).claims;
    this.all = new Map(claims.map((one) => [one.slug, one]));
    return this;
  }
  /** False when another dispatcher changed the claims first: they are then read again. */
  add(one) {
    return this.#replace([...new Map(this.all).set(one.slug, one).values()]);
  }
  /** Removes exactly these claims, and not a newer one on the same row. */
  async release(claims) {
    const isKept = (one) => !claims.some(({ slug, at }) => slug === one.slug && at === one.at);
    for (; ; ) {
      const kept = [...this.all.values()].filter(isKept);
      if (kept.length === this.all.size || await this.#replace(kept)) return;
    }
  }
  async #replace(claims) {
    const before = this.#sha;
    const sha = await this.#git(
      ["hash-object", "-w", "--stdin"],
      JSON.stringify({ version: 1, id: crypto.randomUUID(), claims })
    );
    try {
      await this.#git(["-c", "core.filesRefLockTimeout=5000", "update-ref", REF, sha, before]);
    } catch (error) {
      await this.refresh();
      if (error instanceof GitError && this.#sha !== before) return false;
      throw error;
    }
    this.#sha = sha;
    this.all = new Map(claims.map((one) => [one.slug, one]));
    return true;
  }
};

// src/board/files.ts
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { unescape } from "node:querystring";

// src/board/paths.ts
var USUAL_FILE = /^(?:(?:Make|Docker|Gem|Proc|Just)file|LICENSE|CODEOWNERS|README)$/;
var NO_PATH = /^(?:|tbd|todo|none|n\/a|\?+|\.{3}|…)$/i;
function isPath(text, { isSure = true } = {}) {
  const hasShape = /[/\\]|\.[\w*{]/.test(text) || USUAL_FILE.test(text);
  const isCode = /\(\)|[=;"'<>|]|^-|^\w+:\/\//.test(text);
  const isPhrase = /\s/.test(text) && !(/\.\w+$/.test(text) && (!isSure || /[/\\]/.test(text)));
  return !NO_PATH.test(text) && !isCode && !isPhrase && (hasShape || !isSure);
}
function looksLikeFile(word) {
  return /\/[^/]*\.\w+$|\w\/$|^[\w-]{2,}\.[a-z]{2,4}$/.test(word) || USUAL_FILE.test(word);
}
function pathsInCode(code) {
  return code.split(/,\s(?![^{]*\})/).map(
    (name) => name.trim().replace(/(?<=\w)(?::(?![/\\])|#L\d).*/, "").replaceAll(/<[\w -]+>/g, "*").replaceAll(/(?<=^|\/)(?:\.{3}|…)(?=\/)|(?<=\/)(?:\.{3}|…)$/g, "**")
  );
}
function normalisePath(written) {
  const path = written.normalize().replaceAll("\\", "/");
  const parts = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/") + (path.endsWith("/") || parts.length === 0 ? "/" : "");
}
function pathsInCell(source) {
  const cell = source.replaceAll(/\[([^[\]]*)\]\([^()]*\)/g, "$1");
  const quoted = Array.from(cell.matchAll(/`([^`]+)`/g), ([, code = ""]) => code);
  const bare = cell.replaceAll(/`[^`]+`|<br\s*\/?>|(?<=^|\s)\([^()]*\)(?=$|[\s,;])/gi, " ").split(/,(?![^{]*\})|[\s;]/).map((word) => word.replaceAll(/\\(?=[_*[\]])|[.:]$/g, "").replace(/^\*\*(\w.*)\*\*$/, "$1"));
  return [
    ...quoted.flatMap(pathsInCode).filter((path) => isPath(path, { isSure: false })),
    ...bare.flatMap(pathsInCode).filter((path) => isPath(path))
  ].map(normalisePath);
}

// src/board/entry.ts
var VERB = String.raw`(?:create|add|new|modify|edit|update|change|delete|remove|rename|move|tests?|docs?)(?:e?d|s)?`;
var ACTION = new RegExp(String.raw`^${VERB}(?: files?)?\s*:`, "i");
var OPENS_WITH_ACTION = new RegExp(String.raw`^(?:${VERB}(?: files?)?\s*:?\s*)?(?:\x60|$)`, "i");
var GROUP = /^[^`:.]{1,40}:\s*(?=`)/;
var ASIDE = /\b(?:risks?|notes?|questions?|scope|not|don['’]t|never|avoid|untouched|unchanged|read|references?|context|related|see|why|done|steps|patterns?|constraints?|(?:verif|accept|depend|exclu)\w+)\b/i;
var ORNAMENT = /^(?:\[[ x]\]|[^\p{L}\d`./_])*/iu;
var CODE_OR_NOTE = /`[^`]*`|(?<![^\s`])\((?:`[^`]*`|[^()`])*\)/g;
var EXPLANATION = /:|\s-\s|[–—]/;
var JOINER = new RegExp(String.raw`^(?:[\s,;+&→]|->|and|or|${VERB})*$`, "i");
function isAside(label) {
  return ASIDE.test(label);
}
function isEntry(line) {
  const text = line.replace(ORNAMENT, "");
  return OPENS_WITH_ACTION.test(text) || ACTION.test(text);
}
function entryOf(line) {
  const entry = readEntry(withoutNotes(line));
  return entry.paths.length > 0 || entry.bare ? entry : readEntry(line);
}
function readEntry(line) {
  const parts = withoutLabel(line.replace(ORNAMENT, "")).split(/`([^`]*)`/);
  const entry = { paths: [] };
  let isExplaining = false;
  for (let index = 0; index < parts.length; index += 2) {
    const [gap = "", code = "", after = ""] = parts.slice(index, index + 3);
    const hasPaths = entry.paths.length > 0;
    if (!isExplaining) entry.bare ??= barePathIn(gap, { isAnywhere: !hasPaths });
    isExplaining ||= hasPaths ? EXPLANATION.test(gap) : gap.includes(":");
    const startsEntry = /[,.;\n]\s*$/.test(gap.slice(-9)) && after.startsWith(":");
    if (isExplaining && !startsEntry) continue;
    const isSure = isExplaining || !JOINER.test(gap);
    entry.paths.push(...pathsInCode(code).filter((path) => isPath(path, { isSure })));
  }
  return entry;
}
function withoutNotes(line) {
  const strip = (text) => text.replaceAll(CODE_OR_NOTE, (found) => found.startsWith("`") ? found : "");
  return strip(strip(line));
}
function withoutLabel(text) {
  const [label = ""] = ACTION.exec(text) ?? GROUP.exec(text) ?? [];
  return isAside(label) || looksLikeFile(label.trim().slice(0, -1)) ? text : text.slice(label.length);
}
function barePathIn(gap, { isAnywhere }) {
  const [head = ""] = gap.split(EXPLANATION);
  const words = head.split(/[\s,;`]+/).filter((word) => !JOINER.test(word));
  return words.map((word) => word.replace(/\.$/, "")).find(
    (word, index) => looksLikeFile(word) && (index === 0 || isAnywhere && word.includes("/"))
  );
}

// src/board/files-to-touch.ts
var LABEL = /^[^\p{L}`]*files to touch\b[^:`\n]{0,20}:?/iu;
function filesToTouch(blocks) {
  const found = sectionsIn(blocks);
  const paths = [...new Set(found.flatMap((entry) => entry.paths).map(normalisePath))];
  const bare = found.find((entry) => entry.bare)?.bare;
  if (bare !== void 0) {
    return { paths, problem: `names ${bare} without backticks under "Files to touch"` };
  }
  return paths.length > 0 ? { paths } : { paths, problem: 'has no backticked path under "Files to touch"' };
}
function sectionsIn(blocks) {
  return blocks.flatMap((block, index) => {
    if (block.type === "heading") {
      return LABEL.test(titleOf(block)) ? sectionAt(blocks, index).flatMap(entriesIn) : [];
    }
    if (block.type !== "paragraph") return sectionsIn(block.children);
    const lines = textOf(block).split("\n");
    const start = lines.findIndex((line) => LABEL.test(line));
    if (start === -1) return [];
    const [first = "", ...rest] = lines.slice(start);
    const end = rest.findIndex((line) => /^[^`:]{1,40}:/.test(line) && !isEntry(line));
    const inline = [first.replace(LABEL, ""), ...upTo(rest, end)].flatMap((line) => withoutNotes(line).split(";")).map(entryOf);
    return end === -1 ? [...inline, ...underLabel(blocks.slice(index + 1)).flatMap(entriesIn)] : inline;
  });
}
var upTo = (items, end) => end === -1 ? items : items.slice(0, end);
function underLabel(following) {
  const end = following.findIndex((block, index) => {
    if (block.type === "hr" || block.tag === "h1" || block.tag === "h2") return true;
    if (block.type !== "paragraph" && block.type !== "heading") return false;
    const [text, next] = [textOf(block), following[index + 1]];
    const leadsToFiles = next && isList(next) && next.children.every(opensWithPath);
    return !isEntry(text) && (isAside(text) || !leadsToFiles);
  });
  return upTo(following, end);
}
function opensWithPath(item) {
  const [line = ""] = textOf(item).split("\n");
  return isEntry(line) && isPath(entryOf(line).paths[0] ?? "");
}
function entriesIn(block) {
  if (isList(block)) return block.children.flatMap(entriesInItem);
  if (block.type === "table") return entriesInTable(block);
  if (block.tag === "code") return [{ paths: [], bare: firstWordsOf(block).find(looksLikeFile) }];
  return textOf(block).split("\n").filter(isEntry).map(entryOf);
}
function firstWordsOf({ text }) {
  return text.match(/(?<=^[ ├└│─-]{0,40})[\w./-]+(?=\s|$)/gm) ?? [];
}
function entriesInTable(table) {
  const [header = [], ...rows] = rowsOf(table);
  const holdsFiles = header.map((cell) => /file|path/.test(titleOf(cell)));
  return rows.flatMap((cells) => {
    const texts = cells.map((cell) => textOf(cell));
    const named = texts.filter((_, column) => holdsFiles[column]);
    return (named.length > 0 ? named : [texts.find((text) => text.includes("`")) ?? ""]).map(
      entryOf
    );
  });
}
function entriesInItem({ children: [first, ...rest] }) {
  const own = entryOf(first ? textOf(first) : "");
  const items = rest.filter(isList).flatMap((list) => list.children);
  const [parent] = own.paths;
  if (parent === void 0) return [own, ...items.flatMap(entriesInItem)];
  const nested = items.filter(opensWithPath).flatMap(entriesInItem);
  const folder = parent.replace(/\/[\w-]+$/, "$&/");
  if (!folder.endsWith("/") || nested.length === 0) return [own, ...nested];
  const inside = nested.map(({ paths, bare }) => ({
    paths: paths.map((path) => path.startsWith(folder) ? path : folder + path),
    bare
  }));
  return [{ ...own, paths: own.paths.slice(1) }, ...inside];
}

// src/board/plan.ts
function slugOf(path) {
  const slug = /(?:^|\/)feature-([\p{L}\d][\p{L}\d._-]*)\.md$/u.exec(path)?.[1];
  return slug === void 0 || /\.\.|\.$|\.lock$/.test(slug) ? void 0 : slug;
}
function parsePlan(markdown, { slug, path }) {
  const blocks = parseMarkdown(markdown);
  const index = blocks.findIndex(
    (block) => block.type === "heading" && titleOf(block) === "summary"
  );
  const summary = index === -1 ? "" : sectionAt(blocks, index).map((block) => textOf(block)).join("\n").trim();
  const files = filesToTouch(blocks);
  return { slug, path, files, branch: `${typeOf(summary, files.paths)}/${slug}` };
}
var BY_FILES = Object.entries({
  test: /(^|\/)(__tests__|tests?|spec|e2e)\/|[._-](test|spec)\.\w+$/i,
  docs: /^docs?\/|\.(md|mdx|rst|adoc)$/i,
  ci: /^\.(github\/workflows|ci|circleci)\/|^\.gitlab-ci\.yml$/,
  chore: /(^|\/)(package(-lock)?\.json|[\w-]+\.lock|pnpm-lock\.yaml|\.[\w.-]+)$/
});
var BY_VERB = Object.entries({
  fix: /^(fix|bug ?fix|hotfix|repair|correct|resolve)(e?s|ed|ing)?\b/i,
  refactor: /^(refactor|restructur|extract|renam|simplif|reorgani[sz]|split|deduplicat)\w*\b/i,
  docs: /^(document(s|ing)?\s|docs:)/i,
  test: /^(tests?:|(add|write)s? (\w+ )?tests\b)/i,
  perf: /^(speeds? up|optimi[sz]es?)\b/i,
  chore: /^(bump|upgrade|chore)s?\b/i
});
function typeOf(summary, paths) {
  const stated = /^(feat|fix|docs|refactor|test|chore|perf|ci|build|style)(\([^)]*\))?!?:/i.exec(
    summary
  )?.[1];
  const opening = summary.replace(/^this (plan|change|task|PR) (will )?/i, "");
  return stated?.toLowerCase() ?? BY_FILES.find(([, kind]) => paths.length > 0 && paths.every((path) => kind.test(path)))?.[0] ?? BY_VERB.find(([, verb]) => verb.test(opening))?.[0] ?? "feat";
}

// src/board/rows.ts
var REQUIRED = ["task", "touches", "plan"];
var OTHER_GROUP = /^(?:(?:run |up )?(?:next|later)|backlog|blocked|waiting|on hold|parked|done|needs a plan)(?: \d+)?$/;
var BLANK = /^(?:|[-–—]+|none|nothing|n\/a)\.?$/i;
function parseBoard(markdown, name) {
  const blocks = parseMarkdown(markdown);
  const sections = blocks.flatMap(
    (block, index) => block.type === "heading" && /^run now\b/.test(titleOf(block)) ? [groupAt(blocks, index)] : []
  );
  if (sections.length === 0) {
    throw new InputError(
      `${name} has no "## Run now" heading. Add it, above a table of Task, Touches and Plan.`
    );
  }
  const lines = markdown.split(/\r\n?|\n/);
  return sections.flat().flatMap((block) => {
    if (block.type === "table") {
      checkWidths(block, lines, name);
      return rowsIn(block, name);
    }
    const raw = block.type === "code_block" || block.type === "fence" ? block.text : textOf(block);
    if (!/\|.*\||feature-\S+\.md/.test(raw) || block.type === "paragraph" && !raw.includes("|")) {
      return [];
    }
    throw new InputError(
      `${name}:${block.line}: This looks like rows, and is no table. A table has a line of |---| under its header, as many columns there as in the header, and no blank line, indent or fence.`
    );
  });
}
function groupAt(blocks, index) {
  const section = sectionAt(blocks, index);
  const end = section.findIndex((block) => OTHER_GROUP.test(titleOf(block)));
  return end === -1 ? section : section.slice(0, end);
}
function checkWidths(table, lines, name) {
  for (const { line = 0, children } of table.children.flatMap((part) => part.children)) {
    const cells = (lines[line - 1] ?? "").trim().replace(/^\|/, "").split(/(?<!\\)\|/);
    if (cells.slice(children.length).some((cell) => !/^\s*(?:<!--.*-->)?$/.test(cell))) {
      throw new InputError(
        `${name}:${line}: The row has more cells than the header. Add the column, or write a | in a cell as \\|.`
      );
    }
  }
}
function rowsIn(table, name) {
  const [header = [], ...rows] = rowsOf(table);
  const columns = header.map(titleOf);
  const missing = REQUIRED.find((column) => !columns.includes(column));
  const misnamed = columns.find(
    (column) => /^(wait|block|depend|models)/.test(column) && column !== "waiting on"
  );
  if (missing ?? misnamed) {
    const problem = missing ? `has no ${missing} column` : `has a column "${misnamed}"`;
    throw new InputError(
      `${name}:${table.line}: The table ${problem}. Its columns are Task, Touches and Plan, and optionally Waiting on and Model.`
    );
  }
  return rows.flatMap((cells) => {
    const cell = (column) => cells[columns.indexOf(column)];
    const text = (column) => {
      const node = cell(column);
      const words = node ? textOf(node).replaceAll("`", "").trim() : "";
      return BLANK.test(words) ? void 0 : words;
    };
    const [task, plan] = [text("task"), planIn(cell("plan"))];
    const isStruck = sourceOf(cell("task")).startsWith("~~");
    if (task === void 0 && (plan === void 0 || isStruck)) return [];
    return [
      {
        task: task ?? plan?.path ?? "",
        touches: pathsInCell(sourceOf(cell("touches"))),
        plan,
        waitingOn: text("waiting on") ?? (isStruck ? "a task that is not struck out" : void 0),
        model: text("model")
      }
    ];
  });
}
function sourceOf(cell) {
  return cell?.children[0]?.text.trim() ?? "";
}
function planIn(cell) {
  const links = cell ? linksIn(cell) : [];
  const url = links.find((link) => /feature-[^/]*\.md/.test(link)) ?? links[0];
  if (url !== void 0) return { path: url.replace(/#.*/, ""), isLink: true };
  const path = /`([^`]+)`/.exec(sourceOf(cell))?.[1] ?? sourceOf(cell);
  return isPath(path) ? { path, isLink: false } : void 0;
}
function linksIn({ type, url = "", children }) {
  return type === "link" ? [url] : children.flatMap(linksIn);
}

// src/board/files.ts
var BOARD_PATH = ".canon/tasks/priority.md";
var USUAL_PLANS = ".canon/plans";
function readBoard(root, file) {
  const name = relative(root, file);
  const folders = /* @__PURE__ */ new Set([USUAL_PLANS, dirname(name)]);
  const rows = parseBoard(readFromRoot(root, name), name).map((row) => {
    if (!row.plan) return { ...row, plan: "Its Plan cell holds no link or path." };
    const { path: cell, isLink } = row.plan;
    const written = (isLink ? unescape(cell) : cell).replaceAll("\\", "/");
    const from = isLink && !written.startsWith("/") ? dirname(file) : root;
    const path = relative(root, join(from, written));
    folders.add(dirname(path));
    return { ...row, slug: slugOf(path), plan: readPlan(root, path) };
  });
  return {
    rows,
    findPlan(slug) {
      const path = [...folders].map((folder) => join(folder, `feature-${slug}.md`)).find((one) => existsSync(resolve(root, one)));
      const plan = path === void 0 ? void 0 : readPlan(root, path);
      return typeof plan === "string" ? void 0 : plan;
    }
  };
}
function readFromRoot(root, path) {
  return readTextFile(root, path).replaceAll(`\`${root}/`, "`");
}
function readPlan(root, path) {
  const slug = slugOf(path);
  if (slug === void 0) {
    return `${path} is not named feature-<slug>.md, with a slug that suits a branch.`;
  }
  try {
    return parsePlan(readFromRoot(root, path), { slug, path });
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

// src/config/loop-schema.ts
var modelName = string().regex(/^\w[\w.:/@[\]-]*$/);
var workflowFile = string().regex(/^[\w.-]+\.ya?ml$/);
var anyLoop = {
  runner: string().min(1).describe(
    "A key of `runners`, or `routine`, `step` or `builtin`. Default: `routine` when `fire-url` is set, else `step`."
  ),
  model: modelName.describe("The model that the runner is told to use, such as `sonnet`."),
  brief: string().min(1).max(2e4).describe("What the agent is told to do, in place of the loop's shipped instructions."),
  min_role: _enum(["read", "triage", "write", "maintain", "admin"]).describe("The least role that may start this loop. Default: `write`."),
  allow_bots: array(string().min(1)).describe("The logins of bots that may start this loop, such as `renovate[bot]`."),
  lease_minutes: int().min(1).max(10080).describe("How long a run may show no progress before a person is told. Default: 120.")
};
var agentSettings = {
  agent: string().min(1).describe("Built-in issue, rework and port: the `command` runner that edits the checkout."),
  verify: array(string()).min(1).describe(
    'Built-in issue, rework and port: a program and its arguments that check the work, such as `["npm", "test"]`.'
  ),
  max_rounds: int().min(1).max(10).describe(
    "Built-in issue, rework and port: how often the agent may run before `verify` has to pass. Default: 3."
  ),
  allow_protected_paths: boolean().describe(
    "Built-in issue, rework and port: whether the agent may change workflows and the router's own configuration."
  )
};
var ciSettings = {
  no_ci: boolean().describe(
    "Built-in merge and release: this repo has no CI, so a commit with no checks may go on."
  ),
  ignore_checks: array(string().min(1)).describe(
    "Built-in merge and release: the names of checks, statuses and workflows to leave out."
  )
};
var mergeSettings = {
  merge_method: _enum(["squash", "merge", "rebase"]).describe("Built-in merge: how a pull request lands. Default: `squash`.")
};
var releaseSettings = {
  tag_prefix: string().regex(/^(\w[\w./@-]*)?$/).describe("Built-in release: what comes before the version in the tag. Default: `v`."),
  publish_workflow: workflowFile.describe(
    "Built-in release: the file name of a workflow to dispatch on the new tag, such as `publish.yml`."
  )
};
var loopSchema = strictObject({
  ...anyLoop,
  ...agentSettings,
  ...ciSettings,
  ...mergeSettings,
  ...releaseSettings
}).partial().describe("The settings of one loop.");
var branchNames = array(
  string().regex(/^([^\s{}*]|\{line\})+$/).describe("A branch's whole name, with no wildcard. `{line}` stands for each live line.")
).min(1);
var branchesSchema = strictObject({
  integration: branchNames.describe("The branches that pull requests may be merged into."),
  release: branchNames.describe("The branches that releases are made from.")
}).partial().describe("The branch model, where it cannot be told from the branches that exist.");
var limitsSchema = strictObject({
  fires_per_hour: int().min(1).describe("The most runs that this repo starts in any hour. The rest wait. Default: 25."),
  fires_per_subject: int().min(1).max(100).describe("The most runs of one loop on one subject in 24 hours. Default: 5."),
  look_back_hours: int().min(1).max(720).describe(
    "How old a label that was never seen may be for reconcile to start it. Default: 72."
  )
}).partial().describe("Brakes on spending.");

// src/board/overlap.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var Territory = class {
  unknown = [];
  #at = /* @__PURE__ */ new Map();
  #below = /* @__PURE__ */ new Map();
  add(track) {
    if (!track.paths) this.unknown.push(track);
    for (const path of track.paths ?? []) {
      const held = { ...areaOf(path), track };
      append(this.#at, held.base, held);
      for (const folder of foldersOf(held.base)) append(this.#below, folder, held);
    }
  }
  find(paths) {
    for (const own of paths.map(areaOf)) {
      const along = [...foldersOf(own.base), own.base].flatMap(
        (folder) => this.#at.get(folder) ?? []
      );
      const held = along.find((other) => meet(own, other)) ?? this.#below.get(own.base)?.find((other) => meet(own, other));
      if (!held) continue;
      const tooWide = widerOf(own, held);
      return { track: held.track, own: own.written, theirs: held.written, tooWide };
    }
    return void 0;
  }
};
function append(index, key, held) {
  const list = index.get(key);
  if (list) list.push(held);
  else index.set(key, [held]);
}
function foldersOf(path) {
  const parts = path === "" ? [] : path.split("/");
  return parts.map((_, depth) => parts.slice(0, depth).join("/"));
}
function areaOf(written) {
  const key = written.toLowerCase().replace(/\/$/, "");
  const wildcard = key.search(/[*?{]/);
  if (wildcard === -1) return { written, key, base: key };
  const matches = (0, import_picomatch.default)(key.replaceAll(/[[\]()!+@]/g, "\\$&"), { dot: true });
  return { written, key, matches, base: key.slice(0, Math.max(0, key.lastIndexOf("/", wildcard))) };
}
function meet(a, b) {
  if (a.matches && b.matches) return globsMeet(a.key, b.key);
  const [{ matches, key: glob }, plain] = a.matches ? [a, b] : [b, a];
  if (!matches || glob.startsWith(`${plain.key}/`)) return true;
  const isCovered = [...foldersOf(plain.key), plain.key].some((path) => path && matches(path));
  const isFolder = plain.written.endsWith("/") || !/\.[^/]*$/.test(plain.key);
  return isCovered || isFolder && depthOf(glob) > depthOf(plain.key);
}
function globsMeet(a, b) {
  const [endA = "", endB = ""] = [a, b].map((glob) => /\.[\w.]+$/.exec(glob)?.[0]);
  if (endA === "" || endB === "") return true;
  const mayShareDepth = depthOf(a) === depthOf(b) || Math.max(depthOf(a), depthOf(b)) === Infinity;
  return mayShareDepth && (endA.endsWith(endB) || endB.endsWith(endA));
}
function depthOf(path) {
  return path.includes("**") ? Infinity : foldersOf(path).length;
}
function widerOf(own, theirs) {
  if (isWide(theirs, own)) return "theirs";
  return isWide(own, theirs) ? "own" : void 0;
}
function isWide(area, other) {
  return area.matches !== void 0 || area.written.endsWith("/") || area.key.length < other.base.length;
}

// src/board/judge.ts
function pathsOf({ touches, plan }) {
  return [.../* @__PURE__ */ new Set([...touches, ...typeof plan === "string" ? [] : plan.files.paths])];
}
function fieldOf({ standings, others }, claims) {
  const territory = new Territory();
  let running = 0;
  for (const { row, work, changed } of standings) {
    const claim2 = claims.get(row.slug ?? "");
    const isRunning = work === "in-flight" || work === "unclaimed" && claim2 !== void 0;
    const paths = isRunning ? [...pathsOf(row), ...claim2?.paths ?? [], ...changed] : changed;
    const hasList = typeof row.plan !== "string" && !row.plan.files.problem;
    const isKnown = hasList || row.touches.length + changed.length > 0 || claim2 !== void 0;
    territory.add({ name: row.task, paths: isRunning && !isKnown ? void 0 : paths });
    running += Number(isRunning);
  }
  for (const track of others) territory.add(track);
  const seen = /* @__PURE__ */ new Set([...standings.map(({ row }) => row.slug), ...others.map(({ slug }) => slug)]);
  for (const { slug, task, paths } of claims.values()) {
    if (!seen.has(slug)) territory.add({ name: task, paths });
  }
  return { territory, running, claims: new Map(claims) };
}
function occupy(field, claim2) {
  field.claims.set(claim2.slug, claim2);
  field.territory.add({ name: claim2.task, paths: claim2.paths });
  field.running++;
}
function obstacleTo({ row, holders, doubt }, plan, field, { model, max }) {
  const { waitingOn } = row;
  if (holders.length > 0) {
    return verdict("claimed", `Its branch is claimed by ${holders.join(", and ")}.`);
  }
  const claim2 = field.claims.get(plan.slug);
  if (claim2) {
    const next = `If no worker has it, run \`loop-router board --release ${plan.slug}\`.`;
    return verdict("held", `It is held by a launch at ${claim2.at}.`, next);
  }
  if (doubt !== void 0) return verdict("row-unverified", doubt);
  if (waitingOn !== void 0) {
    return verdict("waiting-on", `It is held, waiting on ${quote(waitingOn)}.`);
  }
  if (plan.files.problem) {
    return verdict("row-unverified", `Its files are unknown: ${plan.path} ${plan.files.problem}.`);
  }
  const overlap = field.territory.find(pathsOf(row));
  if (overlap) return describeOverlap(row, overlap);
  const [unknown2] = field.territory.unknown;
  if (unknown2) {
    return verdict(
      "row-unverified",
      `${quote(unknown2.name)} is in flight, and its files are unknown.`
    );
  }
  if (field.running >= max) {
    return verdict("at-max", `${field.running} rows are in flight, and --max is ${max}.`);
  }
  return modelProblem(model);
}
function modelProblem(model) {
  if (model === void 0) return verdict("no-model", "No model is named.");
  return modelName.safeParse(model).success ? void 0 : verdict("no-model", `${quote(model)} is not a model's name.`);
}
function describeOverlap({ task }, { track, own, theirs, tooWide }) {
  const message = `It overlaps ${quote(track.name)} on ${own}${own === theirs ? "" : ` and ${theirs}`}.`;
  if (!tooWide) return verdict("overlapping", message);
  const [who, what] = tooWide === "own" ? [task, own] : [track.name, theirs];
  return verdict(
    "overlapping",
    `${message} ${quote(who)} claims all of ${what}.`,
    "Name the files in place of that, or wait for the other work to land."
  );
}

// src/board/launch.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, open, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
var USUAL_LAUNCH = ["claude", "--bg", "--model", "{model}", "-n", "{name}", "{brief}"];
var RETURN_WITHIN_MS = 2 * MINUTE_MS;
var LONGEST_QUOTE = 300;
function argvFor({ settings, controller }, worker, event) {
  const report = controller && ` When ${event}, or a question stops you, message the session with the id ${controller}. Address it by that id, never by name.`;
  const { name, branch, model, plan, task } = worker;
  const values = { name, branch, model, plan, brief: task + (report ?? "") };
  return (settings.launch ?? USUAL_LAUNCH).map((part) => fill(part, values));
}
async function startWorker({ env }, [program = "", ...args], cwd) {
  const folder = await mkdtemp(join2(tmpdir(), "loop-router-"));
  const log = await open(join2(folder, "output"), "w");
  const signal = AbortSignal.timeout(RETURN_WITHIN_MS);
  try {
    const child = spawn(program, args, {
      cwd,
      env,
      detached: true,
      stdio: ["ignore", log.fd, log.fd]
    });
    await once(child, "exit", { signal }).finally(() => child.unref());
    const said = (await readFile(join2(folder, "output"), "utf8")).trim().slice(-LONGEST_QUOTE);
    if (child.exitCode === 0) return verdict("fired", `It is launched. ${said}`.trim());
    const message = `${quote(program)} ended with ${child.exitCode ?? child.signalCode}. ${said}`.trim();
    return verdict("runner-rejected", message, "Fix that, and run the board again.");
  } catch (error) {
    return signal.aborted ? verdict(
      "fire-unknown",
      `${quote(program)} has not returned. It keeps its claim.`,
      "Have `board.launch` start the worker in the background."
    ) : verdict(
      "runner-rejected",
      `${quote(program)} could not be started (${errorMessage(error)}).`,
      "Install it, or set `board.launch` in the overlay."
    );
  } finally {
    await log.close();
    await rm(folder, { recursive: true, force: true });
  }
}

// src/git/local.ts
var USUAL_BASES = ["main", "master", "dev", "develop"];
async function readLocalBranches({ git }, base) {
  const listed = await git([
    "for-each-ref",
    "--format=%(refname) %(symref)",
    "refs/heads",
    "refs/remotes"
  ]);
  const nameOf = (ref) => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, "");
  const baseNames = /* @__PURE__ */ new Set([...USUAL_BASES, base]);
  const branches = /* @__PURE__ */ new Map();
  for (const [ref = "", pointsAt] of listed.split("\n").map((line) => line.split(" "))) {
    const name = nameOf(ref);
    if (pointsAt) baseNames.add(nameOf(pointsAt));
    else if (ref) branches.set(name, { name, refs: [...branches.get(name)?.refs ?? [], ref] });
  }
  const worktrees = await readWorktrees({ git });
  for (const { path, ref, isGone } of worktrees) {
    const branch = branches.get(nameOf(ref));
    if (branch && !isGone) branch.worktree = path;
  }
  if (![...branches.keys()].some((name) => baseNames.has(name))) {
    baseNames.add(nameOf(worktrees[0]?.ref ?? ""));
  }
  const all = [...branches.values()];
  return {
    work: all.filter(({ name }) => !baseNames.has(name)),
    bases: all.filter(({ name }) => baseNames.has(name)).flatMap(({ refs }) => refs)
  };
}
async function readWorktrees({ git }) {
  const records = (await git(["worktree", "list", "--porcelain"])).split("\n\n");
  return records.map((record2) => ({
    path: /^worktree (.*)/m.exec(record2)?.[1] ?? "",
    ref: /^branch (.*)/m.exec(record2)?.[1] ?? "",
    isGone: /^prunable/m.test(record2)
  }));
}
async function readProgress(clone, branch, bases) {
  const { git } = clone;
  const log = await git([
    "log",
    "-z",
    "--format=",
    "--name-only",
    "--no-renames",
    ...branch.refs,
    "--not",
    ...bases,
    "--"
  ]);
  const committed = [...new Set(splitOutput(log))];
  const status = branch.worktree && await git([
    "-C",
    branch.worktree,
    "--no-optional-locks",
    "status",
    "-z",
    "--porcelain",
    "--no-renames",
    "--untracked-files=all"
  ]);
  const dirty = splitOutput(status ?? "").map((entry) => entry.slice(3));
  if (committed.length === 0) {
    if (await git(["rev-list", "--no-merges", ...branch.refs, "--not", ...bases, "--"])) {
      return { state: "unmerged", paths: dirty };
    }
    return { state: await hadCommits(clone, branch, bases) ? "merged" : "fresh", paths: dirty };
  }
  for (const base of bases) {
    const tips = await Promise.all(branch.refs.map((ref) => isRewrittenOnto(clone, ref, base)));
    if (tips.every(Boolean)) return { state: "merged", paths: dirty };
  }
  return { state: "unmerged", paths: [...committed, ...dirty] };
}
async function hadCommits({ git }, { refs: [ref = ""] }, bases) {
  const reflog = await git(["log", "--walk-reflogs", "--format=%gs", ref, "--"]);
  if (/^(commit|cherry-pick)/m.test(reflog)) return true;
  const tip = await git(["rev-parse", ref]);
  return !(await git(["rev-list", "--first-parent", ...bases, "--"])).includes(tip);
}
async function isRewrittenOnto({ git }, ref, base) {
  if (!/^\+/m.test(await git(["cherry", base, ref]))) return true;
  const patchIds = async (args) => (await git(["patch-id", "--stable"], `${await git(args)}
`)).split("\n").map((line) => line.split(" ")[0]);
  const plain = ["--no-color", "--no-ext-diff", "--no-renames"];
  try {
    const paths = splitOutput(
      await git(["diff", "-z", "--name-only", "--no-renames", `${base}...${ref}`, "--"])
    );
    const [whole] = await patchIds(["diff", ...plain, `${base}...${ref}`, "--"]);
    const landed = await patchIds([
      "--literal-pathspecs",
      "log",
      "-p",
      "--format=commit %H",
      ...plain,
      `${ref}..${base}`,
      "--",
      ...paths.slice(0, 500)
    ]);
    return paths.length === 0 || landed.includes(whole);
  } catch (error) {
    if (error instanceof GitError) return false;
    throw error;
  }
}
async function readRemoteRefs({ git }, patterns) {
  const lines = (await git(["ls-remote", "origin", ...patterns])).split("\n").filter(Boolean);
  return new Map(lines.map((line) => [line.split("	")[1] ?? "", line.split("	")[0] ?? ""]));
}

// src/board/roster.ts
var TIMEOUT_MS = 30 * SECOND_MS;
var id = union([string(), number()]).nullish();
var session = union([
  string(),
  object({ id, sessionId: id, name: string().nullish() }).transform(
    ({ id: own, sessionId, name }) => [sessionId ?? own, name && `(${name})`].filter(Boolean).join(" ") || "with no id"
  )
]);
var record = object({
  claimed: boolean(),
  worktree: unknown().optional(),
  sessions: array(session).nullish(),
  refs: array(unknown()).nullish(),
  sessionsReadable: boolean().optional(),
  refsReadable: boolean().optional()
});
async function askRoster({ settings, env, root }, branch) {
  if (!settings.roster) return { workers: [], others: [] };
  const argv = settings.roster.map((part) => fill(part, { branch }));
  const program = { argv, env, cwd: root, stdin: "", timeoutMs: TIMEOUT_MS };
  const { exit, answer } = await askProgram(program, record);
  if (answer) return holdersIn(answer);
  const doubt = `The roster command ${describeExit(exit)}, and printed no record with \`claimed\`.`;
  return { workers: [], others: [], doubt };
}
function holdersIn(answer) {
  const { claimed, worktree, refs, sessionsReadable, refsReadable } = answer;
  const workers = answer.sessions ?? [];
  const others = [
    ...worktree ? [`a worktree${typeof worktree === "string" ? ` at ${worktree}` : ""}`] : [],
    ...(refs ?? []).map((ref) => typeof ref === "string" ? `the ref ${ref}` : "a ref")
  ];
  if (claimed && workers.length + others.length === 0) {
    others.push("something that the roster does not name");
  }
  const unread = sessionsReadable === false && "sessions" || refsReadable === false && "refs";
  return { workers, others, doubt: unread ? `The roster could not read the ${unread}.` : void 0 };
}

// src/board/survey.ts
var slugIn = (branch) => branch.slice(branch.lastIndexOf("/") + 1);
async function survey(desk, board) {
  const { work, bases } = await readLocalBranches(desk, desk.settings.base);
  const remote = await readRemoteBranches(desk);
  const bySlug = new Map(board.rows.map(({ slug }) => [slug, []]));
  const others = [];
  for (const branch of work) {
    const slug = slugIn(branch.name);
    const ofRow = bySlug.get(slug);
    const plan = ofRow ? void 0 : board.findPlan(slug);
    const isLocal = branch.refs[0]?.startsWith("refs/heads/");
    if (!ofRow && !plan && !isLocal && !desk.asksRemote) continue;
    const seen = { ...branch, ...await readProgress(desk, branch, bases) };
    if (ofRow) ofRow.push(seen);
    else if (plan && isInFlight(seen)) {
      const known = !plan.files.problem || seen.paths.length > 0;
      others.push({
        name: branch.name,
        slug,
        paths: known ? [...plan.files.paths, ...seen.paths] : void 0
      });
    } else others.push({ name: branch.name, slug, paths: seen.paths });
  }
  const standings = [];
  for (const row of board.rows) {
    standings.push(await standingOf(desk, row, { branches: bySlug.get(row.slug) ?? [], remote }));
  }
  return { standings, others };
}
function isInFlight({ state, worktree }) {
  return state === "unmerged" || state === "fresh" && worktree !== void 0;
}
async function readRemoteBranches(desk) {
  try {
    const refs = desk.asksRemote ? [...(await readRemoteRefs(desk, ["refs/heads/*"])).keys()] : [];
    return { branches: new Map(refs.map((ref) => [slugIn(ref), ref.replace("refs/heads/", "")])) };
  } catch (error) {
    const said = errorMessage(error).replaceAll(/\/\/[^/@\s]+@/g, "//");
    return { branches: /* @__PURE__ */ new Map(), doubt: `The remote could not be asked: ${said}` };
  }
}
async function standingOf(desk, row, { branches, remote }) {
  const roster = typeof row.plan === "string" ? void 0 : await askRoster(desk, row.plan.branch);
  const workers = (roster?.workers ?? []).map((worker) => `the live worker ${worker}`);
  const local = branches.flatMap(({ refs, worktree, state }) => [
    ...worktree === void 0 ? [] : [`a worktree at ${worktree}`],
    ...refs.map((ref) => `the ref ${ref}${state === "merged" ? ", which is merged" : ""}`)
  ]);
  const onRemote = remote.branches.get(row.slug ?? "");
  const unseen = local.length > 0 ? [] : [...roster?.others ?? [], ...onRemote ? [`${onRemote} on the remote`] : []];
  const doubt = roster?.doubt ?? remote.doubt;
  const isMerged = branches.length > 0 && branches.every(({ state }) => state === "merged");
  const mayBeInFlight = branches.some(isInFlight) || workers.length + unseen.length > 0 || doubt !== void 0;
  const unmerged = mayBeInFlight ? "in-flight" : "unclaimed";
  return {
    row,
    doubt,
    holders: [...workers, ...local, ...unseen],
    work: isMerged ? "merged" : unmerged,
    changed: branches.flatMap(({ paths }) => paths)
  };
}

// src/board/dispatch.ts
async function dispatchBoard(desk, file) {
  const claims = await new Claims(desk).refresh();
  const board = readBoard(desk.root, file);
  const slugs = new Set(board.rows.map(({ slug }) => slug));
  const gone = [...claims.all.values()].filter(
    ({ slug, board: from }) => from === file && !slugs.has(slug)
  );
  if (desk.dryRun) for (const { slug } of gone) claims.all.delete(slug);
  else await claims.release(gone);
  const seen = await survey(desk, board);
  let field = fieldOf(seen, claims.all);
  async function settle(standing, model) {
    const { row } = standing;
    if (typeof row.plan === "string") return verdict("no-plan", row.plan);
    const obstacle = obstacleTo(standing, row.plan, field, { model, max: desk.max });
    if (obstacle) return obstacle;
    const { slug, branch } = row.plan;
    const at = isoTime(desk.clock.now());
    const claim2 = { slug, branch, task: row.task, paths: pathsOf(row), at, board: file };
    if (!desk.dryRun && !await claims.add(claim2)) {
      field = fieldOf(seen, claims.all);
      return settle(standing, model);
    }
    const result = desk.dryRun ? verdict("dry-run", "It would be launched now.") : await startWorker(desk, launchOf(desk, row.plan, model), desk.root);
    if (result.outcome === "failed") {
      await claims.release([claim2]);
      field = fieldOf(seen, claims.all);
    } else occupy(field, claim2);
    return result;
  }
  const rows = [];
  for (const standing of seen.standings) {
    const model = standing.row.model ?? desk.model;
    rows.push({ ...await settle(standing, model), ...describeRow(desk, standing.row, model) });
  }
  return { rows, released: gone.map(({ slug }) => slug) };
}
function launchOf(desk, { slug, branch, path }, model = "<model>") {
  const task = `Carry out the plan at ${path} on a new branch named exactly ${branch} in a worktree of its own, and open a pull request.`;
  return argvFor(
    desk,
    { name: `worker-${slug}`, branch, model, task, plan: path },
    "the pull request opens"
  );
}
function describeRow(desk, { task, plan }, model) {
  if (typeof plan === "string") return { task };
  const { slug, branch, path } = plan;
  return {
    task,
    slug,
    branch,
    plan: path,
    model,
    worker: `worker-${slug}`,
    command: shellLine(launchOf(desk, plan, model))
  };
}
function isExhausted({ rows }) {
  return rows.every(({ reason }) => ["fired", "fire-unknown", "claimed", "held"].includes(reason));
}

// src/board/review.ts
import { basename, dirname as dirname2, join as join3 } from "node:path";
var HOLD_MS = 10 * MINUTE_MS;
async function dispatchReview(desk, subject) {
  const branch = await findBranch(desk, subject);
  const slug = branch.name.slice(branch.name.indexOf("/") + 1).replaceAll("/", "-");
  const { model } = desk;
  const worker = `worker-${slug}`;
  const task = `Answer the review on the pull request of the existing branch ${branch.name} which is checked out here. Push to that branch without force, and open no new pull request.`;
  const argv = argvFor(
    desk,
    { name: worker, branch: branch.name, model: model ?? "<model>", task },
    "you have pushed"
  );
  const main = (await readWorktrees(desk))[0]?.path ?? desk.root;
  const folder = branch.worktree ?? join3(dirname2(main), `${basename(main)}-worktrees`, slug);
  const result = await launchReview(desk, { branch, slug, argv, folder });
  const prepare = branch.worktree ? [] : [shellLine(["git", "worktree", "add", "--force", folder, branch.name])];
  const command2 = [...prepare, shellLine(["cd", folder]), shellLine(argv)].join(" && ");
  return {
    ...result,
    task: `Review of ${branch.name}`,
    slug,
    branch: branch.name,
    model,
    worker,
    command: command2
  };
}
async function launchReview(desk, { branch, slug, argv, folder }) {
  const { workers, doubt } = await askRoster(desk, branch.name);
  if (workers.length > 0) {
    return verdict(
      "claimed",
      "A live worker holds the branch.",
      `Message ${workers.join(" or ")} instead.`
    );
  }
  const obstacle = doubt === void 0 ? modelProblem(desk.model) : verdict("row-unverified", doubt);
  if (obstacle) return obstacle;
  const claims = await new Claims(desk).refresh();
  const now = desk.clock.now();
  const claim2 = {
    slug: `review:${slug}`,
    branch: branch.name,
    task: branch.name,
    paths: [],
    at: isoTime(now)
  };
  do {
    const earlier = claims.all.get(claim2.slug);
    if (earlier && now < Date.parse(earlier.at) + HOLD_MS) {
      return verdict(
        "held",
        `A worker was launched for this review at ${earlier.at}.`,
        `Message it, or run \`loop-router board --release ${slug}\`.`
      );
    }
    if (desk.dryRun) return verdict("dry-run", `It would be launched now, in ${folder}.`);
  } while (!await claims.add(claim2));
  let result;
  try {
    if (!branch.worktree) await addWorktree(desk, branch, folder);
    result = await startWorker(desk, argv, folder);
    return result;
  } finally {
    if (!result || result.outcome === "failed") await claims.release([claim2]);
  }
}
async function addWorktree({ git }, { name, refs: [known] }, folder) {
  const ref = known ?? `refs/remotes/origin/${name}`;
  if (!known) await git(["fetch", "--quiet", "origin", `refs/heads/${name}:${ref}`]);
  if (!ref.startsWith("refs/heads/")) await git(["branch", "--track", name, ref]);
  await git(["worktree", "add", "--quiet", "--force", folder, name]);
}
async function findBranch(desk, subject) {
  const { work } = await readLocalBranches(desk, desk.settings.base);
  const number2 = /^(?:#|https?:\/\/\S+\/pull\/)?(\d+)(?:[/#?]\S*)?$/.exec(subject)?.[1];
  const isBranch = number2 === void 0 || work.some(({ name: name2 }) => name2 === subject);
  const name = isBranch ? subject : await headBranchOf(desk, number2);
  const local = work.find((branch) => branch.name === name);
  if (local) return local;
  const ref = `refs/heads/${name}`;
  const onRemote = await readRemoteRefs(desk, ["HEAD", ref]).catch(() => /* @__PURE__ */ new Map());
  if (onRemote.has(ref) && onRemote.get(ref) !== onRemote.get("HEAD")) return { name, refs: [] };
  throw new InputError(
    `${quote(name)} is no work branch here or on origin. Pass the pull request's head branch.`
  );
}
async function headBranchOf(desk, number2) {
  const head = `refs/pull/${number2}/head`;
  const refs = await readRemoteRefs(desk, [head, "refs/heads/*"]);
  const names = [...refs].flatMap(
    ([ref, sha]) => ref !== head && sha === refs.get(head) ? ref.replace("refs/heads/", "") : []
  );
  if (names.length === 1 && names[0] !== void 0) return names[0];
  const problem = names.length > 1 ? `could be any of ${names.join(", ")}` : "has no branch on origin; it may be a fork's";
  throw new InputError(`Pull request ${number2} ${problem}. Pass the branch's name.`);
}

// src/report/board.ts
var WORDS = {
  fired: "launched",
  "dry-run": "would launch",
  "waiting-on": "held",
  "row-unverified": "unverified",
  "runner-rejected": "launch failed"
};
function describeBoard({ rows, released }) {
  const document = rows.flatMap(describeRow2);
  if (rows.length === 0) document.push({ heading: "Run now is empty." });
  if (released.length > 0) {
    document.push({
      heading: `Released, as their rows have left the board: ${released.join(", ")}`
    });
  }
  return document;
}
function describeRow2({
  outcome,
  reason,
  task,
  branch,
  model,
  worker,
  message,
  next,
  command: command2
}) {
  const isStarted = outcome === "fired" || reason === "dry-run";
  const document = [{ heading: `${WORDS[reason] ?? reason}: ${task}` }];
  if (branch) {
    document.push({
      verbatim: isStarted ? `branch=${branch} model=${model} worker=${worker}` : `branch=${branch}`
    });
  }
  document.push({ line: isStarted ? [message] : [message, { advice: next }] });
  if (command2 && (outcome === "waiting" || outcome === "failed")) {
    document.push({ verbatim: command2 });
  }
  return document;
}

// src/cli/commands/board.ts
var command = defineCommand({
  summary: `Launch a background worker for each row of a plan board that is safe to start. Default: ${BOARD_PATH}.`,
  operands: ["[file]"],
  flags: {
    model: { value: "name", help: "The model for rows that name none." },
    controller: { value: "id", help: "The id of the session that workers report to." },
    max: { value: "n", help: "The most rows in flight at once. Default: no limit." },
    remote: { help: "Also ask origin for its branches." },
    watch: { help: "Repeat until Run now is empty or every row is claimed." },
    interval: { value: "seconds", help: "The pause between passes. Default: 60." },
    review: { value: "branch|n", help: "Launch a worker to answer this pull request's review." },
    release: { value: "slug", help: "Release this row's claim." },
    overlay: { value: "file", help: "An overlay to use in place of the clone's own." },
    ...DRY_RUN_FLAG,
    ...JSON_FLAG
  },
  example: "--model sonnet --dry-run",
  async run(args, context) {
    const modes = ["watch", "review", "release"].filter((flag) => args.has(flag));
    if (modes.length > 1) throw new InputError(`--${modes.join(" and --")} do not go together.`);
    const desk = await openDesk(args, context);
    if (args.has("release")) return release(desk, args, context);
    if (args.has("review")) {
      const rows = [await dispatchReview(desk, args.value("review") ?? "")];
      return print(context, args, { rows, released: [] });
    }
    const [named] = args.operands;
    const file = named === void 0 ? join4(desk.root, BOARD_PATH) : resolve2(realpathSync(context.cwd), named);
    if (args.has("watch") && !desk.dryRun) {
      return watch(() => dispatchBoard(desk, file), args, context);
    }
    return print(context, args, await dispatchBoard(desk, file));
  }
});
async function watch(runPass, args, context) {
  const pauseMs = parseCount("--interval", args.value("interval") ?? "60") * SECOND_MS;
  const isJson = args.has("json");
  for (let shown = ""; ; await context.clock.sleep(pauseMs)) {
    const pass = await runPass();
    const isNews = JSON.stringify(pass) !== shown && (pass.rows.length > 0 || isJson);
    shown = JSON.stringify(pass);
    const exitCode = isNews ? print(context, args, pass) : EXIT.decided;
    if (exitCode !== EXIT.decided) return exitCode;
    if (isExhausted(pass)) {
      const output = isJson ? context.stderr : context.stdout;
      output.write(
        `Stopped: ${pass.rows.length === 0 ? "Run now is empty" : "every row is claimed"}.
`
      );
      return exitCode;
    }
  }
}
async function openDesk(args, { cwd, env, clock }) {
  const root = await gitIn({ cwd, env }).git(["rev-parse", "--show-toplevel"]).catch((cause) => {
    throw new InputError(
      "This folder is not in a git clone. Run it in the one that the board is for.",
      { cause }
    );
  });
  const overlay = args.value("overlay");
  const settings = readWorkspaceConfig({ root, overlay: overlay && resolve2(cwd, overlay) }).overlay.board ?? {};
  const max = args.value("max");
  return {
    ...gitIn({ cwd: root, env }),
    root,
    env,
    clock,
    settings,
    model: args.value("model") ?? settings.model,
    controller: args.value("controller"),
    asksRemote: args.has("remote"),
    max: max === void 0 ? Infinity : parseCount("--max", max),
    dryRun: args.has("dry-run")
  };
}
async function release(desk, args, context) {
  const name = args.value("release") ?? "";
  const claims = await new Claims(desk).refresh();
  const found = [...claims.all.values()].filter(
    ({ slug, branch }) => [slug, branch].includes(name) || slug === `review:${name}`
  );
  if (!desk.dryRun) await claims.release(found);
  const held = [...claims.all.keys()].join(", ") || "none";
  const heading = found.length > 0 ? `${desk.dryRun ? "Would release" : "Released"} ${name}.` : `${name} has no claim. Held: ${held}.`;
  printReport(context, args, {
    data: { rows: [], released: found.map(({ slug }) => slug) },
    document: [{ heading }]
  });
  return EXIT.decided;
}
function print(context, args, pass) {
  printReport(context, args, { data: pass, document: describeBoard(pass) });
  if (pass.rows.some(({ reason }) => reason === "no-model")) return EXIT.misused;
  return pass.rows.some(isRed) ? EXIT.failed : EXIT.decided;
}
export {
  command
};
