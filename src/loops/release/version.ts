import valid from 'semver/functions/valid.js'
import { pass, stop, verdict, type Check } from '../../dispatch/decision.ts'

// A whole word that starts like a version, so that `1.2.3.4` and `1.2.3_x` are not read as 1.2.3.
const VERSION_LIKE = /(?<![\w.])v?(\d+\.\d+\.\d[\w.+-]*)/gi

/** The one version that a title names. Undefined for none, for several and for a broken one. */
export function versionIn(title: string): string | undefined {
  const words = Array.from(title.matchAll(VERSION_LIKE), ([, word = '']) =>
    word.replace(/[._+-]+$/, ''),
  )
  const [version, ...others] = new Set(words)
  if (version === undefined || others.length > 0 || valid(version) === null) return undefined
  // `1.2.3-1.2.4` is a valid prerelease, and far more likely a range.
  return /[-+]v?\d+\.\d+\.\d/.test(version) ? undefined : version
}

export function versionGate(title: string): Check {
  const version = versionIn(title)
  return version === undefined
    ? stop('version', verdict('version-unclear', 'The title does not name exactly one version.'))
    : pass('version', `The title names ${version}.`)
}
