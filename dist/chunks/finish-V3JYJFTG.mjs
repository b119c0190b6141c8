import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  finishRun
} from "./chunk-7GL46QAK.mjs";
import "./chunk-3GBEFYDY.mjs";
import "./chunk-T2MVCEYH.mjs";
import "./chunk-5Q66V4SD.mjs";
import "./chunk-BSOORYON.mjs";
import "./chunk-ECESHIPU.mjs";
import "./chunk-M54PKXWZ.mjs";
import "./chunk-HGAI45OO.mjs";
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-SGBVZZGZ.mjs";
import "./chunk-7F7YEPDR.mjs";
import {
  printDecision
} from "./chunk-4XBHCPWJ.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-5ILLQUDA.mjs";
import "./chunk-3NERWTER.mjs";
import "./chunk-QJNGS6QB.mjs";
import "./chunk-GBGWQ5JI.mjs";
import "./chunk-6B2WXT4P.mjs";
import "./chunk-XU54JB7V.mjs";
import "./chunk-KKVZCI22.mjs";
import "./chunk-ZG5SUDMV.mjs";
import "./chunk-7BSHPD5H.mjs";
import "./chunk-ADYCPPB3.mjs";
import "./chunk-HFQYFNVT.mjs";
import "./chunk-NB5U754J.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import "./chunk-5WMGOXZT.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-UX23XDXD.mjs";
import {
  parseResult,
  parseSubjectNumber
} from "./chunk-WVLXA7WV.mjs";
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
