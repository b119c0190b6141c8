// The pages on files that people or agents write, on what a runner is sent, and on the report.
import * as z from 'zod'
import routeMap from '../../route-map.json' with { type: 'json' }
import { NEED_MEANINGS } from '../../src/app/needs/need.ts'
import { figures } from '../../src/app/report/schema.ts'
import { factsSchema } from '../../src/config/facts-schema.ts'
import { purposeOf } from '../../src/config/labels.ts'
import { BUILTIN_SETTINGS, CI_KEYS, LOOPS } from '../../src/config/loops.ts'
import { overlaySchema } from '../../src/config/overlay-schema.ts'
import { LAYERING } from '../../src/config/shared.ts'
import { PLACEHOLDERS, POINTERS, ROUTE_FIELDS } from '../../src/core/brief-lines.ts'
import { runReportSchema } from '../../src/core/run-report.ts'
import { hostFile } from '../../src/host/settings.ts'
import { HOST_VARIABLES } from '../../src/host/variables.ts'
import { webhookPayload } from '../../src/runners/webhook.ts'
import { code, glossary, heading, page, table } from './markdown.ts'
import { schemaBlocks } from './schema-tables.ts'

const schemaLink = (name: string) =>
  `Schema: [${name}.schema.json](../../schemas/${name}.schema.json).`

const keysOf = (loop: string) => BUILTIN_SETTINGS.get(loop)?.keys ?? []

export function overlayPage(): string {
  const loops = {
    Agents: keysOf(LOOPS.port),
    CI: CI_KEYS,
    Issues: keysOf(LOOPS.issue),
    Merges: keysOf(LOOPS.merge),
    Releases: [...keysOf(LOOPS.release), 'versioning'],
  }
  const rules = routeMap.routes.map(({ event, label, loop }) =>
    [event, label, loop, purposeOf(label) ?? ''].map(code),
  )
  return page('The overlay', [
    schemaLink('ops-routing'),
    ...schemaBlocks(overlaySchema, { loops }),
    heading(2, 'base-map', 'The base map'),
    'Every repo starts with these rules. [The repo facts](repo-facts.md#labels) rename their labels, by purpose. The shared file applies next, and the overlay last.',
    table(['Event', 'Label', 'Loop', 'Purpose'], rules),
    heading(2, 'shared-file', 'The shared file'),
    'The file that [`extends`](#extends) names has the same keys, apart from `extends` itself.',
    table(['In both files', 'Result'], Object.entries(LAYERING)),
  ])
}

export function factsPage(): string {
  return page('The repo facts', [schemaLink('ops-repo-meta'), ...schemaBlocks(factsSchema)])
}

export function hostPage(): string {
  return page("The host's settings", [
    schemaLink('host'),
    ...schemaBlocks(hostFile),
    heading(2, 'variables', 'Variables'),
    'A repo sees no secret of the host unless its `secrets` grants it, as with `"LINEAR_API_KEY": "ACME_LINEAR_KEY"`. That goes for a routine\'s `LOOP_DISPATCH_FIRE_URL` and `LOOP_DISPATCH_TOKEN` too.',
    glossary('Variable', HOST_VARIABLES),
  ])
}

export function resultFilePage(): string {
  return page('The result file', [schemaLink('result-file'), ...schemaBlocks(runReportSchema)])
}

export function reportPage(): string {
  return page("The report's figures", [
    schemaLink('report'),
    'These are the `totals` of `loop-router report --json`. A request counts in the period in which it ended, or in the latest while it is open. A dollar counts in the period in which its run started. Outcomes are kept for 53 weeks.',
    // Every figure is always there, so a column that says so would tell nothing.
    ...schemaBlocks(
      z
        .object(figures.shape)
        .partial()
        .describe(figures.description ?? ''),
    ),
    heading(2, 'needs', 'What a person is needed for'),
    'The `kind` of each of the `needs` of `report` and `status`.',
    glossary('Kind', NEED_MEANINGS),
  ])
}

export function briefPage(): string {
  return page('The brief', [
    "A runner is given the route line, one `name=value` line for each pointer, an empty line and a few sentences of instructions. A brief never holds the subject's own text.",
    heading(2, 'route-line', 'The route line'),
    'Such as `loop=ops-issue-loop repo=acme/shop number=42`. `route-event` prints the same line.',
    glossary('Field', ROUTE_FIELDS),
    heading(2, 'pointers', 'Pointers'),
    glossary('Pointer', POINTERS),
    heading(2, 'placeholders', 'Placeholders'),
    "A runner's `argv` and `inputs` may hold these in braces, as in `{model}`.",
    glossary('Placeholder', PLACEHOLDERS),
    heading(2, 'webhook', "A webhook's payload"),
    schemaLink('webhook-payload'),
    ...schemaBlocks(webhookPayload),
  ])
}
