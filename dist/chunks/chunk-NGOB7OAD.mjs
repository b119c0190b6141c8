import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  dispatch
} from "./chunk-CO3PEEN6.mjs";
import {
  verdict
} from "./chunk-J7OP6WFB.mjs";
import {
  route
} from "./chunk-YW6SNOHQ.mjs";

// src/dispatch/handle-event.ts
async function handleEvent(pipeline, delivery, { isRerun = false } = {}) {
  const routed = route(delivery, pipeline.config, pipeline.target);
  if (routed.reason !== "matched") return routeDecision(routed);
  const { repo, number, target, rule, loop } = routed;
  return dispatch(pipeline, { repo, number, target, rule, loop, delivery, isRerun });
}
function routeDecision({ reason, message, ...about }) {
  return { ...verdict(reason, message), ...about, checks: [] };
}

export {
  handleEvent,
  routeDecision
};
