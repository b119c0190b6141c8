/** The files at a repo's root, in a folder or at a commit. */
export interface Root {
  names: string[]
  /** Empty for a file that is missing. */
  read(name: string): Promise<string>
}

/** What the repo's files say of one language or build tool. */
export interface Part {
  /** Such as `pnpm`. */
  name: string
  /** The files that show it. */
  files: string[]
  setup?: string[]
  verify?: string[]
  /** The setup action's steps, as lines of YAML. */
  steps?: string[]
  /** What was guessed or left out. */
  notes?: string[]
}

export type Finder = (root: Root) => Promise<Part | undefined>

export function present(root: Root, names: string[]): string[] {
  return names.filter((name) => root.names.includes(name))
}

export function usesStep(action: string, inputs: string): string[] {
  return [`- uses: ${action}`, `  with: { ${inputs} }`]
}
