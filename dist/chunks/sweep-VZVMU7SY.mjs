import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FIRE_FLAGS,
  openContext
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  exitCodeOf,
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import {
  describeSweep,
  sweepAndDeliver,
  withoutOldFailures
} from "./chunk-PNUWLPW4.mjs";
import "./chunk-ZKXLRHFA.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-LBO74UWM.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import {
  isScoped
} from "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-IWDCXUUF.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/sweep.ts
var command = defineCommand({
  summary: "Start the backlog tickets that are ready. Linear takes LINEAR_API_KEY.",
  flags: {
    project: {
      value: "name",
      help: "Only this project, or milestone on GitHub. It may be repeated."
    },
    team: {
      value: "name",
      help: "Only this team, or label team:<name> on GitHub. It may be repeated."
    },
    yes: { help: "Do not ask before a fleet runs across the whole board." },
    ...FIRE_FLAGS
  },
  example: "--team ENG --dry-run",
  async run(args, terminal) {
    const context = await openContext(args, terminal);
    const names = (flag) => args.values(flag).length > 1 ? args.values(flag) : args.values(flag)[0];
    const scope = { project: names("project"), team: names("team") };
    const isBoardWide = context.config.overlay.sweep?.strategy === "fleet" && !isScoped(scope);
    if (isBoardWide && !args.has("yes") && !context.dryRun) {
      const answer = await terminal.ask("Start every lane across the whole board? [y/N] ");
      if (answer !== void 0 && !/^y(es)?$/i.test(answer)) {
        terminal.stderr.write("Nothing was started. --dry-run shows what would be.\n");
        return EXIT.decided;
      }
    }
    const report = await sweepAndDeliver(context, scope);
    printReport(terminal, args, { data: report, document: describeSweep(report) });
    return exitCodeOf(withoutOldFailures(report));
  }
});
export {
  command
};
