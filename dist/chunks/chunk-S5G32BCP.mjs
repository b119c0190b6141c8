import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LOOP_DEFINITIONS,
  OPEN_PULLS,
  READ_CI,
  TRACKERS,
  isGrantRule,
  runnerDefinition,
  secretsOf,
  sweepLoop,
  sweptTracker
} from "./chunk-JBF2WT3Z.mjs";
import {
  BUILTIN,
  DEFAULT_LABELS,
  activeRules,
  bindLoop,
  laneOverrides,
  stepSettings,
  subjectKind
} from "./chunk-4MHOAVV7.mjs";

// src/app/bindings.ts
function ruleBindings(config, hasRoutine, rules = activeRules(config.table)) {
  const site = { config, repo: config.overlay.sweep?.owner_repo ?? "", trackers: TRACKERS };
  return rules.map((rule) => {
    const { loop, event, label } = rule;
    const isGrant = isGrantRule(site, rule);
    const lane = isGrant ? stepSettings(config, { loop, label }) : void 0;
    return {
      ...bindLoop(config, loop, { lane, hasRoutine }),
      subject: subjectKind(event),
      ...isGrant && { tracker: sweptTracker(site), grant: label }
    };
  });
}
function sweepBindings(config, hasRoutine) {
  const tracker = sweptTracker({ config, trackers: TRACKERS });
  if (!tracker) return [];
  return laneOverrides(config).map((lane) => ({
    ...bindLoop(config, sweepLoop.name, { lane, hasRoutine }),
    subject: tracker.isIssues ? "issue" : void 0,
    tracker
  }));
}
function runsOn(bindings, type) {
  return bindings.filter(({ runner }) => runner.type === type);
}
function isTicket({ tracker }) {
  return tracker !== void 0;
}
function isReconciled({ overlay }, binding) {
  return !isTicket(binding) || overlay.sweep?.strategy === "fleet" || awaitsCi(binding);
}
function hasWorkJob({ runner, settings }) {
  return runner.type === "builtin" && (settings.agent ?? settings.prepare) !== void 0;
}
function goesToWorker(binding) {
  return binding.runner.type === "step" || hasWorkJob(binding);
}
function serviceSecrets({ runner, tracker }) {
  const ofRunner = runner.type === "builtin" || runner.type === "command" ? [] : secretsOf(runner);
  return tracker?.secret ? [...ofRunner, tracker.secret] : ofRunner;
}
var ROUTINE_INPUTS = [
  { input: "fire-url", secret: "LOOP_DISPATCH_FIRE_URL", unless: "url_env" },
  { input: "fire-token", secret: "LOOP_DISPATCH_TOKEN", unless: "token_env" }
];
function routineInputsFor(bindings) {
  return ROUTINE_INPUTS.filter(
    ({ unless }) => bindings.some(({ runner }) => runner.type === "routine" && !runner[unless])
  );
}
function passesTicketOn(binding) {
  return hasWorkJob(binding) && binding.tracker?.isIssues === false;
}
function permissionsOf(binding) {
  const { loop, subject, runner } = binding;
  const scope = subject === "issue" ? "issues" : "pull-requests";
  const onSubject = subject ? [{ scope, access: "write", why: loop }] : [];
  const forWork = needsOf(binding).permissions ?? [];
  if (runner.type === BUILTIN) return [...onSubject, ...forWork];
  const forAgent = worksInJob(binding) ? [OPEN_PULLS, ...forWork] : [];
  return [
    ...onSubject,
    ...awaitsCi(binding) ? READ_CI : [],
    ...runnerDefinition(runner).permissions?.(runner) ?? [],
    ...forAgent.map((permission) => ({ ...permission, isOptional: true }))
  ];
}
function worksInJob({ runner }) {
  return runner.type !== BUILTIN && runnerDefinition(runner).kind !== "service";
}
function awaitsCi(binding) {
  return needsOf(binding).awaitsCi === true;
}
function heardBy(bindings) {
  const isSent = ({ subject }, act) => act !== "reply" || subject === "issue";
  return new Set(
    bindings.flatMap((one) => needsOf(one).hears?.filter((act) => isSent(one, act)) ?? [])
  );
}
function needsOf({ loop, runnerName, settings }) {
  return LOOP_DEFINITIONS.get(loop)?.needs?.({ ...settings, runner: runnerName }, DEFAULT_LABELS) ?? {};
}

export {
  ruleBindings,
  sweepBindings,
  runsOn,
  isTicket,
  isReconciled,
  hasWorkJob,
  goesToWorker,
  serviceSecrets,
  routineInputsFor,
  passesTicketOn,
  permissionsOf,
  worksInJob,
  awaitsCi,
  heardBy
};
