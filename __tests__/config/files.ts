import { parseConfig } from '../../src/config/config.ts'
import { ConfigError } from '../../src/config/problems.ts'

function file(path, content) {
  if (content === undefined) return undefined
  if (Buffer.isBuffer(content)) return { path, bytes: content }
  const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2)
  return { path, bytes: Buffer.from(text) }
}

/** Each file is given as bytes, as text, or as the value to write. */
export function configOf(overlay, facts) {
  return parseConfig({ overlay: file('overlay.json', overlay), facts: file('facts.json', facts) })
}

export function problemsOf(overlay, facts) {
  try {
    configOf(overlay, facts)
    return []
  } catch (error) {
    if (error instanceof ConfigError) return error.problems
    throw error
  }
}

export function rule(changes) {
  return { event: 'issues.labeled', label: 'needs-ai', loop: 'ops-issue-loop', ...changes }
}
