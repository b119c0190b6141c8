import * as z from 'zod'
import { boardSchema } from './board-schema.ts'
import { branchesSchema, limitsSchema, loopSchema } from './loop-schema.ts'
import { loopName, overlayRuleSchema, schemaAddress } from './rule-schema.ts'
import { runnerSchema } from './runner-schema.ts'
import { sweepSchema } from './sweep-schema.ts'

const runnerName = z
  .string()
  .regex(/^[A-Za-z][\w-]*$/)
  .describe(
    "A runner's name is letters, digits, hyphens and underscores, and starts with a letter.",
  )

export const overlaySchema = z
  .strictObject({
    $schema: schemaAddress,
    version: z.literal(2).describe('The version of this format. It may be left out.'),
    routes: z
      .array(overlayRuleSchema)
      .describe('Rules that add to, replace or disable base rules.'),
    runners: z
      .record(runnerName, runnerSchema)
      .describe('Runners by name, for `loops` to refer to. `routine` and `step` need no entry.'),
    loops: z.record(loopName, loopSchema).describe('Settings by the name of the loop.'),
    branches: branchesSchema,
    limits: limitsSchema,
    sweep: sweepSchema,
    board: boardSchema,
  })
  .partial()
  .meta({
    title: 'loop-router overlay',
    description: "A repo's own routing, in `.github/ops-routing.json`. Every key is optional.",
  })

export type Overlay = z.infer<typeof overlaySchema>
