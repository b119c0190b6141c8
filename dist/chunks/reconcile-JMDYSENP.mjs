import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  REPOS_OPERAND,
  areMany,
  namedRepos,
  visitRepos
} from "./chunk-MQZ2WR2N.mjs";
import {
  FIRE_FLAGS,
  connectTo,
  openContext
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  exitCodeOf,
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-P2CKYL6N.mjs";
import {
  describeFailure
} from "./chunk-DSBX6RNN.mjs";
import "./chunk-IQRQDIO6.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import {
  describePass
} from "./chunk-5QMZMCT3.mjs";
import {
  line
} from "./chunk-6PSHPV2W.mjs";
import {
  repoFailure
} from "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import {
  ORIGIN_KEY,
  runPass
} from "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import {
  isRed
} from "./chunk-WHALNUEY.mjs";
import "./chunk-IWDCXUUF.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import {
  InputError
} from "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/reconcile.ts
var command = defineCommand({
  summary: "Start what events missed, retry what failed, and hand stalled runs to a person.",
  operands: REPOS_OPERAND,
  flags: {
    commit: { value: "sha", help: "Look only at the pull requests that are at this commit." },
    ...FIRE_FLAGS
  },
  example: "'acme/*' --dry-run",
  async run(args, terminal) {
    const names = namedRepos(args, terminal);
    if (areMany(names)) return reconcileMany(names, args, terminal);
    const context = await openContext(args, terminal, names[0]);
    const pass = await runPass(context, { checkedSha: args.value("commit") });
    printReport(terminal, args, { data: pass.report, document: describePass(pass) });
    return exitCodeOf(pass.report.decisions);
  }
});
var NOT_SET_UP = "The router has recorded nothing here. Name the repo to reconcile it all the same.";
async function reconcileMany(names, args, terminal) {
  const forOne = ["commit", "target", "overlay"].find((flag) => args.value(flag));
  if (forOne) throw new InputError(`--${forOne} is for one repo. Leave it out, or name only that.`);
  const reports = await visitRepos(terminal, names, {
    async visit(repo, session) {
      const context = await connectTo(session, args, repo);
      if (session.isByPattern && (await context.journal.sequences(ORIGIN_KEY)).size === 0) {
        const document2 = [{ heading: `${repo} was skipped` }, line(NOT_SET_UP)];
        return { data: { repo, skipped: NOT_SET_UP }, document: document2 };
      }
      const pass = await runPass(context, {});
      const document = [{ heading: repo }, ...describePass(pass)];
      const hasFailed = pass.report.decisions.some(isRed);
      return { data: { ...pass.report, repo }, document, hasFailed };
    },
    onError(repo, error) {
      const data = repoFailure(repo, error);
      return { data, document: describeFailure(data), hasFailed: true };
    },
    atOnce: 1
  });
  return printReport(terminal, args, {
    data: { repos: reports.map(({ data }) => data) },
    document: reports.flatMap(({ document }) => document),
    hasFailed: reports.some(({ hasFailed }) => hasFailed)
  });
}
export {
  command
};
