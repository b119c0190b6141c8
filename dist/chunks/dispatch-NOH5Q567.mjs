import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FIRE_FLAGS,
  openContext
} from "./chunk-GIRXDVXT.mjs";
import "./chunk-XDEHAHYY.mjs";
import {
  EVENT_FLAGS,
  readEvent
} from "./chunk-LPFSU4OK.mjs";
import {
  printDecision
} from "./chunk-72EDKZCV.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-MO2ATPAK.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-2EWLLCU4.mjs";
import "./chunk-QSXXPVC3.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import {
  holdRequest
} from "./chunk-G23Z6OTT.mjs";
import "./chunk-F4BZ3DE4.mjs";
import {
  handleEvent
} from "./chunk-NJMJPNWA.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-SG3KE6E4.mjs";
import "./chunk-OA6TUIN5.mjs";
import "./chunk-WQDTK2HQ.mjs";
import "./chunk-56ZHGUOV.mjs";
import "./chunk-SPHWO2EI.mjs";
import "./chunk-BLUA5MDP.mjs";
import "./chunk-DTM2YG3F.mjs";
import "./chunk-76XL6QS2.mjs";
import "./chunk-S7DA7S62.mjs";
import "./chunk-KOB5LS4G.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-54EQE6US.mjs";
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
