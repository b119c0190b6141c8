import { LOOPS } from '../../config/loops.ts'
import { loopSettings } from '../../config/settings.ts'
import { OPEN_PULLS, READ_CI, toDispatch } from '../../core/permissions.ts'
import { BUILTIN } from '../../core/runner.ts'
import { quoteLine } from '../../core/text.ts'
import { firstStop, pass, stop, type Check } from '../../core/verdict.ts'
import { builtinOf, type Context } from '../../engine/context.ts'
import type { GateContext } from '../../engine/facts.ts'
import type { LoopDefinition, StepPlan } from '../../engine/loop.ts'
import { agentLoop } from '../agent/task.ts'
import { readChecks } from './checks.ts'
import { planCut, withdrawRelease } from './cut.ts'
import { planReleaseMerge } from './merge.ts'
import { awaitedCommits, nextStep, phaseOf } from './phase.ts'
import { pinRelease } from './pin.ts'
import { prepareTask } from './prepare.ts'
import { planAfterTag } from './publish.ts'
import { block, readRequest, type Release } from './release.ts'
import { planTag } from './tag.ts'
import { versionIn, versioningOf } from './version.ts'

export const releaseLoop: LoopDefinition = {
  name: LOOPS.release,
  accepts: { kind: 'issue', isTitleFixed: true },
  endsVisibly: true,
  needs: ({ runner, publish_workflow, prepare, promote }, { release_blocked }) => ({
    labels: [{ name: release_blocked, description: 'The release cannot go on', isTrouble: true }],
    permissions: [
      ...READ_CI,
      ...(publish_workflow ? [toDispatch(publish_workflow)] : []),
      ...(prepare || promote ? [{ ...OPEN_PULLS, isOptional: false }] : []),
    ],
    awaitsCi: runner === BUILTIN,
  }),
  admit: async (context, facts) => [await readTitleGate(context, facts)],
  brief({ config }, { subject, trigger }) {
    const version = versionIn(subject.title, versioningOf(loopSettings(config, trigger.loop)))
    return {
      pointers: { version: typeof version === 'string' ? version : undefined },
      instructions: [
        'Release the version named above and no other, from a commit whose checks are green. Never move a tag.',
        `Comment with the release's link and close the issue, or add ${quoteLine(config.labels.release_blocked)} and say why.`,
      ],
    }
  },
  builtin: agentLoop<GateContext>(() => prepareTask, {
    async pin(context, facts) {
      const release = await readRequest(context, facts)
      return 'reason' in release ? stop('version', release) : pinRelease(release)
    },
    plan,
    waits: awaitedCommits,
    withdraw: withdrawRelease,
    isOwnChange: ({ state }, entry) => state === 'closed' && phaseOf(entry)?.claimed.close === true,
    labels: ({ release_blocked }) => ({ blocked: { add: [release_blocked] } }),
  }),
}

/** An external runner reads the title itself, and may know of packages. */
async function readTitleGate(context: Context, facts: GateContext): Promise<Check> {
  const { subject, trigger, config } = facts
  const settings = loopSettings(config, trigger.loop)
  if (!builtinOf(facts, trigger.loop)) {
    const version = versionIn(subject.title, versioningOf(settings))
    if (typeof version !== 'string') return stop('version', version)
    return pass('version', `The title names ${version}.`)
  }
  const asked = await readRequest(context, facts)
  if ('reason' in asked) return block({ facts }, 'version', asked)
  return pass('version', `The title asks for ${asked.tag}.`)
}

/** Plans the step that is due. Each step has its own claim, and the next follows at once. */
async function plan(context: Context, facts: GateContext): Promise<StepPlan> {
  const request = await readRequest(context, facts)
  const phase = phaseOf(facts)
  if ('reason' in request || !phase) throw new Error('A release is planned only once it is pinned.')
  const step = nextStep(phase, request.settings)
  if (step.name === 'publish') return planAfterTag({ ...request, step })

  const checks = await readChecks({ ...request, step })
  if (firstStop(checks).stop) return { checks }
  if ('pull' in step && step.pull) {
    checks.push(pass('cut', `The release pull request is ${request.repo}#${step.pull}.`))
  }
  const planned = await planBeforeTag({ ...request, step })
  return { ...planned, checks: [...checks, ...planned.checks] }
}

function planBeforeTag({ step, ...request }: Release<'prepare' | 'open' | 'merge' | 'tag'>) {
  if (step.name === 'tag') return planTag({ ...request, step })
  if (step.name === 'merge') return planReleaseMerge({ ...request, step })
  return planCut({ ...request, step })
}
