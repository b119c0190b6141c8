import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  goesToWorker,
  isTicket,
  permissionsOf,
  ruleBindings,
  sweepBindings,
  worksInJob
} from "./chunk-S5G32BCP.mjs";
import {
  needsMachine,
  sweepNeedsMachine
} from "./chunk-PR5ZAGVW.mjs";
import {
  READ_CI,
  WORKER_FILE,
  toDispatch
} from "./chunk-JBF2WT3Z.mjs";
import {
  BUILTIN,
  LOOPS
} from "./chunk-4MHOAVV7.mjs";
import {
  sameRepo
} from "./chunk-4JPYAJVO.mjs";

// src/app/job-access.ts
var WORKER_MODES = ["start", "finish", "resume", "sweep"];
function workerBindings({ config, bindings }, mode) {
  const sweeps = sweepNeedsMachine(config);
  if (mode === "sweep") return sweeps ? bindings.filter(isTicket) : [];
  if (mode !== "resume") return bindings.some(goesToWorker) ? bindings : [];
  return bindings.filter(
    (binding) => isTicket(binding) ? binding.grant && sweeps : needsMachine(config, binding.loop)
  );
}
function jobPermissions({ config: { overlay }, bindings }, { mode, own }) {
  if (mode === "start") return [{ scope: "contents", access: "write", why: "the journal" }];
  if (mode === "finish") return permissionsFor(own, { hasWorker: true });
  return permissionsFor(own, {
    // Reconcile also follows the runs that other jobs started.
    hasWorker: (mode === "reconcile" ? bindings : own).some(goesToWorker),
    hasDigest: mode === "sweep" && overlay.sweep?.digest?.issue !== void 0,
    isShared: mode !== "sweep" && overlay.extends !== void 0,
    readsCi: mode === "sweep"
  });
}
function ownTokenPermissions(config, mode, hasRoutine) {
  const bindings = [...ruleBindings(config, hasRoutine), ...sweepBindings(config, hasRoutine)];
  const loops = { config, bindings };
  const known = WORKER_MODES.find((one) => one === mode) ?? "reconcile";
  const ofMode = { sweep: bindings.filter(isTicket), resume: workerBindings(loops, "resume") };
  const own = known === "sweep" || known === "resume" ? ofMode[known] : bindings;
  const permissions = asAppPermissions(jobPermissions(loops, { mode: known, own }));
  return config.overlay.change_workflows ? { ...permissions, workflows: "write" } : permissions;
}
function otherRepos({ facts: { topology } }, repo, target) {
  const named = [target, topology?.code, topology?.issues].filter((name) => name !== void 0);
  return [...new Set(named.filter((name) => !sameRepo(name, repo)))];
}
function permissionsFor(bindings, {
  hasWorker = false,
  hasDigest = false,
  isShared = false,
  readsCi = false,
  hasTickets = bindings.some(isTicket)
} = {}) {
  const needed = [
    ...bindings.flatMap(permissionsOf),
    ...readsCi ? READ_CI : [],
    ...hasWorker ? [toDispatch(WORKER_FILE)] : []
  ];
  const needs = (scope, access) => needed.some((one) => one.scope === scope && one.access === access);
  const read = (scope, why) => ({ scope, access: "read", why });
  const write = (scope, why) => ({ scope, access: "write", why });
  const hasDependencies = hasTickets || bindings.some(({ loop }) => loop === LOOPS.issue);
  const pushes = bindings.some((binding) => binding.runner.type === BUILTIN || worksInJob(binding));
  return [
    write(
      "contents",
      `the journal, ${pushes ? "and what the loops push" : "under refs/loop-router/"}`
    ),
    hasDigest || isShared || needs("issues", "write") ? write("issues", "labels and comments") : read("issues", "finding what is asked for"),
    isShared || needs("pull-requests", "write") ? write("pull-requests", "labels, comments, and what the loops do to them") : hasDependencies && read("pull-requests", "whether a dependency is merged, or the work is done"),
    needs("actions", "write") ? write("actions", "starting, following and cancelling a workflow") : needs("actions", "read") && read("actions", "whether CI is green"),
    needs("checks", "read") && read("checks", "whether CI is green"),
    needs("statuses", "read") && read("statuses", "the same")
  ].filter((one) => one !== false);
}
function asAppPermissions(permissions) {
  return Object.fromEntries(
    permissions.map(({ scope, access }) => [scope.replace("-", "_"), access])
  );
}

export {
  WORKER_MODES,
  workerBindings,
  jobPermissions,
  ownTokenPermissions,
  otherRepos,
  permissionsFor,
  asAppPermissions
};
