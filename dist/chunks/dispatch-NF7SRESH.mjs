import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  handleEvent
} from "./chunk-ACJF7ZUG.mjs";
import {
  EVENT_FLAGS,
  readEvent
} from "./chunk-WLOMEM7Z.mjs";
import {
  FIRE_FLAGS,
  openPipeline,
  printDecision
} from "./chunk-ABUJVSVS.mjs";
import "./chunk-3PJMUD6S.mjs";
import "./chunk-4ZOKX6DW.mjs";
import {
  JSON_FLAG
} from "./chunk-CEZP2SI2.mjs";
import "./chunk-BNXQJQDH.mjs";
import "./chunk-WEL7W5QB.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-VHFR7FOY.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-U5RGDLDJ.mjs";
import "./chunk-GN6B75BA.mjs";
import "./chunk-HNE25YUQ.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/dispatch.ts
var command = defineCommand({
  summary: "Start the loop that an event asks for, if the request still stands.",
  flags: { ...EVENT_FLAGS, ...FIRE_FLAGS, ...JSON_FLAG },
  example: "--event issues.labeled \\\n    --label ops/ready-for-ai --number 42",
  async run(args, context) {
    const event = await readEvent(args, context);
    const pipeline = await openPipeline(args, context, event.repo);
    const decision = await handleEvent(pipeline, { ...event, repo: pipeline.repo });
    return printDecision(context, args, decision);
  }
});
export {
  command
};
