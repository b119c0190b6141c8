import * as z from 'zod'

// What the agent's job has besides its checkout.

/** `init` writes some of these into a workflow, where an expression could reach a secret. */
const text = z
  .string()
  .regex(/^(?![\s\S]*\$\{\{)/)
  .describe('Plain text, with no `${{ }}` expression.')

const name = z
  .string()
  .regex(/^(?!GITHUB_|ACTIONS_|RUNNER_|INPUT_)[A-Za-z_]\w*$/)
  .describe(
    "A variable's name is letters, digits and underscores. Those that start with GITHUB_, ACTIONS_, RUNNER_ or INPUT_ are the runner's.",
  )

export const envSchema = z
  .record(name, text)
  .describe(
    "Plain variables for the agent, `setup`, `verify` and the other programs of a run, such as a test database's address. They are never masked or redacted, so put no secret here. A variable that the job has already keeps its value.",
  )

const serviceVariable = z
  .string()
  .regex(/^[A-Za-z_][\w.-]*$/)
  .describe("The name of a container's variable is letters, digits, underscores, dots and hyphens.")

const service = z.strictObject({
  image: text.describe('The image, such as `postgres:17`. It holds no expression.'),
  env: z.record(serviceVariable, text).describe("The container's own variables.").optional(),
  ports: z.array(text).describe('Ports to open on localhost, such as `5432:5432`.').optional(),
  options: text
    .describe('Options of `docker create`, such as `--health-cmd pg_isready`, with no expression.')
    .optional(),
})

export const servicesSchema = z
  .record(
    z
      .string()
      .regex(/^[A-Za-z][\w-]*$/)
      .describe("A service's name is letters, digits, hyphens and underscores."),
    service,
  )
  .describe(
    "Containers that run beside the agent's job, by name, as in a workflow's `services`. Run `init` after a change.",
  )
