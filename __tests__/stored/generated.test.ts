import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Checkout } from '../init/checkout.ts'

const GENERATED = '__tests__/fixtures/generated-v2'

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const workflows = () => readdirSync(join(folder.root, '.github/workflows'))

it.each(readdirSync(GENERATED))('takes the starter %s as valid and unedited', async (name) => {
  cpSync(join(GENERATED, name), join(folder.root, '.github'), { recursive: true })
  const before = workflows()

  expect(await folder.validate()).toMatchObject({ code: 0 })
  const { files } = JSON.parse((await folder.init('--action acme/router@v2 --json')).stdout)

  expect(workflows().length).toBeLessThanOrEqual(3)
  expect(await folder.validate()).toMatchObject({ code: 0 })
  for (const file of before) {
    const change = workflows().includes(file) ? 'updated' : 'removed'
    expect(files).toContainEqual({ path: `.github/workflows/${file}`, change })
  }
})

it('writes no workflow that takes events where a host serves the repo', async () => {
  cpSync(join(GENERATED, 'host-builtin'), join(folder.root, '.github'), { recursive: true })

  expect(await folder.init('--action acme/router@v2')).toMatchObject({ code: 0 })
  expect(workflows()).toEqual(['loop-router-worker.yml'])
})
