import { InputError, KnownError } from '../../core/errors.ts'
import { badValue, urlProblem } from '../../core/input.ts'
import { ownerOf, sameRepo } from '../../core/names.ts'
import { shellLine } from '../../core/text.ts'
import { githubApi } from '../../github/api.ts'
import { LOOP_NAMES, parseLoops } from '../../setup/app-manifest.ts'
import { describeNewApp } from '../../setup/describe.ts'
import { APP_ID, readValues } from '../../setup/doctor/secrets.ts'
import { adviseOnEarlierApp } from '../../setup/init/app-install.ts'
import { defineCommand } from '../command.ts'
import { warn } from '../output.ts'
import { createApp, findApps } from '../own-apps.ts'
import { printReport } from '../print-report.ts'
import { openSession, repoIfKnown } from '../remote.ts'
import type { Terminal } from '../terminal.ts'

export const command = defineCommand({
  summary:
    'Create the GitHub App that the built-in loops act as, in your browser. Its key goes to a file that only you can read.',
  operands: ['create'],
  flags: {
    org: {
      value: 'name',
      help: 'The organisation that owns your repos. Default: your own account.',
    },
    loops: {
      value: 'list',
      help: `It gets only what these need. Default: ${LOOP_NAMES.join(',')}.`,
    },
    workflows: { help: 'Let it also merge, port and release changes to workflows.' },
    'webhook-url': {
      value: 'url',
      help: "Make it a host's App, with this address of its /webhook.",
    },
    name: { value: 'text', help: 'Its name, which must be new on GitHub.' },
    'key-file': { value: 'file', help: 'Where its key goes. Default: in ~/.config/loop-router.' },
  },
  example: 'create --org acme --loops issue,rework,merge',

  async run(args, terminal) {
    if (args.operands[0] !== 'create') throw new InputError('Only `loop-router app create` exists.')
    const org = args.value('org')?.trim()
    if (org !== undefined && !/^\w[\w-]*$/.test(org)) {
      throw badValue('--org', org, "Give the organisation's login.")
    }
    const wanted = {
      org,
      webhookUrl: args.parsed('webhook-url', parseWebhookUrl),
      loops: args.parsed('loops', (_name, text) => parseLoops(text)),
      mayChangeWorkflows: args.has('workflows'),
      name: args.value('name'),
      keyFile: args.value('key-file'),
    }
    // A host needs an App of its own.
    if (!wanted.webhookUrl) await warnOfEarlierApp(terminal, org)
    const app = await createApp(terminal, wanted)

    // An organisation's secret would reach repos that have no router, and on the Free plan no private one.
    const scope = `--repo ${org ?? 'OWNER'}/REPO`
    const commands = [
      `gh variable set LOOP_ROUTER_APP_ID ${scope} --body ${app.id}`,
      `gh secret set LOOP_ROUTER_APP_KEY ${scope} < ${shellLine([app.keyFile])}`,
    ]
    const read = (file: string) => `"$(cat ${shellLine([file])})"`
    const hostCommands = app.secretFile
      ? [
          `export LOOP_ROUTER_APP_ID=${app.id}`,
          `export LOOP_ROUTER_APP_KEY=${read(app.keyFile)}`,
          `export LOOP_ROUTER_WEBHOOK_SECRET=${read(app.secretFile)}`,
        ]
      : undefined
    const data = { ...app, commands, hostCommands }
    return printReport(terminal, args, { data, document: describeNewApp(data) })
  },
})

/** Making an App takes no token and no clone, so what cannot be read is passed over. */
async function warnOfEarlierApp(terminal: Terminal, org: string | undefined): Promise<void> {
  const advice = await findEarlierApp(terminal, org).catch((error: unknown) => {
    if (!(error instanceof KnownError)) throw error
  })
  if (advice) warn(terminal, advice)
}

async function findEarlierApp(terminal: Terminal, org: string | undefined) {
  const repo = repoIfKnown(terminal)
  const owner = org ?? (repo && ownerOf(repo))
  if (!owner) return undefined
  const [known] = await findApps(terminal, owner)
  if (known) {
    return `${owner} already has the App ${known.slug}, so you need no other. Its key is on this machine, and \`loop-router init\` offers it to each repo.`
  }
  const { client } = openSession(terminal)
  if (repo && sameRepo(ownerOf(repo), owner)) {
    const site = { client, github: githubApi(client), repo }
    const id = (await readValues(site, 'variable', [APP_ID])).get(APP_ID)
    if (id) {
      return `${repo} already has an App, by ${id.isShared ? `${owner}'s` : 'its'} variable ${APP_ID}. A new App's id and key would replace that one there.`
    }
  }
  return adviseOnEarlierApp(client, owner)
}

function parseWebhookUrl(name: string, text: string): string {
  const url = text.trim()
  const problem = url && urlProblem(url)
  if (problem) throw new InputError(`${name} ${problem}. Write it like https://HOST/webhook.`)
  if (!url || new URL(url).pathname.endsWith('/webhook')) return url
  throw new InputError(`${name} must end in /webhook, where the host listens.`)
}
