export const code = (text: string) => `\`${text}\``

/** A heading's own anchor would change with its words. */
export const anchor = (id: string) => `<a id="${id}"></a>`

export const heading = (level: number, id: string, title: string) =>
  `${'#'.repeat(level)} ${anchor(id)}${title}`

export const fenced = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\``

/** A description is plain text apart from its code spans, so `team:<name>` is no HTML. */
export function prose(text: string): string {
  return text.replaceAll(/(`[^`]*`)|[<*]/g, (match, span?: string) => span ?? `\\${match}`)
}

/** Columns are not padded, so that a change to one row is a change of one line. */
export function table(header: string[], rows: string[][]): string {
  const isUsed = header.map((_, column) => rows.some((row) => row[column]))
  return [header, header.map(() => '---'), ...rows]
    .map((row) => row.filter((_, column) => isUsed[column]))
    .map((row) => row.map((cell) => cell.replaceAll('|', '\\|').replaceAll(/\s+/g, ' ').trim()))
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n')
}

/** For things that have only a name and a meaning. */
export function glossary(title: string, meanings: Record<string, string>): string {
  const rows = Object.entries(meanings).map(([name, meaning]) => [code(name), prose(meaning)])
  return table([title, 'Meaning'], rows)
}

const DEFAULT = /(?:^|\s)Default[:,] ((?:`[^`]*`|[^`])+?)\.(?=\s|$)/

/** A value that was written for a terminal, with no backticks. */
const LITERAL = /^(?:true|false|[^\s`]*[\d/,][^\s`]*|'[^']*')$/

/** Takes the sentence "Default: …" out of a description, for a column of its own. */
export function defaultAndMeaning(description: string, declared = ''): [string, string] {
  const [sentence = '', stated] = DEFAULT.exec(description) ?? []
  const value = stated?.replace(LITERAL, code) ?? declared
  return [prose(value), prose(description.replace(sentence, ''))]
}

export function page(title: string, blocks: string[]): string {
  const notice = '<!-- Written by `npm run bundle` from the source. Do not edit. -->'
  return `${[notice, `# ${title}`, ...blocks.filter(Boolean)].join('\n\n')}\n`
}
