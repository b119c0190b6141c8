import { stringify } from 'yaml'

/** A list becomes one item on each line. `false` and `undefined` become empty. */
export type Lines = string | number | false | undefined | Lines[]

/**
 * A YAML template, with its own indentation removed. A multi-line value takes the indentation of
 * its line, and a line with an empty value is left out.
 */
export function lines(template: TemplateStringsArray, ...values: Lines[]): string {
  const source = template.join('\0').replace(/^\n/, '').trimEnd()
  const margin = source.search(/\S/)
  const texts = values.map(textOf)
  return source
    .split('\n')
    .flatMap((indented) => {
      const line = indented.slice(margin)
      const own = texts.splice(0, line.split('\0').length - 1)
      if (own.includes('')) return []
      const newLine = `\n${' '.repeat(line.search(/\S|$/))}`
      return line.replaceAll('\0', () => own.shift()?.replaceAll(/\n(?=.)/g, newLine) ?? '')
    })
    .join('\n')
}

/** A YAML key with its content indented below it. Empty if there is no content. */
export function section(key: string, content: Lines): string {
  return textOf(content) && `${key}:\n${textOf(content).replaceAll(/^(?=.)/gm, '  ')}`
}

/** Entries such as `key: value` on one line. Empty if there are none. */
export function flowMap(entries: string[]): string {
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : ''
}

/** Quotes untrusted text as a YAML string. */
export function scalar(text: string): string {
  return stringify(text, { lineWidth: 0, blockQuote: false, singleQuote: true }).trimEnd()
}

function textOf(value: Lines): string {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join('\n')
  return value === false || value === undefined ? '' : String(value)
}
