/** A loop may name these without an entry in `runners`. */
export const ALWAYS_DEFINED_RUNNERS: readonly string[] = ['routine', 'step']

/** No entry in `runners` may take one of these names. */
export const RESERVED_RUNNERS: readonly string[] = [...ALWAYS_DEFINED_RUNNERS, 'builtin']
