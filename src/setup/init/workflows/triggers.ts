import { stringify } from 'yaml'
import type { Config } from '../../../config/config.ts'
import { isShareable, SHARED_PREFIX } from '../../../config/shared.ts'
import { activeRules } from '../../../config/table.ts'
import { OWN_BRANCH_PREFIX, ROUTER_MARKER, sameLabel } from '../../../core/names.ts'
import { lines } from './lines.ts'
import { ROUTER_NAME, WORKER_NAME } from './project.ts'
import type { Wakers } from './wakers.ts'

// What starts the router's workflow, and the tests that keep other events from starting a runner.

const KNOWN_RISK = '# zizmor: ignore[dangerous-triggers]'
const MAX_LINE = 120

/** GitHub's own workflows have no file to take a name from. Their event is `dynamic`. */
export const GITHUBS_WORKFLOWS = [
  'CodeQL',
  'Code Quality',
  'Copilot',
  'Copilot code review',
  'Automatic Dependency Submission',
  'Dependabot Updates',
  'Dependency Graph',
  'pages-build-deployment',
]

export function eventTriggers(config: Config, wakers: Wakers, relays: string[]): string {
  const { ci, hasRelease, awaitsCloses, merging, stopping, listening } = wakers
  function types(event: string, withdrawn: string[], more: (string | false)[] = []) {
    const has = (type: string) =>
      activeRules(config.table).some((rule) => rule.event === `${event}.${type}`)
    const all = [
      (has('labeled') || config.overlay.extends !== undefined) && 'labeled',
      has('opened') && 'opened',
      withdrawn.length > 0 && 'unlabeled',
      (withdrawn.length > 0 || awaitsCloses) && 'closed',
      ...more,
    ]
    return all.filter(Boolean).join(', ')
  }
  const ofPulls = types(
    'pull_request',
    [...merging, ...stopping.pull],
    [
      merging.length > 0 && 'ready_for_review, converted_to_draft',
      (hasRelease || merging.length > 0) && 'dequeued',
    ],
  )
  // GitHub refuses a file that waits for its own name, which one of the repo's may share.
  const awaited = ci?.filter((name) => name.toLowerCase() !== ROUTER_NAME) ?? []
  const onCi = lines`
    workflow_run: # runs nothing that CI made ${KNOWN_RISK}
      workflows: ${patternList([...awaited, ...relays, ...GITHUBS_WORKFLOWS])}
      types: [completed]
    check_suite: { types: [completed] }
    status:`
  return lines`
    workflow_call: # from the schedule's file
    issues: { types: [${types('issues', stopping.issue)}] }
    ${listening !== undefined && 'issue_comment: { types: [created] }'}
    ${ofPulls && `pull_request_target: # runs none of the pull request's code ${KNOWN_RISK}\n  types: [${ofPulls}]`}
    ${ci && onCi}`
}

/** GitHub reads each name as a pattern. */
function patternList(names: string[]): string {
  const items = [...new Set(names)].map((name) =>
    stringify([name.replaceAll(/[\\*?+[\]!]/g, '\\$&')], {
      collectionStyle: 'flow',
      flowCollectionPadding: false,
      lineWidth: 0,
    })
      .trim()
      .slice(1, -1),
  )
  const rows = [`[${items.shift()}`]
  for (const item of items) {
    const row = `${rows.pop()},`
    const isFull = `    workflows: ${row} ${item},`.length > MAX_LINE
    rows.push(...(isFull ? [row, `  ${item}`] : [`${row} ${item}`]))
  }
  return `${rows.join('\n')}]`
}

/** A job's `if`. */
export function anyOf(
  tests: string[],
  note = ' # an event that nothing awaits starts no runner',
): string {
  return `if: >-${note}\n  ${tests.join('\n|| ').replaceAll('\n', '\n  ')}`
}

const SOURCES = { issues: 'issue', pull_request: 'pull_request' }

/** `grants` are the labels that another job takes on issues. */
export function labelTests(config: Config, grants: string[] = []): string[] {
  const rules = activeRules(config.table).filter(
    ({ event, label }) => event !== 'issues.labeled' || !grants.includes(label),
  )
  // With a parent, every label under the prefix gets in, except those that the loops themselves apply.
  const isShared = config.overlay.extends !== undefined
  const { in_progress, done, blocked, release_blocked } = config.labels
  const unrouted = [in_progress, done, blocked, release_blocked, ...grants].filter(
    (label) => isShareable(label) && !rules.some((rule) => sameLabel(rule.label, label)),
  )
  const anyShared = `(github.event.action == 'labeled' && startsWith(github.event.label.name, '${SHARED_PREFIX}')\n&& !${isLabel(unrouted)})`
  const own = Object.entries(SOURCES).flatMap(([event, subject]) => {
    const labels = rules
      .flatMap((rule) => (rule.event === `${event}.labeled` ? rule.label : []))
      .filter((label) => !isShared || !isShareable(label))
    const opens = rules.some((rule) => rule.event === `${event}.opened`)
    return [
      ...(labels.length > 0 ? [isApplied(labels, subject)] : []),
      ...(opens ? [`(github.event.action == 'opened' && github.event.${subject})`] : []),
    ]
  })
  return isShared ? [anyShared, ...own] : own
}

export function grantTest(labels: string[]): string[] {
  return labels.length > 0 ? [isApplied(labels, 'issue')] : []
}

function isApplied(labels: string[], subject: string): string {
  return `(github.event.action == 'labeled' && github.event.${subject}\n&& ${isLabel(labels)})`
}

/** Untrusted text as a JSON string, with all YAML and expression syntax escaped. */
function literal(text: string): string {
  return JSON.stringify(text).replaceAll(
    /[^ -~]|['${}]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** One such string in an expression. Most need no escape. */
function stringOf(json: string): string {
  return json.includes('\\') ? `fromJSON('${json}')` : `'${json.slice(1, -1)}'`
}

/** Expressions ignore case but do not normalise Unicode, so each normal form is listed. */
function spellingsOf(labels: string[]): string[] {
  const spellings = labels.flatMap((written) => {
    const label = written.trim()
    return [label, ...['NFC', 'NFD', 'NFKC', 'NFKD'].map((form) => label.normalize(form))]
  })
  return [...new Set(spellings)].map(literal)
}

function isLabel(labels: string[]): string {
  const [first = '', ...more] = spellingsOf(labels)
  return first && more.length === 0
    ? `(github.event.label.name == ${stringOf(first)})`
    : `contains(fromJSON('[${spellingsOf(labels).join(', ')}]'), github.event.label.name)`
}

function carriesOneOf(labels: string[], subject = 'pull_request'): string {
  const tests = spellingsOf(labels).map(
    (label) => `contains(github.event.${subject}.labels.*.name, ${stringOf(label)})`,
  )
  return tests.length === 1 ? tests.join() : `(${tests.join('\n|| ')})`
}

/** `hasWorker` if the review's relay is a job of the worker, whose other runs no loop awaits. */
export function wakerTests(wakers: Wakers, hasWorker: boolean): string[] {
  const { ci, hasRelease, awaitsCloses, merging, stopping, listening } = wakers
  const onPulls = [...merging, ...stopping.pull]
  const isByPerson = "github.event.sender.type != 'Bot'"
  const isClosedWith = (labels: string[], subject: string) =>
    labels.length > 0 &&
    !awaitsCloses &&
    `(github.event.action == 'closed' && ${isByPerson}\n&& ${carriesOneOf(labels, subject)})`
  const onCi = hasRelease ? onAnyBranch(hasWorker) : ON_PULL_REQUESTS
  const withdrawn = [...stopping.issue, ...onPulls]
  const isPullNews = (actions: string) => `contains(fromJSON('[${actions}]'), github.event.action)`
  const tests = [
    awaitsCloses && "github.event.action == 'closed'",
    isClosedWith(stopping.issue, 'issue'),
    isClosedWith(onPulls, 'pull_request'),
    withdrawn.length > 0 &&
      `(github.event.action == 'unlabeled' && ${isByPerson}\n&& ${isLabel(withdrawn)})`,
    merging.length > 0 &&
      `(${isPullNews('"ready_for_review", "converted_to_draft", "dequeued"')}\n&& ${carriesOneOf(merging)})`,
    // A release's pull request has no label.
    hasRelease &&
      "(github.event.action == 'dequeued' && startsWith(github.event.pull_request.head.ref, 'ops/release-'))",
    ...(ci ? onCi : []),
    ci &&
      reviewTests(wakers).length > 0 &&
      "(github.event.workflow_run.event == 'pull_request_review' && github.event.workflow_run.conclusion != 'skipped')",
    listening !== undefined && isReply(listening),
  ]
  return tests.flatMap((test) => test || [])
}

function onAnyBranch(hasWorker: boolean): string[] {
  const isDispatched = "github.event.workflow_run.event == 'workflow_dispatch'"
  return [
    `contains(fromJSON('["pull_request", "push", "dynamic"]'), github.event.workflow_run.event)`,
    hasWorker
      ? `(${isDispatched} && github.event.workflow.name != '${WORKER_NAME}')`
      : isDispatched,
    "(github.event_name == 'check_suite' && github.event.check_suite.app.slug != 'github-actions')",
    "(github.event_name == 'status' && github.event.state != 'pending')",
  ]
}

const ON_PULL_REQUESTS = [
  "github.event.workflow_run.event == 'pull_request'",
  "(github.event.workflow_run.event == 'push' && github.event.workflow_run.pull_requests[0].number)",
  lines`
    (github.event.workflow_run.event == 'dynamic'
    && github.event.workflow_run.head_branch != github.event.repository.default_branch)`,
  lines`
    (github.event_name == 'check_suite' && github.event.check_suite.app.slug != 'github-actions'
    && github.event.check_suite.head_branch != github.event.repository.default_branch)`,
  lines`
    (github.event_name == 'status' && github.event.state != 'pending'
    && !contains(github.event.branches.*.name, github.event.repository.default_branch))`,
]

function isReply(label: string): string {
  return lines`
    (github.event.comment.user.type == 'User' && !github.event.comment.performed_via_github_app
    && !startsWith(github.event.comment.body, '${ROUTER_MARKER}') && github.event.issue.state == 'open'
    && !github.event.issue.pull_request && ${carriesOneOf([label], 'issue')})`
}

/** Empty if no loop hears reviews. A reply in a thread comes in the state `commented`, and so do the router's own. */
export function reviewTests({ merging, reviews }: Wakers): string[] {
  const hasVerdict = "github.event.review.state != 'commented'"
  const { isVerdictOnly, bots = [] } = reviews ?? {}
  const byBot = `contains(fromJSON('[${bots.map(literal).join(', ')}]'), github.event.review.user.login)`
  const byPerson = "github.event.review.user.type != 'Bot'"
  const isHeard = bots.length > 0 ? `(${byPerson}\n|| ${byBot})` : byPerson
  const tests = [
    merging.length > 0 && `(${hasVerdict} && ${carriesOneOf(merging)})`,
    reviews &&
      `(startsWith(github.event.pull_request.head.ref, '${OWN_BRANCH_PREFIX}') && ${isVerdictOnly ? hasVerdict : isHeard})`,
  ]
  return tests.flatMap((test) => test || [])
}
