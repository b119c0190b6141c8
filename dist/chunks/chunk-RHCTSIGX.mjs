import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  configHome
} from "./chunk-2MUJBNBM.mjs";
import {
  warn
} from "./chunk-N3755BYK.mjs";
import {
  readWorkspaceConfig
} from "./chunk-7BSHPD5H.mjs";
import {
  FACTS_PATH,
  OVERLAY_PATH
} from "./chunk-SCSXCNMC.mjs";
import {
  formatProblem
} from "./chunk-7SK4GX6H.mjs";

// src/cli/local-config.ts
var CONFIG_FLAGS = {
  overlay: {
    value: "file",
    env: "ROUTE_OVERLAY",
    help: `The overlay. Default: ${OVERLAY_PATH}.`
  },
  "repo-meta": {
    value: "file",
    env: "REPO_META",
    help: `The repo facts. Default: ${FACTS_PATH}.`
  }
};
function readLocalConfig(args, context) {
  const home = configHome(context.cwd);
  const config = readWorkspaceConfig({
    root: home.root,
    overlay: home.locate(args.value("overlay")),
    facts: home.locate(args.value("repo-meta"))
  });
  for (const warning of config.warnings) warn(context, formatProblem(warning));
  return config;
}

export {
  CONFIG_FLAGS,
  readLocalConfig
};
