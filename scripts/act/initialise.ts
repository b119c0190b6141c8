import assert from 'node:assert/strict'
import { join } from 'node:path'
import { Checkout } from '../../__tests__/init/checkout.ts'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'

const folders: Checkout[] = []
process.once('exit', () => folders.forEach((folder) => folder.remove()))

/** Runs `loop-router init` in a folder that lasts as long as this process. */
export async function initialise(argv: string, overlay?: object) {
  const folder = new Checkout()
  folders.push(folder)
  if (overlay) folder.write(OVERLAY_PATH, overlay)
  const { code, stderr } = await folder.init(argv)
  assert.equal(code, 0, stderr)
  return {
    root: folder.root,
    overlay: folder.read(OVERLAY_PATH),
    label: join(folder.root, WORKFLOW_PATHS.label),
    reconcile: join(folder.root, WORKFLOW_PATHS.reconcile),
    worker: join(folder.root, WORKFLOW_PATHS.worker),
  }
}
