import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { Ajv2020 } from 'ajv/dist/2020.js'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

function undescribed(schema, path = '') {
  if (typeof schema !== 'object' || schema === null) return []
  const own = Object.entries(schema.properties ?? {}).filter(([, { description }]) => !description)
  const inner = Object.entries(schema).flatMap(([key, value]) =>
    undescribed(value, `${path}/${key}`),
  )
  return [...own.map(([key]) => `${path}/${key}`), ...inner]
}

it('keeps schemas/ and the validators in step with the definitions', () => {
  const args = ['--import', 'tsx', 'scripts/generate-schemas.ts', '--check']
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  expect(stderr).not.toContain('stale')
  expect(status).toBe(0)
})

it.each([
  ['route-map', readJson('route-map.json')],
  ['ops-routing', { runners: { agent: { type: 'workflow', workflow: 'agent.yml' } } }],
  ['ops-repo-meta', { topology: { code: 'acme/shop' } }],
])('publishes %s as plain JSON Schema with hover text on every key', (name, sample) => {
  const schema = readJson(`schemas/${name}.schema.json`)
  const validate = new Ajv2020().compile(schema)
  expect([validate(sample), validate({ ...sample, other: 1 })]).toEqual([true, false])
  expect(undescribed(schema)).toEqual([])
})
