import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FACTS_PATH,
  MAX_CONFIG_BYTES,
  OVERLAY_PATH,
  parseConfig,
  tooLarge
} from "./chunk-4MHOAVV7.mjs";
import {
  ConfigError,
  fileProblem
} from "./chunk-4JPYAJVO.mjs";
import {
  stringAt
} from "./chunk-VFH26TMX.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";

// src/node/workspace.ts
import { resolve } from "node:path";
var { readFileSync, statSync } = process.getBuiltinModule("node:fs");
function readWorkspaceConfig(workspace) {
  return parseConfig(readWorkspaceFiles(workspace));
}
function readWorkspaceFiles({ root, overlay, facts, shared }) {
  return {
    overlay: overlay ? readNamedFile(overlay, root) : readConfigFile(OVERLAY_PATH, root),
    facts: readConfigFile(facts || FACTS_PATH, root),
    shared: shared ? readNamedFile(shared, root) : void 0
  };
}
function readNamedFile(path, root) {
  const file = readConfigFile(path, root);
  if (file) return file;
  const fix = `Correct the path. A relative one starts at ${root}.`;
  throw new ConfigError([fileProblem(path, { message: "The file does not exist.", fix })]);
}
function readConfigFile(path, root = ".") {
  const location = resolve(root, path);
  try {
    if (statSync(location).size <= MAX_CONFIG_BYTES) return { path, bytes: readFileSync(location) };
  } catch (cause) {
    if (["ENOENT", "ENOTDIR"].includes(stringAt(cause, "code") ?? "")) return void 0;
    const message = `The file cannot be read (${errorMessage(cause)}).`;
    const fix = "Name a file, not a folder, and check its permissions.";
    throw new ConfigError([fileProblem(path, { message, fix })], { cause });
  }
  throw new ConfigError([tooLarge(path)]);
}

export {
  readWorkspaceConfig,
  readWorkspaceFiles,
  readNamedFile,
  readConfigFile
};
