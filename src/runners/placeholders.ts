import type { Job } from './runner.ts'

const PLACEHOLDER = /\{(loop|repo|number|target|model|claim|brief|version|ticket|lane|profile)\}/g

/** One pass, so a value that looks like a placeholder stays as it is. Other braces are text. */
export function fillPlaceholders(template: string, job: Job): string {
  const { loop, repo, number, target = repo, model, claim, brief, pointers } = job
  const values: Job['pointers'] = {
    ...pointers,
    loop,
    repo,
    number: number?.toString(),
    target,
    model,
    claim,
    brief,
  }
  return template.replaceAll(PLACEHOLDER, (_, name: string) => values[name] ?? '')
}

export function namesModel(templates: string[]): boolean {
  return templates.some((template) => template.includes('{model}'))
}
