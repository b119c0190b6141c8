import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  handleEvent
} from "./chunk-4K2ELG3X.mjs";
import "./chunk-HZ3ZIH4K.mjs";
import "./chunk-URVIFWDV.mjs";
import "./chunk-M54PKXWZ.mjs";
import "./chunk-HGAI45OO.mjs";
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-SGBVZZGZ.mjs";
import {
  EVENT_FLAGS,
  readEvent
} from "./chunk-7F7YEPDR.mjs";
import {
  printDecision
} from "./chunk-4XBHCPWJ.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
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
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import "./chunk-5WMGOXZT.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-UX23XDXD.mjs";
import "./chunk-WVLXA7WV.mjs";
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
