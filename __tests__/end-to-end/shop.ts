import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { FACTS_PATH, OVERLAY_PATH } from '../../src/config/config.ts'
import type { Repo, TestGitHub, WebhookEvent } from '../support/github/index.ts'

export const AGENT = fileURLToPath(new URL('agent.mjs', import.meta.url))
export const LINES = ['v1', 'v2', 'v3']

export const BUG = { title: 'Count every item', body: 'The total ignores the quantity.' }
export const REMARK = { path: 'basket.mjs', body: 'An item with no quantity should count once.' }

export const FILES = {
  'basket.mjs': 'export const cost = (item) => item.price\n',
  'check.mjs': [
    "import assert from 'node:assert'",
    "import { cost } from './basket.mjs'",
    'assert.equal(cost({ price: 2, quantity: 3 }), 6)',
  ].join('\n'),
}

export const SHIPPED_OVERLAY = readFileSync('examples/builtin/ops-routing.json', 'utf8')

/** The shipped overlay, with the scripted agent and the shop's own check. */
export function scriptedOverlay(): object {
  const replacements: Record<string, string[]> = {
    argv: ['node', AGENT],
    verify: ['node', 'check.mjs'],
  }
  return JSON.parse(SHIPPED_OVERLAY, (key, value) => replacements[key] ?? value)
}

/** A repo with one bug on three live lines, whose CI runs until it is told to finish. */
export function openShop(github: TestGitHub, overlay: object | string, name = 'acme/shop'): Repo {
  const repo = github.addRepo(name, {
    realGit: true,
    collaborators: { maintainer: 'write', reviewer: 'write' },
    files: {
      ...FILES,
      [OVERLAY_PATH]: overlay,
      [FACTS_PATH]: { lines: { live: LINES, primary: 'v3', port_order: 'downward' } },
    },
  })
  for (const line of LINES) repo.commit(line, { 'line.txt': line })
  repo.ci.auto(() => ({ jobs: { test: 'in_progress' } }))
  return repo
}

/** The same code on one branch, where an approval merges the agent's pull request. */
export function openTill(github: TestGitHub): Repo {
  const overlay = scriptedOverlay()
  overlay.loops['ops-issue-loop'].merge = 'approved'
  const repo = openShop(github, overlay, 'acme/till')
  repo.removeFile(FACTS_PATH)
  return repo
}

/** Ends every run on the branch's head, and returns the event of the last. */
export function endCi(repo: Repo, branch: string, conclusion = 'success'): WebhookEvent {
  const runs = repo.ci.runs.filter(({ sha }) => sha === repo.headOf(branch))
  const last = runs.map((run) => run.finish(conclusion)).at(-1)
  assert.ok(last, `No CI started on ${branch}.`)
  return last
}
