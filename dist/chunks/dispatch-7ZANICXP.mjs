import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FIRE_FLAGS,
  openContext
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import {
  EVENT_FLAGS,
  readEvent
} from "./chunk-LPFSU4OK.mjs";
import {
  printDecision
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import {
  holdRequest
} from "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import {
  handleEvent
} from "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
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

// src/cli/commands/dispatch.ts
var command = defineCommand({
  summary: "Start the loop that an event asks for, if the request still stands.",
  flags: { ...EVENT_FLAGS, ...FIRE_FLAGS },
  example: "--event issues.labeled \\\n    --label ops/ready-for-ai --number 42",
  async run(args, terminal) {
    const event = await readEvent(args, terminal);
    const context = await openContext(args, terminal, event.repo).catch(holdRequest(event));
    const decision = await handleEvent(context, { ...event, repo: context.repo });
    return printDecision(terminal, args, decision);
  }
});
export {
  command
};
