import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeStatus,
  readStatus
} from "./chunk-MSRWWZH7.mjs";
import {
  findRepo,
  openPipeline
} from "./chunk-CDFEKQ2N.mjs";
import {
  printReport
} from "./chunk-OTB6CTIO.mjs";
import "./chunk-LS5FNHGF.mjs";
import "./chunk-BD2AMOZV.mjs";
import "./chunk-UHYYJ3EW.mjs";
import "./chunk-KL4QQ3PO.mjs";
import "./chunk-YJ4EUJUY.mjs";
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
import {
  failure
} from "./chunk-57BFWWFM.mjs";
import "./chunk-JAPRKG75.mjs";
import "./chunk-NB5U754J.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-QYN72CKH.mjs";
import "./chunk-JD6HMO2Q.mjs";
import "./chunk-RRI327H4.mjs";
import "./chunk-BZG352IL.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-UX23XDXD.mjs";
import {
  InputError
} from "./chunk-4TGAVR7I.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/cli/commands/status.ts
var command = defineCommand({
  summary: "Show what is running, waiting, stalled and handed over, and the budget used.",
  operands: ["[repos\u2026]"],
  flags: JSON_FLAG,
  example: "acme/shop acme/api",
  async run(args, context) {
    const repos = [];
    for (const repo of args.operands.length > 0 ? args.operands : [findRepo(context)]) {
      try {
        repos.push(await readStatus(await openPipeline(args, context, repo)));
      } catch (error) {
        if (error instanceof InputError) throw error;
        repos.push({ repo, error: failure(error) });
      }
    }
    printReport(context, args, { data: { repos }, document: describeStatus(repos) });
    return repos.some((status) => "error" in status) ? EXIT.failed : EXIT.decided;
  }
});
export {
  command
};
