import type { ErrorObject } from 'ajv'
import { isObject, keysAt, listAt, stringAt, valueAt } from '../core/json.ts'
import { cut, quote } from '../core/text.ts'
import type { Part } from './document.ts'
import { didYouMean, likelyMeant, nearest, type Explanation, type Problems } from './problems.ts'
import type { Validator } from './validators.generated.js'

const TYPE_NAMES: Record<string, string> = {
  array: 'a list in [ ]',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
  object: 'an object in { }',
  string: 'text in double quotes',
}

const NO_CONDITIONS =
  "Rules have no conditions: a loop's own gates decide. Remove the key, and see docs/migrating.md for what replaces it."

/** Hints for unknown keys that are not typos, but ask for a feature that works differently. */
const KEY_HINTS = new Map([
  ['enabled', 'To turn a base rule off, give it "loop": null.'],
  ['disabled', 'To turn a base rule off, give it "loop": null.'],
  ['usd_per_request', 'It belongs under "limits", at the top level.'],
  ['timeout_minutes', 'It belongs to a command runner, such as "runners": { "agent": { … } }.'],
  ['model', 'It belongs to a loop, such as "loops": { "ops-issue-loop": { … } }.'],
  ['require_pr_label', NO_CONDITIONS],
  ['require_conclusion', NO_CONDITIONS],
])

/** Builds each message from the schema's descriptions, so that a new key needs no new message. */
export function* schemaProblems(document: Part, validate: Validator<unknown>): Problems {
  if (document.value === undefined || validate(document.value)) return
  const reported = new Set<string>()
  for (const error of validate.errors ?? []) {
    if (isRedundant(error)) continue
    const path = error.instancePath.split('/').slice(1).map(unescapePointer)
    const key = offendingKey(error)
    const at = key === undefined ? path : [...path, key]
    // One bad value can break several keywords, and the first says enough.
    const id = JSON.stringify([at, error.params.missingProperty])
    if (reported.has(id)) continue
    reported.add(id)
    yield { ...document.at(...at).position(), ...explain(error, formatPath(path)) }
  }
}

/** Whether another error reports the same mistake more clearly. */
function isRedundant({ keyword, schemaPath, params, data, parentSchema }: ErrorObject): boolean {
  // The choices differ in type, and a value of one of those types is told what is wrong inside it.
  if (keyword === 'anyOf') {
    return (
      isObject(data) &&
      listAt(parentSchema, 'anyOf').some((one) => stringAt(one, 'type') === 'object')
    )
  }
  const isInObject = /\/anyOf\/\d+\/(?:properties|required|additionalProperties)/.test(schemaPath)
  if (keyword === 'propertyNames' || (schemaPath.includes('/anyOf/') && !isInObject)) return true
  if (keyword !== 'required') return false
  const valid = keysAt(parentSchema, 'properties')
  return keysAt(data).some((key) => likelyMeant(key, valid) === params.missingProperty)
}

function offendingKey({ keyword, params, propertyName, data }: ErrorObject): string | undefined {
  if (keyword !== 'discriminator') {
    return keyword === 'additionalProperties' ? String(params.additionalProperty) : propertyName
  }
  const tag = String(params.tag)
  return valueAt(data, tag) === undefined ? undefined : tag
}

function explain(error: ErrorObject, where: string): Explanation {
  const { keyword, params, data, parentSchema: schema } = error
  const description = stringAt(schema, 'description') ?? 'Correct it.'
  const invalid = `${where} cannot be ${show(data)}.`
  if (error.propertyName !== undefined) {
    return { message: `${show(data)} is not a valid name in ${where}.`, fix: description }
  }
  switch (keyword) {
    case 'additionalProperties':
      return unknownKey(String(params.additionalProperty), where, keysAt(schema, 'properties'))
    case 'required': {
      const key = String(params.missingProperty)
      const meaning = stringAt(schema, 'properties', key, 'description') ?? ''
      return { message: `${where} has no ${quote(key)}.`, fix: `Add it. ${meaning}`.trim() }
    }
    case 'discriminator': {
      const tag = String(params.tag)
      const found = valueAt(data, tag)
      const variants = listAt(schema, 'oneOf')
      const tags = variants.map((variant) => valueAt(variant, 'properties', tag, 'const'))
      const cause =
        found === undefined ? ` has no ${quote(tag)}` : `.${tag} cannot be ${show(found)}`
      return { message: `${where}${cause}.`, fix: chooseFrom(tags, found) }
    }
    case 'enum':
      return { message: invalid, fix: chooseFrom(listAt(params, 'allowedValues'), data) }
    case 'const':
      return { message: invalid, fix: `Write ${show(params.allowedValue)}.` }
    case 'type':
      return { message: invalid, fix: wrongType(error, description) }
    case 'pattern':
    case 'anyOf':
      return { message: invalid, fix: description }
    case 'minLength':
    case 'minItems':
      if (params.limit === 1) return { message: `${where} cannot be empty.`, fix: description }
      break
    case 'uniqueItems': {
      const twice = Array.isArray(data) ? show(data[Number(params.i)]) : 'an item'
      return { message: `${where} holds ${twice} twice.`, fix: 'Remove one of them.' }
    }
  }
  return { message: `${where} ${error.message}, but is ${show(data)}.`, fix: description }
}

function wrongType({ params, data, parentSchema }: ErrorObject, description: string): string {
  if (parentSchema?.enum) return chooseFrom(listAt(parentSchema, 'enum'), data)
  if (parentSchema?.const !== undefined) return `Write ${show(parentSchema.const)}.`
  const types = [params.type].flat().map((type: string) => TYPE_NAMES[type] ?? type)
  return `Write ${types.join(' or ')}. ${description}`
}

function unknownKey(key: string, where: string, valid: string[]): Explanation {
  const message = `${where} has an unknown key, ${show(key)}.`
  const closest = nearest(key, valid)
  if (closest === undefined) return { message, fix: 'Remove it: no key is valid here.' }
  const advice = `The nearest valid key is ${quote(closest)} (of ${valid.join(', ')}).`
  return { message, fix: `${KEY_HINTS.get(key) ?? 'Rename or remove it.'} ${advice}` }
}

function chooseFrom(allowed: unknown[], found: unknown): string {
  const names = allowed.map(String)
  const guess = typeof found === 'string' ? didYouMean(found, names) : ''
  return `${guess}Use one of: ${names.join(', ')}.`
}

function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (isObject(value)) return 'an object'
  if (typeof value !== 'string') return String(value)
  return quote(value.length > 80 ? `${cut(value, 80)}…` : value)
}

function formatPath(path: string[]): string {
  const steps = path.map((step) => (/^\d+$/.test(step) ? `[${step}]` : `.${step}`))
  return steps.join('').replace(/^\./, '') || 'The file'
}

function unescapePointer(step: string): string {
  return step.replaceAll('~1', '/').replaceAll('~0', '~')
}
