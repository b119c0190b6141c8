import * as z from 'zod'
import { REPO_NAME } from '../core/names.ts'
import { DEFAULT_LABELS, type LabelPurpose } from './labels.ts'
import { schemaAddress } from './rule-schema.ts'

const repo = (role: string) =>
  z.string().regex(REPO_NAME).describe(`Name the repo ${role} as owner/name, such as acme/shop.`)

const topology = z
  .strictObject({
    code: repo('that loops work in'),
    issues: repo('that holds the issues'),
    releases: repo('that releases are published in'),
    learnings: repo('that lessons are filed in'),
  })
  .partial()
  .describe(
    'The repos of a product that has several. A role that is left out is this repo. Issue and release loops work in `code`, and a merge also closes issues in `issues`. The other two have no effect.',
  )

const line = z
  .string()
  .regex(/^[a-z0-9][a-z0-9.-]*$/)
  .describe("A line's name is lower-case letters, digits, dots and hyphens, such as v17.")

const lines = z
  .strictObject({
    live: z
      .array(line)
      .min(1)
      .meta({ uniqueItems: true })
      .describe('The lines that still get changes, oldest first.'),
    primary: line.describe('The line that new work goes to: one of `live`, such as v17.'),
    port_order: z
      .enum(['upward', 'downward'])
      .describe(
        'Whether a pull request is ported from its own line to newer ones (`upward`) or to older ones.',
      ),
  })
  .describe('The version lines of a product that maintains several.')

const label = z.string().regex(/\S/)
const labelFor = (purpose: LabelPurpose, meaning: string) =>
  label.describe(`Name the label that ${meaning}. Default: \`${DEFAULT_LABELS[purpose]}\`.`)
const unusedLabel = label.describe('Name a label of umbraco-ai-ops. The router does not use it.')

const labels = z
  .strictObject({
    ready: labelFor('ready', 'starts the issue loop'),
    release: labelFor('release', 'starts the release loop'),
    land: labelFor('land', 'starts the merge loop'),
    rework: labelFor('rework', 'starts the rework loop'),
    port: labelFor('port', 'starts the port loop'),
    in_progress: labelFor('in_progress', 'marks an issue as being worked on'),
    done: labelFor('done', 'marks an issue that a loop has finished'),
    blocked: labelFor('blocked', 'asks a person for help'),
    release_blocked: labelFor('release_blocked', 'marks a release that cannot go on'),
    authored: unusedLabel,
    proto_learning: unusedLabel,
    triaged: unusedLabel,
    loop_improvement: unusedLabel,
  })
  .partial()
  .describe(
    "This repo's own names for labels, by purpose. A renamed label replaces the default, which then stops routing.",
  )

export const factsSchema = z
  .strictObject({
    $schema: schemaAddress,
    version: z.literal(1).describe('The version of this format. It may be left out.'),
    topology,
    lines,
    labels,
  })
  .partial()
  .meta({
    title: 'loop-router repo facts',
    description: 'Facts about a repo, in `.claude/ops-repo-meta.json`. Every key is optional.',
  })

export type RepoFacts = z.infer<typeof factsSchema>
