import * as z from 'zod'
import { modelName } from './loop-schema.ts'

const argv = (description: string) => z.array(z.string()).min(1).describe(description)

export const boardSchema = z
  .strictObject({
    model: modelName.describe('The model, such as `sonnet`, for rows that name none.'),
    launch: argv(
      'The program that starts a worker in the background and returns, with `{model}`, `{name}`, `{brief}`, `{branch}` and `{plan}`. Default: `claude --bg --model {model} -n {name} {brief}`.',
    ),
    roster: argv(
      'A program that prints, as JSON, who holds `{branch}`, such as `aitk sessions list --branch {branch} --json`.',
    ),
    base: z
      .string()
      .regex(/^\w[\w./-]*$/)
      .describe(
        "The branch that work is merged into, besides origin's default, main, master, dev and develop.",
      ),
  })
  .partial()
  .describe('The settings of `loop-router board`.')

export type BoardSettings = z.infer<typeof boardSchema>
