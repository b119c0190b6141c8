import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CONFIG_FLAGS,
  readLocalConfig
} from "./chunk-RHCTSIGX.mjs";
import "./chunk-2MUJBNBM.mjs";
import {
  EVENT_FLAGS,
  TARGET_FLAG,
  readEvent
} from "./chunk-7F7YEPDR.mjs";
import {
  JSON_FLAG,
  printJson,
  warn
} from "./chunk-N3755BYK.mjs";
import {
  route,
  routeLine
} from "./chunk-XU54JB7V.mjs";
import "./chunk-7BSHPD5H.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-WVLXA7WV.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/route.ts
var UNUSED = { value: "text", help: "Accepted from route-event.sh calls, and not used." };
var command = defineCommand({
  summary: "Print the loop that an event routes to. Starts nothing.",
  flags: {
    ...EVENT_FLAGS,
    ...TARGET_FLAG,
    ...CONFIG_FLAGS,
    ...JSON_FLAG,
    "pr-label": UNUSED,
    "pr-merged": UNUSED,
    conclusion: UNUSED
  },
  example: "--event issues --action labeled \\\n    --label ops/ready-for-ai --repo acme/shop --number 42",
  async run(args, context) {
    for (const flag of ["pr-label", "pr-merged", "conclusion"]) {
      if (args.value(flag)) warn(context, `--${flag} has no effect: rules have no conditions.`);
    }
    const config = readLocalConfig(args, context);
    const event = await readEvent(args, context);
    const decision = route(event, config, args.value("target"));
    if (args.has("json")) {
      const {
        loop,
        reason,
        message,
        repo = null,
        number = null,
        target = null,
        rule = null
      } = decision;
      const trigger = { event: event.name || null, label: event.label ?? null };
      printJson(context, { loop, reason, message, ...trigger, repo, number, target, rule });
    } else {
      context.stdout.write(`${routeLine(decision)}
`);
    }
    return EXIT.decided;
  }
});
export {
  command
};
