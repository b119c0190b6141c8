const PORT_BRANCH = /^ops\/port-(\d+)-to-[^/]+$/

/** One stable name for each port, which is how a second run finds the first one's work. */
export function portBranch(number: number, line: string): string {
  return `ops/port-${number}-to-${line}`
}

/** The number of the pull request that a branch ports. */
export function portedNumber(branch: string): number | undefined {
  const digits = PORT_BRANCH.exec(branch)?.[1]
  return digits === undefined ? undefined : Number(digits)
}
