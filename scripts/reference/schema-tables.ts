// Turns a schema into one table for each of its objects.
import * as z from 'zod'
import { anchor, code, defaultAndMeaning, heading, prose, table } from './markdown.ts'

type Schema = z.core.JSONSchema.JSONSchema

/** The keys from the top of the file. `[]` stands for a list's items, and `<name>` for a map's. */
type Path = string[]

/** Splits an object's long table into several, by title. Keys in no group come first. */
export type Groups = Record<string, Record<string, string[]>>

const schemasIn = (...values: unknown[]) =>
  values.flat().filter((value): value is Schema => typeof value === 'object' && value !== null)

const choicesOf = (schema: Schema) => schemasIn(schema.anyOf, schema.oneOf)
const idOf = (path: Path) =>
  path
    .filter((key) => /^[\w$]/.test(key))
    .join('-')
    .replace('$', '')
    .toLowerCase()
const nameOf = (path: Path) => path.join('.').replaceAll('.[]', '[]')

function typeOf(schema: Schema): string {
  const [item] = schemasIn(schema.items)
  const [entry] = schemasIn(schema.additionalProperties)
  const values = schema.const === undefined ? schema.enum : [schema.const]
  if (values) return values.map((value) => code(String(value))).join(', ')
  if (choicesOf(schema).length > 0) return [...new Set(choicesOf(schema).map(typeOf))].join(' or ')
  if (item) return `list of ${typeOf(item).replace(/^(string|object|number)\b/, '$1s')}`
  if (entry && !schema.properties) return `${typeOf(entry)}s by name`
  return `${[schema.type].flat().join(' or ')}${rangeOf(schema)}`
}

function rangeOf({ minimum, exclusiveMinimum, maximum, maxLength }: Schema): string {
  const [least, most] = [minimum, maximum].map((limit) =>
    limit === undefined || Math.abs(limit) === Number.MAX_SAFE_INTEGER ? undefined : limit,
  )
  if (maxLength) return ` of up to ${maxLength} characters`
  const from = least === undefined ? '' : ` from ${least}`
  const above = exclusiveMinimum === undefined ? '' : ` above ${exclusiveMinimum}`
  const to = most === undefined ? '' : `${from ? ' to' : ', up to'} ${most}`
  return `${from}${above}${to}`
}

/** The objects that a value is, or holds as its items or its choices. */
function objectsIn(schema: Schema, path: Path): { schema: Schema; path: Path }[] {
  if (schema.properties) return [{ schema, path }]
  return [
    ...schemasIn(schema.items).flatMap((item) => objectsIn(item, [...path, '[]'])),
    ...schemasIn(schema.additionalProperties).flatMap((one) => objectsIn(one, [...path, '<name>'])),
    ...choicesOf(schema).flatMap((choice) => objectsIn(choice, path)),
  ]
}

function keysOf(object: Schema): [string, Schema][] {
  return Object.entries(object.properties ?? {}).flatMap(([key, value]) =>
    schemasIn(value).map((schema): [string, Schema] => [key, schema]),
  )
}

function keyTable(object: Schema, path: Path, keys: [string, Schema][]): string {
  const rows = keys.map(([key, schema]) => {
    const at = [...path, key]
    if (!schema.description) throw new Error(`${nameOf(at)} has no description. Give it one.`)
    const hasSection = objectsIn(schema, at).length > 0
    const name = hasSection ? `[${code(key)}](#${idOf(at)})` : anchor(idOf(at)) + code(key)
    const declared = schema.default ? code(JSON.stringify(schema.default).replaceAll('"', '')) : ''
    const usual = object.required?.includes(key) ? 'required' : declared
    return [name, typeOf(schema), ...defaultAndMeaning(schema.description, usual)]
  })
  return table(['Key', 'Type', 'Default', 'Meaning'], rows)
}

function objectBlocks(object: Schema, path: Path, groups: Groups): string[] {
  const keys = keysOf(object)
  if (keys.length === 0) throw new Error(`${nameOf(path) || 'A schema'} has no keys to show.`)
  const grouped = Object.entries(groups[idOf(path)] ?? {})
  const keysUnder = (title?: string) =>
    keys.filter(([key]) => grouped.find(([, names]) => names.includes(key))?.[0] === title)
  return [
    keyTable(object, path, keysUnder()),
    ...grouped.flatMap(([title]) => [
      heading(3, `${idOf(path)}-for-${title.toLowerCase().replaceAll(' ', '-')}`, title),
      keyTable(object, path, keysUnder(title)),
    ]),
    ...keys.flatMap(([key, schema]) => sections(schema, [...path, key], groups)),
  ]
}

function sections(value: Schema, at: Path, groups: Groups): string[] {
  const objects = objectsIn(value, at)
  const [first] = objects
  if (!first) return []
  const title = heading(at.length > 1 ? 3 : 2, idOf(at), code(nameOf(first.path)))
  if (objects.length === 1) {
    const intro = first.schema === value || !first.schema.description ? value : first.schema
    return [
      title,
      prose(intro.description ?? ''),
      ...objectBlocks(first.schema, first.path, groups),
    ]
  }
  // Several kinds of object are told apart by their `type`.
  const kinds = objects.flatMap(({ schema, path }) => {
    const [type] = schemasIn(schema.properties?.type)
    if (typeof type?.const !== 'string') throw new Error(`${nameOf(path)} needs a \`type\`.`)
    const own = [...path, type.const]
    const keys = keysOf(schema).filter(([key]) => key !== 'type')
    return [
      heading(3, idOf(own), code(`"type": "${type.const}"`)),
      prose(type.description ?? ''),
      keys.length > 0 ? keyTable(schema, own, keys) : '',
    ]
  })
  return [title, prose(schemasIn(value.additionalProperties)[0]?.description ?? ''), ...kinds]
}

export function schemaBlocks(schema: z.ZodType, groups: Groups = {}): string[] {
  const root = z.toJSONSchema(schema, { io: 'input' })
  return [prose(root.description ?? ''), ...objectBlocks(root, [], groups)]
}
