import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  reconcile
} from "./chunk-YMWTEVDF.mjs";
import {
  FIRE_FLAGS,
  exitCodeOf,
  openPipeline,
  printReport
} from "./chunk-IEVXZXIN.mjs";
import "./chunk-LLBINRZO.mjs";
import {
  describeReconciliation
} from "./chunk-S4JEJETZ.mjs";
import {
  JSON_FLAG
} from "./chunk-CEZP2SI2.mjs";
import "./chunk-DM3OTMAI.mjs";
import "./chunk-VY4OULEV.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-VHFR7FOY.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-U5RGDLDJ.mjs";
import "./chunk-KWXKYGWZ.mjs";
import "./chunk-HNE25YUQ.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/reconcile.ts
var command = defineCommand({
  summary: "Start what events missed, retry what failed, and hand stalled runs to a person.",
  flags: { ...FIRE_FLAGS, ...JSON_FLAG },
  example: "--repo acme/shop --dry-run",
  async run(args, context) {
    const report = await reconcile(await openPipeline(args, context));
    printReport(context, args, { data: report, document: describeReconciliation(report) });
    return exitCodeOf(report.decisions);
  }
});
export {
  command
};
