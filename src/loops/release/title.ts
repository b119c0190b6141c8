import type { LoopSettings } from '../../config/loop-schema.ts'
import { cut, quote } from '../../core/text.ts'
import { verdict, type Verdict } from '../../core/verdict.ts'
import { versionIn, versioningOf } from './version.ts'

/** The whole repo, or one package of it. */
export interface Unit {
  /** These two are empty for the whole repo. */
  name: string
  path: string
  prefix: string
}

/** What a title asks for. */
export interface Asked extends Unit {
  version: string
  tag: string
}

const WORD = /[\w@][\w@./-]*/g
const SCOPED = /^@[\w.-]+\/[\w.-]+$/
/** They name no package, as in `release/1.2.3`. */
const PLAIN_WORD = /^(?:releases?|version|hotfix|patch|tags?|v)$/i
/** Stands where the version was. */
const VERSION = '\u{FFFC}'

export function packagesOf({ packages = {} }: LoopSettings): Unit[] {
  return Object.entries(packages).map(([name, { path, tag_prefix = `${name}@` }]) => ({
    name,
    path: path.replaceAll(/^\.(?:\/|$)|\/$/g, ''),
    prefix: tag_prefix,
  }))
}

/** `isRoot` knows the names by which a title may call the whole repo. */
export function readTitle(
  title: string,
  settings: LoopSettings,
  isRoot?: (name: string) => boolean,
): Asked | Verdict {
  const whole: Unit = { name: '', path: '', prefix: settings.tag_prefix ?? 'v' }
  const packages = packagesOf(settings)
  const named = new Set<Unit>()
  const tags = [...packages, whole].toSorted((a, b) => b.prefix.length - a.prefix.length)
  // A title may hold the tag itself.
  const text = title.replaceAll(WORD, (word) => {
    const unit = tags.find(
      ({ prefix }) => word.startsWith(prefix) && /^\d+\.\d/.test(word.slice(prefix.length)),
    )
    if (!unit || !stemOf(unit)) return word
    named.add(unit)
    return word.slice(unit.prefix.length)
  })
  const names = packages.map(({ name }) => name)
  const version = versionIn(withoutWords(text, names), versioningOf(settings))
  if (typeof version !== 'string') return version

  const rest = text
    .replaceAll(version, VERSION)
    .replaceAll(new RegExp(`\\bv${VERSION}`, 'gi'), VERSION)
  const mentioned: Unit[] = []
  const shortened: Unit[] = []
  for (const { 0: found, index } of rest.matchAll(WORD)) {
    const word = found.replace(/[@./_-]+$/, '')
    const after = rest.slice(index + found.length)
    const isJoined = after.startsWith(VERSION) && !PLAIN_WORD.test(word)
    const isName = isJoined || SCOPED.test(word)
    const isBefore = after.replace(/^[\s:`"']*(?:version\s+)?/i, '').startsWith(VERSION)
    const unit =
      packages.find(
        ({ name, path }) => isSame(name, word) || (word.includes('/') && isSame(path, word)),
      ) ?? tags.find((one) => (isName || isBefore) && isSame(stemOf(one), word))
    if (unit && (isName || isBefore)) named.add(unit)
    else if (isName && isRoot?.(word)) named.add(whole)
    else if (isName) return undeclared(word, names)
    else if (unit) mentioned.push(unit)
    else shortened.push(...packages.filter(({ name }) => isSame(unscoped(name), word)))
  }
  const doubt = mentioned.find((unit) => !named.has(unit)) ?? (named.size === 0 && shortened[0])
  if (doubt) {
    return unclear(`The title may or may not mean the package ${quote(doubt.name)}.`, doubt.name)
  }
  const [unit = whole, other] = named
  if (other) return unclear('The title names more than one package.', unit.name || other.name)
  return { ...unit, version, tag: unit.prefix + version }
}

const unscoped = (name: string) => name.replace(/.*\//, '')

/** The name in a prefix such as `cli-v` or `@acme/ui@`. Empty if it has none. */
function stemOf({ prefix }: Unit): string {
  return prefix.replace(/(?:^|[@/_-])v?$/, '')
}

/** A package may be called `preview` or `sdk-1.x`, which is no part of the version. */
function withoutWords(text: string, names: string[]): string {
  return text.replaceAll(WORD, (word) => (names.some((name) => isSame(name, word)) ? '' : word))
}

function isSame(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

function undeclared(word: string, names: string[]): Verdict {
  const message = `The title names the package ${quote(cut(word, 100))}, which is not declared.`
  const known = names.length > 0 ? ` Declared are: ${names.slice(0, 10).join(', ')}.` : ''
  return verdict('package-unclear', message + known)
}

function unclear(message: string, name: string): Verdict {
  const next = `Name one package just before the version, as in \`Release ${name} 1.2.3\`, or name none. Then apply the label again.`
  return verdict('package-unclear', message, next)
}
