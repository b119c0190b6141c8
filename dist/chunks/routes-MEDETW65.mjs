import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CONFIG_FLAGS,
  readLocalConfig
} from "./chunk-ZABNYUSZ.mjs";
import {
  formatTable
} from "./chunk-YVH7GZUC.mjs";
import "./chunk-RDZHNX47.mjs";
import {
  printJson
} from "./chunk-LBO74UWM.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/routes.ts
var command = defineCommand({
  summary: "Print the rules in force, each with its layer.",
  flags: CONFIG_FLAGS,
  example: "--overlay .github/ops-routing.json",
  run(args, terminal) {
    const rules = [...readLocalConfig(args, terminal).table.values()];
    const rows = rules.map((rule) => [
      rule.event,
      rule.label,
      rule.loop ?? "(disabled)",
      rule.layer
    ]);
    if (args.has("json")) printJson(terminal, rules);
    else terminal.stdout.write(formatTable([["EVENT", "LABEL", "LOOP", "LAYER"], ...rows]));
    return EXIT.decided;
  }
});
export {
  command
};
