import * as z from 'zod'
import { EVENT_NAMES } from '../core/rules.ts'

export const schemaAddress = z.string().describe('Where an editor finds the schema of this file.')

const LOOP_NAME =
  'A loop\'s name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".'

export const loopName = z
  .string()
  .regex(/^(?!none$)[a-z][a-z0-9-]*$/)
  .describe(LOOP_NAME)

const event = z
  .enum(EVENT_NAMES)
  .describe('The GitHub event and its action. `pull_request_target` counts as `pull_request`.')

const label = z
  .string()
  .describe(
    'One label, in any letter case. A `labeled` rule needs it; an `opened` rule leaves it out or empty.',
  )

export const overlayRuleSchema = z
  .strictObject({
    event,
    label: label.optional(),
    loop: loopName
      .nullable()
      .describe(
        `Name the loop to start, or write null to disable a base or shared rule. ${LOOP_NAME}`,
      ),
    defer_while_open_to: z
      .string()
      .meta({ deprecated: true })
      .describe(
        'From umbraco-ai-ops, and without effect: the port loop always waits for an open pull request.',
      )
      .optional(),
  })
  .describe('A rule. It replaces the base or shared rule that has the same event and label.')

export type OverlayRule = z.infer<typeof overlayRuleSchema>

export const routeMapSchema = z
  .strictObject({
    $schema: schemaAddress.optional(),
    version: z.literal(2).describe('The version of this format.'),
    routes: z
      .array(z.strictObject({ event, label, loop: loopName }).describe('A base rule.'))
      .describe('The rules that every repo starts with.'),
  })
  .meta({
    title: 'loop-router base map',
    description: 'The rules that ship with the router. A repo changes them in its overlay.',
  })

export type RouteMap = z.infer<typeof routeMapSchema>
