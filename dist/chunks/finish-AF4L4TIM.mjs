import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  finishRun
} from "./chunk-6E6Q7QWP.mjs";
import "./chunk-WHOS4NWW.mjs";
import "./chunk-XWEIDKM3.mjs";
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-SIYON6U2.mjs";
import {
  printDecision
} from "./chunk-43J4PY7P.mjs";
import "./chunk-FADT7DHE.mjs";
import "./chunk-O5OPTC5M.mjs";
import "./chunk-QFWCLO6B.mjs";
import "./chunk-TRI7T6IK.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-AEWUMVVJ.mjs";
import "./chunk-7BOC6USH.mjs";
import "./chunk-2RTHADAH.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-UX23XDXD.mjs";
import {
  parseResult,
  parseSubjectNumber
} from "./chunk-4TGAVR7I.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/finish.ts
var command = defineCommand({
  summary: "Record how a run ended. Reconcile tries a failed one again.",
  flags: {
    result: { value: "word", help: "done, failed or cancelled." },
    number: { value: "n", help: "The issue or pull request of the run." },
    ticket: { value: "name", help: "Or the ticket of a run of the sweep, such as ENG-4." },
    claim: {
      value: "id",
      help: "The claim from the run's brief. Needed where more than one run could be meant."
    },
    ...FIRE_FLAGS,
    ...JSON_FLAG
  },
  example: "--repo acme/shop --number 42 --result done",
  async run(args, context) {
    const ticket = args.value("ticket");
    const report = {
      result: parseResult("--result", args.value("result")),
      ...ticket === void 0 ? { number: parseSubjectNumber("--number", args.value("number")) } : { ticket },
      claim: args.value("claim")
    };
    const decision = await finishRun(await openPipeline(args, context), report);
    const exitCode = printDecision(context, args, decision);
    return ["run-failed", "run-cancelled", "ticket-blocked"].includes(decision.reason) ? EXIT.decided : exitCode;
  }
});
export {
  command
};
