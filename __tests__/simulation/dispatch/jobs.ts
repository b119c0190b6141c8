import { connect } from '../../../src/connect.ts'
import type { Decision } from '../../../src/dispatch/decision.ts'
import { finish } from '../../../src/dispatch/finish.ts'
import { handleEvent } from '../../../src/dispatch/handle-event.ts'
import type { Pipeline } from '../../../src/dispatch/pipeline.ts'
import { reconcile } from '../../../src/dispatch/reconcile/reconcile.ts'
import { GitHubError } from '../../../src/github/error.ts'
import type { Transport } from '../../../src/github/transport.ts'
import { parseEvent } from '../../../src/route/event.ts'
import type { Repo, TestGitHub, WebhookEvent } from '../../support/github/index.ts'
import { NOWHERE } from '../../support/loopback.ts'
import { directTransport } from '../../support/scene.ts'
import type { Job, Scheduler } from '../scheduler.ts'
import { scheduledFetch, scheduledTransport } from '../wires.ts'
import { Witness, type Run } from './witness.ts'

export type Tamper = (transport: Transport) => Transport
type Work = (job: Job) => Promise<void>

interface Stage {
  scheduler: Scheduler
  github: TestGitHub
  repo: Repo
  tamper: Tamper
}

const ignore = (): void => {}

/** The product's three entry points, each connected afresh as a real job is. */
export class Jobs {
  readonly runs: Run[] = []
  paused = false
  adoptedAt = Infinity
  readonly #stage: Stage
  readonly #token: string

  constructor(stage: Stage) {
    this.#stage = stage
    this.#token = stage.repo.addToken()
  }

  event({ name, payload }: WebhookEvent, isRerun = false): Work {
    return this.#job(async (pipeline) => [
      await handleEvent(pipeline, parseEvent(name, payload), { isRerun }),
    ])
  }

  reconcile(): Work {
    return this.#job(async (pipeline) => {
      const { decisions } = await reconcile(pipeline)
      this.adoptedAt = Math.min(this.adoptedAt, pipeline.clock.now())
      return decisions
    })
  }

  report(run: Run, result: 'done' | 'failed'): Work {
    return this.#job(async (pipeline) => {
      const decision = await finish(pipeline, { number: run.ask.number, claim: run.claim, result })
      if (decision.reason === 'run-failed') run.isFailureHeard = true
      return [decision]
    })
  }

  #job(work: (pipeline: Pipeline) => Promise<Decision[]>): Work {
    const { scheduler } = this.#stage
    return async (job) => {
      try {
        for (const { outcome, reason, number, message } of await work(await this.#connect(job))) {
          scheduler.note(`  ${job.name} decides on #${number}: ${outcome}, ${reason}`)
          scheduler.tally.add(`decisions: ${outcome}, ${reason}`)
          if (reason === 'internal-error') throw new Error(message)
        }
      } catch (error) {
        // The Action and the CLI report this one, and end.
        if (!(error instanceof GitHubError)) throw error
        scheduler.note(`  ${job.name} fails: ${error.message}`)
      }
    }
  }

  #connect(job: Job): Promise<Pipeline> {
    const { scheduler, github, repo, tamper } = this.#stage
    const witness = new Witness(repo, this.runs)
    const transport = witness.watch(directTransport(github, this.#token))
    return connect({
      repo: repo.fullName,
      token: this.#token,
      fireUrl: `${NOWHERE}/fire`,
      fireToken: 'routine-token',
      paused: this.paused,
      dryRun: false,
      hasSteps: false,
      transport: scheduledTransport(job, tamper(transport)),
      fetch: scheduledFetch(job, (body) => {
        witness.sawStart(JSON.parse(body).text)
        const url = `${NOWHERE}/code/session_${this.runs.length}`
        return { status: 200, headers: {}, body: { claude_code_session_url: url } }
      }),
      clock: scheduler.clock,
      env: {},
      cwd: '.',
      log: ignore,
      warn: ignore,
      mask: ignore,
    })
  }
}
