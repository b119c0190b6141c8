import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CONFIG_FLAGS,
  readLocalConfig
} from "./chunk-ZABNYUSZ.mjs";
import {
  EVENT_FLAGS,
  TARGET_FLAG,
  readEvent
} from "./chunk-LPFSU4OK.mjs";
import "./chunk-RDZHNX47.mjs";
import {
  printJson,
  warn
} from "./chunk-LBO74UWM.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import {
  route,
  routeLine
} from "./chunk-ALZGKG34.mjs";
import "./chunk-56ZHGUOV.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/route.ts
var UNUSED = { value: "text", help: "Accepted from route-event.sh calls, and not used." };
var command = defineCommand({
  summary: "Print the loop that an event routes to. Starts nothing.",
  flags: {
    ...EVENT_FLAGS,
    ...TARGET_FLAG,
    ...CONFIG_FLAGS,
    "pr-label": UNUSED,
    "pr-merged": UNUSED,
    conclusion: UNUSED
  },
  example: "--event issues --action labeled \\\n    --label ops/ready-for-ai --repo acme/shop --number 42",
  async run(args, terminal) {
    for (const flag of ["pr-label", "pr-merged", "conclusion"]) {
      if (args.value(flag)) warn(terminal, `--${flag} has no effect: rules have no conditions.`);
    }
    const config = readLocalConfig(args, terminal);
    const event = await readEvent(args, terminal);
    const decision = route(event, config, args.value("target"));
    if (args.has("json")) printJson(terminal, toJson(decision, event));
    else terminal.stdout.write(`${routeLine(decision)}
`);
    return EXIT.decided;
  }
});
function toJson(decision, event) {
  const { loop, reason, message, repo = null, number = null, target = null, rule = null } = decision;
  const trigger = { event: event.name || null, label: event.label ?? null };
  return { loop, reason, message, ...trigger, repo, number, target, rule };
}
export {
  command
};
