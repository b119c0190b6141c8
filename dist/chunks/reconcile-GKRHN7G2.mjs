import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  reconcile
} from "./chunk-CZ3JT47K.mjs";
import "./chunk-4HA7LVX5.mjs";
import "./chunk-D7ZEQ5FI.mjs";
import {
  wakeOnCommit
} from "./chunk-K26PSYDP.mjs";
import "./chunk-7XVJJXZO.mjs";
import "./chunk-2YXDEHBH.mjs";
import "./chunk-UKVZUAR4.mjs";
import "./chunk-5Q66V4SD.mjs";
import "./chunk-GECWMFKV.mjs";
import "./chunk-ECESHIPU.mjs";
import "./chunk-24AJEBTF.mjs";
import "./chunk-LWAFDXNC.mjs";
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-HYJ7S24R.mjs";
import {
  exitCodeOf,
  printReport
} from "./chunk-4XBHCPWJ.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-YNXQRIPG.mjs";
import "./chunk-3NERWTER.mjs";
import "./chunk-QJNGS6QB.mjs";
import "./chunk-7BGAEH5Y.mjs";
import "./chunk-2BS3GNTH.mjs";
import "./chunk-XU54JB7V.mjs";
import "./chunk-KKVZCI22.mjs";
import "./chunk-ZG5SUDMV.mjs";
import "./chunk-7BSHPD5H.mjs";
import {
  describeCommitWakeUp,
  describeReconciliation
} from "./chunk-ADYCPPB3.mjs";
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
