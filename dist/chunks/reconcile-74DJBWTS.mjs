import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  reconcile
} from "./chunk-U7R465I3.mjs";
import {
  FIRE_FLAGS,
  exitCodeOf,
  openPipeline,
  printReport
} from "./chunk-ABUJVSVS.mjs";
import {
  wakeOnCommit
} from "./chunk-3PJMUD6S.mjs";
import {
  describeCommitWakeUp,
  describeReconciliation
} from "./chunk-4ZOKX6DW.mjs";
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

// src/cli/commands/reconcile.ts
var command = defineCommand({
  summary: "Start what events missed, retry what failed, and hand stalled runs to a person.",
  flags: {
    commit: { value: "sha", help: "Look only at the pull requests that are at this commit." },
    ...FIRE_FLAGS,
    ...JSON_FLAG
  },
  example: "--repo acme/shop --dry-run",
  async run(args, context) {
    const pipeline = await openPipeline(args, context);
    const commit = args.value("commit");
    if (commit !== void 0) {
      const wakeUp = await wakeOnCommit(pipeline, commit);
      printReport(context, args, { data: wakeUp, document: describeCommitWakeUp(commit, wakeUp) });
      return exitCodeOf(wakeUp.decisions);
    }
    const report = await reconcile(pipeline);
    printReport(context, args, { data: report, document: describeReconciliation(report) });
    return exitCodeOf(report.decisions);
  }
});
export {
  command
};
