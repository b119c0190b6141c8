import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeSweep,
  sweep
} from "./chunk-WK5CJ77T.mjs";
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
import "./chunk-ADYCPPB3.mjs";
import "./chunk-HFQYFNVT.mjs";
import "./chunk-NB5U754J.mjs";
import {
  EXIT,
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

// src/cli/commands/sweep.ts
var command = defineCommand({
  summary: "Start the backlog tickets that are ready. Linear takes LINEAR_API_KEY.",
  flags: {
    project: { value: "name", help: "Only this project. On GitHub, this milestone." },
    team: { value: "name", help: "Only this team. On GitHub, the label team:<name>." },
    yes: { help: "Do not ask before a fleet runs across the whole board." },
    ...FIRE_FLAGS,
    ...JSON_FLAG
  },
  example: "--team ENG --dry-run",
  async run(args, context) {
    const pipeline = await openPipeline(args, context);
    const scope = { project: args.value("project"), team: args.value("team") };
    const isBoardWide = pipeline.config.overlay.sweep?.strategy === "fleet" && !scope.project && !scope.team;
    if (isBoardWide && !args.has("yes") && !pipeline.dryRun) {
      const answer = await context.ask("Start every lane across the whole board? [y/N] ");
      if (answer !== void 0 && !/^y(es)?$/i.test(answer)) {
        context.stderr.write("Nothing was started. --dry-run shows what would be.\n");
        return EXIT.decided;
      }
    }
    const report = await sweep(pipeline, scope);
    printReport(context, args, { data: report, document: describeSweep(report) });
    return exitCodeOf(report.tickets);
  }
});
export {
  command
};
