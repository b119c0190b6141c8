import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeDoctor,
  doctor,
  hasProblem,
  unopened
} from "./chunk-N2AAYYEG.mjs";
import "./chunk-LAFIDN7Q.mjs";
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
import "./chunk-CQHQIYUG.mjs";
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

// src/cli/commands/doctor.ts
var command = defineCommand({
  summary: "Check how each repo is set up, and say how to fix what is wrong. It starts no loop.",
  operands: ["[repos\u2026]"],
  flags: {
    probe: { help: "Also show that a journal ref can be created only once, then remove it." },
    ...REPO_FLAGS,
    ...JSON_FLAG
  },
  example: "acme/shop acme/api --probe",
  async run(args, context) {
    const repos = [];
    for (const repo of findRepos(args, context)) {
      try {
        const pipeline = await openPipeline(args, context, repo);
        repos.push(await doctor(pipeline, { probe: args.has("probe") }));
      } catch (error) {
        if (error instanceof InputError) throw error;
        repos.push(unopened(repo, error));
      }
    }
    printReport(context, args, { data: { repos }, document: repos.flatMap(describeDoctor) });
    return repos.some(hasProblem) ? EXIT.failed : EXIT.decided;
  }
});
export {
  command
};
