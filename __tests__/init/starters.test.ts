import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { RUNNER_NAMES } from '../../src/setup/init/choices.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { RELEASED, RELEASED_V2 } from '../shipped/workflows.ts'
import { ACTION, Checkout } from './checkout.ts'
import { MIXED, OWN_COMMAND, OWN_STEP, TICKETS } from './overlays.ts'

const { label: LABEL, worker: WORKER } = WORKFLOW_PATHS

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const overlay = () => JSON.parse(folder.read(OVERLAY_PATH))
const workflows = () => folder.files().filter((path) => path.includes('workflows/'))
const allText = () =>
  workflows()
    .map((path) => folder.read(path))
    .join('')
const jobs = () => workflows().flatMap((path) => Object.values(parse(folder.read(path)).jobs))
const adopt = (fixture) => cpSync(fixture, join(folder.root, '.github'), { recursive: true })
const oneLine = (text) => text.replaceAll(/\s+/g, ' ')

async function init(argv = '', options) {
  const { code, stdout, stderr } = await folder.init(`${argv} --json`.trim(), options)
  if (code !== 0) throw new Error(stderr)
  const { files, toDo } = JSON.parse(stdout)
  return { files, toDo: toDo.map(({ text }) => text).join('\n') }
}

/** An agent needs the repo's tools. Only a judge is installed without them. */
const hasAgent = (job) => /loop-router-setup|"mode":"work"/.test(JSON.stringify(job))
const holdsApp = (job) =>
  /LOOP_ROUTER_APP|create-github-app-token|steps\.app/.test(JSON.stringify(job))
const mayWrite = (job) => Object.values(job.permissions ?? {}).includes('write') || holdsApp(job)

function expectNoAgentThatMayWrite(agents) {
  expect(jobs().filter(hasAgent).map(mayWrite)).toEqual(Array(agents).fill(false))
  const { runners, sweep } = overlay()
  const judge = runners?.[sweep?.judge?.runner]?.argv
  expect(judge?.join() ?? '').toMatch(/^$|^claude,.*--tools,,--strict-mcp-config/)
  const scripts = jobs()
    .filter(mayWrite)
    .flatMap(({ steps = [] }) => steps.flatMap(({ run }) => run ?? []))
  expect(scripts).toEqual([])
}

const STARTERS = RUNNER_NAMES.flatMap((name) => {
  if (name !== 'builtin' && name !== 'command') return [[name, /codex|claude/.test(name) ? 1 : 0]]
  return ['claude', 'codex', 'gemini'].map((agent) => [`${name} --agent ${agent}`, 1])
})

describe.each(['', ' --host'])('with%s no job of an agent may write', (host) => {
  it.each(STARTERS)('in the starter %s', async (runner, agents) => {
    await init(`--runner ${runner} --owner ada${host}`)

    expectNoAgentThatMayWrite(agents)
  })
})

describe.each(['', ' --host'])('with%s a starter that has claude', (host) => {
  it.each([
    'claude-code-action',
    'command --agent claude',
    'builtin --agent ["claude","-p","--allowedTools","Bash"]',
  ])('gets a judge with no tools, in a job that can run it: %s', async (runner) => {
    await init(`--runner ${runner} --owner ada${host}`)

    const { runners, sweep } = overlay()
    expect(runners[sweep.judge.runner].argv.join()).toBe(
      'claude,-p,--output-format,json,--tools,,--strict-mcp-config',
    )
    const sweeping = jobs()
      .map((job) => JSON.stringify(job.steps ?? []))
      .filter((steps) => /"mode":"sweep"|sweep-schedule/.test(steps))
    expect(sweeping).toEqual([expect.stringMatching(/secrets\.ANTHROPIC_API_KEY/)])
  })
})

describe("an earlier release's starter", () => {
  const fixtures = [RELEASED, RELEASED_V2].flatMap((release) =>
    readdirSync(release).flatMap((name) =>
      /^(host-)?(claude|codex|command)/.test(name) ? `${release}/${name}` : [],
    ),
  )

  it.each(fixtures)('loses its write token, and turns no loop on: %s', async (fixture) => {
    adopt(fixture)
    const before = overlay()

    const { files, toDo } = await init()

    expect(files[0]).toEqual({ path: OVERLAY_PATH, change: 'updated' })
    expectNoAgentThatMayWrite(1)
    expect(JSON.stringify(overlay())).not.toMatch(/GITHUB_TOKEN|danger-full-access|"step"/)
    expect(overlay()).toMatchObject({ routes: before.routes, sweep: before.sweep })
    expect(overlay().sweep.judge).toEqual(before.sweep.judge)
    expect(overlay().runners.agent.argv[0]).toBe(fixture.endsWith('codex') ? 'codex' : 'claude')
    expect(toDo).toMatch(/Its loops are now built in[^]*create a GitHub App[^]*Commit/)
    expect((await folder.validate()).code).toBe(0)
    expect((await init()).files.filter(({ change }) => change === 'updated')).toEqual([])
  })

  it('keeps the settings and comments that were added to it', async () => {
    adopt(`${RELEASED_V2}/command`)
    const edited = folder
      .read(OVERLAY_PATH)
      .replace('"ops-issue-loop": {', '// The cheap one.\n$& "model": "haiku",')
      .replace('"GITHUB_TOKEN"', '$&, "NPM_TOKEN"')
      .replace('"-p"', '$&, "--max-turns", "40"')
    folder.write(OVERLAY_PATH, edited)

    await init()

    expect(oneLine(folder.read(OVERLAY_PATH))).toMatch(
      /"--max-turns", "40".*"pass_env": \[ "NPM_TOKEN" \].*The cheap one.*"haiku", "runner": "builtin"/,
    )
  })

  it('stays as it is where a brief tells the agent what to do, and is warned of', async () => {
    adopt(`${RELEASED_V2}/codex`)
    const own = overlay()
    own.loops['ops-issue-loop'].brief = 'Open a pull request with gh.'
    folder.write(OVERLAY_PATH, own)

    expect((await init()).toDo).toContain('holds a write token')
    expect(overlay()).toEqual(own)
  })

  it('changes with all its workflows, or not at all', async () => {
    adopt(`${RELEASED_V2}/codex`)
    folder.write(WORKER, `${folder.read(WORKER)}# mine\n`)
    const before = [overlay(), allText()]

    expect(oneLine((await folder.init()).stderr)).toMatch(
      /worker.yml, where you have edits.*--force/,
    )
    expect([overlay(), allText()]).toEqual(before)
    await init('--force')
    expectNoAgentThatMayWrite(1)
  })

  it.each([
    [`${RELEASED}/builtin`, /now ask the App for actions: write, and[^]*Commit/],
    [`${RELEASED_V2}/builtin`, /^(?![^]*now ask the App)/],
  ])('names each new grant before the push: %s', async (fixture, says) => {
    adopt(fixture)

    expect((await init()).toDo).toMatch(says)
  })
})

describe("an overlay of one's own", () => {
  it.each(['codex', 'claude-code-action'])(
    "keeps the App and the right to dispatch from the step's agent, with %s",
    async (runner) => {
      folder.write(OVERLAY_PATH, MIXED)
      await init(`--runner ${runner}`)

      const { agent, report } = parse(folder.read(WORKER)).jobs
      expect(jobs().filter(hasAgent).map(holdsApp)).toEqual([false, false])
      expect([agent.permissions.actions, holdsApp(report)]).toEqual([undefined, true])
    },
  )

  it.each([
    ['a built-in loop', { 'ops-release-loop': { runner: 'builtin' } }, [], 'ops-release-loop'],
    ['a host', {}, ['--own-key'], 'the host'],
  ])(
    "is refused where a command would hold the App's key for %s",
    async (_name, loops, flags, user) => {
      folder.write(OVERLAY_PATH, { ...OWN_COMMAND, loops: { ...OWN_COMMAND.loops, ...loops } })

      const { code, stderr } = await folder.init(flags)

      expect([code, workflows()]).toEqual([2, []])
      expect(oneLine(stderr)).toMatch(RegExp(`App's key, for ${user}.*"agent": "mine"`))
    },
  )

  it('is refused where a command would hold the key for a private shared file', async () => {
    folder.write('shared.json', OWN_COMMAND)

    const { stderr } = await folder.init('--extends ops --private-parent --shared shared.json')

    expect(oneLine(stderr)).toContain("App's key, for the private shared file")
  })

  it.each([OWN_COMMAND, OWN_STEP])('needs no App where its agent publishes: %#', async (given) => {
    folder.write(OVERLAY_PATH, given)
    await init('--runner codex')

    expect([overlay(), jobs().filter(holdsApp)]).toEqual([given, []])
  })

  const withJudge = (argv) => ({
    ...TICKETS,
    runners: { ...TICKETS.runners, judge: { type: 'command', argv } },
  })

  it.each([
    [withJudge(['claude', '-p']), 'has tools'],
    [withJudge(['claude', '--tools', '', '--tools=Bash']), 'has tools'],
    [withJudge(['claude', '--tools', '', 'Bash']), 'has tools'],
    [withJudge(['claude', '--tools', '', '--mcp-config', 'db.json']), 'has tools'],
    [withJudge(['codex', 'exec', '-']), 'has tools'],
    [{ ...TICKETS, sweep: { ...TICKETS.sweep, judge: ['claude', '-p'] } }, 'has tools'],
    [withJudge(['gemini']), '--judge-has-no-tools'],
  ])('is refused with a judge that may have tools: %#', async (given, says) => {
    folder.write(OVERLAY_PATH, given)

    expect([oneLine((await folder.init()).stderr), workflows()]).toEqual([
      expect.stringContaining(says),
      [],
    ])
  })

  it("takes the user's word, once, for a judge that it does not know", async () => {
    folder.write(OVERLAY_PATH, withJudge(['./ask-model']))
    await init('--judge-has-no-tools')

    expect((await init()).files[1].change).toBe('unchanged')
  })
})

describe('with no --action', () => {
  const namesNoAction = true

  it.each([undefined, `${RELEASED}/routine`, `${RELEASED_V2}/builtin`])(
    'stops, names the flag and writes nothing, after %s',
    async (fixture) => {
      if (fixture) adopt(fixture)
      const before = [folder.files(), allText()]

      const { code, stderr } = await folder.init('--runner routine', { namesNoAction })

      expect([code, stderr]).toEqual([2, expect.stringContaining('--action is missing')])
      expect([folder.files(), allText()]).toEqual(before)
    },
  )

  it('asks at a terminal, and names that copy alone', async () => {
    await init('--runner routine', { namesNoAction, answers: ['acme', ACTION] })

    expect(folder.read(LABEL)).toContain(`uses: ${ACTION}`)
    expect(overlay().$schema).toContain('/acme/loop-router/v1/')
  })
})

describe("the agent's job", () => {
  const work = () => parse(folder.read(WORKER)).jobs.work

  it.each(['claude', 'codex'])('runs %s on one image, and saves no cache', async (agent) => {
    await init(`--runner builtin --agent ${agent}`)

    expect(work()).toMatchObject({ 'runs-on': 'ubuntu-24.04', 'cache-mode': 'read' })
  })
})

it("names the setting that holds back CI on Copilot's pushes", async () => {
  expect((await init('--runner copilot')).toDo).toContain('Require approval for workflow runs')
})

describe('validate, with usd_per_day', () => {
  const NO_EFFECT = '"usd_per_day" has no effect on the runs of ops-issue-loop'

  it.each([
    ['codex', `${NO_EFFECT} and ops-rework-loop: codex reports no dollars`],
    ['routine', 'a routine reports no dollars'],
    ['copilot', 'unless Copilot is billed in AI credits'],
    ['builtin --agent gemini', 'unless gemini prints its cost'],
    ['claude-code-action', /^$/],
    ['cursor', /^$/],
    ['builtin', /^$/],
  ])('says where that has no effect, for %s', async (runner, says) => {
    await init(`--runner ${runner}`)
    folder.write(OVERLAY_PATH, { ...overlay(), limits: { usd_per_day: 20 } })

    const { code, stderr } = await folder.validate()

    expect([code, oneLine(stderr)]).toEqual([0, expect.stringMatching(says)])
  })

  it('says what a webhook has to do', async () => {
    folder.write(OVERLAY_PATH, { ...MIXED, limits: { usd_per_day: 20 } })

    expect(oneLine((await folder.validate()).stderr)).toContain(
      'ops-port-loop unless the webhook reports its cost to `finish`',
    )
  })
})
