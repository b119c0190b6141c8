import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  readLocalWorkflowFiles
} from "./chunk-OMNJ74OL.mjs";
import {
  choicesIn,
  costLimitWarnings,
  findUnreachable
} from "./chunk-HW7PRHSW.mjs";
import {
  findCalls
} from "./chunk-UOJ7GEU2.mjs";
import {
  parseConfig,
  parseDocument,
  ruleKey,
  writtenRules
} from "./chunk-4MHOAVV7.mjs";
import {
  parseWorkflows
} from "./chunk-NQD6YO2S.mjs";
import {
  ConfigError,
  WORKFLOWS_FOLDER,
  fileProblem,
  sameLabel
} from "./chunk-4JPYAJVO.mjs";

// src/setup/workflows/validate.ts
var NO_ROUTER = fileProblem(WORKFLOWS_FOLDER, {
  message: "No workflow here calls the router, so no rule was checked for reach.",
  fix: "Run `loop-router init` to write them, unless a host serves this repo."
});
function validateRepo(files, root, warn) {
  const config = parseConfig(files);
  config.warnings.forEach((one) => warn(one));
  const { readable, unreadable } = parseWorkflows(readLocalWorkflowFiles(root, warn));
  unreadable.forEach((one) => warn(one));
  const calls = findCalls(readable);
  const { overlay, facts } = files;
  for (const { message, fix } of costLimitWarnings(config)) {
    if (overlay) warn(parseDocument(overlay).at("limits", "usd_per_day").problem(message, fix));
  }
  const isHosted = choicesIn(readable)?.isHosted;
  if (calls.length === 0) warn(NO_ROUTER);
  if (facts && config.facts.topology?.releases !== void 0) {
    const message = '"topology.releases" has no effect on the router: a release is made where the code is.';
    const fix = 'To publish elsewhere, do that in the "publish_workflow". Remove the key unless an agent reads it.';
    warn(parseDocument(facts).at("topology", "releases").problem(message, fix));
  }
  const problems = findUnreachable(config.table, isHosted ? [] : calls).map(
    ({ rule, path, message, fix }) => ({
      ...fileProblem(path, { message, fix }),
      ...positionOf(rule, files, config)
    })
  );
  if (problems.length > 0) throw new ConfigError(problems);
}
function positionOf(rule, { overlay, facts, shared }, { labels }) {
  const file = rule.layer === "shared" ? shared : rule.layer === "overlay" && overlay;
  if (file && "bytes" in file) {
    const written = writtenRules(parseDocument(file), rule.layer);
    return written.find((one) => ruleKey(one.rule) === ruleKey(rule))?.part.position();
  }
  if (rule.layer !== "facts" || !facts) return void 0;
  const [purpose] = Object.entries(labels).find(([, name]) => sameLabel(name, rule.label)) ?? [];
  return purpose === void 0 ? void 0 : parseDocument(facts).at("labels", purpose).position();
}

export {
  validateRepo
};
