import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeSweep,
  sweep
} from "./chunk-JLUTDFCZ.mjs";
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
import "./chunk-O5OPTC5M.mjs";
import "./chunk-QFWCLO6B.mjs";
import "./chunk-TRI7T6IK.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-AEWUMVVJ.mjs";
import "./chunk-7BOC6USH.mjs";
import "./chunk-2RTHADAH.mjs";
import {
  EXIT,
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
