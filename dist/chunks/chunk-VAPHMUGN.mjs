import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  goesToWorker,
  runsOn
} from "./chunk-S5G32BCP.mjs";
import {
  REVIEW_WORKFLOW,
  WORKER_FILE
} from "./chunk-JBF2WT3Z.mjs";
import {
  WORKFLOWS_FOLDER
} from "./chunk-4JPYAJVO.mjs";

// src/setup/init/workflows/project.ts
var ROUTER_NAME = "loop-router";
var WORKER_NAME = "loop-router worker";
var SETUP_FOLDER = ".github/actions/loop-router-setup";
var WORKFLOW_PATHS = {
  label: `${WORKFLOWS_FOLDER}/loop-router.yml`,
  reconcile: `${WORKFLOWS_FOLDER}/loop-router-reconcile.yml`,
  /** Only earlier releases wrote it. */
  daily: `${WORKFLOWS_FOLDER}/loop-router-daily.yml`,
  review: REVIEW_WORKFLOW,
  worker: `${WORKFLOWS_FOLDER}/${WORKER_FILE}`
};
var GENERATED_PATHS = Object.values(WORKFLOW_PATHS);
var HOST_VARIABLE = "LOOP_ROUTER_HOST";
function asksHost({ isHosted, hasOwnKey }) {
  return isHosted === true && !hasOwnKey;
}
function needsApp(own, { repos, isHosted, bindings: all }) {
  const bindings = own.some(goesToWorker) ? all : own;
  const dispatchesAbroad = repos.length > 0 && runsOn(bindings, "workflow").length > 0;
  return isHosted || dispatchesAbroad || runsOn(bindings, "builtin").length > 0;
}

export {
  ROUTER_NAME,
  WORKER_NAME,
  SETUP_FOLDER,
  WORKFLOW_PATHS,
  GENERATED_PATHS,
  HOST_VARIABLE,
  asksHost,
  needsApp
};
