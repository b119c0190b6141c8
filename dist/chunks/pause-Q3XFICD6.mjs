import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  REPOS_OPERAND,
  namedRepos,
  visitRepos
} from "./chunk-MQZ2WR2N.mjs";
import {
  REPO_FLAGS
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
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
import "./chunk-5QMZMCT3.mjs";
import {
  documentOf,
  line
} from "./chunk-6PSHPV2W.mjs";
import {
  DRY_RUN_FLAG,
  repoFailure
} from "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import {
  githubRefStore
} from "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import {
  Journal,
  addPause,
  endPauses,
  readPause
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

// src/cli/commands/pause.ts
var pauseCommand = switchCommand({
  summary: "The emergency stop: hold every run, merge and release that has not begun.",
  ifFailed: "could not be paused",
  advice: "Runs that are under way go on: `loop-router status` lists them, and `loop-router cancel` stops one. `loop-router unpause` ends the pause.",
  async act(journal, isDryRun, clock) {
    const paused = await readPause(journal) !== void 0;
    if (isDryRun) return { paused, message: "would be paused." };
    await addPause(journal, "person", clock.now());
    return { paused: true, message: "is paused." };
  }
});
var unpauseCommand = switchCommand({
  summary: "End a pause. Reconcile then starts what has waited.",
  ifFailed: "could not be unpaused",
  advice: "The next reconcile pass starts what has waited. Where the variable LOOP_ROUTER_PAUSED is set, clear that too.",
  async act(journal, isDryRun) {
    const wouldEnd = isDryRun && await readPause(journal);
    if (wouldEnd) return { paused: true, message: "would be unpaused." };
    const ended = isDryRun ? [] : await endPauses(journal);
    if (ended.length === 0) return { paused: false, message: "was not paused." };
    const next = ended.some(({ by }) => by === "host") ? "Its host pauses it again for as long as the host has LOOP_ROUTER_PAUSED." : void 0;
    return { paused: false, message: "is unpaused.", next };
  }
});
function switchCommand({ summary, ifFailed, advice, act }) {
  return defineCommand({
    summary,
    operands: REPOS_OPERAND,
    flags: { repo: REPO_FLAGS.repo, ...DRY_RUN_FLAG },
    example: "'acme/*'",
    async run(args, terminal) {
      const isDryRun = args.has("dry-run");
      const repos = await visitRepos(terminal, namedRepos(args, terminal), {
        async visit(repo, { client, clock }) {
          const journal = new Journal(githubRefStore(client, repo), clock);
          return { repo, ...await act(journal, isDryRun, clock) };
        },
        onError: repoFailure,
        // An emergency stop is slowed only when GitHub says so.
        waitsForWrites: 0
      });
      const done = repos.filter((one) => "paused" in one);
      const failed = repos.filter((one) => "error" in one);
      const document = documentOf(
        done.map(({ repo, message, next = "" }) => line(`${repo} ${message}`, { advice: next })),
        done.length > 0 && !isDryRun && [{ heading: "Next" }, line({ advice })],
        failed.flatMap((one) => describeFailure(one, ifFailed))
      );
      return printReport(terminal, args, {
        data: { repos },
        document,
        hasFailed: failed.length > 0
      });
    }
  });
}
export {
  pauseCommand,
  unpauseCommand
};
