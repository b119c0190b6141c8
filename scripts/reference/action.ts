import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import * as z from 'zod'
import { anchor, code, defaultAndMeaning, heading, page, prose, table } from './markdown.ts'

const entries = z.record(
  z.string(),
  z.object({ description: z.string().min(1), default: z.coerce.string().optional() }),
)
const manifest = z.object({ description: z.string(), inputs: entries, outputs: entries })

/** The default of an input for which an empty value is an error. */
const NOT_GIVEN = '(not given)'

export function actionPage(): string {
  const { description, inputs, outputs } = manifest.parse(parse(readFileSync('action.yml', 'utf8')))
  const inputRows = Object.entries(inputs).map(([name, input]) => {
    const declared = input.default && input.default !== NOT_GIVEN ? code(input.default) : ''
    const [usual, meaning] = defaultAndMeaning(input.description, declared)
    // Each mode gets a line of its own.
    const lines = name === 'mode' ? meaning.replaceAll(/(?<=\.)\s+(?=`)/g, '<br>') : meaning
    return [anchor(`input-${name}`) + code(name), usual, lines]
  })
  const outputRows = Object.entries(outputs).map(([name, output]) => [
    anchor(`output-${name}`) + code(name),
    prose(output.description),
  ])
  return page('The Action', [
    prose(description),
    heading(2, 'inputs', 'Inputs'),
    table(['Input', 'Default', 'Meaning'], inputRows),
    heading(2, 'outputs', 'Outputs'),
    table(['Output', 'Meaning'], outputRows),
  ])
}
