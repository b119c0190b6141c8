import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FACTS_PATH,
  OVERLAY_PATH
} from "./chunk-SCSXCNMC.mjs";

// src/cli/clone.ts
import { dirname, join, relative, resolve } from "node:path";
var { existsSync } = process.getBuiltinModule("node:fs");
function cloneAround(folder) {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? void 0 : cloneAround(dirname(folder));
}
function configHome(cwd) {
  const hasOwn = [OVERLAY_PATH, FACTS_PATH].some((path) => existsSync(join(cwd, path)));
  const root = hasOwn ? cwd : cloneAround(cwd) ?? cwd;
  return {
    root,
    locate: (path) => path && root !== cwd ? relative(root, resolve(cwd, path)) : path
  };
}

export {
  cloneAround,
  configHome
};
