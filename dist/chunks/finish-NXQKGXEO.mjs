import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-CDFEKQ2N.mjs";
import {
  printDecision
} from "./chunk-OTB6CTIO.mjs";
import {
  finishRun
} from "./chunk-HMSJQFLX.mjs";
import "./chunk-NWYY5GIV.mjs";
import "./chunk-5B3CQ5HX.mjs";
import "./chunk-JB3JIO2S.mjs";
import "./chunk-ZWKMBHSD.mjs";
import "./chunk-GYSL5MW7.mjs";
import "./chunk-UHYYJ3EW.mjs";
import "./chunk-KL4QQ3PO.mjs";
import "./chunk-YJ4EUJUY.mjs";
import "./chunk-2XYPUW6Y.mjs";
import "./chunk-UULSP5SM.mjs";
import "./chunk-Z2HVA7SO.mjs";
import "./chunk-WFMNQGUN.mjs";
import "./chunk-6YCWR3Q5.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-WTYHGOQS.mjs";
import "./chunk-NCKZJCTM.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-57BFWWFM.mjs";
import "./chunk-JAPRKG75.mjs";
import "./chunk-NB5U754J.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-JD6HMO2Q.mjs";
import "./chunk-RRI327H4.mjs";
import "./chunk-BZG352IL.mjs";
import "./chunk-7SK4GX6H.mjs";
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
