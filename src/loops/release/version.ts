import type { LoopSettings } from '../../config/loop-schema.ts'
import { quote } from '../../core/text.ts'
import { verdict, type Verdict } from '../../core/verdict.ts'
import type { Line } from '../branches.ts'

import * as pep440 from '@renovatebot/pep440'
import compare from 'semver/functions/compare.js'
import prerelease from 'semver/functions/prerelease.js'
import valid from 'semver/functions/valid.js'

/** How one kind of version is written and ordered. */
export interface Versioning {
  /** The rule that a version breaks, if it does. */
  faultOf: (version: string) => string | undefined
  compare: (a: string, b: string) => number
  isPrerelease: (version: string) => boolean
  isSame: (a: string, b: string) => boolean
}

const semver: Versioning = {
  faultOf(version) {
    const numbers = version.replace(/[^\d.].*/, '').split('.')
    if (/^\d/.test(version) && valid(version) !== null) return undefined
    if (numbers.length !== 3) return 'semver takes exactly three numbers'
    if (numbers.some((number) => /^0\d/.test(number))) return 'semver allows no leading zero'
    return 'in semver, a suffix starts with - or +, has only letters, digits, dots and hyphens, and has no number with a leading zero'
  },
  compare,
  isPrerelease: (version) => prerelease(version) !== null,
  isSame: (a, b) => a === b,
}

const calendar: Versioning = {
  faultOf: (version) =>
    /^\d+(?:\.\d+){1,3}$/.test(version)
      ? undefined
      : 'a calendar version is two to four dotted numbers',
  compare: (a, b) => a.localeCompare(b, 'en', { numeric: true }),
  isPrerelease: () => false,
  // A package.json has 2026.04.1 as 2026.4.1.
  isSame: (a, b) => calendar.compare(a, b) === 0,
}

const isPython = (version: string) => /^\d/.test(version) && pep440.valid(version) !== null

export const python: Versioning = {
  faultOf: (version) =>
    isPython(version) ? undefined : 'Python writes a version as 1.2.0, 1.2.0rc1 or 1.2.0.post1',
  compare: pep440.compare,
  isPrerelease: (version) => pep440.explain(version)?.is_prerelease === true,
  isSame: (a, b) => isPython(a) && isPython(b) && pep440.eq(a, b),
}

const VERSIONINGS = { semver, calendar, python }

export function versioningOf({ versioning = 'semver' }: LoopSettings): Versioning {
  return VERSIONINGS[versioning]
}

// A whole word that starts like a version, so that `1.2.3.4` and `1.2.3~rc1` are not read as 1.2.3.
const VERSION_LIKE = /(?<![\w.])v?(\d+\.\d[\w.+~\p{Dash}\p{Cf}]*)/giu
const PRERELEASE_WORD =
  /\b(?:rc|alpha|beta|candidate|canary|nightly|pre-?release|preview|snapshot|(?:pre|dev|next)[ .]?\d|[abm]\d)(?![a-z])/i
/** As in `2.0.0-beta 2`. */
const LOOSE_NUMBER = /\.\d+-[a-z]+\s+\d/i

/** The one version that a title names, or why it names none. */
export function versionIn(title: string, versioning: Versioning): string | Verdict {
  const words = Array.from(title.matchAll(VERSION_LIKE), ([, word = '']) =>
    word.replace(/[\W_]+$/, ''),
  )
  const [version, ...others] = new Set(words)
  if (version === undefined) return verdict('version-unclear', 'The title names no version.')
  // `1.2.3-1.2.4` is a valid prerelease, and far more likely a range.
  if (others.length > 0 || /[-+]v?\d+\.\d+\.\d/.test(version)) {
    const next =
      'Name exactly one version, and give any other release an issue of its own. Then apply the label again.'
    return verdict('version-unclear', 'The title names more than one version.', next)
  }
  const fault = versioning.faultOf(version)
  if (fault) {
    const next = `${versioning === semver ? semverAdvice(version) : 'Correct the title'}. Then apply the label again.`
    return verdict('version-unclear', `${quote(version)} is not valid: ${fault}.`, next)
  }
  const isCutShort = (versioning.isPrerelease(version) ? LOOSE_NUMBER : PRERELEASE_WORD).test(title)
  const spelling =
    versioning === python ? 'Python writes as 2.0.0rc1' : 'semver writes as 2.0.0-rc.1'
  const message = `The title seems to mean a prerelease, which ${spelling}.`
  const next = 'Write it that way in the title, or take the word out. Then apply the label again.'
  return isCutShort ? verdict('version-unclear', message, next) : version
}

/** For a version that is not semver, and may be of another kind. */
function semverAdvice(version: string): string {
  const orSet = (kind: string) => `or set the loop's \`"versioning": "${kind}"\``
  if (!calendar.faultOf(version)) return `Correct the title, ${orSet('calendar')}`
  return isPython(version) && !version.includes('-')
    ? `Write a prerelease as in 2.0.0-rc.1, ${orSet('python')}`
    : 'Correct the title'
}

/** The line named after the version, as v17 or release-17.2.x is. With no numbers, the primary. */
export function lineOf(lines: Line[], version: string): Line | undefined {
  if (lines.length === 1) return lines[0]
  if (!lines.some(({ name }) => /\d/.test(name))) return lines.find((line) => line.isPrimary)
  const [best, next] = lines
    .map((line) => ({ line, digits: /^\D*(\d+(?:\.\d+)*)\D*$/.exec(line.name)?.[1] ?? '' }))
    .filter(({ digits }) => `${version}.`.startsWith(`${digits}.`))
    .toSorted((a, b) => b.digits.length - a.digits.length)
  return best?.digits === next?.digits ? undefined : best?.line
}
