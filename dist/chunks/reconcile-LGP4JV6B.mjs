import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  reconcile
} from "./chunk-IKB5LMP7.mjs";
import {
  FIRE_FLAGS,
  exitCodeOf,
  openPipeline,
  printReport
} from "./chunk-KV2VIAMK.mjs";
import "./chunk-CO3PEEN6.mjs";
import {
  describeReconciliation
} from "./chunk-J7OP6WFB.mjs";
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
