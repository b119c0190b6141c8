import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-PNIMKY22.mjs";
import {
  workflowSchema
} from "./chunk-IWDCXUUF.mjs";
import {
  fileProblem
} from "./chunk-4JPYAJVO.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";
import {
  __toESM
} from "./chunk-E7K7RZFH.mjs";

// src/setup/workflows/workflow.ts
var import_yaml = __toESM(require_dist(), 1);
function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function parseWorkflows(files) {
  const parsed = files.map(parseWorkflow);
  return {
    readable: parsed.filter((one) => "jobs" in one),
    unreadable: parsed.filter((one) => "message" in one)
  };
}
function unreadableWorkflow(path, cause) {
  const message = `The workflow cannot be read, so it was left out: ${cause.replace(/\.?$/, ".")}`;
  return fileProblem(path, { message, fix: "Correct the file. It must be YAML, saved as UTF-8." });
}
function parseWorkflow({ path, text }) {
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text, { lineCounter, prettyErrors: false });
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const { line, col } = lineCounter.linePos(syntaxError.pos[0]);
    return { ...unreadableWorkflow(path, syntaxError.message), line, column: col };
  }
  try {
    const { data, error } = workflowSchema.safeParse(document.toJS());
    if (data) return { ...data, path, text };
    const key = error.issues[0]?.path.join(".");
    return unreadableWorkflow(path, key ? `${key} is missing or malformed` : "It holds no workflow");
  } catch (error) {
    return unreadableWorkflow(path, errorMessage(error));
  }
}
function textsIn(part) {
  if (typeof part === "string") return [part];
  if (part instanceof Map) return textsIn([...part.values()]);
  return typeof part === "object" && part !== null ? Object.values(part).flatMap(textsIn) : [];
}
function appTokenOf({ steps }, expression) {
  const step = steps.find(({ id }) => expression.includes(`steps.${id}.outputs.token`));
  if (!step?.uses.startsWith("actions/create-github-app-token@")) return void 0;
  const asked = [...step.with].filter(([name]) => name.startsWith("permission-")).map(([name, access]) => [name.replace("permission-", ""), access]);
  return { step, grants: asked.length > 0 ? Object.fromEntries(asked) : void 0 };
}

export {
  fileName,
  parseWorkflows,
  unreadableWorkflow,
  textsIn,
  appTokenOf
};
