import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-CDFEKQ2N.mjs";
import {
  exitCodeOf,
  printReport
} from "./chunk-OTB6CTIO.mjs";
import {
  reconcile
} from "./chunk-W73B63SW.mjs";
import "./chunk-4YBDFNDG.mjs";
import "./chunk-LS5FNHGF.mjs";
import {
  wakeOnCommit
} from "./chunk-WEYKR475.mjs";
import "./chunk-NWYY5GIV.mjs";
import "./chunk-BD2AMOZV.mjs";
import "./chunk-5B3CQ5HX.mjs";
import "./chunk-JB3JIO2S.mjs";
import "./chunk-ZWKMBHSD.mjs";
import "./chunk-GYSL5MW7.mjs";
import "./chunk-UHYYJ3EW.mjs";
import "./chunk-KL4QQ3PO.mjs";
import "./chunk-YJ4EUJUY.mjs";
import "./chunk-2XYPUW6Y.mjs";
import "./chunk-UULSP5SM.mjs";
import "./chunk-Z2HVA7SO.mjs";
import "./chunk-WFMNQGUN.mjs";
import {
  describeCommitWakeUp,
  describeReconciliation
} from "./chunk-6YCWR3Q5.mjs";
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
