import { hex } from '../../core/digest.ts'
import { KnownError } from '../../core/errors.ts'
import type { Environment } from '../../core/machine.ts'
import { ownerOf } from '../../core/names.ts'
import type { Clock } from '../../core/time.ts'
import type { GitHubClient } from '../../github/client.ts'
import { repoApi } from '../../github/repos.ts'
import { createVariable, listVariables, setSecret } from '../../github/secrets.ts'
import { listSecretNames } from '../../github/settings.ts'
import { ARTIFACT_KEY } from '../../sources/ticket/file.ts'
import { listOf } from '../doctor/finding.ts'
import {
  adviseOnEarlierApp,
  awaitInstallation,
  isInstalled,
  tryToInstall,
  type OwnApp,
} from './app-install.ts'
import type { Plan } from './plan.ts'
import { confirm, type Ask } from './questions.ts'
import { AUTH } from './workflows/auth.ts'

export const APP_ID = 'LOOP_ROUTER_APP_ID'
export const APP_KEY = 'LOOP_ROUTER_APP_KEY'

/** An Actions secret or variable that the workflows read. */
export interface Credential {
  name: string
  kind: 'secret' | 'variable'
}

/** It holds names, and never a value. */
export interface CredentialReport {
  set: string[]
  /** Those that are still missing. Where GitHub could not be asked, all that are needed. */
  left: Credential[]
  /** Whether GitHub said which are set. */
  isChecked: boolean
  /** The organisation that owns the repo, if GitHub said that one does. */
  organisation?: string
  /** The App whose id and key were set, and the repos that it still has to be installed on. */
  app?: { slug: string; installUrl: string; isNew: boolean; notOn: string[] }
  /** An App whose key is on this machine, and which would have been used on a yes. */
  knownApp?: { slug: string; appId: string; installUrl: string }
  /** Whether a yes at a terminal would have set some of those that are left. */
  isOffered?: boolean
  problem?: string
}

function neededCredentials({ files }: Plan): Credential[] {
  const text = files.flatMap((file) => (file.path.endsWith('.yml') && file.text) || []).join('\n')
  // The pause's variable is optional, and the host's has a task of its own.
  const variables = new Set(text.match(/(?<=\$\{\{ vars\.)(?!LOOP_ROUTER_(?:PAUSED|HOST)\b)\w+/g))
  const secrets = new Set(text.match(/(?<=\$\{\{ secrets\.)\w+/g))
  return [
    ...Array.from(variables, (name) => ({ name, kind: 'variable' }) as const),
    ...Array.from(secrets, (name) => ({ name, kind: 'secret' }) as const),
  ]
}

/** Where a person gets this secret, if it is one of the agent's. */
export function sourceOf(name: string): string | undefined {
  return Object.values(AUTH).find(({ secret }) => secret === name)?.how
}

export function unchecked(plan: Plan): CredentialReport {
  return { set: [], left: neededCredentials(plan), isChecked: false }
}

/** The person at the terminal, and what their machine holds. */
export interface Person {
  ask: Ask
  env: Readonly<Environment>
  clock: Clock
  say: (text: string) => void
  /** The owner's Apps whose keys are on this machine. */
  findApps: (owner: string) => Promise<OwnApp[]>
  /** Takes the person through GitHub's pages. With no organisation, the App is their own. */
  makeApp: (organisation: string | undefined) => Promise<OwnApp>
}

interface Site {
  client: GitHubClient
  repo: string
  dryRun: boolean
}

/** Sets what a repo lacks, on a yes. It replaces nothing, and asks each thing once for all repos. */
export class Credentials {
  readonly #person: Person
  readonly #hasManyRepos: boolean
  readonly #consents = new Map<string, boolean>()
  readonly #advised = new Set<string>()
  readonly #typed = new Map<string, string | undefined>()

  constructor(person: Person, { hasManyRepos = false } = {}) {
    this.#person = person
    this.#hasManyRepos = hasManyRepos
  }

  async setUp(plan: Plan, site: Site): Promise<CredentialReport> {
    const report = unchecked(plan)
    if (report.left.length === 0) return { ...report, isChecked: true }
    try {
      const facts = await readFacts(site, report.left)
      Object.assign(report, {
        left: facts.missing,
        isChecked: true,
        organisation: facts.organisation,
      })
      if (!site.dryRun) await this.#offer({ plan, site, facts, report })
    } catch (error) {
      if (!(error instanceof KnownError) || error.reason === 'bad-input') throw error
      report.problem = error.message
    }
    return report
  }

  async #offer({ plan, site, facts, report }: Offer): Promise<void> {
    const { client, repo } = site
    const { findApps, makeApp, say, clock } = this.#person
    const { isHosted, privateParent, repos } = plan.project
    // Under a host, the App must be the host's own, and the host must hold the artifact's key too.
    const lacksKey = !isHosted && facts.missing.some(({ name }) => name === APP_KEY)
    const apps = lacksKey ? await findApps(ownerOf(repo)) : []
    // An id that is set already names the App, and another App's key would not go with it.
    const known = apps.find(({ appId }) => appId === (facts.appId ?? appId))
    const setsApp = lacksKey && (known !== undefined || facts.appId === undefined)
    const offered = facts.missing.filter(({ name }) =>
      name === APP_ID || name === APP_KEY ? setsApp : name !== ARTIFACT_KEY || !isHosted,
    )
    const aboutApp = known ? `Use your App ${known.slug}` : 'Make a GitHub App in your browser'
    if (offered.length === 0) return
    if (setsApp && !known) await this.#mentionEarlierApp(client, facts.organisation)
    if (!(await this.#mayAct(repo, offered, setsApp && aboutApp))) {
      report.isOffered = true
      report.knownApp = known && {
        slug: known.slug,
        appId: known.appId,
        installUrl: known.installUrl,
      }
      return
    }

    const values = new Map<string, string | undefined>()
    for (const one of offered) values.set(one.name, await this.#valueOf(one))
    const app = setsApp ? (known ?? (await makeApp(facts.organisation))) : undefined
    values.set(APP_ID, app?.appId).set(APP_KEY, app?.privateKey)
    for (const { name, kind } of offered) {
      const value = values.get(name)
      if (!value) continue
      await (kind === 'secret' ? setSecret : createVariable)(client, repo, { name, value })
      report.set.push(name)
      report.left = report.left.filter((one) => one.name !== name)
    }
    if (!app) return

    const parent = privateParent ? [`${ownerOf(repo)}/${privateParent}`] : []
    const wanted = [...new Set([repo, ...parent, ...repos])]
    report.app = { slug: app.slug, installUrl: app.installUrl, isNew: !known, notOn: wanted }
    if (known) await tryToInstall(app, client, repo)
    else {
      say(`Waiting until you have installed it on ${listOf(wanted)}: ${app.installUrl}`)
      await awaitInstallation(app, clock)
    }
    const isOn = await Promise.all(wanted.map((name) => isInstalled(app, name)))
    report.app.notOn = wanted.filter((_name, index) => !isOn[index])
  }

  async #mentionEarlierApp(client: GitHubClient, organisation: string | undefined): Promise<void> {
    if (!organisation || this.#advised.has(organisation)) return
    this.#advised.add(organisation)
    const advice = await adviseOnEarlierApp(client, organisation)
    if (advice) this.#person.say(advice)
  }

  async #mayAct(repo: string, offered: Credential[], aboutApp: string | false): Promise<boolean> {
    const { ask } = this.#person
    const names = offered.map(({ name }) =>
      this.#fromEnvironment(name) ? `${name} (from your environment)` : name,
    )
    const key = [ownerOf(repo), ...names].join()
    const where = this.#hasManyRepos ? `${repo}, and in each later repo that lacks them` : repo
    const question = `${aboutApp ? `${aboutApp}, and set` : 'Set'} ${listOf(names)} in ${where}?`
    if (!this.#consents.has(key)) this.#consents.set(key, await confirm(ask, question))
    return this.#consents.get(key) === true
  }

  #fromEnvironment(name: string): string | undefined {
    return MADE_HERE.includes(name) ? undefined : this.#person.env[name]?.trim() || undefined
  }

  async #valueOf({ name, kind }: Credential): Promise<string | undefined> {
    if (name === ARTIFACT_KEY) return hex(crypto.getRandomValues(new Uint8Array(32)).buffer)
    if (MADE_HERE.includes(name)) return undefined
    if (!this.#typed.has(name)) {
      this.#typed.set(name, this.#fromEnvironment(name) ?? (await this.#askFor({ name, kind })))
    }
    return this.#typed.get(name)
  }

  async #askFor({ name, kind }: Credential): Promise<string | undefined> {
    const isSecret = kind === 'secret'
    const question = `${name} (${isSecret ? 'not shown; ' : ''}Enter skips it): `
    const source = sourceOf(name)
    if (source) this.#person.say(source)
    const answer = await this.#person.ask(question, { isSecret })
    if (!/^(?:\{|-----BEGIN .*-----)$/.test(answer ?? '')) return answer
    this.#person.say(`Only its first line arrived. Put ${name} in the environment instead.`)
    return undefined
  }
}

const MADE_HERE = [APP_ID, APP_KEY, ARTIFACT_KEY]

interface Offer {
  plan: Plan
  site: Site
  facts: Awaited<ReturnType<typeof readFacts>>
  /** It is kept up to date, so that it holds what was done if a later request fails. */
  report: CredentialReport
}

async function readFacts({ client, repo }: Site, needed: Credential[]) {
  const { inOrganisation, isPublic } = await repoApi(client).readRepo(repo)
  const [ownSecrets, ownVariables, sharedSecrets, sharedVariables] = await Promise.all([
    listSecretNames(client, repo, 'secrets'),
    listVariables(client, repo, 'variables'),
    inOrganisation ? listSecretNames(client, repo, 'organization-secrets') : [],
    inOrganisation ? listVariables(client, repo, 'organization-variables') : [],
  ])
  const variables = [...ownVariables, ...sharedVariables]
  const present = {
    // Only a public repo's artifacts are open to strangers.
    secret: [...ownSecrets, ...sharedSecrets, ...(isPublic ? [] : [ARTIFACT_KEY])],
    variable: variables.map(({ name }) => name),
  }
  const missing = needed.filter(({ name, kind }) => !present[kind].includes(name.toUpperCase()))
  const appId = variables.find(({ name }) => name === APP_ID)?.value.trim()
  return { organisation: inOrganisation ? ownerOf(repo) : undefined, missing, appId }
}
