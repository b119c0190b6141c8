import { limitsOf } from '../../config/settings.ts'
import { isGrantRule } from '../../config/sweep-policy.ts'
import { activeRules } from '../../config/table.ts'
import type { SubjectFilter } from '../../core/github.ts'
import { labelKey } from '../../core/names.ts'
import { isOpenedEvent, subjectKind, type Rule } from '../../core/rules.ts'
import { hasLabel, type Subject } from '../../core/subject.ts'
import { HOUR_MS, isoTime, SECOND_MS } from '../../core/time.ts'
import type { Slot } from '../../journal/journal.ts'
import { noteOrigin, readOrigin } from '../../journal/origin.ts'
import type { Context } from '../context.ts'
import type { Match } from './pass.ts'

/** Finds the subjects that rules match. It uses lists, since search lags and is rationed. */
export async function findMatches(
  context: Context,
  notBefore: number,
  unseenSince = notBefore,
): Promise<Map<number, Match>> {
  const { github, repo, config, loops } = context
  const since = isoTime(unseenSince)
  const lists = new Map<string, Subject[]>()
  const list = async (filter: SubjectFilter) => {
    const key = JSON.stringify({ ...filter, label: labelKey(filter.label ?? '') })
    const subjects = lists.get(key) ?? (await github.listSubjects(repo, filter))
    lists.set(key, subjects)
    return subjects
  }

  // A grant whose event was lost is the next sweep's, in its turn.
  const rules = activeRules(config.table).filter((rule) => !isGrantRule(context, rule))
  // With very many rules, one list of everything costs fewer requests than one for each label.
  const byLabel = rules.length <= MAX_LABEL_LISTS
  const matches = new Map<number, Match>()
  for (const rule of rules) {
    const label = byLabel ? rule.label : undefined
    const subjects = isOpenedEvent(rule.event)
      ? (await list({ state: 'open', since: isoTime(notBefore) })).filter(
          ({ createdAt }) => createdAt >= notBefore,
        )
      : await list({ state: 'open', label })
    const takesMerged = loops.get(rule.loop ?? '')?.accepts.whenMerged
    const landed = takesMerged ? await list({ state: 'closed', label, since }) : []

    for (const subject of [...subjects, ...landed].filter((one) => isMatch(rule, one))) {
      const others = matches.get(subject.number)?.rules.filter((other) => other !== rule) ?? []
      matches.set(subject.number, { updatedAt: subject.updatedAt, rules: [...others, rule] })
    }
  }
  return matches
}

const MAX_LABEL_LISTS = 30

function isMatch({ event, label }: Rule, subject: Subject): boolean {
  if (subject.kind !== subjectKind(event) || subject.state === 'closed') return false
  return isOpenedEvent(event) || hasLabel(subject, label)
}

// Limits on all that looks for work without an event.

/** The part of the hour's requests that is left to label events. */
export const RESERVED_REQUESTS = 100

export function isNearRateLimit({ github }: Context): boolean {
  return github.requestsLeft() < RESERVED_REQUESTS
}

/** The time before which a request with no record is only listed, so adoption starts no backlog. */
export async function readCutoff(context: Context): Promise<number> {
  return (await readBounds(context)).notBefore
}

/** The cutoff, and when the journal began. */
export async function readBounds(context: Context, originSlots?: Slot[]) {
  const { journal, clock, config, dryRun } = context
  const now = clock.now() - (clock.now() % SECOND_MS)
  const origin = await readOrigin(journal, originSlots)
  if (origin === undefined && !dryRun) await noteOrigin(journal, now)
  const began = origin ?? now
  return { began, notBefore: Math.max(began, now - limitsOf(config).look_back_hours * HOUR_MS) }
}
