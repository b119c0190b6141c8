import { readdirSync, readFileSync } from 'node:fs'
import * as z from 'zod'
import { defaultAndMeaning } from '../../scripts/reference/markdown.ts'
import { schemaBlocks } from '../../scripts/reference/schema-tables.ts'
import { VARIABLES } from '../../src/cli/meanings.ts'
import { parseConfig } from '../../src/config/config.ts'
import { DEFAULT_LABELS } from '../../src/config/labels.ts'
import { limitsOf, policyOf } from '../../src/config/settings.ts'
import { REASONS } from '../../src/core/reasons.ts'
import { MINUTE_MS } from '../../src/core/time.ts'
import { readSettings } from '../../src/host/settings.ts'
import { HOST_VARIABLES } from '../../src/host/variables.ts'

const read = (page) => readFileSync(`docs/reference/${page}.md`, 'utf8')
const idsIn = (text): string[] => Array.from(text.matchAll(/<a id="([^"]+)"/g), ([, id]) => id)

it.each([
  ['A limit. Default: 5.', '`5`', 'A limit.'],
  ['Default: `a. b`. It is read once.', '`a. b`', ' It is read once.'],
  ['The file. Default: .github/a.json.', '`.github/a.json`', 'The file.'],
  ['A `team:<name>`, or team:<name>.', '', 'A `team:<name>`, or team:\\<name>.'],
])('gives the default of %j a column of its own', (description, ...columns) => {
  expect(defaultAndMeaning(description)).toEqual(columns)
})

it('gives each key its type, its range and whether it is required', () => {
  const inner = z.object({ size: z.int().min(1).max(9).describe('One | other.') })
  const blocks = schemaBlocks(z.object({ parts: z.array(inner).optional().describe('Parts.') }))

  expect(blocks.join('\n')).toContain('| [`parts`](#parts) | list of objects | Parts. |')
  expect(blocks.at(-1)).toContain(
    '| <a id="parts-size"></a>`size` | integer from 1 to 9 | required | One \\| other. |',
  )
})

it('refuses a key that has no description', () => {
  const schema = z.object({ limits: z.object({ most: z.int() }).describe('Limits.') })

  expect(() => schemaBlocks(schema)).toThrow('limits.most has no description')
})

it.each(readdirSync('docs/reference'))('uses each anchor once in %s', (name) => {
  const ids = idsIn(read(name.replace('.md', '')))

  expect(ids).toEqual([...new Set(ids)])
})

it('lists every reason code under its outcome, and no other', () => {
  const listed = read('reasons')
    .split('<a id="outcome-')
    .slice(1)
    .flatMap((section) => idsIn(section).map((code) => `${section.split('"')[0]} ${code}`))

  expect(listed.toSorted()).toEqual(
    Array.from(REASONS, ([code, { outcome }]) => `${outcome} ${code}`).toSorted(),
  )
})

it.each([
  ['ops-routing', 'overlay'],
  ['ops-repo-meta', 'repo-facts'],
  ['host', 'host'],
  ['result-file', 'result-file'],
])('names every key of the %s schema', (name, page) => {
  const keys = new Set<string>()
  JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8'), (key, value) => {
    if (key === 'properties') for (const property of Object.keys(value)) keys.add(property)
    return value
  })

  const text = read(page)
  expect(
    [...keys].filter((key) => !new RegExp(`[\`"]\\$?${key.replace('$', '')}[\`"]`).test(text)),
  ).toEqual([])
})

it('shows the defaults that the code applies', () => {
  const config = parseConfig({})
  const { min_role, leaseMs } = policyOf(config, 'any')
  const applied = [
    ...Object.entries(limitsOf(config)).map(([key, value]) => [`limits-${key}`, value]),
    ...Object.entries(DEFAULT_LABELS).map(([key, value]) => [`labels-${key}`, value]),
    ['loops-min_role', min_role],
    ['loops-lease_minutes', leaseMs / MINUTE_MS],
  ]
  const rows = (read('overlay') + read('repo-facts')).split('\n')
  const shown = (id) => rows.find((row) => row.includes(`id="${id}"`))?.split(' | ')[2]

  expect(applied.map(([id]) => [id, shown(id)])).toEqual(
    applied.map(([id, value]) => [id, `\`${String(value)}\``]),
  )
})

const capturesIn = (text, pattern): string[] => Array.from(text.matchAll(pattern), ([, one]) => one)

it('names the variables that the CLI reads, and no other', () => {
  const sourceOf = (pattern) =>
    readdirSync('src', { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts') && pattern.test(name))
      .map((name) => readFileSync(`src/${name}`, 'utf8'))
      .join('\n')
  // The Action and the host have pages of their own, and `setup` reads the `env` of workflows.
  const source = sourceOf(/^(?!action|host|setup)/)
  const all = sourceOf(/^/)
  const valueOf = (constant) => new RegExp(`const ${constant} = '(\\w+)'`).exec(all)?.[1]

  const names = new Set([
    ...capturesIn(source, /\b(?:env\.|env\['|variable\(')([A-Z][A-Z_]+)\b/g),
    ...capturesIn(source, /\b(?:env\[|variable\()([A-Z][A-Z_]+)\b/g).map(valueOf),
  ])

  expect(names).toEqual(new Set(Object.keys(VARIABLES)))
})

it('names the variables that the host reads, and no other', () => {
  const cloudflare = readFileSync('src/host/cloudflare.ts', 'utf8')
  const names = new Set<unknown>(capturesIn(cloudflare, /const \{ ([A-Z_]+)\b.*\} = env\b/g))
  const required = {
    LOOP_ROUTER_APP_ID: '1',
    LOOP_ROUTER_APP_KEY: 'a',
    LOOP_ROUTER_WEBHOOK_SECRET: 'b',
  }
  const noted = (trap) => (target, name) => {
    names.add(name)
    return trap(target, name)
  }
  const env = new Proxy(required, {
    get: noted(Reflect.get),
    getOwnPropertyDescriptor: noted(Reflect.getOwnPropertyDescriptor),
  })

  readSettings(env, { path: 'host.json', bytes: Buffer.from('{ "repos": { "acme/*": {} } }') })

  expect(names).toEqual(new Set(Object.keys(HOST_VARIABLES)))
})
