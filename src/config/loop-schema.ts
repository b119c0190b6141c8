import * as z from 'zod'

export const loopSchema = z
  .strictObject({
    runner: z
      .string()
      .min(1)
      .describe(
        'A key of `runners`, or `routine` or `step`. Default: `routine` when `fire-url` is set, else `step`.',
      ),
    model: z
      .string()
      .regex(/^\w[\w.:/@[\]-]*$/)
      .describe('The model that the runner is told to use.'),
    min_role: z
      .enum(['read', 'triage', 'write', 'maintain', 'admin'])
      .describe('The least role that may start this loop. Default: `write`.'),
    allow_bots: z
      .array(z.string().min(1))
      .describe('The logins of bots that may start this loop, such as `renovate[bot]`.'),
    lease_minutes: z
      .int()
      .min(1)
      .max(10_080)
      .describe('How long a run may show no progress before a person is told. Default: 120.'),
  })
  .partial()
  .describe('The settings of one loop.')

export type LoopSettings = z.infer<typeof loopSchema>

export const limitsSchema = z
  .strictObject({
    fires_per_hour: z
      .int()
      .min(1)
      .describe('The most runs that this repo starts in any hour. The rest wait. Default: 25.'),
    fires_per_subject: z
      .int()
      .min(1)
      .max(100)
      .describe('The most runs of one loop on one subject in 24 hours. Default: 5.'),
    look_back_hours: z
      .int()
      .min(1)
      .max(720)
      .describe(
        'How old a label that was never seen may be for reconcile to start it. Default: 72.',
      ),
  })
  .partial()
  .describe('Brakes on spending.')

export type Limits = z.infer<typeof limitsSchema>
