import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeDoctor,
  doctor,
  hasProblem,
  unopened
} from "./chunk-NEOO3C6D.mjs";
import {
  REPO_FLAGS,
  findRepo,
  openPipeline
} from "./chunk-CDFEKQ2N.mjs";
import "./chunk-LAFIDN7Q.mjs";
import {
  printReport
} from "./chunk-OTB6CTIO.mjs";
import "./chunk-GYSL5MW7.mjs";
import "./chunk-YJ4EUJUY.mjs";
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
import "./chunk-FKBJPGPR.mjs";
import "./chunk-JD6HMO2Q.mjs";
import "./chunk-RRI327H4.mjs";
import "./chunk-BZG352IL.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-UX23XDXD.mjs";
import {
  InputError,
  parseRepo
} from "./chunk-4TGAVR7I.mjs";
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
    const named = [args.value("repo") ?? [], args.operands].flat();
    const names = named.length > 0 ? named : [findRepo(context)];
    const repos = [];
    for (const repo of new Set(names.map((name) => parseRepo("The repo", name)))) {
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
