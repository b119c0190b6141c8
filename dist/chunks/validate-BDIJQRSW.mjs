import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CONFIG_FLAGS
} from "./chunk-RHCTSIGX.mjs";
import {
  validateRepo
} from "./chunk-C3WSK25F.mjs";
import {
  configHome
} from "./chunk-2MUJBNBM.mjs";
import "./chunk-LTQHYZUZ.mjs";
import {
  JSON_FLAG,
  printJson,
  warn
} from "./chunk-N3755BYK.mjs";
import {
  readConfigFile,
  readNamedFile
} from "./chunk-7BSHPD5H.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-CQHQIYUG.mjs";
import {
  FACTS_PATH,
  OVERLAY_PATH
} from "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import "./chunk-5WMGOXZT.mjs";
import {
  ConfigError,
  formatProblem
} from "./chunk-7SK4GX6H.mjs";
import "./chunk-UBA6BV42.mjs";
import {
  plainLine
} from "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/validate.ts
import { basename } from "node:path";
var command = defineCommand({
  summary: 'Check the overlay and the repo facts, and that the workflows reach each rule, offline. A file with "meta" or "facts" in its name is read as repo facts, any other as the overlay.',
  operands: ["[file]"],
  flags: { ...CONFIG_FLAGS, ...JSON_FLAG },
  example: OVERLAY_PATH,
  run(args, context) {
    const home = configHome(context.cwd);
    let paths = [];
    const warnings = [];
    try {
      const files = readFiles(args, home);
      paths = [files.overlay, files.facts].flatMap((file) => file?.path ?? []);
      validateRepo(
        files,
        home.root,
        (warning) => args.has("json") ? warnings.push(warning) : warn(context, formatProblem(warning))
      );
      if (args.has("json")) {
        printJson(context, { valid: true, files: paths, problems: [], warnings });
      } else context.stdout.write(report(paths));
      return EXIT.decided;
    } catch (error) {
      if (!(error instanceof ConfigError && args.has("json"))) throw error;
      printJson(context, { valid: false, files: paths, problems: error.problems, warnings });
      return EXIT.misused;
    }
  }
});
function readFiles(args, home) {
  const named = { overlay: args.value("overlay"), facts: args.value("repo-meta") };
  const [file] = args.operands;
  if (file) named[/meta|facts/i.test(basename(file)) ? "facts" : "overlay"] = file;
  const read = (typed, usual) => {
    const path = home.locate(typed);
    return path ? readNamedFile(path, home.root) : readConfigFile(usual, home.root);
  };
  return { overlay: read(named.overlay, OVERLAY_PATH), facts: read(named.facts, FACTS_PATH) };
}
function report(paths) {
  if (paths.length > 0) return paths.map((path) => `${plainLine(path)} is valid.
`).join("");
  return `There is no ${OVERLAY_PATH} or ${FACTS_PATH} here.
The base map applies unchanged.
`;
}
export {
  command
};
