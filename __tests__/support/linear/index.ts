export type { LinearIssue } from './issue.ts'
export { TestLinear, THROTTLED, type LinearRequest } from './test-linear.ts'
export { KEY_OWNER, USUAL_STATES } from './workspace.ts'
