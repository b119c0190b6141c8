import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CONFIG_FLAGS,
  readLocalConfig
} from "./chunk-RHCTSIGX.mjs";
import "./chunk-2MUJBNBM.mjs";
import {
  JSON_FLAG,
  printJson
} from "./chunk-N3755BYK.mjs";
import "./chunk-7BSHPD5H.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import "./chunk-7SK4GX6H.mjs";
import {
  formatTable
} from "./chunk-UX23XDXD.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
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
