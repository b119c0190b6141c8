import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  reconcile
} from "./chunk-34F3BQSQ.mjs";
import "./chunk-ILI7A5HQ.mjs";
import "./chunk-D7ZEQ5FI.mjs";
import {
  wakeOnCommit
} from "./chunk-HZ3ZIH4K.mjs";
import "./chunk-URVIFWDV.mjs";
import "./chunk-3GBEFYDY.mjs";
import "./chunk-T2MVCEYH.mjs";
import "./chunk-5Q66V4SD.mjs";
import "./chunk-BSOORYON.mjs";
import "./chunk-ECESHIPU.mjs";
import "./chunk-M54PKXWZ.mjs";
import "./chunk-HGAI45OO.mjs";
import {
  FIRE_FLAGS,
  openPipeline
} from "./chunk-SGBVZZGZ.mjs";
import "./chunk-7F7YEPDR.mjs";
import {
  exitCodeOf,
  printReport
} from "./chunk-4XBHCPWJ.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-5ILLQUDA.mjs";
import "./chunk-3NERWTER.mjs";
import "./chunk-QJNGS6QB.mjs";
import "./chunk-GBGWQ5JI.mjs";
import "./chunk-6B2WXT4P.mjs";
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
