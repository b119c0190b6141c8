import { createHash } from 'node:crypto'

/** `bytes` is the object as git encodes it. */
interface Stored<Type> {
  type: Type
  sha: string
  bytes: Buffer
}

export interface TreeEntry {
  path: string
  mode: string
  type: string
  sha: string
}

export interface Person {
  name: string
  email: string
  date: string
}

export interface CommitFields {
  message: string
  tree: string
  parents: string[]
  author: string
  email?: string | undefined
  date: string
  /** Default: the author. */
  committer?: Person
  /** Signed by GitHub. */
  verified?: boolean
}

export interface TagFields {
  name: string
  target: string
  message: string
  tagger: string
  date: string
}

export type Blob = Stored<'blob'>
/** `entries` holds every file below it, by its whole path; `children` is one level's ids. */
export type Tree = Stored<'tree'> & { entries: TreeEntry[]; children: string[] }
export type Commit = Stored<'commit'> & CommitFields
export type Tag = Stored<'tag'> & TagFields
export type GitObject = Blob | Tree | Commit | Tag

export const GITHUB_EMAIL = 'noreply@github.com'

export function emailOf(login: string): string {
  return `${login}@users.noreply.github.com`
}

export function committerOf({ committer, author, email, date }: CommitFields): Person {
  return committer ?? { name: author, email: email ?? emailOf(author), date }
}

export function signedByGitHub(date: string): Pick<CommitFields, 'committer' | 'verified'> {
  return { committer: { name: 'GitHub', email: GITHUB_EMAIL, date }, verified: true }
}

export function makeBlob(bytes: Buffer): Blob {
  return stored('blob', bytes)
}

export function makeTree(files: TreeEntry[], addFolder: (files: TreeEntry[]) => Tree): Tree {
  const entries = files.toSorted((a, b) => (a.path < b.path ? -1 : 1))
  const rows: Buffer[] = []
  const children: string[] = []
  let folder: string | undefined
  for (const { path, mode, sha } of entries) {
    if (folder && path.startsWith(folder)) continue
    const prefix = (folder = path.slice(0, path.indexOf('/') + 1))
    const child = prefix ? addFolder(filesIn(entries, prefix)).sha : sha
    const head = prefix ? `40000 ${prefix.slice(0, -1)}` : `${mode.replace(/^0/, '')} ${path}`
    rows.push(Buffer.from(`${head}\0`), Buffer.from(child, 'hex'))
    children.push(child)
  }
  return Object.assign(stored('tree', Buffer.concat(rows)), { entries, children })
}

export function makeCommit(fields: CommitFields): Commit {
  const { tree, parents, author, email = emailOf(author), date, message } = fields
  const lines = [
    `tree ${tree}`,
    ...parents.map((sha) => `parent ${sha}`),
    `author ${signature({ name: author, email, date })}`,
    `committer ${signature(committerOf(fields))}`,
  ]
  return Object.assign(stored('commit', Buffer.from(`${lines.join('\n')}\n\n${message}\n`)), fields)
}

export function makeTag(fields: TagFields): Tag {
  const { name, target, tagger, date, message } = fields
  const by = signature({ name: tagger, email: emailOf(tagger), date })
  const text = `object ${target}\ntype commit\ntag ${name}\ntagger ${by}\n\n${message}\n`
  return Object.assign(stored('tag', Buffer.from(text)), fields)
}

export function linksOf(object: GitObject): string[] {
  if (object.type === 'commit') return [object.tree, ...object.parents]
  if (object.type === 'tag') return [object.target]
  return object.type === 'tree' ? object.children : []
}

function filesIn(entries: TreeEntry[], prefix: string): TreeEntry[] {
  return entries
    .filter(({ path }) => path.startsWith(prefix))
    .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }))
}

function signature({ name, email, date }: Person): string {
  return `${name} <${email}> ${Date.parse(date) / 1000} +0000`
}

function stored<Type extends string>(type: Type, bytes: Buffer): Stored<Type> {
  const sha = createHash('sha1').update(`${type} ${bytes.length}\0`).update(bytes).digest('hex')
  return { type, sha, bytes }
}
