import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/config/agent-jobs.ts
function hasIdToken(workflow, job) {
  const granted = job.permissions ?? workflow.permissions;
  return typeof granted === "string" ? granted === "write-all" : granted?.["id-token"] === "write";
}
function exposedAgentJobs(worker) {
  const runsAgent = ({ steps, env, with: inputs }) => steps.some((step) => ["work", "collect"].includes(step.with.get("mode") ?? "")) || /\binputs\.brief\b/i.test(
    JSON.stringify([env, [...inputs], steps.map((step) => [step.env, step.run, [...step.with]])])
  );
  return Object.entries(worker.jobs).flatMap(
    ([id, job]) => runsAgent(job) && hasIdToken(worker, job) ? id : []
  );
}

export {
  hasIdToken,
  exposedAgentJobs
};
