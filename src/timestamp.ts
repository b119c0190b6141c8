import * as z from 'zod'

/** A time in a reply of GitHub or Linear, as milliseconds. */
export const timestamp = z.iso.datetime({ offset: true }).transform(Date.parse)
