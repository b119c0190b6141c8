import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  EVENT_NAMES,
  describeTrigger,
  isOpenedEvent,
  ruleKey,
  subjectKind
} from "./chunk-4MHOAVV7.mjs";
import {
  EventError
} from "./chunk-QQF7B7FF.mjs";
import {
  REPO_NAME,
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import {
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/config/route.ts
function route(event, { table, facts }, explicitTarget) {
  const { repo, number } = event;
  if (repo !== void 0) checkRepoName("repo", repo);
  const target = resolveTarget(repo, facts, explicitTarget);
  const found = match(event, table);
  if (found.reason !== "matched") return { ...found, repo, number, target };
  if (repo === void 0 || number === void 0) {
    throw new EventError(
      `The event routes to ${found.loop}, but names no ${repo === void 0 ? "repo" : "issue or pull request number"}. Pass the whole payload, or both --repo and --number.`
    );
  }
  return { ...found, repo, number, target };
}
function resolveTarget(repo, facts, explicitTarget) {
  const target = explicitTarget?.trim() || facts.topology?.code;
  if (target === void 0) return void 0;
  checkRepoName("target", target);
  return repo !== void 0 && sameRepo(target, repo) ? void 0 : target;
}
function routeLine(to) {
  const line = `loop=${to.loop ?? "none"} repo=${to.repo ?? ""} number=${to.number ?? ""}`;
  return to.target === void 0 ? line : `${line} target=${to.target}`;
}
function match({ name, label = "" }, table) {
  if (name === "") return miss("no-event", "No event was named.");
  const event = EVENT_NAMES.find((known) => known === name);
  if (!event) {
    const vocabulary = EVENT_NAMES.join(", ");
    return miss("outside-vocabulary", `${quote(name)} is outside the vocabulary: ${vocabulary}.`);
  }
  if (isOpenedEvent(event)) return matchTrigger(event, "", table);
  if (label.trim() === "") return miss("no-label", `The ${event} event names no label.`);
  return matchTrigger(event, label, table);
}
function matchTrigger(event, label, table) {
  const trigger = describeTrigger({ event, label });
  const rule = table.get(ruleKey({ event, label }));
  if (rule?.loop === null) {
    const file = rule.layer === "shared" ? "shared file" : "overlay";
    return miss("disabled", `The ${file} disables ${trigger}.`, rule);
  }
  if (rule) {
    const message = `${trigger} routes to ${rule.loop}.`;
    return { reason: "matched", loop: rule.loop, rule, message };
  }
  const onIssue = subjectKind(event) === "issue";
  const otherEvent = onIssue ? "pull_request.labeled" : "issues.labeled";
  const other = table.get(ruleKey({ event: otherEvent, label }));
  if (other?.loop) {
    const kinds = onIssue ? "pull requests, not issues" : "issues, not pull requests";
    return miss("wrong-subject-kind", `${quote(label)}: this label routes on ${kinds}.`, other);
  }
  return miss("no-rule", `No rule matches ${trigger}.`);
}
function miss(reason, message, rule) {
  return { reason, loop: null, rule, message };
}
function checkRepoName(role, name) {
  if (REPO_NAME.test(name)) return;
  throw new EventError(
    `The ${role} ${quote(name)} is not a repo's name. Write it as owner/name, such as acme/shop.`
  );
}

export {
  route,
  resolveTarget,
  routeLine
};
