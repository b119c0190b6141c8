import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  dispatch,
  wakeAfterLabel
} from "./chunk-HZ3ZIH4K.mjs";
import {
  route
} from "./chunk-XU54JB7V.mjs";
import {
  verdict
} from "./chunk-NB5U754J.mjs";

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
  handleEvent,
  routeDecision
};
