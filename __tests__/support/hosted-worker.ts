import { once } from 'node:events'
import { serve } from '@hono/node-server'
import { OVERLAY_PATH, parseConfig } from '../../src/config/config.ts'
import { systemClock } from '../../src/core/time.ts'
import { chosenBindings, EXAMPLE_ACTION } from '../../src/setup/init/choices.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { generateWorkflows } from '../../src/setup/init/workflows/workflows.ts'
import type { Repo, TestGitHub } from './github/index.ts'
import { TestHost } from './host.ts'
import { TestIssuer } from './issuer.ts'

export const HOST_URL = 'https://router.example.com'
export const WORKER_PATH = WORKFLOW_PATHS.worker

export const AGENT_OVERLAY = {
  runners: { agent: { type: 'command', argv: ['claude'] } },
  loops: { 'ops-issue-loop': { runner: 'builtin', agent: 'agent' } },
}

/** Pushes an overlay, and the worker that `init --host` makes for it. Returns that worker's text. */
export function addHostedWorker(repo: Repo, overlay: object = AGENT_OVERLAY): string {
  const bytes = Buffer.from(JSON.stringify(overlay))
  const config = parseConfig({ overlay: { path: OVERLAY_PATH, bytes } })
  const choices = { action: EXAMPLE_ACTION, isHosted: true, hostUrl: HOST_URL }
  const bindings = chosenBindings(config, 'routine')
  const workflows = generateWorkflows({ ...choices, config, bindings, ciNames: [], repos: [] })
  const text = workflows.get(WORKER_PATH)!
  repo.setFile(OVERLAY_PATH, overlay)
  repo.setFile(WORKER_PATH, text)
  const inputs = ['claim', 'number', 'ticket', 'brief', 'model']
  repo.addWorkflow('loop-router-worker.yml', { inputs })
  return text
}

/** The request in which a job asks for its token. */
export function tokenRequest(idToken: string, body: object) {
  const headers = { authorization: `Bearer ${idToken}` }
  return { method: 'POST', headers, body: JSON.stringify(body) }
}

/** A host and an issuer on loopback, and on the system's clock, for jobs of the built Action. */
export async function listenForJobs(github: TestGitHub) {
  const issuer = await new TestIssuer(systemClock).listen()
  const options = { hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }
  const server = serve({ ...options, fetch: (request) => host.app.fetch(request) })
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const scene = { github, endpoint: {}, clock: systemClock, setup: {} }
  const file = { url, oidc_issuer: issuer.url, repos: { 'acme/*': {} } }
  const host: TestHost = new TestHost(scene, { file })
  return {
    host,
    issuer,
    url,
    close: () => Promise.all([issuer.close(), once(server.close(), 'close')]),
  }
}
