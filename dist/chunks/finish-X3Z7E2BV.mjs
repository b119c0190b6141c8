import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  finish
} from "./chunk-6VRORGHB.mjs";
import {
  FIRE_FLAGS,
  openPipeline,
  printDecision
} from "./chunk-ABUJVSVS.mjs";
import "./chunk-4ZOKX6DW.mjs";
import {
  JSON_FLAG
} from "./chunk-CEZP2SI2.mjs";
import "./chunk-BNXQJQDH.mjs";
import "./chunk-WEL7W5QB.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-VHFR7FOY.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-U5RGDLDJ.mjs";
import {
  parseResult,
  parseSubjectNumber
} from "./chunk-GN6B75BA.mjs";
import "./chunk-HNE25YUQ.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/finish.ts
var command = defineCommand({
  summary: "Record how a run ended. Reconcile tries a failed one again.",
  flags: {
    result: { value: "word", help: "done, failed or cancelled." },
    number: { value: "n", help: "The issue or pull request of the run." },
    claim: {
      value: "id",
      help: "The claim from the run's brief. Needed where more than one run could be meant."
    },
    ...FIRE_FLAGS,
    ...JSON_FLAG
  },
  example: "--repo acme/shop --number 42 --result done",
  async run(args, context) {
    const report = {
      result: parseResult("--result", args.value("result")),
      number: parseSubjectNumber("--number", args.value("number")),
      claim: args.value("claim")
    };
    const decision = await finish(await openPipeline(args, context), report);
    const exitCode = printDecision(context, args, decision);
    return ["run-failed", "run-cancelled"].includes(decision.reason) ? EXIT.decided : exitCode;
  }
});
export {
  command
};
