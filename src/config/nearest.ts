import { distance } from 'fastest-levenshtein'

const MAX_TYPO_EDITS = 2

export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const edits = candidates.map((candidate) => editsBetween(word, candidate))
  return candidates[edits.indexOf(Math.min(...edits))]
}

/** The candidate that `word` is probably a slip of the fingers for. */
export function likelyMeant(word: string, candidates: readonly string[]): string | undefined {
  const best = nearest(word, candidates)
  return best !== undefined && editsBetween(word, best) <= MAX_TYPO_EDITS ? best : undefined
}

/** A question to put before a fix, or nothing when no candidate is close. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const meant = likelyMeant(word, candidates)
  return meant === undefined ? '' : `Did you mean ${meant}? `
}

function editsBetween(a: string, b: string): number {
  return distance(a.toLowerCase(), b.toLowerCase())
}
