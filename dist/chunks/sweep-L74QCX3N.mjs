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
  describeSweep,
  sweep
} from "./chunk-VCM36FR6.mjs";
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
import "./chunk-6YCWR3Q5.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-WTYHGOQS.mjs";
import "./chunk-NCKZJCTM.mjs";
import {
  EXIT,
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
