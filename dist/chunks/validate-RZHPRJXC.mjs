import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  validateRepo
} from "./chunk-WHI7KLXQ.mjs";
import {
  CONFIG_FLAGS,
  findConfigRoot
} from "./chunk-ZABNYUSZ.mjs";
import "./chunk-OMNJ74OL.mjs";
import "./chunk-HW7PRHSW.mjs";
import "./chunk-UOJ7GEU2.mjs";
import "./chunk-VAPHMUGN.mjs";
import "./chunk-FGP5FZX6.mjs";
import {
  readConfigFile,
  readNamedFile
} from "./chunk-RDZHNX47.mjs";
import "./chunk-XCAXF4AN.mjs";
import {
  printJson,
  warn
} from "./chunk-LBO74UWM.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-S5G32BCP.mjs";
import {
  parentOf
} from "./chunk-NB3LAW37.mjs";
import "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import {
  FACTS_PATH,
  OVERLAY_PATH
} from "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-NQD6YO2S.mjs";
import "./chunk-PNIMKY22.mjs";
import "./chunk-IWDCXUUF.mjs";
import {
  ConfigError,
  formatProblem
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import {
  plainLine
} from "./chunk-VDRQKIBL.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/validate.ts
import { basename } from "node:path";
var command = defineCommand({
  summary: 'Check the overlay and the repo facts, and that the workflows reach each rule, offline. A file with "meta" or "facts" in its name is read as repo facts, any other as the overlay.',
  operands: ["[file]"],
  flags: CONFIG_FLAGS,
  example: OVERLAY_PATH,
  run(args, terminal) {
    const configRoot = findConfigRoot(terminal.cwd);
    let paths = [];
    const warnings = [];
    try {
      const files = readFiles(args, configRoot);
      paths = [files.overlay, files.facts, files.shared].flatMap(
        (file) => file && "path" in file ? file.path : []
      );
      validateRepo(
        files,
        configRoot.root,
        (warning) => args.has("json") ? warnings.push(warning) : warn(terminal, formatProblem(warning))
      );
      if (args.has("json")) {
        printJson(terminal, { valid: true, files: paths, problems: [], warnings });
      } else terminal.stdout.write(describeValid(paths));
      return EXIT.decided;
    } catch (error) {
      if (!(error instanceof ConfigError && args.has("json"))) throw error;
      printJson(terminal, { valid: false, files: paths, problems: error.problems, warnings });
      return EXIT.misused;
    }
  }
});
function readFiles(args, { root, locate }) {
  const named = { overlay: args.value("overlay"), facts: args.value("repo-meta") };
  const [file] = args.operands;
  if (file) named[/meta|facts/i.test(basename(file)) ? "facts" : "overlay"] = file;
  const read = (typed, defaultPath) => {
    const path = locate(typed);
    return path ? readNamedFile(path, root) : readConfigFile(defaultPath, root);
  };
  const overlay = read(named.overlay, OVERLAY_PATH);
  const shared = parentOf(overlay, "any/repo") && locate(args.value("shared"));
  return {
    overlay,
    facts: read(named.facts, FACTS_PATH),
    shared: shared ? readNamedFile(shared, root) : void 0
  };
}
function describeValid(paths) {
  if (paths.length > 0) return paths.map((path) => `${plainLine(path)} is valid.
`).join("");
  return `There is no ${OVERLAY_PATH} or ${FACTS_PATH} here.
The base map applies unchanged.
`;
}
export {
  command
};
