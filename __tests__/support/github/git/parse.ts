import type { GitObject, Person, TreeEntry } from './objects.ts'

type Load = (sha: string) => GitObject

/** Reads an inflated loose object. `load` gives the folders of a tree. */
export function parseObject(sha: string, loose: Buffer, load: Load): GitObject {
  const type = loose.toString('latin1', 0, loose.indexOf(' '))
  const bytes = loose.subarray(loose.indexOf(0) + 1)
  if (type === 'blob') return { type, sha, bytes }
  if (type === 'tree') return { type, sha, bytes, ...parseTree(bytes, load) }

  const [header = '', ...paragraphs] = bytes.toString().split('\n\n')
  const message = paragraphs.join('\n\n').trimEnd()
  const all = (key: string): string[] => header.match(new RegExp(`(?<=^${key} ).*`, 'gm')) ?? []
  const one = (key: string): string => all(key)[0] ?? ''
  if (type === 'tag') {
    const { name: tagger, date } = parsePerson(one('tagger'))
    return { type, sha, bytes, message, tagger, date, name: one('tag'), target: one('object') }
  }
  const { name: author, email, date } = parsePerson(one('author'))
  const people = { author, email, date, committer: parsePerson(one('committer')) }
  return {
    type: 'commit',
    sha,
    bytes,
    message,
    tree: one('tree'),
    parents: all('parent'),
    ...people,
  }
}

function parseTree(bytes: Buffer, load: Load): { entries: TreeEntry[]; children: string[] } {
  const entries: TreeEntry[] = []
  const children: string[] = []
  for (let at = 0; at < bytes.length;) {
    const space = bytes.indexOf(' ', at)
    const end = bytes.indexOf(0, space)
    const mode = bytes.toString('utf8', at, space)
    const path = bytes.toString('utf8', space + 1, end)
    at = end + 21
    const sha = bytes.toString('hex', end + 1, at)
    // A submodule's commit lives in another repository.
    const child = mode === '160000' ? undefined : load(sha)
    if (child) children.push(sha)
    if (child?.type !== 'tree') entries.push({ path, mode, type: child?.type ?? 'commit', sha })
    else entries.push(...child.entries.map((file) => ({ ...file, path: `${path}/${file.path}` })))
  }
  return { entries, children }
}

function parsePerson(line: string): Person {
  const [, name = '', email = '', seconds = 0] = /^(.*) <(.*)> (\d+)/.exec(line) ?? []
  return { name, email, date: new Date(Number(seconds) * 1000).toISOString().replace('.000', '') }
}
