/** Two spellings are one label when they differ only in case, Unicode form or outer spaces. */
export function labelKey(label: string): string {
  return label.trim().normalize('NFKC').toLowerCase()
}

export function sameLabel(a: string, b: string): boolean {
  return labelKey(a) === labelKey(b)
}
