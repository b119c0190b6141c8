import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FIRE_FLAGS,
  openContext
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  printDecision
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import {
  finish
} from "./chunk-A3TV5ODJ.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-LBO74UWM.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import {
  parseDollars,
  parseResult,
  parseSubjectNumber
} from "./chunk-56ZHGUOV.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-IWDCXUUF.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/finish.ts
var command = defineCommand({
  summary: "Record how a run ended. Reconcile tries a failed one again.",
  flags: {
    result: { value: "word", help: "done, partial, failed, cancelled, blocked or question." },
    message: { value: "text", help: "Its summary, question or blocker, as Markdown." },
    "cost-usd": { value: "dollars", help: "What it cost." },
    number: { value: "n", help: "The issue or pull request of the run." },
    ticket: { value: "name", help: "Or the ticket of a run of the sweep, such as ENG-4." },
    claim: {
      value: "id",
      help: "The claim from the run's brief. Needed where more than one run could be meant."
    },
    ...FIRE_FLAGS
  },
  example: "--repo acme/shop --number 42 --result done",
  async run(args, terminal) {
    const ticket = args.value("ticket");
    const report = {
      result: parseResult("--result", args.value("result")),
      ...ticket === void 0 ? { number: parseSubjectNumber("--number", args.value("number")) } : { ticket },
      claim: args.value("claim"),
      message: args.value("message"),
      cost: args.parsed("cost-usd", (name, text) => ({ usd: parseDollars(name, text) }))
    };
    const decision = await finish(await openContext(args, terminal), report);
    const exitCode = printDecision(terminal, args, decision);
    const isRecorded = decision.loop !== null && decision.reason !== "failed-handoff";
    return isRecorded ? EXIT.decided : exitCode;
  }
});
export {
  command
};
