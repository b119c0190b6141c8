import { readdirSync, readFileSync } from 'node:fs'
import type { Problem } from '../config/problems.ts'
import { stringAt } from '../route/json-value.ts'
import { errorMessage } from '../text.ts'
import {
  isWorkflowName,
  parseWorkflows,
  unreadableWorkflow,
  WORKFLOWS_FOLDER,
  type WorkflowFile,
  type Workflows,
} from './workflow.ts'

export function readLocalWorkflows(root: string): Workflows {
  const files: WorkflowFile[] = []
  const unopened: Problem[] = []
  for (const name of listFolder(`${root}/${WORKFLOWS_FOLDER}`).filter(isWorkflowName)) {
    const path = `${WORKFLOWS_FOLDER}/${name}`
    try {
      files.push({ path, text: new TextDecoder().decode(readFileSync(`${root}/${path}`)) })
    } catch (error) {
      unopened.push(unreadableWorkflow(path, errorMessage(error)))
    }
  }
  const { readable, unreadable } = parseWorkflows(files)
  return { readable, unreadable: [...unopened, ...unreadable] }
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).toSorted()
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(stringAt(error, 'code') ?? '')) return []
    throw error
  }
}
