import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  KnownError
} from "./chunk-VFH26TMX.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";

// src/core/reasons.ts
var KINDS = {
  ignored: { outcome: "ignored", result: "withdrawn" },
  skipped: { outcome: "skipped", result: "withdrawn" },
  escalated: { outcome: "skipped", result: "needs-person" },
  /** Nothing is wrong with the request. It is only not its turn. */
  waitsForRoom: { outcome: "waiting", result: "retry", wait: "room" },
  /** It ends with time, or when a fault passes, so only another look can tell. */
  waitsForTime: { outcome: "waiting", result: "retry", wait: "time" },
  rateLimited: { outcome: "waiting", result: "retry", wait: "time", isFailedRequest: true },
  /** It ends when a commit or a subject changes, as when CI reports. */
  waitsForChange: { outcome: "waiting", result: "retry", wait: "change" },
  waitsForGreen: { outcome: "waiting", result: "retry", wait: "change", asks: "red-ci" },
  waitsForCi: { outcome: "waiting", result: "retry", wait: "change", asks: "no-ci" },
  waitsForPerson: { outcome: "waiting", result: "needs-person", wait: "person", asks: "blocker" },
  waitsForReview: { outcome: "waiting", result: "needs-person", wait: "person", asks: "review" },
  refused: { outcome: "refused", result: "needs-person", asks: "refusal" },
  conflicted: { outcome: "refused", result: "needs-person", asks: "conflict" },
  redCi: { outcome: "refused", result: "needs-person", asks: "red-ci" },
  silentCi: { outcome: "refused", result: "needs-person", asks: "no-ci" },
  fired: { outcome: "fired", result: "running" },
  done: { outcome: "done", result: "done" },
  toReview: { outcome: "done", result: "done", asks: "review" },
  /** The run did what it could, and the rest is a person's. */
  partlyDone: { outcome: "done", result: "done", asks: "blocker" },
  question: { outcome: "done", result: "needs-person", asks: "question" },
  plan: { outcome: "done", result: "needs-person", asks: "plan" },
  costLimit: { outcome: "done", result: "needs-person", asks: "cost" },
  failed: { outcome: "failed", result: "retry" },
  failedRequest: { outcome: "failed", result: "retry", isFailedRequest: true },
  /** The fault is in the repo's setup, and not in the request. */
  badSetup: { outcome: "failed", result: "retry", wait: "setup", asks: "setup" },
  /** Another try would only repeat it, or a person asked for it. */
  blocked: { outcome: "failed", result: "needs-person", asks: "blocker" },
  unknown: { outcome: "unknown", result: "running", asks: "stalled" },
  silent: { outcome: "unknown", result: "needs-person", asks: "stalled" }
};
var NOTHING = "Nothing to do.";
var RECONCILE = "Nothing to do: reconcile returns to it.";
var RELABEL = "Remove the label and apply it again.";
var SEE_ROUTES = "Run `loop-router routes` to see what is routed.";
var CHECK_RUN = `Check whether the run is alive. If it is not, remove the label and apply it again.`;
var NEXT_STEPS = {
  ignored: {
    "no-rule": SEE_ROUTES,
    disabled: 'Remove the `"loop": null` rule from the overlay to turn it on.',
    "outside-vocabulary": SEE_ROUTES,
    "wrong-subject-kind": SEE_ROUTES,
    "no-label": NOTHING,
    "no-event": NOTHING
  },
  skipped: {
    matched: "Use `mode: dispatch` to start the loop.",
    "dry-run": "Run it without the dry run to start the loop.",
    "subject-gone": NOTHING,
    "subject-closed": NOTHING,
    "label-removed": NOTHING,
    "rule-removed": NOTHING,
    superseded: "Nothing to do: the newer request is handled by itself.",
    "taken-over": NOTHING,
    rejected: "For another try, say what should be different, and apply the label again.",
    "no-label-event": RELABEL,
    "too-old": "Remove the label and apply it again if the work is still wanted.",
    duplicate: "Nothing to do. For another run, remove the label and apply it again.",
    "already-refused": RELABEL,
    "already-handed-over": RELABEL,
    "already-reported": NOTHING,
    cancelled: "To run it again, apply the label or run `loop-router retry`.",
    "port-handed-over": "Nothing to do: the run that landed the pull request also ports it.",
    "ports-abandoned": "Close its issues by hand once its ports have landed.",
    "release-base": "Merge it by hand: the merge loop leaves release bases alone.",
    "other-executor": "Leave one executor label on it.",
    "not-a-leaf": "Label its sub-issues instead.",
    "filtered-out": NOTHING,
    "not-in-todo": NOTHING,
    claimed: "Take the row off the board once its work has landed.",
    shipped: "Take the row off the board. If its work is not in, give its plan a new slug."
  },
  escalated: {
    escalated: "Deal with the cause, take its escalation label off and unassign it."
  },
  waitsForRoom: {
    paused: "Clear `paused`, or the variable LOOP_ROUTER_PAUSED. Reconcile then starts it.",
    "over-budget": "Wait for reconcile, or raise `limits.fires_per_hour`.",
    "runner-busy": RECONCILE,
    "runner-unavailable": RECONCILE,
    "at-max": "Nothing to do: it starts once another run has ended."
  },
  waitsForTime: {
    "events-lagging": RECONCILE,
    "run-live": "Nothing to do: it starts when the other run has ended.",
    "backing-off": RECONCILE,
    "usage-limit": "Nothing to do: it goes on by itself once the limit has lifted.",
    interrupted: RECONCILE,
    "mergeability-unknown": RECONCILE,
    "merge-limit": RECONCILE,
    "step-done": RECONCILE
  },
  rateLimited: {
    "rate-limited": RECONCILE
  },
  waitsForChange: {
    "not-merged": "Merge the pull request. The port starts after that.",
    "ci-running": "Nothing to do: it goes on when CI has finished.",
    "ci-rerun": "Nothing to do: it goes on when CI has finished.",
    draft: "Mark it as ready for review.",
    stacked: "Land the pull requests below it first.",
    "merge-blocked": "See the merge box at the end of the pull request's page for what is missing.",
    outrun: "It is tried again after 2, 4 and then every 8 hours. To land it sooner, hold other pushes to the base and apply the label again. For a lasting fix, give every change the label, switch on GitHub's merge queue, or stop requiring up-to-date branches.",
    "branch-updating": "Nothing to do: it lands when CI has passed on the updated branch.",
    "in-merge-queue": "Nothing to do: the queue lands it.",
    "tasks-open": "Nothing to do: each task starts by itself, and this closes with the last.",
    "ports-pending": "Land its ports. Its issues are closed after that.",
    publishing: "Nothing to do: it goes on when that run has ended.",
    "publish-failed": "Run its failed jobs again, or apply the label again for a new run.",
    "out-of-step": "Land that pull request by hand, with a merge commit.",
    outranked: "Nothing to do: a later sweep starts it.",
    queued: "Nothing to do: it starts when its lane is free.",
    "marked-blocked": "Take that mark off once the blocker is cleared.",
    "human-assigned": "Unassign it to let the sweep have it.",
    "dependency-open": "Nothing to do: it can start once they are closed.",
    "dependency-unknown": "Correct the name, or give the token access to it.",
    "dependency-cycle": "Take one of these dependencies out.",
    held: "If nothing is working on it, release its claim with `--release <slug>`.",
    "waiting-on": "Clear its Waiting on cell.",
    overlapping: "Nothing to do: it is launched once the other work has landed.",
    "row-unverified": "Fix what could not be read."
  },
  waitsForGreen: {
    "ci-red": "Fix the checks or run them again. It goes on once they are green."
  },
  waitsForCi: {
    "ci-missing": "Wait for CI. If this repo has none, set the loop's `no_ci`.",
    "ci-stuck": "Cancel it and run it again. If it is not to be waited for, name it in the loop's `ignore_checks`.",
    "ci-not-started": "Approve the workflow runs, or close and reopen the pull request. A GitHub App token for the router avoids this."
  },
  waitsForPerson: {
    "awaiting-answer": "Answer it or clear the blocker. Then give it its lane, and move it to Todo.",
    "task-dropped": "Reopen that task and finish it. To go on without it, label the tasks that come after it, and close this when they are done.",
    "lane-busy": "Move it on, or take its lane label off.",
    "dependency-unreadable": "Name tickets, as in `Depends on: #12, acme/api#7, ENG-4`, and put notes in brackets.",
    "triage-anomaly": "Triage it and take that label off, or move it out of Todo.",
    "needs-attended-run": "Run it attended.",
    "input-unresolvable": "Add the link or the attachment. The next sweep then takes it.",
    "stale-timing": "Write the new date in its text or in a comment, or close it.",
    "missed-handoff": "See what the last run left. To run it again, comment `[re-arm] dispatch claim released \u2014 one sweep`."
  },
  waitsForReview: {
    "awaiting-review": "Review the pull request."
  },
  refused: {
    "role-too-low": "Someone who has the role must apply the label again.",
    "bot-not-allowed": "Apply the label again as a person, or add the bot to the loop's `allow_bots`.",
    "edited-after-label": "Read the issue as it is now. If it is right, apply the label again.",
    "version-unclear": "Name exactly one version in the title, such as `Release 1.2.3`, and apply the label again.",
    "port-unclear": "If no port was opened, remove the label and apply it again.",
    "breaker-open": "Find what keeps applying the label. Then wait a day, or raise `limits.fires_per_subject`, and apply it again.",
    "new-push": "Review the new commits, and apply the label again.",
    "head-unknown": "Apply the label again.",
    "base-changed": "If the new base is right, apply the label again.",
    "wrong-base": "Change the base, or name it under `branches.integration`, and apply the label again.",
    "changes-requested": "Have the reviewer approve, or dismiss the review, and apply the label again.",
    "left-merge-queue": "See why the queue dropped it, and apply the label again.",
    "line-unclear": "Say which line it is under `lines` in the repo facts or `branches` in the overlay. Then remove the label and apply it again.",
    "tag-exists": "Name another version in the title, then remove the label and apply it again.",
    "already-released": "Close this issue, or name another version and apply the label again.",
    "nothing-new": "Land the change that is to be released, and apply the label again.",
    "not-bumped": "Bump the version, and apply the label again.",
    "package-unclear": "Declare it under the loop's `packages`, or take it out of the title. Then apply the label again.",
    "pull-closed": "If the release is still wanted, apply the label again.",
    "fork-branch": "Ask its author for the changes, or move the branch into this repo.",
    "shared-branch": "Make the changes in a pull request of their own.",
    "branch-taken": "Rename or delete that branch, and apply the label again.",
    "tracking-issue": "Label its parts instead. If it is work of its own, change that and apply the label again.",
    "pull-exists": "Review that pull request. For a run all the same, close or unlink it, and apply the label again.",
    "wrong-subject": "Route the label on the other kind of subject.",
    "lane-cannot-reach": "Give it the label of a lane that can.",
    "needs-human": "Give it to a person.",
    "escalated-now": "See why the runs did not finish it. To try again, take its escalation label off and unassign it.",
    "no-plan": "Link a readable `feature-<slug>.md` in its Plan cell."
  },
  conflicted: {
    conflict: "Resolve the conflict, and apply the label again."
  },
  redCi: {
    "ci-still-red": "Fix it by hand, or ask for a rework on the pull request.",
    "base-red": "Fix the base first, and then update the pull request from it."
  },
  silentCi: {
    "ci-silent": "See why CI has not run or finished. What GITHUB_TOKEN pushes starts none, and a GitHub App token avoids that."
  },
  fired: {
    fired: NOTHING
  },
  done: {
    done: NOTHING,
    merged: NOTHING,
    released: NOTHING,
    worked: "Pass the work folder to `mode: finish`.",
    "tasks-made": NOTHING,
    relabelled: "Nothing to do: the repo's workflow starts it.",
    valid: NOTHING,
    "assumptions-hold": NOTHING,
    "pass-complete": NOTHING
  },
  toReview: {
    partial: "Review its work. For the rest, remove the label and apply it again.",
    ported: "Review and land the ports.",
    "pull-opened": "Review the pull request.",
    "ci-fix-pushed": "Review the new commit.",
    "ci-green": "Review the pull request.",
    reworked: "Review the new commit.",
    "handed-off": "Review it."
  },
  partlyDone: {
    "part-merged": "For the rest, apply the label again.",
    "port-incomplete": "Follow the comment on the pull request.",
    "no-feedback": "Leave a review or a comment, and apply the label again."
  },
  question: {
    question: "Answer in a comment, and apply the label again."
  },
  plan: {
    planned: "Reply `/approve` to accept it.",
    "plan-refused": "For a new plan, reply here."
  },
  costLimit: {
    "cost-limit": "Reply here for one more run, or raise `limits.usd_per_request` and reply."
  },
  failed: {
    "assumption-failed": "Follow the fixes in the table, or paste it into a bug report.",
    "bad-input": "Fix the input.",
    "runner-unreachable": "Check the service's key. Reconcile asks again.",
    "git-error": "Fix what git reports. In a loop, reconcile tries three times in all.",
    "internal-error": "Report this as a bug of loop-router.",
    "run-failed": "Read the run's log. Reconcile tries three times in all.",
    "branch-moved": "Nothing to do: reconcile starts again from the new head, three times in all.",
    "linear-error": "Run it again.",
    "digest-undelivered": "If it lasts, check `sweep.digest`. The next digest has its news too.",
    "no-model": "Name one in its Model cell, with `--model`, or as `board.model` in the overlay."
  },
  failedRequest: {
    "permission-denied": "Give the token the permission.",
    "host-unreachable": "See that the host is up, and run the job again.",
    "github-error": "Run the job again, or leave it to reconcile.",
    "journal-error": "Run the job again. If a newer release wrote the record, upgrade.",
    unverified: "Nothing to do if it passes: the next sweep reads it again."
  },
  badSetup: {
    "bad-config": "Fix the configuration. `loop-router validate` checks it offline.",
    "runner-misconfigured": "Fix the runner's settings. Reconcile then starts it.",
    "runner-rejected": "Fix the runner's settings. Reconcile tries three times in all."
  },
  blocked: {
    blocked: "Fix the cause, and apply the label again.",
    "run-abandoned": "Fix the cause, and apply the label again.",
    "run-cancelled": "Remove the label and apply it again if the work is still wanted.",
    "not-stopped": "Stop the run on its own page.",
    "attempts-exhausted": "Fix the cause, then remove the label and apply it again.",
    "ticket-blocked": "Clear the blocker. To run it again, give it its lane and move it to Todo.",
    "failed-handoff": "See what the run left, and move the ticket on by hand."
  },
  unknown: {
    "fire-unknown": CHECK_RUN,
    "result-unrecorded": "Fix what its log reports, and re-run that job alone within a day. The agent does not run again."
  },
  silent: {
    "no-progress": CHECK_RUN
  }
};
var nextSteps = NEXT_STEPS;
var REASONS = new Map(
  Object.entries(KINDS).flatMap(
    ([name, kind]) => Object.entries(nextSteps[name] ?? {}).map(([code, next]) => [code, { ...kind, next }])
  )
);
function isReason(code) {
  return REASONS.has(code);
}
function kindOf({ reason }) {
  return REASONS.get(reason) ?? {};
}

// src/core/verdict.ts
function verdict(reason, message, next) {
  const usual = REASONS.get(reason);
  if (!usual) throw new Error(`${reason} has no outcome.`);
  return { outcome: usual.outcome, reason, message, next: next ?? usual.next };
}
function nextStepFor(rule, next) {
  const instead = "An `opened` rule asks only once. To run the loop here, route a label to it and apply that.";
  return rule.label === "" && /\bthe label\b/.test(next) ? instead : next;
}
function pass(gate, evidence, notes) {
  return { gate, evidence, ...notes && { notes } };
}
function stop(gate, why) {
  return { gate, evidence: why.message, stop: why };
}
function firstStop(findings) {
  const results = { checks: [], notes: {} };
  for (const finding of findings) {
    if (!finding) continue;
    const { notes, ...check } = finding;
    results.checks.push(check);
    Object.assign(results.notes, notes);
    if (check.stop) return { ...results, stop: check.stop };
  }
  return results;
}
function isRed({ outcome }) {
  return outcome === "failed" || outcome === "unknown";
}
function failure(error) {
  return error instanceof KnownError ? verdict(error.reason, error.message, error.next) : verdict("internal-error", errorMessage(error));
}
function warnOf({ warn }, consequence) {
  return (error) => {
    warn(`${consequence}: ${failure(error).message}`);
  };
}

export {
  REASONS,
  isReason,
  kindOf,
  verdict,
  nextStepFor,
  pass,
  stop,
  firstStop,
  isRed,
  failure,
  warnOf
};
