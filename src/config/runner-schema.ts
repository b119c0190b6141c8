import * as z from 'zod'
import { argv, workflowFile } from './loop-schema.ts'

export const variable = (description: string) =>
  z
    .string()
    .regex(/^[A-Za-z_][A-Za-z0-9_]*$/)
    .describe(description)

const step = z.strictObject({
  type: z
    .literal('step')
    .describe(
      "Leaves the work to a workflow's steps: those of the worker, or without one the later steps of the job, which read the Action's outputs.",
    ),
})

const routine = z.strictObject({
  type: z
    .literal('routine')
    .describe(
      'Fires a Claude Code routine, whose saved prompt must act on the brief. It cannot port or release.',
    ),
  url_env: variable(
    'The environment variable that holds the fire URL. Default: the `fire-url` input.',
  ).optional(),
  token_env: variable(
    'The environment variable that holds the token. Default: the `fire-token` input.',
  ).optional(),
})

const workflow = z.strictObject({
  type: z
    .literal('workflow')
    .describe(
      'Dispatches a workflow and reads its conclusion later. The workflow must declare its inputs, and the token needs `actions: write`.',
    ),
  workflow: workflowFile.describe(
    'The name of the file in `.github/workflows`, such as `agent.yml`.',
  ),
  in: z
    .enum(['target', 'repo'])
    .describe(
      "Where the workflow lives: in the `target` repo when there is one, or always in the subject's own `repo`. Default: `target`.",
    )
    .optional(),
  ref: z
    .string()
    .min(1)
    .describe('The branch or tag to run it on. Default: the default branch.')
    .optional(),
  inputs: z
    .record(z.string(), z.string())
    .describe(
      'The inputs to send, with placeholders such as `{brief}`. Default: `brief`, and `model` where the loop has one.',
    )
    .optional(),
})

const webhook = z.strictObject({
  type: z.literal('webhook').describe('Posts signed JSON to a service of yours.'),
  url_env: variable(
    'The environment variable that holds the URL, which must be https. No redirect is followed.',
  ),
  secret_env: variable('The environment variable that holds the signing secret.'),
})

const command = z.strictObject({
  type: z
    .literal('command')
    .describe('Runs a program, with no shell and the brief on stdin. It is no sandbox.'),
  argv: argv.describe(
    'The program and its arguments, with placeholders such as `{model}` and `{number}`.',
  ),
  timeout_minutes: z
    .number()
    .positive()
    .max(1440)
    .describe(
      'When the program and all that it started are ended. A run that times out is not tried again. Default: 60.',
    )
    .optional(),
  pass_env: z
    .array(variable('The name of an environment variable.'))
    .describe(
      "The secrets that the program may see. `init` passes each from the repo's secret of that name, but for the job's own `GITHUB_TOKEN` and `GH_TOKEN`. Their values are masked, and refused in a patch.",
    )
    .optional(),
})

const copilot = z.strictObject({
  type: z
    .literal('copilot')
    .describe(
      "Starts a task of GitHub Copilot's cloud agent. It only writes code, so it cannot merge, port or release. It cannot be cancelled.",
    ),
  token_env: variable(
    "The environment variable that holds a person's token, with read and write on Agent tasks. An App's is refused. Default: `COPILOT_TOKEN`.",
  ).optional(),
  custom_agent: z.string().min(1).describe("One of the repo's custom agents.").optional(),
})

const cursor = z.strictObject({
  type: z
    .literal('cursor')
    .describe(
      "Starts a Cursor cloud agent, which takes Cursor's GitHub App on the repo. It only writes code, so it cannot merge, port or release.",
    ),
  key_env: variable(
    'The environment variable that holds the API key. Default: `CURSOR_API_KEY`.',
  ).optional(),
})

export const runnerSchema = z
  .discriminatedUnion('type', [step, routine, workflow, webhook, command, copilot, cursor])
  .describe('The service, program or step that carries out a loop.')

export type RunnerSettings = z.infer<typeof runnerSchema>
export type RunnerSettingsOf<Type> = Extract<RunnerSettings, { type: Type }>
