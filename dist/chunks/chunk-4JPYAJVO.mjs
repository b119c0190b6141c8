import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  KnownError
} from "./chunk-VFH26TMX.mjs";
import {
  cut,
  plainLine
} from "./chunk-VDRQKIBL.mjs";

// src/core/names.ts
function sameLogin(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}
function isLogin(actor, login) {
  return sameLogin(actor.login, login) || actor.isBot && sameLogin(actor.login, `${login}[bot]`);
}
function labelKey(label) {
  return label.trim().normalize("NFKC").toLowerCase();
}
function sameLabel(a, b) {
  return labelKey(a) === labelKey(b);
}
var REPO_NAME = /^[\w-]+\/(?!\.\.?$|.*\.git$)[\w.-]+$/;
function sameRepo(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}
function isActionsBot(login) {
  return /^github-actions(\[bot\])?$/i.test(login);
}
var OWN_BRANCH_PREFIX = "ops/";
var ROUTER_MARKER = "<!-- loop-router:";
var WORKFLOWS_FOLDER = ".github/workflows";
function isWorkflowName(name) {
  return /\.ya?ml$/.test(name);
}
var REPO_PATTERN = /^[\w-]+\/[\w.*?-]+$/;
function matchesRepo(pattern, repo) {
  return repoRegExp(pattern).test(repo);
}
function repoRegExp(pattern) {
  const source = pattern.replaceAll(".", "\\.").replaceAll("?", ".").replaceAll(/\*+/g, ".*");
  return new RegExp(`^${source}$`, "i");
}
function ownerOf(repo) {
  return repo.replace(/\/.*/, "");
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/config/problems.ts
var ConfigError = class extends KnownError {
  problems;
  constructor(problems, options) {
    super("bad-config", problems.map(formatProblem).join("\n"), options);
    this.problems = problems;
  }
};
function formatProblem({ file, line, column, message, fix }) {
  return plainLine(`${file}:${line}:${column}: ${message} ${fix}`);
}
function fileProblem(file, explanation) {
  return { file, line: 1, column: 1, ...explanation };
}
var MAX_PROBLEMS = 50;
var MAX_TEXT = 1e3;
function areTooMany(problems) {
  return problems.length > MAX_PROBLEMS;
}
function* firstOf(problems) {
  let count = 0;
  for (const problem of problems) {
    yield problem;
    if (++count > MAX_PROBLEMS) return;
  }
}
function listProblems(...checks) {
  const problems = checks.flatMap((check) => [...firstOf(check)]);
  const sorted = problems.toSorted(
    (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column
  );
  const shown = sorted.slice(0, MAX_PROBLEMS).map((problem) => ({
    ...problem,
    message: cut(problem.message, MAX_TEXT),
    fix: cut(problem.fix, MAX_TEXT)
  }));
  const next = sorted[MAX_PROBLEMS];
  if (!next) return shown;
  const message = `There are more than these ${MAX_PROBLEMS} problems.`;
  return [...shown, { ...next, message, fix: "Correct them to see the rest." }];
}
var MAX_TYPO_EDITS = 2;
function nearest(word, candidates) {
  const edits = candidates.map((candidate) => editsBetween(word, candidate));
  return candidates[edits.indexOf(Math.min(...edits))];
}
function likelyMeant(word, candidates) {
  const best = nearest(word, candidates);
  return best !== void 0 && editsBetween(word, best) <= MAX_TYPO_EDITS ? best : void 0;
}
function didYouMean(word, candidates) {
  const meant = likelyMeant(word, candidates);
  return meant === void 0 ? "" : `Did you mean ${meant}? `;
}
function editsBetween(a, b) {
  return distance(a.toLowerCase(), b.toLowerCase());
}

export {
  sameLogin,
  isLogin,
  labelKey,
  sameLabel,
  REPO_NAME,
  sameRepo,
  isActionsBot,
  OWN_BRANCH_PREFIX,
  ROUTER_MARKER,
  WORKFLOWS_FOLDER,
  isWorkflowName,
  REPO_PATTERN,
  matchesRepo,
  repoRegExp,
  ownerOf,
  ConfigError,
  formatProblem,
  fileProblem,
  areTooMany,
  listProblems,
  nearest,
  likelyMeant,
  didYouMean
};
