import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LOOP_DEFINITIONS,
  askJobToResume,
  dispatch,
  isGrantRule,
  isSettled,
  needsOf,
  openWork,
  revisit,
  runnerDefinition,
  startGranted,
  sweepLoop
} from "./chunk-JBF2WT3Z.mjs";
import {
  BUILTIN,
  LOOPS,
  activeRules,
  bindLoop,
  laneOverrides
} from "./chunk-4MHOAVV7.mjs";
import {
  hasLabel
} from "./chunk-IWDCXUUF.mjs";

// src/app/needs-machine.ts
function needsMachine(config, loop, lane) {
  const { runner } = bindLoop(config, loop, { lane, hasRoutine: false });
  return runner.type === BUILTIN ? needsOf({ config, loops: LOOP_DEFINITIONS }, loop).git === true : runnerDefinition(runner).kind === "process";
}
function sweepNeedsMachine(config) {
  const { sweep } = config.overlay;
  if (!sweep) return false;
  const lanes = laneOverrides(config);
  return sweep.judge !== void 0 || lanes.some((lane) => needsMachine(config, LOOPS.sweep, lane));
}
var SWEEP_OF_WORKER = {
  ...sweepLoop,
  onGrant: void 0,
  queue: {
    afterPass: () => Promise.resolve([]),
    async onLabel(context, trigger) {
      const { repo, number, rule, loop, heldBy } = trigger;
      if (heldBy || !isGrantRule(context, rule)) return dispatch(context, trigger);
      return { ...await askJobToResume(context, trigger), repo, number, rule, loop, checks: [] };
    }
  }
};
async function resume(context, number) {
  const { repo, config, github } = context;
  const work = await openWork(context, { repo, number });
  const isOwn = (entry) => !isSettled(entry) && needsMachine(config, entry.loop);
  const decisions = await revisit(context, work, isOwn);
  const grants = activeRules(config.table).filter((rule2) => isGrantRule(context, rule2));
  const subject = grants.length > 0 && sweepNeedsMachine(config) && await github.readSubject({ repo, number });
  const rule = subject && subject.kind === "issue" && grants.find(({ label }) => hasLabel(subject, label));
  if (!rule) return decisions;
  const granted = await startGranted(context, { repo, number, rule, loop: LOOPS.sweep });
  return [...decisions, granted, ...granted.wakeUp?.decisions ?? []];
}

export {
  needsMachine,
  sweepNeedsMachine,
  SWEEP_OF_WORKER,
  resume
};
