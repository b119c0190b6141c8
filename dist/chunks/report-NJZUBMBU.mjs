import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  DEFAULT_SINCE,
  Reporter,
  describeReport
} from "./chunk-23IYJ3ZD.mjs";
import "./chunk-KRPNG2BF.mjs";
import "./chunk-XXVLQR55.mjs";
import {
  REPOS_OPERAND,
  namedRepos,
  visitRepos
} from "./chunk-MQZ2WR2N.mjs";
import {
  REPO_FLAGS,
  connectTo,
  findWebUrl
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-P2CKYL6N.mjs";
import "./chunk-DSBX6RNN.mjs";
import "./chunk-IQRQDIO6.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import {
  repoFailure
} from "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import {
  readDespiteConfig
} from "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import {
  badValue
} from "./chunk-56ZHGUOV.mjs";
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
import {
  errorMessage,
  plainLine
} from "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/report.ts
import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
var command = defineCommand({
  summary: "Show what merged in a period, how long it took and what it cost.",
  operands: REPOS_OPERAND,
  flags: {
    repo: REPO_FLAGS.repo,
    since: {
      value: "when",
      help: `A length, such as 24h, 2w or "3 months", or a date. Default: ${DEFAULT_SINCE}.`
    },
    html: { value: "file", help: "Also write it as one page, with charts and a list of requests." }
  },
  example: "'acme/*' --since 30d --html report.html",
  async run(args, terminal) {
    const since = { name: "--since", text: args.value("since") };
    const reporter = new Reporter({ since, server: findWebUrl(terminal), clock: terminal.clock });
    const writePage = args.parsed("html", (name, path) => pageWriter(name, path, terminal.cwd));
    const report = await visitRepos(terminal, namedRepos(args, terminal), {
      visit: (repo, session) => readDespiteConfig(connectTo(session, args, repo), (one) => reporter.read(one)),
      onError: repoFailure
    }).then((repos) => reporter.build(repos));
    const hasFailed = report.unreadable.length > 0;
    const code = printReport(terminal, args, {
      data: report,
      document: describeReport(report),
      hasFailed
    });
    if (writePage) {
      terminal.progress?.("Drawing the page");
      const { renderPage } = await import("./page-F52MVAX3.mjs");
      const path = writePage(await renderPage(report));
      terminal.stderr.write(`
The page is at ${plainLine(path)}
`);
    }
    return code;
  }
});
function pageWriter(name, given, cwd) {
  const path = resolve(cwd, given);
  const refuse = (why) => badValue(name, given, `${why} Name a file, such as report.html.`);
  const isFolder = (one) => existsSync(one) && statSync(one).isDirectory();
  function attempt(use) {
    try {
      use();
      return path;
    } catch (error) {
      throw refuse(`It cannot be written (${errorMessage(error)}).`);
    }
  }
  if (isFolder(path) || /[/\\]$/.test(given)) throw refuse("That is a folder.");
  if (!isFolder(dirname(path))) throw refuse("Its folder does not exist.");
  attempt(() => accessSync(existsSync(path) ? path : dirname(path), constants.W_OK));
  return (page) => attempt(() => writeFileSync(path, page));
}
export {
  command
};
