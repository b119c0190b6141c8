import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  reconcile
} from "./chunk-XQ664FQS.mjs";
import "./chunk-WHOS4NWW.mjs";
import "./chunk-XWEIDKM3.mjs";
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-SIYON6U2.mjs";
import {
  exitCodeOf,
  printReport
} from "./chunk-43J4PY7P.mjs";
import {
  wakeOnCommit
} from "./chunk-X24N5USI.mjs";
import "./chunk-FADT7DHE.mjs";
import "./chunk-O5OPTC5M.mjs";
import "./chunk-QFWCLO6B.mjs";
import {
  describeCommitWakeUp,
  describeReconciliation
} from "./chunk-TRI7T6IK.mjs";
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
