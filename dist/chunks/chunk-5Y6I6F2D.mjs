import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  warn
} from "./chunk-N3755BYK.mjs";
import {
  readWorkspaceConfig
} from "./chunk-NCKZJCTM.mjs";
import {
  FACTS_PATH,
  OVERLAY_PATH
} from "./chunk-JD6HMO2Q.mjs";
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
  const config = readWorkspaceConfig({
    root: context.cwd,
    overlay: args.value("overlay"),
    facts: args.value("repo-meta")
  });
  for (const warning of config.warnings) warn(context, formatProblem(warning));
  return config;
}

export {
  CONFIG_FLAGS,
  readLocalConfig
};
