import { parse } from 'yaml'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { Checkout } from './checkout.ts'
import { OWN_STEP } from './overlays.ts'

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const STARTER = '--runner builtin --agent claude --owner ada'
const overlay = () => JSON.parse(folder.read(OVERLAY_PATH))
const jobs = (name) => parse(folder.read(WORKFLOW_PATHS[name])).jobs
const texts = () =>
  folder.files().flatMap((path) => (path.includes('workflows/') ? folder.read(path) : []))

async function init(argv) {
  expect(await folder.init(argv)).toMatchObject({ code: 0 })
}

it.each([
  ['api-key', { ANTHROPIC_API_KEY: '${{ secrets.ANTHROPIC_API_KEY }}' }],
  ['subscription', { CLAUDE_CODE_OAUTH_TOKEN: '${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}' }],
  [
    'bedrock',
    {
      AWS_BEARER_TOKEN_BEDROCK: '${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}',
      AWS_REGION: '${{ vars.AWS_REGION }}',
      CLAUDE_CODE_USE_BEDROCK: '1',
    },
  ],
  [
    'vertex',
    {
      GOOGLE_CREDENTIALS: '${{ secrets.GOOGLE_CREDENTIALS }}',
      ANTHROPIC_VERTEX_PROJECT_ID: '${{ vars.ANTHROPIC_VERTEX_PROJECT_ID }}',
      CLOUD_ML_REGION: '${{ vars.CLOUD_ML_REGION }}',
      CLAUDE_CODE_USE_VERTEX: '1',
    },
  ],
])('--auth %s pays for the agent and the judge, and is kept', async (auth, env) => {
  await init(`${STARTER} --auth ${auth}`)
  const first = texts()

  expect([jobs('worker').work, jobs('label').route].map(({ steps }) => steps.at(-1).env)).toEqual([
    env,
    env,
  ])
  expect(first.join()).not.toContain('id-token')
  await init()
  expect(texts()).toEqual(first)
  await init('--auth api-key')
  expect(texts().join()).not.toMatch(/OAUTH|BEDROCK|VERTEX/)
})

it.each([
  ['--runner builtin --agent codex --auth bedrock', /is for the agent `claude`/],
  [`${STARTER} --auth bedrok`, /Did you mean bedrock/],
])('refuses %s', async (argv, says) => {
  const { code, stderr } = await folder.init(argv)

  expect([code, stderr.replaceAll(/\s+/g, ' '), folder.files()]).toEqual([
    2,
    expect.stringMatching(says),
    [],
  ])
})

const services = {
  db: { image: 'postgres:17', env: { POSTGRES_PASSWORD: "it's: #1" }, ports: ['5432:5432'] },
  search: { image: 'elasticsearch:9.0.0', env: { 'discovery.type': 'single-node' } },
}

it("gives the overlay's services to the agent's job alone", async () => {
  await init(STARTER)
  folder.write(OVERLAY_PATH, { ...overlay(), services })
  await init()

  const { work, ...others } = { ...jobs('worker'), ...jobs('label') }
  expect(work.services).toEqual(services)
  expect(Object.values(others).filter((job) => job.services)).toEqual([])
})

it("gives a `step` its services, variables and Vertex's key as a file", async () => {
  folder.write(OVERLAY_PATH, { ...OWN_STEP, services, env: { TZ: 'UTC' } })
  await init('--runner claude-code-action --auth vertex')

  const { agent } = jobs('worker')
  expect(agent.services).toEqual(services)
  expect(agent.steps.find(({ env }) => env?.PROMPT)).toMatchObject({
    env: { TZ: 'UTC', CLAUDE_CODE_USE_VERTEX: '1' },
    run: expect.stringMatching(
      /^printenv GOOGLE_CREDENTIALS >.* GOOGLE_APPLICATION_CREDENTIALS=\S+ claude /,
    ),
  })
})

it.each([
  [{ env: { KEY: '${{ secrets.LOOP_ROUTER_APP_KEY }}' } }],
  [{ env: { GITHUB_TOKEN: 'mine' } }],
  [{ services: { db: { image: 'a\n${{ secrets.X }}' } } }],
])('refuses %j', async (given) => {
  folder.write(OVERLAY_PATH, given)

  expect((await folder.init('--runner routine')).stderr).toMatch(/ops-routing.json:1:\d+/)
})

it.each([
  ['the overlay', OVERLAY_PATH, ''],
  ['the shared file', 'shared.json', '--shared shared.json'],
])('writes the same workflows after settings change in %s', async (_name, path, flags) => {
  await init(STARTER)
  const before = overlay()
  if (flags) {
    folder.write(path, before)
    folder.write(OVERLAY_PATH, { extends: 'ops' })
    await init(flags)
  }
  const first = texts()
  const { runners, loops } = before
  folder.write(path, {
    ...before,
    runners: { ...runners, agent: { ...runners.agent, timeout_minutes: 45 } },
    loops: {
      ...loops,
      'ops-issue-loop': { ...loops['ops-issue-loop'], model: 'opus', max_rounds: 1 },
    },
    setup: ['make', 'deps'],
    verify: ['make', 'check'],
    env: { TZ: 'UTC' },
    change_workflows: true,
    limits: { max_running: 9, pass_minutes: 40, usd_per_day: 5 },
  })
  await init(flags || undefined)

  expect(texts()).toEqual(first)
})
