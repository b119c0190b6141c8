import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  dispatch,
  isNearRateLimit,
  readHorizon
} from "./chunk-LLBINRZO.mjs";
import {
  MOST_MERGES,
  failure,
  hasLabel,
  listOpenPulls,
  portedNumber,
  readPull,
  verdict
} from "./chunk-S4JEJETZ.mjs";
import {
  resolveTarget,
  route
} from "./chunk-DM3OTMAI.mjs";
import {
  LOOPS,
  labelRules
} from "./chunk-VY4OULEV.mjs";

// src/loops/merge/wake.ts
async function wakeAfterLabel(pipeline, own) {
  const { loop, number, reason } = own;
  const isBuiltinMerge = loop === LOOPS.merge && "gates" in pipeline.runnerFor(loop);
  const isAuthorised = own.checks.some(({ gate, stop }) => gate === "actor" && !stop);
  if (!isBuiltinMerge || !isAuthorised || reason === "paused") return void 0;
  const wakeUp = { decisions: [], left: [] };
  try {
    wakeUp.decisions.push(...await handOn(pipeline, own));
    const others = await labelledPulls(pipeline, (pull) => pull.number !== number);
    await mergeInTurn(pipeline, others, { wakeUp, merges: Number(reason === "merged") });
  } catch (error) {
    pipeline.warn(`The other pull requests are left to reconcile: ${failure(error).message}`);
  }
  return wakeUp;
}
async function wakeOnCommit(pipeline, sha) {
  const wakeUp = { decisions: [], left: [] };
  const waiting = await labelledPulls(pipeline, ({ head }) => head.sha.startsWith(sha));
  await mergeInTurn(pipeline, waiting, { wakeUp, merges: 0 });
  return wakeUp;
}
async function mergeInTurn(pipeline, wakes, { wakeUp, merges }) {
  if (wakes.length === 0) return;
  const notBefore = await readHorizon(pipeline);
  let merged = merges;
  for (const wake of wakes) {
    if (merged >= MOST_MERGES || isNearRateLimit(pipeline)) {
      wakeUp.left.push(wake.number);
      continue;
    }
    const decision = await dispatch(pipeline, { ...wake, notBefore });
    if (decision.reason === "merged") merged++;
    wakeUp.decisions.push(decision, ...await handOn(pipeline, decision));
  }
}
async function handOn(pipeline, { reason, number }) {
  if (reason !== "merged" || number === void 0) return [];
  const { github, repo } = pipeline;
  const pull = await readPull(github, { repo, number });
  const source = portedNumber(pull.head.ref);
  const wakes = wakesOf(pipeline, LOOPS.port, pull);
  if (source !== void 0) {
    const original = await readPull(github, { repo, number: source });
    if (original.state === "merged") wakes.push(...wakesOf(pipeline, LOOPS.merge, original));
  }
  const decisions = [];
  for (const wake of wakes) decisions.push(await dispatch(pipeline, wake));
  return decisions;
}
async function labelledPulls(pipeline, isWanted) {
  const pulls = await listOpenPulls(pipeline.github, pipeline.repo);
  return pulls.filter(isWanted).flatMap((pull) => wakesOf(pipeline, LOOPS.merge, pull));
}
function wakesOf(pipeline, loop, pull) {
  const { repo, config } = pipeline;
  const target = resolveTarget(repo, config.facts, pipeline.target);
  return labelRules(config.table, loop).filter(({ event, label }) => event === "pull_request.labeled" && hasLabel(pull, label)).map((rule) => ({ repo, number: pull.number, rule, loop, target }));
}

// src/dispatch/handle-event.ts
async function handleEvent(pipeline, delivery, { isRerun = false } = {}) {
  const routed = route(delivery, pipeline.config, pipeline.target);
  if (routed.reason !== "matched") return routeDecision(routed);
  const { repo, number, target, rule, loop } = routed;
  const decision = await dispatch(pipeline, { repo, number, target, rule, loop, delivery, isRerun });
  return { ...decision, wakeUp: await wakeAfterLabel(pipeline, decision) };
}
function routeDecision({ reason, message, ...about }) {
  return { ...verdict(reason, message), ...about, checks: [] };
}

export {
  wakeOnCommit,
  handleEvent,
  routeDecision
};
