import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  unreadableWorkflow
} from "./chunk-NQD6YO2S.mjs";
import {
  WORKFLOWS_FOLDER,
  isWorkflowName
} from "./chunk-4JPYAJVO.mjs";
import {
  stringAt
} from "./chunk-VFH26TMX.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";

// src/setup/workflows/local.ts
import { readdirSync, readFileSync } from "node:fs";
function readLocalWorkflowFiles(root, onError) {
  return listWorkflows(root).flatMap((entry) => {
    const path = `${WORKFLOWS_FOLDER}/${entry.name}`;
    try {
      return { path, text: new TextDecoder().decode(readFileSync(`${root}/${path}`)) };
    } catch (error) {
      if (!onError && !entry.isDirectory()) throw error;
      onError?.(unreadableWorkflow(path, errorMessage(error)));
      return [];
    }
  });
}
function listWorkflows(root) {
  try {
    return readdirSync(`${root}/${WORKFLOWS_FOLDER}`, { withFileTypes: true }).filter(({ name }) => isWorkflowName(name)).toSorted((a, b) => a.name < b.name ? -1 : 1);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(stringAt(error, "code") ?? "")) return [];
    throw error;
  }
}

export {
  readLocalWorkflowFiles
};
