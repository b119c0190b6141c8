import type { JobBinding } from '../app/bindings.ts'
import { asAppPermissions, permissionsFor } from '../app/job-access.ts'
import { LOOP_DEFINITIONS } from '../app/registry.ts'
import { BUILTIN_SETTINGS, LOOPS } from '../config/loops.ts'
import { didYouMean } from '../config/problems.ts'
import { InputError } from '../core/errors.ts'
import { BUILTIN } from '../core/runner.ts'
import { quote } from '../core/text.ts'

export const LOOP_NAMES = Object.keys(LOOPS)

export function parseLoops(text: string): string[] {
  const words = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
  if (words.length === 0) {
    throw new InputError(`--loops names none. Give some of ${LOOP_NAMES.join(', ')}.`)
  }
  return words.map((word) => {
    const loop = Object.entries(LOOPS).find((names) => names.some((name) => name === word))?.[1]
    if (loop) return loop
    throw new InputError(
      `${quote(word)} is no loop. ${didYouMean(word, LOOP_NAMES)}Give some of ${LOOP_NAMES.join(', ')}.`,
    )
  })
}

/** What the workflows of `init` ask of the App's token, with these loops built in. */
export function appPermissions(
  loops: string[],
  { isForHost = false } = {},
): Record<string, string> {
  const bindings = loops.map((loop): JobBinding => ({
    loop,
    runnerName: BUILTIN,
    runner: { type: BUILTIN },
    // With every setting that needs more, so that using one later takes no new approval.
    settings: { agent: 'any', publish_workflow: 'any.yml' },
    subject: LOOP_DEFINITIONS.get(loop)?.accepts.kind === 'pull' ? 'pull' : 'issue',
  }))
  const hasWorker =
    isForHost || loops.some((loop) => BUILTIN_SETTINGS.get(loop)?.keys.includes('agent'))
  const granted = permissionsFor(bindings, {
    isShared: isForHost,
    hasWorker,
    hasTickets: loops.includes(LOOPS.sweep),
  })
  return { metadata: 'read', ...asAppPermissions(granted) }
}

/** The events that a host has a use for, with the permission that each takes. */
const HOST_EVENTS = {
  issues: 'issues',
  issue_comment: 'issues',
  pull_request: 'pull_requests',
  pull_request_review: 'pull_requests',
  check_suite: 'checks',
  status: 'statuses',
  workflow_run: 'actions',
  push: 'contents',
}

interface AppChoices {
  name: string
  homepage: string
  permissions: Record<string, string>
  redirectUrl: string
  /** Where a host listens. */
  webhookUrl?: string
}

/** The App as GitHub's manifest flow takes it. It is private, so only its owner can install it. */
export function appManifest({ name, homepage, permissions, redirectUrl, webhookUrl }: AppChoices) {
  const events = Object.entries(HOST_EVENTS).flatMap(([event, scope]) =>
    scope in permissions ? event : [],
  )
  return {
    name,
    url: homepage,
    description: "Starts coding agents' loops from labels.",
    public: false,
    redirect_url: redirectUrl,
    default_permissions: permissions,
    ...(webhookUrl && { hook_attributes: { url: webhookUrl }, default_events: events }),
  }
}
