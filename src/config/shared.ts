import { isObject } from '../core/json.ts'
import { ownerOf, sameRepo } from '../core/names.ts'
import { quote } from '../core/text.ts'
import { partOf, type Part } from './document.ts'
import type { Explanation, Problems } from './problems.ts'

// The shared layer: the file that an overlay names in `extends`.

export const OVERLAY_PATH = '.github/ops-routing.json'

/** An owner, a repo and a path, of which only the repo is needed. */
export const EXTENDS =
  /^(?:([\w-]+)\/)?(?!\.\.?(?::|$))([\w.-]+)(?::((?:(?!\.\.?\/)[\w.-]+\/)*[\w.-]*\w))?$/

export interface Parent {
  repo: string
  path: string
}

/** Undefined if `name` is no such name. A parent with no owner has that of `child`. */
export function parseParent(name: string | undefined, child: string): Parent | undefined {
  const [, owner = ownerOf(child), repo, path = OVERLAY_PATH] = EXTENDS.exec(name ?? '') ?? []
  return repo === undefined ? undefined : { repo: `${owner}/${repo}`, path }
}

export function parentName({ repo, path }: Parent): string {
  return `${repo}:${path}`
}

/** Whoever can edit the parent can run programs with the child's secrets. */
export function foreignParent(parent: Parent, child: string): Explanation | undefined {
  if (sameRepo(ownerOf(parent.repo), ownerOf(child))) return undefined
  return {
    message: `${parent.repo} has another owner than ${child}.`,
    fix: `Copy its file into a repo of ${ownerOf(child)}, and extend that.`,
  }
}

export function parentNotGiven(name: string): Explanation {
  return {
    message: `The overlay extends ${quote(name)}, and without that file only half of the rules are known.`,
    fix: 'Pass a copy of it with --shared <file>, or name one in ROUTE_SHARED.',
  }
}

export function* chainProblems(shared: Part): Problems {
  if (shared.at('extends').value === undefined) return
  const fix = 'Move those settings into this file, or have the overlay extend the other one.'
  yield shared.at('extends').problem('A shared file cannot extend another.', fix)
}

/** What `layered` and the rule table do, in words for docs/reference/. */
export const LAYERING = {
  'A rule for one event and label': 'The overlay\'s wins. `"loop": null` turns a shared rule off.',
  'A runner, or a lane of the sweep': "The overlay's replaces it whole.",
  'Any other object, such as a loop': 'They are merged key by key.',
  'A list or a plain value': "The overlay's wins.",
}

/** Both layers as one document, in which each value keeps its position. The rules stay apart. */
export function layered(shared: Part, overlay: Part, repo?: string): Part {
  const inherited = shared
    .entries()
    .filter(
      ({ name }) => name !== 'routes' && (name !== 'sweep' || sweepsHere(shared, overlay, repo)),
    )
    .map(({ name, value }) => [name, value] as const)
  return partOf(merge(Object.fromEntries(inherited), overlay.value, []), (path) => {
    const layer = [overlay, shared].find((one) => one.at(...path).value !== undefined)
    return (layer ?? overlay).at(...path).position()
  })
}

/** Only one repo may sweep a Linear workspace, so the others do not inherit that sweep. */
function sweepsHere(shared: Part, overlay: Part, repo: string | undefined): boolean {
  const sweeper = shared.at('sweep', 'owner_repo').text
  return !sweeper || !repo || sameRepo(sweeper, repo) || overlay.at('sweep').value !== undefined
}

function merge(below: unknown, above: unknown, path: string[]): unknown {
  if (above === undefined) return below
  if (!isObject(below) || !isObject(above) || isNamedEntry(path)) return above
  const keys = new Set([...Object.keys(below), ...Object.keys(above)])
  const own = (layer: Record<string, unknown>, key: string) =>
    Object.hasOwn(layer, key) ? layer[key] : undefined
  const entries = [...keys].map(
    (key) => [key, merge(own(below, key), own(above, key), [...path, key])] as const,
  )
  // As in a parsed file, a runner or a loop may be called `constructor`.
  return Object.setPrototypeOf(Object.fromEntries(entries), null)
}

/** A runner or a lane is replaced whole, so that half of one never meets half of another. */
function isNamedEntry(path: string[]): boolean {
  return ['runners', 'sweep.lanes'].includes(path.slice(0, -1).join('.'))
}

/** The workflows of a repo with a parent let in every such label, so a new rule needs no new filter. */
export const SHARED_PREFIX = 'ops/'

export function isShareable(label: string): boolean {
  return label.toLowerCase().startsWith(SHARED_PREFIX)
}
