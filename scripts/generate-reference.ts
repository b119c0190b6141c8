// Writes docs/reference/ from the descriptions in the source.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { actionPage } from './reference/action.ts'
import { commandsPage } from './reference/commands.ts'
import { page, table } from './reference/markdown.ts'
import { reasonsPage } from './reference/reasons.ts'
import {
  briefPage,
  factsPage,
  hostPage,
  overlayPage,
  reportPage,
  resultFilePage,
} from './reference/settings.ts'

const FOLDER = 'docs/reference'

const PAGES = [
  ['overlay', 'Every setting of `.github/ops-routing.json` and of a shared file', overlayPage()],
  ['repo-facts', 'Related repos, version lines and the names of labels', factsPage()],
  ['commands', 'Each command with its flags, the variables and exit codes', await commandsPage()],
  ['action', "The Action's inputs and outputs", actionPage()],
  ['reasons', 'What each outcome and reason code means, and what to do next', reasonsPage()],
  ['brief', 'What a runner is told', briefPage()],
  ['result-file', 'What an agent may answer', resultFilePage()],
  ['report', 'What each figure of the report means', reportPage()],
  ['host', "The operator's file, and the host's variables", hostPage()],
] as const

const contents = PAGES.map(([name, holds]) => [`[${name}](${name}.md)`, holds])

// A page that is no longer made must not stay behind.
rmSync(FOLDER, { recursive: true, force: true })
mkdirSync(FOLDER)
writeFileSync(`${FOLDER}/README.md`, page('Reference', [table(['Page', 'Holds'], contents)]))
for (const [name, , text] of PAGES) writeFileSync(`${FOLDER}/${name}.md`, text)
