import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeStatus,
  readStatus
} from "./chunk-5LF4WSDT.mjs";
import {
  failureAtTerminal
} from "./chunk-T4RBQCPV.mjs";
import "./chunk-D7ZEQ5FI.mjs";
import "./chunk-URVIFWDV.mjs";
import "./chunk-BSOORYON.mjs";
import "./chunk-ECESHIPU.mjs";
import "./chunk-HGAI45OO.mjs";
import {
  REPO_FLAGS,
  findRepos,
  openPipeline
} from "./chunk-SGBVZZGZ.mjs";
import "./chunk-7F7YEPDR.mjs";
import {
  printReport
} from "./chunk-4XBHCPWJ.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import "./chunk-3NERWTER.mjs";
import "./chunk-QJNGS6QB.mjs";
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
import {
  InputError
} from "./chunk-WVLXA7WV.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/status.ts
var command = defineCommand({
  summary: "Show what is running, waiting, stalled and handed over, and the budget used.",
  operands: ["[repos\u2026]"],
  flags: { repo: REPO_FLAGS.repo, ...JSON_FLAG },
  example: "acme/shop acme/api",
  async run(args, context) {
    const repos = [];
    for (const repo of findRepos(args, context)) {
      try {
        repos.push(await readStatus(await openPipeline(args, context, repo)));
      } catch (error) {
        if (error instanceof InputError) throw error;
        repos.push({ repo, error: failureAtTerminal(error) });
      }
    }
    printReport(context, args, { data: { repos }, document: describeStatus(repos) });
    return repos.some((status) => "error" in status) ? EXIT.failed : EXIT.decided;
  }
});
export {
  command
};
