import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  handleEvent
} from "./chunk-NGOB7OAD.mjs";
import {
  EVENT_FLAGS,
  readEvent
} from "./chunk-EXCQPNJL.mjs";
import {
  FIRE_FLAGS,
  openPipeline,
  printDecision
} from "./chunk-KV2VIAMK.mjs";
import "./chunk-CO3PEEN6.mjs";
import "./chunk-J7OP6WFB.mjs";
import {
  JSON_FLAG
} from "./chunk-CGZ2WKYX.mjs";
import "./chunk-YW6SNOHQ.mjs";
import "./chunk-3CNDO5VU.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-5PY6H5FS.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-5PQ6OHVX.mjs";
import "./chunk-GVUXG7ON.mjs";
import "./chunk-ZTE3L6XG.mjs";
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
