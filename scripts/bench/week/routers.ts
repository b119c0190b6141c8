import {
  BUILTIN_PATH,
  BUILTIN_WORKER_PATH,
  letsThrough,
  readWorkflow,
} from '../../../__tests__/shipped/workflows.ts'
import type { WebhookEvent } from '../../../__tests__/support/github/index.ts'
import { TestHost } from '../../../__tests__/support/host.ts'
import { PUSHER } from '../../../__tests__/support/publish-without-git.ts'
import type { Scene } from '../../../__tests__/support/scene.ts'
import { parseEvent } from '../../../src/core/event.ts'
import { runPass } from '../../../src/engine/events.ts'

export interface Router {
  /** It is given every webhook of the repo. */
  onEvent: (event: WebhookEvent) => Promise<unknown>
  hourly: () => Promise<unknown>
  /** The runner jobs that it has taken, without the worker's. */
  jobs: number
}

/** The Action's engine, behind the filters of the workflows that `init` writes. */
export function action(scene: Scene): Router {
  const [route, review] = [BUILTIN_PATH, BUILTIN_WORKER_PATH].map(readWorkflow)
  // `init` lists the repo's own CI by name, and the test GitHub names a workflow after its file.
  route.on.workflow_run.workflows.push('ci.yml')
  const router: Router = {
    jobs: 0,
    hourly: () => (router.jobs++, scene.reconcile()),
    async onEvent(event) {
      const { name, payload } = event
      const workflow = [route, review].find((one) => letsThrough(one, event))
      if (!workflow) return undefined
      router.jobs++
      if (payload.action === 'labeled') return scene.deliver(event)
      if (workflow === route) return runPass(await scene.context(), parseEvent(name, payload))
      // That job does nothing but end, which is an event of its own.
      const { sha: head_sha } = payload.pull_request.head
      const workflow_run = { name: review.name, event: name, conclusion: 'success', head_sha }
      return router.onEvent({
        name: 'workflow_run',
        payload: { action: 'completed', workflow_run },
      })
    },
  }
  return router
}

export function host(scene: Scene): Router {
  scene.github.addApp({ slug: PUSHER.replace('[bot]', '') }).install('acme')
  const served = new TestHost(scene, { file: { repos: { 'acme/*': {} } } })
  return { jobs: 0, onEvent: (event) => served.deliver(event), hourly: () => served.pass() }
}
