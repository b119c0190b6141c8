import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  journalTrials,
  trySigning
} from "./chunk-RCK4VTZS.mjs";
import {
  listOf,
  notChecked,
  ok,
  problem,
  warning
} from "./chunk-FGP5FZX6.mjs";
import {
  queriesOf
} from "./chunk-ZKXLRHFA.mjs";
import {
  awaitsCi,
  ruleBindings
} from "./chunk-S5G32BCP.mjs";
import {
  openBacklog,
  sweptTracker
} from "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import {
  LOOPS
} from "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import {
  failure,
  verdict
} from "./chunk-WHALNUEY.mjs";
import {
  applicationOf,
  listRecentSubjects
} from "./chunk-IWDCXUUF.mjs";
import {
  isActionsBot
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import {
  GitHubError
} from "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/setup/doctor/reads.ts
var NO_SAMPLE = {
  issue: notChecked("There is no issue to read.", "Open one, and run this again."),
  pull: notChecked("There is no pull request to read.", "Open one, and run this again."),
  labelled: notChecked("Nothing has a label.", "Put any label on an issue, and run this again.")
};
function builtin(...loops) {
  return ({ loop, runner }) => runner.type === "builtin" && loops.includes(loop);
}
function onPull(run) {
  return { needs: "pull", run: async (site) => run(site, await site.github.readPull(site)) };
}
var QUERIES = [
  ...["issue", "pull"].map((kind) => ({
    name: kind === "issue" ? "An issue and its label times" : "A pull request and its label times",
    isMadeBy: ({ subject }) => subject === kind,
    needs: kind,
    async run({ github, repo, number }) {
      await github.readSnapshot({ repo, number }, kind);
      await github.readLabelTimes(repo, [{ number, kind }]);
    }
  })),
  {
    name: "Comments and their edits",
    isMadeBy: builtin(LOOPS.issue, LOOPS.rework),
    needs: "issue",
    async run({ github, repo, number }) {
      await github.readComments({ repo, number, kind: "issue" });
      await github.readLabelState({ repo, number, kind: "issue" });
    }
  },
  {
    name: "Checks, statuses and workflow runs",
    isMadeBy: awaitsCi,
    run: async ({ github, repo, branch }) => github.readReports(repo, (await github.readBranches(repo)).get(branch) ?? branch)
  },
  {
    name: "Reviews and their threads",
    isMadeBy: builtin(LOOPS.rework, LOOPS.merge),
    needs: "pull",
    run: (site) => Promise.all([site.github.readReviews(site), site.github.readThreads(site)])
  },
  {
    name: "The merge queue",
    isMadeBy: builtin(LOOPS.merge),
    run: ({ github, repo }) => github.listLabelledPulls(repo, ["any"])
  },
  {
    name: "The last look before a merge",
    isMadeBy: builtin(LOOPS.merge, LOOPS.release),
    ...onPull(async ({ github, repo, number }, { head, base }) => {
      await github.readCiSetup(repo, { sha: head.sha, base: base.ref, number });
      await github.readLanding({ repo, number, base: base.ref });
      await github.readLastLook({ repo, number, sha: head.sha });
    })
  },
  {
    name: "A branch, its pushes and its pull requests",
    isMadeBy: builtin(LOOPS.issue, LOOPS.merge, LOOPS.port, LOOPS.release),
    run: ({ github, repo, branch }) => Promise.all([
      github.readBranchUse(repo, branch),
      github.readPushes(repo, branch),
      github.listPullsOf(repo, branch)
    ])
  },
  {
    name: "A pull request's commits and files",
    isMadeBy: builtin(LOOPS.port, LOOPS.merge),
    needs: "pull",
    run: (site) => Promise.all([site.github.readPullCommits(site), site.github.readChangedPaths(site)])
  },
  {
    name: "Tags, releases and comparisons",
    isMadeBy: builtin(LOOPS.release),
    run: ({ github, repo, branch }) => Promise.all([
      github.listTags(repo, "v"),
      github.findDraft(repo, "v0"),
      github.readDiff(repo, { from: branch, to: branch })
    ])
  }
];
function readTrials(context, actor) {
  const { client, github, repo, defaultBranch: branch, config } = context;
  let recent;
  function on(needs, run) {
    return async () => {
      if (!needs) return run({ github, repo, branch, number: 0 });
      const sample = (await (recent ??= listRecentSubjects(client, repo))).find(
        (one) => needs === "labelled" ? one.hasLabels : one.isPull === (needs === "pull")
      );
      return sample ? run({ github, repo, branch, number: sample.number }) : NO_SAMPLE[needs];
    };
  }
  const trials = {
    "The events list": on("labelled", tryEvents),
    "The edit history": on("issue", tryEdits),
    "The role lookup": () => tryRole(context, actor)
  };
  for (const { name, isMadeBy, needs, run } of QUERIES) {
    const loops = ruleBindings(config, false).filter(isMadeBy).map(({ loop }) => Object.values(LOOPS).find((one) => one === loop) ?? "your own loops");
    if (loops.length === 0) continue;
    trials[name] = on(needs, (site) => run(site).then(() => ok(`Read, for ${listOf(loops)}.`)));
  }
  if (sweptTracker(context)) trials["The backlog"] = () => tryBacklog(context);
  return trials;
}
async function tryEvents({ github, repo, number }) {
  const labels = (await github.readSubject({ repo, number }))?.labels ?? [];
  const events = await github.readEvents({ repo, number });
  const found = labels.filter((label) => applicationOf(events, label)).length;
  const evidence = `It says who applied ${found} of one subject's ${labels.length} labels.`;
  return found === labels.length ? ok(evidence) : warning(evidence, "A label that is new or was renamed may be missing. Run this again later.");
}
async function tryEdits({ github, repo, number }) {
  const { bodyEdits } = await github.readSnapshot({ repo, number }, "issue");
  return bodyEdits.length > 0 ? ok(`It names the editors of an issue's ${bodyEdits.length} versions.`) : notChecked(
    "The query works, but the latest issue was never edited.",
    "Edit an issue's body, and run this again."
  );
}
async function tryRole({ github, repo }, actor) {
  if (!actor || actor.endsWith("[bot]")) {
    return notChecked("No person started this job.", "Start it by hand.");
  }
  const role = await github.readRole(repo, actor);
  const evidence = `Whoever started this job has the role ${role}.`;
  return ["write", "maintain", "admin"].includes(role) ? ok(evidence) : problem(
    `${evidence} Starting it by hand takes write.`,
    "Their labels would be refused. Report it."
  );
}
async function tryBacklog(context) {
  if (!sweptTracker(context)?.service) {
    return notChecked(
      "This job lacks the tracker's key.",
      "Run `loop-router sweep --dry-run` with it."
    );
  }
  const { tracker, policy } = openBacklog(context);
  const [first] = await tracker.list(queriesOf(policy));
  if (!first) {
    return notChecked(
      "The list works, but holds no ticket to read.",
      "Label one, and run this again."
    );
  }
  const ticket = (await tracker.read([first.id])).get(first.id);
  if (ticket instanceof Error) throw ticket;
  return ok("Listed, and one ticket read.");
}

// src/setup/doctor/assumptions.ts
async function tryAssumptions(context, { actor }) {
  const { client, github } = context;
  const journal = journalTrials(context, "{owner}/{repo}");
  const trials = {
    ...!context.dryRun && {
      "A custom ref on a commit with no parent": journal.create,
      "The read-back and its lag": journal.readBack,
      "Many refs in one query": journal.readAtOnce,
      "One winner among racing creates": journal.race,
      "Removing a ref": journal.cleanUp,
      "A signed commit": () => trySigning(context)
    },
    ...readTrials(context, actor)
  };
  const results = [];
  for (const [name, run] of Object.entries(trials)) {
    results.push({ name, ...await run().catch(describeError) });
  }
  const login = await github.readOwnLogin().catch(() => "");
  const otherToken = login.endsWith("[bot]") ? "an App's token" : "another token";
  const token = isActionsBot(login) ? "GITHUB_TOKEN" : otherToken;
  const server = client.serverVersion ? `Enterprise Server ${client.serverVersion}` : "GitHub";
  return { setting: `Tried on ${server}, with ${token}.`, results, verdict: verdictOf(results) };
}
function verdictOf(results) {
  const count = (status) => results.filter((one) => one.status === status).length;
  const untried = count("not-checked") > 0 ? ` ${count("not-checked")} could not be tried.` : "";
  return count("problem") > 0 ? verdict(
    "assumption-failed",
    `${count("problem")} of ${results.length} trials failed.${untried}`
  ) : verdict("assumptions-hold", `No trial failed.${untried}`);
}
function describeError(error) {
  if (!(error instanceof GitHubError)) {
    return problem(
      `It failed with ${failure(error).reason}.`,
      "Run `loop-router doctor`, which says more."
    );
  }
  const { status, reason, needs } = error;
  const evidence = status === 200 ? "The reply has another shape than expected." : `GitHub answered ${status || "nothing"}.`;
  if (reason === "permission-denied") {
    return problem(evidence, `The token needs ${needs.replaceAll(/\S+\/\S+/g, "the repo")}.`);
  }
  if (reason === "rate-limited" || status === 0) {
    return notChecked(evidence, "Run this again later.");
  }
  return problem(evidence, "Run this again. If it lasts, report it.");
}
export {
  tryAssumptions
};
