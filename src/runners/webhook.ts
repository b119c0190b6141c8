import * as z from 'zod'
import type { RunnerSettingsOf } from '../config/runner-schema.ts'
import { urlProblem } from '../core/input.ts'
import {
  misconfigured,
  ready,
  type Executor,
  type Job,
  type RunnerDefinition,
  type RunnerDeps,
} from '../core/runner.ts'
import { verdict } from '../core/verdict.ts'
import { notAccepted, postSigned } from './http.ts'

export const webhookPayload = z
  .object({
    version: z.literal(1).describe('The version of this format.'),
    idempotency_key: z
      .string()
      .describe(
        'The same for every delivery of one attempt at one request. Start one run for it. The header `Idempotency-Key` has it too.',
      ),
    loop: z.string().describe('The loop to run.'),
    repo: z.string().describe('The repo of the subject, as `owner/name`.'),
    number: z
      .int()
      .optional()
      .describe('The number of the issue or pull request. A Linear ticket has none.'),
    ticket: z.string().optional().describe('For a run of the sweep: its ticket, such as `ENG-4`.'),
    target: z.string().optional().describe('The repo to work in, where that is another.'),
    model: z.string().optional().describe('The model to use, where the loop names one.'),
    claim: z.string().describe('What to pass to `finish`.'),
    brief: z.string().describe('The text to give the agent.'),
  })
  .describe(
    'What a `webhook` runner posts. Later releases may add fields. The header `X-Loop-Router-Signature-256` has `sha256=` and the hex HMAC-SHA256 of the body. Any 2xx reply means that the run has started, and a `run_url` in it is kept as its link.',
  )

type Settings = RunnerSettingsOf<'webhook'>

const reply = z.object({ run_url: z.url({ protocol: /^https?$/ }).max(2000) })

export const webhookRunner: RunnerDefinition<Settings> = {
  kind: 'service',
  secrets: ({ url_env, secret_env }) => [url_env, secret_env],
  create,
}

function create({ url_env, secret_env }: Settings, { variable, fetch }: RunnerDeps): Executor {
  const [url = '', secret] = [variable(url_env), variable(secret_env)]
  const problem = urlProblem(url)
  if (problem) {
    const fix = `Set ${url_env} to an https URL.`
    return misconfigured('webhook', `The webhook's URL ${problem}.`, fix)
  }
  if (!secret) {
    return misconfigured('webhook', "The webhook's secret is not set.", `Set ${secret_env}.`)
  }
  return {
    kind: 'service',
    type: 'webhook',
    check: () => ready('webhook'),
    async start(job) {
      const body = payloadOf(job)
      const headers = { 'idempotency-key': body.idempotency_key }
      const answer = await postSigned(fetch, { url, headers, body }, secret)
      if (!answer.ok) return notAccepted('webhook', answer, `Check ${url_env} and ${secret_env}.`)
      const runUrl = reply.safeParse(answer.json).data?.run_url
      return { ...verdict('fired', 'The webhook accepted the run.'), runUrl }
    },
  }
}

function payloadOf(job: Job): z.infer<typeof webhookPayload> {
  const { loop, repo, number, target, model, claim, brief, request, attempt } = job
  const { ticket } = job.pointers
  const idempotency_key = [repo.toLowerCase(), ticket ?? number, request, attempt].join(':')
  return { version: 1, idempotency_key, loop, repo, number, ticket, target, model, claim, brief }
}
