/** Whether a name in backticks can be a path. `isSure` asks for a slash or an extension as well. */
export function isPath(text: string, { isSure = true } = {}): boolean {
  const hasShape = /[/\\]|\.[\w*{]/.test(text)
  const isCode =
    /\(\)|[=;"'<>|$]|^-|^\w+:\/\//.test(text) || (/\s/.test(text) && !/[/\\].*\.\w+$/.test(text))
  return text !== '' && !isCode && (hasShape || !isSure)
}

/** From the repo's root, with forward slashes. A folder keeps its last slash, and the root is `/`. */
export function normalisePath(written: string): string {
  const path = written
    .trim()
    .normalize()
    .replaceAll('\\', '/')
    .replace(/(?::\d+(?:-\d+)?|#L\d[\w-]*)$/, '')
  const parts: string[] = []
  for (const part of path.split('/')) {
    if (part === '..') parts.pop()
    else if (part !== '' && part !== '.') parts.push(part)
  }
  return parts.join('/') + (path.endsWith('/') || parts.length === 0 ? '/' : '')
}

/** A Touches cell, whose paths may or may not be in backticks. */
export function pathsInCell(source: string): string[] {
  const quoted = Array.from(source.matchAll(/`([^`]+)`/g), ([, name = '']) => name.trim())
  const bare = source
    .replaceAll(/`[^`]+`|<br\s*\/?>|(?<=^|\s)\([^()]*\)(?=$|[\s,;])/gi, ' ')
    .split(/,(?![^{]*\})|[\s;]/)
  const paths = [
    ...quoted.filter((name) => isPath(name, { isSure: false })),
    ...bare
      .map((word) => word.replaceAll(/\\(?=[_*[\]])/g, '').replace(/[.:]$/, ''))
      .filter((word) => isPath(word) && !/^n\/a$/i.test(word)),
  ]
  return paths.map(normalisePath)
}
