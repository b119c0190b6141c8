import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  handleEvent
} from "./chunk-GO4G24OS.mjs";
import {
  EVENT_FLAGS,
  readEvent
} from "./chunk-I2DIPOR5.mjs";
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-SIYON6U2.mjs";
import {
  printDecision
} from "./chunk-43J4PY7P.mjs";
import "./chunk-X24N5USI.mjs";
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
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-UX23XDXD.mjs";
import "./chunk-4TGAVR7I.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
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
