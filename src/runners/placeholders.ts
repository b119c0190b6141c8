import type { Explanation } from '../config/problems.ts'
import type { Job } from './runner.ts'

/** One pass, so a value that looks like a placeholder stays as it is. Other braces are text. */
export function fill(template: string, values: Record<string, string | undefined>): string {
  return template.replaceAll(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? '') : whole,
  )
}

export function fillPlaceholders(template: string, job: Job): string {
  const { loop, repo, number, target = repo, model, claim, brief } = job
  const { version, ticket, lane, profile } = job.pointers
  const own = { loop, repo, number: number?.toString(), target, model, claim, brief }
  return fill(template, { ...own, version, ticket, lane, profile })
}

interface ModelUse {
  /** What passes it, as a sentence begins. */
  who: string
  templates: string[]
  loop: string
  model: string | undefined
}

/** `{model}` would be filled with nothing where the loop names none. */
export function missingModel({ who, templates, loop, model }: ModelUse): Explanation | undefined {
  if (model !== undefined || !templates.some((text) => text.includes('{model}'))) return undefined
  return {
    message: `${who} passes {model}, and ${loop} names no model.`,
    fix: `Set \`loops.${loop}.model\` in the overlay.`,
  }
}
