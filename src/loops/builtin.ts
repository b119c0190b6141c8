import { LOOPS } from '../route/vocabulary.ts'
import { issueLoop } from './issue/loop.ts'
import type { BuiltinLoop } from './loop.ts'
import { mergeLoop } from './merge/loop.ts'
import { portLoop } from './port/loop.ts'
import { releaseLoop } from './release/loop.ts'
import { reworkLoop } from './rework/loop.ts'
import type { Workshop } from './workshop.ts'

/** The built-in loops of one job, by name. */
export function builtinLoops(workshop: Workshop): Map<string, BuiltinLoop> {
  return new Map([
    [LOOPS.issue, issueLoop(workshop)],
    [LOOPS.rework, reworkLoop(workshop)],
    [LOOPS.merge, mergeLoop()],
    [LOOPS.port, portLoop(workshop)],
    [LOOPS.release, releaseLoop],
  ])
}
