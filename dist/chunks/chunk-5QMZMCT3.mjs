import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  documentOf,
  line
} from "./chunk-6PSHPV2W.mjs";
import {
  SHORTAGES,
  listNumbers
} from "./chunk-2O5LQ5PT.mjs";
import {
  describeTrigger
} from "./chunk-4MHOAVV7.mjs";

// src/engine/describe.ts
function headline({ outcome, reason, loop, repo, number, ticket }) {
  const subject = ticket ?? (number && `${repo ?? ""}#${number}`);
  const about = [loop, subject].filter(Boolean).join(" on ");
  return `${outcome}${reason === outcome ? "" : ` (${reason})`}${about && `: ${about}`}`;
}
function describeDecision(decision) {
  return documentOf(
    { heading: headline(decision), tone: decision.outcome },
    line(decision.message),
    line("Next:", { advice: decision.next }),
    describeEvidence(decision),
    decision.wakeUp && describeWakeUp(decision.wakeUp)
  );
}
function describeEvidence({ rule, target, runUrl, checks }) {
  const rows = checks.map(({ gate, evidence, stop }) => [gate, stop?.outcome ?? "passed", evidence]);
  return documentOf(
    rule && line(`Rule: ${describeTrigger(rule)}, from the ${rule.layer} layer.`),
    target && line(`Target: ${target}`),
    runUrl && line("Run:", { text: runUrl, url: runUrl }),
    rows.length > 0 && { header: ["Gate", "Result", "Evidence"], rows }
  );
}
function describePass(pass) {
  if (!("news" in pass)) return describeReconciliation(pass.report);
  const none = line("No request waits for this.");
  return documentOf(
    { heading: pass.news },
    pass.report.decisions.length > 0 ? describeWakeUp(pass.report) : none
  );
}
function describeReconciliation(report) {
  const { repo, decisions, unchanged, tooOld, left, leftBecause, pruned } = report;
  const counts = `Requests: ${decisions.length}. Settled and not read again: ${unchanged}. Records pruned: ${pruned}.`;
  const advice = "To start one, remove its label and apply it again.";
  return documentOf(
    { heading: `Reconcile of ${repo}` },
    line(counts),
    decisions.length > 0 && decisionTable(decisions),
    tooOld.length > 0 && line(`Too old to start: ${listNumbers(tooOld)}.`, advice),
    leftBecause && line(`Left for the next pass, as ${SHORTAGES[leftBecause]}: ${listNumbers(left)}.`)
  );
}
function describeWakeUp({ decisions, left }) {
  return documentOf(
    decisions.length > 0 && decisionTable(decisions),
    left.length > 0 && line(`${left.length} left for the next run: ${listNumbers(left)}.`)
  );
}
function decisionTable(decisions) {
  const rows = decisions.map(({ number, ticket, loop, outcome, reason, message, next, runUrl }) => {
    const subject = `${ticket ?? `#${number ?? ""}`} ${loop ?? ""}`;
    const text = `${outcome} (${reason})`;
    return [subject, runUrl === void 0 ? text : { text, url: runUrl }, message, { advice: next }];
  });
  return { header: ["Subject", "Outcome", "Why", "Next"], rows };
}

export {
  headline,
  describeDecision,
  describeEvidence,
  describePass
};
