import { parse } from 'yaml'
import { FACTS_PATH, OVERLAY_PATH } from '../../src/config/config.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { letsThrough } from '../shipped/workflows.ts'
import { MERGE, PORT, READY, RELEASE, REWORK } from '../support/scene.ts'
import { builtinOverlay } from '../support/waiting.ts'
import { Checkout } from './checkout.ts'

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

/** Whether the workflow of a repo with one built-in loop starts a job for the event. */
async function wakes(loop, name, payload) {
  const routes = [
    ['issues', READY],
    ['pull_request', REWORK],
    ['pull_request', PORT],
    loop === 'merge' ? ['issues', RELEASE] : ['pull_request', MERGE],
  ].map(([kind, label]) => ({ event: `${kind}.labeled`, label, loop: null }))
  folder.write(OVERLAY_PATH, { routes, loops: { [`ops-${loop}-loop`]: { runner: 'builtin' } } })
  expect(await folder.init()).toMatchObject({ code: 0 })

  return startsJob(WORKFLOW_PATHS.label, name, payload)
}

function startsJob(path, name, payload) {
  return folder.files().includes(path) && letsThrough(parse(folder.read(path)), { name, payload })
}

it.each([
  ['merge', 'CodeQL', 'refs/pull/7/head', true],
  ['merge', 'Copilot code review', 'fix', true],
  ['merge', 'CodeQL', 'main', false],
  ['release', 'CodeQL', 'main', true],
])(
  "wakes the %s loop when GitHub's own %s ends on %s: %s",
  async (loop, name, head_branch, expected) => {
    const workflow_run = { name, head_branch, event: 'dynamic' }

    expect(await wakes(loop, 'workflow_run', { action: 'completed', workflow_run })).toBe(expected)
  },
)

it.each([
  ['merge', 'fix', [MERGE], true],
  ['merge', 'fix', [], false],
  ['release', 'ops/release-v1.1.0', [], true],
  ['release', 'fix', [], false],
])(
  'wakes the %s loop when the merge queue drops %s with %j: %s',
  async (loop, ref, names, expected) => {
    const pull_request = { head: { ref }, labels: names.map((name) => ({ name })) }
    const payload = { action: 'dequeued', sender: { type: 'Bot' }, pull_request }

    expect(await wakes(loop, 'pull_request_target', payload)).toBe(expected)
  },
)

it.each([
  [RELEASE, true],
  ['bug', false],
])('wakes the release loop when %s is taken off: %s', async (name, expected) => {
  const payload = { action: 'unlabeled', sender: { type: 'User' }, label: { name } }

  expect(await wakes('release', 'issues', payload)).toBe(expected)
})

describe.each(['ops-issue-loop', 'ops-fleet-loop'])('with only %s built in', (loop) => {
  async function init(settings = {}) {
    const isSweep = loop === 'ops-fleet-loop'
    const merges = settings.merge === 'approved'
    const off = [READY, RELEASE, REWORK, PORT, MERGE].slice(
      isSweep ? 0 : 1,
      merges ? -1 : undefined,
    )
    const routes = off.map((label) => ({
      event: `${[READY, RELEASE].includes(label) ? 'issues' : 'pull_request'}.labeled`,
      label,
      loop: null,
    }))
    const sweep = { tracker: 'github', strategy: 'one', people: { owner: 'maintainer' } }
    folder.write(FACTS_PATH, { labels: { blocked: "it's yours" } })
    const overlay = builtinOverlay(settings, loop)
    if (merges) overlay.loops['ops-merge-loop'] = { runner: 'builtin' }
    folder.write(OVERLAY_PATH, {
      ...overlay,
      routes,
      ...(isSweep && { sweep }),
    })
    expect(await folder.init()).toMatchObject({ code: 0 })
  }

  function hearsComment({ issue = {}, comment = {} } = {}) {
    return startsJob(WORKFLOW_PATHS.label, 'issue_comment', {
      action: 'created',
      issue: { state: 'open', labels: [{ name: "It's yours" }], ...issue },
      comment: { body: 'Euros.', user: { type: 'User' }, ...comment },
    })
  }

  function hearsReview(state, { ref = 'ops/issue-1', login = 'maintainer' } = {}) {
    const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' }
    const payload = { review: { state, user }, pull_request: { head: { ref }, labels: [] } }
    const relayed = {
      name: 'loop-router worker',
      event: 'pull_request_review',
      conclusion: 'success',
    }
    return (
      startsJob(WORKFLOW_PATHS.worker, 'pull_request_review', {
        action: 'submitted',
        ...payload,
      }) &&
      startsJob(WORKFLOW_PATHS.label, 'workflow_run', {
        action: 'completed',
        workflow_run: relayed,
      })
    )
  }

  it("starts a job only for a person's comment on an open issue that awaits one", async () => {
    await init()
    const marker = '<!-- loop-router:v1:status -->'
    const unheard = [
      { issue: { labels: [{ name: 'ops/ai-blocked' }] } },
      { issue: { state: 'closed' } },
      { issue: { pull_request: { url: 'there' } } },
      { comment: { user: { type: 'Bot' } } },
      { comment: { performed_via_github_app: { id: 1 } } },
      { comment: { body: `${marker}\nIt waits.` } },
    ]

    expect([hearsComment(), hearsComment({ comment: { body: `> ${marker}\n\nEuros.` } })]).toEqual([
      true,
      true,
    ])
    expect(unheard.filter(hearsComment)).toEqual([])
  })

  it('hears the approval of a plan that must come first, with `continue_on` off', async () => {
    await init({ continue_on: [], plan_first: true })

    expect(hearsComment()).toBe(true)
  })

  it('relays the reviews of people and named bots, on its own branches', async () => {
    await init({ review_bots: ['rabbit[bot]'] })

    expect(hearsReview('commented')).toBe(true)
    expect(hearsReview('commented', { login: 'rabbit[bot]' })).toBe(true)
    expect(hearsReview('commented', { login: 'router-app[bot]' })).toBe(false)
    expect(hearsReview('commented', { ref: 'fix' })).toBe(false)
  })

  it('follows CI and closes, but no words, with `continue_on` off', async () => {
    await init({ continue_on: [] })
    const workflow_run = { name: 'CodeQL', event: 'dynamic', head_branch: 'ops/issue-1' }

    expect([hearsComment(), hearsReview('approved')]).toEqual([false, false])
    expect(
      startsJob(WORKFLOW_PATHS.label, 'workflow_run', { action: 'completed', workflow_run }),
    ).toBe(true)
    expect(startsJob(WORKFLOW_PATHS.label, 'pull_request_target', { action: 'closed' })).toBe(true)
  })

  it('relays an approval that merges, even with `continue_on` off', async () => {
    await init({ continue_on: [], merge: 'approved' })

    expect([hearsReview('approved'), hearsReview('commented')]).toEqual([true, false])
  })

  it('lets each job that looks at the next step read CI and run it again', async () => {
    await init()

    for (const mode of ['reconcile', 'finish']) {
      expect(folder.appPermissions(mode)).toEqual({
        contents: 'write',
        actions: 'write',
        checks: 'read',
        statuses: 'read',
        issues: 'write',
        pull_requests: 'write',
      })
    }
  })
})
