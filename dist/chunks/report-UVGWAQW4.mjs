import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Reporter,
  describeReport,
  describeRequests
} from "./chunk-23IYJ3ZD.mjs";
import "./chunk-KRPNG2BF.mjs";
import "./chunk-XXVLQR55.mjs";
import {
  expandRepos,
  parseRepoNames
} from "./chunk-P2CKYL6N.mjs";
import "./chunk-DSBX6RNN.mjs";
import "./chunk-IQRQDIO6.mjs";
import {
  bareDecision,
  input,
  openClient,
  openContext
} from "./chunk-KAUEYDM7.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-XCAXF4AN.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import {
  info
} from "./chunk-QQ2SOGEN.mjs";
import {
  preferMemoryToSpeed
} from "./chunk-KP5NQVHO.mjs";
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
  parseRepo
} from "./chunk-56ZHGUOV.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import {
  failure,
  verdict
} from "./chunk-WHALNUEY.mjs";
import "./chunk-HT5K3NXH.mjs";
import {
  repoApi
} from "./chunk-IWDCXUUF.mjs";
import {
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import {
  inBatches
} from "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import {
  InputError
} from "./chunk-VFH26TMX.mjs";
import {
  systemClock
} from "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-DUKBSV7W.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/action/report.ts
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
var AT_ONCE = 4;
var { env } = process;
async function reportMode() {
  preferMemoryToSpeed();
  const since = { name: "since", text: input("since") };
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  const reporter = new Reporter({ since, server, clock: systemClock });
  const own = parseRepo("The repo", env.GITHUB_REPOSITORY);
  const client = await openClient(input("github-token"));
  const { repos, failures } = await expandRepos(client, parseRepoNames([input("repos") ?? own]));
  const isPublic = async (repo) => (await repoApi(client).readRepo(repo)).isPublic;
  let isOwnPublic;
  const isJobPublic = () => isOwnPublic ??= isPublic(own);
  async function readOne(repo) {
    try {
      if (!sameRepo(repo, own) && await isJobPublic() && !await isPublic(repo)) return "secret";
      return await readDespiteConfig(openContext(repo), (one) => reporter.read(one, isJobPublic));
    } catch (error) {
      return { repo, error: failure(error) };
    }
  }
  const read = failures.map(({ name, error }) => ({
    repo: name,
    error: failure(error)
  }));
  for (const batch of inBatches(repos, AT_ONCE)) {
    for (const one of await Promise.all(batch.map(readOne))) {
      if (one === "secret") throw new InputError(COVERS_PRIVATE);
      read.push(one);
    }
    info(`Read ${read.length - failures.length} of ${repos.length} repos.`);
  }
  const report = reporter.build(read);
  const page = join(await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), "loop-router-")), "report.html");
  const { renderPage } = await import("./page-F52MVAX3.mjs");
  await writeFile(page, await renderPage(report));
  const [first, ...others] = read.flatMap((one) => "error" in one ? unreadable(one) : []);
  return {
    main: bareDecision(first ?? verdict("done", "The report is in the job's summary.")),
    others: others.map(bareDecision),
    summary: [...describeReport(report), ...describeRequests(report)],
    page
  };
}
var COVERS_PRIVATE = "This repo is public, so anyone can read the job's summary and its page, and `repos` covers a private repo. Run the report from a private repo, or name only public ones.";
function unreadable({ repo, error }) {
  return { ...error, message: `${repo} could not be read. ${error.message}` };
}
export {
  reportMode
};
