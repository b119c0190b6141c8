import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-CDFEKQ2N.mjs";
import {
  printDecision
} from "./chunk-OTB6CTIO.mjs";
import {
  handleEvent
} from "./chunk-RDGVM53T.mjs";
import "./chunk-WEYKR475.mjs";
import "./chunk-NWYY5GIV.mjs";
import "./chunk-BD2AMOZV.mjs";
import "./chunk-2XYPUW6Y.mjs";
import "./chunk-UULSP5SM.mjs";
import "./chunk-Z2HVA7SO.mjs";
import "./chunk-WFMNQGUN.mjs";
import "./chunk-6YCWR3Q5.mjs";
import {
  EVENT_FLAGS,
  readEvent
} from "./chunk-I2DIPOR5.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-WTYHGOQS.mjs";
import "./chunk-NCKZJCTM.mjs";
import {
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
