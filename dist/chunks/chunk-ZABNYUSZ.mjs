import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  readWorkspaceConfig
} from "./chunk-RDZHNX47.mjs";
import {
  warn
} from "./chunk-LBO74UWM.mjs";
import {
  FACTS_PATH,
  OVERLAY_PATH
} from "./chunk-4MHOAVV7.mjs";
import {
  formatProblem
} from "./chunk-4JPYAJVO.mjs";

// src/cli/local-config.ts
import { dirname, join, relative, resolve } from "node:path";
var { existsSync } = process.getBuiltinModule("node:fs");
function findCloneRoot(folder) {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? void 0 : findCloneRoot(dirname(folder));
}
function findConfigRoot(cwd) {
  const hasOwn = [OVERLAY_PATH, FACTS_PATH].some((path) => existsSync(join(cwd, path)));
  const root = hasOwn ? cwd : findCloneRoot(cwd) ?? cwd;
  const locate = (path) => path && root !== cwd ? relative(root, resolve(cwd, path)) : path;
  return { root, locate };
}
var SHARED_FLAG = {
  shared: {
    value: "file",
    env: "ROUTE_SHARED",
    help: "A copy of the file that the overlay extends."
  }
};
var CONFIG_FLAGS = {
  overlay: { value: "file", env: "ROUTE_OVERLAY", help: `The overlay. Default: ${OVERLAY_PATH}.` },
  "repo-meta": { value: "file", env: "REPO_META", help: `The repo facts. Default: ${FACTS_PATH}.` },
  ...SHARED_FLAG
};
function readLocalConfig(args, terminal) {
  const { root, locate } = findConfigRoot(terminal.cwd);
  const overlay = locate(args.value("overlay"));
  const config = readWorkspaceConfig({
    root,
    overlay,
    facts: locate(args.value("repo-meta")),
    shared: locate(args.value("shared"))
  });
  for (const warning of config.warnings) warn(terminal, formatProblem(warning));
  return config;
}

export {
  findCloneRoot,
  findConfigRoot,
  SHARED_FLAG,
  CONFIG_FLAGS,
  readLocalConfig
};
