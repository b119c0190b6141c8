import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CONFIG_FLAGS,
  readLocalConfig
} from "./chunk-E3OTPPAG.mjs";
import {
  JSON_FLAG,
  printJson
} from "./chunk-CEZP2SI2.mjs";
import "./chunk-WEL7W5QB.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-VHFR7FOY.mjs";
import {
  formatTable
} from "./chunk-U5RGDLDJ.mjs";
import "./chunk-HNE25YUQ.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/routes.ts
var command = defineCommand({
  summary: "Print the rules in force, each with its layer.",
  flags: { ...CONFIG_FLAGS, ...JSON_FLAG },
  example: "--overlay .github/ops-routing.json",
  run(args, context) {
    const rules = [...readLocalConfig(args, context).table.values()];
    if (args.has("json")) {
      printJson(context, rules);
    } else {
      const rows = rules.map((rule) => [
        rule.event,
        rule.label,
        rule.loop ?? "(disabled)",
        rule.layer
      ]);
      context.stdout.write(formatTable([["EVENT", "LABEL", "LOOP", "LAYER"], ...rows]));
    }
    return EXIT.decided;
  }
});
export {
  command
};
