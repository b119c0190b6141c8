import * as core from '@actions/core'
import { errorMessage, plainLine } from '../core/text.ts'

// The Action's post step. It runs even if the main step was cancelled or killed.

const name = core.getState('artifact')
try {
  const received = core.getState('received').split('/')
  if (name) await (await import('./artifact.ts')).upload(name, core.getState('folder'), received)
} catch (error) {
  // An agent that has published its own work must not count as failed.
  const report = core.getInput('mode') === 'collect' ? core.warning : core.setFailed
  report(plainLine(`The artifact ${name} was not kept: ${errorMessage(error)}`))
}
